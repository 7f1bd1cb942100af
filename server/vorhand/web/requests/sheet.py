"""Opening, following and editing a score sheet."""

from vorhand.hosting.sheets import people, service
from vorhand.sheets.moves import line_written
from vorhand.sheets.state import new_sheet
from vorhand.skat.house.presets import check_rules
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.limits import spend_on_rows
from vorhand.web.requests.registry import handler
from vorhand.web.sheet_reader import SheetReader
from vorhand_protocol.sheet import (
    EditSheet,
    FollowSheet,
    GetMySheets,
    GetSheetRows,
    LinePreviewed,
    MySheets,
    NextEvening,
    OpenSheet,
    PreviewLine,
    RemoveLine,
    SetSheetOptions,
    SheetMove,
    SheetOpened,
    SheetRows,
    SheetShown,
    WriteLine,
)

ROWS_PER_PAGE = 200


@handler
async def open_sheet(request: OpenSheet, caller: Caller) -> SheetOpened:
    caller.spend_on_opening()
    check_rules(request.options.rules)
    sheet = new_sheet(len(request.names), request.options)
    opened = await service.create(caller.hub.logs, caller.identity, sheet, request.names)
    return SheetOpened(request.id, *opened)


@handler
async def follow_sheet(request: FollowSheet, caller: Caller) -> SheetShown:
    caller.spend(COST_OF_READING)
    caller.following.leave_sheet()
    with caller.limiting_guesses():
        document, may_write = await service.find(
            caller.hub.logs, request.sheet, caller.identity, request.key
        )
    if not service.has_ledger(document):
        spend_on_rows(caller.payer, len(document.state.sheet.lines))
    ledger, pace = await service.ledger_of(document), caller.payer.address.requests
    reader = SheetReader(
        caller.outlet, pace, document, ledger, request.key, request.scoring, may_write
    )
    caller.following.enter_sheet(reader)
    return caller.at_sheet().next_update(request.id)


@handler
async def edit_sheet(request: EditSheet, caller: Caller) -> None:
    reader = caller.at_sheet(to_write=True)
    # A correction far up a long sheet redoes every row below it, to judge it and to show it.
    rows = _rows_redone(request.move, len(reader.ledger.rows))
    caller.spend(rows // ROWS_PER_PAGE)
    spend_on_rows(caller.payer, rows, times=2)
    await service.edit(reader.document, caller.identity, request)
    # Readers are updated in slices, and the writer must have the change before `done`.
    reader.catch_up()


def _rows_redone(move: SheetMove, rows: int) -> int:
    if isinstance(move, WriteLine | RemoveLine):
        return 0 if move.number is None else max(rows - move.number, 0)
    return rows if isinstance(move, SetSheetOptions) else 0


@handler
async def preview_line(request: PreviewLine, caller: Caller) -> LinePreviewed:
    line = line_written(caller.at_sheet().ledger.sheet, request.revision, request.move)
    return LinePreviewed(request.id, line.playing, line.scores, line.result, line.ramsch)


@handler
async def get_sheet_rows(request: GetSheetRows, caller: Caller) -> SheetRows:
    reader = caller.at_sheet()
    if len(reader.ledger.rows) - request.first > ROWS_PER_PAGE // 10:
        caller.spend(COST_OF_READING)
    return SheetRows(request.id, reader.ledger.page(request.first, ROWS_PER_PAGE, reader.scoring))


@handler
async def next_evening(request: NextEvening, caller: Caller) -> SheetOpened:
    reader = caller.at_sheet(to_write=True)
    caller.spend_on_opening()
    next_id = await service.carry_on(caller.hub.logs, reader.document, caller.identity, request)
    return SheetOpened(request.id, next_id, reader.key)


@handler
async def get_my_sheets(request: GetMySheets, caller: Caller) -> MySheets:
    caller.spend(COST_OF_READING)
    store, end = caller.hub.store, request.skip + people.LISTED
    owners = await people.read_latest_evenings(store, caller.identity)
    listings = await people.read_listings(store, caller.identity, owners[request.skip : end])
    return MySheets(request.id, listings, more=len(owners) > end)
