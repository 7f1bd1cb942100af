"""Collects all that is stored about one person, as fields of `MyData`."""

from collections.abc import Sequence
from typing import Any

from msgspec import msgpack

from vorhand.hosting.privacy.kinds import Export, PagedExport, StoredKind
from vorhand.store.interface import Store

PARTS_PER_PAGE = 20
PAGE_FULL_AT_BYTES = 64 * 1024


async def export_all(kinds: Sequence[StoredKind], store: Store, identity: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for export in _exports(kinds):
        if isinstance(export, Export):
            fields[export.field] = await export.read(store, identity)
        else:
            parts = export.read_parts(store, identity, None)
            fields[export.field] = [part async for _, part in parts]
    return fields


async def export_page(
    kinds: Sequence[StoredKind], store: Store, identity: str, cursor: str | None
) -> dict[str, Any]:
    """Only the first page has the fields that are not paged. `next` is the next page's cursor."""
    fields: dict[str, Any] = {}
    for export in _exports(kinds):
        if isinstance(export, PagedExport):
            fields[export.field], fields["next"] = await _page(export, store, identity, cursor)
        elif cursor is None:
            fields[export.field] = await export.read(store, identity)
    return fields


def _exports(kinds: Sequence[StoredKind]) -> list[Export | PagedExport]:
    """Lists each export once, as several kinds may share one."""
    declared = dict.fromkeys(kind.export for kind in kinds)
    return [each for each in declared if isinstance(each, Export | PagedExport)]


async def _page(
    export: PagedExport, store: Store, identity: str, cursor: str | None
) -> tuple[tuple[object, ...], str | None]:
    parts: list[object] = []
    size = 0
    async for its_cursor, part in export.read_parts(store, identity, cursor):
        if len(parts) == PARTS_PER_PAGE or size >= PAGE_FULL_AT_BYTES:
            return tuple(parts), its_cursor
        parts.append(part)
        size += len(msgpack.encode(part))
    return tuple(parts), None
