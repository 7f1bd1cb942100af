"""Bidding, declaring, ending a game early, and reading its result."""

from playwright.async_api import expect

from tests.browser.deals import JACK_IN_THE_SKAT
from tests.browser.playing import (
    declare,
    go_on,
    leave_it_to_forehand,
    start_hearts,
    take_action,
    three_at_a_table,
)
from tests.support.server_process import ForkedServer


async def test_a_jump_bid_takes_two_taps_and_the_overbid_is_explained(visitors, tmp_path):
    with ForkedServer(tmp_path, deals=[JACK_IN_THE_SKAT]) as server:
        north, east, south = await three_at_a_table(visitors, server.url, locale="de-DE")
        await north.sees("South speaks, East listens")
        await expect(east.button("Karo 45")).to_be_visible()
        await south.make("bid")
        await east.make("hold")
        await south.page.get_by_label("Jump to a higher bid").select_option("40")
        await south.make("bid")

        await east.sees("South sagt 40")
        await east.make("hold")
        await east.sees("Sprungreizung: 40", "dialog")
        await expect(south.seat(1).locator(".plate")).to_have_attribute("aria-current", "true")
        await east.confirm()
        await south.make("pass")
        await north.make("pass")

        await east.make("hand")
        await east.choose("diamonds")
        await east.make("declare")
        await north.sees("Diamonds Hand", ".summary")
        await take_action(east, "concede")

        await east.sees("East verliert Karo Hand")
        await east.sees("Mit einem, Spiel zwei, Hand drei, mal Karo")
        await east.sees("Gereizt waren 40, das Spiel ist aber nur 27 wert")
        await east.sees("darin lag: Kreuz-Bube")
        await east.sees("−90", ".score")
        await north.sees("With one, game two, hand three, times Diamonds")
        await expect(north.page.locator(".standings b")).to_have_text(["40", "40", "−140"])


async def test_declaring_shows_values_and_warns_of_an_overbid(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url)
    await south.page.get_by_label("Jump to a higher bid").select_option("36")
    await south.make("bid")
    await east.make("pass")
    await north.make("pass")
    await south.make("pick_up")
    await expect(south.page.get_by_role("radio", name="Grand 72")).to_be_visible()

    await declare(south, "spades", ["H7", "H8"])
    await south.sees("Overbid: worth 33, but you bid 36.", "dialog")
    await south.press(south.button("Cancel"))
    await south.choose("null")
    await south.press(south.button("Play Null Ouvert"))
    await expect(north.seat(2).locator(".shown .card")).to_have_count(10)
    await expect(north.seat(2).get_by_role("img", name="Eight of Hearts")).to_have_count(0)


async def test_taking_back_claiming_and_conceding_need_the_others(visitors, server):
    table = {"toggles": ["Show running card points"]}
    north, east, south = await three_at_a_table(visitors, server.url, table=table)
    await start_hearts(east, south, north)
    await north.sees("Card points 0 : 0")
    await east.play("H9")
    await take_action(east, "take_back")
    await south.sees("East asks to take back a card.")
    for player in (south, north):
        await player.make("agree")
    await expect(east.card("H9")).to_be_visible()
    await expect(south.laid("H9")).to_have_count(0)

    await take_action(east, "claim")
    await expect(south.seat(1).locator(".shown .card")).to_have_count(10)
    for player in (south, north):
        await player.make("agree")
    await north.sees("With two, game three, schneider four, schwarz five, times Hearts")
    for skat in ("Eight of Hearts, Seven of Spades", "Seven of Spades, Seven of Diamonds"):
        await expect(north.page.get_by_role("img", name=skat, exact=True)).to_be_attached()

    await go_on(north, east, south)
    await leave_it_to_forehand(south, north, east)
    await south.make("hand")
    await south.choose("grand")
    await south.choose("schneider")
    await south.press(south.button("Play Grand Hand, schneider announced"))
    await take_action(north, "concede")
    await north.sees("You have offered to concede.")
    await expect(east.page.locator(".request")).to_have_count(0)
    await take_action(east, "concede")
    await south.make("agree")
    await east.sees("The defenders conceded.")
    await east.sees("+144", ".score")
