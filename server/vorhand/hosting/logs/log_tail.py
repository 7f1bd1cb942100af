"""Reads and encodes log entries, and keeps the end of one log as this process knows it."""

import contextlib
import itertools
import logging
import secrets
import struct
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from functools import reduce
from typing import Protocol, TypeVar

from msgspec import Struct, msgpack

from vorhand.hosting import metrics
from vorhand.store.interface import ENTRY_ID_SIZE, Store, StoreDamaged, StoreUnavailable
from vorhand.tables.log import DamagedLog
from vorhand.tables.state import Actor
from vorhand_protocol.errors import Refused, TableBroken, Unavailable

log = logging.getLogger(__name__)

# A move that is sent twice is acknowledged twice, if it is among its player's last 16 and the
# log's last 128. An older one answers a stale prompt and is refused, so it never counts twice.
MOVES_REMEMBERED = 16
ENTRIES_LOADED = 128
# Entries in one read of a log.
PAGE = 2000
_HASH = struct.Struct("q")
_as_bytes = _HASH.pack
_EARLIER_BYTES = (MOVES_REMEMBERED - 1) * _HASH.size


class Signature(Struct, gc=False, array_like=True):
    """The first fields of every kind of entry, which can be decoded without the rest."""

    by: Actor
    move_id: str


class LogEntry(Protocol):
    @property
    def by(self) -> Actor: ...
    @property
    def move_id(self) -> str: ...
    @property
    def checkpoint(self) -> object: ...


AnyEntry = TypeVar("AnyEntry", bound=LogEntry)
AnyState = TypeVar("AnyState")
_decode_signature = msgpack.Decoder(Signature).decode
_encode = msgpack.Encoder().encode


def new_entry_ids() -> Iterator[int]:
    return itertools.count(secrets.randbits(8 * ENTRY_ID_SIZE - 1))


def encode_entry(entry: Struct, ids: Iterator[int] | None = None) -> bytes:
    return next(ids or new_entry_ids()).to_bytes(ENTRY_ID_SIZE) + _encode(entry)


def signature_of(stored: bytes) -> Signature:
    return _decode_signature(stored[ENTRY_ID_SIZE:])


class LogTail:
    __slots__ = ("_recent", "ids", "last_id", "length")

    def __init__(self, length: int = 0) -> None:
        self.length = length
        self.last_id = b""
        # For this process's entries. Consecutive ids take almost no room once they are folded.
        self.ids = new_entry_ids()
        # Each player's last move ids, as 64-bit hashes in one string. Comparing separate strings
        # would cost a cache miss for each.
        self._recent: dict[Actor, bytes] = {}

    def holds(self, by: Actor, move_id: str) -> bool:
        return move_id != "" and _as_bytes(hash(move_id)) in self._recent.get(by, b"")

    def advance(self, stored: bytes, entry: LogEntry | Signature) -> None:
        self.length += 1
        self.last_id = stored[:ENTRY_ID_SIZE]
        if entry.move_id:
            earlier = self._recent.get(entry.by, b"")[-_EARLIER_BYTES:]
            self._recent[entry.by] = earlier + _as_bytes(hash(entry.move_id))

    async def read_on(self, store: Store, owner: str) -> list[bytes] | None:
        """The new entries. None if the log was deleted, replaced or is far ahead: load it anew."""
        entries = (await store.read_log(owner, self.length - 1, PAGE)).entries
        if not 0 < len(entries) < PAGE or not entries[0].startswith(self.last_id):
            return None
        return entries[1:]


async def read_stored(store: Store, owner: str) -> AsyncIterator[bytes]:
    for start in itertools.count(0, PAGE):
        entries = (await store.read_log(owner, start, PAGE)).entries
        for stored in entries:
            yield stored
        if len(entries) < PAGE:
            return


async def load(
    store: Store,
    owner: str,
    decode: Callable[[bytes], AnyEntry],
    replay: Callable[[AnyState | None, AnyEntry], AnyState],
    start: int | None = None,
) -> tuple[AnyState, LogTail] | None:
    """Reads back to the last checkpoint and replays from there. None if there is no log.

    `start` is the position of a recent checkpoint, if known. It saves reading large older entries.
    """
    count = ENTRIES_LOADED
    while True:
        if start is None:
            found = await store.read_log(owner, -count, count)
        else:
            found, start = await store.read_log(owner, start, PAGE), None
            if not 0 < len(found.entries) < PAGE:
                continue
        if not found.entries:
            return None
        if (state := state_after(found.entries, decode, replay)) is not None:
            break
        if found.start == 0:
            raise DamagedLog("no checkpoint")
        count *= 4

    tail = LogTail(found.start)
    for stored in found.entries:
        tail.advance(stored, signature_of(stored))
    return state, tail


def state_after(
    entries: Sequence[bytes],
    decode: Callable[[bytes], AnyEntry],
    replay: Callable[[AnyState | None, AnyEntry], AnyState],
) -> AnyState | None:
    """Replays from the last checkpoint. None if the entries have none."""
    backwards: list[AnyEntry] = []
    for stored in reversed(entries):
        backwards.append(decode(stored))
        if backwards[-1].checkpoint:
            return reduce(replay, reversed(backwards), None)
    return None


@contextlib.contextmanager
def refusing_faults(owner: str) -> Iterator[None]:
    """Around reading a log: turns any fault into Refused, so that it stops this log alone."""
    try:
        yield
    except Exception as fault:
        if isinstance(fault, StoreUnavailable) and not isinstance(fault, StoreDamaged):
            raise Refused(Unavailable()) from None
        log.exception("log cannot be read", extra={"table": owner.removeprefix("table:")})
        metrics.BROKEN_TABLES.inc()
        raise Refused(TableBroken()) from None
