"""Worker processes in which computer players think, so that the event loop never does.

One worker follows the beginner's rules and answers at once. Another holds the compiled expert.
While that one is starting, lost or far behind, its tables wait.
"""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from vorhand.bots import machine_code, worker
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.skat.game import Game
from vorhand_protocol.analysis import Analysis, Hint, SecondOpinion
from vorhand_protocol.moves import GameMove
from vorhand_protocol.table import ComputerLevel, Review

log = logging.getLogger(__name__)
Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")

TRIES = 3
# With so many moves waiting the expert stops searching.
CROWDED = 8
REST_AFTER_FAULT_SECONDS = 5.0
# No job takes a tenth of this, once the worker has started.
HUNG_AFTER_SECONDS = 30.0


def budget_behind(waiting: int) -> float:
    """Shrinks so fast that all the moves that wait take under two full budgets together."""
    return FULL_BUDGET_SECONDS / (waiting + 1) ** 2 if waiting < CROWDED else 0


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
        self._room = asyncio.Semaphore(jobs_at_once)
        self._executor: ProcessPoolExecutor | None = None
        self._context = _KillableContext()
        self._is_closed = False
        self.has_answered = False

    async def ask_once(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        # A job that is given up while it waits here costs nothing. One that was handed over must
        # not be cancelled: Python 3.11's executor trips over that when its process dies.
        await self._room.acquire()
        running = asyncio.ensure_future(self._run(job, *arguments))
        running.add_done_callback(self._make_room)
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

    def _make_room(self, finished: asyncio.Future[Answer]) -> None:
        self._room.release()
        if not finished.cancelled():
            # Marks a fault as seen, in case whoever asked has given up.
            finished.exception()

    def _end_process(self) -> None:
        if self._executor is not None:
            # Not even a compilation may hold up the server.
            self._context.kill()
            # Waits, since a process that is itself a child would on exit close the pool's queue
            # before the workers are told to end, and then wait for them for ever.
            self._executor.shutdown(cancel_futures=True)
        self._executor, self.has_answered = None, False


class BotPool:
    def __init__(self, on_expert_missing: Callable[[], None] = lambda: None) -> None:
        """`on_expert_missing` must tell the tables, if numba is installed but does not load."""
        self._beginner = Worker(worker.start, jobs_at_once=64)
        self._expert = Worker(worker.start_expert, jobs_at_once=1)
        self._on_expert_missing = on_expert_missing
        # The expert's moves that wait, by the address whose tables they are for.
        self._waiting: Counter[str | None] = Counter()
        self._turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()
        self.has_expert = machine_code.has_numba()

    async def compile_expert(self) -> None:
        """So that the first table need not wait for it."""
        if not self.has_expert:
            log.warning(machine_code.NO_NUMBA)
        elif not await asyncio.to_thread(machine_code.is_compiled):
            with suppress(ImportError):
                await self._ask_expert(worker.load_expert)

    async def choose(
        self,
        knowledge: Knowledge,
        level: ComputerLevel,
        *,
        stand_in: bool,
        address: str | None = None,
    ) -> GameMove:
        while level != "beginner" and not stand_in and self.has_expert:
            # Addresses take turns, so that one with many tables slows and weakens only its own.
            ahead = self._waiting[address] + len(self._waiting) - (address in self._waiting)
            seed, budget = secrets.randbits(32), budget_behind(ahead)
            self._waiting[address] += 1
            try:
                async with self._turns.setdefault(address, asyncio.Lock()):
                    return await self._ask_expert(worker.think, knowledge, level, seed, budget)
            except BrokenProcessPool:
                log.error("The expert's worker keeps dying, and its tables wait")
                await asyncio.sleep(REST_AFTER_FAULT_SECONDS)
            except ImportError:
                break
            finally:
                self._waiting -= Counter([address])
        return await self._beginner.ask(worker.follow_rules, knowledge, stand_in)

    async def analyse(self, finished: Review | Game) -> Analysis | None:
        return await self._ask_expert(worker.analyse, finished)

    async def second_opinion(self, finished: Review | Game, step: int) -> SecondOpinion | None:
        return await self._ask_expert(worker.second_opinion, finished, step)

    async def hint(self, knowledge: Knowledge) -> Hint:
        return await self._ask_expert(worker.hint, knowledge)

    def close(self) -> None:
        self._beginner.close()
        self._expert.close()

    async def _ask_expert(
        self, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        try:
            return await self._expert.ask(job, *arguments)
        except ImportError as error:
            if self.has_expert:
                log.warning("%s (%s)", machine_code.NO_NUMBA, error)
                self.has_expert = False
                self._on_expert_missing()
            raise
