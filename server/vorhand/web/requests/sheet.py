"""Opening, following and editing a score sheet."""

from vorhand.hosting.sheets import people, service
from vorhand.hosting.sheets.roles import OWNER, WRITER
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
    ReplaceSheetLinks,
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
        document, access = await service.find(
            caller.hub.logs, request.sheet, caller.identity, request.key
        )
    if not service.has_ledger(document):
        spend_on_rows(caller.payer, len(document.state.sheet.lines))
    ledger, pace = await service.ledger_of(document), caller.payer.address.requests
    reader = SheetReader(caller.outlet, pace, document, ledger, access, request.scoring)
    caller.following.enter_sheet(reader)
    return caller.at_sheet().next_update(request.id)


@handler
async def edit_sheet(request: EditSheet, caller: Caller) -> None:
    removes_many = isinstance(request.move, RemoveLine) and request.move.through is not None
    reader = caller.at_sheet(OWNER if removes_many else WRITER)
    # A correction far up a long sheet redoes every row below it, to judge it and to show it.
    rows = _rows_redone(request.move, len(reader.ledger.rows))
    caller.spend(rows // ROWS_PER_PAGE)
    spend_on_rows(caller.payer, rows, times=2)
    await service.edit(reader.document, reader.access, request)
    # Readers are updated in slices, and the writer must have the change before `done`.
    reader.catch_up()


def _rows_redone(move: SheetMove, rows: int) -> int:
    if isinstance(move, RemoveLine):
        return max(rows - (move.through or move.number), 0)
    if isinstance(move, WriteLine):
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
    reader = caller.at_sheet(WRITER)
    caller.spend_on_opening()
    next_id = await service.carry_on(caller.hub.logs, reader.document, reader.access, request)
    return SheetOpened(request.id, next_id, reader.access.key)


@handler
async def replace_sheet_links(request: ReplaceSheetLinks, caller: Caller) -> None:
    reader = caller.at_sheet(OWNER)
    caller.spend(COST_OF_READING)
    await service.replace_links(caller.hub.store, reader.document, reader.access, request.id)
    reader.show()


@handler
async def get_my_sheets(request: GetMySheets, caller: Caller) -> MySheets:
    caller.spend(COST_OF_READING)
    store, end = caller.hub.store, request.skip + people.LISTED
    owners = await people.read_latest_evenings(store, caller.identity)
    listings = await people.read_listings(store, caller.identity, owners[request.skip : end])
    return MySheets(request.id, listings, more=len(owners) > end)
