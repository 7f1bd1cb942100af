"""A tournament's course: seating a series, calling time, pausing, and automatic starts."""

from vorhand.tournaments import seating, tries
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.draw import draw_for
from vorhand.tournaments.patches import SeatSeries
from vorhand.tournaments.state import Room, RoomSeries, SeriesTerms
from vorhand_protocol.errors import Refused
from vorhand_protocol.room_errors import FieldUnfit


def start_series(draft: RoomDraft) -> None:
    room, settings, number = draft.room, draft.room.settings, len(draft.room.series) + 1
    require(room.phase in ("entry", "break") and room.head.paused_at is None, "wrong_phase")
    if room.is_anytime:
        draft.add(SeatSeries(SeriesTerms(settings.rounds, 0, 0, 0, settings.closes_at), ()))
        draft.set_head(next_at=None)
        return
    if (field := next_field(room)) is None:
        raise Refused(FieldUnfit(sum(each.status == "present" for each in room.entrants)))
    ends_at = settings.time_limit and draft.now + settings.time_limit * 1000
    terms = SeriesTerms(
        settings.rounds, settings.clock, settings.time_bank, settings.grace, ends_at
    )
    if not room.head.is_approved:
        draft.stop_rating()
    draft.add(SeatSeries(terms, draw_for(room, field, draft.scoreboard).tables))
    draft.set_head(next_at=None)
    draft.log("series_started", series=number, is_needed=True)


def next_field(room: Room) -> list[int] | None:
    """Those whom the next series would seat. None if their number does not fit."""

    def fits(players: int) -> bool:
        return seating.can_seat(players, duplicate=room.is_duplicate)

    present = [n for n, entrant in enumerate(room.entrants) if entrant.status == "present"]
    if fits(len(present)):
        return present
    if room.series and room.is_online:
        # If too many have left, stand-ins fill their seats, so that the others can play on.
        before = {entrant for at in room.series[-1].sittings for entrant in at.lineup.seats}
        gone = sorted(before - set(present))
        # If duplicate cannot seat all latecomers, those who entered last must wait.
        present.sort(key=lambda entrant: entrant not in before)
        for staying in range(len(present), len(before) - len(gone) - 1, -1):
            for count in range(len(gone) + 1):
                if fits(staying + count):
                    return present[:staying] + gone[:count]
    return None


def set_paused(draft: RoomDraft, paused: bool) -> None:
    head = draft.room.head
    require(draft.room.phase != "finished" or not paused, "wrong_phase")
    if paused == (head.paused_at is not None):
        return
    lost = 0 if head.paused_at is None else draft.now - head.paused_at
    next_at = head.next_at and head.next_at + lost * bool(draft.room.series)
    draft.set_head(paused_at=draft.now if paused else None, next_at=next_at)
    if draft.room.phase == "playing":
        ends_at = draft.room.series[-1].terms.ends_at
        draft.set_terms(paused=paused, ends_at=ends_at and ends_at + lost)
    draft.log("paused" if paused else "resumed", is_needed=not paused)


def call_time(draft: RoomDraft, series: int) -> None:
    room = draft.room
    require(room.phase == "playing" and series == len(room.series), "wrong_phase")
    is_first = not any((act.kind, act.series) == ("time_called", series) for act in room.acts)
    draft.set_terms(ends_at=room_time(room, draft.now))
    draft.log("time_called", series=series, is_needed=is_first)


def room_time(room: Room, now: int) -> int:
    """The present time, or during a pause the time at which the pause began."""
    return room.head.paused_at or now


def is_time_up(room: Room, now: int) -> bool:
    ends_at = room.series[-1].terms.ends_at if room.series else None
    return ends_at is not None and room_time(room, now) >= ends_at


def go_on(draft: RoomDraft) -> None:
    """Opens duplicate deals, ends the series or starts the next, if due. Runs after every move."""
    if draft.room.phase == "playing" and draft.room.is_anytime:
        tries.go_on(draft)
    elif draft.room.phase == "playing":
        if draft.room.is_duplicate:
            _open_boards(draft)
        if all(sitting.closing.finished for sitting in draft.room.series[-1].sittings):
            draft.set_terms(finished_at=draft.now)
            plan_start(draft)
    if (at := next_start(draft.room)) is not None and at <= draft.now:
        _start_by_itself(draft)


def plan_start(draft: RoomDraft) -> None:
    room, next_at = draft.room, None
    if room.phase == "entry":
        next_at = room.settings.start_at
    elif room.phase == "break" and room.settings.break_time is not None:
        next_at = room_time(room, draft.now) + room.settings.break_time * 1000
    draft.set_head(next_at=next_at)


def next_start(room: Room) -> int | None:
    return room.head.next_at if room.head.paused_at is None else None


def next_step_at(room: Room) -> int | None:
    """When `go_on` has something to do even if nobody moves."""
    return next_start(room) or tries.next_step_at(room)


def _start_by_itself(draft: RoomDraft) -> None:
    by, draft.by = draft.by, ""
    try:
        start_series(draft)
    except Refused:
        draft.set_head(next_at=None)
        draft.log("start_missed")
    draft.by = by


def _open_boards(draft: RoomDraft) -> None:
    series = draft.room.series[-1]
    terms, boards = series.terms, _played_everywhere(series)
    if boards > terms.boards:
        is_time = is_time_up(draft.room, draft.now)
        draft.set_terms(boards=boards, last_board=terms.last_board or (boards if is_time else None))


def _played_everywhere(series: RoomSeries) -> int:
    playing = [len(at.games) for at in series.sittings if not at.closing.finished]
    return min(playing) if playing else max(len(at.games) for at in series.sittings)
