"""Features timed through their socket or command, at the usual size and at ten times that."""

import asyncio
import contextlib
import statistics
import subprocess
import sys
import time

from tests.bench.servers import rig
from tests.support.sockets import is_finished, play_on, play_together
from vorhand.cli import COMMANDS
from vorhand_protocol import moves
from vorhand_protocol.client import Client

STORES = {"Redis": "Vorhand", "SQLite": "Vorhand, SQLite"}


async def milliseconds(work, times=9):
    samples = []
    for _ in range(times):
        started = time.perf_counter()
        await work()
        samples.append(time.perf_counter() - started)
        # Within the limit on messages, whose refusals would be timed otherwise.
        await asyncio.sleep(0.4)
    return statistics.median(samples) * 1000


async def seat_three(players):
    opened = await players[0].open("North")
    for guest in players[1:]:
        await guest.enter(opened.table, opened.key)
        await guest.act(moves.Sit("Guest"))
    return opened.table


async def through_the_socket(server):
    url = server.server.url
    async with Client(url) as north, Client(url) as east, Client(url) as south:
        players = [north, east, south]
        table = await seat_three(players)

        async def rejoin():
            async with Client(url, east.secret) as tab:
                await tab.enter(table)
                await tab.rows()

        for games in (48, 480):
            for step in range(north.view.deal + 24, games + 1, 24):
                await play_together(players, lambda view, n=step: view.deal == n and view.review)
            yield f"Rejoin and fetch the list after {games} games", await milliseconds(rejoin)
        listed = 0
        for tables in (1000, 10_000):
            await asyncio.to_thread(server.drive, "advertise", count=tables - listed)
            listed = tables
            yield f"Lobby with {tables:,} public tables", await milliseconds(north.lobby)
            seating = await milliseconds(lambda: seat_three(players))
            yield f"Open a table and seat three, beside {tables:,}", seating


async def beside_experts(server):
    async def human_p99():
        played = await asyncio.to_thread(server.drive, "play", seconds=8, rate=1000)
        return played["p99_ms"]

    await asyncio.to_thread(server.drive, "open", count=300)
    await human_p99()
    yield "p99 of 300 human tables at 1,000 moves a second", await human_p99()
    async with contextlib.AsyncExitStack() as stack:
        for seed in range(100):
            client = await stack.enter_async_context(Client(server.server.url))
            await client.open("North", computers=2, level="expert")
            stack.callback(asyncio.create_task(play_on(client, is_finished, seed)).cancel)
        # The experts' worker has to start.
        await human_p99()
        yield "The same beside 100 tables with two experts", await human_p99()


async def main():
    print("| Feature | Store | ms |\n|---|---|--:|")
    for store, name in STORES.items():
        with rig(name) as server:
            async for feature, figure in through_the_socket(server):
                print(f"| {feature} | {store} | {figure:.1f} |")
    with rig(STORES["Redis"]) as server:
        async for feature, figure in beside_experts(server):
            print(f"| {feature} | Redis | {figure:.1f} |")
    for command in COMMANDS:
        line = [sys.executable, "-m", "vorhand", command, "--help"]
        start = await milliseconds(
            lambda line=line: asyncio.to_thread(subprocess.run, line, capture_output=True), 3
        )
        print(f"| Start of `vorhand {command}` | | {start:.0f} |")


if __name__ == "__main__":
    asyncio.run(main())
