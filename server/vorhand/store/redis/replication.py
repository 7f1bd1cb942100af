"""Holds replies back until what they report would survive a failover.

A master's *rivals* are the replicas that could be promoted in its place, as those who would
promote them see it. All rivals must confirm: with fewer, a master that has just been replaced
could go on acknowledging with a replica that has not heard of it yet. A master that is cut off
keeps its rivals, so it acknowledges nothing; one whose replicas are all down has none, and goes on.
"""

from collections.abc import Callable
from typing import Any

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import scripts
from vorhand.store.redis.link import TIMEOUT, Command, Link, command

_ROLE = command("ROLE")
_WAIT_MILLISECONDS = int(TIMEOUT * 1000 / 2)


class Confirmation:
    def __init__(self, count_rivals: Callable[[], int]) -> None:
        self._count_rivals = count_rivals
        self._has_replicas = False

    async def run(self, link: Link, commands: list[Command], shard: int) -> list[Any]:
        """The commands' replies, in one round trip unless a first replica has just appeared."""
        replies = await link.begin([*commands, *self._wait(shard), _ROLE])
        *waited, role = link.accepted(replies[len(commands) :])
        if role[0] != b"master":
            raise StoreUnavailable(f"Redis at {link.endpoint} is no longer the master.")
        self._has_replicas = bool(role[2])
        if needed := self._replicas_needed():
            *_, confirmed = waited or link.accepted(await link.proceed(self._wait(shard)))
            if confirmed < needed:
                raise StoreUnavailable(
                    f"{confirmed} of {needed} replicas of Redis at {link.endpoint} have confirmed."
                )
        return replies[: len(commands)]

    def _replicas_needed(self) -> int:
        return max(self._count_rivals(), int(self._has_replicas))

    def _wait(self, shard: int) -> list[Command]:
        needed = self._replicas_needed()
        return [scripts.fence(shard), command("WAIT", needed, _WAIT_MILLISECONDS)] if needed else []
