"""Totals typed in from paper, where players came or went."""

import pytest

from tests.support.hall import Hall
from tests.support.refusals import refused
from vorhand.tournaments import table_pages
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room_errors import RoomRefusal, TotalsUnfit
from vorhand_protocol.room_moves import PaperTotal
from vorhand_protocol.room_pages import ListQuery


def type_in(hall, *columns):
    hall.act(moves.TypeTotals(1, 1, tuple(PaperTotal(*column) for column in columns)))
    return [hall.totals[entrant] for entrant in hall.sitting().lineup.players]


def with_the_last_replaced(players):
    hall = Hall(players, format="cards", rounds=12)
    hall.act(moves.ReplaceEntrant(hall.seats()[-1], hall.join()))
    return hall


def with_a_latecomer():
    hall = Hall(3, format="cards", rounds=12)
    hall.act(moves.Admit(hall.join()))
    return hall


@pytest.mark.parametrize("nothing", [(0, 0, 0), (0, 0, 0, 0)])
def test_a_substitute_with_nothing_has_no_points_and_no_rank(nothing):
    hall = with_the_last_replaced(4)
    totals = type_in(hall, (-480, 0, 10), (48, 1, 0), (0, 0, 0), (0, 0, 0), nothing)
    assert totals == [-980, 398, 300, 300, 0]
    assert not hall.seen.places[4].placed


def test_a_latecomer_who_never_sat_leaves_it_a_table_of_three():
    totals = type_in(with_a_latecomer(), (-96, 0, 2), (0, 0, 0), (0, 0, 0), (0, 0, 0))
    assert totals == [-196, 80, 80, 0]


def test_a_column_of_zeros_can_say_that_its_player_sat():
    hall = with_a_latecomer()
    type_in(hall, (-48, 0, 1, -98), (0, 0, 0, 40), (0, 0, 0, 40), (0, 0, 0, 0, 4))
    assert hall.seen.places[3].rank == 3 and hall.seen.places[3].placed


def test_true_totals_are_accepted_after_a_replacement():
    # Two games were lost before the substitute sat down, and one after.
    columns = (-144, 0, 3), (0, 0, 0), (24, 1, 0, 154), (48, 1, 0, 138)
    assert type_in(with_the_last_replaced(3), *columns) == [-294, 120, 154, 138]


def test_true_totals_are_accepted_after_a_latecomer():
    # Two games were lost at 40 a head, and one at 30.
    columns = (-144, 0, 3, -294), (0, 0, 0, 110), (24, 1, 0, 184), (48, 1, 0, 128)
    assert type_in(with_a_latecomer(), *columns) == [-294, 110, 184, 128]


def test_three_play_on_at_their_rate_when_the_fourth_leaves():
    hall = Hall(4, format="cards", rounds=2)
    *staying, leaver = hall.seats()
    for _ in range(3):
        hall.write(None)
    hall.act(moves.RemoveEntrant(leaver))
    hall.write((-48, 0, 0))
    hall.write((-48, 0, 0))
    written = [hall.totals[entrant] for entrant in (*staying, leaver)]
    assert written == [-58, -68, 70, 30]
    assert (
        type_in(hall, (-48, 0, 1, -58), (-48, 0, 1, -68), (0, 0, 0, 70), (0, 0, 0, 30)) == written
    )


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        ((48, 1, 0), TotalsUnfit("total", 3)),
        ((48, 1, 0, 139), TotalsUnfit("total", 3)),
        ((48, 1, 0, 218), TotalsUnfit("total")),
    ],
    ids=["missing", "impossible", "bonus given twice"],
)
def test_totals_that_the_figures_leave_open_are_needed_and_checked(last, reason):
    with refused(reason):
        type_in(with_the_last_replaced(3), (-144, 0, 3), (0, 0, 0), (24, 1, 0, 154), last)


def test_games_that_the_paper_contradicts_leave_the_list():
    hall = Hall(3, format="cards")
    hall.write((24, 0, 0))
    type_in(hall, (0, 0, 0), (24, 1, 0), (0, 0, 0))
    assert len(table_pages.list_page(hall.seen, ListQuery(1, 1)).games) == 1
    type_in(hall, (0, 0, 0), (48, 1, 0), (0, 0, 0))
    assert table_pages.list_page(hall.seen, ListQuery(1, 1)).games == ()
    with refused(RoomRefusal("wrong_phase")):
        hall.act(moves.StrikeGame(1, 1, 1))
