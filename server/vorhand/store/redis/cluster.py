"""Asks a cluster's nodes who is master of which shard."""

from typing import Any, NamedTuple

from redis.crc import key_slot

from vorhand.store.interface import StoreUnavailable
from vorhand.store.redis import keys
from vorhand.store.redis.link import pairs
from vorhand.store.redis.topology import Witnesses
from vorhand.store.redis.url import Address, RedisUrl

_SLOTS = [key_slot(keys.prefix(shard).encode()) for shard in keys.SHARDS]
_DESCRIBE = ("CLUSTER", "SHARDS")


class _Partition(NamedTuple):
    """A master and what belongs to it."""

    master: Address
    slots: list[range]
    # Not failed, and holding data.
    fit_replicas: list[Address]


class Cluster:
    def __init__(self, url: RedisUrl) -> None:
        self._seeds = [seed.address for seed in url.seeds]
        self._witnesses = Witnesses(url.server)
        self._port_name = "tls-port" if "connection_class" in url.server.options else "port"
        self._partitions: list[_Partition] = []

    async def find_masters(self) -> list[Address]:
        self._partitions = await self._newest_view()
        return [self._master_of(slot) for slot in _SLOTS]

    async def is_unrivalled(self, master: Address) -> bool:
        """Masters elect a replica by majority, so a majority of them must see none to elect."""
        voters = [partition.master for partition in self._partitions]
        replies = await self._witnesses.poll(voters, _DESCRIBE)
        return len(replies) > len(voters) / 2 and all(
            any(p.master == master and not p.fit_replicas for p in self._read(voter, reply))
            for voter, reply in replies.items()
        )

    async def close(self) -> None:
        await self._witnesses.close()

    async def _newest_view(self) -> list[_Partition]:
        known = [node for p in self._partitions for node in (p.master, *p.fit_replicas)]
        states = await self._witnesses.poll({*known, *self._seeds}, ("CLUSTER", "INFO"))
        witness = max(states, key=lambda node: _authority(states[node]))
        return self._read(witness, await self._witnesses.ask(witness, _DESCRIBE))

    def _master_of(self, slot: int) -> Address:
        for partition in self._partitions:
            if any(slot in slots for slots in partition.slots):
                return partition.master
        raise StoreUnavailable(f"No node of the Redis cluster serves slot {slot}.")

    def _read(self, witness: Address, reply: list[Any]) -> list[_Partition]:
        def address(node: dict[str, Any]) -> Address:
            # A node that has met no other does not know its own address.
            return node["endpoint"].decode() or witness[0], node[self._port_name]

        partitions = []
        for described in map(pairs, reply):
            bounds = [int(bound) for bound in described["slots"]]
            slots = [range(a, b + 1) for a, b in zip(bounds[::2], bounds[1::2], strict=True)]
            nodes = sorted(map(pairs, described["nodes"]), key=lambda n: n["health"] != b"online")
            masters = [address(n) for n in nodes if n["role"] == b"master"]
            replicas = [
                address(n) for n in nodes if n["role"] != b"master" and n["health"] == b"online"
            ]
            if slots and masters:
                partitions.append(_Partition(masters[0], slots, replicas))
        return partitions


def _authority(info: bytes) -> tuple[bool, int]:
    """A node that is cut off reports a failed cluster, or an old epoch."""
    values = dict(line.split(b":", 1) for line in info.split())
    return values[b"cluster_state"] == b"ok", int(values[b"cluster_current_epoch"])
