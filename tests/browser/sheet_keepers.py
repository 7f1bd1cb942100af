"""People who keep a score sheet: at a browser, and over a socket."""

import asyncio
import contextlib
import secrets

import aiohttp
from playwright.async_api import expect

from tests.support.sockets import PATIENCE, BareSocket

NAMES = ("Anna", "Ben", "Clara", "Dora", "Emil")


async def key(visitor, group, label):
    """Presses one of a row of keys, found by the row's name."""
    keys = visitor.page.get_by_role("group", name=group, exact=True)
    await visitor.press(keys.get_by_role("radio", name=label, exact=True))


async def start_sheet(visitors, server, names, preset="Tournament"):
    keeper = await visitors.arrive(server.url)
    await keeper.press(keeper.page.get_by_role("link", name="Score sheet"))
    for number, name in enumerate(names, 1):
        if number > 3:
            await keeper.press(keeper.button("Add a player"))
        await keeper.page.get_by_label(f"Player {number}", exact=True).fill(name)
    await keeper.press(keeper.page.get_by_role("radio", name=preset))
    await keeper.press(keeper.button("Start the sheet"))
    await keeper.sees(f"{names[0]} deals")
    return keeper


async def tap(visitor, *values):
    for value in values:
        await visitor.choose(value)


async def save(visitor):
    await visitor.press(visitor.dialog.locator("[type=submit]"))
    await expect(visitor.page.locator("dialog[open]")).to_have_count(0)


async def write(visitor, declarer, *values):
    await visitor.press(visitor.page.locator(".sheet-foot .primary"))
    await visitor.press(visitor.dialog.locator(f'.people input[value="{declarer}"]'))
    await tap(visitor, *values)
    await save(visitor)


async def write_quickly(visitor, declarer, *values):
    """The same keys, without waiting each time for the page to come to rest."""
    keys = [f'.people [value="{declarer}"]', *(f'dialog [value="{value}"]' for value in values)]
    for selector in (".sheet-foot .primary", *keys, "dialog [type=submit]:enabled"):
        await visitor.page.dispatch_event(selector, "click")
    await visitor.page.wait_for_selector("dialog[open]", state="detached")


async def has_totals(visitor, *totals):
    cells = visitor.page.locator(".list .totals td")
    await expect(cells).to_have_text([str(total).replace("-", "−") for total in totals])


async def begin(visitor, *values):
    await visitor.press(visitor.page.locator(".sheet-foot .primary"))
    await tap(visitor, *values)


async def begin_game(visitor, declarer, *values):
    await begin(visitor)
    await key(visitor, "Declarer", declarer)
    await tap(visitor, *values)


async def open_line(visitor, number):
    """A tap on a line that is just being fetched anew does nothing."""
    async with asyncio.timeout(PATIENCE):
        while not await visitor.page.locator("dialog[open]").count():
            await visitor.press(visitor.page.locator(".list tbody button").nth(number - 1))


async def unfold(visitor):
    if not await visitor.dialog.locator("details[open]").count():
        await visitor.press(visitor.dialog.locator("summary"))


def number_field(visitor, name):
    return visitor.page.get_by_role("spinbutton", name=name, exact=True)


async def offers(visitor, value=""):
    """Waits for the value on the Save key."""
    await expect(visitor.dialog.locator("[type=submit]")).to_have_text(f"Save {value}")


def game(declarer, name="grand", outcome="won", **facts):
    told = {"contract": {"game": name}, "matadors": 1, "outcome": outcome, **facts}
    return {"type": "game_entry", "declarer": declarer, "game": told}


class Tablemate:
    """Has the writing link too, and a connection that never fails."""

    def __init__(self, socket, link, secret=None):
        self.secret = secret
        self._socket = socket
        self._link = link

    async def _ask(self, type, **fields):
        """A test is quicker than the server lets anyone be."""
        async with asyncio.timeout(PATIENCE):
            while True:
                answer = await self._socket.ask(type, **fields)
                if answer.get("reason", {}).get("type") != "over_limit":
                    return answer
                await asyncio.sleep(0.3)

    def link(self, url):
        return f"{url}#/sheet/{self._link['sheet']}/{self._link['key']}"

    async def view(self):
        return (await self._ask("follow_sheet", **self._link))["view"]

    async def rows(self):
        return (await self._ask("get_sheet_rows"))["rows"]

    async def values(self):
        return [sum(line["row"]["scores"]) for line in await self.rows()]

    async def move(self, type, **fields):
        revision = (await self.view())["revision"]
        answer = await self._ask("edit_sheet", revision=revision, move={"type": type, **fields})
        assert answer["type"] == "done", answer

    async def close_evening(self):
        answer = await self._ask("next_evening", revision=(await self.view())["revision"])
        assert answer["type"] == "sheet_opened", answer

    async def replace_links(self):
        assert (await self._ask("replace_sheet_links"))["type"] == "done"

    async def write(self, *entries, **place):
        for entry in entries:
            await self.move("write_line", entry=entry, **place)


@contextlib.asynccontextmanager
async def new_sheet(server, names=NAMES[:3], **options):
    async with aiohttp.ClientSession(server.url) as http, http.ws_connect("/ws") as connection:
        socket = BareSocket(connection)
        await socket.send("hello", version=1, secret=(secret := secrets.token_hex(16)))
        opened = await socket.ask("open_sheet", names=names, options=options)
        tablemate = Tablemate(socket, {"sheet": opened["sheet"], "key": opened["key"]}, secret)
        await tablemate.view()
        yield tablemate
