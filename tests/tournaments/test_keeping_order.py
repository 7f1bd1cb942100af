"""All that one person can add to a room has a bound, and reaching it costs only that person."""

import pytest
from msgspec.structs import replace

from tests.support.hall import DIRECTOR, Hall, person
from tests.support.refusals import refused
from vorhand.tournaments import draft, entering, outcomes, people_pages
from vorhand.tournaments.links import KeyAccess, invitation_of
from vorhand.tournaments.lists import MAX_REWRITES
from vorhand.tournaments.state import LoggedAct
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import NoSuchTable
from vorhand_protocol.room_errors import RoomRefusal

AT_HOME, FLOODER = KeyAccess(True, address="home"), KeyAccess(True, address="flooder")
WITH_DIRECTORS_KEY = KeyAccess(True, True)
TOO_MANY = RoomRefusal("too_many_changes")


@pytest.fixture
def room_of_ten(monkeypatch):
    monkeypatch.setattr(entering, "MAX_ENTRANTS", 10)
    monkeypatch.setattr(entering, "MAX_FROM_ONE_ADDRESS", 5)


def names_in(hall, **query):
    page = people_pages.entrants_page(hall.seen, pages.EntrantsQuery(**query), True)
    return [line.name for line in page.lines]


def flood(hall, count, access=FLOODER):
    for number in range(count):
        hall.act(moves.Join(f"Spam {number}"), f"{access.address} {hall.room.revision}", access)


def with_lines(hall, count, by):
    hall.room = replace(hall.room, acts=(*hall.room.acts, *[LoggedAct(0, "announced", by)] * count))


def move_on(hall, device):
    hall.act(moves.ReplaceLink("personal"), device)
    hall.open_link(hall.part_of(device).keys.personal, new := f"after {device}")
    return new


def test_changing_devices_has_an_end_that_no_new_device_puts_off():
    hall, device = Hall(3), person(0)
    for _ in range(draft.MAX_OWN_CHANGES):
        device = move_on(hall, device)
    with refused(TOO_MANY):
        move_on(hall, device)
    assert len(hall.room.acts) == 1 + draft.MAX_OWN_CHANGES
    move_on(hall, person(1))
    hall.act(moves.ReplaceLink("personal", 0))
    hall.open_link(hall.link_for(0), "with the director's help")


@pytest.mark.parametrize(
    "loop",
    [
        (moves.CheckIn(), moves.CheckIn(present=False)),
        (moves.Retire(), moves.Join("Player 0")),
        (moves.Join("One", "North"), moves.Join("Other", "South")),
        (moves.Retire(), moves.Join("A", entrant=1), moves.Retire(), moves.Join("B", entrant=2)),
    ],
)
def test_whatever_an_entrant_can_do_again_and_again_has_an_end(loop):
    hall = Hall(1, start=False, check_in=True, team_size=2)
    for name in ("Anna", "Berta"):
        hall.act(moves.AddEntrant(name))
    with refused(TOO_MANY):
        for move in loop * (draft.MAX_OWN_CHANGES + 1):
            hall.act(move, person(0))
    assert names_in(hall)[1:] == ["Anna", "Berta"] and len(hall.names) <= 6


def test_one_who_keeps_rewriting_a_list_stops_only_themselves():
    hall = Hall(3, format="cards")
    for number in range(MAX_REWRITES + 1):
        hall.write((18 + number % 2 * 2, 0, 0), game=1, by=person(0))
    with refused(TOO_MANY):
        hall.write((24, 0, 0), game=1, by=person(0))
    hall.write((24, 0, 0), game=1, by=person(1))
    hall.act(moves.RemoveEntrant(0, shut_out=True))
    with refused(RoomRefusal("not_your_list")):
        hall.write((24, 0, 0), by=person(0))


def test_no_lines_of_others_keep_the_chief_from_directing():
    hall = Hall(3)
    for name in ("rogue", "loyal"):
        hall.act(moves.BecomeDirector(name), name, WITH_DIRECTORS_KEY)
    with_lines(hall, 10_000, by=None)
    with_lines(hall, draft.MAX_ACTS_OF_DIRECTOR, by=1)
    with refused(RoomRefusal("log_full")):
        hall.act(moves.Announce("More"), "rogue")
    hall.act(moves.Announce("More"), "loyal")
    with_lines(hall, draft.MAX_ACTS_OF_OTHERS, by=1)
    hall.act(moves.Penalise(0, 10))


def test_a_director_whose_own_lines_are_used_up_still_finishes_the_room():
    hall = Hall(6, start=False, format="cards", series=3)
    with_lines(hall, draft.MAX_ACTS_OF_CHIEF, by=0)
    hall.start()
    hall.act(moves.CallTime(1))
    hall.act(totals := moves.TypeTotals(1, 1, (moves.PaperTotal(24, 1, 0),) * 3))
    for repeated in (moves.CallTime(1), totals, moves.Announce("More")):
        with refused(RoomRefusal("log_full")):
            hall.act(repeated)
    hall.confirm(2)
    hall.act(moves.ChangeSettings("", replace(hall.room.settings, series=1), ("series",)))
    assert hall.room.phase == "finished"


