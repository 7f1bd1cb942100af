"""A sheet's or a table's list as CSV."""

import asyncio

from vorhand.hosting import archive
from vorhand.records.list_export import export_list
from vorhand.tables.views import player_views
from vorhand.web.caller import COST_OF_READING, Caller, answer
from vorhand.web.requests.sheet import reader_of
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.sheet import Exported, ExportList
from vorhand_protocol.table import Row, Series

ROWS_PER_MESSAGE = 50
# Within one socket's burst, so that even the longest list can be had.
HIGHEST_COST = 80


@answer.register
async def export(request: ExportList, caller: Caller) -> Exported:
    rows: list[Row] = []
    if request.of == "sheet":
        reader = reader_of(caller)
        view = reader.ledger.view(reader.document.names)
        spend_on_list(view.lines, caller)
        rows += reader.ledger.rows
        players, seated, scoring = view.players, view.seated, reader.scoring or view.options.scoring
    else:
        live, _ = caller.at_table()
        table, names = live.scene.state.table, live.scene.names
        is_blank = table.games_finished < table.first_deal
        series = await series_at(caller, request.series or max(table.series - is_blank, 1))
        spend_on_list(series.last_deal - series.first_deal, caller)
        rows += await archive.read_all_rows(caller.hub.store, live.owner, series)
        players = player_views(table, names)
        seated, scoring = tuple(seat.player for seat in table.seats if seat), series.options.scoring
    scoring = request.scoring or scoring
    text = await asyncio.to_thread(export_list, rows, players, scoring, request.language, seated)
    return Exported(request.id, text)


async def series_at(caller: Caller, number: int) -> Series:
    live, _ = caller.at_table()
    series = await archive.read_series(caller.hub.store, live.owner, live.scene.state.table, number)
    if series is None:
        raise Refused(NotOffered())
    return series


def spend_on_list(rows: int, caller: Caller) -> None:
    caller.spend(min(COST_OF_READING + rows // ROWS_PER_MESSAGE, HIGHEST_COST))
