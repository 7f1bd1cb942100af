"""A sheet's or a table's list as CSV."""

import asyncio

from vorhand.hosting import archive
from vorhand.records.list_export import export_list
from vorhand.tables.views import player_views
from vorhand.web.caller import COST_OF_READING, Caller, answer
from vorhand.web.requests.sheet import reader_of
from vorhand_protocol.sheet import Exported, ExportList
from vorhand_protocol.table import Row

ROWS_PER_MESSAGE = 50
# Within one socket's burst, so that even the longest list can be had.
HIGHEST_COST = 80


@answer.register
async def export(request: ExportList, caller: Caller) -> Exported:
    rows: list[Row] = []
    if request.of == "sheet":
        reader = reader_of(caller)
        view = reader.ledger.view(reader.document.names)
        _spend_on(view.lines, caller)
        rows += reader.ledger.rows
        players, seated, scoring = view.players, view.seated, reader.scoring or view.options.scoring
    else:
        live, _ = caller.at_table()
        table, names = live.scene.state.table, live.scene.names
        _spend_on(table.games_finished - table.first_deal, caller)
        for first in range(table.first_deal, table.games_finished + 1, archive.MAX_ROWS):
            rows += await archive.read_rows(
                caller.hub.store, live.owner, first, table.games_finished
            )
        players = player_views(table, names)
        seated, scoring = tuple(seat.player for seat in table.seats if seat), table.options.scoring
    scoring = request.scoring or scoring
    text = await asyncio.to_thread(export_list, rows, players, scoring, request.language, seated)
    return Exported(request.id, text)


def _spend_on(rows: int, caller: Caller) -> None:
    caller.spend(min(COST_OF_READING + rows // ROWS_PER_MESSAGE, HIGHEST_COST))
