"""Copies owners of every kind out of a store or into one, a few at a time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from itertools import islice
from typing import TypeVar

from vorhand.store.backup_file import Owned
from vorhand.store.interface import Holdings, Store, StoreDamaged

# Enough to share round trips and disk flushes, few enough to keep memory flat.
AT_ONCE = 32

_Result = TypeVar("_Result")


class Existing(Enum):
    """What the store held for an owner of the backup."""

    NOTHING = auto()
    THE_SAME = auto()
    OTHER_DATA = auto()


@dataclass
class Damage:
    """What could not be read, or only in part."""

    owners: list[str] = field(default_factory=list)
    may_hide_others: bool = False

    def __bool__(self) -> bool:
        return bool(self.owners) or self.may_hide_others

    def __str__(self) -> str:
        names = [*self.owners, *["whatever else lay in the damaged part"] * self.may_hide_others]
        return f"The store is damaged. The backup lacks all or part of: {', '.join(names)}."


async def everything_in(store: Store, damage: Damage | None = None) -> AsyncIterator[Owned]:
    """Notes damaged owners in `damage`. If `damage` is None, raises StoreDamaged instead."""

    async def export(owner: str) -> Holdings | None:
        try:
            return await store.export(owner)
        except StoreDamaged as error:
            if damage is None:
                raise
            damage.owners.append(owner)
            return error.rest

    async for owners in _owners_in_batches(store, damage):
        exported = await asyncio.gather(*map(export, owners))
        for owner, holdings in zip(owners, exported, strict=True):
            # An owner may have been deleted since it was listed.
            if holdings is not None:
                yield Owned(owner, holdings)


async def share_gone(store: Store, backup: Iterable[Owned]) -> float:
    """How much of the backup belongs to owners that the store no longer holds, by log entries."""
    sizes: Counter[bool] = Counter()

    async def weigh(owned: Owned) -> None:
        try:
            found = await store.read_log(owned.owner, -1, 1)
            is_held = bool(found.entries or await store.export(owned.owner))
        except StoreDamaged:
            is_held = True
        sizes[is_held] += 1 + len(owned.holdings.entries)

    await _count_results(weigh, backup)
    return sizes[False] / max(sizes.total(), 1)


async def count_not_in_backup(store: Store, backup: Iterable[Owned]) -> int:
    """How many of the store's owners are missing from the backup, or differ in it."""
    held = 0
    async for _ in store.owners():
        held += 1
    if not held:
        return 0
    return held - (await _count_results(partial(_compare, store), backup))[Existing.THE_SAME]


async def add_missing(store: Store, backup: Iterable[Owned]) -> Counter[Existing]:
    """Each owner arrives whole or not at all. Nothing that the store holds is overwritten."""

    async def add(owned: Owned) -> Existing:
        is_added = await store.restore(owned.owner, owned.holdings) or await _add_records(
            store, owned
        )
        return Existing.NOTHING if is_added else await _compare(store, owned)

    return await _count_results(add, backup)


async def _add_records(store: Store, owned: Owned) -> bool:
    """Adds the backup's records if the store has the same log but no records, as after damage."""
    held, wanted = await store.export(owned.owner), owned.holdings
    if held is None or held.records or not wanted.records or held.entries[:1] != wanted.entries[:1]:
        return False
    await store.change(owned.owner, Holdings([], wanted.records, {}).as_changes())
    return True


async def _compare(store: Store, owned: Owned) -> Existing:
    if (held := await store.export(owned.owner)) is None:
        return Existing.NOTHING
    return Existing.THE_SAME if held == owned.holdings else Existing.OTHER_DATA


async def _count_results(
    visit: Callable[[Owned], Awaitable[_Result]], backup: Iterable[Owned]
) -> Counter[_Result]:
    found: Counter[_Result] = Counter()
    remaining = iter(backup)
    while batch := list(islice(remaining, AT_ONCE)):
        found.update(await asyncio.gather(*map(visit, batch)))
    return found


async def _owners_in_batches(store: Store, damage: Damage | None) -> AsyncIterator[list[str]]:
    batch: list[str] = []
    try:
        async for owner in store.owners():
            batch.append(owner)
            if len(batch) == AT_ONCE:
                yield batch
                batch = []
    except StoreDamaged:
        if damage is None:
            raise
        damage.may_hide_others = True
    yield batch
