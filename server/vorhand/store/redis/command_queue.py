"""Shares a connection among callers, by sending all waiting commands in one round trip."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from redis.exceptions import NoScriptError, ResponseError

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import scripts
from vorhand.store.redis.link import Command, RedisLink
from vorhand.store.redis.replication import Confirmation

# Keeps a round trip far below the timeout, and the event loop responsive.
_COMMANDS_PER_ROUND_TRIP = 250


class _Request(NamedTuple):
    shard: int
    command: Command
    reply: asyncio.Future[Any]


class CommandQueue:
    def __init__(self, link: RedisLink, confirmation: Confirmation | None = None) -> None:
        self._link = link
        self._confirmation = confirmation
        self._waiting: deque[_Request] = deque()
        self._worker: asyncio.Task[None] | None = None
        self._closed = False

    def submit(self, shard: int, command: Command) -> asyncio.Future[Any]:
        """Queues the command. The future gives the reply, or raises StoreUnavailable."""
        request = _Request(shard, command, asyncio.get_running_loop().create_future())
        if self._closed:
            _fail([request], StoreUnavailable("The store is closed."))
        else:
            self._waiting.append(request)
            if self._worker is None:
                self._worker = asyncio.create_task(self._work())
        return request.reply

    async def close(self) -> None:
        """Finishes what has been submitted."""
        self._closed = True
        if self._worker:
            await asyncio.wait([self._worker])
        await self._link.close()

    async def _work(self) -> None:
        waiting = self._waiting
        batch: list[_Request] = []
        try:
            while waiting:
                size = min(len(waiting), _COMMANDS_PER_ROUND_TRIP)
                batch = [waiting.popleft() for _ in range(size)]
                await self._serve(batch)
        except Exception as error:
            # The waiting requests fail too, or each batch of them would wait for its own timeout.
            _fail([*batch, *waiting], error)
            waiting.clear()
        finally:
            self._worker = None

    async def _serve(self, batch: list[_Request]) -> None:
        # After NOSCRIPT the script has not run, so loading it and retrying repeats no write.
        if forgotten := await self._try(batch):
            await self._link.ask(*scripts.LOAD_ALL)
            if refused := await self._try(forgotten):
                _fail(refused, self._link.failure(NoScriptError("it keeps forgetting scripts")))

    async def _try(self, batch: list[_Request]) -> list[_Request]:
        """Answers the requests, and returns those for which Redis lacks the script."""
        commands = [request.command for request in batch]
        if self._confirmation:
            replies = await self._confirmation.run(self._link, commands, batch[0].shard)
        else:
            replies = await self._link.run_checked(commands)
        forgotten = []
        for request, reply in zip(batch, replies, strict=True):
            if isinstance(reply, NoScriptError):
                forgotten.append(request)
            elif isinstance(reply, ResponseError):
                _fail([request], self._link.failure(reply))
            elif not request.reply.done():
                request.reply.set_result(reply)
        return forgotten


def _fail(requests: Iterable[_Request], error: Exception) -> None:
    for request in requests:
        if not request.reply.done():
            # A copy for each request, since a shared exception would collect all their tracebacks.
            own = type(error)(*error.args) if isinstance(error, StoreUnavailable) else error
            request.reply.set_exception(own)
