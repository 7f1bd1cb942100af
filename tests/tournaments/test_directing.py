"""A tournament's course, and what directors do to it."""

from typing import get_args

import pytest
from msgspec.structs import replace

from tests.sheets.keeping import game
from tests.support.hall import DIRECTOR, Hall, person
from tests.support.refusals import refused
from vorhand.tournaments.links import KeyAccess
from vorhand.tournaments.settings import check_settings
from vorhand.tournaments.tallies import games_planned, next_game_at, played
from vorhand_protocol import room_moves as moves
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_errors import FieldUnfit, RoomRefusal, SettingUnfit


def kinds(hall):
    return [act.kind for act in hall.room.acts]


@pytest.mark.parametrize("kind", get_args(moves.DirectorsMove))
def test_only_a_director_directs(kind):
    with refused(RoomRefusal("not_director")):
        Hall(3).act(kind(*[0] * len(kind.__struct_fields__)), person(0))


def test_joining_and_directing_take_their_keys():
    hall = Hall(0, start=False)
    with refused(RoomRefusal("not_invited")):
        hall.act(moves.Join("X"), "stranger", KeyAccess())
    with refused(RoomRefusal("not_director")):
        hall.act(moves.BecomeDirector("X"), "stranger")
    hall.act(moves.BecomeDirector("X"), "other", KeyAccess(True, True))
    assert hall.room.directors == (DIRECTOR, "other") and kinds(hall) == ["director_joined"]


def test_only_those_checked_in_are_seated():
    hall = Hall(5, start=False, check_in=True)
    hall.act(moves.CheckIn(), person(0))
    hall.act(moves.CheckIn(), person(1))
    with refused(FieldUnfit(2)):
        hall.start()
    with refused(RoomRefusal("not_director")):
        hall.act(moves.CheckIn(4), person(0))
    hall.act(moves.CheckIn(4))
    hall.start()
    assert sorted(hall.seats()) == [0, 1, 4]
    hall.act(moves.CheckIn(), person(2))
    assert hall.room.entrants[2].status == "late"
    with refused(RoomRefusal("wrong_phase")):
        hall.act(moves.CheckIn(present=False), person(0))


def test_series_start_by_themselves_and_a_pause_puts_them_off():
    hall = Hall(3, start=False, format="cards", start_at=1_060_000, break_time=30)
    hall.wait(59)
    assert hall.room.phase == "entry"
    hall.wait(1)
    hall.confirm()
    hall.wait(20)
    hall.act(moves.SetPaused(True))
    hall.wait(100)
    hall.act(moves.SetPaused(False))
    hall.wait(9)
    assert hall.room.phase == "break"
    hall.wait(1)
    hall.confirm()
    assert (hall.room.phase, hall.room.head.next_at) == ("finished", None)


@pytest.mark.parametrize(("players", "format"), [(2, "classic"), (7, "duplicate")])
def test_a_start_without_a_fit_field_is_left_to_the_director(players, format):
    hall = Hall(players, start=False, format=format, start_at=1_001_000)
    hall.wait(1)
    assert (hall.room.phase, kinds(hall)) == ("entry", ["start_missed"])
    with refused(FieldUnfit(players)):
        hall.start()


def test_a_latecomer_joins_a_table_of_three_at_its_next_round():
    hall = Hall(7, rounds=2)
    four, three = hall.seats(1), hall.seats(2)
    hall.table(2).play_game()
    late = hall.join()
    assert hall.room.table_in_play_of(late) is None
    hall.act(moves.Admit(late))
    assert (hall.seats(1), hall.seats(2)) == (four, (*three, late))
    hall.table(2).play_out()
    assert [game.seated for game in hall.sitting(2).games] == [three] * 3 + [(*three, late)] * 4


def test_a_replacement_takes_over_at_the_next_round_and_a_stand_in_until_then():
    hall = Hall(3, rounds=2, team_size=2)
    gone, *others = hall.seats()
    hall.table().play_game()
    hall.act(moves.ReplaceEntrant(gone, new := hall.join()))
    hall.table().play_out()
    games = hall.sitting().games
    assert [game.seated for game in games] == [(gone, *others)] * 3 + [(new, *others)] * 3
    assert [game.absent for game in games] == [(), (0,), (0,), (), (), ()]
    assert hall.room.entrants[new].team == hall.room.entrants[gone].team
    assert hall.seen.standings[-1].entrant == gone and "replaced" in kinds(hall)


