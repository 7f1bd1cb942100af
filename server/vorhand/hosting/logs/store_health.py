"""Whether the store takes moves. Play is paused while it does not, and the operator is told why."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count

from vorhand.hosting import metrics
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import Alarm, Store, StoreUnavailable
from vorhand_protocol.errors import Refused, Unavailable

log = logging.getLogger(__name__)

TICKS_BETWEEN_SUMMARIES = 60
ALARMS_KEPT = 20
_COUNTERS = {"behind": metrics.STORE_BEHIND, "damaged": metrics.STORE_DAMAGE}


class StoreHealth:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Whether reads fail. A store that answers them may still take no moves, as when it is full.
        self.is_away = False
        self.is_paused = False
        # Called after `is_paused` has changed.
        self.on_change: list[Callable[[], None]] = []
        # The store's own reason for taking no moves.
        self.trouble: str | None = None
        # When this process last met each alarm, the latest last.
        self.alarms: dict[Alarm, int] = {}
        self._takes_moves = True

    def refuse_if_paused(self) -> None:
        if self.is_paused:
            raise Refused(Unavailable())

    def set_away(self, is_away: bool) -> None:
        self.is_away = is_away
        self._pause_or_resume()

    async def keep_checking(self, tick: float) -> None:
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
            # A store that has lost entries pauses play once, so that every table rereads its log.
            is_behind = any(alarm.kind == "behind" for alarm in store.alarms)
            self.report_alarms()
            if trouble not in (None, self.trouble):
                log.warning("The store takes no moves: %s", trouble)
            self.trouble = trouble
            self._takes_moves = trouble is None and not is_behind
            self._pause_or_resume()
            await asyncio.sleep(tick)

    def report_alarms(self) -> None:
        while self._store.alarms:
            self._report(self._store.alarms.pop())

    def _pause_or_resume(self) -> None:
        is_paused = self.is_away or not self._takes_moves
        metrics.STORE_UP.set(not is_paused)
        if is_paused != self.is_paused:
            log.warning("the store is away" if is_paused else "the store is back")
            self.is_paused = is_paused
            for listener in self.on_change:
                listener()

    def _report(self, alarm: Alarm) -> None:
        log.error("%s", alarm.message)
        _COUNTERS[alarm.kind].inc()
        self.alarms.pop(alarm, None)
        self.alarms[alarm] = now_ms()
        if len(self.alarms) > ALARMS_KEPT:
            del self.alarms[next(iter(self.alarms))]
