"""A table in memory. It takes one move at a time: validate, store, and only then tell."""

import asyncio
import logging
import weakref
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from vorhand.hosting import metrics
from vorhand.hosting.clock import now_ms
from vorhand.hosting.frames import frame_of
from vorhand.hosting.limits.payers import Payer
from vorhand.hosting.logs.log_tail import LogTail, encode_entry
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.tables import format_1, storage
from vorhand.hosting.tables.absences import Absences
from vorhand.hosting.tables.attendance import Attendance
from vorhand.hosting.tables.audience import Audience
from vorhand.hosting.tables.automatic_moves import AutomaticMoves, due_time, has_automatic_moves
from vorhand.hosting.tables.bot_pool import BotPool
from vorhand.hosting.tables.chat import TableChat
from vorhand.hosting.tables.command import (
    NAMED_MOVES,
    REDACTED_MOVES,
    SEATING_MOVES,
    Command,
    as_logged,
    name_given,
    spend_on_move,
)
from vorhand.hosting.tables.loading import read_table
from vorhand.hosting.tables.progress import progress_changes
from vorhand.hosting.tables.viewer import Viewer
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import (
    Append,
    AppendOutcome,
    IndexChange,
    SetRank,
    Store,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.tables.changes import TableFacts
from vorhand.tables.fixture import Instruct, ServerMove
from vorhand.tables.log import TableEntry, entry_for, replayed
from vorhand.tables.moves import admit, apply
from vorhand.tables.roles import role_of
from vorhand.tables.seating import check_new_place
from vorhand.tables.series import Shuffler
from vorhand.tables.state import State, Table
from vorhand.tables.views import Names
from vorhand.tables.waiting import Presence, is_attended
from vorhand_protocol.errors import NoSuchTable, OverLimit, Reason, Refused, TableBroken
from vorhand_protocol.moves import ComeBack
from vorhand_protocol.to_client import Change

log = logging.getLogger(__name__)

MAX_QUEUED_PER_VIEWER = 32
# Bounded, since all of a player's sockets are written to before any other table's move is told.
SOCKETS_PER_PERSON = 20
# Seconds. Each new count goes to every spectator, so a crowd that arrives is counted in batches.
SPECTATORS_COUNTED_AFTER = 0.5
REREAD_AGAIN_AFTER = 0.25
# Looking up an enum's member is slow, for something done several times a move.
_STORED, _UNKNOWN = AppendOutcome.STORED, AppendOutcome.UNKNOWN


class ResultTaker(Protocol):
    """Takes the results of tournament tables. It answers each with the move `Reported`."""

    def collect(self, live: "LiveTable") -> None:
        """Called when this process has stored the end of a game."""

    def collect_unless_done_soon(self, live: "LiveTable") -> None:
        """Called while a result waits, whichever process stored it."""


@dataclass(slots=True)
class TableContext:
    """What all the tables of one process share, and whom they notify."""

    logs: Logs
    bots: BotPool
    shuffler: Shuffler
    bot_delay: float
    # When the store last came back or the clock was stepped. No timeout counts from before then.
    resumed: int
    # Called after a table's players were counted, and after it has ended.
    on_counted: Callable[["LiveTable"], None]
    on_ended: Callable[["LiveTable"], None]
    # Set by whoever runs tournaments. `director_of` finds the payer for a `Fixture.room`.
    results: ResultTaker | None = None
    director_of: Callable[[str], Payer | None] = lambda room_id: None


class LiveTable:
    __slots__ = (
        "__weakref__",
        "_has_automatic_moves",
        "_in_flight",
        "_queue",
        "_recount_timer",
        "_reread_wanted",
        "_rereading",
        "_wants_records",
        "absences",
        "attendance",
        "audience",
        "automatic_moves",
        "chat",
        "context",
        "ended",
        "facts",
        "id",
        "owner",
        "records",
        "sponsor",
        "tail",
    )

    def __init__(
        self,
        context: TableContext,
        table_id: str,
        state: State,
        tail: LogTail,
        records: format_1.Records,
        names: Names,
    ) -> None:
        self.context = context
        self.id = table_id
        self.owner = storage.owner_of(table_id)
        self.facts = TableFacts(state, names, Presence(resumed=context.resumed))
        self.tail = tail
        # Rows and series are read through this, so that a table of format 1 shows the right ones
        # even while a full store refuses their upgrade.
        self.records = records
        self.audience = Audience(state.table)
        self.attendance = Attendance()
        self.chat = TableChat(self.store, self.owner, self.audience)
        # Weak, so that a table is freed when it is let go, without waiting for the collector.
        self.automatic_moves = AutomaticMoves(
            weakref.proxy(self), self.store, context.bots, context.bot_delay
        )
        self.absences = Absences(weakref.proxy(self))
        # Whoever moved last pays for what the server does next.
        self.sponsor: Payer | None = None
        # Why the table no longer takes moves, once it has been dropped from memory.
        self.ended: Reason | None = None
        self._has_automatic_moves = has_automatic_moves(state.table)
        self._queue: deque[Command] = deque()
        # The one append in flight: its command and entry, and the state and names it leads to.
        self._in_flight: tuple[Command, Append, TableEntry, State, Names] | None = None
        self._rereading: asyncio.Task[None] | None = None
        # Resolves when the next reread, which has not begun yet, is over.
        self._reread_wanted: asyncio.Future[None] | None = None
        self._wants_records = False
        self._recount_timer: asyncio.TimerHandle | None = None

    @property
    def table(self) -> Table:
        return self.facts.state.table

    @property
    def store(self) -> Store:
        return self.context.logs.store

    @property
    def is_busy(self) -> bool:
        return self._in_flight is not None or self._rereading is not None

    def start(self) -> None:
        self.refresh_presence()
        if self.records != format_1.NO_RECORDS:
            self.reread()
        self._plan()

    def enter(self, viewer: Viewer) -> None:
        table = self.table
        seat = table.seat_of(viewer.identity)
        self.audience.register(viewer)
        # The oldest socket goes, since a phone may have lost it without closing it.
        if len(own := self.audience.sockets_of(viewer.identity)) > SOCKETS_PER_PERSON:
            own[0].outlet.refuse(None, OverLimit("sockets"))
            self.audience.remove(own[0])
        self._audience_changed(at_once=seat is not None)
        self.audience.greet(viewer, self.facts)
        self.chat.greet(viewer)
        if seat is not None and table.occupant(seat).stand_in and not table.occupant(seat).on_break:
            self.submit(Command(viewer.identity, "", None, ComeBack(), payer=viewer.payer))

    def leave(self, viewer: Viewer) -> None:
        if viewer.is_present:
            self.audience.remove(viewer)
            self._audience_changed(at_once=viewer.role.seat is not None)

    def submit(self, command: Command) -> None:
        viewer = command.viewer
        if self.ended is not None:
            self._answer(command, self.ended)
        elif viewer is not None and viewer.queued >= MAX_QUEUED_PER_VIEWER:
            self._answer(command, OverLimit("messages"))
        else:
            if viewer is not None:
                viewer.queued += 1
            committer = self.context.logs.committer
            committer.prepare(self._take, command)
            if command.outcome is None:
                committer.pace.count_move(self.id)
            else:
                committer.pace.hurry()

    def submit_by_server(self, move: ServerMove) -> "asyncio.Future[Reason | None]":
        """Gives the reason for a refusal, or None once the move is stored."""
        outcome: asyncio.Future[Reason | None] = asyncio.Future()
        self.submit(Command(0, "", None, move, outcome=outcome))
        return outcome

    def reread(self, *, records: bool = False) -> "asyncio.Future[None]":
        """Catches up with the store's log, and if asked with its names and chat."""
        self._wants_records |= records
        wanted = self._reread_wanted = self._reread_wanted or asyncio.Future()
        self._go_on()
        # Others wait for the same future, so a waiter that is cancelled must not cancel it.
        return asyncio.shield(wanted)

    def follow(self, position: int, after: bytes, stored: bytes) -> None:
        """Applies an entry that another process has stored, or rereads if some are missing."""
        self.context.logs.committer.pace.stay_awake()
        if position < self.tail.length:
            return
        try:
            entry = storage.decode_entry(stored)
            if self.is_busy or after != self.tail.last_id or isinstance(entry.move, NAMED_MOVES):
                self.reread()
                return
            self._advance(stored, entry, replayed(self.facts.state, entry), self.facts.names)
        except Exception as fault:
            self.break_down(fault)
        self._go_on()

    def refresh_presence(self) -> None:
        before = self.facts
        if self.ended is None and (presence := self._recount()) != before.presence:
            self.facts = replace(before, presence=presence)
            self.audience.tell(before, self.facts, None, None)
            self.absences.plan()
            self._go_on()

    def break_down(self, fault: Exception) -> None:
        """Stops this table alone. The next person to enter it has it loaded from the store."""
        log.error("table stopped", exc_info=fault, extra={"table": self.id})
        metrics.BROKEN_TABLES.inc()
        self.end(TableBroken())

    def end(self, reason: Reason) -> None:
        if self.ended is not None:
            return
        self.ended = reason
        self.absences.stop()
        self.automatic_moves.stop()
        if self._recount_timer is not None:
            self._recount_timer.cancel()
        self.context.on_ended(self)
        for viewer in list(self.audience):
            self.audience.remove(viewer)
            viewer.outlet.refuse(None, reason)
        self._go_on()

    def _take(self, command: Command) -> None:
        # A table that is not busy has nothing queued.
        if self._in_flight is None and self._rereading is None:
            self._start(command)
            if self._in_flight is None:
                self._go_on()
        else:
            self._queue.append(command)

    def _go_on(self) -> None:
        """Unless busy, starts what is next: a reread, a queued move, or an automatic one."""
        while self._in_flight is None and self._rereading is None:
            if (wanted := self._reread_wanted) is not None:
                self._reread_wanted = None
                self._rereading = spawn(self._reread(wanted))
            elif self._queue:
                self._start(self._queue.popleft())
            else:
                if self._has_automatic_moves and self.ended is None:
                    self._plan()
                return

    def _plan(self) -> None:
        if self.facts.state.table.is_unreported and self.context.results:
            self.context.results.collect_unless_done_soon(self)
        self.automatic_moves.plan()

    def _start(self, command: Command) -> None:
        if command.viewer is not None:
            command.viewer.queued -= 1
        if self.ended is not None:
            self._answer(command, self.ended)
        elif self.tail.holds(command.by, command.id):
            self._answer(command, None)
        elif command.only_in is None or command.only_in is self.facts.state:
            try:
                self._append(command)
            except Refused as refusal:
                self._answer(command, refusal.reason)
                if command.only_in is not None:
                    # An automatic move that is refused would be made and refused for ever.
                    self.break_down(refusal)
            except Exception as fault:
                self._answer(command, TableBroken())
                self.break_down(fault)

    def payer_for_server(self, *, is_order: bool = False) -> Payer | None:
        """A room's director pays for its orders, and for tables at which nobody plays."""
        fixture = self.facts.state.table.fixture
        if fixture is not None and (is_order or self.sponsor is None or self.plays_by_itself):
            return self.context.director_of(fixture.room)
        return self.sponsor

    @property
    def plays_by_itself(self) -> bool:
        table = self.facts.state.table
        # A try stops at its player's next turn.
        has_stand_ins = table.fixture is not None and not table.fixture.is_try
        return has_stand_ins and not is_attended(table, self.facts.presence)

    def _append(self, command: Command) -> None:
        facts, by, move, now = self.facts, command.by, command.move, now_ms()
        before, names = facts.state, facts.names
        seat, payer = None, command.payer
        if command.prompt is not None or type(by) is str:
            viewer = command.viewer
            if viewer is not None and viewer.is_present:
                role = viewer.role
            else:
                role = role_of(before.table, str(by), invited=bool(viewer and viewer.invited))
            prompt = before.table.offers_id if command.prompt is None else command.prompt
            admit(before, role, prompt, move, facts.presence, now)
            seat = role.seat
        if type(move) in REDACTED_MOVES:
            move = as_logged(move)
        after = apply(before, by, move, now, self.context.shuffler, seat)
        if payer is not None and (before.game is None or seat is None):
            if check := command.viewer.check if command.viewer else command.check:
                check(before.table, command.move)
            if type(move) in SEATING_MOVES:
                invited = seat is not None or role.invited
                check_new_place(before.table, after.table, facts.presence.online, invited=invited)
            spend_on_move(payer, self.id, before, seat, move)

        changes: Sequence[IndexChange] = ()
        if after.table is not before.table or self._has_automatic_moves:
            changes = storage.index_changes(before.table, after.table, self.tail.length, now)
            may_be_due = self._has_automatic_moves or not after.table.has_same_company(before.table)
            if may_be_due and (due := due_time(after)) != due_time(before):
                changes.append(SetRank(storage.DUE, due))
            if after.table.fixture is not None:
                changes += progress_changes(after)
            if type(move) in NAMED_MOVES and (named := name_given(command, after.table)):
                key, name = named
                names = {**names, key: name}
                changes += storage.name_changes(key, name, str(by), now)
        entry = entry_for(before, after, by, command.id, move, now, self.tail.length)
        stored = encode_entry(entry, self.tail.ids)
        append = Append(self.owner, self.tail.length, self.tail.last_id, stored, changes)
        charged = payer or self.payer_for_server(is_order=type(move) is Instruct)
        self.context.logs.committer.add(append, self._on_outcome, charged, on_credit=payer is None)
        self._in_flight = command, append, entry, after, names
        self.sponsor = payer or self.sponsor

    def _on_outcome(self, outcome: AppendOutcome) -> None:
        assert self._in_flight is not None
        command, append, entry, after, names = self._in_flight
        try:
            if outcome is _UNKNOWN or self.facts.presence.paused:
                self._set_stalled(outcome is _UNKNOWN)
            if outcome is _UNKNOWN:
                return
            if outcome is _STORED:
                if self.attendance.elsewhere:
                    self.context.logs.peers.tell_entry(self.attendance.elsewhere, self.id, append)
                self._advance(append.entry, entry, after, names, command)
            elif outcome is AppendOutcome.DAMAGED:
                self._answer(command, TableBroken())
                raise StoreDamaged("The store cannot add to this log.")
            else:
                # Another process was quicker. The move is judged again on what it stored.
                if command.viewer is not None:
                    command.viewer.queued += 1
                self._queue.appendleft(command)
                self.reread()
        except Exception as fault:
            self.break_down(fault)
        if outcome is not _UNKNOWN:
            self._in_flight = None
            self._go_on()

    def _advance(
        self,
        stored: bytes,
        entry: TableEntry,
        state: State,
        names: Names,
        command: Command | None = None,
    ) -> None:
        before = self.facts
        self.tail.advance(stored, entry)
        self.facts = TableFacts(state, names, before.presence)
        if state.table is not before.state.table and not state.table.has_same_company(
            before.state.table
        ):
            self._table_changed()
        if (
            state.table.fixture is not None
            and state.game is None
            and command
            and self.context.results
        ):
            self.context.results.collect(self)
        self.audience.tell(before, self.facts, command.viewer if command else None, entry.move_id)
        if command is not None and command.outcome is not None:
            self._answer(command, None)

    def _table_changed(self) -> None:
        self._has_automatic_moves = has_automatic_moves(self.facts.state.table)
        if not self._has_automatic_moves:
            self.automatic_moves.stop()
        if self.facts.state.table.is_duplicate:
            # Whoever has lost a seat must not stay as a spectator: other tables play these deals.
            for viewer in list(self.audience):
                if self.table.is_sealed_to(viewer.identity):
                    self.audience.remove(viewer)
        self.facts = replace(self.facts, presence=self._recount())
        if self.ended is None:
            self.absences.plan()

    def _audience_changed(self, *, at_once: bool) -> None:
        if at_once:
            self.refresh_presence()
        elif self._recount_timer is None:
            loop = asyncio.get_running_loop()
            self._recount_timer = loop.call_later(SPECTATORS_COUNTED_AFTER, self._count_spectators)

    def _count_spectators(self) -> None:
        self._recount_timer = None
        self.refresh_presence()

    def _recount(self) -> Presence:
        context = self.context
        if self.attendance.count(self.audience, self.table):
            context.logs.peers.tell_presence(self.attendance.elsewhere, self.id)
        context.on_counted(self)
        is_paused, has_expert = context.logs.health.is_paused, context.bots.has_expert
        return self.attendance.presence(self.facts, is_paused, context.resumed, has_expert)

    def _set_stalled(self, is_stalled: bool) -> None:
        if is_stalled != self.attendance.is_stalled:
            self.attendance.is_stalled = is_stalled
            self.refresh_presence()

    def _answer(self, command: Command, reason: Reason | None) -> None:
        if command.outcome is not None and not command.outcome.done():
            command.outcome.set_result(reason)
        if (viewer := command.viewer) is None:
            return
        if reason is not None:
            viewer.outlet.refuse(command.id, reason)
        elif viewer.is_present:
            viewer.outlet.send(frame_of(Change({}, command.id)))

    async def _reread(self, done: "asyncio.Future[None]") -> None:
        try:
            while self.ended is None:
                try:
                    await self._catch_up()
                    self._set_stalled(False)
                    break
                except StoreDamaged:
                    raise
                except StoreUnavailable:
                    self._set_stalled(True)
                    await asyncio.sleep(REREAD_AGAIN_AFTER)
        except Exception as fault:
            self.break_down(fault)
        finally:
            done.set_result(None)
        self._rereading = None
        self._go_on()

    async def _catch_up(self) -> None:
        store, with_records = self.store, self._wants_records
        news = await self.tail.read_on(store, self.owner)
        entries = [storage.decode_entry(stored) for stored in news or ()]
        loaded = await read_table(store, self.owner) if news is None else None
        names = self.facts.names
        if news is None or with_records or any(isinstance(e.move, NAMED_MOVES) for e in entries):
            names = await read_names(store, self.owner)
        if with_records:
            await self.chat.reread()
            self._wants_records = False

        if news is not None:
            if names != (before := self.facts).names:
                self.facts = replace(before, names=names)
                self.audience.tell(before, self.facts, None, None)
            for stored, entry in zip(news, entries, strict=True):
                self._advance(stored, entry, replayed(self.facts.state, entry), names)
        elif loaded is not None:
            state, self.tail, self.records = loaded
            self.facts = TableFacts(state, names, self.facts.presence)
            self._table_changed()
            self.audience.start_over(self.facts)
        else:
            self.end(NoSuchTable())
            return
        # Moves wait until upgraded records are stored. After the next checkpoint the table no
        # longer counts as format 1, and no load would work them out again.
        await self.records.store_in(store, self.owner)
        self.records = format_1.NO_RECORDS
