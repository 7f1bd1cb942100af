"""Asks a cluster's nodes who is master of which shard, and who could become it."""

from typing import Any, NamedTuple

from redis.crc import key_slot

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import keys
from vorhand.store.redis.link import command, pairs
from vorhand.store.redis.topology import MasterStatus, PolledNodes
from vorhand.store.redis.url import Address, RedisUrl

_SLOTS = [key_slot(keys.prefix(shard).encode()) for shard in keys.SHARDS]
# Redis calls any replica at offset 0 "loading", also one that is complete and can be promoted.
_NOT_FAILED = (b"online", b"loading")
_QUESTIONS = command("CLUSTER", "INFO"), command("CLUSTER", "SHARDS")


class _Partition(NamedTuple):
    slots: list[range]
    fit_replicas: list[Address]
    successors: list[Address]


# One node's picture of the cluster, by master.
_View = dict[Address, _Partition]


class Cluster:
    def __init__(self, url: RedisUrl) -> None:
        self._polled = PolledNodes(url.seeds)
        self._port_name = "tls-port" if url.server.uses_tls else "port"
        # Nodes once seen as a master with slots, or as a failed master.
        self._former_masters: set[Address] = set()

    async def survey(self) -> list[MasterStatus]:
        replies = await self._polled.poll(*_QUESTIONS)
        views = {node: self._read(node, shards) for node, (_, shards) in replies.items()}
        newest = views[max(replies, key=lambda node: _authority(replies[node][0]))]
        replicas = {replica for partition in newest.values() for replica in partition.fit_replicas}
        await self._polled.include({*newest, *replicas})
        votes = [views[master] for master in newest if master in views]
        statuses = {
            master: MasterStatus(
                master,
                _count_promotable(master, votes, len(newest)),
                successors=_successors_of(master, [newest, *votes]),
                replicas_due=int(any(partition.successors for partition in newest.values())),
            )
            for master in newest
        }
        return [statuses[_master_of(slot, newest)] for slot in _SLOTS]

    async def close(self) -> None:
        await self._polled.close()

    def _read(self, asked: Address, reply: list[Any]) -> _View:
        def address(node: dict[str, Any]) -> Address:
            # A node that has met no other does not know its own address.
            return node["endpoint"].decode() or asked[0], node[self._port_name]

        view = {}
        replaced: list[Address] = []
        for described in map(pairs, reply):
            bounds = [int(bound) for bound in described["slots"]]
            slots = [range(a, b + 1) for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
            # A failed master may still be listed beside its successor.
            nodes = sorted(map(pairs, described["nodes"]), key=lambda n: n["health"] != b"online")
            masters = [address(n) for n in nodes if n["role"] == b"master"]
            replicas = [
                address(n) for n in nodes if n["role"] != b"master" and n["health"] in _NOT_FAILED
            ]
            if slots and masters:
                self._former_masters.add(masters[0])
                others = [address(n) for n in nodes if address(n) != masters[0]]
                view[masters[0]] = _Partition(slots, replicas, others)
            elif masters:
                self._former_masters |= {
                    address(n) for n in nodes if n["health"] not in _NOT_FAILED
                }
                if masters[0] in self._former_masters:
                    replaced += map(address, nodes)
        # A replaced master will return as a replica, and Redis 7.0 does not say of which master. So
        # it counts as a possible successor of every master.
        for partition in view.values():
            partition.successors.extend(replaced)
        return view


def _authority(info: bytes) -> tuple[bool, int]:
    """Sort key for whose picture to trust: a cut-off node reports failure or an old epoch."""
    values = dict(line.split(b":", 1) for line in info.split())
    return values[b"cluster_state"] == b"ok", int(values[b"cluster_current_epoch"])


def _count_promotable(master: Address, votes: list[_View], voters: int) -> int | None:
    """None unless a majority of the masters, who vote in a failover, agree on this master."""
    if len(votes) <= voters / 2 or not all(master in view for view in votes):
        return None
    return max(len(view[master].fit_replicas) for view in votes)


def _successors_of(master: Address, views: list[_View]) -> tuple[Address, ...]:
    most = max((view[master].successors for view in views if master in view), key=len)
    return tuple(sorted(most))


def _master_of(slot: int, view: _View) -> Address:
    for master, partition in view.items():
        if any(slot in slots for slots in partition.slots):
            return master
    raise StoreUnavailable(f"No node of the Redis cluster serves slot {slot}.")
