"""A whole game without a pointer, following only what a screen reader would say."""

import asyncio

from playwright.async_api import expect

from tests.browser.playing import all_play_a_game
from tests.browser.visitor import DESKTOP

KEEP_ANNOUNCEMENTS = """
window.said = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
        if (target.id === "announcer") addedNodes.forEach((line) => said.push(line.textContent));
    }
}).observe(document, { subtree: true, childList: true });
"""


async def press_until(page, key, target):
    for _ in range(30):
        if await target.evaluate("element => element === document.activeElement"):
            return
        await page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


async def test_a_whole_game_by_keyboard_with_everything_announced(visitors, server):
    north = await visitors.arrive(server.url, "North")
    link = await north.open_table()
    east = await visitors.arrive(
        link, "East", DESKTOP, before=lambda page: page.add_init_script(KEEP_ANNOUNCEMENTS)
    )
    page, keys = east.page, east.page.keyboard
    await press_until(page, "Tab", page.get_by_label("Your name"))
    await keys.type("East\n")
    await north.sees("East")
    south = await visitors.join(link, "South")
    await east.hears("North deals. You are Forehand. Your cards: Jack of Clubs, Jack of Spades")

    await south.make("bid")
    await east.hears("South says 18. Do you hold?")
    await keys.press("Enter")
    await south.make("pass")
    await north.make("pass")
    await east.hears("The game is yours at 18")
    await keys.press("Enter")
    await east.hears("The skat held: Eight of Hearts, Seven of Spades.")
    for card in ("Seven of Spades", "Seven of Diamonds"):
        await press_until(page, "ArrowLeft", east.button(card))
        await keys.press("Space")
    await press_until(page, "Shift+Tab", page.get_by_role("radio", name="Null"))
    await press_until(page, "ArrowRight", page.get_by_role("radio", name="Hearts"))
    await press_until(page, "Tab", east.button("Play Hearts"))
    await keys.press("Enter")

    async def lead_every_trick():
        for held in range(10, 0, -1):
            await east.is_asked("card")
            await expect(page.locator("[data-card]")).to_have_count(held)
            if held == 9:
                await keys.type("lth")
            await keys.press("Enter")

    await east.is_asked("card")
    await keys.press("Shift+ArrowRight")
    await expect(page.locator("[data-card=SJ] + [data-card=CJ]")).to_be_focused()
    await asyncio.gather(lead_every_trick(), all_play_a_game([north, south]))
    await expect(east.move("ready")).to_be_focused()

    said = await page.evaluate("said")
    calls = ["South bids 18.", "East holds 18.", "South passes.", "North passes."]
    assert [line for line in said if line in calls] == calls
    cards = [line for line in said if ": " in line and line.count(" ") == 3]
    assert len(set(cards)) == len(cards) == 30
    assert said.count("Trick to East.") == 10
    assert (
        "East: Jack of Clubs, South: Jack of Hearts, North: Jack of Diamonds. Trick to East."
        in said
    )
    assert "East plays Hearts. Bid 18. East to move." in said
    assert any(line.startswith("Your cards: Jack of Spades, Ace of Hearts") for line in said)
    assert said[-1].startswith("East wins Hearts. With two, game three, schneider four")
