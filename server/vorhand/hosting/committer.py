"""Group commit: the appends of all tables go to the store together."""

import asyncio
import time
from collections.abc import Callable

from vorhand.hosting import metrics
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import Append, Outcome, Store

# A round trip costs about as much CPU as five moves. The busier the server, the longer a batch may
# gather, up to a wait that nobody notices; a lone table never waits.
GATHER_PER_APPEND = 0.0005
GATHER_AT_MOST = 0.008
RETRY_AFTER = 0.2

# Called with UNKNOWN any number of times, then once with the outcome. It must not raise.
Listener = Callable[[Outcome], None]


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Append, Listener]] = []
        self._preparing: list[Callable[[], None]] = []
        self._retrying = 0
        self._task: asyncio.Task[None] | None = None
        self._is_closed = False

    @property
    def is_idle(self) -> bool:
        return self._task is None and not self._retrying

    def prepare(self, work: Callable[[], None]) -> None:
        """Does `work`, which may add an append, just before the next batch goes.

        Judging a batch's moves in one stretch is much faster than each between two reads.
        """
        self._preparing.append(work)
        if self._task is None and not self._is_closed:
            self._task = spawn(self._run())

    def add(self, append: Append, listener: Listener) -> None:
        self._waiting.append((append, listener))
        if self._task is None and not self._is_closed:
            self._task = spawn(self._run())

    async def outcome_of(self, append: Append) -> Outcome:
        """STORED or CONFLICT, however many tries it takes to find out."""
        known: asyncio.Future[Outcome] = asyncio.Future()

        def note(outcome: Outcome) -> None:
            if outcome is not Outcome.UNKNOWN and not known.done():
                known.set_result(outcome)

        self.add(append, note)
        return await known

    def close(self) -> None:
        self._is_closed = True
        if self._task is not None:
            self._task.cancel()

    async def _run(self) -> None:
        try:
            while self._waiting or self._preparing:
                preparing, self._preparing = self._preparing, []
                for work in preparing:
                    work()
                batch, self._waiting = self._waiting, []
                if not batch:
                    continue
                started = time.monotonic()
                await self._commit(batch)
                gather = min((len(batch) - 1) * GATHER_PER_APPEND, GATHER_AT_MOST)
                if (rest := started + gather - time.monotonic()) > 0:
                    await asyncio.sleep(rest)
        finally:
            self._task = None

    async def _commit(self, batch: list[tuple[Append, Listener]]) -> None:
        with metrics.COMMIT_SECONDS.time():
            outcomes = await self._store.commit([append for append, _ in batch])
        metrics.MOVES.inc(outcomes.count(Outcome.STORED))
        for (_, listener), outcome in zip(batch, outcomes, strict=True):
            listener(outcome)
        if Outcome.UNKNOWN in outcomes:
            unknown = [batch[n] for n, outcome in enumerate(outcomes) if outcome is Outcome.UNKNOWN]
            metrics.RETRIES.inc(len(unknown))
            self._retrying += 1
            asyncio.get_running_loop().call_later(RETRY_AFTER, self._retry, unknown)

    def _retry(self, unknown: list[tuple[Append, Listener]]) -> None:
        self._retrying -= 1
        for append, listener in unknown:
            self.add(append, listener)
