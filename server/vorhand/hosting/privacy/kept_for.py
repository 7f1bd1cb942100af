"""Marks a table, sheet or room as needed by another owner, so that it does not expire."""

from vorhand.store.interface import IndexChange, SetField, Store

# The record whose fields are the owners that need it.
KEPT_FOR = "kept-for"


def mark(needed_by: str, *, is_needed: bool = True) -> IndexChange:
    return SetField(KEPT_FOR, needed_by, b"1" if is_needed else None)


async def read_marks(store: Store, owner: str) -> list[str]:
    [record] = await store.read_records([owner], KEPT_FOR)
    return sorted(record)


async def is_kept(store: Store, owner: str) -> bool:
    """The mark of an owner that has been deleted no longer counts."""
    marks = await read_marks(store, owner)
    return bool(marks) and any(await store.read_last_ids(marks))
