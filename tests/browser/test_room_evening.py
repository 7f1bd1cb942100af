"""A club evening online, with everyone at a browser of their own."""

import csv
import io

import pytest
from playwright.async_api import expect

from tests.browser.playing import play_a_game
from tests.browser.room_visitors import (
    edit_entrant,
    enter,
    fill,
    follow,
    go_to,
    look_at,
    new_director,
    play_a_series,
    start_series,
    submit,
    together,
    totals_on,
)

NAMES = ("Anna", "Bernd", "Clara", "Dieter", "Erika", "Franz", "Gerda")
TERMS = {
    "Rounds in each": 1,
    "Time for a move": 120,
    "Time bank": 600,
    "Waiting for absent players": 10,
    "Break between series": "null",
    "Entry fee": "5",
    "Prize shares": "60 40",
}


async def check_the_table_of_a_tournament(player):
    """Called while the first game waits for its first bid."""
    await player.sees("Friday evening", ".room-strip")
    await expect(player.page.get_by_role("timer")).to_contain_text("+ 10:00")
    await expect(player.page.locator("[data-dialog=hint]")).to_have_count(0)
    await look_at(player, "table")
    await player.open("menu")
    await expect(player.dialog.locator("[data-dialog=settings]")).to_be_visible()
    forbidden = "[data-dialog=invite], [data-move=issue_seat_link], [data-move=finish]"
    await expect(player.page.locator(f"{forbidden}, [data-move=leave]")).to_have_count(0)
    await player.close_dialog()
    await player.open("chat")
    await player.sees("only between games", "dialog")
    await expect(player.page.locator(".chat-form")).to_have_count(0)
    await player.close_dialog()


async def pause_and_announce(director, player):
    await director.make("set_paused")
    await director.press(director.button("Announce"))
    await fill(director, {"Message to everyone": "Soup is ready"})
    await submit(director)
    await player.sees("Paused · Soup is ready", ".room-strip")
    await expect(player.page.get_by_role("timer")).to_have_count(0)
    await look_at(player, "table-paused")
    await director.make("set_paused")
    await player.press(player.button("Soup is ready"))
    await player.sees("Standings", "dialog")
    await player.close_dialog()
    await player.sees("Friday evening", ".room-strip")


async def correct_the_first_game(director):
    await go_to(director, "Tables")
    await follow(director, "List", '[data-table="1"]')
    await director.press(director.button("Correct game 1"))
    await director.choose("score")
    for field in await director.dialog.locator(".number-field input").all():
        await field.fill("0")
    await fill(director, {"Reason": "Misplay"})
    # The no-show would get nothing out of it.
    scores = director.dialog.locator(".number-field", has_not_text="Gerda")
    await scores.first.locator("input").fill("240")
    await submit(director)
    await director.sees("corrected", ".table-list")
    await director.sees("240", ".table-list")


@pytest.mark.timeout(600)
async def test_a_director_and_seven_players_play_two_series(visitors, server):
    director = await new_director(visitors, server, "Friday evening", TERMS)
    invitation = await director.shared_link()
    *players, no_show = [await enter(visitors, invitation, name) for name in NAMES]
    await no_show.sees("You are in, Gerda")
    await no_show.page.close()
    await director.sees("7 players", ".room-progress")

    await start_series(director)
    await together(player.reaches("auction") for player in players)
    await check_the_table_of_a_tournament(players[0])
    await pause_and_announce(director, players[0])
    absent = director.page.locator(".table-card li", has_text="Gerda")
    await expect(absent).to_contain_text("stand-in plays")
    await expect(director.page.get_by_text("Same network address")).to_have_count(2)
    await expect(director.page.get_by_text("awaited for").first).to_be_visible()
    await look_at(director, "directing")
    await follow(director, "Table 1", ".ranking")
    await director.reaches("auction")
    assert await director.hand() == []
    await director.page.go_back()
    await together(play_a_series(player, 1) for player in players)

    await director.sees("Break after series 1", ".room-progress")
    await director.press(director.button("Announce"))
    await fill(director, {"Message to everyone": "Coffee is ready"})
    await submit(director)
    await players[0].sees("Coffee is ready", ".room-notes")
    await expect(players[0].page.locator("main").get_by_text("Coffee is ready")).to_have_count(1)
    await look_at(players[0], "table-finished")
    await players[0].press(players[0].button("Series 1"))
    await players[0].sees("missed", "dialog")
    await look_at(players[0], "glance")
    await go_to(director, "Standings")
    before = await totals_on(director)
    await correct_the_first_game(director)
    await edit_entrant(director, "Anna", "Penalty")
    await fill(director, {"Points to take off": 7, "Reason, for": "Late"})
    await submit(director)
    await go_to(director, "Overview")
    await director.sees("penalty 7")
    corrected = await totals_on(director)
    assert sum(corrected.values()) > sum(before.values())

    # Nobody taps anything to get from the old table to the new one.
    await start_series(director)
    await together(play_a_series(player, 2, played_deals=()) for player in players)
    anna = players[0]
    await follow(anna, "To the results")
    await anna.sees("Final results")
    final = await totals_on(anna)
    assert final == corrected
    assert list(final)[-1] == "Gerda"
    assert final["Gerda"] <= 0
    await anna.sees("Prize\N{NO-BREAK SPACE}21.00")
    await look_at(anna, "final")

    async with anna.page.expect_download() as download:
        await follow(anna, "CSV file")
    saved = (await (await download.value).path()).read_text(encoding="utf-8-sig")
    assert [row["Name"] for row in csv.DictReader(io.StringIO(saved))] == list(final)
    await go_to(anna, "Log")
    for words in ("A game was corrected", "Misplay", "Anna loses 7 points", "Play was paused"):
        await anna.sees(words)


async def test_a_director_abandons_a_table_and_its_players_go_on(visitors, server):
    director = await new_director(visitors, server, "Short evening", TERMS)
    invitation = await director.shared_link()
    players = [await enter(visitors, invitation, name) for name in NAMES[:3]]
    await start_series(director)
    await together(player.reaches("auction") for player in players)
    await together(play_a_game(player) for player in players)

    await go_to(director, "Tables")
    await follow(director, "List", '[data-table="1"]')
    await director.press(director.button("Correct game 1"))
    scores = await director.dialog.locator(".number-field input").evaluate_all(
        "fields => fields.map(field => Math.abs(field.value))"
    )
    assert max(scores) >= 18
    await director.sees(str(max(scores)), ".table-list tbody")
    await look_at(director, "correction")
    await director.close_dialog()

    await look_at(director, "list")
    await director.press(director.button("Abandon this table"))
    await fill(director, {"Reason": "It is stuck"})
    await look_at(director, "abandon")
    await director.make("abandon_table")
    await director.sees("1 of 1", ".list-board")
    await expect(director.button("Abandon this table")).to_have_count(0)
    await go_to(director, "Overview")
    await start_series(director)
    for player in players:
        await player.page.locator('.room-strip[data-series="2"]').wait_for()
    await go_to(director, "Log")
    await director.sees("A table was abandoned")
    await director.sees("It is stuck")
