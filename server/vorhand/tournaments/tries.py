"""The format "anytime": each entrant has one try at the same deals, against two computers.

A try is a table of the room's only series. Until the room has finished, its `boards` are 0, so
nothing shows any game. Only `opened_to` shows a viewer the deals that they have played.
"""

from msgspec.structs import replace

from vorhand.tournaments import lists
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.patches import SeatTry
from vorhand.tournaments.state import Room
from vorhand_protocol import room_moves as moves

# After the closing date, how long the room waits for a table that does not report its end.
LAST_REPORTS_WITHIN_MS = 60_000
# The most identities noted for one entry. Logging in could otherwise add to them without end.
MAX_TRIED_BY = 100
MOVES = (
    *(moves.Join, moves.BeginTry, moves.Retire, moves.ThisIsMe, moves.ReplaceLink),
    *(moves.BecomeDirector, moves.DismissDirector, moves.ChangeSettings, moves.Announce),
    *(moves.AddEntrant, moves.EditEntrant, moves.EditDetails),
    *(moves.RemoveEntrant, moves.ClearEntrants),
    *(moves.StartSeries, moves.CallTime, moves.Penalise, moves.AbandonTable),
)


def begin(draft: RoomDraft, number: int) -> None:
    room = draft.room
    require(room.is_anytime, "wrong_format")
    require(draft.entrant(number).status == "present", "not_entered")
    if not room.last_series_of(number):
        require(room.phase == "playing" and not is_too_late(room, draft.now), "wrong_phase")
        require_no_other_try(draft, number)
        draft.add(SeatTry(1, number))
        note_seen_by(draft, number, draft.by)


def note_seen_by(draft: RoomDraft, number: int, identity: str) -> None:
    """Records that this identity can see the entry's cards, if the entry's try has begun."""
    room, known = draft.room, draft.entrant(number).tried_by
    if room.is_anytime and room.last_series_of(number) and identity not in known:
        require(len(known) < MAX_TRIED_BY, "too_many_changes")
        draft.set_entrant(number, tried_by=(*known, identity))


def entries_tried(room: Room) -> dict[str, set[int]]:
    """By identity, the entries whose cards it has seen, or whose games its profile shows."""
    tried: dict[str, set[int]] = {}
    for number, entrant in enumerate(room.entrants if room.is_anytime else ()):
        persons = entrant.counts_for if entrant.status != "removed" else ()
        for identity in (*entrant.tried_by, *(each.identity for each in persons)):
            if identity is not None:
                tried.setdefault(identity, set()).add(number)
    return tried


def require_no_other_try(draft: RoomDraft, number: int | None) -> None:
    require(not entries_tried(draft.room).get(draft.by, set()) - {number}, "one_try")


def stop(draft: RoomDraft, number: int) -> None:
    """Ends the try of an entrant who leaves."""
    table = draft.room.table_in_play_of(number)
    if table is not None and not draft.room.sitting(1, table).closing.finished:
        lists.close_as_it_stands(draft, 1, table)


def is_too_late(room: Room, now: int) -> bool:
    ends_at = room.series[-1].terms.ends_at if room.is_anytime and room.series else None
    return ends_at is not None and now >= ends_at


def next_step_at(room: Room) -> int | None:
    if not room.is_anytime or room.phase != "playing":
        return None
    terms = room.series[-1].terms
    return terms.ends_at if terms.called_at is None else terms.called_at + LAST_REPORTS_WITHIN_MS


def go_on(draft: RoomDraft) -> None:
    """At the closing date the tables stop and report, so that no game played in time is lost."""
    series = draft.room.series[-1]
    is_due = draft.now >= (next_step_at(draft.room) or 0)
    if series.terms.called_at is None:
        if not is_due:
            return
        draft.set_terms(called_at=draft.now)
    elif is_due:
        for table, sitting in enumerate(series.sittings, 1):
            if not sitting.closing.finished:
                lists.close_as_it_stands(draft, 1, table)
    if all(sitting.closing.finished for sitting in draft.room.series[-1].sittings):
        draft.set_terms(finished_at=draft.now, boards=draft.room.settings.deals)


def boards_open_to(room: Room, table: int | None) -> int:
    """How many deals the entrant of this try may see. With None, how many anybody may."""
    if not room.is_anytime or not room.series:
        return 0
    own = 0 if table is None else len(room.sitting(1, table).games)
    return max(own, room.series[0].terms.boards)


def opened_to(room: Room, boards: int) -> Room:
    """The room for someone who has played so many deals. It is for showing, never for storing."""
    [series] = room.series
    return replace(room, series=(replace(series, terms=replace(series.terms, boards=boards)),))
