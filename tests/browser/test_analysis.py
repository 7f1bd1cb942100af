"""Replays, their analysis, records and hints, as a visitor meets them."""

import asyncio
import bz2
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.playing import pass_in, play_a_game, three_at_a_table
from tests.browser.room_visitors import look_at
from tests.browser.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE
from tests.support.records import REVOKED, THROWN_AWAY
from tests.support.server_process import ForkedServer
from tests.support.sockets import next_deal, play_together, take_turn
from vorhand.records.replay import replay_record
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.table import Options

# The first analysis on a machine compiles the solver.
COMPILING_MS = 240_000
DEAL = replay_record(THROWN_AWAY).deal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("server"), "--bot-delay", 0, deals=[DEAL]) as it:
        yield it


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


async def is_analysed(visitor):
    await visitor.page.locator(".outlook-chart").wait_for(timeout=COMPILING_MS)
    await is_graded(visitor)


async def is_graded(visitor):
    await visitor.page.locator("[data-graded=true]").wait_for(timeout=COMPILING_MS)


async def upload(visitor, content, pack=bytes):
    file = {"name": "games.sgf", "mimeType": "text/plain", "buffer": pack(content.encode())}
    await visitor.page.locator("input[type=file]").set_input_files(file)


async def downloaded(visitor, button):
    async with visitor.page.expect_download() as download:
        await visitor.press(visitor.button(button))
    return (await (await download.value).path()).read_text()


async def test_a_table_says_why_it_waits_for_a_computer(visitors, site, monkeypatch):
    is_ready, choose = asyncio.Event(), site.hub.bots.choose

    async def choose_when_ready(*arguments, **options):
        await is_ready.wait()
        return await choose(*arguments, **options)

    monkeypatch.setattr(site.hub.bots, "choose", choose_when_ready)
    guest = await visitors.arrive(site.url, device=SMALL_PHONE, locale="de-DE")
    await guest.press(guest.button("Gegen zwei Computer"))
    await guest.reaches("auction")
    notice = guest.page.get_by_text("Der Server hat zu tun oder startet noch")
    await expect(notice).to_be_visible()
    for device in (SMALL_PHONE, PHONE, PHONE_SIDEWAYS):
        await guest.page.set_viewport_size(device["viewport"])
        await look_at(guest, "late-computer")
    is_ready.set()
    await expect(notice).to_be_hidden()


async def test_a_faulty_record_is_explained_in_german(visitors, server):
    guest = await visitors.arrive(server.url, locale="de-DE")
    await guest.page.locator('a[href*="records"]').click()
    await upload(guest, "\n".join([REVOKED, THROWN_AWAY[:200]]))
    await guest.sees("„1 H8“: Der Spieler hätte bedienen müssen.")
    await guest.sees("keine Aufzeichnung im ISS-Format")
    assert await all_faults(guest.page) == []


async def test_an_uploaded_game_shows_where_it_was_lost(visitors, server):
    guest = await visitors.arrive(server.url, device=DESKTOP)
    page = guest.page
    await guest.press(link(guest, "Open game records"))
    await upload(guest, "x" * 5_000_001)
    await guest.sees("larger than 5 MB")
    lines = [REVOKED, "", "ü" * 2000, f"table .5 bo end {THROWN_AWAY}"]
    await upload(guest, "\n".join(lines), bz2.compress)
    await guest.sees("trumps were led and middlehand holds one")
    await guest.sees("longer than 3000 bytes")
    await guest.sees("Line 4 · Anna, <b>Bo</b>")
    assert await all_faults(page) == []

    await guest.press(link(guest, "Anna loses Grand"))
    await is_analysed(guest)
    await page.keyboard.press("ArrowRight")
    await guest.sees("<b>Bo</b> says 18.", ".commentary")
    await page.keyboard.press("ArrowRight")
    await guest.sees("Anna holds 18.", ".commentary")
    await page.keyboard.press("End")
    await page.keyboard.press("ArrowLeft")
    await guest.sees("Trick 10: <b>Bo</b> plays the Jack of Spades.", ".commentary")

    await guest.press(guest.button("Turned the game"))
    await guest.sees("loses with 57. With the Ace of Hearts instead, the declarer wins with 61.")
    await expect(page.locator("[data-value-of]")).to_have_count(9)
    await expect(page.locator("[data-value-of=HA]")).to_have_text("61")
    await page.locator(".commentary :is([data-opinion], [data-mistake])").wait_for()
    verdict = page.locator(".commentary :is([data-verdict=hindsight], [data-verdict=mistake])")
    await expect(verdict).to_have_count(1)
    assert await all_faults(page) == []


