"""An evening with real cards: one table keeps its list on phones, the other on paper."""

import re

from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.room_visitors import (
    edit_entrant,
    enter,
    fill,
    follow,
    go_to,
    look_at,
    new_director,
    start_series,
    submit,
    totals_on,
    type_totals,
    unfold,
)

# As a German spreadsheet saves it.
ENTRY_FILE = "Name;Mannschaft\r\nJürgen;Süd\r\nKäthe;Süd\r\nLutz;West\r\nMia;West\r\n".encode(
    "cp1252"
)
TERMS = {
    "Series": 1,
    "Rounds in each": 1,
    "Entry fee": "7,50",
    "Fees for lost games": "0,50 1,00",
    "Prize shares": "100",
}


async def add_players(director, *, pasted=None, file=None):
    await director.press(director.button("Add players"))
    if file:
        upload = {"name": "entries.csv", "mimeType": "text/csv", "buffer": file}
        await director.dialog.locator("[type=file]").set_input_files(upload)
    else:
        await fill(director, {"Names, one in each line": pasted})
        await submit(director)
    await director.sees("found", "dialog")


async def tick(director, name, label):
    box = director.page.locator(".entrants li", has_text=name).get_by_label(label)
    await director.press(box)
    await expect(box).to_be_checked()


async def pages_printed(visitor):
    return len(re.findall(rb"/Type /Page\b", await visitor.page.pdf(format="A4")))


async def write_a_game(player, number):
    await player.press(player.button(f"Write down game {number}"))
    await player.press(player.dialog.locator(".people input").nth(number - 1))
    await player.choose("grand")
    await player.sees("+48", "dialog [type=submit]")
    if number == 1:
        await look_at(player, "game-form", layout_faults)
    await submit(player)
    await player.sees(f"{number} of 3 games")


async def test_the_director_chooses_the_columns_of_an_entry_list(visitors, server):
    director = await new_director(visitors, server, "Prize Skat", TERMS, choices=["cards"])
    await add_players(director, pasted="Autumn Cup\nEva Roth;Groß Gerau\nMax Ott;Sankt Wendel")
    await director.sees("Please check that the right columns", "dialog")
    await director.sees("Not taken as players: Autumn Cup", "dialog")
    await look_at(director, "entry-columns")
    await director.dialog.get_by_label("Column 2 (B)").select_option("skip")
    await director.sees("2 names found", "dialog")
    await director.press(director.button("Add these players"))
    await director.sees("2 players", ".room-progress")


async def test_an_evening_with_real_cards_from_the_entry_list_to_the_prizes(visitors, server):
    director = await new_director(
        visitors, server, "Prize Skat", TERMS, choices=["cards", 2], ticks=["Check-in"]
    )
    anna = await enter(visitors, await director.shared_link(), "Anna", team="North")
    await add_players(director, file=ENTRY_FILE)
    await director.sees("4 names found", "dialog")
    await director.sees("Jürgen", "dialog")
    await director.sees("1 player", ".room-progress")
    await look_at(director, "entry-preview")
    await director.press(director.button("Add these players"))
    await add_players(director, pasted="Otto\tNorth\nPaula")
    await director.press(director.button("Add these players"))
    await director.sees("7 players", ".room-progress")

    await edit_entrant(director, "Otto", "Personal link")
    otto = await visitors.arrive(await director.shared_link(), "Otto")
    await director.close_dialog()
    await otto.sees("You are in, Otto")
    assert "/me/" not in otto.page.url
    if await anna.move("check_in").count():
        await anna.make("check_in")
    for name in ("Jürgen", "Käthe", "Lutz", "Mia"):
        await tick(director, name, "Here")
    await tick(director, "Mia", "Paid")
    await go_to(director, "Overview")
    await director.sees("6 of 7 have checked in")
    await start_series(director)

    # Teammates sit apart, so each of the two phones is led to a list of its own.
    await anna.page.locator(".own-seat").wait_for()
    await otto.page.locator(".own-seat").wait_for()
    assert anna.page.url != otto.page.url
    await look_at(anna, "own-list")
    await follow(director, "Blank lists")
    await expect(director.page.locator(".blank-list th", has_text="Käthe")).to_contain_text("Seat")
    assert await pages_printed(director) == 2
    await follow(director, "To the tournament")

    # A tablemate of Anna's has brought a phone after all.
    names = await anna.page.locator(".table-list thead .typed").all_inner_texts()
    await edit_entrant(director, next(name for name in names if name != "Anna"), "Personal link")
    tablemate = await visitors.arrive(await director.shared_link())
    await director.close_dialog()
    for number in (1, 2, 3):
        await write_a_game(anna, number)
    await anna.make("confirm_list")
    await tablemate.sees("Confirmed by Anna")
    await look_at(tablemate, "list-to-confirm")
    await tablemate.make("confirm_list")
    await anna.sees("This list is final")
    await expect(anna.button("Correct game 1")).to_have_count(0)

    await director.page.goto(otto.page.url)
    await director.press(director.button("Type in from paper"))
    await type_totals(director, [(120, 2, 0, 250), (-48, 0, 1), (0, 0, 0)])
    await director.sees("These figures make a total of 260", "dialog")
    await look_at(director, "paper-totals")
    await type_totals(director, [(120, 2, 0, 260)])
    await otto.sees("typed in from paper")

    await go_to(director, "Standings")
    await director.sees("Final results")
    assert sorted((await totals_on(director)).values()) == [-98, 40, 98, 98, 98, 260]
    await expect(director.page.locator(".teams tbody tr")).to_have_count(3)
    # Six entry fees and one lost game.
    await expect(director.page.locator("tbody tr").first).to_contain_text("45.50")
    await look_at(director, "final")
    await follow(director, "Print")
    await director.sees("Süd", ".printed-results")
    await look_at(director, "print-results")


