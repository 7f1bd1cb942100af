"""Seats that a director fixes or swaps before a series."""

import pytest

from tests.support.hall import Hall, person
from tests.support.refusals import refused
from vorhand.tournaments.seating import seats_in
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import SeatAtTable
from vorhand_protocol.room_errors import RoomRefusal


def hall_of(players, **settings):
    return Hall(players, start=False, **{"format": "cards", "series": 3, **settings})


def planned(hall):
    return seats_in(hall.seen.next_tables)


def swap_of(hall, one, other):
    seats = planned(hall)
    return moves.SwapEntrants(len(hall.room.series) + 1, one, seats[one], other, seats[other])


def play_a_series(hall):
    hall.start()
    for table in range(1, hall.seen.view.tables + 1):
        for game in range(len(hall.seats(table))):
            hall.write((18 + 10 * table + game, 0, 0), table)
        hall.confirm(table)


def moved(before, after):
    return {
        entrant for entrant in before.keys() & after.keys() if before[entrant] != after[entrant]
    }


@pytest.mark.parametrize("settings", [{}, {"team_size": 2}, {"format": "duplicate"}])
def test_a_swap_moves_two_and_the_series_starts_as_it_was_shown(settings):
    hall = hall_of(12, **settings)
    before = planned(hall)
    one, other = hall.seen.next_tables[0][1], hall.seen.next_tables[2][3]
    hall.act(swap_of(hall, one, other))
    assert planned(hall) == before | {one: before[other], other: before[one]}
    shown = hall.seen.next_tables
    hall.restart(from_checkpoint=True)
    hall.start()
    assert tuple(hall.seats(table) for table in (1, 2, 3)) == shown


def test_someone_who_cannot_walk_keeps_their_seat_while_the_others_sit_by_standing():
    hall = hall_of(12)
    hall.act(moves.FixSeat(7, SeatAtTable(1, 2)))
    for _ in range(2):
        play_a_series(hall)
        assert hall.seats(1)[2] == 7
        others = [place.entrant for place in hall.seen.standings if place.entrant != 7]
        assert list(planned(hall)) == [*others[:2], 7, *others[2:]]


def test_a_fixed_seat_that_the_field_does_not_have_gives_way_to_the_nearest():
    hall = hall_of(7)
    hall.act(moves.FixSeat(0, SeatAtTable(2, 3)))
    hall.act(moves.FixSeat(1, SeatAtTable(9, 0)))
    hall.act(moves.FixSeat(2, SeatAtTable(2, 2)))
    assert hall.seen.next_tables[1] == (0, 1, 2)


def test_a_fixed_seat_is_neither_given_twice_nor_swapped_away_nor_drawn_again():
    hall = hall_of(8)
    hall.act(moves.FixSeat(0, SeatAtTable(1, 0)))
    for move in (moves.FixSeat(1, SeatAtTable(1, 0)), swap_of(hall, 1, 0)):
        with refused(RoomRefusal("seat_is_fixed")):
            hall.act(move)
    before = planned(hall)
    hall.act(moves.DrawAgain(1, 0))
    assert planned(hall)[0] == SeatAtTable(1, 0) and moved(before, planned(hall))
    assert [act.kind for act in hall.room.acts] == ["seat_fixed", "drawn_again"]


def test_after_a_swap_a_latecomer_or_a_withdrawal_moves_as_few_as_can_be():
    hall = hall_of(15)
    tables = hall.seen.next_tables
    hall.act(swap_of(hall, tables[0][0], tables[1][1]))
    before = planned(hall)
    late = hall.join()
    assert planned(hall) == before | {late: SeatAtTable(4, 3)}
    hall.act(moves.RemoveEntrant(late))
    hall.act(moves.RemoveEntrant(tables[0][2]))
    assert moved(before, planned(hall)) == {tables[2][3]}


def test_a_correction_in_the_break_reseats_all_by_standing_but_those_swapped():
    hall = hall_of(12)
    play_a_series(hall)
    leader, second, *_, last = planned(hall)
    hall.act(swap_of(hall, second, last))
    hall.act(moves.Penalise(leader, 5000))
    others = [p.entrant for p in hall.seen.standings if p.entrant not in (second, last)]
    assert list(planned(hall)) == [others[0], last, *others[1:], second]
    play_a_series(hall)
    assert list(planned(hall)) == [place.entrant for place in hall.seen.standings]


def test_two_directors_at_once_do_not_undo_each_other():
    hall = hall_of(8)
    same, another, redraw = swap_of(hall, 0, 1), swap_of(hall, 2, 3), moves.DrawAgain(1, 0)
    hall.act(same)
    hall.act(another)
    for move in (same, redraw):
        with refused(RoomRefusal("seating_changed")):
            hall.act(move)
    too_late = swap_of(hall, 4, 5)
    hall.start()
    with refused(RoomRefusal("wrong_phase")):
        hall.act(too_late)


def test_teammates_are_parted_around_a_fixed_seat():
    for seed in range(20):
        hall = hall_of(8, team_size=2, seed=seed)
        hall.act(moves.FixSeat(0, SeatAtTable(1, 3)))
        assert planned(hall)[0] == SeatAtTable(1, 3)
        assert all(len({e // 2 for e in table}) == 4 for table in hall.seen.next_tables)


def test_a_latecomer_with_a_fixed_seat_joins_no_other_table():
    hall = hall_of(10, rounds=2)
    hall.start()
    for table, joins in ((1, None), (3, 3)):
        hall.act(moves.FixSeat(late := hall.join(), SeatAtTable(table, 0)))
        hall.act(moves.Admit(late))
        assert hall.room.table_in_play_of(late) == joins


def test_only_directors_choose_seats_and_not_for_teams_in_duplicate():
    hall = hall_of(8, format="duplicate", team_size=2)
    for move in (moves.FixSeat(0, SeatAtTable(1, 0)), swap_of(hall, 0, 1), moves.DrawAgain(1, 0)):
        with refused(RoomRefusal("not_director")):
            hall.act(move, person(0))
        with refused(RoomRefusal("wrong_format")):
            hall.act(move)
