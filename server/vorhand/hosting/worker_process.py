"""A child process for work that would hold up the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

TRIES = 3
# Once the worker has started, no job needs even a tenth of this time.
HUNG_AFTER_SECONDS = 30.0


class _KillableContext(SpawnContext):
    """Remembers an executor's one process, which the executor cannot kill before Python 3.14."""

    process: SpawnProcess | None = None

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]
        self.process = SpawnProcess(**options)
        return self.process

    def kill(self) -> None:
        if self.process is not None and self.process.pid is not None:
            self.process.kill()


class Worker:
    """A process that starts when it is needed, and again if it dies or hangs."""

    def __init__(self, start: Callable[[], None], *, jobs_at_once: int) -> None:
        self._start = start
        self._slots = asyncio.Semaphore(jobs_at_once)
        self._executor: ProcessPoolExecutor | None = None
        self._context = _KillableContext()
        self._is_closed = False
        self.has_answered = False

    async def ask_once(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        # A job that is given up while it waits here costs nothing. One that was handed over must
        # not be cancelled: Python 3.11's executor trips over that when its process dies.
        await self._slots.acquire()
        running = asyncio.ensure_future(self._run(job, *arguments))
        running.add_done_callback(self._free_slot)
        return await asyncio.shield(running)

    async def ask(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        for _ in range(TRIES - 1):
            with suppress(BrokenProcessPool):
                return await self.ask_once(job, *arguments)
        return await self.ask_once(job, *arguments)

    def close(self) -> None:
        self._is_closed = True
        self._end_process()

    async def _run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self._is_closed:
            raise asyncio.CancelledError
        if self._executor is None:
            self._context = _KillableContext()
            self._executor = ProcessPoolExecutor(1, self._context, self._start)
        executor = self._executor
        try:
            running = asyncio.wrap_future(executor.submit(job, *arguments))
            if self.has_answered:
                watchdog = running.get_loop().call_later(HUNG_AFTER_SECONDS, self._context.kill)
                running.add_done_callback(lambda _: watchdog.cancel())
            answer = await running
        except BrokenProcessPool:
            if self._executor is executor:
                self._end_process()
            raise
        self.has_answered = self._executor is executor
        return answer

    def _free_slot(self, finished: asyncio.Future[Answer]) -> None:
        self._slots.release()
        if not finished.cancelled():
            # Keeps asyncio from logging the exception as never retrieved, if the caller gave up.
            finished.exception()

    def _end_process(self) -> None:
        if self._executor is not None:
            # Killed first, or the shutdown would wait for its job, which may be a compilation.
            self._context.kill()
            # Waits, since a process that is itself a child would on exit close the pool's queue
            # before the workers are told to end, and then wait for them for ever.
            self._executor.shutdown(cancel_futures=True)
        self._executor, self.has_answered = None, False
