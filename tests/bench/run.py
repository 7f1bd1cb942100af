"""`make bench`: Vorhand beside its peers, interleaved and repeated, in one table."""

import asyncio
import platform

import click

from tests.bench.loads import (
    TABLES,
    TARGETS,
    WARM_UP,
    at_most,
    cost,
    medians_of,
    print_table,
    report_loads,
    times,
)
from tests.bench.phone import phone_profile
from tests.bench.restart import CROWD, report_restart, restart
from tests.bench.routing import COUNTS, cost_on, report_routing
from tests.bench.servers import PEERS, US, VORHANDS, Driver, rig

MANY_TABLES = 3000
PACE = 5000


def cost_at_many_tables(seconds):
    with rig(US) as server:
        server.drive("open", count=MANY_TABLES)
        # Long enough for the tables to fall out of step, and so have the usual mix of moves.
        server.drive("play", seconds=4 * WARM_UP)
        yield "many tables", server.cost_of_a_move(2 * seconds)[0]


def full_house(seconds):
    with rig(US) as server:
        empty = server.memory()
        server.drive("open", count=CROWD)
        server.drive("play", seconds=4 * WARM_UP)
        # The driver collects its garbage soon after, which would count as the server's delay.
        server.drive("play", seconds=2 * WARM_UP, rate=CROWD / 2)
        # Long enough to take in two rounds of pings.
        yield "full p99", server.drive("play", seconds=6 * seconds, rate=CROWD / 2)["p99_ms"]
        yield "KB a socket", (server.memory() - empty) / (3 * CROWD) / 1000
        yield from restart(server)


def crowd(seconds):
    with rig(US) as server:
        server.drive("open", count=TABLES)
        server.drive("play", seconds=WARM_UP)
        yield "p99 unwatched", server.drive("play", seconds=seconds, rate=PACE)["p99_ms"]
        watched = Driver(server.stack, "vorhand", server.server.port)
        watched("open", count=1)
        watched("watch", count=CROWD)
        watched.begin("play", seconds=seconds, rate=1)
        yield "p99 watched", server.drive("play", seconds=seconds, rate=PACE)["p99_ms"]
        yield "last spectator", watched.result()["last_spectator_ms"]


def phone():
    yield from asyncio.run(phone_profile()).items()


def report(m):
    yield from report_loads(m, (*VORHANDS, *PEERS), TARGETS)
    yield from report_routing(m)
    yield "Moves per CPU-second against boardgame.io", *times(m, "boardgame.io", "saturated", 8)
    growth = m["many tables"] / m[US, "saturated"]
    yield f"CPU a move at {MANY_TABLES} tables against {TABLES}", *at_most(growth, 1.3, "×")
    yield f"{CROWD} tables, a move each every 2 s: p99", *at_most(m["full p99"], 25, " ms")
    yield "Memory a socket there", *at_most(m["KB a socket"], 35, " KB")
    yield from report_restart(m)
    slowdown = m["p99 watched"] / m["p99 unwatched"]
    yield f"Players' p99 with {CROWD} spectators against none", *at_most(slowdown, 2, "×")
    yield "A move until the last spectator has it", *at_most(m["last spectator"], 250, " ms")
    yield "Phone: link to usable table", *at_most(m["link to table"], 2, " s")
    yield "Phone: tap to card moving", *at_most(m["tap to card"], 50, " ms")


@click.command(context_settings={"show_default": True})
@click.option("--repeats", default=3, help="Each figure is the median of so many runs.")
@click.option("--seconds", default=5, help="Of each measurement.")
def main(repeats, seconds):
    runs = [
        run
        for _ in range(repeats)
        for run in (
            *(cost(name, seconds) for name in (*VORHANDS, *PEERS)),
            *(cost_on(count, seconds) for count in COUNTS),
            cost_at_many_tables(seconds),
            full_house(seconds),
            crowd(seconds),
            phone(),
        )
    ]
    medians = medians_of(runs)
    print(f"{platform.machine()}, Python {platform.python_version()}, median of {repeats}\n")
    print_table(report(medians))


if __name__ == "__main__":
    main()
