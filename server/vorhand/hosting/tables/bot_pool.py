"""Worker processes in which computer players think, so that the event loop never does.

One worker follows the beginner's rules and answers at once. Another holds the compiled expert.
While the expert is starting, dead or far behind, its tables wait. A third analyses and grades
finished games, so that no move waits for that.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from weakref import WeakValueDictionary

from vorhand.bots import machine_code, worker
from vorhand.bots.knowledge import Knowledge
from vorhand.bots.levels import FULL_BUDGET_SECONDS
from vorhand.coach import jobs
from vorhand.coach.learning import Findings
from vorhand.hosting.worker_process import Answer, Arguments, Worker
from vorhand.skat.game import Game
from vorhand_protocol.analysis import Analysis, Hint, SecondOpinion
from vorhand_protocol.moves import GameMove
from vorhand_protocol.replays import Said
from vorhand_protocol.table import ComputerLevel, Review

log = logging.getLogger(__name__)

REST_AFTER_FAULT_SECONDS = 5.0
# A constant, so that it tells a computer nothing of the deal.
REPEATABLE_SEED = 1


class BotPool:
    def __init__(self, on_expert_missing: Callable[[], None] = lambda: None) -> None:
        """`on_expert_missing` is called if numba is installed but does not load."""
        self._beginner = Worker(worker.start, jobs_at_once=64)
        self._expert = Worker(worker.start_expert, jobs_at_once=1)
        self._analyst = Worker(worker.start_analyst, jobs_at_once=1)
        self._on_expert_missing = on_expert_missing
        self._turns: WeakValueDictionary[str | None, asyncio.Lock] = WeakValueDictionary()
        self.has_expert = machine_code.has_numba()

    async def compile_expert(self) -> None:
        """Compiles at the start, so that the first table need not wait for the compiler."""
        if not self.has_expert:
            log.warning(machine_code.NO_NUMBA)
        elif not await asyncio.to_thread(machine_code.is_compiled):
            with suppress(ImportError):
                await self._ask(self._expert, worker.load_expert)

    async def choose(
        self,
        knowledge: Knowledge,
        level: ComputerLevel,
        *,
        stand_in: bool,
        address: str | None = None,
        is_repeatable: bool = False,
    ) -> GameMove:
        """If `is_repeatable`, equal knowledge gives the same move, or an error: no fallback."""
        while level != "beginner" and not stand_in and (self.has_expert or is_repeatable):
            # Addresses take turns, so that one with many tables slows only its own.
            seed = REPEATABLE_SEED if is_repeatable else secrets.randbits(32)
            try:
                async with self._turns.setdefault(address, asyncio.Lock()):
                    return await self._ask(
                        self._expert, worker.think, knowledge, level, seed, FULL_BUDGET_SECONDS
                    )
            except BrokenProcessPool:
                log.error("The expert's worker keeps dying, and its tables wait")
                await asyncio.sleep(REST_AFTER_FAULT_SECONDS)
            except ImportError:
                if is_repeatable:
                    raise
                break
        return await self._beginner.ask(worker.follow_rules, knowledge, stand_in)

    async def analyse(self, finished: Review | Game) -> Analysis | None:
        return await self._ask(self._analyst, jobs.analyse, finished)

    async def second_opinion(self, finished: Review | Game, step: int) -> SecondOpinion | None:
        return await self._ask(self._analyst, jobs.second_opinion, finished, step)

    async def grade(self, review: Review, auction: tuple[Said, ...], position: int) -> Findings:
        return await self._ask(self._analyst, jobs.grade, review, auction, position)

    async def hint(self, knowledge: Knowledge) -> Hint:
        return await self._ask(self._expert, jobs.hint, knowledge)

    def close(self) -> None:
        self._beginner.close()
        self._expert.close()
        self._analyst.close()

    async def _ask(
        self, process: Worker, job: Callable[[*Arguments], Answer], *arguments: *Arguments
    ) -> Answer:
        try:
            return await process.ask(job, *arguments)
        except ImportError as error:
            if self.has_expert:
                log.warning("%s (%s)", machine_code.NO_NUMBA, error)
                self.has_expert = False
                self._on_expert_missing()
            raise
