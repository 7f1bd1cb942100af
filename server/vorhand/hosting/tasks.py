"""Starts background tasks, and waits for the store with a timeout."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Coroutine
from contextvars import Context
from typing import Any, TypeVar

from vorhand.hosting.limits.pacing import UNDER_WAY, timed
from vorhand_protocol.errors import Refused, Unavailable

log = logging.getLogger(__name__)
# The event loop holds tasks only weakly.
_running: set[asyncio.Future[Any]] = set()
Result = TypeVar("Result")
# Seconds that a request waits for the store.
STORE_TIMEOUT = 5.0


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    task = spawn_routine(work)
    _running.add(task)
    return task


def spawn_routine(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """For upkeep that never ends, and that nobody waits for. The caller holds the task."""
    # An empty context has no payer: the task may serve many people besides the one who caused it.
    task = asyncio.create_task(work, context=Context())
    task.add_done_callback(_finished)
    return task


def is_only_work() -> bool:
    """Whether, routines aside, no request and no spawned task but the calling one is under way."""
    return len(_running) <= 1 and not UNDER_WAY


async def with_store_timeout(work: Awaitable[Result]) -> Result:
    """Refuses with Unavailable after STORE_TIMEOUT. The work is not cancelled, and may succeed."""
    task = asyncio.create_task(timed(work))
    _running.add(task)
    task.add_done_callback(_finished_quietly)
    await asyncio.wait([task], timeout=STORE_TIMEOUT)
    if not task.done():
        raise Refused(Unavailable())
    return task.result()


def _finished_quietly(task: asyncio.Future[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        # Keeps asyncio from logging the exception as never retrieved, if the caller has timed out.
        task.exception()


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        log.error("background task failed", exc_info=error)


async def at_half_pace(work: Awaitable[None], longest_rest: float) -> None:
    """Rests as long as the work took, so that moves have at least half of the time."""
    began = time.monotonic()
    await work
    await asyncio.sleep(min(time.monotonic() - began, longest_rest))
