"""The same deals, whenever you like; the start page's noticeboard; computers at a quick match."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.deals import HEARTS
from tests.browser.group_keepers import secret_of
from tests.browser.playing import play_a_game
from tests.browser.room_visitors import enter, fill, follow, go_to, look_at, totals_on
from tests.browser.visitor import DESKTOP
from tests.compat.visitor import Visitor
from tests.support.server_process import ForkedServer
from tests.support.tries import begin, play_up_to
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_moves import ChangeSettings, Join

WEEK_MS, HALF_AN_HOUR_MS = 604_800_000, 1_800_000


@pytest.fixture
def own_server(tmp_path):
    """Known deals, on a server of its own, since its start page is looked at."""
    with ForkedServer(tmp_path, "--bot-delay", 0, deals=[HEARTS] * 3) as process:
        yield process


async def test_a_try_is_compared_deal_by_deal_with_replays(own_server, visitors):
    director = await visitors.arrive(f"{own_server.url}/#/rooms", "Doris")
    await director.choose("anytime")
    terms = {"Name of the tournament": "Week one", "Deals": 3, "The computers": "beginner"}
    await fill(director, {"Your name": "Doris", **terms})
    await director.page.get_by_label("Public").check()
    await look_at(director, "anytime-setup")
    await director.press(director.button("Open the tournament"))
    invitation = await director.shared_link()
    room, _, key = invitation.split("/")[-3:]
    async with RoomClient(own_server.url) as bernd:
        await bernd.follow_room(room, key)
        await bernd.room_act(Join("Bernd"))
        await play_up_to(await begin(bernd), 3)
    await director.sees("once you have played it")
    await expect(director.page.locator(".ranking")).to_have_count(0)
    await look_at(director, "anytime-director")

    anna = await enter(visitors, invitation, "Anna")
    await look_at(anna, "anytime-entered")
    await anna.make("begin_try")
    await anna.reaches("auction")
    await play_a_game(anna)
    await look_at(anna, "anytime-result")
    await anna.press(anna.button("What the others made of it"))
    await expect(anna.dialog.locator("tbody tr")).to_have_count(2)
    await look_at(anna, "anytime-comparison")
    await follow(anna, "Replay", "dialog tr:not(.own)")
    await anna.sees("The analysis opens when")
    await look_at(anna, "anytime-replay")
    await anna.page.reload()
    await anna.sees("The analysis opens when")
    await follow(anna, "Compare the deals")
    await anna.sees("Bernd", ".ranking")
    await expect(anna.page.get_by_label("Deal").locator("option")).to_have_count(1)
    await look_at(anna, "anytime-deals")
    await go_to(anna, "Overview")
    await anna.sees("To your table", ".own-part")

    async with Visitor(own_server.url, "Doris", await secret_of(director)) as socket:
        await socket.follow_room(room)
        soon = replace(
            socket.room.settings, closes_at=socket.room.ends_at - WEEK_MS + HALF_AN_HOUR_MS
        )
        await socket.room_act(ChangeSettings("Week one", soon, only=("closes_at",)))
    await follow(anna, "To your table")
    await anna.sees("Closes in", ".room-strip")
    await anna.make("ready")
    await anna.reaches("auction")
    await look_at(anna, "anytime-closing")
    await director.make("call_time")
    await director.confirm()
    await anna.sees("your try gets no place", ".room-notes")
    await look_at(anna, "anytime-cut-short")
    await follow(anna, "Standings", ".room-notes")
    await anna.sees("Final results")
    await anna.sees("1 deal played", ".own")
    totals = await totals_on(anna)
    assert list(totals) == ["Bernd", "Anna"] and sum(totals.values()) == 0
    await look_at(anna, "anytime-final")


async def test_a_newcomer_on_an_empty_server_has_something_to_play(own_server, visitors):
    async def with_a_clock(page):
        await page.clock.install()

    anna = await visitors.arrive(own_server.url, "Anna", locale="de-DE", before=with_a_clock)
    await anna.sees("Nur du bist online")
    await look_at(anna, "noticeboard")
    await follow(anna, "Spiele des Tages")
    await anna.sees("dieselben 12 Spiele")
    await look_at(anna, "daily")
    await fill(anna, {"Dein Name": "Anna"})
    await anna.make("join")
    await anna.move("begin_try").wait_for()

    await anna.page.goto(f"{own_server.url}/#/")
    await anna.press(anna.button("Schnelles Spiel"))
    await anna.reaches("waiting")
    bernd = await visitors.arrive(own_server.url, "Bernd", DESKTOP)
    await bernd.sees("2 people are online. At public tables: Anna")
    await look_at(bernd, "noticeboard")
    await anna.page.clock.fast_forward(21_000)
    await anna.sees("Noch kommt niemand dazu")
    await look_at(anna, "nobody-came")
    await anna.press(anna.button("Mit Computern spielen"))
    await anna.reaches("auction")


async def test_a_keeper_gives_the_group_the_deals_of_the_week(own_server, visitors):
    anna = await visitors.arrive(own_server.url, "Anna")
    await anna.sees("Only you are online")
    async with Visitor(own_server.url, "Anna", await secret_of(anna)) as socket:
        group = (await socket.ask("open_group", name="Regulars", keeper="Anna"))["group"]
    await anna.page.goto(f"{own_server.url}/#/group/{group}/settings")
    await anna.page.get_by_label("The same deals each week").check()
    await look_at(anna, "weekly-settings")
    await anna.press(anna.button("Save"))
    await anna.sees("until Sunday")
    await look_at(anna, "weekly-group")
    await anna.press(anna.button("Deals of the week"))
    await anna.sees("You are in, Anna")
    await anna.sees("Deals of week ", "h1")
    await look_at(anna, "weekly")

    await anna.make("begin_try")
    await anna.reaches("auction")
    async with (
        Visitor(own_server.url, "Anna", await secret_of(anna)) as socket,
        Visitor(own_server.url, "Tablet") as tablet,
    ):
        link = await socket.ask("make_member_link", group=group, member=0)
        await tablet.ask("join_group", group=group, key=link["key"])
        await tablet.ask("enter_weekly_deals", group=group)
    await anna.sees("open these deals from the group's page")
    await look_at(anna, "weekly-moved")
