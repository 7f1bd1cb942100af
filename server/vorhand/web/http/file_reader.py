"""Reads uploaded files in a worker process. In a thread, the work would slow every table."""

from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from aiohttp import web

from vorhand.bots import worker
from vorhand.hosting.limits.payers import one_per_address
from vorhand.hosting.worker_process import Worker
from vorhand_protocol.errors import OverLimit, Refused, Unavailable

Arguments = TypeVarTuple("Arguments")
Found = TypeVar("Found")

MOST_WAITING = 32


class FileReader:
    def __init__(self) -> None:
        self._worker = Worker(worker.start_in_background, jobs_at_once=1)
        self._waiting = 0

    async def read(self, job: Callable[[*Arguments], Found], *arguments: *Arguments) -> Found:
        async with one_per_address(self):
            if self._waiting >= MOST_WAITING:
                raise Refused(OverLimit("messages"))
            self._waiting += 1
            try:
                return await self._worker.ask_once(job, *arguments)
            except BrokenProcessPool:
                raise Refused(Unavailable()) from None
            finally:
                self._waiting -= 1

    def close(self) -> None:
        self._worker.close()


FILE_READER = web.AppKey("file_reader", FileReader)