def test_whoever_leaves_stalls_neither_this_series_nor_the_next():
    hall = Hall(3, break_time=0, prize_shares=(50, 30, 20), pot=1000)
    hall.act(moves.Retire(), person(1))
    hall.table().play_out()
    hall.table().play_out()
    last = hall.seen.standings[-1]
    assert (hall.room.phase, last.entrant, last.placed, last.prize) == ("finished", 1, False, 0)


@pytest.mark.parametrize("format", ["classic", "duplicate"])
def test_an_abandoned_table_keeps_its_list_and_holds_nobody_up(format):
    hall = Hall(9, format=format, series=1, rounds=2)
    for number in (1, 2, 3):
        hall.table(number).play_game()
    hall.table(1).deal()
    hall.act(moves.AbandonTable(1, 1))
    with refused(RoomRefusal("wrong_phase")):
        hall.act(moves.AbandonTable(1, 1))
    hall.table(1).play_game()
    assert hall.table(1).state.table.finished
    for _ in range(5):
        hall.table(2).play_game()
        hall.table(3).play_game()
    assert [len(hall.sitting(number).games) for number in (1, 2, 3)] == [1, 6, 6]
    assert hall.room.phase == "finished" and "abandoned" in kinds(hall)
    assert sorted(place.tally.games for place in hall.seen.standings) == [1] * 3 + [6] * 6


def test_a_result_that_arrives_again_counts_once_and_undoes_no_correction():
    hall = Hall(3)
    hall.table().play_game()
    hall.write((264, 0, 0), game=1)
    before = hall.room
    hall.table().report()
    assert hall.room is before and hall.totals[hall.seats()[1]] == 314


def test_a_corrected_bock_game_stays_doubled():
    hall = Hall(3, rounds=24, rules=HouseRules(bock=("grand_lost",)))
    row = hall.table().play_game()
    while not (row.result and "bock" in row.result.doublings):
        row = hall.table().play_game()
    hall.table().report()
    for name, doubled in (("grand", 96), ("hearts", 40)):
        hall.act(moves.WriteGame(1, 1, row.number, hall.sitting(1).revision, game(0, name)))
        assert hall.sitting(1).games[-1].scores == (doubled, 0, 0)


def test_a_correction_has_the_bocks_of_its_deal_and_starts_or_ends_no_round():
    hall = Hall(3, rounds=24, rules=HouseRules(bock=("grand_lost",)))
    table = hall.table()
    table.play_game(passing=True)
    while not table.state.table.upcoming:
        trigger = table.play_game()
    passed = table.play_game(passing=True)
    for number, entry, score in [
        (1, game(0, "grand", outcome="lost"), -96),
        (2, game(0, "hearts"), 20),
        (trigger.number, game(0, "hearts"), 20),
        (passed.number, game(0, "hearts"), 40),
    ]:
        hall.act(moves.WriteGame(1, 1, number, hall.sitting(1).revision, entry))
        assert hall.sitting(1).games[number - 1].scores == (score, 0, 0)


def test_a_deal_that_the_last_dealer_repeats_ends_one_round():
    games = tuple(played((0, 1, 2), dealer, "game", (72, 0, 0)) for dealer in (0, 1, 2, 2))
    assert games_planned(replace(Hall(3).sitting(), games=games), rounds=2) == 7


def test_the_room_knows_the_next_dealer_after_a_grand_hand_in_a_ramsch_round():
    rules = HouseRules(bock=("grand_lost",), after_bock="ramsch")
    hall = Hall(3, rounds=24, rules=rules)
    table, repeated_by = hall.table(), set()
    while not table.state.table.finished:
        if (row := table.play_game(grand=True)).dealt_again:
            repeated_by.add(row.dealer)
        sitting, at_table = hall.sitting(1), table.state.table
        assert next_game_at(sitting, sitting.games)[1] == at_table.dealer
        left = 0 if at_table.finished else 3 * (25 - at_table.round) - at_table.dealer
        assert games_planned(sitting, 24) == at_table.deal + left
    assert len(repeated_by) == 3


def test_settings_that_contradict_or_come_too_late_are_refused():
    with refused(SettingUnfit("prize_shares")):
        check_settings(RoomSettings(prize_shares=(60, 50)))
    with refused(SettingUnfit("rules")):
        check_settings(RoomSettings("duplicate", rules=HouseRules(bock=("sixty_all",))))
    hall = Hall(3, format="cards")
    with refused(SettingUnfit("format")):
        hall.act(moves.ChangeSettings("Cup", RoomSettings()))
    hall.confirm()
    hall.act(moves.ChangeSettings("Cup", replace(hall.room.settings, series=1)))
    assert hall.room.phase == "finished"
    with refused(SettingUnfit("series")):
        hall.act(moves.ChangeSettings("Cup", replace(hall.room.settings, series=2)))
