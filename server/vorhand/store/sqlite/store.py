"""The store's interface on top of one thread that owns the database."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

from vorhand.store.interface import (
    Append,
    Holdings,
    IndexChange,
    LogSlice,
    Outcome,
    StoreUnavailable,
)
from vorhand.store.outages import OutageLog
from vorhand.store.sqlite import reading, writing
from vorhand.store.sqlite.folder import open_folder, open_snapshot

_HINTS_KEPT_PER_LISTENER = 10_000

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class SqliteStore:
    def __init__(
        self, thread: ThreadPoolExecutor, database: sqlite3.Connection, files: ExitStack
    ) -> None:
        self._thread = thread
        self._database = database
        self._files = files
        self._listeners: set[asyncio.Queue[bytes]] = set()
        self._outages = OutageLog()
        self._closed = False

    @classmethod
    async def open(cls, folder: Path, *, snapshot: bool = False) -> Self:
        opener = open_snapshot if snapshot else open_folder
        thread = ThreadPoolExecutor(1, "sqlite")
        try:
            database, files = await asyncio.wrap_future(thread.submit(opener, folder))
        except BaseException:
            thread.shutdown(wait=False)
            raise
        return cls(thread, database, files)

    async def commit(self, appends: Sequence[Append]) -> list[Outcome]:
        try:
            return await self._run(writing.commit, appends)
        except StoreUnavailable as error:
            self._outages.report(str(error))
            return [Outcome.UNKNOWN] * len(appends)

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        await self._run(writing.change, owner, changes)

    async def read_log(self, owner: str, start: int, count: int) -> LogSlice:
        return await self._run(reading.log, owner, start, count)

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

    async def notify(self, message: bytes) -> None:
        for listener in self._listeners:
            with suppress(asyncio.QueueFull):
                listener.put_nowait(message)

    async def listen(self) -> AsyncIterator[bytes | None]:
        listener: asyncio.Queue[bytes] = asyncio.Queue(_HINTS_KEPT_PER_LISTENER)
        self._listeners.add(listener)
        try:
            yield None
            while True:
                yield await listener.get()
        finally:
            self._listeners.remove(listener)

    async def owners(self) -> AsyncIterator[str]:
        previous = ""
        while owner := await self._run(reading.next_owner, previous):
            yield owner
            previous = owner

    async def export(self, owner: str) -> Holdings | None:
        return await self._run(reading.holdings, owner)

    async def restore(self, owner: str, holdings: Holdings) -> bool:
        return await self._run(writing.restore, owner, holdings)

    async def delete(self, owner: str, after: bytes) -> bool:
        return await self._run(writing.delete, owner, after)

    async def close(self) -> None:
        if not self._closed:
            self._closed = True
            await asyncio.wrap_future(self._thread.submit(self._files.close))
            self._thread.shutdown(wait=False)

    async def _run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, _Arguments], _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        if self._closed:
            raise StoreUnavailable("The store is closed.")
        try:
            return await asyncio.wrap_future(
                self._thread.submit(work, self._database, *arguments, **keywords)
            )
        except sqlite3.DatabaseError as error:
            raise StoreUnavailable(f"The data file cannot be used: {error}") from error
