"""What differs between a single Redis, Sentinel and Cluster."""

import asyncio
from collections.abc import Iterable
from typing import Any, Protocol

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis.keys import SHARDS
from vorhand.store.redis.link import Command, Link
from vorhand.store.redis.url import Address, Endpoint

# Short, because a poll waits for every witness, frozen or not.
_WITNESS_TIMEOUT = 0.75


class Topology(Protocol):
    async def find_masters(self) -> list[Address]:
        """The master of each shard."""

    async def is_unrivalled(self, master: Address) -> bool:
        """Whether it is the master, and there is no replica that could take its place."""

    async def close(self) -> None: ...


class SingleServer:
    def __init__(self, server: Endpoint) -> None:
        self._address = server.address

    async def find_masters(self) -> list[Address]:
        return [self._address] * len(SHARDS)

    async def is_unrivalled(self, master: Address) -> bool:
        return True

    async def close(self) -> None:
        pass


class Witnesses:
    """The sentinels or cluster nodes, which know who is master."""

    def __init__(self, template: Endpoint) -> None:
        self._template = template
        self._links: dict[Address, tuple[Link, asyncio.Lock]] = {}

    async def ask(self, witness: Address, command: Command) -> Any:
        if witness not in self._links:
            link = Link(self._template.at(witness), _WITNESS_TIMEOUT)
            self._links[witness] = link, asyncio.Lock()
        link, turn = self._links[witness]
        async with turn:
            return await link.ask(*command)

    async def poll(self, witnesses: Iterable[Address], command: Command) -> dict[Address, Any]:
        """The replies of those that answer. Raises StoreUnavailable if none does."""
        replies: dict[Address, Any] = {}
        failures: list[StoreUnavailable] = []

        async def collect(witness: Address) -> None:
            try:
                replies[witness] = await self.ask(witness, command)
            except StoreUnavailable as failure:
                failures.append(failure)

        await asyncio.gather(*map(collect, witnesses))
        if not replies:
            raise failures[-1]
        return replies

    async def close(self) -> None:
        for link, _ in list(self._links.values()):
            await link.close()
