"""A series' grade, its mistakes in the replay, progress and a hint's reason, on a phone."""

from random import Random

from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.deals import HEARTS
from tests.browser.learning import is_judged
from tests.browser.room_visitors import follow, look_at
from tests.browser.test_accounts import arrive_as
from tests.browser.test_analysis import COMPILING_MS, is_graded
from tests.browser.visitor import SMALL_PHONE
from tests.support.games import random_deal
from tests.support.rehearsal import SeededShuffler
from tests.support.rooms import open_room, start
from tests.support.sockets import next_deal, play_on, take_turn, until
from tests.support.tries import enter_and_begin, open_tries, play_up_to
from vorhand.accounts.learners import update_learner
from vorhand.coach.notation import read_moves
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.coach.position import Position
from vorhand.hosting.keys import identity_of
from vorhand_protocol import moves
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.learners import OwnMistake

ROUNDS = 7


async def pass_in(players):
    first, second, third = players[0].view.playing
    for seat in (second, third, first):
        await take_turn(players[seat], moves.Pass())
    await until(players[0], lambda view: view.review)


async def pass_every_deal(site):
    """Forehand passes a sure game each time."""
    opened, players = await site.table(deal=False, rounds=ROUNDS)
    for _ in range(3 * ROUNDS):
        await next_deal(players)
        await pass_in(players)
    return opened.table, players[0].secret


async def test_a_series_is_graded_and_leads_to_its_mistakes_and_to_progress(start_site, visitors):
    site = await start_site(shuffler=SeededShuffler(0, [HEARTS] * 3 * ROUNDS))
    table, secret = await pass_every_deal(site)
    north = await arrive_as(visitors, site, secret, f"t/{table}", locale="de-DE")
    page = north.page
    await north.press(north.button("Serie auswerten"))
    costliest = page.locator(".series-grade .costly a")
    await expect(costliest).to_have_count(3, timeout=COMPILING_MS)
    # Everyone has held each hand equally often.
    await expect(page.locator(".grade-line b")).to_have_text(["0", "0", "0"])
    await expect(costliest.first).to_contain_text("3. Spiel · Reizen")
    await expect(costliest.first).to_contain_text("Besser: 18 sagen statt passen.")
    await costliest.first.scroll_into_view_if_needed()
    await look_at(north, "series")

    await north.press(costliest.first)
    await is_graded(north)
    await north.sees("North passt.", ".commentary")
    await expect(page.locator(".commentary [data-reason]")).to_have_count(1)
    await expect(page.locator(".commentary [data-mistake]")).to_be_in_viewport(ratio=0.9)
    await look_at(north, "mistake")
    await north.press(north.button("Zum Geben"))
    await expect(page.locator("[data-totals]")).to_contain_text("Verschenkte Punkte: Du")
    await expect(page.locator("[data-totals]")).to_be_in_viewport()
    await look_at(north, "totals")
    await north.press(north.button("Zum Fehler"))
    await north.sees("North passt.", ".commentary")

    await page.goto(f"{site.url}#/profile")
    await north.sees("Aus deinen letzten 21 bewerteten Spielen.")
    await north.sees("Die meisten Fehler")
    await expect(page.locator(".chart > svg polyline")).to_have_count(4)
    await page.locator(".chart").scroll_into_view_if_needed()
    await look_at(north, "progress")
    for label, path in (("Lektion", "about/"), ("Aufgaben", "puzzles/")):
        link = page.get_by_role("link", name=label, exact=True)
        assert f"#/learn/{path}" in await link.get_attribute("href")
    await north.press(page.get_by_role("link", name="Eigene Fehler üben"))
    await north.move("pass").wait_for()
    await look_at(north, "own-mistake")


