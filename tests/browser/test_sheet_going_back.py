"""The owner of a score sheet undoes what a writer did to it."""

from playwright.async_api import expect

from tests.browser.sheet_keepers import game, has_totals, new_sheet, write_quickly


async def test_the_owner_gets_a_closed_list_back_and_adds_a_game(visitors, server):
    async with new_sheet(server, scoring="plain", stake=1) as mate:
        await mate.write(game(0), game(1, "hearts"))
        await mate.move("remove_line", number=1)
        await mate.close_evening()

        async def as_owner(page):
            await page.add_init_script(f"localStorage['vorhand.secret'] ??= '\"{mate.secret}\"'")

        owner = await visitors.arrive(mate.link(server.url), before=as_owner)
        await has_totals(owner, 0, 20, 0)
        await expect(owner.button("Enter game")).to_have_count(0)
        await owner.press(owner.button("Go back to an earlier state"))
        changes = owner.page.locator(".sheet-change")
        await expect(changes).to_contain_text(["Sheet closed", "1 correction", "2 games entered"])
        await owner.press(changes.nth(1))
        await owner.press(owner.page.get_by_role("button", name="Go back", exact=True))
        await has_totals(owner, 48, 20, 0)
        await expect(owner.page.locator("dialog[open]")).to_have_count(0)
        await write_quickly(owner, 2, "grand")
        await has_totals(owner, 48, 20, 48)
