"""The pages for a table with real cards: score sheet, calculator and reference."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.checks import all_faults
from tests.browser.sheet_keepers import (
    has_totals,
    key,
    save,
    start_sheet,
    tap,
    write,
    write_quickly,
)
from tests.browser.visitor import DESKTOP
from tests.sheets.test_csv import FORMS, TOTALS, totals_of
from tests.sheets.test_layouts import TWO_WAYS

NAMES = ("North", "East", "=1+1", "<img src=x>")


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


async def test_a_48_game_sheet_with_a_correction_is_seen_live(visitors, server):
    keeper = await start_sheet(visitors, server, NAMES)
    await keeper.press(keeper.button("Share"))
    reader = await visitors.arrive(await keeper.shared_link(), device=DESKTOP)
    await keeper.close_dialog()

    # Forehand plays clubs with one every time, and East loses all twelve.
    for deal in range(48):
        forehand = (deal + 1) % 4
        await (write if deal < 4 else write_quickly)(keeper, forehand, *["lost"] * (forehand == 1))
    won, lost = 12 * (24 + 50 + 30), 12 * (-48 - 50)
    for visitor in (keeper, reader):
        await has_totals(visitor, won, lost, won, won)
    await expect(reader.page.locator(".list tbody tr")).to_have_count(48)
    await expect(reader.button("Enter game")).to_have_count(0)

    await keeper.press(keeper.page.locator(".list tbody button").nth(4))
    await tap(keeper, "grand", "won")
    await expect(keeper.dialog.locator("[type=submit]")).to_contain_text("+48")
    assert await all_faults(keeper.page) == []
    await save(keeper)
    totals = (won - 30, lost + 98 + 98, won - 30, won - 30)
    await has_totals(reader, *totals)
    await expect(reader.page.locator(".list tbody tr").nth(4)).to_contain_text("Grand")

    await reader.page.get_by_label("Scoring").select_option("plain")
    await has_totals(reader, 288, -480, 288, 288)
    await keeper.page.reload()
    await has_totals(keeper, *totals)
    async with keeper.page.expect_download() as download:
        await keeper.press(keeper.button("Save as CSV"))
    file = Path(await (await download.value).path()).read_bytes()  # noqa: ASYNC240
    assert file.startswith(b"\xef\xbb\xbfno,") and b",'=1+1," in file
    assert totals_of(file) == dict(zip(NAMES, totals, strict=True))
    assert await all_faults(keeper.page) + await all_faults(reader.page) == []
    assert pages_in(await reader.page.pdf(format="A4")) == 1


async def test_a_pub_evening_on_paper(visitors, server):
    keeper = await start_sheet(visitors, server, NAMES[:3], "Pub")
    await keeper.press(keeper.button("Rules and stake"))
    await keeper.dialog.get_by_label("Stake").select_option("1")
    await save(keeper)
    await write(keeper, 0, "grand", "lost")
    await keeper.sees("3\u00a0Bock, 3\u00a0Schieberamsch", ".sheet-foot")

    await keeper.press(keeper.button("Enter game"))
    await key(keeper, "Declarer", "East")
    await key(keeper, "Doubled", "Kontra")
    await keeper.press(keeper.dialog.locator("summary"))
    await keeper.dialog.get_by_label("Bid").select_option("27")
    await keeper.sees("Overbid", "dialog")
    await save(keeper)

    await keeper.press(keeper.button("Enter game"))
    await tap(keeper, "ramsch")
    await keeper.dialog.get_by_role("spinbutton", name="East").fill("55")
    await keeper.press(keeper.dialog.locator("[type=submit]"))
    await keeper.sees("do not add up", "dialog")
    await keeper.dialog.get_by_role("spinbutton", name="=1+1").fill("55")
    await keeper.dialog.get_by_label("North took no trick").check()
    await save(keeper)
    await has_totals(keeper, -96, -288 - 260, -260)

    await keeper.press(keeper.page.locator(".list tbody button").first)
    await keeper.press(keeper.button("Remove"))
    await keeper.confirm()
    await has_totals(keeper, 0, -144 - 130, -130)
    await keeper.press(keeper.page.get_by_role("link", name="Keep it in a group"))
    await keeper.page.get_by_label("Name of the group").fill("Regulars")
    await keeper.page.get_by_label("Your name").fill("North")
    await keeper.press(keeper.button("Found the group"))
    await keeper.sees("Regulars", "h1")
    await keeper.sees("North, East, =1+1", "[data-start=sheet]")
    await keeper.sees("ct a point", "[data-start=sheet]")
    await keeper.press(keeper.page.get_by_role("link", name="Ledger", exact=True))
    await keeper.sees("East pays North 4.04", ".between-members")


async def test_two_people_do_not_write_the_same_game_twice(visitors, server):
    one = await start_sheet(visitors, server, NAMES[:3])
    other = await visitors.arrive(one.page.url)
    await other.press(other.button("Enter game"))
    await key(other, "Declarer", "North")
    await write(one, 0)
    await other.press(other.dialog.locator("[type=submit]"))
    await other.sees("Someone has just changed the sheet", "dialog")
    await has_totals(one, 74, 0, 0)


async def test_a_game_saved_while_the_server_is_away_is_written_once(visitors, fair_server):
    visitors.expects_lost_connections = True
    keeper = await start_sheet(visitors, fair_server, NAMES[:3])
    await keeper.press(keeper.button("Enter game"))
    await key(keeper, "Declarer", "East")
    await keeper.sees("+24", "dialog")
    fair_server.kill()
    await keeper.press(keeper.dialog.locator("[type=submit]"))
    fair_server.start()
    await has_totals(keeper, 0, 74, 0)
    await expect(keeper.page.locator("dialog[open]")).to_have_count(0)


async def test_importing_a_list(visitors, server):
    visitor = await visitors.arrive(f"{server.url}#/sheet", locale="de-DE")

    async def upload(content):
        file = {"name": "liste.csv", "mimeType": "text/csv", "buffer": content}
        await visitor.page.locator("[type=file]").set_input_files(file)

    await upload(b"A;B;C\n18;;\n;x;\n")
    await visitor.sees("Zeile 3, Spalte 2 (B), „x“")
    assert await all_faults(visitor.page) == []
    await upload(TWO_WAYS.encode())
    await visitor.sees("Zeile 4, Spalte 1 (A), „48“", "dialog")
    await expect(visitor.dialog.locator("dd")).to_have_text(["172", "68", "0", "148", "68", "0"])
    assert await all_faults(visitor.page) == []
    await visitor.press(visitor.button("Fortlaufend addiert"))
    await has_totals(visitor, 148, 68, 0)
    await visitor.page.go_back()
    await upload(FORMS["windows"])
    await has_totals(visitor, *TOTALS.values())
    await visitor.sees("Änne gibt")
    visitors.excuse("status of 400")


async def test_the_calculator(visitors, server):
    visitor = await visitors.arrive(f"{server.url}#/calculator")
    await tap(visitor, "diamonds")
    await visitor.sees("55.8%")
    await tap(visitor, "spades", "cards", "lost")
    await key(visitor, "Declared", "Hand")
    for card in ("Jack of Clubs", "Jack of Diamonds"):
        await visitor.press(visitor.button(card))
    await visitor.sees("Without three, game four, hand five, times Spades")
    await visitor.sees("−110", ".sheet-foot")
    await visitor.sees("Seeger-Fabian−160+40")
    assert await all_faults(visitor.page) == []
    await visitor.press(visitor.page.get_by_role("radio", name="Old pack"))
    await visitor.sees("−55", ".sheet-foot")


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
async def test_the_cheat_sheet_fits_one_page_and_disputes_name_paragraphs(visitors, server, locale):
    visitor = await visitors.arrive(f"{server.url}#/cheat-sheet", locale=locale)
    await expect(visitor.page.locator(".bid-ladder li")).to_have_count(63)
    assert await all_faults(visitor.page) == []
    assert [pages_in(await visitor.page.pdf(format=size)) for size in ("A4", "Letter")] == [1, 1]
    await visitor.page.goto(f"{server.url}#/disputes")
    await visitor.sees("ISkO 2.5.11")
    await visitor.sees("−110")
    assert await all_faults(visitor.page) == []
