"""Once a tick: loads the tables for which the server must act, and drops the deserted ones."""

import asyncio
import itertools
import time

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.records import try_to_rank
from vorhand.hosting.tables.service import Tables
from vorhand.hosting.tables.storage import DUE, owner_of, table_id_of
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreDamaged, StoreUnavailable
from vorhand_protocol.errors import Refused, Unavailable

# A table is left to the processes that follow it for this long before any other steps in.
OVERDUE_AFTER_MS = 2000
OVERDUE_AT_ONCE = 1000
# A room's tables fall due together, and loading them all in one go would hold up every move.
LOADED_AT_ONCE = 4
# A table due later than this may have been stored before the clock was set back.
FAR_AHEAD_MS = 60_000


class TableTicker:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._logs = tables.logs
        self._may_be_set_back = True
        self._waiting: set[str] = set()
        self._loaders: set[asyncio.Task[None]] = set()
        self._logs.clock.on_step.append(self._note_step)

    async def keep_going(self, tick: float, deserted_after: float) -> None:
        try:
            for ticks in itertools.count(1):
                await self._load_overdue()
                self._tables.tidy(ticks, time.monotonic() - deserted_after)
                await asyncio.sleep(tick)
        finally:
            for loader in self._loaders:
                loader.cancel()

    async def _load_overdue(self) -> None:
        """The read of the ranking also finds out whether the store is away."""
        store = self._logs.store
        try:
            due = await store.read_ranking(DUE, OVERDUE_AT_ONCE, up_to=now_ms() - OVERDUE_AFTER_MS)
            if self._may_be_set_back:
                latest = await store.read_ranking(DUE, OVERDUE_AT_ONCE)
                due += [(owner, at) for owner, at in latest if at > now_ms() + FAR_AHEAD_MS]
                self._may_be_set_back = False
        except StoreDamaged:
            due = []
        except StoreUnavailable:
            self._logs.health.set_away(True)
            return
        self._logs.health.set_away(False)
        table_ids = (table_id_of(owner) for owner, _ in due)
        self._waiting.update(each for each in table_ids if not self._tables.holds(each))
        self._loaders = {loader for loader in self._loaders if not loader.done()}
        for _ in range(min(len(self._waiting), LOADED_AT_ONCE - len(self._loaders))):
            self._loaders.add(spawn(self._keep_loading()))

    async def _keep_loading(self) -> None:
        while self._waiting:
            table_id = self._waiting.pop()
            try:
                await self._tables.get(table_id)
            except Refused as refusal:
                if not isinstance(refusal.reason, Unavailable):
                    # A broken or missing table that stayed due would be tried again every tick.
                    await try_to_rank(self._logs.store, owner_of(table_id), DUE, None)

    def _note_step(self, step: int) -> None:
        self._may_be_set_back = True
