"""From SIGKILL until thousands of tables play again."""

import time

import click

from tests.bench.loads import WARM_UP, at_most, medians_of, print_table
from tests.bench.servers import US, rig

CROWD = 5000
TARGET = 8.8


def restart(server):
    server.server.kill()
    killed = time.monotonic()
    server.server.start()
    yield "start", time.monotonic() - killed
    started = server.cpu_seconds()
    server.drive("reconnect")
    yield "restart", time.monotonic() - killed
    yield "restart CPU", server.cpu_seconds() - started


def report_restart(m, tables=CROWD):
    yield f"SIGKILL until {tables} tables play again", *at_most(m["restart"], TARGET, " s")
    yield "Of that, until the server listens", f"{m['start']:.2f} s", None
    yield "CPU of the server and Redis from then on", f"{m['restart CPU']:.2f} s", None


def _restarts(tables, repeats):
    with rig(US) as server:
        server.drive("open", count=tables)
        # Long enough for the tables to be in mid-game, with entries to replay.
        server.drive("play", seconds=4 * WARM_UP)
        for _ in range(repeats):
            yield from restart(server)


@click.command(context_settings={"show_default": True})
@click.option("--repeats", default=3, help="Each figure is the median of so many restarts.")
@click.option("--tables", default=CROWD)
def main(repeats, tables):
    print_table(report_restart(medians_of([_restarts(tables, repeats)]), tables))


if __name__ == "__main__":
    main()
