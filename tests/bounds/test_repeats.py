"""Moves that bring play no further store little, have a bound, and win no time."""

import asyncio
import random

import pytest

from tests.bounds.visitors import act, behind_proxy, log_of, pass_in, seated_together
from tests.support.refusals import refused
from tests.support.rehearsal import Rehearsal
from tests.support.rooms import open_room, start
from tests.support.sockets import PATIENCE, next_deal, play_together, until
from tests.tables.test_random_evenings import step, table_at
from vorhand.cli.load_run import random_answer
from vorhand.hosting.tables import storage
from vorhand.tables.waiting import Presence, clock_runs_out
from vorhand.web.limits import Rate
from vorhand_protocol import errors, moves

TOO_MANY = errors.OverLimit("repeats")
UNHURRIED = {"messages": Rate(1e6, 1e6)}
KEY = "k" * 22


def at_the_second_trick():
    table, chance = Rehearsal(), random.Random(1)
    table.deal()
    table.play(moves.Bid(18), moves.Pass(), moves.Pass())
    while sum(table.view().tricks_won) < 2:
        view = table.view(table.on_turn())
        table.play(random_answer(view.prompt, view, chance))
    return table


@pytest.mark.parametrize("in_a_game", [True, False])
def test_stepping_away_and_coming_back_wins_no_time(in_a_game):
    table = Rehearsal(clock=40)
    if in_a_game:
        table.deal()
    runs_out = clock_runs_out(table.state, Presence())
    for _ in range(10):
        table.now += 4000
        table.act("south", moves.StepAway())
        table.act("south", moves.ComeBack())
        assert clock_runs_out(table.state, Presence()) == runs_out


def test_without_a_clock_it_does_not_put_off_the_stand_in():
    table = Rehearsal()
    table.deal()
    table.now += 60_000
    table.act("south", moves.StepAway())
    table.act("south", moves.ComeBack())
    table.act("north", moves.AskStandIn(2))


def test_whoever_comes_back_to_computers_alone_has_the_full_time():
    table = Rehearsal(clock=40, computers=2)
    table.now += 40_000
    table.act(0, moves.StepAway())
    table.act("north", moves.ComeBack())
    assert clock_runs_out(table.state, Presence()) == table.now + 40_000


def toggling(table, person):
    table.act(person, moves.StepAway())
    table.act(person, moves.ComeBack())


def issuing_links(table, person):
    table.act(person, moves.IssueSeatLink(table.view(person).seat, KEY))


def offering_to_concede(table, person):
    table.act(person, moves.Concede())
    table.act(person, moves.Withdraw())


def taking_back(table, person):
    while table.on_turn() != person:
        table.play(moves.Play(table.view(table.on_turn()).prompt.cards[0]))
    table.play(moves.Play(table.view(person).prompt.cards[0]))
    table.act(person, moves.TakeBack())
    for other in {"north", "east", "south"} - {person}:
        table.act(other, moves.Agree())


@pytest.mark.parametrize("loop", [toggling, issuing_links, offering_to_concede, taking_back])
def test_a_loop_in_a_game_ends_for_its_player_alone_and_the_game_goes_on(loop):
    table, chance = at_the_second_trick(), random.Random(2)
    for _ in range(20):
        loop(table, "north")
    with refused(TOO_MANY):
        for _ in range(40):
            loop(table, "north")
    loop(table, "east")
    while table.state.game is not None:
        view = table.view(table.on_turn())
        table.play(random_answer(view.prompt, view, chance))
    table.deal()
    toggling(table, "north")


@pytest.mark.parametrize("seed", range(4))
async def test_between_games_only_a_change_to_the_list_stores_the_whole_table(seed):
    table, chance = table_at(seed), random.Random(seed)
    whole = set()
    for _ in range(1200):
        before, length = table.state, len(table.log)
        step(table, chance)
        if before.game is table.state.game is None:
            whole |= {type(entry.move) for entry in table.log[length:] if entry.checkpoint}
    settling = moves.SettleUp, moves.SettlePlayer
    assert set() < whole <= {moves.SetOptions, moves.Finish, moves.Rematch, *settling}


LOOPS = {
    "away": [("step_away", {}), ("come_back", {})],
    "options": [("set_options", {"options": {"show_points": shown}}) for shown in (True, False)],
    "links": [("issue_seat_link", {"seat": 0, "key": KEY})],
    "swaps": [("swap_seats", {"seat": 1, "other": 2})],
    "rematches": [("finish", {}), ("rematch", {})],
}


async def refusal_of_loop(person, loop):
    for _ in range(200):
        for type, fields in loop:
            if refusal := await act(person, type, **fields):
                return refusal
    return None


