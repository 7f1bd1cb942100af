"""Keeps this process's sockets in step with the stored sanctions and blocks."""

import asyncio
import contextlib
import sys
from collections.abc import Awaitable, Callable, Iterable

from msgspec.structs import replace

from vorhand.accounts.cells import LogEnd, end_of
from vorhand.hosting.clock import now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.limits.payers import Payers
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.tasks import STORE_TIMEOUT, spawn
from vorhand.moderation import blocks, enforcement, reports, sanctions
from vorhand.moderation.sanctions import NOTHING, AllSanctions, PersonSanctions, address_digest
from vorhand.moderation.visitor import Visitor, do_nothing, was_known_at
from vorhand.store.interface import StoreDamaged, StoreUnavailable
from vorhand_protocol.errors import Refused

# Sanctions are polled, since they expire, and messages from other processes can get lost.
RELOAD_EVERY_TICKS = 5


class Moderation:
    def __init__(self, hub: Hub, payers: Payers) -> None:
        self._hub = hub
        self._payers = payers
        self._end: LogEnd | None = None
        self._stored: AllSanctions = {}
        self.in_force: AllSanctions = {}
        self._unchanged_during = range(0)
        # For each address's hash, the sanctioned people who were seen there, and since when.
        self._seen_at: dict[str, dict[str, int]] = {}
        self._visitors: dict[str, list[Visitor]] = {}
        self._blocks_to_read: set[str] = set()
        self._banned_with_seats: set[str] = set()
        self._operators: frozenset[str] = frozenset()
        self._reloading = asyncio.Lock()
        hub.logs.peers.on_changed.append(self._note_change)

    def remove(self, visitor: Visitor) -> None:
        """Also drops the callback, which would keep its socket in memory."""
        visitor.on_change = do_nothing
        if visitor in (same := self._visitors.get(visitor.identity, [])):
            same.remove(visitor)
            if not same:
                del self._visitors[visitor.identity]

    def set_operators(self, operators: frozenset[str]) -> None:
        before, self._operators = self._operators, operators
        for identity in before ^ operators:
            for visitor in list(self._visitors.get(identity, ())):
                visitor.is_operator = identity in operators
                if visitor.is_operator:
                    visitor.at_address = {}
                visitor.on_change()

    async def assess(self, visitor: Visitor) -> None:
        """Sets the visitor's sanctions. Reads only if a sanctioned person used their address."""
        visitor.is_operator = visitor.identity in self._operators
        if visitor not in (same := self._visitors.setdefault(visitor.identity, [])):
            same.append(visitor)
        if self._end is None:
            await self.reload()
        while not await self._assess(visitor):
            pass
        visitor.is_assessed = True
        visitor.on_change()
        if visitor.own is not NOTHING:
            spawn(self._note_addresses([visitor.identity]))

    def addresses_of(self, identity: str) -> set[str]:
        """Hashes of the addresses at which this process has seen the person in the last minutes."""
        recent = [name for name, at in self._payers.addresses.items() if identity in at.people]
        connected = [each.address for each in self._visitors.get(identity, ())]
        return {*map(address_digest, filter(None, recent)), *filter(None, connected)}

    async def impose(
        self, identity: str, change: Callable[[PersonSanctions], PersonSanctions]
    ) -> None:
        """The change applies in this process on return, and in others when its message arrives."""
        store, addresses = self._hub.store, self.addresses_of(identity)
        async for _, stored in reports.read_all_naming(store, identity):
            if stored.accused == identity and stored.at > now_ms() - sanctions.ADDRESS_KEPT_MS:
                addresses.update(stored.addresses)
        await sanctions.change_sanctions(
            store, identity, lambda record: change(record).seen_at(addresses, now_ms())
        )
        await self.announce(sanctions.OWNER)

    async def free_seats(self, identity: str) -> None:
        """Frees a banned person's seats. That takes moves, so it is put off during a pause."""
        self._banned_with_seats.add(identity)
        if not self._hub.logs.health.is_paused:
            with contextlib.suppress(StoreUnavailable, Refused):
                if self.in_force.get(identity, NOTHING).ban is not None:
                    await enforcement.free_seats(self._hub, identity)
                self._banned_with_seats.discard(identity)

    async def announce(self, owner: str) -> None:
        """Has every process take in a change of the sanctions or of a list of blocks."""
        self._hub.logs.peers.tell_changed(owner)
        if owner == sanctions.OWNER:
            await self.reload()
        elif owner.startswith(blocks.PREFIX):
            await self.read_blocks(id_of(owner))

    async def reload(self) -> None:
        async with self._reloading:
            try:
                end = await end_of(self._hub.store, sanctions.OWNER)
                if end != self._end:
                    self._stored = await sanctions.cell_of(self._hub.store).read() or {}
            except StoreDamaged:
                # Keep the sanctions last read, if any. Raising here would shut everybody out.
                end = self._end or LogEnd(0, b"")
            if end == self._end and now_ms() in self._unchanged_during:
                return
            await self._enforce()
            self._end = end

    async def read_blocks(self, identity: str) -> None:
        """Tries again later if the store is away, as a paused table can still be entered."""
        visitors = list(self._visitors.get(identity, ()))
        self._blocks_to_read.add(identity)
        with contextlib.suppress(StoreUnavailable, TimeoutError):
            if visitors:
                if self._hub.logs.health.is_away:
                    return
                async with asyncio.timeout(STORE_TIMEOUT):
                    entries = await blocks.read(self._hub.store, identity)
                blocked = frozenset(each.identity for each in entries)
                for visitor in visitors:
                    if visitor.blocked != blocked:
                        visitor.blocked = blocked
                        visitor.on_change()
                if blocked:
                    spawn(blocks.note_use(self._hub.store, identity))
            self._blocks_to_read.discard(identity)

    async def _enforce(self) -> None:
        now, before = now_ms(), self.in_force
        current = {identity: each.as_of(now) for identity, each in self._stored.items()}
        current = {identity: each for identity, each in current.items() if each is not NOTHING}
        next_end = min((at for each in current.values() for at in each.ends()), default=sys.maxsize)
        self._unchanged_during = range(now, next_end)
        if current == before and self._end is not None:
            return
        self.in_force, self._seen_at = current, {}
        for identity, record in current.items():
            for seen in record.addresses_seen:
                self._seen_at.setdefault(seen.address, {})[identity] = seen.since
        changed = [each for each in before | current if before.get(each) != current.get(each)]
        # Every process frees the seats, since the one that imposed the ban may have died first.
        self._banned_with_seats.update(
            each
            for each in changed
            if current.get(each, NOTHING).ban and not before.get(each, NOTHING).ban
        )
        # Their own sanctions first, since those need no read and must hold if the store is away.
        for identity in changed:
            for visitor in list(self._visitors.get(identity, ())):
                visitor.own = current.get(identity, NOTHING)
                visitor.on_change()
        spawn(self._note_addresses(changed))
        addresses_seen = (
            seen
            for r in (before, current)
            for i in changed
            for seen in r.get(i, NOTHING).addresses_seen
        )
        addresses = {seen.address for seen in addresses_seen}
        for visitor in [each for same in self._visitors.values() for each in same]:
            if visitor.address in addresses:
                try:
                    await self._assess(visitor)
                except StoreUnavailable:
                    visitor.is_assessed = False

    async def _assess(self, visitor: Visitor) -> bool:
        """False if the sanctions have changed meanwhile."""
        records, seen_here = self.in_force, self._seen_at.get(visitor.address or "", {})
        at_address = {
            identity: records[identity]
            for identity, since in seen_here.items()
            if identity != visitor.identity
            and not visitor.is_operator
            and not await was_known_at(self._hub.store, visitor.identity, since)
        }
        if records is not self.in_force:
            return False
        visitor.own, visitor.at_address = records.get(visitor.identity, NOTHING), at_address
        return True

    async def _note_addresses(self, identities: Iterable[str]) -> None:
        """Stores the addresses at which this process has seen these sanctioned people."""
        for identity in identities:
            record, addresses = self.in_force.get(identity), self.addresses_of(identity)
            if record is not None and record.seen_at(addresses, now_ms()) != record:
                with contextlib.suppress(StoreUnavailable):
                    await self.impose(identity, lambda record: record)

    async def _add_addresses(self, report: str) -> None:
        store = self._hub.store
        if (stored := await reports.read(store, report)) and (
            own := self.addresses_of(stored.accused)
        ):
            addresses = tuple(sorted({*stored.addresses, *own}))[: sanctions.MAX_ADDRESSES]
            await reports.change(store, report, lambda stored: replace(stored, addresses=addresses))

    def _note_change(self, owner: str) -> None:
        if owner == sanctions.OWNER:
            spawn(_quietly(self.reload()))
        elif owner.startswith(reports.PREFIX):
            spawn(_quietly(self._add_addresses(owner)))
        elif owner.startswith(blocks.PREFIX):
            spawn(self.read_blocks(id_of(owner)))

    async def keep_reloading(self) -> None:
        while True:
            if not self._hub.logs.health.is_away:
                await _quietly(self.reload())
                for identity in list(self._blocks_to_read):
                    await self.read_blocks(identity)
                for identity in list(self._banned_with_seats):
                    await self.free_seats(identity)
            await asyncio.sleep(RELOAD_EVERY_TICKS * self._hub.settings.tick)


async def _quietly(work: Awaitable[None]) -> None:
    with contextlib.suppress(StoreUnavailable):
        await work
