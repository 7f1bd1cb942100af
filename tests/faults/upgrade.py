"""`python -m tests.faults.upgrade`"""

import asyncio
import time

import click

from tests.faults.harness import play_through, run_as_command
from tests.faults.stage import TOPOLOGIES, Stage
from tests.faults.tables import Tables

SECONDS_BETWEEN = 4


async def restart_in_turn(stage, workload, restarts):
    """From each SIGTERM to the view on the next server, and the slowest move meanwhile."""
    await asyncio.sleep(2 * SECONDS_BETWEEN)
    returns, began = [], time.monotonic()
    for number in range(restarts):
        server = stage.servers[number % len(stage.servers)]
        before = [(each, len(each.arrivals)) for each in workload.histories if each.arrivals]
        signalled = time.monotonic()
        await asyncio.to_thread(server.stop)
        await server.come_up()
        await asyncio.sleep(SECONDS_BETWEEN)
        returns += [at - signalled for each, known in before for at in each.arrivals[known:]]
    returns.sort()
    waits = [
        told - sent for each in workload.histories for sent, told in each.waits if told > began
    ]
    return {
        "restarts": restarts,
        "clients_sent_on": len(returns),
        "back_p50_ms": round(1000 * returns[len(returns) // 2]),
        "back_max_ms": round(1000 * returns[-1]),
        "slowest_move_ms": round(1000 * max(waits)),
    }


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=100)
@click.option("--restarts", default=9)
@click.option("--topology", type=click.Choice(list(TOPOLOGIES)), default="single")
@click.option("--servers", default=3, help="With 1, clients wait for the restart.")
@click.option("--rate", default=150, help="Moves a second at all tables together, at most.")
def main(tables, restarts, topology, servers, rate):
    """Measure how long a rolling restart by SIGTERM interrupts games."""
    workload = Tables(tables, rate, seed=1)
    run_as_command(
        lambda folder: play_through(
            Stage(folder, topology, servers),
            workload,
            lambda stage: restart_in_turn(stage, workload, restarts),
        )
    )


if __name__ == "__main__":
    main()
