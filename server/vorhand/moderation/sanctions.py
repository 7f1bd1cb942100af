"""Bans, silences and forbidden names as they are stored.

All lie in one cell, which every process keeps in memory, so that no request waits to look one up.
"""

from collections.abc import Callable, Iterable

from msgspec import field
from msgspec.structs import replace

from vorhand.accounts.cells import Cell
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.keys import digest_of
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy.kinds import Erasure, Sweep
from vorhand.moderation.names import ForbiddenName
from vorhand.store.interface import Store
from vorhand_protocol.base import Value
from vorhand_protocol.errors import OverLimit, Refused
from vorhand_protocol.moderation import Renaming, Sanction, Sanctions

OWNER = "sanctions:all"
MAX_PEOPLE = 2000
MAX_NAMES, MAX_ADDRESSES = 20, 8
# Providers hand an address to someone else after some days.
ADDRESS_KEPT_MS = 7 * DAY_MS
RENAMING_KEPT_MS = 365 * DAY_MS


class SeenAddress(Value, frozen=True, array_like=True):
    """The hash of a sanctioned person's address. A newcomer there after `since` may be them."""

    address: str
    since: int
    seen: int


class PersonSanctions(Value, frozen=True, omit_defaults=True):
    """All sanctions against one person."""

    ban: Sanction | None = None
    silence: Sanction | None = None
    renaming: Renaming | None = None
    forbidden: tuple[ForbiddenName, ...] = ()
    addresses_seen: tuple[SeenAddress, ...] = field(default=(), name="marks")

    def shown(self) -> Sanctions:
        return Sanctions(self.ban, self.silence, self.renaming)

    def latest(self) -> int:
        return max(each.at for each in (self.ban, self.silence, self.renaming) if each)

    def forbids(self, name: str) -> bool:
        is_given = self.renaming is not None and name == self.renaming.name
        return not is_given and any(each.is_in(name) for each in self.forbidden)

    def as_of(self, now: int) -> "PersonSanctions":
        ban, silence = (
            each if each and (each.until is None or now < each.until) else None
            for each in (self.ban, self.silence)
        )
        is_renamed = self.renaming is not None and now < self.renaming.at + RENAMING_KEPT_MS
        if not (ban or silence or is_renamed):
            return NOTHING
        addresses_seen = tuple(
            each for each in self.addresses_seen if now < each.seen + ADDRESS_KEPT_MS
        )
        if is_renamed:
            return PersonSanctions(ban, silence, self.renaming, self.forbidden, addresses_seen)
        return PersonSanctions(ban, silence, addresses_seen=addresses_seen)

    def ends(self) -> list[int]:
        """The times at which `as_of` drops something."""
        times = [each.until for each in (self.ban, self.silence) if each and each.until]
        times += [self.renaming.at + RENAMING_KEPT_MS] if self.renaming else []
        return times + [each.seen + ADDRESS_KEPT_MS for each in self.addresses_seen]

    def seen_at(self, addresses: Iterable[str], now: int) -> "PersonSanctions":
        """Changes an address's time at most once a day. A full list takes no new address."""
        addresses_seen = {each.address: each for each in self.addresses_seen}
        for address in addresses:
            if (known := addresses_seen.get(address)) is None:
                if len(addresses_seen) < MAX_ADDRESSES:
                    addresses_seen[address] = SeenAddress(address, now, now)
            elif known.seen < now - DAY_MS:
                addresses_seen[address] = replace(known, seen=now)
        return replace(self, addresses_seen=tuple(addresses_seen.values()))

    def without_texts(self) -> "PersonSanctions":
        """Erasure removes only the texts, or erasing oneself would lift a ban."""
        return replace(
            self,
            ban=self.ban and replace(self.ban, reason=""),
            silence=self.silence and replace(self.silence, reason=""),
            renaming=self.renaming and replace(self.renaming, name="", reason=""),
        )


NOTHING = PersonSanctions()
AllSanctions = dict[str, PersonSanctions]


def address_digest(address: str) -> str:
    return digest_of(f"address {address}")


def cell_of(store: Store) -> Cell[AllSanctions]:
    return Cell(store, OWNER, AllSanctions)


async def read_sanctions(store: Store, identity: str) -> PersonSanctions:
    return (await cell_of(store).read() or {}).get(identity, NOTHING).as_of(now_ms())


async def change_sanctions(
    store: Store, identity: str, change: Callable[[PersonSanctions], PersonSanctions]
) -> None:
    def changed(records: AllSanctions | None) -> AllSanctions:
        now, records = now_ms(), dict(records or {})
        before = records.get(identity, NOTHING)
        if (after := change(before.as_of(now)).as_of(now)) == NOTHING:
            records.pop(identity, None)
        elif before == NOTHING and len(records) >= MAX_PEOPLE:
            raise Refused(OverLimit("sanctions"))
        else:
            records[identity] = after
        return records

    await cell_of(store).update(changed)


async def erase(erasure: Erasure) -> None:
    if erasure.identity in (await cell_of(erasure.store).read() or ()):
        await change_sanctions(erasure.store, erasure.identity, PersonSanctions.without_texts)
        await erasure.announce(OWNER)


async def expire(sweep: Sweep) -> None:
    def in_force(records: AllSanctions | None) -> AllSanctions:
        current = {identity: each.as_of(sweep.now) for identity, each in (records or {}).items()}
        return {identity: each for identity, each in current.items() if each != NOTHING}

    cell = cell_of(sweep.logs.store)
    if (records := await cell.read()) and in_force(records) != records:
        await cell.update(in_force)
        log_deletion(OWNER, "sanctions that had ended, or their addresses")
