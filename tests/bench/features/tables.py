"""Opening, joining and rejoining tables, the lobby, and people beside computers."""

import asyncio
import contextlib

from tests.bench.features.timing import milliseconds
from tests.support.sockets import is_finished, play_on, play_together
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options


@contextlib.asynccontextmanager
async def three_people(url):
    async with Client(url) as north, Client(url) as east, Client(url) as south:
        yield [north, east, south]


async def seat_three(players, rounds=None):
    opened = await players[0].open("North", Options(rounds=rounds))
    for guest in players[1:]:
        await guest.enter(opened.table, opened.key)
        await guest.act(moves.Sit("Guest"))
    return opened.table


async def rejoining(server):
    async with three_people(server.server.url) as players:
        table = await seat_three(players)

        async def rejoin():
            async with Client(server.server.url, players[1].secret) as tab:
                await tab.enter(table)
                assert len(await tab.rows()) == tab.view.deal

        for games in (48, 480):
            for step in range(players[0].view.deal + 24, games + 1, 24):
                await play_together(players, lambda view, n=step: view.deal == n and view.review)
            yield f"Rejoin with the list, after {games} games", await milliseconds(server, rejoin)
            await players[0].act(moves.Leave())
            await players[0].enter(table)
            reclaim = milliseconds(server, lambda: players[0].act(moves.Reclaim("North")), 1)
            yield f"`reclaim` a table, after {games} games", await reclaim


async def lobby(server):
    async with three_people(server.server.url) as players:
        yield "Lobby", await milliseconds(server, players[0].lobby)
        yield "Open a table and seat three", await milliseconds(server, lambda: seat_three(players))


async def beside_experts(server):
    async def human_p99(seconds=5):
        played = await asyncio.to_thread(server.drive, "play", seconds=seconds, rate=1000)
        return f"{played['p99_ms']:.1f} ms"

    await asyncio.to_thread(server.drive, "open", count=300)
    await human_p99(seconds=3)
    yield "p99 of 300 human tables at 1,000 moves a second", await human_p99()
    async with contextlib.AsyncExitStack() as stack:
        for seed in range(100):
            client = await stack.enter_async_context(Client(server.server.url))
            await client.open("North", computers=2, level="expert")
            stack.callback(asyncio.create_task(play_on(client, is_finished, seed)).cancel)
        # The experts' worker has to start.
        await human_p99(seconds=3)
        yield "The same beside 100 tables with two experts", await human_p99()
