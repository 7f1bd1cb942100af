"""A tournament with real cards: its entry list, its lists typed in, and its results."""

import random
from functools import partial

import aiohttp

from tests.bench.features.bursts import in_bursts
from tests.bench.features.lists import post
from tests.bench.features.timing import browser_page, milliseconds, page_load
from tests.compat.visitor import Visitor
from tests.support.lists import xlsx
from vorhand_protocol.room import RoomSettings, SeatAtTable
from vorhand_protocol.room_moves import PaperTotal, StartSeries, SwapEntrants, TypeTotals
from vorhand_protocol.room_pages import MAX_LINES, SeatingQuery, StandingsQuery

TYPED_WHILE_TIMED = 4


def _totals_of(table):
    totals = [PaperTotal(random.randrange(200, 900), 9, 2) for _ in range(4)]
    return TypeTotals(1, table, tuple(totals))


async def tournaments(server):
    url = server.server.url
    async with aiohttp.ClientSession(url, raise_for_status=True) as http, browser_page() as page:
        for players in (200, 2000):
            async with Visitor(url, "Director") as director:
                async for feature, figure in _tournament(server, http, page, director, players):
                    yield f"{feature}, {players:,} entrants", figure


async def _tournament(server, http, page, director, players):
    timed = partial(milliseconds, server)
    opened = await director.open_room("Bench", "Director", RoomSettings("cards", entry_fee=1000))
    room, key = f"/api/rooms/{opened.room}", opened.keys.director
    rows = [["Name", "Club", "Pass number", "Category"]]
    for number in range(players):
        category = ("", "", "Women", "Seniors", "Youth")[number % 5]
        rows.append([f"Player {number}", f"SC {number // 10}", f"{10_000 + number}", category])
    workbook = xlsx({"Entries": rows})
    preview = partial(post, http, f"{room}/entrants?preview=1", workbook, key)
    yield "Preview an entry list in xlsx", await timed(preview)
    upload = partial(post, http, f"{room}/entrants", "\n".join(map(";".join, rows)), key)
    yield "Upload an entry list", await timed(upload, 1)

    async def swap_seats():
        one, other = [
            line.seats[0].entrant for line in (await director.read(SeatingQuery())).lines[:2]
        ]
        await director.room_act(SwapEntrants(1, one, SeatAtTable(1, 0), other, SeatAtTable(2, 0)))

    yield "Read the next seating and swap two seats", await timed(swap_seats)
    yield "Start a series", await timed(partial(director.room_act, StartSeries(1)), 1)

    async def type_a_list(tab, table):
        await tab.room_act(_totals_of(table))

    tables = range(TYPED_WHILE_TIMED + 1, players // 4 + 1)
    await in_bursts(server, director, tables, type_a_list, room=opened.room)
    open_tables = list(range(1, TYPED_WHILE_TIMED + 1))

    async def type_and_read():
        await type_a_list(director, open_tables.pop())
        await director.read(StandingsQuery(0, MAX_LINES))

    async def fetch(path):
        async with http.get(f"{room}/{path}") as response:
            await response.read()

    yield "Type in a list and read the standings", await timed(type_and_read, TYPED_WHILE_TIMED - 1)
    yield "The same for the last list", await timed(type_and_read, 1)
    yield "Search the standings by HTTP", await timed(partial(fetch, "standings?search=r+19"))
    yield "A category's standings by HTTP", await timed(partial(fetch, "standings?category=women"))
    yield "Results as CSV", await timed(partial(fetch, "results.csv"))
    for name, part in {"standings": "standings", "the projector": "show"}.items():
        path = f"room/{opened.room}/{part}"
        yield f"Page: {name}", await page_load(server, page, path, ".ranking tbody tr")
