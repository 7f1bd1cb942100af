"""A room's door: who may make which move, and what it comes to."""

from typing import assert_never

from vorhand.tournaments import changeovers, entering, lists, schedule
from vorhand.tournaments.draft import Draft, require
from vorhand.tournaments.settings import change_settings
from vorhand.tournaments.state import director_key
from vorhand_protocol import room_moves as moves
from vorhand_protocol.base import Value
from vorhand_protocol.room import ListEntry

MAX_DIRECTORS = 20


class Access(Value, frozen=True):
    """What the key that someone brought allows."""

    may_join: bool = False
    may_direct: bool = False


def decide(draft: Draft, move: moves.RoomMove, access: Access) -> None:
    own = draft.room.entrant_of(draft.by)
    match move:
        case moves.Join():
            entering.join(draft, move, is_invited=access.may_join or draft.is_director)
        case moves.CheckIn() if own is not None and move.entrant in (None, own):
            entering.check_in(draft, own, present=move.present)
        case moves.Retire() if own is not None:
            changeovers.remove(draft, own)
            draft.log("retired", entrant=own)
        case moves.BecomeDirector():
            _become_director(draft, move.name, access)
        case moves.WriteGame():
            lists.write_game(draft, move)
        case moves.ConfirmList():
            lists.confirm_list(draft, move)
        case moves.CheckIn() if move.entrant is not None:
            require(draft.is_director, "not_director")
            entering.check_in(draft, move.entrant, present=move.present)
        case moves.CheckIn() | moves.Retire():
            require(False, "not_entered")
        case _:
            require(draft.is_director, "not_director")
            _direct(draft, move)


def _become_director(draft: Draft, name: str, access: Access) -> None:
    require(access.may_direct, "not_director")
    if not draft.is_director:
        require(len(draft.room.directors) < MAX_DIRECTORS, "room_full")
        draft.set_head(directors=(*draft.room.directors, draft.by))
        draft.log("director_joined")
    draft.texts[director_key(draft.room.directors.index(draft.by))] = name


def _direct(draft: Draft, move: moves.DirectorsMove) -> None:
    match move:
        case moves.ChangeSettings():
            change_settings(draft, move)
        case moves.AddEntrant():
            entering.enrol(draft, [ListEntry(move.name, move.team)])
        case moves.EditEntrant():
            entering.edit(draft, move.entrant, ListEntry(move.name, move.team), move.only)
            if draft.room.series and draft.patch():
                draft.log("edited", entrant=move.entrant)
        case moves.MarkPaid():
            draft.set_entrant(move.entrant, paid=move.paid)
        case moves.Announce():
            draft.log("announced", move.text)
        case moves.SetPaused():
            schedule.set_paused(draft, move.paused)
        case moves.StartSeries():
            require(move.series == len(draft.room.series) + 1, "wrong_phase")
            schedule.start_series(draft)
        case moves.CallTime():
            schedule.call_time(draft, move.series)
        case moves.Admit():
            changeovers.admit(draft, move.entrant, next_series=move.next_series)
        case moves.ReplaceEntrant():
            changeovers.replace_entrant(draft, move.entrant, move.by)
        case moves.RemoveEntrant():
            changeovers.remove(draft, move.entrant)
            draft.log("removed", move.reason, entrant=move.entrant)
        case moves.Penalise():
            draft.set_entrant(
                move.entrant, penalty=draft.entrant(move.entrant).penalty + move.points
            )
            draft.log("penalised", move.reason, entrant=move.entrant, points=move.points)
        case moves.StrikeGame():
            lists.strike_game(draft, move)
        case moves.AbandonTable():
            lists.abandon_table(draft, move)
        case moves.TypeTotals():
            lists.type_totals(draft, move)
        case _:
            assert_never(move)