def test_one_address_takes_half_the_room_at_most_whoever_withdraws(room_of_ten):
    hall = Hall(0, start=False)
    flood(hall, 5)
    hall.act(moves.Retire(), hall.room.entrants[0].identity)
    with refused(RoomRefusal("too_many_from_address")):
        flood(hall, 1)
    flood(hall, 5, AT_HOME)


def test_those_who_are_gone_keep_nobody_out_and_leave_nothing_to_the_next(room_of_ten):
    hall = Hall(9, start=False)
    hall.act(moves.AddEntrant("Listed"))
    old_link = hall.link_for(9)
    with refused(RoomRefusal("room_full")):
        hall.act(moves.Join("New"), "new")
    hall.act(moves.RemoveEntrant(9, "Listed was rude"))
    hall.act(moves.AddEntrant("New"))
    assert hall.seen.name(9) == "New"
    with refused(NoSuchTable()):
        hall.open_link(old_link, "listed")
    [line] = people_pages.acts_page(hall.seen, pages.ActsQuery()).lines
    assert (line.entrant.name, line.text) == ("", "")


def test_a_flood_is_cleared_away_in_one_move(room_of_ten):
    hall = Hall(0, start=False)
    hall.act(moves.Join("Early"), "early", FLOODER)
    hall.act(moves.AddEntrant("Listed"))
    printed, invitation = hall.link_for(1), invitation_of(hall.room)
    flood(hall, 2)
    hall.act(moves.Join("Honest"), "honest", AT_HOME)
    hall.act(moves.Join("Paid"), "paid", FLOODER)
    hall.act(moves.MarkPaid(5))
    hall.act(moves.Join("Listed"), "impostor", FLOODER)
    hall.act(moves.Retire(), "impostor")
    assert names_in(hall, since=2) == ["Listed", "Spam 0", "Spam 1", "Honest"]

    hall.act(moves.ClearEntrants(2, same_address=True))
    left = ["Early", "Listed", "Honest", "Paid"]
    assert names_in(hall) == names_in(hall, status="present") == left
    assert invitation_of(hall.room) != invitation and hall.room.acts[-1].count == 3
    hall.open_link(printed, "listed")
    with refused(RoomRefusal("not_invited")):
        hall.act(moves.Join("Again"), hall.room.entrants[2].identity, KeyAccess())
    flood(hall, 3)
    flood(hall, 3, AT_HOME)


def test_an_impostors_own_link_is_not_the_next_holders():
    hall = Hall(0, start=False)
    hall.act(moves.AddEntrant("Listed"))
    hall.act(moves.Join("Listed"), "impostor", FLOODER)
    hall.act(moves.ReplaceLink("personal"), "impostor")
    kept = hall.part_of("impostor").keys.personal
    hall.act(moves.ClearEntrants(0))
    hall.open_link(hall.link_for(0), "listed")
    hall.act(moves.ReplaceLink("personal"), "listed")
    with refused(NoSuchTable()):
        hall.open_link(kept, "impostor")


@pytest.mark.parametrize("format", ["classic", "cards"])
def test_a_flood_that_was_seated_holds_nobody_up(format):
    hall = Hall(3, start=False, format=format, series=2)
    flood(hall, 21)
    hall.start()
    hall.act(moves.ClearEntrants(3))
    tables = range(1, len(hall.room.series[0].sittings) + 1)
    still_open = [table for table in tables if not hall.sitting(table).closing.finished]
    assert format == "classic" or len(still_open) <= 3
    for table in still_open:
        hall.confirm(table) if format == "cards" else hall.table(table).play_out()
    hall.start()
    assert sorted(hall.seats()) == [0, 1, 2]


def test_whoever_is_shut_out_comes_back_only_with_the_new_invitation():
    hall = Hall(2, start=False)
    invitation = invitation_of(hall.room)
    hall.act(moves.RemoveEntrant(0))
    hall.act(moves.Join("Back"), person(0), KeyAccess())
    hall.act(moves.RemoveEntrant(0, shut_out=True))
    assert invitation_of(hall.room) != invitation and not hall.part_of(person(0)).may_return
    with refused(RoomRefusal("not_invited")):
        hall.act(moves.Join("Back"), person(0), KeyAccess())
    hall.act(moves.Join("Forgiven"), person(0))


def test_a_series_is_rated_for_the_person_who_began_it_whichever_device_ends_it():
    hall = Hall(3, format="cards", rated=True, series=3)
    hall.write((24, 0, 0))
    hall.act(moves.ThisIsMe(), second := move_on(hall, person(0)))
    hall.confirm()
    hall.start()
    hall.write((24, 0, 0))
    hall.confirm()
    hall.act(moves.ReplaceLink("personal", 0))
    hall.open_link(hall.link_for(0), DIRECTOR)
    hall.start()
    hall.write((24, 0, 0))
    hall.confirm()
    lists = outcomes.finished_lists(hall.room, as_rated=True)
    rated = [each.lines[0].identity for each in lists if 0 in each.lines]
    assert rated == [person(0), second, None]
