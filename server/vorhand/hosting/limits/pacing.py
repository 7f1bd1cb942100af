"""Keeps one address from taking more than its share of the event loop's time.

A request waits for its turn before it begins, never in the middle, where it may hold a lock. Long
work yields to the event loop through `in_slices`.
"""

import asyncio
import heapq
import itertools
import time
import types
from collections.abc import Awaitable, Callable, Generator, Iterable
from contextvars import ContextVar
from typing import Any, TypeVar

Result = TypeVar("Result")

# Seconds by which an address may run ahead of its share, and the longest that it must wait.
LEEWAY, LONGEST_REST = 0.02, 3.0
# Turns that a socket which has been quiet may take ahead of those that keep asking.
HEAD_START = 20
# Seconds of long work after which others get the event loop.
SLICE = 0.0005
_arrivals = itertools.count()
# The requests that are being answered, or that wait for their turn.
UNDER_WAY: set[object] = set()


class Turns:
    """Counts one socket's turns. Of an address's sockets, the one with the fewest goes first."""

    __slots__ = ("had",)

    def __init__(self) -> None:
        self.had = -HEAD_START


class Pace:
    """After each piece of work, the address waits long enough to keep within its `share`."""

    __slots__ = ("_is_alone", "_rested_at", "_served", "_share", "_waiting")

    def __init__(self, share: float, is_alone: Callable[[], bool]) -> None:
        self._share = share
        self._is_alone = is_alone
        self._rested_at = 0.0
        self._served = 0
        self._waiting: list[tuple[int, int, float, asyncio.Future[None]]] = []

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def charge(self, seconds: float, now: float) -> None:
        # This runs four times a move, and `min` and `max` would take most of its time.
        rested_at = (self._rested_at if self._rested_at > now else now) + seconds / self._share
        self._rested_at = rested_at if rested_at < now + LONGEST_REST else now + LONGEST_REST

    def begin(self, fee: float) -> bool:
        """Whether work may begin at once. The `fee` is seconds of work that cannot be timed."""
        return not self._waiting and self._admits(fee)

    async def wait_to_begin(self, fee: float, turns: Turns) -> None:
        turn: asyncio.Future[None] = asyncio.Future()
        if not self._waiting:
            self._wake_later()
        place = max(turns.had, self._served - HEAD_START)
        turns.had = place + 1
        heapq.heappush(self._waiting, (place, next(_arrivals), fee, turn))
        await _under_way(turn)

    def _admits(self, fee: float) -> bool:
        now = time.monotonic()
        if self._rested_at > now + LEEWAY:
            if not self._is_alone():
                return False
            self._rested_at = now
        self.charge(fee, now)
        return True

    def _wake_later(self) -> None:
        delay = self._rested_at - LEEWAY - time.monotonic()
        asyncio.get_running_loop().call_later(max(delay, 0.001), self._wake)

    def _wake(self) -> None:
        """Wakes one waiter, since the time that it takes decides how long the next must wait."""
        if not self._admits(self._waiting[0][2]):
            self._wake_later()
            return
        place, _, _, turn = heapq.heappop(self._waiting)
        self._served = max(self._served, place)
        if not turn.done():
            turn.set_result(None)
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._wake)


# The pace to which the running task's time is charged.
PACE: ContextVar[Pace | None] = ContextVar("pace", default=None)


def charge_time(seconds: float) -> None:
    """For work that the running task causes in other tasks, such as the store's."""
    if (pace := PACE.get()) is not None:
        pace.charge(seconds, time.monotonic())


async def in_slices(steps: Iterable[Result]) -> list[Result]:
    """Runs the steps, yielding every SLICE. A thread would go uncharged, and block for 5 ms."""
    results, until = [], time.monotonic() + SLICE
    for result in steps:
        results.append(result)
        if time.monotonic() > until:
            await asyncio.sleep(0)
            until = time.monotonic() + SLICE
    return results


async def timed(work: Awaitable[Result]) -> Result:
    """Charges the processor time of each step of the work, but not its waiting."""
    pace = PACE.get()
    return await _under_way(work if pace is None else _timing(work.__await__(), pace))


async def _under_way(work: Awaitable[Result]) -> Result:
    UNDER_WAY.add(work)
    try:
        return await work
    finally:
        UNDER_WAY.discard(work)


@types.coroutine
def _timing(steps: Generator[Any, Any, Result], pace: Pace) -> Generator[Any, Any, Result]:
    thrown: BaseException | None = None
    while True:
        began = time.thread_time()
        try:
            awaited = steps.send(None) if thrown is None else steps.throw(thrown)
        except StopIteration as end:
            result: Result = end.value
            return result
        finally:
            thrown = None
            pace.charge(time.thread_time() - began, time.monotonic())
        try:
            yield awaited
        except BaseException as error:
            thrown = error
