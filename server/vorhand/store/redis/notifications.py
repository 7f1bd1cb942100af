"""Notifications over publish and subscribe."""

import asyncio
import logging
from collections.abc import AsyncIterator

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import keys
from vorhand.store.redis.link import RedisLink, command
from vorhand.store.redis.routing import Router

# Any shard would do, since a cluster passes each message to all its nodes.
_SHARD = 0
_SECONDS_OF_SILENCE = 1.0
_SECONDS_BETWEEN_TRIES = 0.2

logger = logging.getLogger(__name__)


class Notifications:
    def __init__(self, router: Router, database: int) -> None:
        self._router = router
        self._channel = keys.channel(database)

    async def notify(self, message: bytes) -> None:
        publish = command("PUBLISH", self._channel, message)
        await self._router.masters[_SHARD].plain.submit(_SHARD, publish)

    async def has_listeners(self) -> bool:
        question = command("PUBSUB", "NUMSUB", self._channel)
        _, count = await self._router.masters[_SHARD].plain.submit(_SHARD, question)
        return bool(count)

    async def listen(self) -> AsyncIterator[bytes | None]:
        while True:
            master = self._router.masters[_SHARD]
            link = RedisLink(master.endpoint)
            try:
                await link.ask(command("SUBSCRIBE", self._channel))
                yield None
                while master is self._router.masters[_SHARD]:
                    kind, *_, message = await _next_sign_of_life(link)
                    if kind == b"message":
                        yield message
            except StoreUnavailable as error:
                logger.debug("Not listening: %s", error)
            finally:
                await link.close()
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)


async def _next_sign_of_life(link: RedisLink) -> list[bytes]:
    """A half-open connection looks like a quiet one until a PING goes unanswered."""
    received: list[bytes] | None = await link.receive(_SECONDS_OF_SILENCE)
    if received is None:
        await link.send(command("PING"))
        received = await link.receive(_SECONDS_OF_SILENCE)
    if received is None:
        raise StoreUnavailable(f"Redis at {link.endpoint} has fallen silent.")
    return received
