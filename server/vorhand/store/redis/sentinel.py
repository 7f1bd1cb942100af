"""Asks the sentinels who is master, and who could become it."""

from typing import Any, NamedTuple

from vorhand.store.redis.keys import SHARDS
from vorhand.store.redis.link import command, pairs
from vorhand.store.redis.topology import MasterStatus, PolledNodes
from vorhand.store.redis.url import Address, RedisUrl

_Report = dict[str, Any]


class _View(NamedTuple):
    replicas: list[_Report]
    peers: list[_Report]
    master: _Report


class SentinelGroup:
    def __init__(self, url: RedisUrl) -> None:
        self._polled = PolledNodes(url.seeds)
        # Ask for the master last, so that its answer is never older than the list of replicas.
        self._questions = [
            command("SENTINEL", "MYID"),
            *(
                command("SENTINEL", what, url.service)
                for what in ("REPLICAS", "SENTINELS", "MASTER")
            ),
        ]

    async def survey(self) -> list[MasterStatus]:
        replies = await self._polled.poll(*self._questions)
        # By id, as one sentinel may be known both by name and by address.
        by_id = {
            sentinel_id: _View([*map(pairs, replicas)], [*map(pairs, peers)], pairs(master))
            for sentinel_id, replicas, peers, master in replies.values()
        }
        views = list(by_id.values())
        await self._polled.include({_address(p) for v in views for p in v.peers if _is_up(p)})
        master = _address(max((v.master for v in views), key=lambda m: int(m["config-epoch"])))
        standing_by = max(sum(map(_stands_by, view.replicas)) for view in views)
        replicas = max((v.replicas for v in views if _address(v.master) == master), key=len)
        successors = tuple(sorted(map(_address, replicas)))
        # Sentinels that were reset, or restarted without their files, know of no replica.
        status = MasterStatus(
            master, _count_promotable(master, views), standing_by, successors, replicas_due=1
        )
        return [status] * len(SHARDS)

    async def close(self) -> None:
        await self._polled.close()


def _count_promotable(master: Address, views: list[_View]) -> int | None:
    group_size = 1 + max(len(view.peers) for view in views)
    for view in views:
        if _address(view.master) == master and view.master["flags"] != b"master":
            # The master is down or failing over. Any replica may have been promoted already, and
            # would then no longer be reported as promotable, so all of them count.
            return max(len(view.replicas), 1)
    undisputed = all(_address(view.master) == master for view in views)
    if len(views) <= group_size / 2 or not undisputed:
        return None
    return max(_promotable_among(view.replicas) for view in views)


def _promotable_among(replicas: list[_Report]) -> int:
    eligible = [replica for replica in replicas if _could_be_promoted(replica)]
    # A replica that does not follow the master is promoted only if no following one is left.
    return sum(map(_follows, eligible)) or min(len(eligible), 1)


def _address(report: _Report) -> Address:
    return report["ip"].decode(), int(report["port"])


def _is_up(report: _Report) -> bool:
    return b"s_down" not in report["flags"] and b"disconnected" not in report["flags"]


def _stands_by(replica: _Report) -> bool:
    """Sentinel passes over a replica whose link has been down for ten times `down-after`."""
    longest_outage = 10 * int(replica["down-after-milliseconds"])
    link_down = int(replica["master-link-down-time"])
    return b"s_down" not in replica["flags"] and link_down <= longest_outage


def _could_be_promoted(replica: _Report) -> bool:
    return _is_up(replica) and _stands_by(replica) and int(replica["slave-priority"]) > 0


def _follows(replica: _Report) -> bool:
    """A former master that has yet to follow reports the role of master or a negative time."""
    return replica["role-reported"] == b"slave" and int(replica["master-link-down-time"]) >= 0
