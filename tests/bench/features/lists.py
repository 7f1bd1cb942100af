"""Standings, score sheets and the calculator."""

import asyncio
import random

import aiohttp

from tests.bench.features.timing import milliseconds
from tests.compat.visitor import Visitor
from tests.sheets.keeping import game
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_moves import PaperTotal, StartSeries, TypeTotals
from vorhand_protocol.room_pages import MAX_LINES, StandingsQuery
from vorhand_protocol.sheet import WriteLine


def typed_list(lines):
    rows = [["North", "East", "South"]]
    for _ in range(lines):
        score = random.choice((18, 24, 48, -40, 72, -96))
        rows.append(random.sample([str(score), "", ""], 3))
    return "\n".join(map(";".join, rows))


async def _post(http, path, text, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    async with http.post(path, data=text, headers=headers) as response:
        return await response.json()


async def standings(server):
    for players in (200, 2000):
        async for line in _standings_of(server.server.url, players):
            yield line


async def _standings_of(url, players):
    async with (
        aiohttp.ClientSession(url, raise_for_status=True) as http,
        Visitor(url, "Director") as director,
    ):
        opened = await director.open_room("Bench", "Director", RoomSettings("cards"))
        room, names = f"/api/rooms/{opened.room}", "\n".join(f"Player {n}" for n in range(players))
        upload = milliseconds(
            lambda: _post(http, f"{room}/entrants", names, opened.keys.director), 1
        )
        yield f"Upload a list of {players:,} entrants", await upload
        await director.room_act(StartSeries(1))
        open_tables = list(range(1, players // 4 + 1))

        async def type_a_list():
            totals = [PaperTotal(random.randrange(200, 900), 9, 2) for _ in range(4)]
            await director.room_act(TypeTotals(1, open_tables.pop(), tuple(totals)))

        async def fetch(path):
            async with http.get(f"{room}/{path}") as response:
                await response.read()

        async def type_and_read():
            await type_a_list()
            await director.read(StandingsQuery(0, MAX_LINES))

        while len(open_tables) > 6:
            await type_a_list()
        await asyncio.sleep(2)
        yield (
            f"Type in a list and read the standings of {players:,}",
            await milliseconds(type_and_read),
        )
        yield f"Results of {players:,} as CSV", await milliseconds(lambda: fetch("results.csv"))


async def sheets(server):
    for lines in (300, 3000):
        async for line in _sheet_of(server.server.url, lines):
            yield line


async def _sheet_of(url, lines):
    async with (
        aiohttp.ClientSession(url, raise_for_status=True) as http,
        Visitor(url, "North") as writer,
    ):
        text, opened = typed_list(lines), []

        async def upload():
            opened.append(await _post(http, "/sheets", text, writer.secret))

        yield f"Import a sheet of {lines:,} lines", await milliseconds(upload)
        shown = await writer.ask("follow_sheet", sheet=opened[0]["sheet"], key=opened[0]["key"])
        revisions = iter(range(shown["view"]["revision"], 100))

        def correct():
            return writer.ask("edit_sheet", revision=next(revisions), move=WriteLine(game(1), 1))

        yield f"Correct the first of {lines:,} lines", await milliseconds(correct)
        # A long list counts as many messages: once, and with the whole allowance.
        await asyncio.sleep(2)
        export = milliseconds(lambda: writer.ask("export_list", of="sheet"), 1)
        yield f"Export {lines:,} lines", await export


async def calculator(server):
    async with Visitor(server.server.url, "North") as asker:
        told = game(0, "spades", -3, "lost", hand=True).game
        yield "Calculator", await milliseconds(lambda: asker.ask("calculate", game=told))
