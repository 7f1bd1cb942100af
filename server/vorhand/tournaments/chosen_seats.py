"""What directors do to the seats before a series. The log shows it, as it overrules the lot."""

from msgspec.structs import replace

from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.draw import Draw, draw_for, may_choose_seats
from vorhand.tournaments.patches import SetPlan
from vorhand.tournaments.schedule import next_field
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.seating import seats_in
from vorhand.tournaments.state import Room, SeatingPlan
from vorhand_protocol.room_moves import DrawAgain, FixSeat, SwapEntrants


def next_draw(room: Room, scoreboard: Scoreboard) -> Draw:
    """The next series' seating. It has no tables if no series could start now."""
    is_due = room.phase in ("entry", "break") and not room.is_anytime
    field = next_field(room) if is_due else None
    return Draw(()) if field is None else draw_for(room, field, scoreboard)


def fix_seat(draft: RoomDraft, move: FixSeat) -> None:
    room = draft.room
    require(may_choose_seats(room), "wrong_format")
    require(room.phase != "finished", "wrong_phase")
    if draft.entrant(move.entrant).fixed_seat == move.at:
        return
    taken = {each.fixed_seat for each in room.entrants if each.status != "removed"}
    require(move.at is None or move.at not in taken, "seat_is_fixed")
    draft.set_entrant(move.entrant, fixed_seat=move.at)
    draft.log("seat_fixed", entrant=move.entrant, table=move.at and move.at.table)


def swap_seats(draft: RoomDraft, move: SwapEntrants) -> None:
    room, one, other = draft.room, move.entrant, move.other
    _require_before(room, move.series)
    require(one != other, "no_such_entrant")
    require(not (draft.entrant(one).fixed_seat or draft.entrant(other).fixed_seat), "seat_is_fixed")
    draw = next_draw(room, draft.scoreboard)
    seats = seats_in(draw.tables)
    require((seats.get(one), seats.get(other)) == (move.at, move.other_at), "seating_changed")
    instead = {one: other, other: one}
    plan = replace(
        room.plan,
        revision=room.plan.revision + 1,
        tables=tuple([tuple([instead.get(e, e) for e in table]) for table in draw.tables]),
        basis=draw.basis,
        swapped=tuple(sorted({*room.plan.swapped, one, other} & seats.keys())),
    )
    draft.add(SetPlan(plan))
    draft.log("seats_swapped", entrant=one, other=other, series=move.series)


def draw_again(draft: RoomDraft, move: DrawAgain) -> None:
    plan = draft.room.plan
    _require_before(draft.room, move.series)
    require(move.revision == plan.revision, "seating_changed")
    draft.add(SetPlan(SeatingPlan(plan.revision + 1, plan.draws + 1)))
    draft.log("drawn_again", series=move.series)


def _require_before(room: Room, series: int) -> None:
    require(may_choose_seats(room), "wrong_format")
    require(room.phase in ("entry", "break") and series == len(room.series) + 1, "wrong_phase")
