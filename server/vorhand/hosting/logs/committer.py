"""Group commit: the appends of all tables go to the store together."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from vorhand.hosting import metrics
from vorhand.hosting.limits.payers import PAYER, Payer
from vorhand.hosting.logs.charged_store import growth_by, pay
from vorhand.hosting.logs.commit_pace import CommitPace
from vorhand.hosting.logs.log_tail import encode_entry
from vorhand.hosting.tasks import spawn, with_store_timeout
from vorhand.store.interface import Append, AppendOutcome, IndexChange, Store
from vorhand_protocol.errors import Refused, TableBroken

RETRY_AFTER = 0.2

# Called with UNKNOWN any number of times, then once with the outcome. It must not raise.
Listener = Callable[[AppendOutcome], None]
Item = TypeVar("Item")


class Committer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.pace = CommitPace()
        self._appends: list[Append] = []
        self._listeners: list[Listener] = []
        self._preparing: list[tuple[Callable[[Any], None], Any]] = []
        self._retrying = 0
        self._task: asyncio.Task[None] | None = None
        self._is_closed = False

    def prepare(self, work: Callable[[Item], None], item: Item) -> None:
        """Does `work(item)`, which may add an append, just before the next batch goes.

        Judging a batch's moves together is much faster than judging each as its socket is read.
        """
        self._preparing.append((work, item))
        if self._task is None and not self._is_closed:
            self._task = spawn(self._run())

    def add(
        self,
        append: Append,
        listener: Listener,
        payer: Payer | None = None,
        *,
        on_credit: bool = False,
    ) -> None:
        """Raises Refused if the payer cannot afford it, unless it is `on_credit`."""
        if payer is not None and not payer.address.is_free:
            pay(payer, growth_by(append), on_credit=on_credit)
        self._appends.append(append)
        self._listeners.append(listener)
        if self._task is None and not self._is_closed:
            self._task = spawn(self._run())

    async def outcome_of(self, append: Append) -> AppendOutcome:
        """STORED or CONFLICT, however many tries it takes to find out."""
        known: asyncio.Future[AppendOutcome] = asyncio.Future()

        def note(outcome: AppendOutcome) -> None:
            if outcome is not AppendOutcome.UNKNOWN and not known.done():
                known.set_result(outcome)

        self.add(append, note, PAYER.get())
        self.pace.hurry()
        if await known is AppendOutcome.DAMAGED:
            metrics.BROKEN_TABLES.inc()
            raise Refused(TableBroken())
        return known.result()

    async def start_log(self, owner: str, entry: Struct, changes: Sequence[IndexChange]) -> bool:
        """Stores a log's first entry. False if the owner has a log already."""
        append = Append(owner, 0, b"", encode_entry(entry), changes)
        return await with_store_timeout(self.outcome_of(append)) is AppendOutcome.STORED

    async def finish(self, timeout: float) -> None:
        """Waits until every append has its outcome, for `timeout` seconds at most."""
        deadline = time.monotonic() + timeout
        while (self._task or self._retrying) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)

    def close(self) -> None:
        self._is_closed = True
        if self._task is not None:
            self._task.cancel()

    async def _run(self) -> None:
        try:
            follows_batch = False
            while self._appends or self._preparing:
                await self.pace.until_due(arrived_during_batch=follows_batch)
                self._judge()
                if self._appends:
                    await self._commit()
                self.pace.note_batch_done()
                follows_batch = True
        finally:
            self._task = None

    def _judge(self) -> None:
        preparing, self._preparing = self._preparing, []
        for work, item in preparing:
            work(item)

    async def _commit(self) -> None:
        appends, listeners, self._appends, self._listeners = self._appends, self._listeners, [], []
        with metrics.COMMIT_SECONDS.time():
            outcomes = await self._store.commit(appends)
        metrics.MOVES.inc(outcomes.count(AppendOutcome.STORED))
        for listener, outcome in zip(listeners, outcomes, strict=True):
            listener(outcome)
        if AppendOutcome.UNKNOWN in outcomes:
            unknown = [
                (append, listener)
                for append, listener, outcome in zip(appends, listeners, outcomes, strict=True)
                if outcome is AppendOutcome.UNKNOWN
            ]
            metrics.RETRIES.inc(len(unknown))
            self._retrying += 1
            asyncio.get_running_loop().call_later(RETRY_AFTER, self._retry, unknown)

    def _retry(self, unknown: list[tuple[Append, Listener]]) -> None:
        self._retrying -= 1
        for append, listener in unknown:
            self.add(append, listener)
