"""A Pub evening for a stake, from the invitation to the last payment."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.deals import HEARTS, deal
from tests.browser.house import adjust, begin_opening, claim, fits, is_flawless, play_out, submit
from tests.browser.playing import go_on, start_hearts, take_action
from tests.browser.visitor import DESKTOP
from tests.support.server_process import ForkedServer

# Played from the left, forehand takes every point and middlehand no trick.
RAMSCH = deal(
    "CJ SJ HJ DJ CA CT CK CQ C8 D7",
    "SA ST SK SQ S9 S8 S7 DA DT D8",
    "HA HT HK HQ H9 H8 H7 DK DQ D9",
    "C9 C7",
)


async def has_factors(visitor, *lines):
    rows = visitor.page.locator(".factors tr")
    await expect(rows).to_have_text([re.compile(r"\s*".join(line.split())) for line in lines])


async def gather(visitors, url):
    north = await begin_opening(visitors, url)
    await adjust(north, "pub", choices={"Stake": "0.5"})
    await fits(north)
    await submit(north)
    link = await north.shared_link()
    east = await visitors.arrive(link, "East", locale="de-DE")
    for words in ("0,5 ct pro Punkt", "Kontra und Re", "Wenn alle passen: Ramsch", "Bockrunden"):
        await east.sees(words, "form:has([data-move=sit])")
    await is_flawless(east)
    await east.sit_down()
    return north, east, await visitors.join(link, "South", DESKTOP)


async def kontra_and_re(north, east, south):
    await start_hearts(east, south, north)
    await north.hears("You may say Kontra.")
    await fits(north)
    await north.make("kontra")
    await east.sees("Kontra! Gibst du Re?")
    await is_flawless(east)
    await east.make("double")
    await south.sees("×4 Kontra, Re", ".terms-line")
    await south.hears("East says Re. This game counts 4 times")
    await claim(east, south, north)
    await has_factors(north, "Value 50", "Kontra ×2 100", "Re ×2 \\+200")
    await north.sees("Left: 3 Bock, 3 Schieberamsch", ".terms-line")
    await fits(north)


async def bock_round(north, east, south):
    await go_on(north, east, south)
    await start_hearts(south, north, east)
    await north.sees("×2 Bock", ".terms-line")
    await claim(south, north, east)

    await go_on(north, east, south)
    await start_hearts(north, east, south)
    await take_action(north, "concede")
    await east.sees("Letzte Gelegenheit")
    await fits(east)
    await east.make("pass")
    await south.make("pass")
    await has_factors(north, "Value 30", "Lost ×2 60", "Bock ×2 −120")

    await go_on(north, east, south)
    await start_hearts(east, south, north)
    await claim(east, south, north)


async def ramsch_round(north, east, south):
    await go_on(north, east, south)
    await south.make("hand")
    await south.make("declare")
    await claim(south, north, east)
    await north.sees("South wins Grand Hand")
    await north.sees("Left: 3 Schieberamsch", ".terms-line")

    # The Grand Hand did not count, so South is forehand again.
    await go_on(north, east, south)
    await south.make("pass")
    await north.is_asked("grand_hand")
    await fits(north)
    await north.make("pass")
    await east.make("pass")
    await south.make("pick_up")
    await south.is_asked("lay_away")
    await expect(south.card("CJ")).to_have_attribute("aria-disabled", "true")
    await expect(north.seat(2).locator(".backs .card")).to_have_count(12)
    for card in ("C8", "C7"):
        await south.pick(card)
    await is_flawless(south)
    await south.make("push")
    await north.make("push")
    await east.is_asked("push")
    await fits(east)
    await east.make("push")
    await north.hears("East pushes the skat on unseen.")
    await north.sees("×4 Pushed twice", ".terms-line")
    await asyncio.gather(*map(play_out, (north, east, south)))

    await north.sees("South loses the Ramsch")
    await has_factors(
        north, "Card points 120", "Pushed ×2 240", "Pushed ×2 480", "Jungfrau ×2 −960"
    )
    await north.press(north.page.get_by_text("The cards at the first lead"))
    first_lead = north.page.locator(".changed-hands").get_by_role("img")
    await expect(first_lead.nth(0)).to_have_accessible_name(re.compile("Nine of Clubs, Seven of D"))
    await expect(first_lead.nth(1)).to_have_accessible_name("Eight of Clubs, Seven of Clubs")
    await is_flawless(north)


async def has_payments(visitor, within, *payments):
    await expect(visitor.page.locator(f"{within} .payments li")).to_have_text(
        [f"{payment} €" for payment in payments]
    )


async def read_the_list(north):
    await north.open("list")
    values = north.dialog.locator("tbody td:nth-child(3)")
    await expect(values).to_have_text(["+200", "+100", "−120", "+100", "+144", "−960"])
    totals = north.dialog.locator(".totals td")
    await expect(totals).to_have_text(["−120", "300", "−716"])
    await is_flawless(north)
    await adjust(north, choices={"Scoring": "bierlachs"})
    await expect(totals).to_have_text(["−664", "−244", "−1260"])
    await adjust(north, choices={"Scoring": "seeger-fabian"})
    await expect(totals).to_have_text(["−170", "440", "−576"])
    await has_payments(north, "dialog", "South pays East7.18", "South pays North0.88")
    await north.sees("The payments follow the scoring that was agreed", "dialog")

    async with north.page.expect_download() as saving:
        await north.press(north.button("Save as CSV"))
    assert "-576" in (await (await saving.value).path()).read_text(encoding="utf-8-sig")

    await north.page.emulate_media(media="print")
    await expect(north.page.get_by_text("Seeger-Fabian · 0.5 ct a point")).to_be_visible()
    await expect(north.button("Print")).to_be_hidden()
    await expect(north.page.locator("main")).to_be_hidden()
    await north.page.emulate_media(media="screen")
    await north.close_dialog()


async def test_a_pub_evening_ends_with_the_right_list_and_settlement(visitors, tmp_path):
    with ForkedServer(tmp_path, deals=[*[HEARTS] * 5, RAMSCH]) as server:
        north, east, south = players = await gather(visitors, server.url)
        await kontra_and_re(*players)
        await bock_round(*players)
        await ramsch_round(*players)

        await north.open("menu")
        await north.make("finish")
        await north.confirm()
        await has_payments(east, "main", "South zahlt an East7,18", "South zahlt an North0,88")
        await fits(east)
        await read_the_list(north)

        await north.make("settle_up")
        await east.sees("Alles ist bezahlt.")
        await north.press(north.button("Not paid after all"))
        await has_payments(east, "main", "South zahlt an East7,18", "South zahlt an North0,88")

        await north.make("rematch")
        await north.sees("Included from earlier lists")
        await has_payments(north, "main", "South pays East7.18", "South pays North0.88")
        await fits(north)
        await north.make("settle_up")
        await north.confirm()
        await has_payments(south, "main")

        await north.open("list")
        await expect(north.dialog.locator(".totals td")).to_have_text(["−120", "300", "−716"])
        async with north.page.expect_download() as saving:
            await north.press(north.button("Save as CSV"))
        assert "-716" in (await (await saving.value).path()).read_text(encoding="utf-8-sig")
        await adjust(north, choices={"Series": "2"})
        await expect(north.dialog.locator("tbody tr")).to_have_count(0)
