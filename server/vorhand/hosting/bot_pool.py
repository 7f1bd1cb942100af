"""Worker processes in which computer players think, so that the event loop never does."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from vorhand.bots import worker
from vorhand.bots.knowledge import Knowledge
from vorhand_protocol.moves import GameMove

TRIES = 3


class BotPool:
    def __init__(self, workers: int = 1) -> None:
        self._workers = workers
        self._executor: ProcessPoolExecutor | None = None

    async def choose(self, knowledge: Knowledge, *, stand_in: bool) -> GameMove:
        for _ in range(TRIES):
            executor = self._executor = self._executor or ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), worker.start
            )
            try:
                return await asyncio.wrap_future(executor.submit(worker.think, knowledge, stand_in))
            except BrokenProcessPool:
                if self._executor is executor:
                    self.close()
        raise BrokenProcessPool("the computer players' workers keep dying")

    def close(self) -> None:
        if self._executor is not None:
            # Waits, since a process that is itself a child would on exit close the pool's queue
            # before the workers are told to end, and then wait for them for ever.
            self._executor.shutdown(cancel_futures=True)
            self._executor = None
