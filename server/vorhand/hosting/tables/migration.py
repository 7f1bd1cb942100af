"""Brings all tables of format 1 up to date, a few at a time, and marks them for folding.

A table leaves format 1's rankings in its last step, so these list the work that is left. Every
step may be repeated, by any process.
"""

from vorhand.hosting.logs.log_tail import refusing_faults
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.loading import read_table
from vorhand.hosting.tasks import at_half_pace
from vorhand.store.interface import (
    UNFOLDED,
    IndexChange,
    SetField,
    SetRank,
    Store,
    StoreUnavailable,
)
from vorhand_protocol.errors import Refused, TableBroken

TABLES_AT_ONCE = 50
# Format 1 kept a second copy of each row here.
ROWS = "rows"


async def migrate_some(store: Store) -> bool:
    """False if no table is left."""
    for old, new in storage.RANKINGS_OF_FORMAT_1.items():
        found = await store.read_ranking(old, TABLES_AT_ONCE)
        for owner, last_used in found:
            moved: list[IndexChange] = [SetRank(old, None), SetRank(new, last_used, if_new=True)]
            await at_half_pace(_migrate(store, owner, moved), longest_rest=1)
        if found:
            return True
    return False


async def _migrate(store: Store, owner: str, changes: list[IndexChange]) -> None:
    try:
        with refusing_faults(owner):
            if (loaded := await read_table(store, owner)) is not None:
                await loaded[2].store_in(store, owner)
                [rows] = await store.read_records([owner], ROWS)
                changes += [SetField(ROWS, number, None) for number in rows]
                changes.append(SetRank(UNFOLDED, 0))
    except Refused as refusal:
        # A broken table keeps all that it has, for the operator, and holds up no other.
        if refusal.reason != TableBroken():
            raise StoreUnavailable from refusal
    await store.change(owner, changes)
