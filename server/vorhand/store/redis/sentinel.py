"""Asks the sentinels who is master."""

from typing import Any

from vorhand.store.redis.keys import SHARDS
from vorhand.store.redis.link import pairs
from vorhand.store.redis.topology import Witnesses
from vorhand.store.redis.url import Address, RedisUrl

_Report = dict[str, Any]


class SentinelGroup:
    def __init__(self, url: RedisUrl) -> None:
        self._service = url.service
        self._sentinels = [seed.address for seed in url.seeds]
        self._witnesses = Witnesses(url.seeds[0])

    async def find_masters(self) -> list[Address]:
        reports = await self._master_reports()
        newest = max(reports.values(), key=lambda report: int(report["config-epoch"]))
        return [_address(newest)] * len(SHARDS)

    async def is_unrivalled(self, master: Address) -> bool:
        reports = await self._master_reports()
        if any(_address(r) != master or r["flags"] != b"master" for r in reports.values()):
            return False
        replicas = await self._witnesses.poll(
            await self._with_peers(reports), ("SENTINEL", "REPLICAS", self._service)
        )
        group_size = 1 + max(int(report["num-other-sentinels"]) for report in reports.values())
        return len(replicas) > group_size / 2 and not any(
            _could_be_promoted(pairs(replica)) for seen in replicas.values() for replica in seen
        )

    async def close(self) -> None:
        await self._witnesses.close()

    async def _master_reports(self) -> dict[Address, _Report]:
        replies = await self._witnesses.poll(self._sentinels, ("SENTINEL", "MASTER", self._service))
        return {sentinel: pairs(reply) for sentinel, reply in replies.items()}

    async def _with_peers(self, reports: dict[Address, _Report]) -> list[Address]:
        """The whole group as one sentinel knows it, since the URL may name only a part."""
        first = next(iter(reports))
        peers = await self._witnesses.ask(first, ("SENTINEL", "SENTINELS", self._service))
        return [first, *(_address(peer) for peer in map(pairs, peers) if not _is_down(peer))]


def _address(report: _Report) -> Address:
    return report["ip"].decode(), int(report["port"])


def _is_down(report: _Report) -> bool:
    return b"s_down" in report["flags"]


def _could_be_promoted(replica: _Report) -> bool:
    """Whether it is up and has followed the master lately.

    Sentinel passes over a replica whose link has been down for ten times `down-after`. A former
    master that has come back and has yet to follow reports the role of master or a negative time.
    """
    longest_outage = 10 * int(replica["down-after-milliseconds"])
    return (
        not _is_down(replica)
        and replica["role-reported"] == b"slave"
        and 0 <= int(replica["master-link-down-time"]) <= longest_outage
    )
