"""Asks the store every moment whether it takes moves, and tells the operator of any trouble."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count

from vorhand.hosting import metrics
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import Alarm, Store, StoreUnavailable

log = logging.getLogger(__name__)

TICKS_BETWEEN_SUMMARIES = 60
ALARMS_KEPT = 20
_COUNTERS = {"behind": metrics.STORE_BEHIND, "damaged": metrics.STORE_DAMAGE}


class StoreWatch:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Why the store takes no moves.
        self.trouble: str | None = None
        # When this process last met each, the latest last.
        self.alarms: dict[Alarm, int] = {}

    async def keep_watching(self, tick: float, tell: Callable[[bool], None]) -> None:
        """`tell` is told again and again whether the store takes moves."""
        store = self._store
        for ticks in count():
            trouble = None
            try:
                await store.check()
                if ticks % TICKS_BETWEEN_SUMMARIES == 0:
                    summary = await store.summary()
                    metrics.STORE_BYTES.set(summary.size)
                    metrics.LAST_BACKUP.set((summary.last_backup or 0) / 1000)
            except StoreUnavailable as error:
                trouble = str(error)
            # A pause makes every table read its log again.
            is_behind = any(alarm.kind == "behind" for alarm in store.alarms)
            while store.alarms:
                self._report(store.alarms.pop())
            if trouble not in (None, self.trouble):
                log.warning("The store takes no moves: %s", trouble)
            self.trouble = trouble
            tell(trouble is None and not is_behind)
            await asyncio.sleep(tick)

    def _report(self, alarm: Alarm) -> None:
        log.error("%s", alarm.message)
        _COUNTERS[alarm.kind].inc()
        self.alarms.pop(alarm, None)
        self.alarms[alarm] = now_ms()
        if len(self.alarms) > ALARMS_KEPT:
            del self.alarms[next(iter(self.alarms))]
