"""A Preisskat with clubs, categories and a player who cannot walk."""

import csv
from pathlib import Path

from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.interceptor import Interceptor
from tests.browser.room_visitors import (
    edit_entrant,
    fill,
    follow,
    go_to,
    look_at,
    start_series,
    totals_on,
)
from tests.browser.visitor import PHONE
from tests.compat.visitor import Visitor
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import RoomSettings, SeatAtTable
from vorhand_protocol.room_pages import SeatingQuery, TablesQuery

LIST = """Name;Verein;Pass-Nr.;Kategorie;Jg.
Erika Brandt;SC Herz Bube Altenburg;4711;Damen;1941
Gisela Schön;Pik 7;815;Damen
Karl Otto;Pik 7;816;Herren
Uwe Lenz;;;
Udo Hahn;;;"""


async def test_from_the_entry_list_to_the_rankings_by_category(visitors, server):
    async with Visitor(server.url, "Chief") as chief, Visitor(server.url, "Doris") as keeper:
        group = (await keeper.ask("open_group", name="Pik 7", keeper="Doris"))["group"]
        tim = {"type": "add_member", "name": "Tim Kern", "details": {"categories": ["Jugend"]}}
        await keeper.ask("group_act", group=group, move=tim)
        for name in ("Groß, Jürgen", "Örs", *(f"Player {number}" for number in range(9))):
            await keeper.ask("group_act", group=group, move={"type": "add_member", "name": name})

        line = Interceptor()

        async def as_keeper(page):
            await line.attach(page)
            await page.add_init_script(f"localStorage['vorhand.secret'] ??= '\"{keeper.secret}\"'")

        settings = RoomSettings("cards", series=1, entry_fee=1000, prize_shares=(100,))
        opened = await chief.open_room("Preisskat", "Chief", settings)
        link = f"{server.url}/#/room/{opened.room}/direct/{opened.keys.director}"
        director = await visitors.arrive(link, "Doris", PHONE, before=as_keeper)
        page = director.page
        await fill(director, {"Your name": "Doris"})
        await director.press(page.locator("form:has([name=name]) [type=submit]").first)
        await director.press(director.button("Add players"))
        await fill(director, {"Names, one in each line": LIST})
        await director.press(director.button("Preview"))
        await director.dialog.get_by_label("Count as seniors").select_option(index=1)
        await director.sees("SC Herz Bube Altenburg · pass 4711 · Women · Seniors", "dialog")
        await look_at(director, "clubs-preview", layout_faults)
        await director.press(director.button("Add these players"))
        await expect(director.dialog).to_have_count(0)
        await director.press(director.button("Add players"))
        await director.press(director.button("Or tick members of Pik 7"))
        ticks = director.dialog.locator("label:has([type=checkbox])")
        await expect(ticks).to_contain_text(
            ["Doris", "Groß, Jürgen", "Örs", "Player 0", "Tim Kern"]
        )
        for words in ("juergen gross", "JÜRG", "gross, jurgen"):
            await fill(director, {"Search": "nobody"})
            await expect(ticks).to_have_count(0)
            await fill(director, {"Search": words})
            await expect(ticks).to_have_text(["Groß, Jürgen"])
        await ticks.click()
        await fill(director, {"Search": ""})
        await director.dialog.get_by_label("Tim Kern").check()
        await keeper.ask("group_act", group=group, move={"type": "remove_member", "member": 2})
        await director.press(director.button("Add ticked (2)"))
        await director.sees("members have just changed", "body")
        await expect(director.button("Add ticked (1)")).to_be_enabled()
        await look_at(director, "clubs-register", layout_faults)
        line.hold_outgoing()
        await director.press(director.button("Add ticked (1)"))
        # A second tap would replace the count of those added by a bare "Done".
        await expect(director.button("Add ticked (1)")).to_be_disabled()
        line.release()
        await expect(page.locator(".entrants li", has_text="Tim Kern")).to_contain_text("Youth")

        await edit_entrant(director, "Uwe Lenz", "Club and categories")
        await fill(director, {"Club": "Grand Hand", "Another category": "Guests"})
        await director.dialog.get_by_label("Seniors").check()
        await chief.room_act(moves.EditDetails(3, pass_number="99"))
        await look_at(director, "clubs-details")
        await director.press(director.dialog.locator("[type=submit]:visible"))
        await director.sees("Grand Hand · pass 99 · Seniors · Guests")

        await edit_entrant(director, "Erika Brandt", "Fixed seat")
        await fill(director, {"Table": 1, "Seat": 1})
        await look_at(director, "clubs-fixed-seat", layout_faults)
        await director.press(director.button("Fix this seat"))
        await director.sees("Women · Seniors · fixed seat")
        await go_to(director, "Overview")
        await follow(director, "Seating")
        names = page.locator(".planned .typed")
        await expect(names.first).to_have_text("Erika Brandt")
        order = await names.all_text_contents()
        await director.press(names.nth(1))
        # On a page that scrolls, the lot would decide whose row lies half under the pinned bar.
        await page.set_viewport_size(PHONE["viewport"] | {"height": 1200})
        await look_at(director, "clubs-seating")
        await page.set_viewport_size(PHONE["viewport"])
        await director.press(names.nth(5))
        order[1], order[5] = order[5], order[1]
        await expect(names).to_have_text(order)
        # Someone who is moved after the tap is fixed where they are shown now.
        await director.press(names.nth(1))
        first, second = (await chief.read(SeatingQuery())).lines
        one, other = first.seats[1].entrant, second.seats[0].entrant
        await chief.room_act(
            moves.SwapEntrants(1, one, SeatAtTable(1, 1), other, SeatAtTable(2, 0))
        )
        order[1], order[3] = order[3], order[1]
        await expect(names).to_have_text(order)
        await director.press(director.button("Fix this seat"))
        await expect(page.locator(".planned li").nth(3)).to_contain_text("fixed seat")
        await start_series(director)
        await expect(page.locator(".table-card progress")).to_have_count(2)
        tables = (await chief.read(TablesQuery())).lines
        assert [who.name for line in tables for who in line.seats] == order

        for table, scores in ((1, (24, 100, 90)), (2, (80, 70, 60))):
            totals = tuple(moves.PaperTotal(points, 1, 0) for points in scores)
            await chief.room_act(moves.TypeTotals(1, table, totals))
    await go_to(director, "Standings")
    await director.sees("Final results")
    await look_at(director, "clubs-standings")
    await fill(director, {"Ranking": "women"})
    await expect(page.locator(".ranking tbody td:first-child")).to_have_text(["1.", "2."])
    assert list(await totals_on(director)) == ["Gisela Schön", "Erika Brandt"]
    async with page.expect_download() as download:
        await follow(director, "CSV with pass numbers")
    text = Path(await (await download.value).path()).read_text(encoding="utf-8-sig")  # noqa: ASYNC240
    *_, erika = csv.DictReader(text.splitlines())
    assert (erika["Pass number"], erika["Rank"], erika["Rank (Women)"]) == ("4711", "6", "2")

    await go_to(director, "Log")
    await director.sees("Erika Brandt has a fixed seat")
    await go_to(director, "Standings")
    await follow(director, "Print")
    printed = page.locator(".printed-results")
    await expect(printed.locator("h2")).to_have_text(
        ["Preisskat", "Women", "Seniors", "Youth", "Guests"]
    )
    await expect(printed).not_to_contain_text("4711")
    await expect(printed.locator("thead th", has_text="Prize")).to_have_count(1)
    await look_at(director, "clubs-print", layout_faults)


