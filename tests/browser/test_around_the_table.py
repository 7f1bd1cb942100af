"""The lobby, the host's powers, seat links, stand-ins and chat."""

import re

from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.playing import go_on, pass_in, start_hearts, take_action, three_at_a_table
from tests.browser.visitor import DESKTOP
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options


async def test_a_program_is_marked_in_the_lobby_and_at_its_table(visitors, fair_server):
    async with Client(fair_server.url, program=True) as program:
        await program.open("Rita", Options(public=True))
        guest = await visitors.arrive(fair_server.url)
        listing = guest.page.locator(".listing[href^='#/t/']")
        await expect(listing).to_contain_text("Rita (program)")
        await guest.press(listing)
        await guest.sees("program", ".seating .flags")


async def test_the_lobby_lists_public_tables_and_quick_match_fills_them(visitors, fair_server):
    url = fair_server.url
    hermit = await visitors.arrive(url, "West")
    await hermit.open_table()
    north = await visitors.arrive(url, "North")
    await north.open_table(toggles=["Public table"])

    east = await visitors.arrive(url, "East")
    await expect(east.page.locator(".listing[href^='#/t/']")).to_have_text(
        [re.compile("North.*2 seats free")]
    )
    assert await all_faults(east.page) == []
    await east.page.get_by_role("link", name="Join").tap()
    await east.sit_down()
    south = await visitors.arrive(url, settings={"name": "South"})
    await south.press(south.button("Quick match"))
    await south.is_asked("bid")

    await hermit.open("menu")
    await hermit.page.get_by_role("link", name="Start page").tap()
    await expect(hermit.page.get_by_role("region", name="Your tables")).to_contain_text("West")
    await hermit.page.get_by_role("link", name="North, East, South").tap()
    await hermit.sees("South speaks, East listens")


async def test_the_host_arranges_seats_and_totals_outlast_a_change_of_players(visitors, server):
    north = await visitors.arrive(server.url, "North")
    link = await north.open_table(seats=4)
    east = await visitors.join(link, "East")
    await north.make("add_computer")
    await north.press(north.button("Move Alwin up one seat"))
    await expect(east.page.locator(".seating .name")).to_have_text(["North", "Alwin", "East"])
    await expect(east.move("remove")).to_have_count(0)
    await north.press(north.button("Remove Alwin"))
    await north.open("options")
    await north.choose(3)
    await north.dialog.get_by_label("Length of the series").select_option("2")
    await north.press(north.button("Save"))
    await east.sees("2 rounds (6 games)")

    south = await visitors.join(link, "South")
    await start_hearts(east, south, north)
    await take_action(east, "concede")
    for order in ((south, north, east), (north, east, south)):
        await go_on(north, east, south)
        await pass_in(*order)
    await east.open("menu")
    await east.make("leave")
    await east.confirm()
    await north.sees("Waiting for players")
    assert await all_faults(north.page) == []

    west = await visitors.join(link, "West")
    await west.open("list")
    await expect(west.dialog.locator("thead .entry")).to_have_text(
        ["North", "West", "South", "East"]
    )
    await expect(west.dialog.locator(".totals td")).to_have_text(["40", "–", "40", "−110"])
    await expect(west.dialog.locator("tbody tr")).to_have_count(3)
    await north.open("menu")
    await north.make("finish")
    await north.confirm()
    await south.sees("North and South share first place")


async def test_a_seat_moves_to_another_device_and_the_host_reissues_one(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await south.is_asked("bid")
    await south.open("menu")
    await south.make("issue_seat_link")
    await expect(south.dialog.get_by_role("img", name="QR code")).to_be_visible()
    laptop = await visitors.arrive(await south.shared_link(), device=DESKTOP)
    await laptop.make("use_seat_link")
    await laptop.is_asked("bid")
    await expect(south.page.locator("[data-card]")).to_have_count(0)
    assert await laptop.watch_link() == await north.watch_link()

    await pass_in(east, laptop, north)
    await north.open("menu", "seats")
    await north.press(north.button("New seat link for East"))
    await north.confirm()
    await laptop.sees("seat link by North")
    await south.page.goto(await north.shared_link())
    await south.make("use_seat_link")
    await expect(south.move("ready")).to_be_visible()
    await laptop.sees("seat reissued")


async def test_the_host_keeps_someone_out_and_gets_a_new_invitation(visitors, server):
    north = await visitors.arrive(server.url, "North")
    old = await north.open_table()
    east = await visitors.join(old, "East")
    await north.press(north.button("Remove East"))
    await north.page.get_by_label("Keep them out").check()
    await north.confirm()
    await expect(east.move("leave")).to_have_count(0)
    invitation = north.page.get_by_role("textbox", name="Playing")
    await expect(invitation).not_to_have_value(old)
    await expect(east.move("sit")).to_have_count(0)
    await east.page.goto(await invitation.input_value())
    await east.sit_down()


async def test_a_stand_in_plays_for_an_absent_player_and_is_marked(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await south.is_asked("bid")
    table = south.page.url
    await south.page.goto(server.url)
    await expect(north.seat(2)).to_contain_text("offline")
    await north.sees("The table is waiting for South.")
    await north.make("ask_stand_in")
    await expect(east.seat(2)).to_contain_text("stand-in")
    await north.make("pass")
    await east.make("pass")
    await north.open("list")
    await expect(north.dialog.get_by_role("img", name="A stand-in played")).to_have_count(1)

    await south.page.goto(table)
    await south.reaches("result")
    await expect(east.page.locator(".flags > *")).to_have_count(0)
    await south.open("menu")
    await south.make("step_away")
    await east.sees("stand-in")
    await south.make("come_back")
    await expect(east.page.locator(".flags > *")).to_have_count(0)


async def test_everyone_sees_the_clock_and_who_is_slow(visitors, server):
    north, *_ = await three_at_a_table(visitors, server.url, table={"clock": 120})
    await expect(north.seat(2).get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))

    _, east, _ = await three_at_a_table(visitors, server.url)
    await east.reaches("auction")
    await east.page.clock.set_system_time(await east.page.evaluate("Date.now() / 1000 + 30"))
    await expect(east.seat(2)).to_contain_text("taking a while")


async def test_chat_phrases_speak_each_language_and_can_be_muted(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url, device=DESKTOP, locale="de")
    await north.open("chat")
    await north.press(north.button("Good cards!"))
    await east.sees("North: Gut Blatt!", ".chat")
    await east.say("<b>bold</b> & <script>")
    await north.sees("East: <b>bold</b> & <script>", ".chat")
    await expect(south.page.get_by_role("img", name="2 unread")).to_be_visible()

    await north.press(north.button("Mute East"))
    await expect(north.page.locator(".chat li")).to_have_text(
        ["North: Good cards!"], use_inner_text=True
    )
    await north.press(north.button("Unmute East"))
    await expect(north.page.locator(".chat li")).to_have_count(2)
    await north.dialog.get_by_label("Mute chat").check()
    await north.sees("The chat is muted.", ".chat")
