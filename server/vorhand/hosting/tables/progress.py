"""Whom a tournament's table waits for. The table keeps it in a record, for any process to read."""

from collections.abc import Mapping

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.logs.charged_store import prepaid
from vorhand.store.interface import IndexChange, SetField
from vorhand.tables.state import State, Table
from vorhand.tables.waiting import awaited_humans
from vorhand_protocol.base import Value
from vorhand_protocol.room_pages import TableLine

PROGRESS = prepaid("progress")
_ADDRESS = "address:"


class TableProgress(Value, frozen=True, array_like=True):
    waiting_for: tuple[int, ...]
    since: int | None
    stand_ins: tuple[int, ...]


def progress_changes(state: State) -> list[IndexChange]:
    table, entrants = state.table, state.table.its_fixture.orders.entrants
    if table.finished:
        fields = [PROGRESS, *(f"{_ADDRESS}{entrant}" for entrant in entrants)]
        return [SetField(PROGRESS, field, None) for field in fields]
    # At duplicate tables, showing who thinks for how long would hint at the cards to other tables.
    awaited = [] if table.is_duplicate else awaited_humans(state)
    progress = TableProgress(
        tuple([entrants[table.occupant(seat).player] for seat in awaited]),
        state.since if awaited else None,
        tuple([entrants[seat.player] for seat in table.seats if seat and seat.stand_in]),
    )
    return [SetField(PROGRESS, PROGRESS, msgpack.encode(progress))]


def address_changes(table: Table, identity: str, address: str | None) -> list[IndexChange]:
    """Stores a digest of the player's address, to show directors who shares one at this table."""
    if table.fixture is None or table.finished:
        return []
    fixture = table.fixture
    digest = keys.digest_of(f"{fixture.room}:{fixture.series}:{fixture.number}:{address}").encode()
    return [
        SetField(PROGRESS, f"{_ADDRESS}{entrant}", digest)
        for entrant, holder in zip(fixture.orders.entrants, fixture.orders.holders, strict=True)
        if holder == identity
    ]


def with_progress(line: TableLine, record: Mapping[str, bytes], *, for_director: bool) -> TableLine:
    if PROGRESS not in record:
        return line
    progress = msgpack.decode(record[PROGRESS], type=TableProgress)
    by_address: dict[bytes, list[int]] = {}
    for seated in line.seats if for_director else ():
        if digest := record.get(f"{_ADDRESS}{seated.entrant}"):
            by_address.setdefault(digest, []).append(seated.entrant)
    return replace(
        line,
        waiting_for=progress.waiting_for,
        since=progress.since,
        stand_ins=progress.stand_ins,
        same_address=tuple([tuple(group) for group in by_address.values() if len(group) > 1]),
    )
