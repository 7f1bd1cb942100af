"""Logs that change at the pace of people typing, such as score sheets, and are followed live.

Like a table, a document stores a move before it tells anyone, takes appends from any process, and
counts a repeated move once. It waits for the store under a lock, which is simple; a `LiveTable`
uses a queue and callbacks, which are fast.
"""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic, TypeVar

from msgspec import Struct, msgpack
from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.committer import Committer
from vorhand.hosting.logs.log_tail import LogTail, encode_entry
from vorhand.hosting.logs.peers import Peers
from vorhand.hosting.logs.records import NAMES, read_names, try_to_rank
from vorhand.hosting.logs.store_health import StoreHealth
from vorhand.hosting.tasks import spawn, with_store_timeout
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    Append,
    AppendOutcome,
    IndexChange,
    SetField,
    Store,
)
from vorhand.tables.log import DamagedLog
from vorhand_protocol.errors import NoSuchTable, Refused

S = TypeVar("S")
M = TypeVar("M")
# Seconds.
REREAD_EVERY = 5.0
# The most that loading has to replay, as a sum of `DocumentKind.weight`.
MAX_REPLAYED = 2000
# The record, and its one field, with the position of the last checkpoint.
CHECKPOINT = "checkpoint"
# Listeners that are told in one turn of the event loop.
SLICE = 10
# Documents by when someone last followed them, to within a day. Expiry counts that as a use.
FOLLOWED = "followed"


class DocumentEntry(Struct, Generic[S, M], frozen=True, array_like=True):
    by: str
    move_id: str
    at: int
    # None in the entry that opens the document, and for a move too large to keep.
    move: M | None
    checkpoint: S | None


@dataclass(frozen=True)
class DocumentKind(Generic[S, M]):
    """`apply` takes the state, the mover, the move and the time. Replays call it too."""

    name: str
    # `DocumentEntry[State, Move]`
    entry_type: Any
    apply: Callable[[S, str, M, int], S]
    checkpoint_every: int = 64
    # Whether a move may have changed names. If not, a room's thousands of names are not reread.
    has_names: Callable[[M], bool] = lambda move: True
    # For a kind whose moves may be large: how many parts of the state a move rewrites.
    weight: Callable[[S, M], int] | None = None
    # Renews what is derived from the state. The next move and the listeners wait for it.
    derive: Callable[["Document[S, M]"], Awaitable[None]] | None = None

    def decode(self, stored: bytes) -> DocumentEntry[S, M]:
        entry: DocumentEntry[S, M] = msgpack.decode(stored[ENTRY_ID_SIZE:], type=self.entry_type)
        return entry

    def replayed(self, state: S | None, entry: DocumentEntry[S, M]) -> S:
        if entry.checkpoint is not None:
            return entry.checkpoint
        if state is None or entry.move is None:
            raise DamagedLog("no checkpoint")
        return self.apply(state, entry.by, entry.move, entry.at)


