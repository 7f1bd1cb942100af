"""Brings a table of format 1 up to date as it is loaded.

Format 1 kept neither a game's scoring and stake with its row, nor the series before a rematch.
Both are in the log's checkpoints. Until the table's next checkpoint, each load repeats this.
"""

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.hosting import archive
from vorhand.hosting.charged_store import free_of_charge
from vorhand.skat.scoring import with_deal, without_plus
from vorhand.skat.settlement import left_open, with_row
from vorhand.store.interface import SetField, Store
from vorhand.tables.lists import series_of, settlement_of
from vorhand.tables.state import Table
from vorhand_protocol.moves import SettleUp


async def upgraded(store: Store, owner: str, table: Table) -> Table:
    """Also rewrites the records that follow from the log, which any process may do at any time."""
    if not table.games_finished:
        return table
    so_far: Table | None = None
    changes: list[SetField] = []
    async for entry in archive.read_entries(store, owner):
        if entry.checkpoint is None:
            continue
        before, stored = so_far, entry.checkpoint.table
        if entry.checkpoint.format > 1:
            break
        so_far = _following(before, stored, isinstance(entry.move, SettleUp)) if before else stored
        if before and before.dealt and so_far.review:
            row = so_far.review.row
            changes.append(SetField(archive.ROWS, str(row.number), msgpack.encode(row)))
        if before and before.series != so_far.series:
            series = msgpack.encode(series_of(before))
            changes.append(SetField(archive.SERIES, str(before.series), series))
    assert so_far is not None
    with free_of_charge():
        await store.change(owner, changes)
    return _with_list_of(so_far, table)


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
        review=table.review and source.review,
    )