async def test_a_co_director_admits_replaces_and_removes(visitors, server):
    terms = {"Start": "2099-01-02T19:30"}
    director = await new_director(visitors, server, "Comings and goings", terms, choices=["cards"])
    await director.sees("starts Jan 2, 2099, 7:30", ".room-progress")
    invitation = await director.shared_link()
    await director.choose("direct")
    deputy = await visitors.arrive(await director.shared_link())
    await fill(deputy, {"Your name": "Carl"})
    await deputy.press(deputy.button("Help to direct"))
    await add_players(deputy, pasted="Anna\nBernd\nClara")
    await deputy.press(deputy.button("Add these players"))
    await deputy.sees("3 players", ".room-progress")
    # The key has left the address, yet a reload forgets nothing.
    assert "/direct/" not in deputy.page.url
    await deputy.page.reload()
    assert await deputy.shared_link() == invitation
    await start_series(deputy)
    await deputy.sees("Series 1 of 2", ".room-progress")

    late = await enter(visitors, invitation, "Lena")
    await late.sees("The director will admit you")
    await deputy.sees("Lena", ".latecomers")
    await deputy.make("admit")
    await late.sees("Seat 4", ".own-seat")

    await go_to(director, "Players")
    await add_players(director, pasted="Rudi")
    await director.press(director.button("Add these players"))
    await edit_entrant(director, "Bernd", "Replace")
    await director.press(director.button("Replace by Rudi"))
    await late.sees("Rudi", ".table-list")
    await edit_entrant(director, "Clara", "Remove from the tournament")
    await director.make("remove_entrant")
    await director.confirm()

    await go_to(deputy, "Overview")
    await expect(late.page.get_by_text("Time is up")).to_have_count(0)
    await deputy.make("call_time")
    await deputy.confirm()
    await late.sees("Time is up")
    await look_at(late, "time-is-up")
    await deputy.press(deputy.button("Edit terms"))
    await unfold(deputy, "Fees and prizes")
    await fill(deputy, {"Prize shares": "70 40"})
    await submit(deputy)
    await deputy.sees("more than 100 percent", ".toasts")
    await fill(deputy, {"Prize shares": "70 30", "Name of the tournament": "Renamed"})
    await submit(deputy)
    await late.sees("Renamed", "h1")

    await go_to(late, "Log")
    for words in ("Lena was admitted", "Rudi replaces Bernd", "Clara was removed", "Carl"):
        await late.sees(words)
    await late.sees("Time was called")
    await expect(late.page.locator("[data-move]")).to_have_count(0)
    await look_at(late, "log")
