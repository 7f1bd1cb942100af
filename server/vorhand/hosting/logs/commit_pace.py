"""When the next batch goes to the store: at once, or after a wait while many tables move."""

import asyncio
import time
from collections.abc import Callable

from vorhand.hosting.tasks import is_only_work

# Seconds from a move's arrival until it is stored. A commit costs as much CPU as several moves, so
# under load moves are gathered for as long as this allows.
STORED_WITHIN = 0.019
# The process is under load if MANY_TABLES move within COUNTED_FOR seconds. Fewer gain too little.
# Tables are counted and not moves, so that a few tables never wait, however fast they play.
MANY_TABLES, COUNTED_FOR = 15, 0.1
# A batch's expected duration is a moving average over about this many batches.
_BATCHES_AVERAGED = 8
# Seconds for which the process does not block in `time.sleep` after another has told of a move.
AWAKE_FOR = 2.0


class CommitPace:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._counting_since = self._batch_began = self._awake_until = clock()
        self._batch_takes = 0.0
        self._moving_tables: set[str] = set()
        self._is_loaded = False
        self._go = asyncio.Event()

    def count_move(self, table_id: str) -> None:
        self._moving_tables.add(table_id)

    def hurry(self) -> None:
        """Sends the next batch at once, since a request may await many appends in a row."""
        self._go.set()

    def stay_awake(self) -> None:
        """A move that has waited in another process must not wait here as well."""
        self._awake_until = self._clock() + AWAKE_FOR

    async def until_due(self, *, arrived_during_batch: bool = False) -> None:
        now = self._clock()
        if (counted := now - self._counting_since) >= COUNTED_FOR:
            self._is_loaded = len(self._moving_tables) / counted >= MANY_TABLES / COUNTED_FOR
            self._moving_tables.clear()
            self._counting_since = now
        arrived = self._batch_began if arrived_during_batch else now
        due = arrived + STORED_WITHIN - self._batch_takes
        if self._is_loaded and due > now:
            await self._wait_until(due)
        self._go.clear()
        self._batch_began = min(self._clock(), max(due, now))

    def note_batch_done(self) -> None:
        took = min(self._clock() - self._batch_began, STORED_WITHIN)
        self._batch_takes += (took - self._batch_takes) / _BATCHES_AVERAGED

    async def _wait_until(self, due: float) -> None:
        # The last batch's frames go out first.
        await asyncio.sleep(0)
        now = self._clock()
        if self._go.is_set() or now < self._awake_until or not is_only_work():
            timer = asyncio.get_running_loop().call_later(due - now, self._go.set)
            await self._go.wait()
            timer.cancel()
        else:
            # Waking for each socket costs more than judging its move. So with nothing else to do,
            # the whole process sleeps. Then one turn of the loop reads them all, and one decodes.
            time.sleep(max(due - now, 0))  # noqa: ASYNC251
            await asyncio.sleep(0)
            await asyncio.sleep(0)
