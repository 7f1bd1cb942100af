"""Has the store fold the logs of tables soon after a game has ended. All processes do so."""

import asyncio
import contextlib
import logging
import random
from collections.abc import Sequence

from vorhand.hosting.clock import now_ms
from vorhand.hosting.tables import migration, storage
from vorhand.hosting.tasks import at_half_pace
from vorhand.store.interface import UNFOLDED, SetRank, Store, StoreDamaged, StoreUnavailable

log = logging.getLogger(__name__)

TICKS_BETWEEN_LOOKS = 5
TABLES_PER_LOOK = 200
# Enough to share round trips and disk flushes, few enough to hold up no move.
TABLES_AT_ONCE = 8


async def keep_folding(store: Store, tick: float) -> None:
    while True:
        await asyncio.sleep(TICKS_BETWEEN_LOOKS * tick)
        with contextlib.suppress(StoreUnavailable):
            await fold_due(store)
            while await migration.migrate_some(store):
                await fold_due(store)


async def fold_due(store: Store) -> None:
    """The loop ends, since each fold unranks its table, postpones it, or leaves less to fold."""
    # A score further ahead than any that is set now was stored before the clock was set back.
    latest = await store.read_ranking(UNFOLDED, TABLES_PER_LOOK)
    far_ahead = now_ms() + 2 * storage.FOLD_AFTER_MS
    await _fold(store, [owner for owner, at in latest if at > far_ahead])
    now = now_ms()
    while due := await store.read_ranking(UNFOLDED, TABLES_PER_LOOK, up_to=now):
        await _fold(store, [owner for owner, _ in due])


async def _fold(store: Store, owners: list[str]) -> None:
    # So that two processes which look at the same moment begin with different tables.
    random.shuffle(owners)
    for first in range(0, len(owners), TABLES_AT_ONCE):
        some = owners[first : first + TABLES_AT_ONCE]
        await at_half_pace(_fold_undamaged(store, some), longest_rest=0.1)


async def _fold_undamaged(store: Store, owners: Sequence[str]) -> None:
    try:
        await store.fold(owners, now_ms() + storage.FOLD_AFTER_MS)
    except StoreDamaged:
        if len(owners) > 1:
            for owner in owners:
                await _fold_undamaged(store, [owner])
        else:
            log.warning("log cannot be folded", extra={"table": storage.table_id_of(owners[0])})
            await store.change(owners[0], [SetRank(UNFOLDED, None)])
