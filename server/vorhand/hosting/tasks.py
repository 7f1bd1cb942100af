"""Background work that nobody awaits, or not for ever."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine
from contextvars import Context
from typing import Any, TypeVar

from vorhand.hosting.limits.pacing import timed
from vorhand_protocol.errors import Refused, Unavailable

log = logging.getLogger(__name__)
# The event loop holds tasks only weakly.
_running: set[asyncio.Future[Any]] = set()
Result = TypeVar("Result")
# Seconds that a request waits for the store.
PATIENCE = 5.0


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    # It may go on to serve many, so it is not charged to whoever set it off.
    task = asyncio.create_task(work, context=Context())
    _running.add(task)
    task.add_done_callback(_finished)
    return task


async def within_patience(work: Awaitable[Result]) -> Result:
    """Refuses with Unavailable if the work takes too long, but lets it finish."""
    task = asyncio.create_task(timed(work))
    _running.add(task)
    task.add_done_callback(_forgotten)
    await asyncio.wait([task], timeout=PATIENCE)
    if not task.done():
        raise Refused(Unavailable())
    return task.result()


def _forgotten(task: asyncio.Future[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        # Marks it as seen, in case nobody waits any more.
        task.exception()


def _finished(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        log.error("background task failed", exc_info=error)
