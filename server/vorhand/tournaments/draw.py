"""The seats of the next series: by lot or standing, around those that directors have chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from vorhand.tournaments import seating
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room


class Draw(NamedTuple):
    tables: seating.Tables
    # See `SeatingPlan.basis`.
    basis: str = ""


def may_choose_seats(room: Room) -> bool:
    """In duplicate, teammates must hold the same seat, or they could tell each other the cards."""
    if room.is_duplicate:
        return room.settings.team_size is None
    return room.settings.format in ("classic", "cards")


def is_by_lot(room: Room) -> bool:
    return not room.series or room.settings.seating == "lot"


def draw_for(room: Room, field: Sequence[int], scoreboard: Scoreboard) -> Draw:
    """If the field or the standings change after a swap, those swapped keep their seats. By lot
    the others do too, as far as they can; by standing they close up."""
    order, plan = _in_order(room, field, scoreboard), room.plan
    entrants = [(number, room.entrants[number]) for number in order]
    teams = {number: each.team for number, each in entrants if each.team is not None}
    if not may_choose_seats(room):
        return Draw(seating.seat_for_duplicate(order, teams))
    fixed = {number: each.fixed_seat for number, each in entrants if each.fixed_seat}
    basis = room.derived(f"basis:{order}:{teams}:{fixed}")[:16]
    if basis == plan.basis:
        return Draw(plan.tables, basis)
    planned = seating.seats_in(plan.tables)
    swapped = {number: planned[number] for number in plan.swapped}
    kept = planned if is_by_lot(room) else {}
    if room.is_duplicate and not (fixed or swapped):
        return Draw(seating.seat_for_duplicate(order, teams), basis)
    return Draw(seating.seat_around((fixed, swapped), kept, order, teams), basis)


def _in_order(room: Room, field: Sequence[int], scoreboard: Scoreboard) -> list[int]:
    series, draws = len(room.series) + 1, room.plan.draws
    lot = f"seat:{series}/{draws}" if draws else f"seat:{series}"
    order = sorted(field, key=lambda entrant: room.derived(f"{lot}:{entrant}"))
    if not is_by_lot(room):
        ranks = {place.entrant: place.rank for place in scoreboard.standings(room)}
        order.sort(key=lambda entrant: ranks.get(entrant, len(ranks) + 1))
    return order
