"""Brings all tables of format 1 up to date, a few at a time, and marks them for folding.

A table leaves format 1's rankings in its last step, so these list the work that is left. Every
step may be repeated, by any process.
"""

import asyncio
import logging
import time

from vorhand.hosting.tables import storage
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import (
    UNFOLDED,
    IndexChange,
    SetField,
    SetRank,
    Store,
    StoreDamaged,
    StoreUnavailable,
)

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 50
# Format 1 kept a second copy of each row here.
ROWS = "rows"


async def migrate_some(store: Store) -> bool:
    """False if no table is left."""
    for old, new in storage.RANKINGS_OF_FORMAT_1.items():
        found = await store.read_ranking(old, TABLES_AT_ONCE)
        for owner, last_used in found:
            began = time.monotonic()
            await _migrate(store, owner, [SetRank(old, None), SetRank(new, last_used, if_new=True)])
            # Moves have at least half of the time.
            await asyncio.sleep(min(time.monotonic() - began, 1))
        if found:
            return True
    return False


async def _migrate(store: Store, owner: str, changes: list[IndexChange]) -> None:
    try:
        if (loaded := await read_table(store, owner)) is not None:
            await loaded[2].store_in(store, owner)
            [rows] = await store.read_records([owner], ROWS)
            changes += [*(SetField(ROWS, number, None) for number in rows), SetRank(UNFOLDED, 0)]
    except Exception as fault:
        if isinstance(fault, StoreUnavailable) and not isinstance(fault, StoreDamaged):
            raise
        # It keeps all that it has, for the operator to look at, and holds up no other table.
        log.exception("log cannot be read", extra={"table": storage.table_id_of(owner)})
    await store.change(owner, changes)
