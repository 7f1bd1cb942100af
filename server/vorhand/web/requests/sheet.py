"""Opening, following and editing a score sheet."""

from vorhand.hosting.groups.paying import PAYING_MOVES, check_keeps_own_money
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.sheets import history, people, runs, service
from vorhand.hosting.sheets.roles import OWNER, WRITER
from vorhand.sheets.moves import line_written
from vorhand.sheets.restoring import brings_back_payment
from vorhand.sheets.state import new_sheet
from vorhand.skat.house.presets import check_rules
from vorhand.skat.real_cards import require
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.limits import spend_on_rows
from vorhand.web.requests.registry import handler
from vorhand.web.sheet_reader import SheetReader
from vorhand_protocol.errors import Unavailable
from vorhand_protocol.sheet import (
    EditSheet,
    FollowSheet,
    GetMySheets,
    GetSheetChanges,
    GetSheetRows,
    GoBack,
    LinePreviewed,
    MySheets,
    NextEvening,
    OpenSheet,
    PreviewLine,
    RemoveLine,
    ReplaceSheetLinks,
    SetSheetOptions,
    SheetChanges,
    SheetMove,
    SheetOpened,
    SheetRows,
    SheetShown,
    WriteLine,
)

ROWS_PER_PAGE = 200
# In rows: finding an earlier state in the log, and passing a change on to one later evening.
COST_OF_REPLAY, COST_OF_EVENING = 500, 20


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
    # It must open on a full store too.
    with unless_refused(Unavailable):
        await runs.brought_into(caller.hub.logs, document)
    if not service.has_ledger(document):
        spend_on_rows(caller.payer, len(document.state.sheet.lines))
    ledger, pace = await service.ledger_of(document), caller.payer.address.requests
    reader = SheetReader(caller.outlet, pace, document, ledger, access, request.scoring)
    caller.following.enter_sheet(reader)
    return caller.at_sheet().next_update(request.id)


@handler
async def edit_sheet(request: EditSheet, caller: Caller) -> None:
    removes_many = isinstance(request.move, RemoveLine) and request.move.through is not None
    reader = caller.at_sheet(OWNER if removes_many or isinstance(request.move, GoBack) else WRITER)
    document = reader.document
    # A correction far up a long sheet redoes every row below it, to judge it and to show it.
    rows = _rows_redone(request.move, len(reader.ledger.rows))
    caller.spend(rows // ROWS_PER_PAGE)
    spend_on_rows(caller.payer, rows, times=2)
    sheet, is_owner = document.state.sheet, reader.access.role.rights == OWNER
    # One for an earlier revision is stale, or repeats a mark that has been stored.
    if type(request.move) in PAYING_MOVES and request.revision >= sheet.revision:
        await check_keeps_own_money(caller.hub.store, document.owner)
    if isinstance(request.move, GoBack) or (is_owner and sheet.restorations):
        await _edit_with_later_evenings(request, caller, reader)
    else:
        await service.edit(document, reader.access, request)
    # Readers are updated in slices, and the writer must have the change before `done`.
    reader.catch_up()


async def _edit_with_later_evenings(
    request: EditSheet, caller: Caller, reader: SheetReader
) -> None:
    document, logs, earlier = reader.document, caller.hub.logs, None
    if isinstance(request.move, GoBack):
        caller.spend(COST_OF_READING)
        spend_on_rows(caller.payer, COST_OF_REPLAY)
        await document.reread()
        require(request.move.before < document.length, "line")
        earlier = await history.sheet_before(logs.store, document, request.move.before)
        spend_on_rows(caller.payer, len(earlier.lines), times=2)
        if brings_back_payment(document.state.sheet, earlier):
            await check_keeps_own_money(logs.store, document.owner)
    run = await runs.from_here(logs, document)
    spend_on_rows(caller.payer, sum(COST_OF_EVENING + len(it.state.sheet.lines) for it in run[1:]))
    await runs.carry_forward(run, will_change=True)
    await service.edit(document, reader.access, request, earlier)
    if earlier is not None:
        await runs.brought_into(logs, document)
    # Updates those who have a later evening open. For others, opening it recomputes its balances.
    await runs.carry_forward(await runs.from_here(logs, document))


@handler
async def get_sheet_changes(request: GetSheetChanges, caller: Caller) -> SheetChanges:
    document = caller.at_sheet(OWNER).document
    caller.spend(COST_OF_READING)
    spend_on_rows(caller.payer, COST_OF_REPLAY + len(document.state.sheet.lines))
    page = await history.read_runs(caller.hub.store, document, caller.identity, request.before)
    return SheetChanges(request.id, *page)


def _rows_redone(move: SheetMove, rows: int) -> int:
    if isinstance(move, RemoveLine):
        return max(rows - (move.through or move.number), 0)
    if isinstance(move, WriteLine):
        return 0 if move.number is None else max(rows - move.number, 0)
    return rows if isinstance(move, SetSheetOptions) else 0


@handler
async def preview_line(request: PreviewLine, caller: Caller) -> LinePreviewed:
    reader = caller.at_sheet()
    is_owner = reader.access.role.rights == OWNER
    line = line_written(reader.ledger.sheet, request.revision, request.move, is_owner=is_owner)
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
