"""What was played keeps the terms that it was played on."""

import pytest
from msgspec import msgpack, to_builtins
from msgspec.structs import replace

from tests.support.hall import DIRECTOR, Hall, person
from tests.support.refusals import refused
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.log_tail import encode_entry
from vorhand.hosting.rooms.reading import load_room
from vorhand.hosting.rooms.storage import owner_of
from vorhand.store.interface import ENTRY_ID_SIZE, Append, AppendOutcome
from vorhand.tournaments import people_pages, table_pages
from vorhand.tournaments.patches import RoomPatch
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import Stale
from vorhand_protocol.room_errors import SettingUnfit


def change(hall, only=None, **settings):
    name = hall.seen.view.name
    hall.act(moves.ChangeSettings(name, replace(hall.room.settings, **settings), only))


def lose_a_game_and_finish(hall):
    hall.write((-48, 0, 0))
    hall.confirm()


def fees_of(hall):
    return sum(place.lost_game_fees for place in hall.seen.standings)


def dearer_in_the_third_of_four_series():
    hall = Hall(3, format="cards", series=4, break_time=0, lost_game_fees=(50,))
    for series in (1, 2, 3, 4):
        if series == 3:
            change(hall, lost_game_fees=(200,))
        lose_a_game_and_finish(hall)
    return hall


def test_a_lost_game_fee_holds_from_the_next_series():
    hall = dearer_in_the_third_of_four_series()
    assert fees_of(hall) == hall.seen.pot == 350
    change(hall, lost_game_fees=())
    assert fees_of(hall) == 350
    assert [fees.lost_game_fees for fees in hall.seen.view.fees] == [(50,)] * 3 + [(200,)]


def test_a_fee_that_was_wrong_is_corrected_for_all_series_and_the_log_says_so():
    hall = dearer_in_the_third_of_four_series()
    wanted = replace(hall.room.settings, entry_fee=999)
    hall.act(moves.ChangeSettings("Cup", wanted, ("lost_game_fees",), reprice=True))
    act = hall.room.acts[-1]
    assert (hall.seen.pot, act.settings, act.series) == (800, ("lost_game_fees",), 1)


def test_everyone_owes_the_entry_fee_of_their_first_series():
    hall = Hall(3, format="cards", entry_fee=1000)
    change(hall, entry_fee=600)
    lose_a_game_and_finish(hall)
    assert hall.seen.pot == 3000
    hall.act(moves.Admit(hall.join()))
    hall.start()
    lose_a_game_and_finish(hall)
    assert hall.seen.pot == 3600


def test_fewer_rounds_hold_from_the_next_series():
    hall = Hall(3, format="cards", rounds=4)
    change(hall, rounds=2)
    hall.confirm()
    hall.start()
    assert [series.terms.rounds for series in hall.room.series] == [4, 2]


def test_changing_the_prizes_of_final_results_shows_as_a_correction():
    hall = Hall(3, format="cards", series=1, pot=1000, prize_shares=(100,))
    lose_a_game_and_finish(hall)
    change(hall, prize_shares=(70, 30))
    act = hall.room.acts[-1]
    assert (act.settings, act.before, act.after) == (("prize_shares",), (1000,), (700, 300))


async def test_a_room_of_format_1_has_its_history_though_its_checkpoint_does_not(site):
    hall = dearer_in_the_third_of_four_series()
    hall.decide("phone", lambda draft: draft.set_entrant(0, identity="phone", persons=None))

    def in_format_1(room):
        plain = to_builtins(room)
        del plain["has_history"]
        plain["entrants"] = [entrant[:6] for entrant in plain["entrants"]]
        for series in plain["series"]:
            del series["fees"]
        return plain

    patches = [msgpack.decode(stored, type=RoomPatch) for stored in hall.log]
    entries = [DocumentEntry("", "", 0, patch, None) for patch in (None, *patches)]
    entries[0] = replace(entries[0], checkpoint=in_format_1(hall.opened))
    entries[-1] = replace(entries[-1], checkpoint=in_format_1(hall.room))
    last_id = b""
    for length, stored in enumerate(map(encode_entry, entries)):
        append = Append(owner_of(hall.room.id), length, last_id, stored, ())
        assert await site.hub.logs.committer.outcome_of(append) is AppendOutcome.STORED
        last_id = stored[:ENTRY_ID_SIZE]
    hall.room, _ = await load_room(site.store, hall.room.id)
    assert fees_of(hall) == 350
    assert [entrant.by_link for entrant in hall.room.entrants] == [True, False, False]


def test_one_directors_change_does_not_undo_anothers():
    hall = Hall(2, start=False, team_size=2)
    seen_by_both = hall.room.settings
    hall.act(moves.ChangeSettings("Cup", replace(seen_by_both, rounds=6), ("name", "rounds")))
    hall.act(moves.ChangeSettings("Old", replace(seen_by_both, entry_fee=500), ("entry_fee",)))
    view = hall.seen.view
    assert (view.name, view.settings.rounds, view.settings.entry_fee) == ("Cup", 6, 500)
    with refused(SettingUnfit("round")):
        change(hall, only=("round",), rounds=3)
    hall.act(moves.EditEntrant(0, "Anna", "Team 0", only="name"))
    hall.act(moves.EditEntrant(0, "Player 0", "North", only="team"))
    assert (hall.seen.name(0), hall.seen.team_of(0)) == ("Anna", "North")


def test_totals_are_not_typed_over_unseen():
    hall, zeros = Hall(3, format="cards"), (moves.PaperTotal(0, 0, 0),) * 2
    hall.act(moves.TypeTotals(1, 1, (moves.PaperTotal(48, 1, 0), *zeros), revision=0))
    with refused(Stale()):
        hall.act(moves.TypeTotals(1, 1, (moves.PaperTotal(96, 1, 0), *zeros), revision=0))


def test_what_changes_nothing_is_not_logged():
    hall = Hall(3, format="cards")
    hall.write((24, 0, 0))
    before = hall.room
    change(hall)
    hall.act(moves.EditEntrant(0, "Player 0"))
    hall.write((24, 0, 0), game=1)
    assert hall.room is before


def test_a_start_in_the_past_is_refused_but_one_that_was_missed_hinders_no_other_change():
    hall = Hall(2, start=False, start_at=1_001_000)
    hall.wait(3600)
    change(hall, rounds=6)
    with refused(SettingUnfit("start_at")):
        change(hall, start_at=hall.now - 120_000)


@pytest.mark.parametrize(("writer", "is_logged"), [(DIRECTOR, True), (person(0), False)])
def test_every_rewritten_game_is_marked_and_a_playing_directors_is_logged(writer, is_logged):
    hall = Hall(2, start=False, format="cards")
    hall.act(moves.Join("Chair"))
    hall.start()
    hall.write((24, 0, 0), by=writer)
    assert hall.room.acts[-1].kind == "series_started"
    hall.write((264, 0, 0), game=1, by=writer)
    [game] = table_pages.list_page(hall.seen, pages.ListQuery(1, 1)).games
    act = people_pages.acts_page(hall.seen, pages.ActsQuery()).lines[0]
    assert game.corrected and (act.after == (0, 264, 0)) == is_logged
