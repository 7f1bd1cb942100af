"""Sorting cards and playing them."""

from playwright.async_api import expect

from tests.browser.interceptor import Interceptor
from tests.browser.playing import start_hearts, three_at_a_table
from tests.browser.visitor import DESKTOP


async def holds(player, cards):
    in_order = " + ".join(f"[data-card={card}]" for card in cards.split())
    await expect(player.page.locator(in_order)).to_be_visible()


async def drag(player, card, x, y):
    box = await player.card(card).bounding_box()
    mouse, start = player.page.mouse, (box["x"] + 30, box["y"] + 40)
    await mouse.move(*start)
    await mouse.down()
    await mouse.move(start[0] + x, start[1] + y, steps=3)
    await mouse.up()


async def test_the_hand_sorts_for_the_game_by_preference_or_by_hand(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url, device=DESKTOP)
    await holds(east, "CJ SJ HA HT HK HQ H9 CA CT D7")
    await east.press(east.button("Null 23"))
    await holds(east, "CA CJ CT HA HK HQ HT H9 SJ D7")

    await east.open("sort")
    await east.choose("high_right")
    await holds(east, "D7 SJ H9 HT HQ HK HA CT CJ CA")
    await east.press(east.button("Arrange by hand"))
    await east.pick("CA")
    await east.pick("D7")
    await east.press(east.button("Done"))
    await holds(east, "CA D7 SJ H9 HT HQ HK HA CT CJ")
    await drag(east, "CJ", -600, 0)
    assert (await east.hand()).index("CJ") < 4

    await start_hearts(east, south, north)
    await holds(south, "HJ H7 C8 C7 SA ST SK SQ S9 S8")
    await drag(east, "CJ", -100, -250)
    await expect(south.laid("CJ")).to_be_visible()


async def test_a_card_moves_at_once_and_returns_if_refused(visitors, server):
    interceptor = Interceptor()
    north, east, south = await three_at_a_table(visitors, server.url, before=interceptor.attach)
    await start_hearts(east, south, north)

    interceptor.hold_outgoing()
    await east.play("CJ")
    await expect(east.laid("CJ")).to_be_visible()
    await expect(east.card("CJ")).to_have_count(0)
    interceptor.outgoing = lambda message: message["type"] == "act" and message.update(prompt=0)
    interceptor.release()
    await east.sees("that move was not made", ".toasts")
    await expect(east.card("CJ")).to_be_visible()
    await expect(east.laid("CJ")).to_have_count(0)


async def test_confirming_preselecting_and_the_reason_for_a_refusal(visitors, server):
    careful = {"confirmCards": True, "preselect": True}
    north, east, south = await three_at_a_table(visitors, server.url, settings=careful)
    await start_hearts(east, south, north)
    await expect(east.page).to_have_title("● Your turn – Vorhand")
    await expect(south.page).to_have_title("Skat table – Vorhand")
    await expect(south.seat(1).locator(".plate")).to_have_attribute("aria-current", "true")

    await east.play("CJ")
    await east.sees("Tap the card again")
    await east.pick("CJ")
    await south.is_asked("card")
    await east.pick("CA")
    await north.pick("DJ")
    await north.sees("It is not your turn.", ".toasts")
    await south.press(south.card("SA"), position={"x": 22, "y": 34}, force=True)
    await south.sees("Trumps were led, and you must follow suit.", ".toasts")
    await south.play("H7")
    await north.play("DJ")

    await expect(south.laid("CA")).to_be_visible()
    await south.open("last_trick")
    await south.sees("Trick to East", "dialog")
    await expect(south.dialog.get_by_role("img", name="Jack of Clubs")).to_be_visible()


WATCH_THE_TABLE = """
window.seen = { flights: 0, sounds: 0 };
const { animate } = Element.prototype, { start } = OscillatorNode.prototype;
Element.prototype.animate = function (...given) {
    seen.flights += this.matches(".laid");
    return animate.apply(this, given);
};
OscillatorNode.prototype.start = function (...given) {
    seen.sounds++;
    return start.apply(this, given);
};
new MutationObserver(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const trick = all("[data-interlude=trick] .laid");
    const label = (card) => card.dataset.laid + (card.matches(".wins") ? "!" : "");
    if (trick.length) seen.trick = trick.map(label);
    const styles = all(":is(.hand, .skat) .dealt").map((card) => getComputedStyle(card));
    const flying = styles.filter((style) => style.animationName === "deal");
    if (flying.length) seen.beats = flying.map((style) => style.getPropertyValue("--beat"));
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


async def test_deal_cards_and_trick_are_animated_unless_motion_is_reduced(visitors, server):
    async def watch(page):
        await page.add_init_script(WATCH_THE_TABLE)

    north = await visitors.arrive(server.url, "North", settings={"pace": 1}, before=watch)
    link = await north.open_table()
    lively = {"settings": {"pace": 1, "sound": True}, "reduced_motion": "no-preference"}
    east = await visitors.join(link, "East", before=watch, **lively)
    south = await visitors.join(link, "South")
    await start_hearts(east, south, north)
    for player, card in ((east, "CJ"), (south, "H7"), (north, "DJ"), (east, "SJ")):
        await player.play(card)
    await north.laid("SJ").wait_for()

    moving, still = [await player.page.evaluate("seen") for player in (east, north)]
    # The skat's two cards, then forehand's three, four and three.
    assert "".join(moving["beats"]) == "33" + "000" + "4444" + "777"
    assert moving["flights"] == 4
    assert moving["sounds"] > 0
    assert moving["trick"] == still["trick"] == ["CJ!", "H7", "DJ"]
    assert ("beats" in still, still["flights"], still["sounds"]) == (False, 0, 0)
