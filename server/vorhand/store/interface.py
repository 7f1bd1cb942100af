"""What a store must provide: logs, records, ranked sets and notifications.

Everything belongs to an *owner*, such as a table. An owner has one log and any number of named
records, all in one shard. Ranked sets are shared: each shard holds the members that its owners put
there, and reading merges them.

A log can be folded, which compresses it. Every read and append then gives what it gave before.
"""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from enum import Enum, auto
from hashlib import sha256
from typing import Literal, Protocol

from msgspec import Struct

FORMAT_VERSION = 2
ENTRY_ID_SIZE = 12
TOKEN_SECONDS = 15 * 60
# The ranking of owners whose logs are to be folded. The score is the time at which that is due.
UNFOLDED = "unfolded"


class StoreUnavailable(Exception):
    """The store did not answer. A write may or may not have happened."""


class StoreDamaged(StoreUnavailable):
    """The part of the store that was asked for is damaged. Trying again will not help."""

    # From `export`: what could be read, if that includes the whole log.
    rest: "Holdings | None" = None


class StoreUnfit(Exception):
    """The store cannot be used as it is. The message tells the operator what to change."""


class SetField(Struct, frozen=True, gc=False):
    """Sets a field of one of the owner's records; None deletes it."""

    record: str
    field: str
    value: bytes | None


class SetRank(Struct, frozen=True, gc=False):
    """Gives the owner a score in a ranked set; None takes it out."""

    ranking: str
    score: int | None
    # If true, an owner that is already in the ranking keeps its score.
    if_new: bool = False


IndexChange = SetField | SetRank


class Append(Struct, frozen=True, gc=False):
    """Adds `entry` to a log at `position`, together with `changes` or not at all.

    An entry starts with its unique id of ENTRY_ID_SIZE bytes. `after` is the id of the entry that
    must be the log's last, or empty for a new log.
    """

    owner: str
    position: int
    after: bytes
    entry: bytes
    changes: Sequence[IndexChange] = ()


class AppendOutcome(Enum):
    # The entry is stored durably, by this append or by an earlier try of it.
    STORED = auto()
    # The log's last entry is not `after`, so nothing was written.
    CONFLICT = auto()
    # The entry may or may not be stored. Repeat the same append to find out.
    UNKNOWN = auto()
    # The owner's data is damaged, and nothing was written.
    DAMAGED = auto()


class LogSlice(Struct, frozen=True, gc=False):
    """Consecutive entries, of which the first has position `start`."""

    start: int
    entries: list[bytes]


class Holdings(Struct, frozen=True):
    """Everything of one owner: its log, its records by name, and its scores by ranking."""

    entries: list[bytes]
    records: dict[str, dict[str, bytes]]
    scores: dict[str, int]
    # How many of the entries the store keeps folded, so that a restore needs no more room.
    folded: int = 0

    def as_changes(self) -> list[IndexChange]:
        fields = [
            SetField(record, field, value)
            for record, values in self.records.items()
            for field, value in values.items()
        ]
        return [*fields, *(SetRank(ranking, score) for ranking, score in self.scores.items())]


class Alarm(Struct, frozen=True):
    """The store lacks writes that it had confirmed, or has met damaged data."""

    kind: Literal["behind", "damaged"]
    message: str
    # Set if the cause is known more exactly than `kind` says.
    cause: Literal["emptied", "new_or_emptied", "switches_unreadable"] | None = None


class StoreSummary(Struct, frozen=True):
    # Bytes: of SQLite's files, or of the memory of Redis's masters.
    size: int
    # When a backup was last made of this store, in milliseconds since 1970.
    last_backup: int | None


class Mark(Struct, frozen=True):
    """A store's or shard's write progress. Servers remember it to detect a loss. In no backup."""

    # The time of the last restore, in microseconds. Random and negative if never restored.
    origin: int
    count: int

    def follows(self, known: "Mark") -> bool:
        if self.origin == known.origin:
            return self.count >= known.count
        return self.origin > max(known.origin, 0)


