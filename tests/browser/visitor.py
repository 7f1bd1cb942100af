"""A person at a browser, who can do only what the page lets them."""

import json
from pathlib import Path

from playwright.async_api import expect

CLIENT = Path(__file__).parents[2] / "client_web"
# Generous, because it only ever runs out when a test fails.
PATIENCE_MS = 45_000

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 568}}
PHONE_SIDEWAYS = {**PHONE, "viewport": {"width": 740, "height": 340}}
TABLET = {**PHONE, "viewport": {"width": 768, "height": 1024}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Runs before the page's own script. What the page has saved since then stays.
_PRESET_SETTINGS = """
try { localStorage["vorhand.settings"] ??= JSON.stringify(%s); } catch {}
"""
# A card's picture is nine tenths of a table's elements, and only a screenshot needs it. It is still
# made, but kept out of the page, which Playwright walks through for every selector.
_SKIP_PICTURES = """SVGSVGElement.prototype.insertBefore = function (shape, next) {
    const isCard = this.getAttribute("viewBox") === "0 0 120 186";
    return isCard ? shape : Node.prototype.insertBefore.call(this, shape, next);
}"""
# A point by a card's index, in its bounding box. The cards of a fan are turned.
CARD_CORNER = """(card) => {
    const { width, height } = card.getBoundingClientRect();
    const fromCentre = { x: 22 - card.offsetWidth / 2, y: 34 - card.offsetHeight / 2 };
    const turn = new DOMMatrix().rotate(parseFloat(card.style.rotate) || 0);
    const { x, y } = turn.transformPoint(fromCentre);
    return { x: width / 2 + x, y: height / 2 + y };
}"""


class Visitor:
    def __init__(self, page, name, *, touches):
        self.page = page
        self.name = name
        self._touches = touches

    def move(self, kind):
        return self.page.locator(f"[data-move={kind}]")

    def card(self, card):
        return self.page.locator(f"[data-card={card}]")

    def laid(self, card):
        return self.page.locator(f"[data-laid={card}]")

    def seat(self, number):
        return self.page.locator(f'[data-seat="{number}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    async def press(self, target, **options):
        await (target.tap if self._touches else target.click)(**options)

    async def make(self, kind):
        await self.press(self.move(kind))

    async def confirm(self):
        await self.press(self.page.locator("dialog.question .primary"))

    async def choose(self, value):
        await self.press(self.page.locator(f'input[type=radio][value="{value}"]').last)

    async def pick(self, card):
        """Touches the card's corner, which its neighbours never cover."""
        await self.press(self.card(card), position=await self.card(card).evaluate(CARD_CORNER))

    async def play(self, card):
        await self.is_asked("card")
        await self.pick(card)

    async def open(self, *dialogs):
        for dialog in dialogs:
            await self.press(self.page.locator(f"[data-dialog={dialog}]").last)

    async def close_dialog(self):
        await self.press(self.dialog.locator(".dialog-head button"))

    async def hand(self, which=""):
        cards = self.page.locator(f"[data-card]{which}")
        return await cards.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def is_asked(self, prompt):
        await self.page.locator(f"[data-prompt={prompt}_prompt]").wait_for()

    async def reaches(self, phase):
        await self.page.locator(f"main[data-phase={phase}]").wait_for()

    async def sees(self, text, within="main"):
        await expect(self.page.locator(within)).to_contain_text(text)

    async def hears(self, text):
        await self.sees(text, "#announcer")

    async def shared_link(self):
        return await self.page.locator(".shared-link input").last.input_value()

    async def watch_link(self):
        await self.open("menu", "invite")
        await self.choose("watch")
        link = await self.shared_link()
        await self.close_dialog()
        return link

    async def open_table(self, *, seats=3, rounds="null", clock="null", toggles=()):
        """Returns the invitation. `toggles` are the labels of the options to switch on."""
        await self.press(self.page.locator(".way").first)
        await self.dialog.locator("[name=name]").fill(self.name)
        await self.choose(seats)
        await self.dialog.locator("select").first.select_option(value=str(rounds))
        await self.dialog.locator("select").nth(1).select_option(value=str(clock))
        for label in toggles:
            await self.dialog.get_by_label(label).check()
        await self.press(self.dialog.locator("[type=submit]"))
        return await self.shared_link()

    async def sit_down(self):
        await self.page.locator("form:has([data-move=sit]) [name=name]").fill(self.name)
        await self.make("sit")
        await expect(self.move("sit")).to_have_count(0)

    async def say(self, text):
        field = self.page.locator(".chat-form input")
        await field.fill(text)
        await field.press("Enter")


class Visitors:
    def __init__(self, browser, *, draws_cards=True):
        self._browser = browser
        self._draws_cards = draws_cards
        self._errors = []
        self.expects_lost_connections = False

    async def arrive(self, url, name="", device=PHONE, *, settings=None, before=None, **context):
        """`before` may prepare the page. Unless told otherwise, nothing pauses or animates."""
        # A service worker would fetch the whole client for every visitor.
        usual = {"locale": "en-GB", "reduced_motion": "reduce", "service_workers": "block"}
        context = {**usual, **device, **context}
        profile = await self._browser.new_context(**context)
        profile.set_default_timeout(PATIENCE_MS)
        profile.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        profile.on("weberror", lambda event: self._errors.append(str(event.error)))
        preset = {"pace": 0, **(settings or {})}
        await profile.add_init_script(_PRESET_SETTINGS % json.dumps(preset))
        if not self._draws_cards:
            await profile.add_init_script(_SKIP_PICTURES)
        page = await profile.new_page()
        if before:
            await before(page)
        await page.goto(url)
        return Visitor(page, name, touches=device.get("has_touch", False))

    async def join(self, link, name, device=PHONE, **options):
        visitor = await self.arrive(link, name, device, **options)
        await visitor.sit_down()
        return visitor

    def excuse(self, text):
        """For what Chromium logs by itself, such as an answer that refuses an upload."""
        self._errors[:] = [error for error in self._errors if text not in error]

    def console_errors(self):
        """Chromium itself reports a socket that cannot connect; no page can prevent that."""
        excused = "WebSocket connection to" if self.expects_lost_connections else None
        return [error for error in self._errors if not (excused and error.startswith(excused))]
