"""`python -m tests.faults.soak`"""

import asyncio
import random
import sys
import time
from statistics import mean

import click
import psutil

from tests.faults.harness import play_through, run_as_command
from tests.faults.stage import Stage
from tests.faults.tables import Tables

SECONDS_BETWEEN_SAMPLES = 5
MINUTES_PER_ROW = 10
ABANDONED = 0.25
MIB = 1 << 20


async def sample_memory(stage, minutes, seed):
    """Also cuts a socket each time, as phones do."""
    chance, started = random.Random(seed), time.monotonic()
    servers = [psutil.Process(server.pid) for server in stage.servers]
    cpu_before, summary = _cpu_seconds(), {}
    for first in range(0, minutes, MINUTES_PER_ROW):
        last, samples = min(first + MINUTES_PER_ROW, minutes), []
        while time.monotonic() < started + 60 * last:
            await asyncio.sleep(SECONDS_BETWEEN_SAMPLES)
            samples.append([server.memory_info().rss / MIB for server in servers])
            if pipes := stage.balancer.open_pipes():
                chance.choice(pipes).cut()
        summary[f"{first}-{last} min"] = row = "; ".join(
            f"mean {mean(each):.1f}, max {max(each):.1f}" for each in zip(*samples, strict=True)
        )
        print(f"RSS in MiB by server, up to minute {last}: {row}", file=sys.stderr)
    cores = (_cpu_seconds() - cpu_before) / (time.monotonic() - started)
    return {"cores_used": round(cores, 2), "rss_mib_by_server": summary}


def _cpu_seconds():
    """Of the clients, the servers, their computer players and Redis together."""
    own = psutil.Process()
    return sum(sum(each.cpu_times()[:2]) for each in (own, *own.children(recursive=True)))


@click.command(context_settings={"show_default": True})
@click.option("--minutes", default=60)
@click.option("--seed", default=1)
@click.option("--tables", default=20, help="At once. A finished or abandoned one is replaced.")
@click.option("--servers", default=2, help="Processes behind the balancer.")
@click.option("--rate", default=30, help="Moves a second at all tables together, at most.")
def main(minutes, seed, tables, servers, rate):
    """Play at a steady pace, and report the servers' memory."""
    run_as_command(
        lambda folder: play_through(
            Stage(folder, "single", servers),
            Tables(tables, rate, seed, abandoned=ABANDONED),
            lambda stage: sample_memory(stage, minutes, seed),
        )
    )


if __name__ == "__main__":
    main()