class Document(Generic[S, M]):
    """`listeners` are called after each change, and once more when `is_gone` turns true."""

    def __init__(self, documents: "Documents", kind: DocumentKind[S, M], document_id: str) -> None:
        self.id = document_id
        self.owner = f"{kind.name}:{document_id}"
        self.state: S
        # The record of what people typed, which is kept out of the log.
        self.names: dict[str, str] = {}
        self.listeners: set[Callable[[], None]] = set()
        self.is_gone = False
        self.used = self._read = time.monotonic()
        self._documents = documents
        self._kind = kind
        self._tail = LogTail()
        self._lock = asyncio.Lock()
        self._is_read_wanted = self._is_hinted = False
        self._names_read = 0.0
        self._since_checkpoint = 0
        self._listeners_to_call: dict[Callable[[], None], None] = {}
        self._followed_at = 0

    async def perform(
        self,
        by: str,
        move_id: str,
        decide: Callable[[S], M | None],
        changes: Callable[[S, S], Sequence[IndexChange]] = lambda before, after: (),
    ) -> None:
        """Stores the move that `decide` makes of the current state, if any, then tells.

        `decide` and the kind's `apply` may raise Refused, and are asked again after a lost race.
        `changes` gets the states before and after. After Unavailable the move may yet be stored.
        """
        self._documents.health.refuse_if_paused()
        await with_store_timeout(self._perform(by, move_id, decide, changes))

    async def was_performed(self, by: str, move_id: str, first: int, last: int) -> bool:
        """Searches the log between these positions, for a repeat too old for `perform` to know."""
        first = max(first, 0)
        if not first <= last:
            return False
        with log_tail.refusing_faults(self.owner):
            found = await self._documents.store.read_log(self.owner, first, last - first + 1)
            return log_tail.Signature(by, move_id) in map(log_tail.signature_of, found.entries)

    @property
    def length(self) -> int:
        return self._tail.length

    @property
    def last_id(self) -> bytes:
        return self._tail.last_id

    async def reread(self) -> None:
        self._is_read_wanted = True
        async with self._lock:
            # Those who wait together share one read.
            if self._is_read_wanted:
                await self._catch_up()
        if self.is_gone:
            raise Refused(NoSuchTable())

    def reread_soon(self) -> None:
        self._is_hinted = True
        if not self._is_read_wanted or not self._lock.locked():
            self._is_read_wanted = True
            spawn(self._reread_quietly())

    def is_due_for_reread(self) -> bool:
        return time.monotonic() - self._read > REREAD_EVERY

    def is_idle_since(self, moment: float) -> bool:
        return not self.listeners and not self._lock.locked() and self.used < moment

    def note_if_followed(self) -> None:
        if self.listeners and not self.is_gone and now_ms() - self._followed_at > DAY_MS:
            self._followed_at = now_ms()
            spawn(try_to_rank(self._documents.store, self.owner, FOLLOWED, self._followed_at))

    async def _reread_quietly(self) -> None:
        with contextlib.suppress(Refused):
            await self.reread()

    async def _perform(
        self,
        by: str,
        move_id: str,
        decide: Callable[[S], M | None],
        changes: Callable[[S, S], Sequence[IndexChange]],
    ) -> None:
        async with self._lock:
            is_current = not self._documents.peers.may_have_missed
            while not self._tail.holds(by, move_id):
                if self.is_gone:
                    raise Refused(NoSuchTable())
                now, refusal = now_ms(), None
                try:
                    move = decide(self.state)
                    after = (
                        self.state if move is None else self._kind.apply(self.state, by, move, now)
                    )
                except Refused as error:
                    move, refusal = None, error
                if move is not None:
                    entry = self._entry_for(DocumentEntry(by, move_id, now, move, None), after)
                    if await self._append(entry, after, changes(self.state, after)):
                        return
                # An append fails if the state is stale. A refusal has no such check, so it counts
                # only once the state is known to be current.
                elif is_current:
                    if refusal is not None:
                        raise refusal
                    return
                await self._catch_up()
                is_current = True

    def _entry_for(self, plain: DocumentEntry[S, M], after: S) -> DocumentEntry[S, M]:
        if self._since_checkpoint + self._weight_of(self.state, plain) > MAX_REPLAYED:
            return replace(plain, move=None, checkpoint=after)
        is_due = self._tail.length % self._kind.checkpoint_every == 0
        return replace(plain, checkpoint=after) if is_due else plain

    def _weight_of(self, state: S, entry: DocumentEntry[S, M]) -> int:
        weight = self._kind.weight
        return 0 if weight is None or entry.move is None else weight(state, entry.move)

    def _count(self, state: S | None, entry: DocumentEntry[S, M]) -> None:
        if state is None or entry.checkpoint is not None:
            self._since_checkpoint = 0
        else:
            self._since_checkpoint += self._weight_of(state, entry)

    def _replayed(self, state: S | None, entry: DocumentEntry[S, M]) -> S:
        self._count(state, entry)
        return self._kind.replayed(state, entry)

    async def _load(self) -> tuple[S, LogTail] | None:
        store, start = self._documents.store, None
        if self._kind.weight is not None:
            [position] = await store.read_fields(self.owner, CHECKPOINT, [CHECKPOINT])
            start = None if position is None else int(position)
        return await log_tail.load(store, self.owner, self._kind.decode, self._replayed, start)

    async def _append(
        self, entry: DocumentEntry[S, M], after: S, changes: Sequence[IndexChange]
    ) -> bool:
        stored, tail = encode_entry(entry), self._tail
        if entry.checkpoint is not None and self._kind.weight is not None:
            changes = [*changes, SetField(CHECKPOINT, CHECKPOINT, str(tail.length).encode())]
        append = Append(self.owner, tail.length, tail.last_id, stored, changes)
        if await self._documents.committer.outcome_of(append) is not AppendOutcome.STORED:
            return False
        tail.advance(stored, entry)
        self._count(self.state, entry)
        self.state = after
        for change in changes:
            if isinstance(change, SetField) and change.record == NAMES:
                self.names.pop(change.field, None)
                if change.value is not None:
                    self.names[change.field] = change.value.decode()
        self._documents.peers.tell_changed(self.owner)
        await self._tell()
        return True

    async def _catch_up(self) -> None:
        self._is_read_wanted, self._read = False, time.monotonic()
        store, kind, before = self._documents.store, self._kind, (self._tail.last_id, self.names)
        try:
            with log_tail.refusing_faults(self.owner):
                news = await self._tail.read_on(store, self.owner) if self._tail.length else None
                loaded = None if news is not None else await self._load()
                entries = [kind.decode(stored) for stored in news or ()]
                if news is None or self._may_have_new_names(entries):
                    self._is_hinted = False
                    names, self._names_read = await read_names(store, self.owner), self._read
                    self.names = self.names if names == self.names else names
                for stored, entry in zip(news or (), entries, strict=True):
                    self.state = self._replayed(self.state, entry)
                    self._tail.advance(stored, entry)
        except Refused:
            self._is_read_wanted = self._is_hinted = True
            raise
        if loaded is not None:
            self.state, self._tail = loaded
        self.is_gone = news is None and loaded is None
        if self.is_gone or before != (self._tail.last_id, self.names):
            await self._tell()

    def _may_have_new_names(self, news: Sequence[DocumentEntry[S, M]]) -> bool:
        # Erasing names adds no entry, so a hint without new entries means an erasure. One that
        # coincides with an entry would be missed, so names are also reread every few seconds.
        if (self._is_hinted and not news) or self._read - self._names_read > REREAD_EVERY:
            return True
        return any(entry.move is None or self._kind.has_names(entry.move) for entry in news)

    async def _tell(self) -> None:
        if self._kind.derive is not None:
            await self._kind.derive(self)
        self.used = time.monotonic()
        is_telling = bool(self._listeners_to_call)
        self._listeners_to_call |= dict.fromkeys(self.listeners)
        if not is_telling:
            self._tell_some()

    def _tell_some(self) -> None:
        """Calls listeners in slices, so that a crowd does not hold up moves."""
        for listener in list(islice(self._listeners_to_call, SLICE)):
            del self._listeners_to_call[listener]
            if listener in self.listeners:
                listener()
        if self._listeners_to_call:
            asyncio.get_running_loop().call_later(0.001, self._tell_some, context=Context())


