"""Watching, looking over a shoulder, and the projector."""

from playwright.async_api import expect

from tests.browser.playing import go_on, start_hearts, take_action, three_at_a_table
from tests.browser.visitor import DESKTOP


async def test_a_watch_link_grants_no_seat(visitors, server):
    north = await visitors.arrive(server.url, "North")
    await north.open_table()
    watch_link = await north.watch_link()
    watcher = await visitors.arrive(watch_link)
    await watcher.sees("Free seat")
    await expect(watcher.move("sit")).to_have_count(0)
    await watcher.open("menu", "invite")
    assert await watcher.shared_link() == watch_link


async def test_a_spectator_sees_a_hand_only_by_leave_and_chats_aside(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url, device=DESKTOP)
    await start_hearts(east, south, north)
    await east.play("CJ")
    west = await visitors.arrive(
        await north.watch_link(), "West", DESKTOP, settings={"name": "West"}
    )
    await expect(west.laid("CJ")).to_be_visible()
    await expect(west.page.locator("main .card[role=img], [data-card]")).to_have_count(1)

    await west.say("South holds the other jack")
    await west.sees("spectators only", ".chat")
    await east.say("Quiet, please")
    await expect(east.page.locator(".chat li")).to_have_text(
        ["East: Quiet, please"], use_inner_text=True
    )

    await west.open("menu", "look")
    await west.press(west.button("Ask South"))
    await south.sees("West asks to see your cards.")
    assert await west.hand() == []
    await south.make("allow_look")
    await expect(west.card("HJ")).to_be_visible()
    await expect(east.seat(2)).to_contain_text("West looks on")
    await south.open("menu")
    await south.make("end_look")
    await expect(west.page.locator("[data-card]")).to_have_count(0)


async def test_the_projector_shows_open_hands_one_game_behind(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await start_hearts(east, south, north)
    # Opened by a player, whose browser knows a hand of the running game.
    screen = await north.page.context.new_page()
    await screen.goto(north.page.url.replace("#/t/", "#/show/"))
    await expect(screen.locator("main")).to_contain_text("once the first game is over")
    await expect(screen.locator(".card")).to_have_count(0)

    await east.play("CJ")
    await take_action(east, "concede")
    await go_on(north, east, south)
    await north.reaches("auction")
    await expect(screen.locator("h1")).to_have_text("Replay: Game 1")
    await expect(screen.locator(".outcome")).to_contain_text("East loses Hearts")
    await expect(screen.locator(".open-seat .card")).to_have_count(32)
    await expect(screen.locator(".open-seat.near")).to_contain_text("East")
