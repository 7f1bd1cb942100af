"""Reads and extends a log in a backup, where there is no store to ask."""

from collections.abc import Callable, Sequence
from hashlib import sha256

from msgspec import Struct, msgpack
from msgspec.structs import replace

from vorhand.hosting.logs.log_tail import AnyEntry, AnyState, state_after
from vorhand.store.interface import ENTRY_ID_SIZE, Holdings, IndexChange, SetField
from vorhand.tables.log import DamagedLog


def continues(later: Holdings, earlier: Holdings) -> bool:
    """Whether `earlier`'s log is `later`'s, or its beginning."""
    return later.entries[: len(earlier.entries)] == earlier.entries


def state_in(
    holdings: Holdings,
    decode: Callable[[bytes], AnyEntry],
    replay: Callable[[AnyState | None, AnyEntry], AnyState],
) -> AnyState:
    if (state := state_after(holdings.entries, decode, replay)) is None:
        raise DamagedLog("no checkpoint")
    return state


def derived_entry(last: bytes, entry: Struct) -> bytes:
    """The entry's id is derived from `last`, so that a repeated restore gives the same log."""
    content = msgpack.encode(entry)
    return sha256(last + content).digest()[:ENTRY_ID_SIZE] + content


def appended(holdings: Holdings, entry: Struct, changes: Sequence[IndexChange]) -> Holdings:
    stored = derived_entry(holdings.entries[-1], entry)
    records = {name: dict(fields) for name, fields in holdings.records.items()}
    scores = dict(holdings.scores)
    for change in changes:
        if isinstance(change, SetField):
            fields = records.setdefault(change.record, {})
            if change.value is None:
                fields.pop(change.field, None)
            else:
                fields[change.field] = change.value
        elif change.score is None:
            scores.pop(change.ranking, None)
        elif not (change.if_new and change.ranking in scores):
            scores[change.ranking] = change.score
    records = {name: fields for name, fields in records.items() if fields}
    return replace(holdings, entries=[*holdings.entries, stored], records=records, scores=scores)


def without_fields_gone(own: Holdings, later: Holdings, *names: str) -> Holdings:
    """Removes from the named records each field that `later` lacks."""
    records = dict(own.records)
    for name in names:
        left = later.records.get(name, {})
        records[name] = {key: value for key, value in records.get(name, {}).items() if key in left}
    return replace(own, records={name: fields for name, fields in records.items() if fields})
