"""A value that is worked out from a log, and cached in a record until the log grows.

It is made when first asked for, so that play pays nothing for it. Making it twice, or losing it,
changes no answer, and it is deleted with its log.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import DecodeError, msgpack

from vorhand.accounts.cells import end_of
from vorhand.store.interface import SetField, Store
from vorhand.tables.log import DamagedLog
from vorhand_protocol.errors import Refused

log = logging.getLogger(__name__)
T = TypeVar("T")
# Enough to share round trips, few enough that moves get their turn in between.
AT_ONCE = 32
# The record's fields: the id of the last entry that the value covers, and the value.
UP_TO, VALUE = "up-to", "digest"


@dataclass(frozen=True)
class LogCache(Generic[T]):
    """`make` gets the owner and any outdated value. If `make` changes, rename `record`."""

    record: str
    type: type[T]
    make: Callable[[Store, str, T | None], Awaitable[T | None]]

    async def of(self, store: Store, owners: Sequence[str]) -> dict[str, T]:
        """Leaves out owners whose log is gone or damaged."""
        found: dict[str, T] = {}
        for first in range(0, len(owners), AT_ONCE):
            some = owners[first : first + AT_ONCE]
            kept = await store.read_records(some, self.record)
            fresh = await asyncio.gather(
                *(self._fresh(store, *pair) for pair in zip(some, kept, strict=True))
            )
            found |= {o: each for o, each in zip(some, fresh, strict=True) if each is not None}
        return found

    async def _fresh(self, store: Store, owner: str, kept: dict[str, bytes]) -> T | None:
        # The end is read first, so that a value never covers less than UP_TO says.
        last_id = (await end_of(store, owner)).last_id
        if not last_id:
            return None
        try:
            old = msgpack.decode(kept[VALUE], type=self.type) if kept else None
            if kept.get(UP_TO) == last_id:
                return old
            new = await self.make(store, owner, old)
        except (DamagedLog, DecodeError, Refused):
            log.warning("log cannot be summed up", extra={"table": owner})
            return None
        if new is not None:
            fields = {UP_TO: last_id, VALUE: msgpack.encode(new)}
            await store.change(owner, [SetField(self.record, *field) for field in fields.items()])
        return new
