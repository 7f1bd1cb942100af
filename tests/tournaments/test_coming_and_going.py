"""Entering twice or again, namesakes, latecomers and replacements."""

import pytest

from tests.support.hall import Hall, person
from tests.support.refusals import refused
from vorhand.tables.waiting import seat_for_bot, seat_on_turn
from vorhand.tournaments import entering, outcomes, people_pages, table_pages
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.room import ListEntry
from vorhand_protocol.room_errors import RoomRefusal


def entrants(hall, **query):
    return people_pages.entrants_page(hall.seen, pages.EntrantsQuery(**query), True, None).lines


def teams(hall):
    lines = people_pages.teams_page(hall.seen, pages.TeamsQuery()).lines
    return {line.name: line.total for line in lines}


def awaits(hall, entrant):
    return hall.part_of(person(entrant)).awaits


def send_list(hall, *names):
    entries = [ListEntry(name) for name in names]
    hall.decide("", lambda draft: entering.take_list(draft, entries))


def open_link(hall, entrant, by):
    hall.act(moves.ReplaceLink("personal", entrant))
    hall.open_link(hall.link_for(entrant), by)


def play_boards(hall):
    series = len(hall.room.series)
    while hall.room.series[series - 1].terms.finished_at is None:
        for number in range(1, hall.seen.view.tables + 1):
            if not hall.table(number).state.table.finished:
                hall.table(number).play_game(passing=True)


@pytest.mark.parametrize("leaving", [(moves.Retire(), person(1)), (moves.RemoveEntrant(1),)])
@pytest.mark.parametrize(
    "coming_back",
    [
        lambda hall: hall.act(moves.Join("Player 1"), person(1)),
        lambda hall: hall.act(moves.AddEntrant("player 1")),
        lambda hall: hall.act(moves.Admit(1)),
        lambda hall: send_list(hall, "Player 0", "Player 1"),
    ],
    ids=["joins", "is added", "is admitted", "is listed"],
)
def test_whoever_left_before_the_start_can_enter_again(leaving, coming_back):
    hall = Hall(3, start=False)
    hall.act(*leaving)
    coming_back(hall)
    hall.start()
    assert sorted(hall.seats()) == [0, 1, 2] and hall.room.entrant_of(person(1)) == 1


def test_after_the_start_they_come_back_late_and_whoever_was_seated_needs_the_director():
    hall = Hall(4, start=False)
    hall.act(moves.Retire(), person(3))
    hall.start()
    hall.act(moves.Join("Player 3"), person(3))
    assert hall.room.entrants[3].status == "late"
    hall.act(moves.Retire(), person(0))
    with refused(RoomRefusal("already_entered")):
        hall.act(moves.Join("Player 0"), person(0))


def test_someone_on_the_list_who_opens_the_invitation_takes_their_entry():
    hall = Hall(0, start=False, check_in=True)
    send_list(hall, "Müller, Hans", "Anna Berg", "Udo")
    hall.act(moves.Join("hans mueller"), "hans")
    assert [line.entrant for line in entrants(hall, resembling="Anna")] == [1]
    hall.act(moves.Join("Anna", entrant=1), "anna")
    with refused(RoomRefusal("no_such_entrant")):
        hall.act(moves.Join("Anna", entrant=1), "another")
    hall.act(moves.Join("Udo", namesake=True), "other udo")
    assert [(line.name, line.has_device, line.status) for line in entrants(hall)] == [
        ("Müller, Hans", True, "present"),
        ("Anna Berg", True, "present"),
        ("Udo", False, "entered"),
        ("Udo (2)", True, "entered"),
    ]


def test_someone_entered_twice_can_withdraw_and_open_their_link():
    hall = Hall(1, start=False)
    hall.act(moves.AddEntrant("The same"))
    hall.act(moves.Retire(), person(0))
    open_link(hall, 1, person(0))
    assert hall.part_of(person(0)).name == "The same"


def test_a_full_team_is_named():
    hall = Hall(2, start=False, team_size=2)
    hall.act(moves.RemoveEntrant(0))
    hall.join("Team 0")
    for move, by in [(moves.Join("Back", "team 0"), [person(0)]), (moves.Admit(0), [])]:
        with refused(RoomRefusal("team_full", "Team 0")):
            hall.act(move, *by)


