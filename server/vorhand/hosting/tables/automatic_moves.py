"""Acts for the seats of one table that nobody plays: computers, stand-ins, and expired clocks.

Every process that follows the table does so. Their appends race, and only one is stored.
"""

import asyncio
import time
from typing import Protocol

from vorhand.bots.seats import knowledge_in, knowledge_of_position
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import Turns
from vorhand.hosting.limits.payers import Address, Payer
from vorhand.hosting.logs.records import try_to_rank
from vorhand.hosting.tables.bot_pool import BotPool
from vorhand.hosting.tables.command import Command
from vorhand.hosting.tables.storage import DUE
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import Store
from vorhand.tables.changes import TableFacts
from vorhand.tables.state import State, Table
from vorhand.tables.tournament_clock import Timeout, next_timeout
from vorhand.tables.waiting import (
    Presence,
    awaited_humans,
    clock_runs_out,
    seat_for_bot,
    seat_on_turn,
)
from vorhand_protocol.moves import StepAway

# Seconds of the event loop's time, for asking a worker and storing its move.
COMPUTERS_MOVE_FEE = 0.0007
# Seconds for which an unattended tournament table stops, once its director is over the storage
# limit.
REST_IN_DEBT = 120
# How many times longer than for a card a computer waits for a person's answer to a proposal.
DELAYS_FOR_AN_ANSWER = 8
_NOBODY_PRESENT = Presence()


def has_automatic_moves(table: Table) -> bool:
    return table.options.clock is not None or any(
        seat.stand_in or table.members[seat.player].holder is None for seat in table.seats if seat
    )


def due_time(state: State) -> int | None:
    """When some process must act for the table even if nobody is connected."""
    if state.table.is_unreported or seat_for_bot(state, _NOBODY_PRESENT) is not None:
        return state.since
    return _time_of_timeout(state, _NOBODY_PRESENT)


def _time_of_timeout(state: State, presence: Presence) -> int | None:
    """Runs three times a move, so it does not work out whose timeout that is."""
    if state.table.fixture is None:
        return clock_runs_out(state, presence)
    return None if (timeout := next_timeout(state, presence)) is None else timeout.at


def _timeout(state: State, presence: Presence) -> Timeout | None:
    if state.table.fixture is not None:
        return next_timeout(state, presence)
    at = clock_runs_out(state, presence)
    return None if at is None else Timeout(at, awaited_humans(state)[0], StepAway())


class Playable(Protocol):
    """What automatic moves need of a `LiveTable`."""

    owner: str
    facts: TableFacts

    @property
    def plays_by_itself(self) -> bool: ...
    def payer_for_server(self) -> Payer | None: ...
    def submit(self, command: Command) -> None: ...
    def break_down(self, fault: Exception) -> None: ...


class AutomaticMoves:
    __slots__ = (
        "_bot_delay",
        "_bots",
        "_live",
        "_store",
        "_thinking",
        "_timer",
        "_timer_at",
        "_turns",
    )

    def __init__(self, live: Playable, store: Store, bots: BotPool, bot_delay: float) -> None:
        self._live = live
        self._store = store
        self._bots = bots
        self._bot_delay = bot_delay
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0
        self._thinking: asyncio.Task[None] | None = None
        self._turns = Turns()

    @property
    def has_work(self) -> bool:
        return self._timer is not None or self._thinking is not None

    def plan(self) -> None:
        if self._thinking is not None:
            return
        if (at := self._next_time(self._live.facts)) is None:
            self.stop()
        else:
            self._act_within(max(at - now_ms(), 0) / 1000)

    def _act_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        when = loop.time() + seconds
        # Each move puts the clock's end later. A timer that fires too early only plans anew.
        if self._timer is None or when < self._timer_at:
            self.stop()
            self._timer, self._timer_at = loop.call_at(when, self._act), when

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if self._thinking is not None:
            self._thinking.cancel()
        self._timer = self._thinking = None

    def _next_time(self, facts: TableFacts) -> int | None:
        state, game = facts.state, facts.state.game
        if facts.presence.paused:
            return None
        if game is None or (seat := seat_for_bot(state, facts.presence)) is None:
            return _time_of_timeout(state, facts.presence)
        # People need longer to take in a new hand or a finished trick than a single card.
        has_news = not game.trick if game.stage == "playing" else not any(game.auction.calls)
        since = facts.presence.resumed if state.since in facts.presence.void_times else state.since
        if game.pending and seat == seat_on_turn(state) and game.turn not in game.pending.awaiting:
            # A person has yet to answer, and this card could end the proposal.
            return since + round(self._bot_delay * 1000 * DELAYS_FOR_AN_ANSWER)
        return since + round(self._bot_delay * (2000 if has_news else 1000))

    def _act(self, *, has_turn: bool = False) -> None:
        self._timer = None
        facts = self._live.facts
        at = self._next_time(facts)
        if at is None or at > now_ms():
            self.plan()
        elif not has_turn and self._live.plays_by_itself and (address := self._address()):
            self._thinking = spawn(self._act_in_turn(address))
        elif (seat := seat_for_bot(facts.state, facts.presence)) is not None:
            self._thinking = spawn(self._think(facts, seat))
        elif (timeout := _timeout(facts.state, facts.presence)) is not None:
            self._live.submit(Command(timeout.seat, "", None, timeout.move, only_in=facts.state))

    def _address(self) -> Address | None:
        payer = self._live.payer_for_server()
        return payer.address if payer else None

    async def _act_in_turn(self, address: Address) -> None:
        """Paces unattended tables, since one director can start hundreds of them."""
        live, pace = self._live, address.requests
        if pace is not None and not pace.begin(COMPUTERS_MOVE_FEE):
            await pace.wait_to_begin(COMPUTERS_MOVE_FEE, self._turns)
        self._thinking = None
        payer = live.payer_for_server()
        if payer is None or payer.may_start_work() or not live.plays_by_itself:
            self._act(has_turn=True)
            return
        self._act_within(REST_IN_DEBT)
        # Left at its old due time, the table would be loaded before every other overdue one.
        await try_to_rank(self._store, live.owner, DUE, now_ms() + REST_IN_DEBT * 1000)

    async def _think(self, facts: TableFacts, seat: int) -> None:
        table = facts.state.table
        occupant = table.occupant(seat)
        level = table.members[occupant.player].level
        address = self._address()
        if address and address.moves and not self._live.plays_by_itself:
            address.moves.charge(COMPUTERS_MOVE_FEE, time.monotonic())
        try:
            move = await self._bots.choose(
                knowledge_of_position(facts.state, seat)
                if table.is_try
                else knowledge_in(facts.state, seat, facts.presence),
                level,
                stand_in=occupant.stand_in,
                address=address.name if address else None,
                is_repeatable=table.is_try,
            )
        except Exception as fault:
            self._thinking = None
            self._live.break_down(fault)
        else:
            self._thinking = None
            self._live.submit(Command(seat, "", None, move, only_in=facts.state))
