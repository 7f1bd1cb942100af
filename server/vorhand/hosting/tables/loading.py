"""Loads a table's state from its log."""

from msgspec.structs import replace

from vorhand.hosting.logs.log_tail import LogTail, load
from vorhand.hosting.tables import format_1
from vorhand.hosting.tables.storage import decode_entry
from vorhand.store.interface import Store
from vorhand.tables.log import TableEntry, replayed
from vorhand.tables.state import State


async def read_table(store: Store, owner: str) -> tuple[State, LogTail, format_1.Records] | None:
    """Writes nothing. The caller must prefer the records returned to the stored ones."""
    formats = set()

    def replay(state: State | None, entry: TableEntry) -> State:
        if entry.checkpoint is not None:
            formats.add(entry.checkpoint.format)
        return replayed(state, entry)

    loaded = await load(store, owner, decode_entry, replay)
    if loaded is None:
        return None
    state, tail = loaded
    if 1 not in formats:
        return state, tail, format_1.NO_RECORDS
    table, records = await format_1.upgraded(store, owner, state.table)
    return replace(state, table=table), tail, records