async def test_a_duplicate_series_is_graded_once_all_tables_have_played_it(start_site, visitors):
    site = await start_site(shuffler=SeededShuffler(0, [HEARTS] * 6))
    opened, director, players = await open_room(site, 6, format="duplicate")
    ahead, behind = await start(director, players)
    for deal in range(3):
        for table in (ahead, behind):
            await next_deal(table)
        for table in (ahead, behind) if deal < 2 else (ahead,):
            await pass_in(table)
    north = await arrive_as(visitors, site, ahead[0].secret, f"room/{opened.room}")
    await follow(north, "Look back on your series")
    offer = north.button("Grade my series")
    await north.page.locator(".finale").wait_for()
    await expect(offer).to_have_count(0)

    await pass_in(behind)
    await north.press(offer)
    costliest = north.page.locator(".series-grade .costly a").first
    await expect(costliest).to_contain_text("Better: bid 18", timeout=COMPILING_MS)
    await costliest.scroll_into_view_if_needed()
    await look_at(north, "duplicate-series")
    async with north.page.context.expect_page() as opening:
        await north.press(costliest)
    await expect((await opening.value).locator(".commentary [data-mistake]")).to_be_visible()
    await expect(costliest).to_be_visible()


async def test_a_try_is_graded_when_it_is_over_and_a_ramsch_comes_back(start_site, visitors):
    site = await start_site(shuffler=SeededShuffler(0, [random_deal(Random(n)) for n in range(3)]))
    opened, _ = await open_tries(site)
    anna = await enter_and_begin(site, opened, "Anna")
    await play_up_to(anna, 2)
    path = f"room/{opened.room}/table/{anna.part.seat.table_id}"
    phone = await arrive_as(visitors, site, anna.secret, path, SMALL_PHONE, locale="de-DE")
    await phone.reaches("result")
    await expect(phone.button("Serie auswerten")).to_have_count(0)
    await play_up_to(anna, 3)
    await phone.press(phone.button("Serie auswerten"))
    await expect(phone.page.locator(".series-grade .costly a")).to_have_count(
        3, timeout=COMPILING_MS
    )
    await phone.page.locator(".series-grade .costly a").last.scroll_into_view_if_needed()
    await look_at(phone, "try-series")
    fits = "lines => lines.every((line) => line.scrollWidth <= line.clientWidth)"
    assert await phone.page.locator(".grade-line").evaluate_all(fits)

    position = Position(HEARTS, read_moves("pass pass pass"), HouseRules(all_pass="ramsch"))
    wrong, right = map(moves.Play, HEARTS.hands[0][:2])
    own = OwnMistake("1", 20, "leading", OwnProblem(position, wrong, (right,)).text())
    await update_learner(
        site.store, identity_of(anna.secret), lambda it: replace(it, mistakes=(own,))
    )
    await phone.page.goto(f"{site.url}#/learn/mistakes")
    await phone.sees("Es wird geramscht.")
    await phone.play(wrong.card)
    await is_judged(phone, "wrong")
    await expect(phone.page.locator(".coach a")).to_have_count(0)
    await phone.make("onward")
    await phone.play(right.card)
    await is_judged(phone, "right")
    await look_at(phone, "own-ramsch")


async def test_a_hint_says_why_before_the_odds_and_one_game_gives_no_rate(start_site, visitors):
    site = await start_site(shuffler=SeededShuffler(0, [HEARTS]))
    player = await site.client()
    opened = await player.open("North", computers=2, level="beginner")
    await player.act(moves.SwapSeats(0, 1))
    await player.act(moves.Ready())
    await until(player, lambda view: view.prompt)
    north = await arrive_as(visitors, site, player.secret, f"t/{opened.table}")
    await north.page.locator("[data-prompt]").wait_for()
    await north.open("hint")
    said = north.page.locator(".advice p")
    await expect(said.first).to_have_attribute("data-reason", "true", timeout=COMPILING_MS)
    await expect(said.last).to_contain_text("% of the time")
    await look_at(north, "hint")

    await play_on(player, lambda view: view.review)
    await north.page.goto(f"{site.url}#/profile")
    await expect(north.page.locator("[data-progress='1']")).to_be_visible(timeout=COMPILING_MS)
    await north.sees("This needs 10 graded games. You have 1.")
    await expect(north.page.locator(".figures strong").nth(1)).to_have_text("–")
