"""Score sheets, their files, and the calculator."""

import asyncio
import itertools
import random
from functools import cache, partial

import aiohttp

from tests.bench.features.timing import browser_page, milliseconds, page_load
from tests.compat.visitor import Visitor, secret_of
from tests.sheets.keeping import game
from tests.support.lists import grid_of, ods, xlsx
from tests.support.rehearsal import Rehearsal, random_turn
from vorhand.records.writing import record_of
from vorhand_protocol.sheet import GoBack, WriteLine

DIFFERENT_GAMES = 1000


@cache
def random_records():
    table, chance, lines = Rehearsal(seed=random.random()), random.Random(), []
    for _ in range(DIFFERENT_GAMES):
        table.deal()
        while table.state.game is not None:
            table.play(random_turn(table.view(table.on_turn()), chance))
        lines.append(record_of(table.state.table.review) + "\n")
    return lines


def typed_list(lines):
    rows = [["North", "East", "South"]]
    for _ in range(lines):
        score = random.choice((18, 24, 48, -40, 72, -96))
        rows.append(random.sample([str(score), "", ""], 3))
    return "\n".join(map(";".join, rows))


def list_files(lines):
    """One list in each form, by its name."""
    typed = typed_list(lines)
    names, *games = grid_of(typed)
    totals, running = [0, 0, 0], [names]
    for scores in games:
        totals = [total + int(score or 0) for total, score in zip(totals, scores, strict=True)]
        running.append(list(map(str, totals)))
    return {
        "CSV": typed.encode(),
        "running totals": "\n".join(map(";".join, running)).encode(),
        "xlsx": xlsx({"List": [names, *games]}),
        "ods": ods([names, *games]),
    }


async def post(http, path, text, secret):
    headers = {"Authorization": f"Bearer {secret}"}
    async with http.post(path, data=text, headers=headers) as response:
        return await response.json()


async def sheets(server):
    for lines in (300, 3000):
        async for line in _sheet_of(server, lines):
            yield line


async def _sheet_of(server, lines):
    url = server.server.url
    async with (
        aiohttp.ClientSession(url, raise_for_status=True) as http,
        Visitor(url, "North") as writer,
    ):
        opened = []
        for form, file in list_files(lines).items():

            async def upload(file=file):
                opened.append(await post(http, "/sheets", file, writer.secret))

            yield f"Import a sheet of {lines:,} lines: {form}", await milliseconds(server, upload)
        shown = await writer.ask("follow_sheet", sheet=opened[0]["sheet"], key=opened[0]["key"])
        revisions = iter(range(shown["view"]["revision"], 100))

        def correct():
            return writer.ask("edit_sheet", revision=next(revisions), move=WriteLine(game(1), 1))

        yield f"Correct the first of {lines:,} lines", await milliseconds(server, correct)
        # A long list counts as many messages: once, and with the whole allowance.
        await asyncio.sleep(2)
        export = milliseconds(server, lambda: writer.ask("export_list", of="sheet"), 1)
        yield f"Export {lines:,} lines", await export
        await asyncio.sleep(2)
        changes = milliseconds(server, lambda: writer.ask("get_sheet_changes"))
        yield f"List the changes of {lines:,} lines", await changes

        def go_back():
            return writer.ask("edit_sheet", revision=next(revisions), move=GoBack(2))

        yield f"`go_back` on {lines:,} lines", await milliseconds(server, go_back, 1)
    async with browser_page() as page:
        path = f"sheet/{opened[0]['sheet']}/{opened[0]['key']}"
        shown = page_load(server, page, path, ".list tbody button")
        yield f"Page: a sheet of {lines:,} lines", await shown


async def records(server):
    games = random_records()
    async with aiohttp.ClientSession(server.server.url, raise_for_status=True) as http:
        for count in (1000, 10_000):
            text = "".join(itertools.islice(itertools.cycle(games), count))
            upload = partial(post, http, "/records", text.encode(), secret_of("North"))
            yield f"Upload {count:,} game records", await milliseconds(server, upload)


async def calculator(server):
    async with Visitor(server.server.url, "North") as asker:
        told = game(0, "spades", -3, "lost", hand=True).game
        yield "Calculator", await milliseconds(server, lambda: asker.ask("calculate", game=told))
