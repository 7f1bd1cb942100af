"""When the server steps in at a tournament's table, so that nobody can stall the field."""

from typing import NamedTuple

from vorhand.tables.fixture import NOBODY, DealNow, Forfeit, Overtime, ServerMove
from vorhand.tables.state import State, Table
from vorhand.tables.waiting import (
    Presence,
    awaited_humans,
    counted_from,
    seat_on_turn,
    waiting_since,
)
from vorhand_protocol.moves import StepAway
from vorhand_protocol.room import TournamentTable

SECONDS_TO_READ_A_RESULT = 10


class Timeout(NamedTuple):
    at: int
    seat: int
    move: ServerMove | StepAway


def next_timeout(state: State, presence: Presence) -> Timeout | None:
    table, fixture = state.table, state.table.its_fixture
    since, seat = waiting_since(state, presence), seat_on_turn(state)
    if fixture.orders.paused or fixture.is_try:
        return None
    if seat is None:
        return _before_the_deal(state, presence, since) if table.may_deal else None
    # The room's orders take effect only between games, so until then a stand-in plays for a leaver.
    for number, occupant in enumerate(table.seats):
        if occupant and not occupant.stand_in and fixture.orders.holders[occupant.player] == NOBODY:
            return Timeout(since, number, StepAway())
    if table.occupant(seat).stand_in:
        return Timeout(since, seat, Forfeit())
    player = table.occupant(seat).player
    # If the player has moved to another device, their time bank is not spent waiting for the old
    # one.
    has_moved = fixture.orders.holders[player] != table.members[player].holder
    bank = 0 if has_moved else fixture.bank_of(player)
    if fixture.overtime_since is not None:
        return Timeout(counted_from(fixture.overtime_since, presence) + bank, seat, StepAway())
    assert table.options.clock is not None
    return Timeout(since + table.options.clock * 1000, seat, Overtime() if bank else StepAway())


def _before_the_deal(state: State, presence: Presence, since: int) -> Timeout:
    table, awaited = state.table, awaited_humans(state)
    at = since + bool(awaited) * _seconds_before_deal(table) * 1000
    no_shows = [seat for seat in awaited if table.humans()[seat] not in presence.online]
    if no_shows and not table.has_begun:
        return Timeout(at, no_shows[0], StepAway())
    return Timeout(at, 0, DealNow())


def _seconds_before_deal(table: Table) -> int:
    return SECONDS_TO_READ_A_RESULT if table.has_begun else table.its_fixture.grace


def tournament_view(table: Table) -> TournamentTable | None:
    if (fixture := table.fixture) is None:
        return None
    return TournamentTable(
        fixture.room,
        fixture.series,
        fixture.number,
        table.is_duplicate,
        fixture.orders.entrants,
        tuple([fixture.bank_of(seat.player) for seat in table.seats if seat]),
        fixture.overtime_since,
        fixture.orders.paused,
        fixture.orders.ends_at,
        table.is_held,
        _seconds_before_deal(table),
        fixture.is_try,
    )
