"""`python -m tests.faults.tournament`: a tournament on two workers, one of which is killed."""

import asyncio
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

import click

from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess
from tests.support.sockets import PATIENCE
from vorhand.event_loop import run_loop
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.rooms.reading import load_room
from vorhand.hosting.rooms.storage import PLAYED
from vorhand.store.redis import RedisStore


async def play_through_a_kill(folder, players, series, rounds):
    """The report of `vorhand load`, which recounts the standings, with the errors logged."""
    with (
        RedisServer(folder / "redis") as redis,
        ServerProcess(folder, "--redis", redis.url, "--workers", 2) as server,
    ):
        options = ["--tournament", players, "--series", series, "--rounds", rounds, "--json"]
        load = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "vorhand", "load", server.url, *map(str, options)),
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            store = await RedisStore.open(redis.url)
            async with asyncio.timeout(PATIENCE + players * rounds):
                while load.returncode is None and await _games(store) < players * rounds / 3:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
            os.kill(_busiest_worker_of(server), signal.SIGKILL)
            killed_after = await _games(store)
            await store.close()
            printed, _ = await load.communicate()
        finally:
            if load.returncode is None:
                load.kill()
    logged = server.log.read_text().count('"level": "error"')
    return json.loads(printed) | {"killed_after_games": killed_after, "logged_errors": logged}


async def _games(store):
    rooms = [
        await load_room(store, id_of(owner)) for owner, _ in await store.read_ranking(PLAYED, 1)
    ]
    return sum(len(at.games) for room, _ in rooms for each in room.series for at in each.sittings)


def _busiest_worker_of(server):
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return int(max(children, key=lambda child: len(list(Path(f"/proc/{child}/fd").iterdir()))))


@click.command(context_settings={"show_default": True})
@click.option("--players", default=1001)
@click.option("--series", default=2)
@click.option("--rounds", default=2)
def main(players, series, rounds):
    """Kill a worker in mid-tournament, and compare the standings with the stored games."""
    with tempfile.TemporaryDirectory(prefix="vorhand-tournament-") as folder:
        report = run_loop(play_through_a_kill(Path(folder), players, series, rounds))
    print(json.dumps(report))
    sys.exit(bool(report["lost"] or report["errors"] or report["ranked"] != players))


if __name__ == "__main__":
    main()