async def test_a_player_is_told_their_place_in_the_ranking_that_is_shown(visitors, server):
    name = "Annemarie von der Heide-Wöllner zu Ems"
    async with Visitor(server.url, "Annemarie") as chief:
        opened = await chief.open_room("Cup", "Chief", RoomSettings("cards", series=1))
        await chief.room_act(moves.Join(name))
        for number in range(11):
            await chief.room_act(moves.AddEntrant(f"Player {number}"))
        await chief.room_act(moves.EditDetails(0, add_categories=("women",)))
        await chief.room_act(moves.EditDetails(1, add_categories=("youth",)))
        await chief.room_act(moves.StartSeries(1))
        for line in (await chief.read(TablesQuery())).lines:
            totals = [moves.PaperTotal(48 if who.entrant else 24, 1, 0) for who in line.seats]
            await chief.room_act(moves.TypeTotals(1, line.table, tuple(totals)))

    async def as_chief(page):
        await page.add_init_script(f"localStorage['vorhand.secret'] ??= '\"{chief.secret}\"'")

    player = await visitors.arrive(f"{server.url}/#/room/{opened.room}/standings", before=as_chief)
    await player.sees("You are in place 12 with 74 points.")
    await fill(player, {"Ranking": "women"})
    await player.sees("You are in place 1 with 74 points.")
    await fill(player, {"Ranking": "youth"})
    await expect(player.page.get_by_text("You are in place")).to_have_count(0)
    await follow(player, "Print")
    printed = player.page.locator(".printed-results .typed", has_text=name).first
    await expect(printed).to_have_css("-webkit-line-clamp", "3")
