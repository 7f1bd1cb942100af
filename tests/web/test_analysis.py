"""Analyses, second opinions and hints over the socket, and what they may cost the workers."""

import asyncio

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import problem_of
from tests.support import sockets
from tests.support.rehearsal import SeededShuffler
from tests.support.replays import PLAYED, dealing_the_record, game_at, play_the_record, recorded
from tests.support.rooms import open_room, start
from tests.support.sockets import eventually, next_deal, play_on, play_together, until
from tests.support.tries import enter_and_begin, open_tries
from vorhand.web.limits import Limits, Rate
from vorhand.web.requests.live_games import LATEST_WITH_PEOPLE
from vorhand.web.settings import WebSettings
from vorhand_protocol import moves
from vorhand_protocol.game import Deal


@pytest.fixture(autouse=True)
def time_to_compile(monkeypatch):
    monkeypatch.setattr(sockets, "PATIENCE", 280)


class HeldWorkers:
    """Stands in for the workers' second opinions, and finishes none until told to."""

    def __init__(self, site):
        self.steps, self.may_finish = [], asyncio.Event()
        site.hub.bots.second_opinion = self.second_opinion

    async def second_opinion(self, review, step):
        self.steps.append(step)
        await self.may_finish.wait()


async def at_the_table_of(site, player, table):
    bare = await site.bare(player.secret)
    await bare.enter(table)
    return bare


async def test_the_analysis_finds_the_card_that_turned_the_game(start_site):
    site = await start_site(shuffler=dealing_the_record())
    opened, players = await play_the_record(site)
    bare, game = await site.bare(players[0].secret), game_at(opened.table)
    analysis = (await asked(bare, "get_analysis", game=game))["analysis"]
    assert analysis == (await asked(await site.bare(), "get_analysis", game=recorded()))["analysis"]
    assert analysis["opening"] == {"points": 68, "wins": True}
    turning = analysis["steps"][analysis["turning_step"]]
    assert (turning["card"], turning["outlook"]) == ("CA", {"points": 57, "wins": False})
    assert turning["choices"][0] == {"card": "HA", "outlook": {"points": 61, "wins": True}}

    costly, forced = [await asked(bare, "get_opinion", game=game, step=step) for step in (3, 29)]
    assert costly["opinion"]["verdict"] in ("hindsight", "mistake")
    assert (forced["opinion"]["verdict"], forced["opinion"]["card"]) == ("fine", "SJ")


async def test_a_hint_is_a_legal_move_whatever_the_hidden_cards(start_site):
    first, own, third = PLAYED.deal.hands
    twin = Deal((third[2:] + PLAYED.deal.skat, own, first), third[:2])
    first_deal, hints = [], []
    site = await start_site(shuffler=SeededShuffler(0, first_deal))
    for deal in (PLAYED.deal, twin):
        first_deal[:] = [deal]
        player = await site.client()
        opened = await player.open("North", computers=2, level="beginner")
        # Middlehand speaks first, so nothing else can differ.
        await player.act(moves.SwapSeats(0, 2))
        bare = await at_the_table_of(site, player, opened.table)
        assert problem_of(await bare.ask("get_hint")) == "not_your_turn"
        await player.act(moves.Ready())
        assert (await until(player, lambda view: view.prompt)).hand == own
        hints.append((await asked(bare, "get_hint"))["hint"])
    assert hints[0] == hints[1]
    assert hints[0]["why"]["code"] in ("worth_bidding", "not_worth_bidding")

    view = await play_on(player, lambda view: view.prompt and view.phase == "playing")
    assert (await asked(bare, "get_hint"))["hint"]["move"]["card"] in view.prompt.cards
    watcher = await site.bare()
    await watcher.enter(opened.table, opened.key)
    assert problem_of(await watcher.ask("get_hint")) == "not_offered"


async def test_no_hint_where_another_person_sits_even_if_away(site):
    north, east = await site.client(), await site.client()
    opened = await north.open("North", computers=1, level="beginner")
    await east.enter(opened.table, opened.key)
    await east.act(moves.Sit("East"))
    await next_deal([north, east])
    await east.act(moves.StepAway())
    assert not (await until(north, lambda view: view.prompt)).practice
    bare = await at_the_table_of(site, north, opened.table)
    assert problem_of(await bare.ask("get_hint")) == "not_offered"


async def help_with(game, bare):
    """What stands against each kind of help with a game. Without an expert, none is worked out."""
    answers = [
        await bare.ask("get_analysis", game=game),
        await bare.ask("get_opinion", game=game, step=0),
        await bare.ask("get_grade", game=game, position=0),
        await bare.ask("replay_deal", game=game, position=0, name="Again", level="beginner"),
    ]
    return {problem_of(answer) for answer in answers}


