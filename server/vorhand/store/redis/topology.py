"""What differs between a single Redis, Sentinel and Cluster."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis.link import Command, RedisLink
from vorhand.store.redis.url import Address, Endpoint

# Short, because a poll waits for every node, even a frozen one.
POLL_TIMEOUT = 0.75


class MasterStatus(NamedTuple):
    master: Address
    # How many replicas could be promoted now. None unless a majority agrees on the master.
    promotable: int | None
    # How many replicas are up, whether or not they are known to follow yet.
    standing_by: int = 0
    # Every replica, up or down, since one that is down can be promoted when it returns.
    successors: tuple[Address, ...] = ()
    # How many replicas the master should have, even if none is known at the moment.
    replicas_due: int = 0


class Topology(Protocol):
    async def survey(self) -> list[MasterStatus]:
        """The status of each shard's master, in the order of the shards."""

    async def close(self) -> None: ...


class PolledNodes:
    """The sentinels or cluster nodes: those that the URL names, and those that they know of."""

    def __init__(self, seeds: Sequence[Endpoint]) -> None:
        self._seeds = seeds
        self._links = {seed.address: RedisLink(seed, POLL_TIMEOUT) for seed in seeds}

    async def poll(self, *questions: Command) -> dict[Address, list[Any]]:
        """The replies of those that answer. Raises StoreUnavailable if none does."""
        replies: dict[Address, list[Any]] = {}
        failures: list[StoreUnavailable] = []

        async def collect(node: Address) -> None:
            try:
                replies[node] = await self._links[node].ask(*questions)
            except StoreUnavailable as failure:
                failures.append(failure)

        await asyncio.gather(*map(collect, self._links))
        if not replies:
            raise failures[-1]
        return replies

    async def include(self, others: set[Address]) -> None:
        """From now on, polls the seeds and these."""
        wanted = others | {seed.address for seed in self._seeds}
        for address in wanted - self._links.keys():
            self._links[address] = RedisLink(self._seeds[0].at(address), POLL_TIMEOUT)
        for address in self._links.keys() - wanted:
            await self._links.pop(address).close()

    async def close(self) -> None:
        for link in self._links.values():
            await link.close()