@pytest.mark.parametrize("loop", LOOPS)
async def test_a_loop_between_games_ends_even_on_the_own_machine(start_site, loop):
    site = await start_site(behind_proxy(**UNHURRIED))
    (table, _), people = await seated_together(site)
    for _ in range(3):
        assert await pass_in(people) is None
    before = await log_of(site, storage.owner_of(table))
    assert await refusal_of_loop(people[0], LOOPS[loop]) == "repeats"
    added = (await log_of(site, storage.owner_of(table)))[len(before) :]
    assert 60 <= len(added) < 70
    if loop not in ("options", "rematches"):
        assert max(map(len, added)) < 150
    await people[1].catch_up()
    if "rematch" in people[1].view["offers"]:
        assert await act(people[1], "rematch") is None
    for type, _ in LOOPS["away"]:
        assert await act(people[1], type) is None
    assert await pass_in(people) is None


async def test_entering_takes_a_seat_back_once_and_counts(start_site):
    site = await start_site(behind_proxy(**UNHURRIED))
    opened, players = await site.table()
    again = [await site.bare(players[0].secret) for _ in range(3)]
    live = site.hub.tables.by_id[opened.table]
    for _ in range(60):
        # As when the clock runs out. A break that the player has asked for outlasts entering.
        if not live.table.occupant(0).stand_in:
            await live.submit_by_server(moves.StepAway())
        await asyncio.gather(*(socket.enter(opened.table) for socket in again))
        await site.hub.logs.committer.finish(PATIENCE)
    log = map(storage.decode_entry, await log_of(site, storage.owner_of(opened.table)))
    toggles = [entry.move for entry in log if type(entry.move) in (moves.StepAway, moves.ComeBack)]
    assert toggles == [moves.StepAway(), moves.ComeBack()] * 50 + [moves.StepAway()]


@pytest.mark.parametrize("in_a_game", [True, False])
async def test_toggling_at_a_tournaments_table_ends(start_site, in_a_game):
    site = await start_site(behind_proxy(**UNHURRIED))
    _, director, players = await open_room(site, 3)
    [seated] = await start(director, players)
    if in_a_game:
        await next_deal(seated)
    with refused(TOO_MANY):
        for _ in range(100):
            await seated[0].act(moves.StepAway())
            await seated[0].act(moves.ComeBack())
    await play_together(seated, lambda view: view.review)


async def test_new_secrets_cannot_sit_down_and_leave_for_ever(start_site):
    site = await start_site(behind_proxy(**UNHURRIED))
    host = await site.bare()
    opened = await host.ask("open", name="Host", options={"public": True})

    async def visit(address):
        guest = await site.bare(headers={"X-Forwarded-For": address})
        await guest.enter(opened["table"])
        return await act(guest, "sit", name="Guest") or await act(guest, "leave")

    assert "repeats" in [await visit("203.0.113.7") for _ in range(40)]
    assert await visit("203.0.113.8") is None


async def test_new_secrets_cannot_use_up_a_tables_requests_to_look(start_site):
    site = await start_site(behind_proxy(**UNHURRIED))
    opened, _ = await site.table(public=True)

    async def ask(address):
        guest = await site.bare(headers={"X-Forwarded-For": address})
        await guest.enter(opened.table)
        return await act(guest, "ask_to_look", seat=0, name="Kiebitz") or await act(
            guest, "end_look"
        )

    assert "looks" in [await ask("203.0.113.7") for _ in range(21)]
    assert await ask("203.0.113.8") is None


async def test_passing_deal_after_deal_against_computers_ends(start_site):
    site = await start_site(behind_proxy(repeats=Rate(0, 2), **UNHURRIED))

    async def passing(*_, **__):
        return moves.Pass()

    site.hub.bots.choose = passing
    player = await site.client()
    await player.open("North", computers=2)
    with refused(TOO_MANY):
        for _ in range(5):
            await until(player, lambda view: "ready" in view.offers)
            await player.act(moves.Ready())
            await until(player, lambda view: view.prompt)
            await player.act(moves.Pass())
    assert player.view.deal == 3


async def test_a_table_that_has_waited_long_loads_from_a_recent_checkpoint(start_site):
    site = await start_site(behind_proxy(repeats=Rate(1e6, 1e6), **UNHURRIED))
    (table, key), people = await seated_together(site)
    assert await refusal_of_loop(people[0], LOOPS["away"]) is None
    assert await act(people[0], "step_away") is None
    log = list(map(storage.decode_entry, await log_of(site, storage.owner_of(table))))
    assert [position for position, entry in enumerate(log) if entry.checkpoint] == [0, 256]
    elsewhere = await (await start_site()).bare()
    await elsewhere.enter(table, key)
    assert elsewhere.view["seats"] == people[0].view["seats"]
