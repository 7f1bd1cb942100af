"""Listens for notifications, on whichever server is master."""

import asyncio
import logging
from collections.abc import AsyncIterator

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis.link import RedisLink, command
from vorhand.store.redis.routing import Router

# Any shard would do, since a cluster passes each message to all its nodes.
SHARD = 0
_SECONDS_OF_SILENCE = 1.0
_SECONDS_BETWEEN_TRIES = 0.2

logger = logging.getLogger(__name__)


async def listen(router: Router, *channels: str) -> AsyncIterator[bytes | None]:
    while True:
        master = router.masters[SHARD]
        link = RedisLink(master.endpoint)
        try:
            # Redis confirms each channel. By the first reply, all are subscribed.
            await link.ask(command("SUBSCRIBE", *channels))
            yield None
            while master is router.masters[SHARD]:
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
