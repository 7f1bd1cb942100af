"""All the tables that one process has in memory: opening, loading and dropping them."""

import asyncio
import time
from collections.abc import Sequence

from vorhand.hosting import keys, metrics
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import timed
from vorhand.hosting.logs.log_tail import refusing_faults
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.attendance import FUTURE_FROM_MS
from vorhand.hosting.tables.automatic_moves import due_time
from vorhand.hosting.tables.bot_pool import BotPool
from vorhand.hosting.tables.live_table import LiveTable, TableContext
from vorhand.hosting.tables.loading import read_table
from vorhand.hosting.tables.peer_news import PeerNews
from vorhand.hosting.tables.public_tables import PublicTables
from vorhand.hosting.tasks import with_store_timeout
from vorhand.hosting.text import clean_name
from vorhand.store.interface import IndexChange, SetRank
from vorhand.tables.log import TableEntry, checkpoint_of
from vorhand.tables.moves import open_table
from vorhand.tables.practice import Rerun, set_up
from vorhand.tables.series import Shuffler
from vorhand.tables.state import Actor, State
from vorhand.tables.views import player_key
from vorhand_protocol.errors import NoSuchTable, Refused, Unavailable
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Options

REREAD_EVERY_TICKS = 30
# Seconds for which a table stays in memory without viewers, if it has some on another process.
HANDED_OVER_AFTER = 2.0


def first_changes(state: State, now: int) -> list[IndexChange]:
    """What must be stored with a table's first entry, except the names."""
    changes = storage.index_changes(None, state.table, 0, now)
    return [*changes, SetRank(storage.DUE, due_time(state))]


class Tables:
    def __init__(self, logs: Logs, shuffler: Shuffler, bot_delay: float) -> None:
        self.logs = logs
        self.by_id: dict[str, LiveTable] = {}
        self.public = PublicTables()
        self.bots = BotPool(self._refresh_all)
        self.context = TableContext(
            logs, self.bots, shuffler, bot_delay, now_ms(), self.public.relist, self._forget
        )
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        PeerNews(logs.peers, self.by_id)
        logs.peers.own_listings = self.public.listings
        logs.health.on_change.append(self._pause_or_resume)
        logs.clock.on_step.append(self._restart_clocks)

    async def open(
        self,
        identity: str,
        name: str,
        options: Options,
        computers: int,
        rerun: Rerun | None = None,
        level: ComputerLevel = DEFAULT_LEVEL,
    ) -> tuple[str, str]:
        """Stores a new table, and returns its id and its invitation key."""
        table_id, invitation, now = keys.new_id(), keys.new_invitation(), now_ms()
        digests = keys.digest_of(invitation), keys.digest_of(keys.watch_key_of(invitation))
        seed = self.context.shuffler.new_seed()
        state = open_table(options, identity, computers, digests, seed, now, level)
        if rerun is not None:
            state = set_up(state, rerun)
        changes = first_changes(state, now)
        changes += storage.name_changes(player_key(0), clean_name(name), identity, now)
        await self.start_log(table_id, identity, now, state, changes)
        return table_id, invitation

    async def start_log(
        self, table_id: str, by: Actor, now: int, state: State, changes: Sequence[IndexChange]
    ) -> bool:
        """False if the table exists already."""
        self.logs.health.refuse_if_paused()
        entry = TableEntry(by, "", now, None, checkpoint_of(state))
        return await self.logs.committer.start_log(storage.owner_of(table_id), entry, changes)

    async def get(self, table_id: str) -> LiveTable:
        """The table as the store has it now."""
        live = self.by_id.get(table_id)
        if live is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(timed(self._load(table_id)))
            live = await asyncio.shield(self._loading[table_id])
        else:
            if not live.audience:
                live.audience.empty_since = time.monotonic()
            # A paused table cannot catch up yet, but can show that it is paused. Moves queue
            # behind the reread, so that none is judged by a state older than its sender's view.
            caught_up = live.reread()
            if not live.facts.presence.paused:
                await with_store_timeout(caught_up)
        if live.ended is not None:
            raise Refused(live.ended)
        return live

    def holds(self, table_id: str) -> bool:
        return table_id in self.by_id or table_id in self._loading

    def reread_everywhere(self, table_id: str) -> None:
        """Has every process catch up with a table whose names, faces or chat were changed."""
        self.logs.peers.tell_erased(table_id)
        if live := self.by_id.get(table_id):
            live.reread(records=True)

    def may_step_clock(self) -> bool:
        """A tournament's time limit and time banks would come out wrong across a step."""
        in_tournaments = (it.table.fixture and not it.table.is_try for it in self.by_id.values())
        return not self.logs.health.is_paused and not any(in_tournaments)

    def tidy(self, ticks: int, long_ago: float) -> None:
        """Drops the tables that have been empty since `long_ago`, and rereads a few others."""
        metrics.TABLES.set(len(self.by_id))
        future, a_moment_ago = now_ms() + FUTURE_FROM_MS, time.monotonic() - HANDED_OVER_AFTER
        for index, live in enumerate(list(self.by_id.values())):
            # An entry from the future came from a process that had not yet set its clock back.
            if live.facts.state.since > future:
                live.refresh_presence()
            since = live.audience.empty_since
            if since is not None and since < a_moment_ago and live.attendance.is_attended_elsewhere:
                # The other process runs the clock and computers, and then has no peer to tell.
                if not live.is_busy:
                    live.end(Unavailable())
            elif since is not None and since < long_ago:
                if not live.is_busy and not live.automatic_moves.has_work:
                    live.end(Unavailable())
            # A process that dies may have stored an entry without telling anyone.
            elif self.logs.peers.may_have_missed and (index - ticks) % REREAD_EVERY_TICKS == 0:
                live.reread()

    def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        for live in list(self.by_id.values()):
            live.end(Unavailable())

    async def _load(self, table_id: str) -> LiveTable:
        store, owner = self.logs.store, storage.owner_of(table_id)
        try:
            with refusing_faults(owner):
                if loaded := await read_table(store, owner):
                    names = await read_names(store, owner)
                    live = LiveTable(self.context, table_id, *loaded, names)
                    await live.chat.reread()
        finally:
            del self._loading[table_id]
        if loaded is None:
            raise Refused(NoSuchTable())
        self.by_id[table_id] = live
        self.logs.peers.tell_following(table_id)
        live.start()
        return live

    def _forget(self, live: LiveTable) -> None:
        del self.by_id[live.id]
        self.public.relist(live)
        self.logs.peers.tell_following(live.id)

    def _pause_or_resume(self) -> None:
        is_paused = self.logs.health.is_paused
        if not is_paused:
            self.context.resumed = now_ms()
        for live in list(self.by_id.values()):
            live.refresh_presence()
            if not is_paused:
                live.reread()

    def _restart_clocks(self, step: int) -> None:
        self.context.resumed = now_ms()
        self._refresh_all()

    def _refresh_all(self) -> None:
        for live in list(self.by_id.values()):
            live.refresh_presence()
