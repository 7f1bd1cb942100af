"""Holds replies back until what they report would survive a failover.

A master's *rivals* are the replicas that could be promoted in its place, as those who would
promote them see it. All rivals must confirm: with fewer, a master that has just been replaced
could go on acknowledging with a replica that has not heard of it yet. A master that is cut off
keeps its rivals, so it acknowledges nothing; one whose replicas are all down has none, and goes on.
"""

from typing import Any

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import scripts
from vorhand.store.redis.link import TIMEOUT, Command, Link, command
from vorhand.store.redis.topology import Placement

_ROLE = command("ROLE")
_WAIT_MILLISECONDS = int(TIMEOUT * 1000 / 2)


class Confirmation:
    def __init__(self) -> None:
        self._rivals = self._standing_by = 0
        # WAIT does not say who confirmed, so a replica that is no rival, or not known as one yet,
        # could stand in for one. Hence all that have followed must confirm, until they are down.
        self._followers = 0
        self._has_replicas = False

    def note(self, placement: Placement) -> None:
        self._standing_by = placement.standing_by
        self._followers = min(self._followers, self._standing_by)
        if placement.rivals is None:
            self.note_doubt()
        else:
            self._rivals = placement.rivals

    def note_doubt(self) -> None:
        """While nobody is sure, a failover may be under way, and the master must not act alone."""
        self._rivals = max(self._rivals, 1)

    async def run(self, link: Link, commands: list[Command], shard: int) -> list[Any]:
        """The commands' replies, in one round trip unless a first replica has just appeared."""
        replies = await link.begin([*commands, *self._wait(shard), _ROLE])
        *waited, role = link.accepted(replies[len(commands) :])
        if role[0] != b"master":
            raise StoreUnavailable(f"Redis at {link.endpoint} is no longer the master.")
        self._has_replicas = bool(role[2])
        self._followers = max(self._followers, min(len(role[2]), self._standing_by))
        if needed := self._replicas_needed():
            *_, confirmed = waited or link.accepted(await link.proceed(self._wait(shard)))
            if confirmed < needed:
                raise StoreUnavailable(
                    f"{confirmed} of {needed} replicas of Redis at {link.endpoint} have confirmed."
                )
        return replies[: len(commands)]

    def _replicas_needed(self) -> int:
        return max(self._rivals, self._followers, int(self._has_replicas))

    def _wait(self, shard: int) -> list[Command]:
        needed = self._replicas_needed()
        return [scripts.fence(shard), command("WAIT", needed, _WAIT_MILLISECONDS)] if needed else []
