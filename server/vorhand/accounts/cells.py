"""A small value in the store that any process can change without losing another's change.

The value lies in a record, where it can be overwritten. The log holds only empty entries, which
make each write conditional, so no old password or name stays behind in it.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar, cast
from weakref import WeakValueDictionary

from msgspec import DecodeError, msgpack
from msgspec.structs import replace

from vorhand.hosting.logs.backed_up import continues
from vorhand.hosting.logs.records import read_records
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    Append,
    AppendOutcome,
    Holdings,
    IndexChange,
    SetField,
    SetRank,
    Store,
    StoreDamaged,
    StoreUnavailable,
)

T = TypeVar("T")
VALUE = "value"
TRIES, TRY_AGAIN_AFTER = 15, 0.2

# Writers in one process take turns. Else many logins from one address, which share a limit's cell,
# would keep making each other's writes fail.
_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class LogEnd(NamedTuple):
    length: int
    last_id: bytes


async def end_of(store: Store, owner: str) -> LogEnd:
    found = await store.read_log(owner, -1, 1)
    return (
        LogEnd(found.start + 1, found.entries[0][:ENTRY_ID_SIZE])
        if found.entries
        else LogEnd(0, b"")
    )


async def append_at(
    store: Store, owner: str, end: LogEnd, content: bytes, changes: Sequence[IndexChange]
) -> bool:
    """False if the log no longer ends at `end`."""
    append = Append(owner, *end, secrets.token_bytes(ENTRY_ID_SIZE) + content, changes)
    for _ in range(TRIES):
        [outcome] = await store.commit([append])
        if outcome is AppendOutcome.DAMAGED:
            raise StoreDamaged(f"{owner} is damaged.")
        if outcome is not AppendOutcome.UNKNOWN:
            return outcome is AppendOutcome.STORED
        await asyncio.sleep(TRY_AGAIN_AFTER)
    raise StoreUnavailable("The store does not confirm the change.")


@dataclass
class Cell(Generic[T]):
    """`ranks` maps a value to the owner's score in each ranking. One write stores both."""

    store: Store
    owner: str
    type: type[T]
    ranks: Callable[[T], Mapping[str, int]] = lambda value: {}

    async def read(self) -> T | None:
        [stored] = await self.store.read_fields(self.owner, VALUE, [VALUE])
        return None if stored is None else msgpack.decode(stored, type=self.type)

    async def read_for_writing(self) -> tuple[LogEnd, T | None]:
        # The end first: if the value changes in between, the write fails and is tried again.
        return await end_of(self.store, self.owner), await self.read()

    async def write(self, end: LogEnd, value: T, before: T | None = None) -> bool:
        """False if the cell has changed since `end` was read."""
        old, new = {} if before is None else self.ranks(before), self.ranks(value)
        ranks = [SetRank(it, new.get(it)) for it in {**old, **new} if old.get(it) != new.get(it)]
        field = SetField(VALUE, VALUE, msgpack.encode(value))
        return await append_at(self.store, self.owner, end, b"", [field, *ranks])

    async def update(self, change: Callable[[T | None], T]) -> T:
        """`change` may raise to leave the value alone, and is asked again after a lost race."""
        async with _turns.setdefault(self.owner, asyncio.Lock()):
            while True:
                end, before = await self.read_for_writing()
                after = change(before)
                if after == before or await self.write(end, after, before):
                    return after

    async def update_if_present(self, change: Callable[[T], T]) -> None:
        # None stays None, and an unchanged value is not written.
        await self.update(lambda value: cast(T, None) if value is None else change(value))

    async def delete(self) -> bool:
        """False if there was nothing to delete."""
        while await self.read() is not None:
            if await self.delete_if(lambda value: value is not None):
                return True
        return False

    async def delete_if(self, condition: Callable[[T | None], bool]) -> bool:
        end, value = await self.read_for_writing()
        return condition(value) and await self.store.delete(self.owner, end.last_id)


async def read_cells(store: Store, owners: Sequence[str], value_type: type[T]) -> dict[str, T]:
    """By owner, in the order given. Those without a value are left out."""
    records = await read_records(store, owners, VALUE)
    return {
        owner: msgpack.decode(record[VALUE], type=value_type)
        for owner, record in records.items()
        if record
    }


def value_in_backup(holdings: Holdings, value_type: type[T]) -> T | None:
    """A cell's value. None if it is missing or damaged."""
    try:
        return msgpack.decode(holdings.records[VALUE][VALUE], type=value_type)
    except (KeyError, DecodeError):
        return None


def changed_in_backup(
    holdings: Holdings, value_type: type[T], change: Callable[[T], T]
) -> Holdings:
    """A cell's holdings with its value changed. A damaged value stays as it is."""
    if (stored := value_in_backup(holdings, value_type)) is None:
        return holdings
    value = msgpack.encode(change(stored))
    return replace(holdings, records=holdings.records | {VALUE: {VALUE: value}})


def later_value(
    value_type: type[T], combine: Callable[[T, T], T]
) -> Callable[[Holdings | None, Holdings], Holdings | None]:
    """A `keep_later` for cells. `combine` joins values whose logs diverge, as after data loss."""

    def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
        if value_in_backup(later, value_type) is None:
            return own
        if own is None or continues(later, own):
            return later
        value = value_in_backup(own, value_type)
        if value is None:
            return later
        combined = changed_in_backup(later, value_type, lambda it: combine(value, it))
        return own if combined.records == own.records else combined

    return keep_later
