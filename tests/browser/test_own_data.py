"""The operator's notices, and what a guest can do about their own data."""

import json

from playwright.async_api import expect

from tests.browser.house import is_flawless
from tests.support.server_process import ForkedServer


async def test_a_guest_finds_the_notices_and_downloads_and_deletes_their_data(visitors, tmp_path):
    imprint = tmp_path / "imprint.txt"
    imprint.write_text("The operator's address")
    with ForkedServer(tmp_path, "--imprint", imprint) as server:
        north = await visitors.arrive(server.url, "North")
        await expect(north.page.get_by_role("link", name="Imprint")).to_be_visible()
        await expect(north.page.get_by_role("link", name="Privacy")).to_have_count(0)
        east = await visitors.join(await north.open_table(), "East")
        await east.open("chat")
        await east.say("Good evening")
        await north.open("chat")
        await north.sees("Good evening", "dialog")
        await east.close_dialog()

        await east.open("menu")
        link = await east.dialog.get_by_role("link", name="Imprint").evaluate("link => link.href")
        assert "The operator's address" in await (await east.page.request.get(link)).text()

        await east.open("settings")
        async with east.page.expect_download() as saving:
            await east.press(east.button("Download my data"))
        [table] = json.loads((await (await saving.value).path()).read_text())["tables"]
        assert table["names"] == ["East"]
        await is_flawless(east)

        await east.press(east.button("Delete my data"))
        await east.press(east.dialog.locator("[type=submit]"))
        await expect(east.page.locator(".hero [name=name]")).to_have_value("")
        await expect(north.dialog).not_to_contain_text("Good evening")
        await north.sees("Player 2", ".seating")
        assert "East" not in await east.page.evaluate("JSON.stringify(localStorage)")
