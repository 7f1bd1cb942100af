"""The records that tables, sheets and rooms all keep beside their logs."""

import contextlib
from collections.abc import AsyncIterator, Sequence

from vorhand.store.interface import SetRank, Store, StoreUnavailable

# Names and other texts that people typed. They stay out of the log, so that they can be erased.
NAMES = "names"
# The identity that typed each of NAMES, under the same key.
AUTHORS = "authors"
# What a listing shows, so that it need not load the log.
SUMMARY = "summary"
RECORDS_AT_ONCE = 100


def id_of(owner: str) -> str:
    """An owner's name is its kind, a colon and its id."""
    return owner.partition(":")[2]


async def read_records(
    store: Store, owners: Sequence[str], record: str
) -> dict[str, dict[str, bytes]]:
    """One record of each owner. Reads in batches, so that moves get through in between."""
    found: dict[str, dict[str, bytes]] = {}
    for first in range(0, len(owners), RECORDS_AT_ONCE):
        some = owners[first : first + RECORDS_AT_ONCE]
        found |= zip(some, await store.read_records(some, record), strict=True)
    return found


async def drain_ranking(store: Store, ranking: str, up_to: int | None = None) -> AsyncIterator[str]:
    """Yields owners until none is left: the caller takes each out, or ranks it above `up_to`."""
    while due := await store.read_ranking(ranking, RECORDS_AT_ONCE, up_to=up_to):
        for owner, _ in due:
            yield owner


async def read_names(store: Store, owner: str) -> dict[str, str]:
    [record] = await store.read_records([owner], NAMES)
    return as_text(record)


async def read_authors(store: Store, owner: str) -> dict[str, str]:
    [record] = await store.read_records([owner], AUTHORS)
    return as_text(record)


async def read_text(store: Store, owner: str, record: str, field: str) -> str:
    """Empty if there is none."""
    [stored] = await store.read_fields(owner, record, [field])
    return (stored or b"").decode()


def as_text(record: dict[str, bytes]) -> dict[str, str]:
    return {key: name.decode() for key, name in record.items()}


async def try_to_rank(store: Store, owner: str, ranking: str, score: int | None) -> None:
    """Ignores an outage of the store. Only for a rank that will be set again later."""
    with contextlib.suppress(StoreUnavailable):
        await store.change(owner, [SetRank(ranking, score)])