class Store(Protocol):
    """All methods but `commit` and `listen` raise StoreUnavailable if the store does not answer."""

    # The code that reports an alarm to the operator removes it from this set.
    alarms: set[Alarm]
    # The data folder, or Redis's addresses and then a slash and the database. It has no password.
    location: str

    async def commit(self, appends: Sequence[Append]) -> list[AppendOutcome]:
        """Tries the appends, at most one per owner, in one round trip, each on its own."""

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        """Changes what lives outside the log, such as chat, atomically and unconditionally."""

    async def read_log(self, owner: str, start: int, count: int) -> LogSlice:
        """Up to `count` durable entries from `start`. A negative `start` counts from the end."""

    async def read_entries(self, owner: str, positions: Sequence[int]) -> list[bytes]:
        """The durable entries at these ascending positions. Those past the end are skipped."""

    async def read_last_ids(self, owners: Sequence[str]) -> list[bytes]:
        """The id of each log's last entry, durable or not yet. Empty if there is no log."""

    async def fold(self, owners: Sequence[str], again_at: int) -> None:
        """Folds each log atomically, and takes its owner out of UNFOLDED.

        If a log has grown meanwhile, its owner's score becomes `again_at`. If it is too long for
        one call, the score stays. Works on a full Redis too.
        """

    async def read_records(self, owners: Sequence[str], record: str) -> list[dict[str, bytes]]:
        """Each owner's whole record of that name."""

    async def read_fields(
        self, owner: str, record: str, fields: Sequence[str]
    ) -> list[bytes | None]: ...

    async def read_ranking(
        self, ranking: str, count: int, *, up_to: int | None = None
    ) -> list[tuple[str, int]]:
        """Owners with their scores, highest first, leaving out scores above `up_to`."""

    async def notify(self, message: bytes, to: str | None = None) -> None:
        """Sends a message to one listener, or to all, this process included. It may get lost."""

    def listen(self, name: str) -> AsyncIterator[bytes | None]:
        """Yields the messages to all and to `name`, and None after each (re)connection."""

    def owners(self) -> AsyncIterator[str]:
        """Each owner that holds anything, once. Those that come or go meanwhile may be left out.

        If damage may have hidden some, StoreDamaged is raised after the last one.
        """

    async def export(self, owner: str) -> Holdings | None:
        """What the owner holds at one moment, or None if that is nothing."""

    async def restore(self, owner: str, holdings: Holdings) -> bool:
        """Stores all of `holdings`; or nothing, giving False, if the owner holds anything."""

    async def delete(self, owner: str, after: bytes) -> bool:
        """Removes all that the owner holds; or nothing, giving False, if its log has moved on.

        `after` is the id of the log's last entry, or empty if there is no log.
        """

    async def check(self) -> None:
        """Raises StoreUnavailable, with the reason, unless a commit would be stored now."""

    async def summary(self) -> StoreSummary: ...

    async def mark(self, *, is_restored: bool = False) -> list[Mark]:
        """Creates missing marks, and advances those with a commit of ours since the last call."""

    async def note_backup(self, at: int) -> None:
        """Records the time of the latest backup. Works on a read-only store too."""

    async def leave_token(self, token: str) -> None:
        """Stores a one-time token's hash, outside all backups. Works on a read-only store too."""

    async def take_token(self, token: str) -> bool:
        """True once, if the token was left within the last TOKEN_SECONDS."""

    async def close(self) -> None: ...


def new_origin(*, is_restored: bool) -> int:
    return time.time_ns() // 1000 if is_restored else -1 - secrets.randbits(48)


def token_digest(token: str) -> str:
    return sha256(token.encode(errors="surrogatepass")).hexdigest()


def require_known_format(version: int) -> None:
    if version > FORMAT_VERSION:
        raise StoreUnfit(
            f"The stored data has format {version}, but this Vorhand reads only up to format "
            f"{FORMAT_VERSION}. Upgrade Vorhand."
        )
