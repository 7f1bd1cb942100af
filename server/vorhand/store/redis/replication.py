"""Holds replies back until the writes that they report would survive a failover.

Neither Sentinel nor a cluster knows what a replica has missed while it was down, and both may
promote it when it returns. So all of a master's replicas, up or down (its *successors*), must
confirm a write, and play pauses while one is down.

With `min_replicas` the operator lets play go on without those that are down. The replicas that are
*promotable* at this moment must still confirm. Otherwise a master that has just been replaced could
go on acknowledging writes, confirmed by a replica that does not know of the failover yet.
"""

import asyncio
from typing import Any

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import scripts
from vorhand.store.redis.link import TIMEOUT, Check, Command, RedisLink, command, info_value
from vorhand.store.redis.topology import POLL_TIMEOUT, MasterStatus
from vorhand.store.redis.url import Address, Endpoint

_REPLICATION = command("INFO", "replication")
_REPLICATION_AND_SYNCS = command("INFO", "replication", "stats")
_REPLICATION_AND_FILE = command("INFO", "replication", "persistence")
_WAIT_MILLISECONDS = int(TIMEOUT * 1000 / 2)


class Confirmation:
    def __init__(self, master: Endpoint, min_replicas: int | None, check: Check) -> None:
        self._master = master
        self._min_replicas = min_replicas
        self._check = check
        self._status = MasterStatus(master.address, 0)
        self._promotable = self._online = 0
        # WAIT counts confirmations without naming the replicas, so one that cannot be promoted
        # could confirm in place of one that can. Hence every replica seen following the master must
        # confirm, until it is down. This is their number.
        self._followers = 0
        # The state of replication in which the successors were last inspected.
        self._inspected: object = None

    def note(self, status: MasterStatus) -> None:
        self._status = status
        self._followers = min(self._followers, status.standing_by)
        if status.promotable is None:
            self.note_doubt()
        else:
            self._promotable = status.promotable

    def note_doubt(self) -> None:
        """The master is in doubt, as in a failover, so at least one replica must confirm."""
        self._promotable = max(self._promotable, 1)

    async def run(self, link: RedisLink, commands: list[Command], shard: int) -> list[Any]:
        """The commands' replies, in one round trip unless the replicas have just changed."""
        successors = self._status.successors
        question = _REPLICATION_AND_SYNCS if successors else _REPLICATION
        asked_for = self._replicas_needed()
        replies = await link.run_checked([*commands, *_wait_for(asked_for, shard), question])
        *waited, info = link.accepted(replies[len(commands) :])
        if b"role:master" not in info:
            raise StoreUnavailable(f"Redis at {link.endpoint} is no longer the master.")
        self._online = info.count(b"state=online")
        self._followers = max(self._followers, min(self._online, self._status.standing_by))
        if needed := self._replicas_needed():
            if needed > asked_for:
                waited = link.accepted(await link.run(_wait_for(needed, shard)))
            if waited[-1] < needed:
                raise StoreUnavailable(
                    f"{waited[-1]} of {needed} replicas of Redis at {link.endpoint} have "
                    "confirmed. Bring the others back, or see `min_replicas` in the manual."
                )
            if successors and self._min_replicas != 0:
                await self._inspect_after_change(info, successors, min(needed, len(successors)))
        return replies[: len(commands)]

    def _replicas_needed(self) -> int:
        at_least, successors = self._min_replicas, self._status.successors
        if at_least is None:
            at_least = max(len(successors), self._online, self._status.replicas_due)
        return max(at_least, self._promotable, self._followers)

    async def _inspect_after_change(
        self, info: bytes, successors: tuple[Address, ...], needed: int
    ) -> None:
        """Checks the replicas' AOF files: after a full sync, WAIT succeeds before they're whole."""
        history = info_value(info, b"master_replid")
        syncs = info_value(info, b"sync_full"), info_value(info, b"sync_partial_ok")
        state = history, syncs, self._online, successors
        if state != self._inspected:
            nodes = [self._master, *map(self._master.at, successors)]
            own, *others = await asyncio.gather(*(self._fault_of(n, history) for n in nodes))
            if own or others.count(None) < needed:
                raise own or next(filter(None, others))
            self._inspected = state

    async def _fault_of(self, node: Endpoint, history: bytes) -> StoreUnavailable | None:
        """Why a restart would lose what this node confirms, or None if it would not."""
        link = RedisLink(node, POLL_TIMEOUT, self._check)
        try:
            [info] = await link.ask(_REPLICATION_AND_FILE)
        except StoreUnavailable as fault:
            return fault
        finally:
            await link.close()
        if info_value(info, b"master_replid") != history or b"master_link_status:down" in info:
            return StoreUnavailable(f"Redis at {node} does not follow {self._master} yet.")
        if b"aof_rewrite_in_progress:1" in info or b"aof_rewrite_scheduled:1" in info:
            return StoreUnavailable(f"Redis at {node} is still writing its file.")
        return None


def _wait_for(replicas: int, shard: int) -> list[Command]:
    return [scripts.fence(shard), command("WAIT", replicas, _WAIT_MILLISECONDS)] if replicas else []
