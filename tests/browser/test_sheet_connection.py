"""Keeping a score sheet with a slow connection, or none."""

import asyncio
import contextlib

import msgpack
from playwright.async_api import expect

from tests.browser.bad_line import BadLine
from tests.browser.checks import all_faults
from tests.browser.interceptor import Interceptor
from tests.browser.sheet_keepers import (
    begin,
    begin_game,
    game,
    has_totals,
    new_sheet,
    number_field,
    offers,
    open_line,
    save,
    tap,
)
from tests.support.sockets import PATIENCE

PUB = {"all_pass": "ramsch", "bock": ["grand_lost"], "after_bock": "ramsch"}
_NOTHING_IS_KEPT = "() => !Object.keys(localStorage).join().includes('vorhand.waiting.')"


@contextlib.asynccontextmanager
async def on_a_bad_line(visitors, server):
    """Yields once the page has the keys of a form that it has never opened."""
    visitors.expects_lost_connections = True
    has_choices = asyncio.Event()

    async def listen(page):
        def note(frame):
            if msgpack.unpackb(frame)["type"] == "choices":
                has_choices.set()

        page.on("websocket", lambda socket: socket.on("framereceived", note))

    async with new_sheet(server, rules=PUB, scoring="plain") as mate, BadLine(server.port) as line:
        keeper = await visitors.arrive(mate.link(line.url), before=listen)
        await asyncio.wait_for(has_choices.wait(), PATIENCE)
        yield keeper, mate, line


async def has_waiting(visitor, *lines):
    await expect(visitor.page.locator(".waiting-lines li")).to_contain_text(list(lines))
    await expect(visitor.page.locator(".waiting-lines li").first).to_be_in_viewport()


async def test_lines_saved_without_a_connection_wait_unscored_and_arrive_in_order(visitors, server):
    async with on_a_bad_line(visitors, server) as (keeper, mate, line):
        with line.down():
            await begin_game(keeper, "Anna", "grand", "lost")
            await offers(keeper)
            await save(keeper)
            await begin_game(keeper, "Ben", "hearts")
            await save(keeper)
            await begin(keeper, "ramsch")
            await number_field(keeper, "Clara").fill("80")
            await number_field(keeper, "Anna").fill("40")
            await save(keeper)
            await has_waiting(keeper, "Anna · Grand", "Ben · Hearts", "Ramsch")
            # At the page's end, the foot lies over no button.
            await keeper.page.evaluate("scrollTo(0, document.body.scrollHeight)")
            assert await all_faults(keeper.page) == []
            # Their arrival must not close or outdate the next form.
            await begin_game(keeper, "Anna", "spades")
        await offers(keeper, "+44")
        await save(keeper)
        await has_totals(keeper, -96 + 44, 40, -160)
        assert [each["row"]["dealer"] for each in await mate.rows()] == [0, 1, 2, 0]
        await expect(keeper.page.locator(".waiting-lines")).to_have_count(0)


async def test_waiting_lines_that_clash_with_another_writers_are_shown_again(visitors, server):
    async with on_a_bad_line(visitors, server) as (keeper, mate, line):
        with line.down():
            await begin_game(keeper, "Anna", "grand", "lost")
            await save(keeper)
            await begin_game(keeper, "Ben", "hearts")
            await save(keeper)
            await mate.write(game(0, outcome="lost"))
        await has_waiting(keeper, "Someone has just changed the sheet", "Ben · Hearts")
        await keeper.press(keeper.button("Discard"))
        await has_waiting(keeper, "Someone has just changed the sheet")
        assert await mate.values() == [-96]
        await keeper.press(keeper.button("Check game"))
        await offers(keeper, "+40")
        await save(keeper)
        assert await mate.values() == [-96, 40]


async def test_a_waiting_line_is_held_if_another_deals_it_than_was_shown(visitors, server):
    async with on_a_bad_line(visitors, server) as (keeper, mate, line):
        await mate.write(game(0, outcome="lost"), *[game(1, "hearts")] * 3)
        await keeper.sees("Ben deals")
        with line.down():
            # After a game in a Ramsch round, the same player deals again.
            for declarer in ("Anna", "Clara"):
                await begin_game(keeper, declarer, "grand")
                await save(keeper)
        await has_waiting(keeper, "Another player deals")
        await keeper.press(keeper.button("Check game"))
        await save(keeper)
        assert [each["row"]["dealer"] for each in await mate.rows()][4:] == [1, 1]


async def test_a_waiting_line_goes_to_its_own_sheet_and_once(visitors, server):
    async with on_a_bad_line(visitors, server) as (keeper, mate, line), new_sheet(server) as other:
        with line.down():
            await begin_game(keeper, "Anna", "grand")
            await save(keeper)
            await keeper.page.evaluate("url => location.assign(url)", other.link(line.url))
        await keeper.sees("No games yet")
        await keeper.page.go_back()
        await has_totals(keeper, 48, 0, 0)
        assert (await mate.values(), await other.values()) == ([48], [])


async def test_waiting_lines_outlive_their_page_and_count_once(visitors, server):
    async with on_a_bad_line(visitors, server) as (keeper, mate, line):
        with line.down():
            for declarer, suit in (("Anna", "grand"), ("Ben", "hearts")):
                await begin_game(keeper, declarer, suit)
                await save(keeper)
            await has_waiting(keeper, "Anna · Grand", "Ben · Hearts")
            # As a phone does, without asking the page.
            await keeper.page.close()
        tabs = [await keeper.page.context.new_page() for _ in range(2)]
        await asyncio.gather(*(tab.goto(mate.link(line.url)) for tab in tabs))
        for tab in tabs:
            await tab.wait_for_function(_NOTHING_IS_KEPT)
            await expect(tab.locator(".waiting-lines")).to_have_count(0)
        assert await mate.values() == [48, 20]


async def test_no_value_is_shown_before_the_server_has_given_it(visitors, server):
    interceptor = Interceptor()
    async with new_sheet(server) as mate:
        keeper = await visitors.arrive(mate.link(server.url), before=interceptor.attach)
        await begin_game(keeper, "Anna", "hearts")
        await offers(keeper, "+20")
        interceptor.hold_outgoing()
        await tap(keeper, "grand")
        await offers(keeper)
        await expect(keeper.dialog.locator(".count")).to_be_hidden()
        await save(keeper)
        await has_waiting(keeper, "Anna · Grand")
        interceptor.release()
        await has_totals(keeper, 98, 0, 0)

        # The answer to a correction closes no dialog but its own.
        await open_line(keeper, 1)
        await tap(keeper, "lost")
        interceptor.hold_outgoing()
        await keeper.press(keeper.dialog.locator("[type=submit]"))
        await keeper.close_dialog()
        await begin_game(keeper, "Ben")
        interceptor.release()
        await has_totals(keeper, -146, 40, 40)
        await offers(keeper, "+24")

        await keeper.page.goto(f"{server.url}#/calculator")
        await keeper.sees("+24", ".sheet-foot")
        interceptor.hold_outgoing()
        await tap(keeper, "grand")
        await expect(keeper.page.locator(".sheet-foot")).to_be_empty()
        await expect(keeper.page.locator(".value-table")).to_be_hidden()
        interceptor.release()
        await keeper.sees("+48", ".sheet-foot")
