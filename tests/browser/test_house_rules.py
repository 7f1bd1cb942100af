"""Choosing house rules, agreeing to them, and the questions that no Pub evening asks."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.deals import deal
from tests.browser.house import adjust, begin_opening, fits, is_flawless, play_out, submit
from tests.browser.interceptor import Interceptor
from tests.browser.playing import go_on, leave_it_to_forehand, pass_in, take_action
from tests.support.server_process import ForkedServer

LOWEST_HEART = deal(
    "D7 HA CJ CT HK SJ H7 CA HT HQ",
    "HJ SA ST SK SQ S9 S8 C7 C8 H9",
    "DJ DA DT DK DQ D9 D8 CK CQ C9",
    "H8 S7",
)

# The replay does not wait for a test, so every hand that it shows is noted.
NOTE_HANDS_SHOWN = """
window.handsShown = new Set();
new MutationObserver(() => {
    for (const row of document.querySelectorAll(".open-seat .card-row")) {
        handsShown.add(row.ariaLabel);
    }
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


@pytest.fixture(scope="module")
def stacked(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("house"), deals=[LOWEST_HEART] * 2) as server:
        yield server


async def table_with(visitors, url, **rules):
    north = await begin_opening(visitors, url)
    await adjust(north, **rules)
    await submit(north)
    link = await north.shared_link()
    return north, await visitors.join(link, "East"), await visitors.join(link, "South")


async def test_a_host_adjusts_a_preset_keeps_it_and_is_told_of_a_contradiction(visitors, stacked):
    interceptor = Interceptor()
    north = await visitors.arrive(
        stacked.url, settings={"name": "North"}, before=interceptor.attach
    )
    await north.press(north.page.locator(".way").first)
    await adjust(north, "pub", ticks=["Supra and Hirsch", "Spitze"])
    await is_flawless(north)
    await north.dialog.get_by_role("checkbox", name=re.compile("^Kontra and Re")).uncheck()
    await expect(north.dialog.get_by_label("Supra and Hirsch")).to_have_count(0)
    await north.press(north.button("Keep as my rules"))

    await north.page.reload()
    await north.press(north.page.locator(".way").first)
    await adjust(north, "own", choices={"Scoring": "bierlachs", "The Bierlachs ends at": "701"})
    await fits(north)
    # The editor cannot put a contradiction together, so it is slipped in on the way.
    interceptor.outgoing = lambda sent: (
        "options" in sent and sent["options"]["rules"].update(further_doublings=True)
    )
    await submit(north)
    await north.sees("“Supra and Hirsch” works only together with “Kontra and Re”.", "dialog")
    interceptor.outgoing = lambda sent: None
    await submit(north)
    await north.open("rules")
    await north.sees("Bierlachs (701 minus points)", "dialog")
    await north.sees("Spitze. The declarer may announce", "dialog")
    await expect(north.dialog).not_to_contain_text("Kontra")
    await fits(north)


async def test_nobody_is_dealt_into_changed_terms_without_agreeing(visitors, stacked):
    north = await visitors.arrive(stacked.url, "North")
    link = await north.open_table(toggles=["Public table"])
    east = await visitors.join(link, "East")
    await north.open("options")
    await adjust(north, ticks=["Kontra and Re"], choices={"Stake": "2"})
    await submit(north)
    await east.sees("The rules have changed. 2 ct a point. New: Kontra and Re.")
    await east.page.reload()
    await east.sees("The rules have changed.")
    await is_flawless(east)

    south = await visitors.arrive(stacked.url, "South")
    await south.sees("House rules · 2 ct a point")
    await south.press(south.page.get_by_role("link", name="Join"))
    await south.sees("A defender may double")
    await south.sit_down()
    await east.sees("South", ".seating")
    await east.make("agree_to_terms")
    await pass_in(east, south, north)

    await north.open("menu", "options")
    await adjust(north, "old_pack")
    await submit(north)
    await east.sees("No longer: Kontra and Re.")
    await expect(east.move("ready")).to_have_count(0)
    await fits(east)
    await east.make("agree_to_terms")
    await east.make("ready")


async def spitze_up_to_hirsch(north, east, south):
    await leave_it_to_forehand(east, south, north)
    await east.make("hand")
    await east.choose("hearts")
    await east.press(east.page.get_by_role("button", name="Spitze", exact=True))
    await is_flawless(east)
    await east.press(east.button("Back"))
    await east.make("pick_up")
    await east.is_asked("declare")
    await east.press(east.page.get_by_role("button", name="Spitze", exact=True))
    for card in ("S7", "H7"):
        await east.pick(card)
    await east.sees("A Spitze needs the Seven of Hearts")
    await expect(east.move("declare")).to_be_disabled()
    for card in ("H7", "D7"):
        await east.pick(card)
    await east.press(east.button("Play Hearts, Spitze"))

    await south.make("kontra")
    for player, call in ((east, "Re"), (south, "Supra"), (east, "Hirsch")):
        await expect(player.move("double")).to_have_text(call)
        await expect(player.move("pass")).to_be_focused()
        await player.page.keyboard.press("Tab")
        await player.page.keyboard.press("Enter")
    await north.sees("×16 Kontra, Re, Supra, Hirsch", ".terms-line")
    await fits(north)
    await take_action(east, "concede")
    await north.sees("With two, game three, Spitze four, times Hearts")
    await north.sees("−1280", ".score")


async def revolution(north, east, south):
    await leave_it_to_forehand(south, north, east)
    await south.make("hand")
    await south.choose("null")
    await south.choose("revolution")
    await south.press(south.button("Play Revolution"))
    await north.is_asked("exchange")
    await north.pick("SA")
    await expect(north.move("exchange")).to_be_disabled()
    await north.press(north.page.locator("[data-choice=D8]"))
    await is_flawless(north)
    await north.press(north.button("Swap 1 card"))
    await east.is_asked("exchange")
    await expect(east.card("SA")).to_be_visible()
    await east.press(east.button("Leave them as they are"))
    await south.is_asked("card")
    await take_action(south, "concede")
    await north.make("pass")
    await east.make("pass")
    await north.sees("−184", ".score")


async def test_spitze_further_doublings_and_revolution(visitors, stacked):
    ticks = ["Kontra and Re", "Supra and Hirsch", "Spitze", "Revolution"]
    players = await table_with(visitors, stacked.url, ticks=ticks)
    await spitze_up_to_hirsch(*players)
    await go_on(*players)
    await revolution(*players)

    link = (await players[0].watch_link()).replace("/t/", "/show/")
    wall = await visitors.arrive(link, before=lambda page: page.add_init_script(NOTE_HANDS_SHOWN))
    await wall.sees("South loses Revolution")
    shown = await wall.page.evaluate("[...handsShown].filter(Boolean)")
    assert any("Ace of Spades" in hand and "Ace of Diamonds" in hand for hand in shown)


async def test_a_knocked_schieberamsch_with_low_tens_is_verified_as_fair(visitors, fair_server):
    north, east, south = await table_with(
        visitors,
        fair_server.url,
        choices={"When all pass": "schieberamsch"},
        ticks=["Knocking", "The ten ranks low", "The jacks may be pushed"],
    )
    for player in (south, north, east):
        await player.make("pass")
    await east.make("pick_up")
    await east.is_asked("lay_away")
    for card in (await east.hand())[:2]:
        await east.pick(card)
    await fits(east)
    for player in (east, south, north):
        await player.make("push")
    await east.sees("Knock, and double the Ramsch?")
    await fits(east)
    await east.make("double")
    await south.make("pass")
    await north.make("pass")
    await north.hears("East knocks.")
    await north.hears("South does not knock.")

    for player in (north, east, south):
        hand = await player.hand()
        for suit in "CSHD":
            ranks = [card[1] for card in hand if card[0] == suit and card[1] != "J"]
            assert ranks == sorted(ranks, key="AKQT987".index)
    await asyncio.gather(*map(play_out, (north, east, south)))
    await expect(east.page.locator(".fairness")).to_have_attribute("data-fairness", "verified")
