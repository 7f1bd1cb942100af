"""From the first deal to the rematch."""

import asyncio

from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.playing import (
    all_play_a_game,
    go_on,
    pass_in,
    play_a_game,
    start_hearts,
    take_action,
    three_at_a_table,
)
from tests.browser.recount import score_of, totals_at_four_seats
from tests.browser.room_visitors import look_at
from tests.browser.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS, TABLET
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ForkedServer


async def numbers_in(cells):
    return [int(text.replace("−", "-")) for text in await cells.all_inner_texts()]


async def test_four_play_a_round_through_a_crash_while_a_fifth_watches(visitors, tmp_path):
    visitors.expects_lost_connections = True
    with (
        RedisServer(tmp_path / "redis") as redis,
        ForkedServer(tmp_path, "--redis", redis.url) as server,
    ):
        north = await visitors.arrive(server.url, "North", DESKTOP)
        link = await north.open_table(seats=4, rounds=1)
        watcher = await visitors.arrive(await north.watch_link(), device=TABLET)
        players = [
            north,
            await visitors.join(link, "East", PHONE, locale="de-DE"),
            await visitors.join(link, "South", PHONE_SIDEWAYS),
            await visitors.join(link, "West", PHONE),
        ]
        crashes = []

        async def crash_in_mid_trick(player, part):
            if len(part.cards) == 4 and not crashes and await player.page.locator(".laid").count():
                crashes.append(player)
                server.kill()
                await watcher.sees("Reconnecting", ".toasts")
                await asyncio.to_thread(server.start)

        games = []
        for dealer in range(4):
            seats = [(dealer + step) % 4 for step in (1, 2, 3)]
            for onlooker in (players[dealer], watcher):
                await onlooker.page.locator(".hand.unknown").wait_for()
                assert await onlooker.hand() == []
            parts = await all_play_a_game(
                [players[seat] for seat in seats], before_card=crash_in_mid_trick
            )
            games.append((seats[1], score_of(parts)))
            await expect(watcher.page.locator(".hands .card")).to_have_count(30 + 2 + 2)
            for player in players:
                await player.page.locator(".outcome").wait_for()
                checks = player.page.locator("[data-fairness]")
                await expect(checks).to_have_count(1 if dealer == 0 else 0)
                if dealer == 0:
                    await expect(checks).to_have_attribute("data-fairness", "verified")
            if dealer < 3:
                await go_on(*players)

        assert len(crashes) == 1
        for visitor in (*players, watcher):
            await visitor.reaches("finished")
            await visitor.open("list")
            values = visitor.dialog.locator("tbody td:nth-of-type(2)")
            await expect(values).to_have_count(4)
            assert await numbers_in(values) == [score for _, score in games]
            totals = await numbers_in(visitor.dialog.locator(".totals td"))
            assert totals == totals_at_four_seats(games)
        await expect(watcher.dialog.locator(".chart > svg polyline")).to_have_count(4)


async def test_a_beginner_plays_two_computers_with_one_tap_on_plain_http(visitors, fair_server):
    guest = await visitors.arrive(f"http://skat.test:{fair_server.port}", locale="de-DE")
    assert await guest.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    await guest.press(guest.button("Gegen zwei Computer"))
    await expect(guest.page.locator("[data-card]")).to_have_count(10)
    await guest.sees("Berta")
    await guest.sees("Runde 1 von 4")

    await play_a_game(guest)
    await guest.sees("Fair gemischt: von diesem Browser geprüft")
    page, table = guest.page, guest.page.url.split("/")[5]
    await guest.open("menu")
    await expect(
        page.locator("[data-dialog=chat], [data-dialog=invite], [href*=show]")
    ).to_have_count(0)
    await page.go_back()
    await expect(guest.dialog).to_have_count(0)
    assert table in page.url
    await guest.open("list")
    await guest.close_dialog()
    await page.go_back()

    await guest.press(page.locator(".name-and-face > button"))
    await guest.choose(3)
    await guest.close_dialog()
    await guest.press(guest.button("Deine Liste weiterspielen"))
    await expect(page.locator(".standings .portrait svg:not(.icon)")).to_have_count(3)
    assert table in page.url
    await guest.open("menu")
    await guest.make("finish")
    await guest.confirm()
    await guest.sees("Endstand", "h1")
    await page.go_back()
    await guest.sees("Beendet", ".own-table")
    await guest.press(guest.button("Tisch ausblenden"))
    await guest.confirm()
    await expect(page.locator(".own-table")).to_have_count(0)

    guest.name = "Gast"
    await guest.open_table()
    await guest.press(guest.button("Link kopieren"))
    await guest.sees("Link kopiert.", ".toasts")


async def test_the_next_deal_and_a_rematch_wait_until_everyone_has_read(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await pass_in(east, south, north)
    await go_on(north, south)
    await north.sees("Waiting for East")
    await east.sees("Passed in")
    await east.open("menu")
    await east.make("call_last_round")
    await east.confirm()
    await north.sees("Round 1 of 1")

    await go_on(east)
    await pass_in(south, north, east)
    await go_on(north, east, south)
    await pass_in(north, east, south)
    await north.sees("North, East, and South share first place")

    await north.make("rematch")
    await east.sees("Join the rematch")
    await east.sees("The series is over")
    await go_on(east, south)
    await north.reaches("auction")
    await north.open("list")
    await expect(north.dialog.locator("tbody tr")).to_have_count(0)


async def test_two_sit_out_at_a_table_of_five(visitors, server):
    north = await visitors.arrive(server.url, "North")
    await north.open_table(seats=5, toggles=["Show running card points"])
    for computer in ("Alwin", "Berta", "Conrad", "Dorle"):
        await north.make("add_computer")
        await north.sees(computer)
    await north.reaches("result")
    await north.make("ready")

    await north.is_asked("bid")
    await expect(north.page.locator(".bench .name")).to_have_text(["Alwin", "Dorle"])
    assert await all_faults(north.page) == []
    await north.open("list")
    await expect(north.dialog.locator(".totals td")).to_have_count(5)
    assert await all_faults(north.page) == []


async def test_a_leaver_with_money_open_finds_the_table_again(visitors, server):
    north = await visitors.arrive(server.url, "North")
    await north.press(north.page.locator(".way").first)
    await north.dialog.locator("[name=name]").fill("North")
    await north.dialog.get_by_role("combobox", name="Stake").select_option("1")
    await north.press(north.dialog.locator("[type=submit]"))
    link = await north.shared_link()
    east, south = await visitors.join(link, "East"), await visitors.join(link, "South")
    await start_hearts(east, south, north)
    await take_action(east, "concede")
    for players in ((south, north, east), (north, east, south)):
        await go_on(*players)
        await pass_in(*players)

    await south.open("menu")
    await south.make("leave")
    await south.confirm()
    await south.move("sit").wait_for()
    await south.page.goto(server.url)
    await south.press(south.page.get_by_role("link", name="North, East"))
    await south.open("list")
    # −60 and −50 against 40 for each defender.
    await south.sees("East pays South1.50 €", "dialog .payments")
    await look_at(north, "leaver-unsettled")
    await north.make("settle_player")
    await south.sees("Marked as paid", "dialog .payments")
    await expect(south.dialog.locator(".payments li")).to_have_text(["East pays North1.50 €"])
    await look_at(north, "leaver-settled")