@pytest.mark.parametrize("format", ["classic", "cards"])
def test_a_latecomer_without_a_game_has_no_rank_prize_fee_team_or_rating(format):
    money = {"entry_fee": 1000, "prize_shares": (50, 30, 20)}
    hall = Hall(3, format=format, series=1, rounds=2, team_size=2, **money)
    if format == "classic":
        hall.table().play_game()
    else:
        hall.write((-48, 0, 0))
    hall.act(moves.Admit(late := hall.join("Late")))
    assert late in hall.seats()
    hall.act(moves.CallTime(1))
    if format == "classic":
        hall.table().play_out()
    else:
        hall.write(None)
        hall.write(None)
        for entrant in range(3):
            hall.confirm(by=person(entrant))
    page = people_pages.standings_page(hall.seen, pages.StandingsQuery())
    assert page.final and page.pot == 3000 and "Late" not in teams(hall)
    assert [(line.entrant == late, line.placed, line.prize) for line in page.lines] == [
        *((False, True, prize) for prize in (1500, 900, 600)),
        (True, False, 0),
    ]
    [finished] = outcomes.finished_lists(hall.room)
    assert set(finished.lines) == {0, 1, 2}


def test_a_latecomer_is_told_when_they_play():
    hall = Hall(3, format="cards", rounds=2)
    hall.write(None)
    first, second = hall.join(), hall.join()
    assert awaits(hall, first) is None
    hall.act(moves.Admit(first))
    hall.act(moves.Admit(second))
    assert [(e.entrant, e.awaits) for e in entrants(hall, waiting=True)] == [
        (first, "round"),
        (second, "series"),
    ]
    for _ in range(3):
        hall.write(None)
    assert awaits(hall, first) is None
    hall.confirm()
    hall.start()
    hall.act(moves.Admit(third := hall.join()))
    assert (awaits(hall, second), awaits(hall, third)) == (None, "seat")


def test_once_time_is_called_a_latecomer_waits_for_the_next_series():
    hall = Hall(3, rounds=2)
    hall.act(moves.CallTime(1))
    hall.act(moves.Admit(late := hall.join()))
    assert awaits(hall, late) == "series" and hall.room.acts[-1].table is None


@pytest.mark.parametrize("format", ["classic", "cards"])
@pytest.mark.parametrize("is_seated_first", [False, True])
def test_a_latecomer_is_kept_for_the_next_series_or_taken_off_again(format, is_seated_first):
    hall = Hall(3, format=format, rounds=2)
    three, late = hall.seats(), hall.join()
    if format == "classic":
        hall.table().play_game(passing=True)
    if is_seated_first:
        hall.act(moves.Admit(late))
        assert entrants(hall)[late].may_stand_down
    hall.act(moves.Admit(late, next_series=True))
    assert (hall.seats(), awaits(hall, late)) == (three, "series")
    if format == "classic":
        hall.table().play_out()
        assert {game.seated for game in hall.sitting().games} == {three}
    else:
        page = table_pages.list_page(hall.seen, pages.ListQuery(1, 1))
        assert (len(page.players), page.company_changed) == (3, False)
        hall.confirm()
    hall.start()
    assert late in hall.seats()


def test_whoever_has_played_is_not_taken_off():
    hall = Hall(3, format="cards")
    hall.act(moves.Admit(late := hall.join()))
    hall.write(None)
    for entrant in (late, 0):
        with refused(RoomRefusal("has_seat")):
            hall.act(moves.Admit(entrant, next_series=True))


def test_a_latecomer_who_leaves_before_sitting_down_gets_no_stand_in():
    hall = Hall(3, rounds=2)
    hall.table().play_game(passing=True)
    hall.act(moves.Admit(late := hall.join()))
    hall.act(moves.Retire(), person(late))
    hall.table().play_out()
    assert len(hall.sitting().games) == 6


def test_the_log_names_a_table_only_for_a_seat_that_exists():
    hall = Hall(4, format="cards", rounds=2)
    gone, other, *_ = hall.seats()
    hall.act(moves.ReplaceEntrant(gone, hall.join()))
    hall.act(moves.Admit(gone))
    assert gone not in hall.seats() and awaits(hall, gone) == "series"
    for _ in range(5):
        hall.write(None)
    hall.act(moves.ReplaceEntrant(other, hall.join()))
    logged = [(act.kind, act.table) for act in hall.room.acts[1:]]
    assert logged == [("replaced", 1), ("admitted", None), ("replaced", None)]


def test_points_stay_with_the_team_for_which_they_were_scored():
    hall = Hall(4, format="cards", team_size=2)
    hall.write((48, 0, 0))
    hall.confirm()
    scorer = hall.seats()[1]
    own, other = f"Team {scorer // 2}", f"Team {1 - scorer // 2}"
    hall.act(moves.RemoveEntrant(scorer))
    hall.start()
    hall.act(moves.ReplaceEntrant((scorer + 2) % 4, scorer))
    hall.write(tuple(24 * (hall.seats()[seat] == scorer) for seat in (1, 2, 0)))
    assert teams(hall) == {own: 98, other: 74} and hall.totals[scorer] == 172


