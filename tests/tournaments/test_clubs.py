"""Entrants' clubs, pass numbers and categories."""

from tests.support.hall import DIRECTOR, Hall
from tests.support.refusals import refused
from vorhand.tournaments import entering
from vorhand.tournaments.club_details import details_of
from vorhand.tournaments.people_pages import standings_page
from vorhand_protocol import room_moves as moves
from vorhand_protocol.club import MAX_CATEGORIES, NO_DETAILS, ClubDetails
from vorhand_protocol.room import MAX_ENTRANTS, ListEntry
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.room_pages import StandingsQuery


def send(hall, *lines):
    entries, counts = [ListEntry(name, None, ClubDetails(*rest)) for name, *rest in lines], []
    hall.decide(DIRECTOR, lambda draft: counts.extend(entering.take_list(draft, entries)))
    return counts


def details_in(hall):
    return [details_of(hall.names, number) for number in range(len(hall.room.entrants))]


def test_a_search_takes_any_order_and_spelling_of_a_name():
    hall = Hall(0, start=False, format="cards")
    send(hall, ("Hans Müller", "Pik 7"), ("Mueller, René",), ("Hans Groß",))
    hall.start()
    for search, entrants in {
        "müller": {0, 1},
        "MUELLER": {0, 1},
        "muller, hans": {0},
        "rene": {1},
        "gross": {2},
        "hans pik": {0},
        "rené groß": set(),
    }.items():
        lines = standings_page(hall.seen, StandingsQuery(search=search)).lines
        assert {line.entrant for line in lines} == entrants, search


def test_each_category_has_its_own_ranking():
    hall = Hall(3, format="cards")
    dealer, first, second = hall.seats()
    hall.write((96, 0, 0))
    hall.write((24, 0, 0))
    for entrant, categories in {second: ("women",), dealer: ("Guests", "women")}.items():
        hall.act(moves.EditDetails(entrant, add_categories=categories))
    order = [line.entrant for line in standings_page(hall.seen, StandingsQuery()).lines]
    women = standings_page(hall.seen, StandingsQuery(category="women"))
    assert [line.entrant for line in women.lines] == [e for e in order if e != first]
    assert [line.categories[0].rank for line in women.lines] == [1, 2]
    assert women.categories == ("women", "Guests")
    assert [act.kind for act in hall.room.acts[1:]] == ["details_edited"] * 2


def test_two_directors_edit_one_entrant_without_undoing_each_other():
    hall = Hall(3)
    hall.act(moves.EditDetails(0, "SC Nord", add_categories=("youth", "women")))
    hall.act(moves.EditDetails(0, pass_number="4711"))
    hall.act(moves.EditDetails(0, add_categories=("seniors",), drop_categories=("youth",)))
    assert details_in(hall)[0] == ClubDetails("SC Nord", "4711", ("women", "seniors"))
    # The pass number is no part of the results.
    assert [act.kind for act in hall.room.acts].count("details_edited") == 2


def test_those_who_play_at_any_time_have_details_too_but_no_seating():
    hall = Hall(0, start=False, format="anytime", series=1, closes_at=10**9)
    send(hall, *((f"Player {n}",) for n in range(4)))
    hall.act(moves.EditDetails(0, "SC Nord"))
    assert (details_in(hall)[0].club, hall.seen.next_tables) == ("SC Nord", ())


def test_a_category_has_one_spelling_which_its_only_member_can_correct():
    hall = Hall(3, start=False)
    hall.act(moves.EditDetails(0, add_categories=("gäste",)))
    hall.act(moves.EditDetails(0, add_categories=("Gäste",), drop_categories=("gäste",)))
    hall.act(moves.EditDetails(1, add_categories=("GÄSTE",)))
    assert [details.categories for details in details_in(hall)] == [("Gäste",), ("Gäste",), ()]


def test_categories_are_bounded():
    hall = Hall(0, start=False)
    send(hall, *((f"Player {n}", "", "", (f"Class {n}",)) for n in range(MAX_CATEGORIES)))
    hall.act(moves.EditDetails(0, add_categories=tuple(f"Class {n}" for n in range(6))))
    for entrant, category in ((1, "women"), (0, "Class 6")):
        with refused(RoomRefusal("too_many_categories")):
            hall.act(moves.EditDetails(entrant, add_categories=(category,)))


def test_a_list_fills_in_what_is_missing_and_overwrites_nothing():
    hall = Hall(2, start=False)
    hall.act(moves.EditDetails(1, "SC Nord e.V.", add_categories=("seniors",)))
    lines = ("Player 0", "Pik 7", "1", ("women",)), ("Player 1", "SC Nord", "2", ("youth",))
    assert (send(hall, *lines), send(hall, *lines)) == ([0, 2, 2], [0, 2, 0])
    assert details_in(hall) == [
        ClubDetails("Pik 7", "1", ("women",)),
        ClubDetails("SC Nord e.V.", "2", ("seniors",)),
    ]


def test_namesakes_are_told_apart_by_pass_number_and_club():
    hall = Hall(0, start=False)
    assert send(hall, ("Hans Ott", "SC Nord", "007")) == [1, 0, 0]
    assert send(hall, ("Ott, Hans", "Skatclub Nord", "0.7")) == [0, 1, 0]
    assert send(hall, ("Hans Ott", "SC Nord", "8")) == [1, 0, 0]
    assert send(hall, ("Hans Ott", "Pik 7")) == [1, 0, 0]
    hall.act(moves.RemoveEntrant(0))
    assert send(hall, ("Hans Ott", "Herz Bube", "9"), ("Hans Ott", "", "007")) == [2, 0, 0]
    assert [details.pass_number for details in details_in(hall)] == ["007", "8", "", "9"]
    assert details_in(hall)[0].club == "SC Nord"


def test_a_number_that_is_given_out_again_brings_no_details_along():
    hall = Hall(0, start=False)
    send(hall, *((f"Player {n}", "SC Nord", str(n), ("women",)) for n in range(MAX_ENTRANTS)))
    hall.act(moves.RemoveEntrant(5))
    hall.act(moves.Join("Newcomer"), "newcomer")
    assert details_of(hall.names, hall.room.entrant_of("newcomer")) == NO_DETAILS
