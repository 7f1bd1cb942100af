"""Holds replies back until what they report would survive a failover.

While a master has replicas, one of them must confirm. A master without any may have lost them,
or may itself be cut off and about to be replaced. It cannot tell which, so those who would
replace it are asked.
"""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any

from redis.exceptions import ResponseError

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import scripts
from vorhand.store.redis.link import TIMEOUT, Command, Link

_ROLE: Command = ("ROLE",)
_WAIT: Command = ("WAIT", 1, int(TIMEOUT * 1000 * 0.75))
# Seconds for which the answer holds that no other server could take over.
_LEASE = 1.0


class Confirmation:
    def __init__(self, is_unrivalled: Callable[[], Awaitable[bool]]) -> None:
        self._is_unrivalled = is_unrivalled
        self._has_replicas = False
        self._unrivalled_until = 0.0

    async def run(self, link: Link, commands: list[Command], shard: int) -> list[Any]:
        """The commands' replies, in one round trip unless a first replica has just appeared."""
        wait = [scripts.fence(shard), _WAIT] if self._has_replicas else []
        *replies, role = await link.begin([*commands, *wait, _ROLE])
        replies, waited = replies[: len(commands)], replies[len(commands) :]
        if isinstance(role, ResponseError):
            raise link.failure(role)
        if role[0] != b"master":
            raise StoreUnavailable(f"Redis at {link.endpoint} is no longer the master.")
        self._has_replicas = bool(role[2])
        if self._has_replicas:
            self._unrivalled_until = 0.0
            _require_replica(link, waited or await link.proceed([scripts.fence(shard), _WAIT]))
        elif monotonic() >= self._unrivalled_until:
            await self._renew_lease(link)
        return replies

    async def _renew_lease(self, link: Link) -> None:
        asked_at = monotonic()
        if not await self._is_unrivalled():
            raise StoreUnavailable(
                f"Redis at {link.endpoint} has no replica, and another server may replace it."
            )
        self._unrivalled_until = asked_at + _LEASE


def _require_replica(link: Link, waited: list[Any]) -> None:
    for reply in waited:
        if isinstance(reply, ResponseError):
            raise link.failure(reply)
    if waited[-1] < 1:
        raise StoreUnavailable(f"No replica of Redis at {link.endpoint} has confirmed.")