def test_no_table_waits_for_a_player_who_has_been_replaced():
    hall = Hall(3, rounds=2, clock=20, time_bank=120)
    hall.table().deal()
    seat = seat_on_turn(hall.table().state)
    hall.act(moves.ReplaceEntrant(hall.seats()[seat], hall.join()))
    table = hall.table()
    assert table.run_out() == 0 and seat_for_bot(table.state, table.presence) == seat


def test_a_device_left_behind_does_not_use_up_its_players_bank():
    hall = Hall(3, clock=20, time_bank=120)
    hall.table().deal()
    seat = seat_on_turn(hall.table().state)
    open_link(hall, hall.seats()[seat], "new phone")
    table = hall.table()
    assert table.run_out() == 20 and seat_for_bot(table.state, table.presence) == seat
    assert table.view(None).tournament.banks == (120_000,) * 3


def test_in_duplicate_a_seventh_is_told_to_wait_and_is_seated_with_an_eighth():
    hall = Hall(6, format="duplicate")
    hall.act(moves.Admit(seventh := hall.join()))
    assert (awaits(hall, seventh), hall.seen.view.left_out) == ("field", 1)
    hall.act(moves.Admit(hall.join()))
    assert (awaits(hall, seventh), hall.seen.view.left_out) == ("series", 0)
    play_boards(hall)
    hall.start()
    assert len(hall.seen.seats) == 8


def test_in_duplicate_as_many_latecomers_are_seated_as_fit():
    hall = Hall(8, format="duplicate")
    for _ in range(3):
        hall.act(moves.Admit(hall.join()))
    assert [awaits(hall, late) for late in (8, 9, 10)] == ["series", "field", "field"]
    play_boards(hall)
    hall.start()
    assert sorted(hall.seen.seats) == list(range(9))


def prizes(hall):
    page = people_pages.standings_page(hall.seen, pages.StandingsQuery())
    return {line.entrant: line.prize for line in page.lines if line.placed}


def replaced_while_leading(**settings):
    hall = Hall(4, format="cards", rounds=2, pot=1000, prize_shares=(100,), **settings)
    leader = hall.seats()[1]
    for scores in ((96, 0, 0), None, None, None):
        hall.write(scores)
    hall.act(moves.ReplaceEntrant(leader, hall.join()))
    hall.act(moves.Admit(leader))
    assert leader not in prizes(hall)
    runner_up = hall.seats()[2]
    for scores in ((0, 18, 0), None, None, None):
        hall.write(scores)
    hall.confirm()
    return hall, leader, runner_up


def test_a_replaced_player_who_is_admitted_to_no_seat_has_no_rank_or_prize():
    hall, leader, runner_up = replaced_while_leading(series=1)
    assert hall.room.phase == "finished" and hall.totals[leader] == 146
    assert leader not in prizes(hall) and prizes(hall)[runner_up] == 1000


def test_a_replaced_player_is_ranked_again_with_a_seat_in_the_next_series():
    hall, leader, _ = replaced_while_leading(series=2)
    assert leader not in prizes(hall)
    hall.start()
    assert prizes(hall)[leader] == 1000


def test_a_removal_that_is_taken_back_before_a_game_is_missed_costs_no_rank():
    hall = Hall(4, format="cards", series=1, rounds=2, pot=1000, prize_shares=(100,))
    leader = hall.seats()[1]
    hall.write((96, 0, 0))
    hall.act(moves.RemoveEntrant(leader))
    hall.act(moves.CallTime(1))
    hall.act(moves.Admit(leader))
    for _ in range(3):
        hall.write(None)
    hall.confirm()
    assert prizes(hall)[leader] == 1000


@pytest.mark.parametrize("format", ["classic", "cards"])
@pytest.mark.parametrize(("series", "then"), [(1, "seat"), (2, "series")])
def test_calling_time_takes_the_next_round_from_a_latecomer(format, series, then):
    hall = Hall(3, format=format, series=series, rounds=2, time_limit=3600)
    hall.act(moves.Admit(late := hall.join()))
    hall.act(moves.SetPaused(True))
    hall.wait(7200)
    hall.act(moves.Announce("Lunch"))
    assert awaits(hall, late) == "round"
    hall.act(moves.CallTime(1))
    assert awaits(hall, late) == then


def test_a_time_limit_that_runs_out_takes_it_too():
    hall = Hall(3, series=2, rounds=2, time_limit=3600)
    hall.act(moves.Admit(late := hall.join()))
    before = hall.seen
    hall.wait(3599)
    assert awaits(hall, late) == "round" and before.holds_for(hall.room, hall.names, hall.now)
    hall.wait(1)
    assert [(e.entrant, e.awaits) for e in entrants(hall, waiting=True)] == [(late, "series")]
    assert hall.room is before.room and not before.holds_for(hall.room, hall.names, hall.now)
