"""A room's door: who may make which move, and what it comes to."""

from typing import assert_never

from vorhand.skat.house.presets import check_rules
from vorhand.tournaments import entering, lists, schedule
from vorhand.tournaments.draft import Draft, require
from vorhand.tournaments.state import ROOM_NAME, director_key
from vorhand_protocol import room_moves as moves
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import ListEntry, RoomSettings
from vorhand_protocol.room_errors import SettingUnfit

MAX_DIRECTORS = 20
_FIXED_ONCE_BEGUN = ("format", "rules", "team_size", "rated")


class Access(Value, frozen=True):
    """What the key that someone brought allows."""

    may_join: bool = False
    may_direct: bool = False


def check_settings(settings: RoomSettings) -> None:
    check_rules(settings.rules)
    # Bock makes one table's game worth another's two, and a Ramsch round can deal again.
    if settings.rules.bock and settings.format != "classic":
        raise Refused(SettingUnfit("rules"))
    if sum(settings.prize_shares) > 100:
        raise Refused(SettingUnfit("prize_shares"))


def decide(draft: Draft, move: moves.RoomMove, access: Access) -> None:
    own = draft.room.entrant_of(draft.by)
    match move:
        case moves.Join() if own is None:
            require(access.may_join or draft.is_director, "not_invited")
            entering.enrol(draft, [ListEntry(move.name, move.team)], draft.by)
        case moves.Join() if own is not None:
            # From the start on, only a director changes a name, for all to see.
            require(draft.room.phase == "entry", "already_entered")
            entering.edit(draft, own, ListEntry(move.name, move.team))
        case moves.CheckIn() if own is not None and move.entrant in (None, own):
            entering.check_in(draft, own, present=move.present)
        case moves.Retire() if own is not None:
            entering.remove(draft, own)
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
        case moves.Join() | moves.CheckIn() | moves.Retire():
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
            _change_settings(draft, move)
        case moves.AddEntrant():
            entering.enrol(draft, [ListEntry(move.name, move.team)])
        case moves.EditEntrant():
            entering.edit(draft, move.entrant, ListEntry(move.name, move.team))
            if draft.room.series:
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
            entering.admit(draft, move.entrant)
        case moves.ReplaceEntrant():
            entering.replace_entrant(draft, move.entrant, move.by)
        case moves.RemoveEntrant():
            entering.remove(draft, move.entrant)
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


def _change_settings(draft: Draft, move: moves.ChangeSettings) -> None:
    room, old, new = draft.room, draft.room.settings, move.settings
    check_settings(new)
    for name in _FIXED_ONCE_BEGUN if room.series else ():
        if getattr(old, name) != getattr(new, name):
            raise Refused(SettingUnfit(name))
    # Final results stay final.
    if new.series < len(room.series) or (room.phase == "finished" and new.series != old.series):
        raise Refused(SettingUnfit("series"))
    if new.team_size != old.team_size and any(each.team is not None for each in room.entrants):
        _check_teams_fit(draft, new.team_size)
    if new.check_in != old.check_in and not room.series:
        for number, entrant in enumerate(room.entrants):
            if entrant.status != "removed":
                draft.set_entrant(number, status="entered" if new.check_in else "present")
    draft.set_head(settings=new)
    draft.texts[ROOM_NAME] = move.name
    is_retimed = old.break_time != new.break_time if room.series else old.start_at != new.start_at
    if is_retimed or draft.room.phase == "finished":
        schedule.plan_start(draft)
    draft.log("settings_changed")


def _check_teams_fit(draft: Draft, size: int | None) -> None:
    entrants = draft.room.entrants
    if size is None:
        for number in range(len(entrants)):
            draft.set_entrant(number, team=None)
    elif entering.Roster(draft).largest > size:
        raise Refused(SettingUnfit("team_size"))
