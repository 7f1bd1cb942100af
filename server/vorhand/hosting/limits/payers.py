"""Whom the server charges for what it is asked to do.

A secret costs nothing, so limits go by address. But a hall has one address too, and one of its
people must not use up what the others need. So each address has a pool for everybody, and its
first people also have a small share each. A share starts empty: a new secret brings nothing.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from contextvars import ContextVar
from functools import partial
from typing import Literal

from vorhand.hosting.limits.allowances import Allowance, Rate
from vorhand.hosting.limits.pacing import Pace

Kind = Literal[
    "storage",
    "tables",
    "room_tables",
    "analyses",
    "rows",
    "repeats",
    "seats",
    "looks",
    "asides",
    "reports",
]

SHARES_PER_ADDRESS = 500
OWN_SHARE: Mapping[Kind, Rate] = {
    "storage": Rate(64, 64_000),
    "tables": Rate(1 / 600, 1),
    "analyses": Rate(1 / 60, 5),
    "seats": Rate(1 / 60, 2),
    "reports": Rate(1 / 3600, 1),
}
# Seconds for which a share waits for someone whose phone has gone to sleep.
SHARE_KEPT = 600.0


class Address:
    __slots__ = (
        "is_free",
        "locks",
        "moves",
        "name",
        "people",
        "pools",
        "rates",
        "requests",
        "seen",
        "sockets",
    )

    def __init__(self, name: str | None, payers: "Payers") -> None:
        self.name = name
        # The server's own machine has only the limits that hold at each table.
        self.is_free = name is None
        self.rates = payers.rates
        self.pools: dict[tuple[Kind, str], Allowance] = {}
        self.people: dict[str, Payer] = {}
        self.locks: defaultdict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.sockets = 0
        self.seen = 0.0
        # Two paces, so that a hall plays on while its director has a long request to rest from.
        is_alone = partial(payers.has_only, name)
        self.moves = None if self.is_free else Pace(payers.time_share, is_alone)
        self.requests = None if self.is_free else Pace(payers.time_share, is_alone)

    def pool(self, kind: Kind, at: str) -> Allowance:
        if (pool := self.pools.get((kind, at))) is None:
            pool = self.pools[kind, at] = Allowance(self.rates[kind])
        return pool

    def is_in_debt(self) -> bool:
        return self.pool("storage", "").left() < 0


class Payer:
    """A person at an address, or with no share of their own anybody there."""

    __slots__ = ("_came", "_own", "address", "seen")

    def __init__(self, address: Address, *, has_share: bool = False) -> None:
        self.address = address
        self._own: dict[Kind, Allowance] | None = {} if has_share else None
        self._came = self.seen = time.monotonic()

    def take(self, kind: Kind, cost: float = 1, at: str = "") -> bool:
        """`at` names one of many pools of a kind, such as that of a table."""
        if self.address.is_free and not at:
            return True
        if (own := self._share(kind)) is not None:
            if own.take(cost):
                return True
            if own.left() < 0:
                return False
        return self.address.pool(kind, at).take(cost)

    def owe(self, kind: Kind, cost: float) -> None:
        """For what the server does on the payer's account and cannot leave undone."""
        if not self.take(kind, cost):
            (self._share(kind) or self.address.pool(kind, "")).overdraw(cost)

    def is_in_debt(self) -> bool:
        return any(share.left() < 0 for share in (self._own or {}).values())

    def _share(self, kind: Kind) -> Allowance | None:
        if self._own is None or kind not in OWN_SHARE:
            return None
        if (share := self._own.get(kind)) is None:
            share = self._own[kind] = Allowance(OWN_SHARE[kind], empty_at=self._came)
        return share


# For whom the running task works. Nobody, in the server's own background work.
PAYER: ContextVar[Payer | None] = ContextVar("payer", default=None)


def one_per_address(queue: object) -> AbstractAsyncContextManager[None]:
    """Before a queue that all share. An address holds one place in it, so it cannot fill it."""
    payer = PAYER.get()
    return nullcontext() if payer is None or payer.address.is_free else payer.address.locks[queue]


class Payers:
    def __init__(self, rates: Mapping[Kind, Rate], time_share: float) -> None:
        self.rates = rates
        self.time_share = time_share
        self.addresses: dict[str | None, Address] = {}
        self._connected: set[str | None] = set()

    def at(self, name: str | None) -> Address:
        if name not in self.addresses:
            self.addresses[name] = Address(name, self)
        self.addresses[name].seen = time.monotonic()
        return self.addresses[name]

    def person(self, address: Address, identity: str) -> Payer:
        if identity not in address.people and len(address.people) < SHARES_PER_ADDRESS:
            address.people[identity] = Payer(address, has_share=True)
        payer = address.people.get(identity) or Payer(address)
        payer.seen = time.monotonic()
        return payer

    def count_sockets(self, address: Address, change: int) -> None:
        address.sockets += change
        if address.sockets:
            self._connected.add(address.name)
        else:
            self._connected.discard(address.name)

    def has_only(self, name: str | None) -> bool:
        """Whether no other address has a socket. Its rooms and HTTP requests work without one."""
        return len(self._connected) == (name in self._connected)

    def forget_unused(self, name: str | None) -> None:
        address, long_ago = self.addresses[name], time.monotonic() - SHARE_KEPT
        address.pools = {key: pool for key, pool in address.pools.items() if not pool.is_full()}
        address.people = {
            identity: payer
            for identity, payer in address.people.items()
            if payer.seen > long_ago or payer.is_in_debt()
        }
        if not (address.sockets or address.pools or address.people or address.seen > long_ago):
            del self.addresses[name]
