"""Charges each write to whoever asked for it, by the bytes that it can add to the store.

Every write passes here or through the committer, so no message needs a rule of its own.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any

from vorhand.hosting.limits.pacing import charge_time
from vorhand.hosting.limits.payers import PAYER, Payer, charging
from vorhand.store.interface import Append, AppendOutcome, IndexChange, SetField, Store
from vorhand_protocol.errors import OverLimit, Refused

# Bytes for a new log and for a place in a ranking, in SQLite or Redis, whichever takes more.
NEW_LOG, RANK = 1500, 300
_KEY, _FITS_A_PAGE, _PAGE = 40, 900, 4096
_prepaid: set[str] = set()
# Seconds of the event loop's time that a round trip takes outside the task that asked.
ROUND_TRIP = 0.00015


def prepaid(name: str) -> str:
    """Declares a small record or a ranking that is overwritten in place. NEW_LOG pays for it."""
    _prepaid.add(name)
    return name


def growth_by(append: Append) -> int:
    size = _stored_size(len(append.entry))
    if append.changes:
        size += growth_by_changes(append.changes)
    return size if append.position else size + NEW_LOG


def pay(payer: Payer, size: int, *, on_credit: bool = False) -> None:
    if on_credit:
        payer.owe("storage", size)
    elif size and not payer.take("storage", size):
        raise Refused(OverLimit("storage"))


def free_of_charge() -> AbstractContextManager[None]:
    """For deletions, and for the server's own upkeep when a request happens to cause it."""
    return charging(None)


class ChargedStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def commit(self, appends: Sequence[Append]) -> list[AppendOutcome]:
        _charge(sum(map(growth_by, appends)))
        return await self._store.commit(appends)

    async def change(self, owner: str, changes: Sequence[IndexChange]) -> None:
        _charge(growth_by_changes(changes))
        await self._store.change(owner, changes)

    def __getattr__(self, name: str) -> Any:
        charge_time(ROUND_TRIP)
        return getattr(self._store, name)


def _charge(size: int) -> None:
    charge_time(2 * ROUND_TRIP)
    if (payer := PAYER.get()) is not None:
        pay(payer, size)


def growth_by_changes(changes: Sequence[IndexChange]) -> int:
    """Deleting is free, so that erasing is never refused."""
    size = 0
    for change in changes:
        if not isinstance(change, SetField):
            size += RANK * (change.score is not None and change.ranking not in _prepaid)
        elif change.value is not None and change.record not in _prepaid:
            size += _stored_size(len(change.field) + len(change.value))
    return size


def _stored_size(length: int) -> int:
    # SQLite leaves pages partly empty, and gives a longer row whole pages to itself.
    if length <= _FITS_A_PAGE:
        return (length + _KEY) * 3 // 2
    return -(-length // _PAGE) * _PAGE + _FITS_A_PAGE + length // 8
