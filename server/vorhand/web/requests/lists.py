"""A sheet's or a table's list as CSV."""

from vorhand.hosting.limits.pacing import in_slices
from vorhand.records.list_export import WholeList, export_lines, list_of_sheet
from vorhand.tables.views import player_views
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.limits import spend_on_rows
from vorhand.web.requests.registry import handler
from vorhand_protocol.errors import NotOffered, Refused
from vorhand_protocol.sheet import Exported, ExportList, SheetOptions
from vorhand_protocol.table import Series

ROWS_PER_MESSAGE = 50
# In messages. Less than a socket's burst, so that even the longest list can be read.
HIGHEST_COST = 80


@handler
async def export(request: ExportList, caller: Caller) -> Exported:
    if request.of == "sheet":
        reader = caller.at_sheet()
        spend_on_list(len(reader.ledger.rows), caller)
        whole = list_of_sheet(reader.ledger, reader.document.names)
        scoring = request.scoring or reader.scoring
    else:
        whole, scoring = await _list_of_table(caller, request.series), request.scoring
    return Exported(
        request.id, "".join(await in_slices(export_lines(whole, request.language, scoring)))
    )


async def _list_of_table(caller: Caller, number: int | None) -> WholeList:
    live, _ = caller.at_table()
    table, names = live.table, live.facts.names
    is_blank = table.games_finished < table.first_deal
    series = await series_at(caller, number or max(table.series - is_blank, 1))
    spend_on_list(series.last_deal - series.first_deal, caller)
    rows = await live.records.read_all_rows(caller.hub.store, live.owner, series)
    terms, goes_on = series.options, series.number == table.series and not table.finished
    seated = tuple(seat.player for seat in table.seats if seat)
    # The file must open as a score sheet, which needs three players who are still seated.
    if rows and (series.number < table.series or len(seated) < 3):
        seated = rows[-1].seated
    dealing = table.seats[table.dealer] if goes_on else None
    return WholeList(
        rows,
        [terms.rules] * len(rows),
        player_views(table, names),
        SheetOptions(terms.rules, terms.scoring, terms.target, terms.stake),
        series.settlement,
        seated,
        dealing.player if dealing else None,
        table.upcoming if goes_on else (),
    )


async def series_at(caller: Caller, number: int) -> Series:
    live, _ = caller.at_table()
    series = await live.records.read_series(caller.hub.store, live.owner, live.table, number)
    if series is None:
        raise Refused(NotOffered())
    return series


def spend_on_list(rows: int, caller: Caller) -> None:
    caller.spend(min(COST_OF_READING + rows // ROWS_PER_MESSAGE, HIGHEST_COST))
    spend_on_rows(caller.payer, rows)
