"""Reloads, poor lines, and a server or store that goes away."""

import asyncio

from playwright.async_api import expect

from tests.browser.bad_line import BadLine
from tests.browser.deals import HEARTS
from tests.browser.playing import all_play_a_game, play_a_game, start_hearts, three_at_a_table
from tests.browser.visitor import Visitor
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ForkedServer

REFUSE_STORAGE = """
for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


async def test_a_game_over_a_slow_line_that_drops_and_falls_silent(visitors, server):
    visitors.expects_lost_connections = True
    async with BadLine(server.port, delay=0.12) as line:
        north = await visitors.arrive(server.url, "North")
        link = await north.open_table()
        east = await visitors.join(link.replace(server.url, line.url), "East")
        south = await visitors.join(link, "South")
        await start_hearts(east, south, north)

        async def spoil_the_line(_, part):
            match len(part.cards):
                case 1 | 7:
                    line.cut()
                case 4:
                    line.fall_silent()

        async def lose_an_answer(_, part):
            # East's card has arrived, and its acknowledgement is still on the line.
            if len(part.cards) in (2, 9):
                line.cut()

        await asyncio.gather(
            play_a_game(east, before_card=spoil_the_line),
            all_play_a_game([south], before_card=lose_an_answer),
            all_play_a_game([north]),
        )
        await east.sees("+50", ".score")
        await expect(east.page.locator(".toast")).to_have_count(0)


async def test_a_reload_a_second_tab_and_the_lobby_lead_to_the_same_seat(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await start_hearts(east, south, north)
    await east.play("CJ")
    await south.is_asked("card")
    hand = await south.hand()

    await south.page.reload()
    await south.is_asked("card")
    assert await south.hand() == hand
    tab = Visitor(await south.page.context.new_page(), "South", touches=True)
    await tab.page.goto(server.url)
    await tab.page.get_by_role("link", name="Continue").tap()
    await tab.play("H7")
    await expect(south.laid("H7")).to_be_visible()


async def test_play_pauses_while_the_store_is_away_and_outlasts_a_restart(visitors, tmp_path):
    visitors.expects_lost_connections = True
    with (
        RedisServer(tmp_path / "redis") as redis,
        ForkedServer(tmp_path, "--redis", redis.url, deals=[HEARTS]) as server,
    ):
        north, east, south = await three_at_a_table(visitors, server.url)
        await south.is_asked("bid")
        redis.stop()
        await south.make("bid")
        await north.sees("Play is paused")
        await asyncio.to_thread(redis.start)
        await east.sees("South says 18")
        await expect(north.page.locator(".request")).to_have_count(0)

        await asyncio.to_thread(server.stop)
        await east.make("hold")
        await asyncio.to_thread(server.start)
        await expect(south.move("bid")).to_have_text("20")


async def test_a_browser_that_refuses_storage_can_play(visitors, fair_server):
    guest = await visitors.arrive(
        fair_server.url, before=lambda page: page.add_init_script(REFUSE_STORAGE)
    )
    await guest.press(guest.button("Play against two computers"))
    await guest.make("pass")
    await guest.hears("Guest passes.")
