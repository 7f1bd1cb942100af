"""The manual, as the page links to it."""

import re

from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.room_visitors import follow, look_at


async def test_the_manual_opens_in_the_pages_language_and_the_checklist_fits_a_sheet(
    visitors, server
):
    visitor = await visitors.arrive(server.url, locale="de-DE")
    page = visitor.page
    await follow(visitor, "Anleitung")
    whole_word = page.get_by_role("link", name="Hausregeln")
    await whole_word.evaluate("link => link.style.hyphens = 'none'")
    assert await whole_word.evaluate("link => link.getClientRects().length") == 1
    await follow(visitor, "Checkliste für den Saal")
    await expect(page.locator("h1")).to_have_text("Checkliste: Preisskat im Saal")
    await look_at(visitor, "manual-checklist", layout_faults)
    for language in ("de", "en"):
        await page.goto(f"{server.url}/manual/{language}/hall")
        assert len(re.findall(rb"/Type /Page\b", await page.pdf(format="A4"))) == 1
    for name in ("tournaments", "house-rules"):
        await page.goto(f"{server.url}/manual/de/{name}")
        assert (
            await page.evaluate("document.documentElement.scrollWidth")
            <= page.viewport_size["width"]
        )
