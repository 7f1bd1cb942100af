"""A Redis behind a plain URL, which may be a proxy that follows failovers.

Redis forgets a replica that is down, so the highest number of replicas seen is kept in a key.
"""

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import keys
from vorhand.store.redis.link import Check, RedisLink, command
from vorhand.store.redis.topology import MasterStatus
from vorhand.store.redis.url import Endpoint

_QUESTIONS = command("INFO", "replication"), command("GET", keys.REPLICAS)


class SingleServer:
    def __init__(self, server: Endpoint, check: Check, *, counts_replicas: bool) -> None:
        self._link = RedisLink(server, check=check)
        self._counts_replicas = counts_replicas
        self._replicas: int | None = None

    async def survey(self) -> list[MasterStatus]:
        try:
            if self._counts_replicas:
                await self._count_replicas()
        except StoreUnavailable:
            if self._replicas is None:
                raise
        status = MasterStatus(self._link.endpoint.address, 0, replicas_due=self._replicas or 0)
        return [status] * len(keys.SHARDS)

    async def close(self) -> None:
        await self._link.close()

    async def _count_replicas(self) -> None:
        info, reply = await self._link.ask(*_QUESTIONS)
        noted, online = int(reply or 0), info.count(b"state=online")
        self._replicas = max(noted, online)
        if online > noted:
            await self._link.ask(command("SET", keys.REPLICAS, online))
