"""`python -m tests.bench.tournament`: seating a field, and a result's way to the standings."""

import asyncio
import contextlib
import json
import statistics
import tempfile
import time
from pathlib import Path

import aiohttp
import click

from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess
from tests.support.sockets import is_finished, play_on
from vorhand.event_loop import run_loop
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_moves import StartSeries
from vorhand_protocol.room_pages import MAX_LINES, EntrantsQuery, StandingsQuery

SETTINGS = RoomSettings(series=1, rounds=6, clock=3600, grace=3600, team_size=4)


async def measure(url, players):
    """Everyone follows the top of the standings, while one table plays."""
    async with contextlib.AsyncExitStack() as stack:
        director = await stack.enter_async_context(RoomClient(url))
        opened = await director.open_room("Bench", "Director", SETTINGS)
        entries = "\n".join(f"Player {n};Team {n // 4}" for n in range(players))
        headers = {"Authorization": f"Bearer {opened.keys.director}"}
        async with aiohttp.ClientSession(raise_for_status=True) as http:
            await http.post(
                f"{url}/api/rooms/{opened.room}/entrants", data=entries, headers=headers
            )
        field = []
        for offset in range(0, players, MAX_LINES):
            for line in (await director.read(EntrantsQuery(offset, MAX_LINES))).lines:
                field.append(await stack.enter_async_context(RoomClient(url)))
                await field[-1].follow_room(opened.room, line.key)

        began = time.perf_counter()
        await director.room_act(StartSeries(1))
        seated = time.perf_counter()
        for player in field:
            await player.wait_until(lambda p=player: p.part.seat and p.part.seat.table_id)
        told = time.perf_counter()
        for player in field:
            await player.watch(StandingsQuery(limit=10))
        delays = await _time_results(url, opened.room, [p for p in field if p.part.seat.table == 1])
    return {
        "players": players,
        "seating_stored_ms": round((seated - began) * 1000),
        "tables_open_and_all_told_ms": round((told - began) * 1000),
        "results": len(delays),
        "result_to_standings_median_ms": round(statistics.median(delays) * 1000),
        "result_to_standings_max_ms": round(max(delays) * 1000),
    }


async def _time_results(url, room, table):
    """From a player's seeing the result until the room's last follower has it."""
    first, seen, shown = table[0], [], []
    query = StandingsQuery(entrant=first.part.entrant)

    async def note(client, games, times):
        for game in range(1, SETTINGS.rounds * len(table) + 1):
            await client.wait_until(lambda game=game: games() >= game)
            times.append(time.perf_counter())

    async with RoomClient(url) as projector:
        await projector.follow_room(room)
        await projector.watch(query)
        for player in table:
            await player.go_to_next_table()
        await asyncio.gather(
            note(first, lambda: first.view.deal - bool(first.view.playing), seen),
            note(projector, lambda: projector.pages[query].lines[0].games, shown),
            *(play_on(player, is_finished, seed) for seed, player in enumerate(table)),
        )
    return [later - earlier for earlier, later in zip(seen, shown, strict=True)]


@click.command(context_settings={"show_default": True})
@click.option("--players", default=1000)
@click.option("--workers", default=2)
def main(players, workers):
    """Measure on a server and a Redis of its own, and print the figures as JSON."""
    with (
        tempfile.TemporaryDirectory(prefix="vorhand-bench-") as folder,
        RedisServer(Path(folder) / "redis") as redis,
        ServerProcess(folder, "--redis", redis.url, "--workers", workers) as server,
    ):
        print(json.dumps(run_loop(measure(server.url, players))))


if __name__ == "__main__":
    main()
