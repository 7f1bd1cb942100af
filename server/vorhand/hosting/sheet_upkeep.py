"""The names that a person typed into score sheets, and how long sheets are kept."""

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from vorhand.hosting import archive
from vorhand.hosting.sheets import BLANK, WRITTEN, sheets_named_by
from vorhand.store.interface import ENTRY_ID_SIZE, IndexChange, SetField, SetRank, Store
from vorhand_protocol.personal import SheetData

if TYPE_CHECKING:
    from vorhand.hosting.hub import Hub

# A sheet a day for 27 years. Erasing has no such limit.
MAX_SHEETS = 10_000
SWEPT_AT_ONCE = 100


async def read_names_typed(store: Store, identity: str) -> tuple[SheetData, ...]:
    found = []
    for owner in await _sheets_of(store, identity):
        names, own = await archive.read_names(store, owner), await _keys_of(store, owner, identity)
        found.append(SheetData(owner.partition(":")[2], tuple(names[k] for k in own if k in names)))
    return tuple(found)


async def erase(store: Store, identity: str) -> AsyncIterator[str]:
    """Yields each sheet's owner once it is clean. Its lines know players only by number."""
    while owners := await _sheets_of(store, identity):
        for owner in owners:
            changes: list[IndexChange] = [SetRank(sheets_named_by(identity), None)]
            for key in await _keys_of(store, owner, identity):
                changes += [
                    SetField(record, key, None) for record in (archive.NAMES, archive.AUTHORS)
                ]
            await store.change(owner, changes)
            yield owner


async def sweep(hub: "Hub", blank_since: int, written_since: int) -> None:
    await delete_unused(hub, {BLANK: blank_since, WRITTEN: written_since})


async def delete_unused(hub: "Hub", since: dict[str, int]) -> None:
    """Deletes each ranking's documents last edited before its time. An edit meanwhile wins."""
    for ranking, up_to in since.items():
        while due := await hub.store.read_ranking(ranking, SWEPT_AT_ONCE, up_to=up_to):
            for owner, _ in due:
                holdings = await hub.store.export(owner)
                if holdings is None or holdings.scores.get(ranking, up_to + 1) > up_to:
                    continue
                last_id = holdings.entries[-1][:ENTRY_ID_SIZE] if holdings.entries else b""
                if await hub.store.delete(owner, last_id):
                    hub.documents.reread_everywhere(owner)


async def _sheets_of(store: Store, identity: str) -> list[str]:
    return sorted(o for o, _ in await store.read_ranking(sheets_named_by(identity), MAX_SHEETS))


async def _keys_of(store: Store, owner: str, identity: str) -> list[str]:
    authors = await archive.read_authors(store, owner)
    return sorted(key for key, author in authors.items() if author == identity)
