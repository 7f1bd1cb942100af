"""What must hold on every screen. Each check returns its complaints."""

from functools import cache

from tests.browser.visitor import CARD_CORNER, CLIENT

_WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# The themes differ in nothing but colour.
_RULES = {"dark": ["color-contrast", "link-in-text-block"], "light": _WCAG_22_AA}

_RUN_AXE = """async (runOnly) => {
    // The cards' pictures are decorative.
    const page = { exclude: [".card > svg"] };
    const { violations } = await axe.run(page, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""

# Axe measures even what it excludes, and the cards' shapes are nine tenths of a table's elements.
_EMPTY_CARDS = """() => {
    const pictures = [...document.querySelectorAll(".card > svg")];
    const frames = pictures.map((picture) => picture.cloneNode());
    pictures.forEach((picture, index) => picture.replaceWith(frames[index]));
    window.refillCards = () => frames.forEach((frame, index) => frame.replaceWith(pictures[index]));
}"""

FIND_LAYOUT_FAULTS = """({ width, height }) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const describe = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
    const root = document.documentElement;
    const faults = [];
    if (root.scrollWidth > width) faults.push("the page scrolls sideways");
    if (all(".table-page").length && root.scrollHeight > height) faults.push("the table scrolls");
    if (all("img").length) faults.push("someone's text became an element");

    for (const box of all(".scroller, .button, .request, .status, .plate, .centre, h1.long span")) {
        if (box.scrollWidth > box.clientWidth + 2) faults.push(`${describe(box)} overflows`);
    }
    if (all("dialog[open]").length) return faults;
    for (const target of all(".bar button, .game :is(button, input, select), .page-foot button")) {
        const box = target.getBoundingClientRect();
        if (box.width === 0 || !target.checkVisibility({ visibilityProperty: true })) continue;
        // A card is touched by its corner; anything else must be free from top to bottom.
        const corner = target.dataset.card && (CARD_CORNER)(target);
        const points = corner
            ? [[box.x + corner.x, box.y + corner.y]]
            : [box.top + 3, box.bottom - 3].map((y) => [box.x + box.width / 2, y]);
        if (!points.every(([x, y]) => target.contains(document.elementFromPoint(x, y)))) {
            faults.push(`${describe(target)} is covered or off the screen`);
        }
    }
    return faults;
}""".replace("CARD_CORNER", CARD_CORNER)


@cache
def _axe_source():
    return (CLIENT / "node_modules/axe-core/axe.min.js").read_text()


async def accessibility_faults(page):
    """By WCAG 2.2 AA, in the light and the dark theme."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_axe_source())
    await page.evaluate(_EMPTY_CARDS)
    faults = []
    for theme, rules in _RULES.items():
        await page.emulate_media(color_scheme=theme)
        await page.locator(f"html[data-theme={theme}]").wait_for(state="attached")
        faults += [f"{theme}: {fault}" for fault in await page.evaluate(_RUN_AXE, rules)]
    await page.evaluate("refillCards()")
    return faults


async def layout_faults(page):
    return await page.evaluate(FIND_LAYOUT_FAULTS, page.viewport_size)


async def all_faults(page):
    return await layout_faults(page) + await accessibility_faults(page)
