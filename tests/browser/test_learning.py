"""A newcomer on a phone: from the first lesson, through puzzles, to a graded game."""

from typing import get_args

import pytest
from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.learning import answer_rightly, is_at_step, is_judged, make_move
from tests.browser.playing import play_a_game
from tests.browser.room_visitors import look_at
from tests.browser.test_accounts import arrive_as
from tests.browser.test_analysis import is_graded
from tests.browser.visitor import SMALL_PHONE
from vorhand.coach.lessons import LESSONS, steps_of
from vorhand.coach.puzzle_book import read_book
from vorhand_protocol.reasons import Theme


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


async def problem_on_screen(visitor):
    key = await visitor.page.locator("[data-puzzle]").get_attribute("data-puzzle")
    return read_book()[int(key)].problem()


async def test_a_newcomer_goes_from_the_first_lesson_to_a_graded_game(visitors, server):
    # The secret decides which puzzle comes first.
    guest = await arrive_as(visitors, server, "n" * 32, "", locale="de-DE")
    await guest.press(link(guest, "Skat lernen"))
    await guest.press(link(guest, "Dein erstes Spiel").first)
    for name, step in steps_of("first_game").items():
        await is_at_step(guest, name)
        if name == "first_trump":
            await guest.play("C8")
            await guest.sees("Jeder Trumpf der Gegner", ".coach[data-mood=wrong]")
            await guest.play("CA")
            await guest.sees("So geht es: Kreuz-Bube.", ".coach")
            await look_at(guest, "wrong")
            await guest.play("SJ")
            await guest.sees("Das ist kein Fehler.", ".coach")
        if name == "last_trump":
            await guest.page.reload()
            await is_at_step(guest, name)
        if name == "follow":
            # The card is pale, but a tap on it is answered.
            await guest.card("HK").tap(position={"x": 12, "y": 20}, force=True)
            await guest.sees("Du hast noch die Karo-Sieben", ".coach")
            await guest.open("history")
            await expect(guest.dialog.locator(".last-trick")).to_have_count(3)
            await look_at(guest, "history")
            await guest.close_dialog()
        if name in ("hold", "declare", "value"):
            await look_at(guest, name, layout_faults)
        await answer_rightly(guest, step.task)
        if name == "follow":
            await expect(guest.page.locator("[data-laid]")).to_have_count(3)
        await guest.make("onward")
    await guest.sees("Geschafft")

    await guest.press(link(guest, "Aufgaben lösen"))
    await make_move(guest, (await problem_on_screen(guest)).answers[-1])
    await is_judged(guest, "right")
    await guest.sees("Wertung 10", ".coach")
    await guest.press(link(guest, "Lektionen"))
    await guest.sees("1 von 1 gelöst")
    await expect(link(guest, "Dein erstes Spiel")).to_contain_text("Geschafft")
    await expect(link(guest, "Weiter: Augen zählen")).to_be_visible()

    await guest.press(link(guest, "Startseite"))
    await guest.press(guest.button("Gegen zwei Computer"))
    await play_a_game(guest)
    await guest.press(guest.page.locator('a[href^="#/game/"]').first)
    await is_graded(guest)
    await guest.sees("Verschenkte Punkte")


async def test_a_missed_puzzle_is_explained_and_leads_to_its_lesson(visitors, server):
    guest = await arrive_as(
        visitors, server, "m" * 32, "learn/puzzles/smearing", settings={"deck": "german"}
    )
    position, answers, odds = await problem_on_screen(guest)
    game = position.game()
    await guest.is_asked("card")
    assert sorted(await guest.hand()) == sorted(game.hands[game.turn])
    await make_move(guest, odds.other)
    await guest.sees("Better: ", ".coach[data-mood=wrong]")
    await guest.sees(f"wins {odds.chance}%", ".coach")
    await expect(guest.card(answers[0].card)).to_have_count(0)
    await expect(guest.card(odds.other.card)).to_have_count(1)
    await guest.press(guest.page.locator(".coach a"))
    await guest.sees("Your partner has led the ace of Bells", ".coach")
    # What the lesson says against the other bells is no answer to a card that may not be played.
    await guest.card("CK").tap(position={"x": 12, "y": 20}, force=True)
    await guest.sees("must follow", ".coach[data-mood=wrong]")


@pytest.mark.parametrize("locale", ["de-DE", "en-GB"])
async def test_no_title_is_cut_on_a_small_phone(visitors, server, locale):
    guest = await arrive_as(visitors, server, "p" * 32, "learn", SMALL_PHONE, locale=locale)
    title = guest.page.locator(".exercise h1 span")
    themes = (f"puzzles/{theme}" for theme in get_args(Theme))
    for path in (*(f"lesson/{lesson}" for lesson in LESSONS), *themes):
        await guest.page.goto(f"{server.url}#/learn")
        await expect(title).to_have_count(0)
        await guest.page.goto(f"{server.url}#/learn/{path}")
        assert await title.evaluate("it => it.scrollWidth <= it.clientWidth"), path


async def test_raised_discards_cover_no_card_on_a_small_phone(visitors, server):
    guest = await arrive_as(
        visitors, server, "o" * 32, "learn/lesson/null", SMALL_PHONE, locale="de-DE"
    )
    await guest.is_asked("declare")
    for card in ("DA", "DK"):
        await guest.pick(card)
    await guest.choose("null")
    await look_at(guest, "discards", layout_faults)
