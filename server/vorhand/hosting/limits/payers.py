"""Whom the server charges for what it is asked to do.

Anyone can make up a new secret, so limits go by network address. But everyone in a tournament hall
shares one address, and one of them must not use up what the others need. So each address has a
pool for everybody, and its first people also have a small share each. A share starts empty, so
that new secrets gain nothing.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from vorhand.hosting.limits.allowances import Allowance, Rate
from vorhand.hosting.limits.pacing import Pace

Resource = Literal[
    "storage",
    "tables",
    "room_tables",
    "analyses",
    "rows",
    "repeats",
    "seats",
    "uploads",
    "looks",
    "asides",
    "reports",
    "connections",
    "api",
    "guesses",
]

SHARES_PER_ADDRESS = 500
OWN_SHARE: Mapping[Resource, Rate] = {
    "storage": Rate(64, 64_000),
    "tables": Rate(1 / 600, 1),
    "analyses": Rate(1 / 60, 5),
    "seats": Rate(1 / 60, 2),
    "reports": Rate(1 / 3600, 1),
}
# Seconds for which an absent person's share is kept, since their phone may only be asleep.
SHARE_KEPT = 600.0

RESERVES_PER_ADDRESS = 4
RESERVE: Mapping[Resource, Rate] = {
    "storage": Rate(250, 4_000_000),
    "room_tables": Rate(0.05, 500),
    "rows": Rate(5, 20_000),
    "uploads": Rate(1 / 60, 10),
}
# Seconds for which a reserve stays assigned to a chief after a director's last request.
RESERVE_KEPT = 12 * 3600.0


class Reserve:
    """Allowances for one chief's rooms, once the pools are spent. A new chief gets no refill."""

    __slots__ = ("allowances", "chief", "is_extra", "kept_until")

    def __init__(self, *, is_extra: bool) -> None:
        self.allowances = {resource: Allowance(rate) for resource, rate in RESERVE.items()}
        self.chief = ""
        # Whether it is outside RESERVES_PER_ADDRESS, for a chief whom the operator has approved.
        self.is_extra = is_extra
        self.kept_until = 0.0

    def is_unused(self) -> bool:
        is_full = all(each.is_full() for each in self.allowances.values())
        return is_full and self.kept_until < time.monotonic()


@dataclass(slots=True, eq=False)
class Address:
    name: str | None
    # True for the server's own machine, to which only the limits per table apply.
    is_free: bool
    rates: Mapping[Resource, Rate]
    # Two paces, so that a director's long request delays no moves from the same hall.
    moves: Pace | None = None
    requests: Pace | None = None
    pools: dict[tuple[Resource, str], Allowance] = field(default_factory=dict)
    people: dict[str, "Payer"] = field(default_factory=dict)
    reserves: list[Reserve] = field(default_factory=list)
    locks: dict[object, asyncio.Lock] = field(default_factory=lambda: defaultdict(asyncio.Lock))
    sockets: int = 0
    seen: float = 0.0

    def pool(self, resource: Resource, at: str = "") -> Allowance:
        if (pool := self.pools.get((resource, at))) is None:
            pool = self.pools[resource, at] = Allowance(self.rates[resource])
        return pool

    def reserve_of(self, chief: str) -> Reserve | None:
        return next((each for each in self.reserves if each.chief == chief), None)

    def keep_reserve_for(self, chief: str, *, is_approved: bool = False) -> None:
        """Made-up secrets could take all ordinary reserves, so an approved chief gets an extra."""
        now, own = time.monotonic(), [each for each in self.reserves if not each.is_extra]
        reserve = self.reserve_of(chief)
        if reserve is None and is_approved:
            self.reserves.append(reserve := Reserve(is_extra=True))
        reserve = reserve or next((each for each in own if each.kept_until < now), None)
        if reserve is None and len(own) < RESERVES_PER_ADDRESS:
            self.reserves.append(reserve := Reserve(is_extra=False))
        if reserve is not None:
            reserve.chief, reserve.kept_until = chief, now + RESERVE_KEPT

    def is_in_debt(self) -> bool:
        return self.pool("storage").left() < 0


