"""Copies all owners out of a store or into one, whatever they are, a few at a time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from enum import Enum, auto
from functools import partial
from itertools import islice

from vorhand.store.backup_file import Owned
from vorhand.store.interface import Store

# Enough to share round trips and disk flushes, few enough to keep memory flat.
AT_ONCE = 32


class Found(Enum):
    """What the store held for an owner of the backup."""

    NOTHING = auto()
    THE_SAME = auto()
    OTHER_DATA = auto()


async def everything_in(store: Store) -> AsyncIterator[Owned]:
    async for owners in _owners_in_batches(store):
        exported = await asyncio.gather(*map(store.export, owners))
        for owner, holdings in zip(owners, exported, strict=True):
            # An owner may have been deleted since it was listed.
            if holdings is not None:
                yield Owned(owner, holdings)


async def count_strangers(store: Store, backup: Iterable[Owned]) -> int:
    """How many owners the store holds that the backup lacks, or has otherwise."""
    held = 0
    async for _ in store.owners():
        held += 1
    if not held:
        return 0
    return held - (await _tally(partial(_compare, store), backup))[Found.THE_SAME]


async def add_missing(store: Store, backup: Iterable[Owned]) -> Counter[Found]:
    """Each owner arrives whole or not at all, and none that the store holds is touched."""

    async def add(owned: Owned) -> Found:
        is_added = await store.restore(owned.owner, owned.holdings)
        return Found.NOTHING if is_added else await _compare(store, owned)

    return await _tally(add, backup)


async def _compare(store: Store, owned: Owned) -> Found:
    if (held := await store.export(owned.owner)) is None:
        return Found.NOTHING
    return Found.THE_SAME if held == owned.holdings else Found.OTHER_DATA


async def _tally(
    visit: Callable[[Owned], Awaitable[Found]], backup: Iterable[Owned]
) -> Counter[Found]:
    found: Counter[Found] = Counter()
    remaining = iter(backup)
    while batch := list(islice(remaining, AT_ONCE)):
        found.update(await asyncio.gather(*map(visit, batch)))
    return found


async def _owners_in_batches(store: Store) -> AsyncIterator[list[str]]:
    batch: list[str] = []
    async for owner in store.owners():
        batch.append(owner)
        if len(batch) == AT_ONCE:
            yield batch
            batch = []
    yield batch
