"""Asks the store every moment whether it takes moves, and tells the operator of any trouble."""

import asyncio
import logging
from collections.abc import Callable
from itertools import count

from vorhand.hosting import metrics
from vorhand.store.interface import Store, StoreUnavailable

log = logging.getLogger(__name__)

TICKS_BETWEEN_SUMMARIES = 60
_COUNTERS = {"behind": metrics.STORE_BEHIND, "damaged": metrics.STORE_DAMAGE}


async def keep_watching(store: Store, tick: float, tell: Callable[[bool], None]) -> None:
    """`tell` is told again and again whether the store takes moves."""
    trouble = None
    for ticks in count():
        earlier, trouble = trouble, None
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
            alarm = store.alarms.pop()
            log.error("%s", alarm.message)
            _COUNTERS[alarm.kind].inc()
        if trouble not in (None, earlier):
            log.warning("The store takes no moves: %s", trouble)
        tell(trouble is None and not is_behind)
        await asyncio.sleep(tick)