GIVEN, REFUSED = {"no_expert", None}, {"not_offered"}


async def second_tab_of(player, start_site):
    """On another process, which has none of the player's tables in memory."""
    elsewhere = await start_site()
    elsewhere.hub.bots.has_expert = False
    return await elsewhere.bare(player.secret)


async def open_practice_tables(site, secret):
    """So many that an earlier table is no longer among the latest."""
    for _ in range(LATEST_WITH_PEOPLE + 1):
        await (await site.client(secret)).open("Anna", computers=2, level="beginner")


async def test_no_advice_in_any_tab_during_a_tournaments_game(start_site):
    site = await start_site(shuffler=dealing_the_record())
    earlier, _ = await play_the_record(site)
    _, director, entrants = await open_room(site, 3)
    tab = await second_tab_of(entrants[0], start_site)
    others_game = game_at(earlier.table, key=earlier.key)
    assert await help_with(others_game, tab) == GIVEN
    [players] = await start(director, entrants)
    await play_together(players, lambda view: view.deal == 2)
    table = players[0].part.seat.table_id
    for game in (recorded(), others_game, game_at(table)):
        assert await help_with(game, tab) == REFUSED
    await tab.enter(table)
    assert problem_of(await tab.ask("get_hint")) == "not_offered"


async def test_no_record_is_studied_during_a_game_with_others(start_site, let_days_pass):
    """A record could hold the very cards that the player has now."""
    site = await start_site(shuffler=dealing_the_record())
    opened, players = await play_the_record(site)
    tab = await second_tab_of(players[0], start_site)
    await tab.ask("unlist_table", table=opened.table)
    await open_practice_tables(site, players[0].secret)
    assert await help_with(recorded(), tab) == REFUSED
    assert await help_with(game_at(opened.table), tab) == GIVEN
    let_days_pass(1)
    assert await help_with(recorded(), tab) == GIVEN


async def test_a_try_bars_records_however_long_it_rests_and_practice_does_not(
    start_site, let_days_pass
):
    site = await start_site()
    player = await site.client()
    await player.open("Anna", computers=2, level="beginner")
    await play_on(player, lambda view: view.prompt)
    tab = await second_tab_of(player, start_site)
    assert await help_with(recorded(), tab) == GIVEN
    opened, _ = await open_tries(site)
    await play_on(await enter_and_begin(site, opened, "Anna", player.secret), lambda it: it.prompt)
    let_days_pass(1)
    await open_practice_tables(site, player.secret)
    assert await help_with(recorded(), tab) == REFUSED


async def test_the_workers_get_one_question_at_a_time_and_each_only_once(start_site):
    site = await start_site(WebSettings(Limits(analyses_waiting=2)))
    workers, first, second = HeldWorkers(site), await site.bare(), await site.bare()
    for bare, step in ((first, 0), (first, 1), (second, 0)):
        await bare.send("get_opinion", id=f"step {step}", game=recorded(), step=step)
        await bare.catch_up()
    refusal = await first.ask("get_opinion", game=recorded(), step=2)
    assert refusal["reason"] == {"type": "over_limit", "limit": "analyses"}
    await eventually(lambda: workers.steps)
    assert workers.steps == [0]

    workers.may_finish.set()
    assert [(await bare.next("opinion"))["id"] for bare in (first, first, second)] == [
        *("step 0", "step 1", "step 0")
    ]
    await asked(second, "get_opinion", game=recorded(), step=1)
    assert workers.steps == [0, 1]


async def test_a_person_and_an_address_have_their_share(start_site):
    limits = Limits(analyses=Rate(0, 1), analyses_per_address=Rate(0, 2))
    site = await start_site(WebSettings(limits))
    HeldWorkers(site).may_finish.set()
    people = [await site.bare(headers={"Via": "proxy"}) for _ in range(3)]
    answers = [
        await people[who].ask("get_opinion", game=recorded(), step=step)
        for step, who in enumerate((0, 0, 1, 2))
    ]
    assert list(map(problem_of, answers)) == [None, "over_limit", None, "over_limit"]


async def test_a_failed_analysis_is_refused_and_not_remembered(site):
    async def fail(review, step):
        raise OSError

    bare, site.hub.bots.second_opinion = await site.bare(), fail
    assert problem_of(await bare.ask("get_opinion", game=recorded(), step=0)) == "unavailable"
    HeldWorkers(site).may_finish.set()
    assert problem_of(await bare.ask("get_opinion", game=recorded(), step=0)) is None
