"""Whom a table waits for, and when the server steps in: computers, stand-ins and the clock."""

from collections.abc import Collection

from vorhand.tables.state import State, Table
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Refused, TooSoon, WrongSeat

PATIENCE_MS = 60_000
PATIENCE_OFFLINE_MS = 10_000
# A short clock is meant for cards, not for reading a result.
CLOCK_BETWEEN_GAMES_AT_LEAST = 30
# A table counts as idle this many seconds after its clock ran out, or without a clock after the
# wait began. Anyone who was really waiting would have called a stand-in by then.
IDLE_AFTER_CLOCK, IDLE_WITHOUT_CLOCK = 60, 600


class Presence(Value, frozen=True):
    """What a table's views and clocks depend on but its log does not record."""

    online: frozenset[str] = frozenset()
    spectators: int = 0
    paused: bool = False
    # When the server last started or the store came back. No clock counts time before that.
    resumed: int = 0
    # Stored times that are in the future, since the clock was set back. They count as `resumed`.
    void_times: frozenset[int] = frozenset()
    # Whether the expert can run. If not, the beginner plays for every computer, and views say so.
    has_expert: bool = True
    # The identities in `online` that operate the server.
    operators: frozenset[str] = frozenset()
    # The identities in `online` that have declared themselves programs.
    programs: frozenset[str] = frozenset()


def counted_from(time: int, presence: Presence) -> int:
    return presence.resumed if time in presence.void_times else max(time, presence.resumed)


def waiting_since(state: State, presence: Presence) -> int:
    return counted_from(state.since, presence)


def awaited_humans(state: State) -> list[int]:
    """The seats of the people without whom play cannot go on."""
    table = state.table
    if (turn := seat_on_turn(state)) is not None:
        return [turn] if _plays_in_person(table, turn) else []
    if table.finished or None in table.seats:
        return []
    seats = [seat for seat in range(len(table.seats)) if _plays_in_person(table, seat)]
    return [seat for seat in seats if table.occupant(seat).entropy is None]


def _plays_in_person(table: Table, seat: int) -> bool:
    occupant = table.occupant(seat)
    return not occupant.stand_in and table.members[occupant.player].holder is not None


def is_awaited(state: State, now: int) -> bool:
    """Whether others may be waiting for an absent player, whose return then restarts no clock."""
    table, clock = state.table, state.table.options.clock
    idle_after = IDLE_WITHOUT_CLOCK if clock is None else clock + IDLE_AFTER_CLOCK
    is_anyone_there = any(not table.occupant(seat).stand_in for seat in table.humans())
    return is_anyone_there and now < state.since + idle_after * 1000


def seat_on_turn(state: State) -> int | None:
    game, dealt = state.game, state.table.dealt
    if game is None or dealt is None or game.turn is None:
        return None
    return dealt.playing[game.turn]


def clock_runs_out(state: State, presence: Presence) -> int | None:
    clock = state.table.options.clock
    if clock is None or not awaited_humans(state):
        return None
    if state.game is None:
        clock = max(clock, CLOCK_BETWEEN_GAMES_AT_LEAST)
    return waiting_since(state, presence) + clock * 1000


def is_attended(table: Table, presence: Presence) -> bool:
    return table.is_host_waiting or any(
        identity in presence.online and not table.occupant(seat).stand_in
        for seat, identity in table.humans().items()
    )


def seats_deserted(table: Table, online: Collection[str]) -> list[int]:
    """The offline people's seats that must be freed or marked absent while others wait to play."""
    is_waiting = (not table.has_begun or None in table.seats) and not table.finished
    if not is_waiting or table.fixture is not None:
        return []
    people = table.humans()
    gone = [seat for seat, identity in people.items() if identity not in online]
    is_anyone_there = len(gone) < len(people)
    loses_seat = table.options.public and not table.has_begun
    return [s for s in gone if is_anyone_there and (loses_seat or not table.occupant(s).absent)]


def would_deal_to_leaver(table: Table, online: Collection[str]) -> bool:
    """Whether an offline person is ready or has a stand-in, so the first deal would not wait."""
    if table.has_begun:
        return False
    gone = [table.occupant(seat) for seat, each in table.humans().items() if each not in online]
    return any(seat.entropy is not None or seat.stand_in for seat in gone)


def seat_for_bot(state: State, presence: Presence) -> int | None:
    """The seat for which a computer or stand-in must now answer a proposal or take its turn."""
    table, game = state.table, state.game
    if game is None or table.dealt is None or game.turn is None:
        return None
    # In a tournament no stand-in declares.
    has_stand_ins = table.fixture is not None and not table.fixture.is_try
    if has_stand_ins and (table.its_fixture.orders.paused or game.stage == "declaring"):
        return None
    for position in (*(game.pending.awaiting if game.pending else ()), game.turn):
        seat = table.dealt.playing[position]
        # A friendly table that everyone has left waits for them.
        if not _plays_in_person(table, seat) and (
            table.fixture is not None or seat not in table.humans() or is_attended(table, presence)
        ):
            return seat
    return None


def check_stand_in_is_due(state: State, seat: int, presence: Presence, now: int) -> None:
    if seat not in awaited_humans(state):
        raise Refused(WrongSeat())
    online = state.table.humans()[seat] in presence.online
    due = waiting_since(state, presence) + (PATIENCE_MS if online else PATIENCE_OFFLINE_MS)
    if now < due:
        raise Refused(TooSoon(-((now - due) // 1000)))
