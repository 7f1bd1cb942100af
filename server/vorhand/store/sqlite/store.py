"""The store's interface on top of one thread that owns the database."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Concatenate, ParamSpec, Self, TypeVar

from vorhand.store.interface import (
    Alarm,
    Append,
    AppendOutcome,
    Holdings,
    IndexChange,
    LogSlice,
    Mark,
    StoreDamaged,
    StoreSummary,
    StoreUnavailable,
    new_origin,
)
from vorhand.store.outages import OutageLog
from vorhand.store.sqlite import damage, reading, reserve, tokens, writing
from vorhand.store.sqlite.folder import DATA_FILE, LAST_BACKUP_FILE, open_folder, open_snapshot
from vorhand.store.urgency import IS_URGENT

_MESSAGES_KEPT_PER_LISTENER = 10_000
# How long `check` reports a failed commit. Longer than the pause before the commit's next try.
_SECONDS_A_FAILURE_COUNTS = 1.0
# Rebuilds are spaced out, since looking for damage among the scores reads them all.
_SECONDS_BETWEEN_REBUILDS = 10.0
_SECONDS_BETWEEN_WIPES = 3600.0

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class SqliteStore:
    def __init__(
        self,
        folder: Path,
        thread: ThreadPoolExecutor,
        database: sqlite3.Connection,
        files: ExitStack,
        *,
        snapshot: bool,
    ) -> None:
        self.alarms: set[Alarm] = set()
        self.location = str(folder.resolve())
        self._keeps_reserve = self._has_committed = False
        self._file = folder / DATA_FILE
        self._opened_as = self._file.stat()
        self._next_rebuild = float("inf") if snapshot else 0.0
        self._wiped_at = float("inf") if snapshot else monotonic()
        # When and why the last commit failed, if it did.
        self._failure: tuple[float, str] | None = None
        self._thread = thread
        self._database = database
        self._files = files
        self._listeners: dict[asyncio.Queue[bytes], str] = {}
        self._outages = OutageLog()
        self._closed = False
        # Set once the data file has been taken away.
        self._loss: str | None = None

    @classmethod
    async def open(cls, folder: Path, *, snapshot: bool = False) -> Self:
        opener = open_snapshot if snapshot else open_folder
        thread = ThreadPoolExecutor(1, "sqlite")
        try:
            database, files = await asyncio.wrap_future(thread.submit(opener, folder))
        except BaseException:
            thread.shutdown(wait=False)
            raise
        return cls(folder, thread, database, files, snapshot=snapshot)

    async def keep_reserve(self) -> None:
        """Creates the disk reserve, which only a server needs. From now on `check` refills it."""
        self._keeps_reserve = True
        await self._run(reserve.refill, self._file.parent)

    async def commit(self, appends: Sequence[Append]) -> list[AppendOutcome]:
        try:
            outcomes = await self._write(writing.commit, appends)
        except StoreDamaged:
            if len(appends) == 1:
                return [AppendOutcome.DAMAGED]
            return [(await self.commit([append]))[0] for append in appends]
        except StoreUnavailable as error:
            self._failure = monotonic(), str(error)
            self._outages.report(str(error))
            return [AppendOutcome.UNKNOWN] * len(appends)
        self._failure, self._has_committed = None, True
        return outcomes

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        await self._write(writing.change, owner, changes)

    async def read_log(self, owner: str, start: int, count: int) -> LogSlice:
        return await self._run(reading.log, owner, start, count)

    async def read_entries(self, owner: str, positions: Sequence[int]) -> list[bytes]:
        return await self._run(reading.entries, owner, positions)

    async def fold(self, owners: Sequence[str], again_at: int) -> None:
        # `again_at` is not needed, since no log can grow within the transaction.
        await self._run(writing.fold, owners)

    async def read_last_ids(self, owners: Sequence[str]) -> list[bytes]:
        return await self._run(reading.last_ids, owners)

    async def read_records(self, owners: Sequence[str], record: str) -> list[dict[str, bytes]]:
        return await self._run(reading.records, owners, record)

    async def read_fields(
        self, owner: str, record: str, fields: Sequence[str]
    ) -> list[bytes | None]:
        return await self._run(reading.fields, owner, record, fields)

    async def read_ranking(
        self, ranking: str, count: int, *, up_to: int | None = None
    ) -> list[tuple[str, int]]:
        return await self._run(reading.ranking, ranking, count, up_to)

    async def notify(self, message: bytes, to: str | None = None) -> None:
        for listener, name in self._listeners.items():
            if to in (None, name):
                with suppress(asyncio.QueueFull):
                    listener.put_nowait(message)

    async def listen(self, name: str) -> AsyncIterator[bytes | None]:
        listener: asyncio.Queue[bytes] = asyncio.Queue(_MESSAGES_KEPT_PER_LISTENER)
        self._listeners[listener] = name
        try:
            yield None
            while True:
                yield await listener.get()
        finally:
            del self._listeners[listener]

    async def owners(self) -> AsyncIterator[str]:
        owner: str | None = ""
        hiding: StoreDamaged | None = None
        while owner is not None:
            try:
                owner = await self._run(reading.next_owner, owner)
            except StoreDamaged as error:
                assert owner is not None
                owner, is_sure = await self._run(damage.next_owner, owner)
                hiding = hiding if is_sure else error
            if owner is not None:
                yield owner
        if hiding:
            raise hiding

    async def export(self, owner: str) -> Holdings | None:
        try:
            return await self._run(reading.holdings, owner)
        except StoreDamaged as error:
            error.rest, is_all = await self._run(damage.salvage, owner)
            if is_all:
                return error.rest
            raise

    async def restore(self, owner: str, holdings: Holdings) -> bool:
        return await self._run(writing.restore, owner, holdings)

    async def delete(self, owner: str, after: bytes) -> bool:
        return await self._write(writing.delete, owner, after)

    async def check(self) -> None:
        # Checks without a test write, so that an idle server's disk can rest.
        if not await self._run(lambda _: self._is_in_place()):
            # The system would let us go on writing to a file that no restart finds.
            self._loss = f"{self._file} was deleted or replaced while the server ran. Restart it."
            self.alarms.add(Alarm("behind", self._loss))
            raise StoreUnavailable(self._loss)
        if await self._run(lambda _: self._is_full()):
            raise StoreUnavailable(f"The disk of {self._file} is full.")
        if self._failure and monotonic() - self._failure[0] < _SECONDS_A_FAILURE_COUNTS:
            raise StoreUnavailable(self._failure[1])
        if monotonic() - self._wiped_at >= _SECONDS_BETWEEN_WIPES:
            # A disk too full for emptying the journal may still have room for moves.
            with suppress(StoreUnavailable):
                if await self._run(writing.empty_journal):
                    self._wiped_at = monotonic()

    async def summary(self) -> StoreSummary:
        return await self._run(lambda _: _summary(self._file))

    async def mark(self, *, is_restored: bool = False) -> list[Mark]:
        advances, self._has_committed = self._has_committed, False
        origin = new_origin(is_restored=is_restored)
        return [await self._write(writing.mark, origin, advances=advances)]

    async def note_backup(self, at: int) -> None:
        await self._run(lambda _: _set_file_time(self._file.with_name(LAST_BACKUP_FILE), at))

    async def leave_token(self, token: str) -> None:
        await self._run(lambda _: tokens.leave(self._file.parent, token))

    async def take_token(self, token: str) -> bool:
        return await self._run(lambda _: tokens.take(self._file.parent, token))

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.wrap_future(self._thread.submit(self._files.close))
            self._thread.shutdown(wait=False)

    async def _write(
        self,
        work: Callable[Concatenate[sqlite3.Connection, _Arguments], _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        if not IS_URGENT.get():
            return await self._run(work, *arguments, **keywords)
        job = partial(work, self._database, *arguments, **keywords)
        return await self._run(reserve.with_space, self._file.parent, job)

    async def _run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, _Arguments], _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        if self._closed or self._loss:
            raise StoreUnavailable(self._loss or "The store is closed.")
        job = partial(work, self._database, *arguments, **keywords)
        try:
            return await asyncio.wrap_future(self._thread.submit(job))
        except (OSError, sqlite3.DatabaseError) as error:
            failure = self._failure_from(error)
        except StoreDamaged as error:
            self.alarms.add(Alarm("damaged", str(error)))
            raise
        if not isinstance(failure, StoreDamaged) or self._closed:
            raise failure
        self.alarms.add(Alarm("damaged", str(failure)))
        try:
            return await asyncio.wrap_future(self._thread.submit(self._after_repair, job))
        except (OSError, sqlite3.DatabaseError) as error:
            raise self._failure_from(error) from error

    def _failure_from(self, error: Exception) -> StoreUnavailable:
        if isinstance(error, sqlite3.DatabaseError) and damage.is_damage(error):
            return StoreDamaged(f"A page of {self._file} is damaged.")
        return StoreUnavailable(f"The data file cannot be used: {error}")

    def _after_repair(self, job: Callable[[], _Result]) -> _Result:
        if monotonic() >= self._next_rebuild:
            self._next_rebuild = monotonic() + _SECONDS_BETWEEN_REBUILDS
            damage.rebuild_scores(self._database)
        return job()

    def _is_full(self) -> bool:
        if self._keeps_reserve:
            reserve.refill(self._database, self._file.parent)
        return reserve.is_full(self._file.parent)

    def _is_in_place(self) -> bool:
        return self._file.exists() and os.path.samestat(self._file.stat(), self._opened_as)


def _summary(file: Path) -> StoreSummary:
    size = sum(each.stat().st_size for each in file.parent.glob(f"{file.name}*"))
    mark = file.with_name(LAST_BACKUP_FILE)
    return StoreSummary(size, mark.stat().st_mtime_ns // 1_000_000 if mark.exists() else None)


def _set_file_time(file: Path, at: int) -> None:
    # Replaced rather than touched, since the old file may belong to another user.
    file.unlink(missing_ok=True)
    file.touch(mode=0o600)
    os.utime(file, ns=(at * 1_000_000, at * 1_000_000))