class Payer:
    """A person at an address. Without a share, it stands for anybody there."""

    __slots__ = ("_came", "_own", "_reserve", "address", "seen")

    def __init__(self, address: Address, *, has_share: bool = False) -> None:
        self.address = address
        self._own: dict[Resource, Allowance] | None = {} if has_share else None
        self._came = self.seen = time.monotonic()
        self._reserve: Mapping[Resource, Allowance] = {}

    def directing(self, chief: str) -> "Payer":
        """The same payer, who may also draw on that chief's reserve."""
        payer = copy(self)
        if (reserve := self.address.reserve_of(chief)) is not None:
            payer._reserve = reserve.allowances
        return payer

    def take(self, resource: Resource, cost: float = 1, at: str = "") -> bool:
        """`at` names one of many pools of a resource, such as that of a table."""
        if self.address.is_free and not at:
            return True
        if (own := self._share(resource)) is not None:
            if own.take(cost):
                return True
            if own.left() < 0:
                return False
        if self.address.pool(resource, at).take(cost):
            return True
        return resource in self._reserve and self._reserve[resource].take(cost)

    def owe(self, resource: Resource, cost: float) -> None:
        """Like `take`, but goes into debt: for work that the server cannot leave undone."""
        if not self.take(resource, cost):
            (self._share(resource) or self.address.pool(resource)).overdraw(cost)

    def is_in_debt(self) -> bool:
        return any(share.left() < 0 for share in (self._own or {}).values())

    def may_start_work(self) -> bool:
        """Whether a room may begin work of its own, which is then charged with `owe`."""
        reserve = self._reserve.get("storage")
        has_reserve = reserve is not None and reserve.left() > OWN_SHARE["storage"].burst
        return has_reserve or not self.address.is_in_debt()

    def _share(self, resource: Resource) -> Allowance | None:
        if self._own is None or resource not in OWN_SHARE:
            return None
        if (share := self._own.get(resource)) is None:
            share = self._own[resource] = Allowance(OWN_SHARE[resource], empty_at=self._came)
        return share


# For whom the running task works. Nobody, in the server's own background work.
PAYER: ContextVar[Payer | None] = ContextVar("payer", default=None)


@contextmanager
def charging(payer: Payer | None) -> Iterator[None]:
    before = PAYER.set(payer)
    try:
        yield
    finally:
        PAYER.reset(before)


def one_per_address(queue: object) -> AbstractAsyncContextManager[None]:
    """A lock to take before a shared queue, so that one address cannot fill that queue."""
    payer = PAYER.get()
    return nullcontext() if payer is None or payer.address.is_free else payer.address.locks[queue]


class Payers:
    def __init__(self, rates: Mapping[Resource, Rate], time_share: float) -> None:
        self.rates = rates
        self.time_share = time_share
        self.addresses: dict[str | None, Address] = {}
        self._connected: set[str | None] = set()

    def at(self, name: str | None) -> Address:
        if name not in self.addresses:
            address = self.addresses[name] = Address(name, name is None, self.rates)
            if not address.is_free:
                address.moves = Pace(self.time_share, partial(self.has_only, name))
                address.requests = Pace(self.time_share, partial(self.has_only, name))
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
        """Whether no other address has a socket. This one may have none, and use rooms or HTTP."""
        return len(self._connected) == (name in self._connected)

    def forget_unused(self, name: str | None) -> None:
        address, long_ago = self.addresses[name], time.monotonic() - SHARE_KEPT
        address.pools = {key: pool for key, pool in address.pools.items() if not pool.is_full()}
        address.people = {
            identity: payer
            for identity, payer in address.people.items()
            if payer.seen > long_ago or payer.is_in_debt()
        }
        address.reserves = [each for each in address.reserves if not each.is_unused()]
        has_state = address.pools or address.people or address.reserves
        if not (address.sockets or has_state or address.seen > long_ago):
            del self.addresses[name]
