"""When the next batch goes to the store: at once, or at intervals while many tables move."""

import asyncio
from collections.abc import Callable
from time import monotonic

# Seconds. A commit costs as much CPU as several moves, so under load they share one.
COMMIT_EVERY = 0.012
# Load is so many tables moving within so many seconds. With fewer, a wait would gather too little.
# Tables are counted and not moves, so that a few tables never wait, however fast they play.
MANY_TABLES, COUNTED_FOR = 15, 0.1


class CommitPace:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._counting_since = self._last_batch = clock()
        self._moving_tables: set[str] = set()
        self._is_loaded = False
        self._go = asyncio.Event()

    def count_move(self, table_id: str) -> None:
        self._moving_tables.add(table_id)

    def hurry(self) -> None:
        """The next batch does not wait. A request may await many appends, one after another."""
        self._go.set()

    async def until_due(self) -> None:
        now = self._clock()
        if (counted := now - self._counting_since) >= COUNTED_FOR:
            self._is_loaded = len(self._moving_tables) / counted >= MANY_TABLES / COUNTED_FOR
            self._moving_tables.clear()
            self._counting_since = now
        if self._is_loaded and (rest := self._last_batch + COMMIT_EVERY - now) > 0:
            timer = asyncio.get_running_loop().call_later(rest, self._go.set)
            await self._go.wait()
            timer.cancel()
        self._go.clear()
        self._last_batch = self._clock()
