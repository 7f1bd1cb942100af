"""All the tables that one process has in memory: opening, loading and letting go of them."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import cast

from msgspec import Struct

from vorhand.hosting import keys, metrics
from vorhand.hosting.bot_pool import BotPool
from vorhand.hosting.clock import now_ms
from vorhand.hosting.daily_backups import DailyBackups
from vorhand.hosting.limits.pacing import timed
from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.charged_store import ChargedStore
from vorhand.hosting.logs.committer import Committer
from vorhand.hosting.logs.documents import Documents
from vorhand.hosting.logs.peers import Peers
from vorhand.hosting.logs.shared_clock import SharedClock
from vorhand.hosting.logs.store_watch import StoreWatch
from vorhand.hosting.privacy.retention import Retention, keep_sweeping
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.tables import format_1, storage
from vorhand.hosting.tables.attendance import FUTURE_FROM_MS
from vorhand.hosting.tables.automatic_moves import due_time
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.lobby import PublicTables
from vorhand.hosting.tasks import spawn, within_patience
from vorhand.hosting.text import clean_name
from vorhand.store.interface import (
    Append,
    AppendOutcome,
    IndexChange,
    SetRank,
    Store,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.tables.log import Entry, checkpoint_of
from vorhand.tables.moves import open_table
from vorhand.tables.practice import Rerun, set_up
from vorhand.tables.series import Shuffler
from vorhand.tables.views import player_key
from vorhand.tournaments.state import Room
from vorhand_protocol.errors import NoSuchTable, Refused, TableBroken, Unavailable
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Options

log = logging.getLogger(__name__)

# A table is left to the processes that follow it for this long before any other steps in.
OVERDUE_AFTER_MS = 2000
OVERDUE_AT_ONCE = 1000
# A room's tables fall due together, and loading them all in one go would hold up every move.
LOADED_AT_ONCE = 4
# A table due later than this may have been stored before the clock was set back.
FAR_AHEAD_MS = 60_000
REREAD_EVERY_TICKS = 30


@dataclass(frozen=True)
class Settings:
    # Seconds that a computer player takes over a move, so that people can follow it.
    bot_delay: float = 0.7
    shuffler: Shuffler = field(default_factory=keys.FairShuffler)
    # Seconds between looks at the store for overdue tables, and at memory for deserted ones.
    tick: float = 1.0
    deserted_after: float = 20.0
    retention: Retention = field(default_factory=Retention)
    daily_backups: DailyBackups | None = None
    # Whether to compile the expert at once, if that has not been done.
    compiles_at_start: bool = False


class Hub:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = cast(Store, ChargedStore(store))
        self.settings = settings
        self.tables: dict[str, LiveTable] = {}
        self.documents = Documents(self)
        self.rooms = Rooms(self)
        # Each gives a time up to which a room counts as used for something else, such as a season.
        self.rooms_needed_until: list[Callable[[Room], Awaitable[int]]] = []
        self.committer = Committer(store)
        self.bots = BotPool(self._refresh_tables)
        self.clock = SharedClock()
        self.clock.on_step.append(self._restart_clocks)
        self.peers = Peers(self)
        self.lobby = PublicTables(self)
        self.store_watch = StoreWatch(store)
        # A store that is not away can be read, but may still take no moves, as when it is full.
        self.is_store_away = self.is_paused = False
        self._store_takes_moves = True
        self.resumed = now_ms()
        self._may_be_set_back = True
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._overdue: set[str] = set()
        self._takers: set[asyncio.Task[None]] = set()
        self._tasks = [
            spawn(work)
            for work in (self.peers.listen(), self.peers.speak(), self.peers.beat(), self._tick())
        ]
        self._tasks += [spawn(keep_sweeping(self)), spawn(self.rooms.keep_going())]
        self._tasks.append(spawn(self.store_watch.keep_watching(settings.tick, self._note_check)))
        if settings.compiles_at_start:
            self._tasks.append(spawn(self.bots.compile_expert()))
        if settings.daily_backups is not None:
            self._tasks.append(spawn(settings.daily_backups.keep_making(store)))

    async def open_table(
        self,
        identity: str,
        name: str,
        options: Options,
        computers: int,
        rerun: Rerun | None = None,
        level: ComputerLevel = DEFAULT_LEVEL,
    ) -> tuple[str, str]:
        """Stores a new table, and returns its id and its invitation key."""
        table_id, invitation, now = keys.new_table_id(), keys.new_invitation(), now_ms()
        digests = keys.digest_of(invitation), keys.digest_of(keys.watch_key_of(invitation))
        seed = self.settings.shuffler.new_seed()
        state = open_table(options, identity, computers, digests, seed, now, level)
        if rerun is not None:
            state = set_up(state, rerun)
        changes = storage.index_changes(None, state.table, 0, now)
        changes += storage.name_changes(player_key(0), clean_name(name), identity, now)
        changes.append(SetRank(storage.DUE, due_time(state)))
        entry = Entry(identity, "", now, None, checkpoint_of(state))
        await self.start_log(storage.owner_of(table_id), entry, changes)
        return table_id, invitation

    async def start_log(self, owner: str, entry: Struct, changes: Sequence[IndexChange]) -> bool:
        """Stores a log's first entry. False if the owner has a log already."""
        if self.is_paused:
            raise Refused(Unavailable())
        append = Append(owner, 0, b"", storage.encode_entry(entry), changes)
        return await within_patience(self.committer.outcome_of(append)) is AppendOutcome.STORED

    async def table(self, table_id: str) -> LiveTable:
        """The table as the store has it now."""
        live = self.tables.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(timed(self._load(table_id)))
            live = await asyncio.shield(self._loading[table_id])
        else:
            if live.attendance.deserted_since is not None:
                live.attendance.deserted_since = time.monotonic()
            # A paused table cannot catch up yet, but can show that it is paused. Moves queue
            # behind the reread, so that none is judged by a state older than its sender's view.
            caught_up = live.reread()
            if not live.scene.presence.paused:
                await within_patience(caught_up)
        if live.ended is not None:
            raise Refused(live.ended)
        return live

    def reread_everywhere(self, table_id: str) -> None:
        """Has every process catch up with a table whose names or chat were erased."""
        self.peers.tell_erased(table_id)
        if live := self.tables.get(table_id):
            live.reread(records=True)

    def forget(self, live: LiveTable) -> None:
        del self.tables[live.id]
        self.lobby.relist(live, is_attended=False)
        self.peers.tell_following(live.id)

    async def finish_commits(self, timeout: float) -> None:
        deadline = time.monotonic() + timeout
        while not self.committer.is_idle and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    async def close(self) -> None:
        for task in (*self._tasks, *self._takers, *self._loading.values()):
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for live in list(self.tables.values()):
            live.end(Unavailable())
        self.committer.close()
        if not self.is_store_away:
            await self.peers.say_goodbye()
        self.bots.close()

    async def _load(self, table_id: str) -> LiveTable:
        owner = storage.owner_of(table_id)
        try:
            loaded = await log_tail.read_table(self.store, owner)
            if loaded is not None:
                live = LiveTable(
                    self, table_id, *loaded, await storage.read_names(self.store, owner)
                )
                await live.chat.reread()
        except Exception as fault:
            if isinstance(fault, StoreUnavailable) and not isinstance(fault, StoreDamaged):
                raise Refused(Unavailable()) from None
            log.exception("table cannot be loaded", extra={"table": table_id})
            metrics.BROKEN_TABLES.inc()
            raise Refused(TableBroken()) from None
        finally:
            del self._loading[table_id]
        if loaded is None:
            raise Refused(NoSuchTable())
        self.tables[table_id] = live
        self.peers.tell_following(table_id)
        live.attendance.refresh()
        if live.records != format_1.NO_RECORDS:
            live.reread()
        live.steward.plan()
        return live

    async def _tick(self) -> None:
        ticks = 0
        while True:
            self.clock.look(self.peers.clocks(), self._can_bear_a_step)
            await self._take_up_overdue()
            ticks += 1
            self._look_over_tables(ticks % REREAD_EVERY_TICKS)
            await asyncio.sleep(self.settings.tick)

    async def _take_up_overdue(self) -> None:
        try:
            overdue = await self.store.read_ranking(
                storage.DUE, OVERDUE_AT_ONCE, up_to=now_ms() - OVERDUE_AFTER_MS
            )
            if self._may_be_set_back:
                latest = await self.store.read_ranking(storage.DUE, OVERDUE_AT_ONCE)
                overdue += [(owner, at) for owner, at in latest if at > now_ms() + FAR_AHEAD_MS]
                self._may_be_set_back = False
        except StoreDamaged:
            overdue = []
        except StoreUnavailable:
            self._set_store_away(True)
            return
        self._set_store_away(False)
        table_ids = {storage.table_id_of(owner) for owner, _ in overdue}
        self._overdue |= table_ids - self.tables.keys() - self._loading.keys()
        self._takers = {taker for taker in self._takers if not taker.done()}
        for _ in range(min(len(self._overdue), LOADED_AT_ONCE - len(self._takers))):
            self._takers.add(spawn(self._keep_taking_up()))

    async def _keep_taking_up(self) -> None:
        while self._overdue:
            await self._take_up(self._overdue.pop())

    async def _take_up(self, table_id: str) -> None:
        try:
            await self.table(table_id)
        except Refused as refusal:
            if not isinstance(refusal.reason, Unavailable):
                # Or every process would stumble over it once a second.
                with contextlib.suppress(StoreUnavailable):
                    await self.store.change(
                        storage.owner_of(table_id), [SetRank(storage.DUE, None)]
                    )

    def _set_store_away(self, is_away: bool) -> None:
        self.is_store_away = is_away
        self._pause_or_resume()

    def _note_check(self, takes_moves: bool) -> None:
        self._store_takes_moves = takes_moves
        self._pause_or_resume()

    def _pause_or_resume(self) -> None:
        is_paused = self.is_store_away or not self._store_takes_moves
        metrics.STORE_UP.set(not is_paused)
        if is_paused != self.is_paused:
            log.warning("the store is away" if is_paused else "the store is back")
            self.is_paused = is_paused
            if not is_paused:
                self.resumed = now_ms()
            for live in list(self.tables.values()):
                live.attendance.refresh()
                if not is_paused:
                    live.reread()

    def _can_bear_a_step(self) -> bool:
        """A tournament's time limit and time banks would not come out right across one."""
        in_tournaments = (live.scene.state.table.fixture for live in self.tables.values())
        return not self.is_paused and not any(in_tournaments)

    def _restart_clocks(self, step: int) -> None:
        self.resumed = now_ms()
        self._may_be_set_back = True
        self.peers.tell_time()
        self._refresh_tables()

    def _refresh_tables(self) -> None:
        for live in list(self.tables.values()):
            live.attendance.refresh()

    def _look_over_tables(self, share: int) -> None:
        metrics.TABLES.set(len(self.tables))
        long_ago = time.monotonic() - self.settings.deserted_after
        self.documents.look_over(long_ago)
        future = now_ms() + FUTURE_FROM_MS
        for index, live in enumerate(list(self.tables.values())):
            # From a process that had yet to hear of a step back.
            if live.scene.state.since > future:
                live.attendance.refresh()
            since = live.attendance.deserted_since
            if since is not None and since < long_ago:
                if not live.is_busy and not live.steward.has_work:
                    live.end(Unavailable())
            # Hints can get lost without trace when their sender dies.
            elif self.peers.may_have_missed and index % REREAD_EVERY_TICKS == share:
                live.reread()
