"""Keeps track of each shard's master."""

import asyncio
import logging

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis.cluster import Cluster
from vorhand.store.redis.command_queue import CommandQueue
from vorhand.store.redis.link import Check, RedisLink
from vorhand.store.redis.replication import Confirmation
from vorhand.store.redis.sentinel import SentinelGroup
from vorhand.store.redis.single import SingleServer
from vorhand.store.redis.topology import Topology
from vorhand.store.redis.url import Address, Endpoint, RedisUrl

_SECONDS_BETWEEN_SURVEYS = 0.5

logger = logging.getLogger(__name__)


class Master:
    """Has three connections, so that reads never delay a move, and WAIT never a plain read."""

    def __init__(self, endpoint: Endpoint, min_replicas: int | None, check: Check) -> None:
        self.endpoint = endpoint
        self.confirmation = Confirmation(endpoint, min_replicas, check)
        self.writes = CommandQueue(RedisLink(endpoint, check=check), self.confirmation)
        self.confirmed_reads = CommandQueue(RedisLink(endpoint, check=check), self.confirmation)
        self.plain = CommandQueue(RedisLink(endpoint, check=check))

    async def close(self) -> None:
        await asyncio.gather(self.writes.close(), self.confirmed_reads.close(), self.plain.close())


class Router:
    def __init__(self, url: RedisUrl, check: Check, *, vouched: bool) -> None:
        self._url = url
        self._check = check
        self._topology = _topology_of(url, check, vouched)
        self._known: dict[Address, Master] = {}
        self._watcher: asyncio.Task[None] | None = None
        # By shard.
        self.masters: list[Master] = []

    async def start(self) -> None:
        await self._find_masters()
        self._watcher = asyncio.create_task(self._watch())

    async def close(self) -> None:
        if self._watcher:
            self._watcher.cancel()
            await asyncio.wait([self._watcher])
        await asyncio.gather(*(master.close() for master in self._known.values()))
        await self._topology.close()

    async def _watch(self) -> None:
        """Polls even without errors, since a replaced master goes on answering with stale data."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_SURVEYS)
            try:
                await self._find_masters()
            except StoreUnavailable as error:
                logger.debug("Keeping the known masters: %s", error)
                for master in self.masters:
                    master.confirmation.note_doubt()
            except Exception:
                logger.exception("Could not make out the masters")

    async def _find_masters(self) -> None:
        statuses = await self._topology.survey()
        for status in statuses:
            if (address := status.master) not in self._known:
                endpoint = self._url.server.at(address)
                self._known[address] = Master(endpoint, self._url.min_replicas, self._check)
            self._known[address].confirmation.note(status)
        self.masters = [self._known[status.master] for status in statuses]
        for address in self._known.keys() - {status.master for status in statuses}:
            logger.info("Redis at %s is no longer a master", self._known[address].endpoint)
            await self._known[address].close()
            del self._known[address]


def _topology_of(url: RedisUrl, check: Check, vouched: bool) -> Topology:
    match url.kind:
        case "single":
            # A managed Redis adds and drops replicas as it sees fit.
            counts_replicas = url.min_replicas is None and not vouched
            return SingleServer(url.server, check, counts_replicas=counts_replicas)
        case "sentinel":
            return SentinelGroup(url)
        case "cluster":
            return Cluster(url)