async def test_a_game_against_two_experts_is_analysed_and_exported(visitors, server):
    guest = await visitors.arrive(server.url)
    await guest.choose("expert")
    await guest.press(guest.button("Play against two computers"))
    await expect(guest.page.get_by_role("img", name="Computer, Expert")).to_have_count(2)
    await play_a_game(guest)
    await guest.press(link(guest, "Replay and analysis"))
    await is_analysed(guest)
    await guest.press(guest.button("Step forward"))
    await expect(guest.page.locator(".open-hand .card")).to_have_count(30)
    await expect(guest.page.locator(".open-hand .word")).to_have_count(1)
    assert await all_faults(guest.page) == []
    record = await downloaded(guest, "Download this game")
    assert replay_record(record).deal == DEAL
    assert await downloaded(guest, "All games of the table") == record
    await guest.press(link(guest, "To the table"))
    await guest.reaches("result")


async def test_a_deal_is_played_again_from_a_chosen_seat_with_hints(visitors, server):
    guest = await visitors.arrive(f"{server.url}/#/records", locale="de-DE")
    await upload(guest, THROWN_AWAY)
    await guest.press(link(guest, "Anna verliert Grand"))
    await is_analysed(guest)
    await guest.page.locator("select").select_option(value="1")
    await guest.choose("beginner")
    await guest.press(guest.page.locator("[type=submit]"))
    await guest.is_asked("bid")
    await guest.sees("Bekanntes Blatt")
    assert sorted(await guest.hand()) == sorted(DEAL.hands[1])
    assert await all_faults(guest.page) == []

    await guest.open("hint")
    await guest.button("So machen").wait_for(timeout=COMPILING_MS)
    await guest.sees("% der Fälle", ".advice")
    assert await all_faults(guest.page) == []
    await guest.press(guest.button("So machen"))
    await play_a_game(guest)
    await guest.sees("Gemischt wurde nicht")
    await expect(guest.page.locator(".fairness")).to_have_count(0)
    await guest.press(guest.button("Noch einmal spielen"))
    await guest.is_asked("bid")
    assert sorted(await guest.hand()) == sorted(DEAL.hands[1])


async def test_a_ramsch_is_stepped_through_without_values(visitors, server):
    async with AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(server.url)) for _ in range(3)]
        opened = await players[0].open("North", Options(rules=HouseRules(all_pass="ramsch")))
        for player in players[1:]:
            await player.enter(opened.table, opened.key)
            await player.act(moves.Sit("Other"))
        await next_deal(players)
        for seat in (2, 0, 1):
            await take_turn(players[seat], moves.Pass())
        await play_together(players, lambda view: view.review)
    guest = await visitors.arrive(f"{server.url}/#/game/{opened.table}/1/{opened.key}")
    await guest.sees("Only declared games are analysed with open cards.")
    await is_graded(guest)
    await guest.press(guest.button("To the result"))
    await guest.press(guest.button("Step back"))
    await guest.sees("Trick 10", ".commentary")
    await guest.sees("ISS records cannot hold")


async def test_a_rows_link_shows_a_passed_in_game_to_those_who_have_it(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await south.is_asked("bid")
    await expect(south.page.locator("[data-dialog=hint]")).to_have_count(0)
    await pass_in(east, south, north)
    await north.open("list")
    await north.press(north.dialog.locator("tbody button").first)
    await north.press(north.dialog.get_by_role("link", name="Replay and analysis"))
    await is_graded(north)
    await north.press(north.button("Link to this game"))
    address = await north.shared_link()

    friend = await visitors.arrive(address)
    await friend.sees("Only declared games are analysed with open cards.")
    await friend.press(friend.button("Step forward"))
    await friend.sees("South passes.", ".commentary")
    await friend.page.goto(address.rpartition("/")[0])
    await friend.sees("This table does not exist")


async def test_the_level_is_chosen_on_opening_a_table_and_on_adding_a_computer(visitors, server):
    host = await visitors.arrive(server.url, settings={"name": "North"})
    await host.press(host.page.locator(".way").first)
    await host.choose(4)
    await host.choose(1)
    await host.choose("beginner")
    await host.press(host.dialog.locator("[type=submit]"))
    await host.sees("Beginner", ".seating")
    await host.choose("expert")
    await host.make("add_computer")
    await expect(host.page.locator(".seating .flags > *")).to_have_text(["Beginner", "Expert"])
    assert await all_faults(host.page) == []