class Documents:
    """The documents that one process has in memory."""

    def __init__(
        self, store: Store, committer: Committer, peers: Peers, health: StoreHealth
    ) -> None:
        self.store = store
        self.committer = committer
        self.peers = peers
        self.health = health
        peers.on_changed.append(self._reread_soon)
        self.by_owner: dict[str, Document[Any, Any]] = {}

    async def create(
        self,
        kind: DocumentKind[S, M],
        by: str,
        state: S,
        changes: Sequence[IndexChange],
        document_id: str | None = None,
    ) -> str | None:
        """Returns the new document's id, or None if the id that was asked for is taken."""
        document_id = document_id or keys.new_id()
        entry: DocumentEntry[S, M] = DocumentEntry(by, "", now_ms(), None, state)
        self.health.refuse_if_paused()
        is_new = await self.committer.start_log(f"{kind.name}:{document_id}", entry, changes)
        return document_id if is_new else None

    async def get(self, kind: DocumentKind[S, M], document_id: str) -> Document[S, M]:
        """The document as the store has it now."""
        owner = f"{kind.name}:{document_id}"
        if owner not in self.by_owner:
            self.by_owner[owner] = Document(self, kind, document_id)
        document = self.by_owner[owner]
        document.used = time.monotonic()
        try:
            await with_store_timeout(document.reread())
        finally:
            if document.is_gone:
                self.by_owner.pop(owner, None)
        return document

    def _reread_soon(self, owner: str) -> None:
        if (document := self.by_owner.get(owner)) is not None:
            document.reread_soon()

    def tidy(self, long_ago: float) -> None:
        """Drops the documents that have been idle since `long_ago`, and rereads the others."""
        for owner, document in list(self.by_owner.items()):
            document.note_if_followed()
            if document.is_idle_since(long_ago):
                del self.by_owner[owner]
            # Another process's message about a change may have been lost.
            elif self.peers.may_have_missed and document.is_due_for_reread():
                document.reread_soon()
