"""What each kind of stored data declares. `vorhand.stored_kinds` lists the declarations."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from vorhand.hosting.logs.service import Logs
from vorhand.store.interface import Holdings, Store


class NotNeeded(NamedTuple):
    """Stands in for an export, erasure, expiry or hand-over that a kind does without."""

    why: str


class Export(NamedTuple):
    """`read` takes an identity, and gives the value of that `field` of `MyData`."""

    field: str
    read: Callable[[Store, str], Awaitable[object]]


class PagedExport(NamedTuple):
    """`read_parts` takes an identity and a cursor, and yields (the part's cursor, the part)."""

    field: str
    read_parts: Callable[[Store, str, str | None], AsyncIterator[tuple[str, object]]]


class Erasure(NamedTuple):
    store: Store
    identity: str
    # To be called with each changed owner that running servers may hold in memory.
    announce: Callable[[str], Awaitable[None]]
    # The names to remove where the store cannot tell whose a name is, as on a shared sheet.
    own_names: Collection[str] = ()
    by_operator: bool = False


class HandOver(NamedTuple):
    """A guest who logs in takes their data along to the account, which is the `heir`."""

    store: Store
    identity: str
    heir: str
    # As in `Erasure`.
    announce: Callable[[str], Awaitable[None]]


class Sweep(NamedTuple):
    """One round of retention. A time below 0 means that nothing is old enough."""

    logs: Logs
    now: int
    # Whatever was last used at or before this time is abandoned.
    abandoned_up_to: int
    # The same for deleting what has a list of games or of entrants.
    lists_abandoned_up_to: int


@dataclass(frozen=True, kw_only=True)
class StoredKind:
    """All owners whose names start with `prefix`.

    `erase`, `expire` and `hand_over` must be safe to repeat, since each may be cut short.
    """

    prefix: str
    export: Export | PagedExport | NotNeeded
    erase: Callable[[Erasure], Awaitable[None]] | NotNeeded
    expire: Callable[[Sweep], Awaitable[None]] | NotNeeded
    hand_over: Callable[[HandOver], Awaitable[None]] | NotNeeded
    # What an identity has called itself here. These names are the default of `own_names`.
    read_own_names: Callable[[Store, str], Awaitable[set[str]]] | None = None
    # Rankings by time of last use, against which a server that has just started checks its clock.
    use_rankings: tuple[str, ...] = ()
    # Strips logins from an owner in a backup, since they may have been ended after it was made.
    without_logins: Callable[[Holdings], Holdings] | None = None
    # Takes an owner's version in a backup, or None, and its later version. Gives what to restore,
    # so that no ban is lifted and no old password or link works again.
    keep_later: Callable[[Holdings | None, Holdings], Holdings | None] | None = None
    # Gives the owner that this one continues. If a backup has only that one, this is its `later`.
    predecessor: Callable[[Holdings], str | None] | None = None
