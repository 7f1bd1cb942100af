"""A tournament's table: no powers, time banks, absence, and duplicate."""

import pytest
from msgspec.structs import replace

from tests.support.hall import Hall
from tests.support.refusals import refused
from vorhand.cli.load_run import random_answer
from vorhand.tables.tournament_clock import next_timeout
from vorhand.tables.waiting import Presence, seat_for_bot, seat_on_turn
from vorhand_protocol import moves, room_moves
from vorhand_protocol.errors import NotOffered
from vorhand_protocol.room_errors import RoomRefusal


def test_nobody_hosts_leaves_takes_back_or_looks_on():
    table, offers = Hall(4).table(), set()
    while not table.rows:
        offers |= {offer for seat in range(4) for offer in table.view(seat).offers}
        assert table.view(None).offers == () and table.view(0).host is None
        if (seat := seat_on_turn(table.state)) is None:
            table.deal()
        else:
            table.act(seat, random_answer(table.view(seat).prompt, table.view(seat), table.chance))
    assert offers == {"ready", "step_away", "concede", "claim"}
    with refused(NotOffered()):
        table.act(0, moves.Finish())


def test_time_beyond_the_clock_comes_out_of_the_bank():
    hall = Hall(3, clock=20, time_bank=60)
    table = hall.table()
    table.deal()
    assert table.run_out() == 20
    hall.now += 45_000
    table.act(2, moves.Bid(18))
    assert table.view(None).tournament.banks == (60_000, 60_000, 15_000)
    table.act(1, moves.Hold())
    assert (table.run_out(), table.run_out()) == (20, 15)
    assert seat_for_bot(table.state, Presence()) == 2
    # Coming back brings no new time.
    table.act(2, moves.ComeBack())
    assert table.run_out() == 0 and table.state.table.occupant(2).stand_in


def test_an_outage_extends_the_clock_and_a_pause_stops_it():
    hall = Hall(3, clock=20, time_limit=600)
    table, ends_at = hall.table(), hall.seen.view.ends_at
    table.deal()
    assert next_timeout(table.state, Presence(resumed=hall.now + 7000)).at == hall.now + 27_000
    hall.act(room_moves.SetPaused(True))
    assert next_timeout(hall.table().state, table.presence) is None
    table.play_game()
    table.deal()
    assert table.state.game is None
    hall.wait(900)
    hall.act(room_moves.SetPaused(False))
    assert hall.table().run_out() == 20 and hall.seen.view.ends_at == ends_at + 900_000


def test_a_no_show_costs_the_grace_and_is_placed_last():
    hall = Hall(4, grace=60, rounds=3, series=1)
    table, absent = hall.table(), hall.seats()[3]
    table.presence = replace(table.presence, online=frozenset())
    for seat in range(3):
        table.act(seat, moves.Ready())
    assert table.run_out() == 60 and table.state.game is not None
    table.play_out()
    standings = hall.seen.standings
    assert any(row.result and row.result.score < 0 for row in table.rows)
    assert (standings[-1].entrant, standings[-1].tally.total) == (absent, 0)
    assert standings[-2].tally.total < 0
    own = {hall.seats()[line.player]: line.total for line in table.state.table.standings}
    assert own == hall.totals


def test_an_absent_declarer_gets_every_minus_and_no_plus():
    outcomes = set()
    for seed in range(12):
        hall = Hall(3)
        table = hall.table()
        table.state = replace(table.state, table=replace(table.state.table, seed=str(seed)))
        table.deal()
        for seat, move in (
            (2, moves.Pass()),
            (0, moves.Pass()),
            (1, moves.Bid(18)),
            (1, moves.PickUp()),
        ):
            table.act(seat, move)
        view = table.view(1)
        best = max(
            (w for w in view.prompt.contracts if w.contract.game != "null"),
            key=lambda w: w.count.matadors,
        )
        table.act(1, moves.Declare(best.contract, view.hand[:2]))
        table.act(1, moves.StepAway())
        if seed % 2:
            for seat in (0, 2):
                table.act(seat, moves.Concede())
            table.move(1, moves.Agree())
        else:
            table.play_game()
        score, place = table.rows[0].result.score, hall.seen.places[hall.seats()[1]]
        assert (place.tally.total, place.tally.won) == (0 if score > 0 else score - 50, 0)
        outcomes.add(score > 0)
    assert outcomes == {False, True}


def test_a_declarer_who_names_no_game_loses_the_cheapest_that_reaches_the_bid():
    table = Hall(3, time_bank=0).table()
    table.deal()
    for seat, move in ((2, moves.Bid(48)), (1, moves.Pass()), (0, moves.Pass())):
        table.act(seat, move)
    table.run_out()
    assert seat_for_bot(table.state, table.presence) is None
    table.run_out()
    assert (table.rows[0].result.score, table.rows[0].stand_ins) == (-96, (2,))


@pytest.mark.parametrize("by_director", [False, True])
def test_the_time_limit_strikes_the_rounds_not_yet_begun(by_director):
    hall = Hall(3, rounds=12, time_limit=600)
    for _ in range(4):
        hall.table().play_game(passing=True)
    if by_director:
        hall.act(room_moves.CallTime(1))
    else:
        hall.wait(600)
    hall.table().play_out()
    assert (len(hall.sitting().games), hall.room.phase) == (6, "break")


def play_board(hall):
    tables = [hall.table(n + 1) for n in range(len(hall.room.series[-1].sittings))]
    playing = [table for table in tables if not table.state.table.finished]
    for table in playing:
        table.play_game()
    return [table.state.table.review for table in playing]


def test_duplicate_tables_get_one_deal_from_one_seed_and_wait_for_each_other():
    hall = Hall(14, format="duplicate")
    first = hall.table(1)
    commitments = {hall.table(n).view(0).commitment for n in range(1, 5)}
    first.play_game()
    first.deal()
    assert first.state.game is None and first.view(0).tournament.held
    assert set(hall.totals.values()) == {0}
    with refused(RoomRefusal("no_such_game")):
        hall.write((18, 0, 0), game=1)
    for number in (2, 3, 4):
        hall.table(number).play_game()
    reviews = [hall.tables[1, n].state.table.review for n in range(2, 5)]
    assert len(commitments) == len({(each.deal, each.proof) for each in reviews}) == 1
    assert reviews[0].proof.entropy == () and hall.table(1).state.game is not None
    assert len({review.deal for review in play_board(hall)} - {reviews[0].deal}) == 1
    assert abs(sum(hall.totals.values())) < 0.1 and any(hall.totals.values())


def test_in_duplicate_a_deal_struck_anywhere_counts_nowhere():
    hall = Hall(6, format="duplicate")
    play_board(hall)
    before = hall.totals
    play_board(hall)
    assert hall.totals != before
    hall.act(room_moves.StrikeGame(1, 2, 2))
    assert hall.totals == before


def test_in_duplicate_tables_of_one_size_stop_at_the_same_deal():
    hall = Hall(14, format="duplicate", rounds=12, time_limit=600)
    for _ in range(3):
        play_board(hall)
    hall.wait(600)
    while hall.room.phase == "playing":
        play_board(hall)
    assert [len(hall.sitting(n).games) for n in range(1, 5)] == [4, 4, 6, 6]


def test_a_duplicate_field_that_has_become_unfit_is_still_seated():
    hall = Hall(6, format="duplicate", break_time=0)
    hall.act(room_moves.Admit(late := hall.join()))
    for _ in range(3):
        play_board(hall)
    assert len(hall.room.series) == 2 and late not in hall.seen.seats
