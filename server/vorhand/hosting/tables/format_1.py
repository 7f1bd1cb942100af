"""Brings a table of format 1 up to date as it is loaded.

Format 1 kept neither a game's scoring, stake and Bocks with its row, nor the series before a
rematch. All are in the log's checkpoints. Every load repeats this until the next checkpoint.
"""

from typing import NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.tables import storage, upgraded_rows
from vorhand.skat.house import bock
from vorhand.skat.scoring import with_deal, without_plus
from vorhand.skat.settlement import left_open, with_row
from vorhand.store.interface import SetField, Store
from vorhand.tables.lists import series_of, settlement_of
from vorhand.tables.state import Table
from vorhand_protocol.moves import SettleUp
from vorhand_protocol.table import Row, Series


class Records(NamedTuple):
    """Rows and series worked out from the log, by number. They replace the stored ones."""

    rows: dict[int, Row]
    series: dict[int, Series]

    async def read_rows(self, store: Store, owner: str, first: int, last: int) -> list[Row]:
        stored = await storage.read_rows(store, owner, first, last)
        return [self.rows.get(row.number, row) for row in stored]

    async def read_all_rows(self, store: Store, owner: str, series: Series) -> list[Row]:
        last = series.last_deal
        starts = range(series.first_deal, last + 1, storage.MAX_ROWS)
        return [row for at in starts for row in await self.read_rows(store, owner, at, last)]

    async def read_series(
        self, store: Store, owner: str, table: Table, number: int
    ) -> Series | None:
        return self.series.get(number) or await storage.read_series(store, owner, table, number)

    async def store_in(self, store: Store, owner: str) -> None:
        """Safe from any process. Once stored, a repeat only reads, so it works on a full store."""
        pages = upgraded_rows.pages_of(self.rows.values())
        series = {str(number): msgpack.encode(each) for number, each in self.series.items()}
        changes = []
        for record, values in ((upgraded_rows.RECORD, pages), (storage.SERIES, series)):
            [stored] = await store.read_records([owner], record) if values else [{}]
            changes += [SetField(record, *each) for each in values.items() - stored.items()]
        if changes:
            with free_of_charge():
                await store.change(owner, changes)


NO_RECORDS = Records({}, {})


async def upgraded(store: Store, owner: str, table: Table) -> tuple[Table, Records]:
    """The table and its records as format 2 would have them. Writes nothing."""
    records = Records({}, {})
    if not table.games_finished:
        return table, records
    so_far: Table | None = None
    async for entry in storage.read_entries(store, owner):
        if entry.checkpoint is None:
            continue
        before, stored = so_far, entry.checkpoint.table
        if entry.checkpoint.format > 1:
            break
        so_far = _following(before, stored, isinstance(entry.move, SettleUp)) if before else stored
        if before and before.dealt and so_far.review:
            records.rows[so_far.review.row.number] = so_far.review.row
        if before and before.series != so_far.series:
            records.series[before.series] = series_of(before)
    assert so_far is not None
    return _with_list_of(so_far, table), records


def _following(before: Table, stored: Table, was_settled_up: bool) -> Table:
    """The checkpoint as it would be written today, given the one before it."""
    if stored.first_deal != before.first_deal:
        return replace(stored, series=before.series + 1, carried=left_open(settlement_of(before)))
    table = _with_list_of(before, stored)
    if was_settled_up:
        table = replace(table, carried=())
    if before.dealt is None or stored.review is None:
        return table
    row, options = stored.review.row, stored.options
    standings = with_deal(
        before.standings, row.seated, row.playing, row.kind, row.scores, options.scoring
    )
    if stored.fixture is not None:
        standings = without_plus(before.standings, standings, row.stand_ins)
    row = replace(row, standings=standings, scoring=options.scoring, stake=options.stake)
    row = replace(row, bocks=bock.next_game(before.upcoming).bocks)
    row = replace(row, dealt_again=bock.is_dealt_again(before.upcoming, row.kind))
    return replace(
        table,
        standings=standings,
        accounts=with_row(before.accounts, row),
        review=replace(stored.review, row=row),
    )


def _with_list_of(source: Table, table: Table) -> Table:
    return replace(
        table,
        series=source.series,
        standings=source.standings,
        accounts=source.accounts,
        carried=source.carried,
        before_bierlachs=source.before_bierlachs_under(table.options),
        review=table.review and source.review,
    )
