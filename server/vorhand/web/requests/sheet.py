"""Opening, following and editing a score sheet."""

import time

from vorhand.hosting import keys
from vorhand.hosting.sheets import people, service
from vorhand.sheets.ledger import Ledger, lines_in_common
from vorhand.sheets.moves import line_written
from vorhand.sheets.state import Sheet, new_sheet
from vorhand.skat.house.presets import check_rules
from vorhand.web.socket.caller import COST_OF_READING, Caller, answer
from vorhand_protocol.errors import NoSuchTable, NotOffered, OutOfOrder, Refused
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
from vorhand_protocol.to_client import Done, Error

ROWS_PER_PAGE = 200
# Seconds that it takes to show a change to one reader.
SHOWING_FEE = 0.0002


class Reader:
    """A socket that follows a sheet."""

    def __init__(
        self,
        caller: Caller,
        document: service.SheetDocument,
        ledger: Ledger,
        request: FollowSheet,
        may_write: bool,
    ) -> None:
        self.document = document
        self.ledger = ledger
        self.key = request.key
        self.scoring = request.scoring
        self.may_write = may_write
        self._send = caller.send
        self._pace = caller.payer.address.requests
        self._watch_key = keys.watch_key_of(self.key) if self.key and may_write else self.key
        self._shown: Sheet | None = None

    def catch_up(self) -> None:
        if self._shown is not self.ledger.sheet:
            self.show()

    def show(self, request_id: str | None = None) -> None:
        if self.document.is_gone:
            self._send(Error(request_id, NoSuchTable()))
            return
        if self._pace is not None:
            self._pace.charge(SHOWING_FEE, time.monotonic())
        view, sheet = self.ledger.view(self.document.names, self.scoring), self.ledger.sheet
        kept = lines_in_common(self._shown, sheet) if self._shown else 0
        self._shown = sheet
        self._send(
            SheetShown(request_id, self.document.id, view, kept, self.may_write, self._watch_key)
        )


_readers: dict[Caller, Reader] = {}


def reader_of(caller: Caller, *, to_write: bool = False) -> Reader:
    if caller not in _readers:
        raise Refused(OutOfOrder("enter"))
    reader = _readers[caller]
    if reader.document.is_gone:
        raise Refused(NoSuchTable())
    if to_write and not reader.may_write:
        raise Refused(NotOffered())
    return reader


@answer.register
async def open_sheet(request: OpenSheet, caller: Caller) -> SheetOpened:
    caller.spend_on_opening()
    check_rules(request.options.rules)
    sheet = new_sheet(len(request.names), request.options)
    opened = await service.create(caller.hub.logs, caller.identity, sheet, request.names)
    return SheetOpened(request.id, *opened)


@answer.register
async def follow_sheet(request: FollowSheet, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    caller.unfollow("sheet")
    with caller.guessing():
        document, may_write = await service.find(
            caller.hub.logs, request.sheet, caller.identity, request.key
        )
    if not service.has_ledger(document):
        caller.spend_on_rows(len(document.state.sheet.lines))
    ledger = await service.ledger_of(document)
    reader = _readers[caller] = Reader(caller, document, ledger, request, may_write)

    def leave() -> None:
        document.listeners.remove(reader.show)
        del _readers[caller]

    document.listeners.add(reader.show)
    caller.follow("sheet", leave)
    reader.show(request.id)


@answer.register
async def edit_sheet(request: EditSheet, caller: Caller) -> Done:
    reader = reader_of(caller, to_write=True)
    # A correction far up a long sheet redoes every row below it, to judge it and to show it.
    rows = _rows_redone(request.move, len(reader.ledger.rows))
    caller.spend(rows // ROWS_PER_PAGE)
    caller.spend_on_rows(rows, times=2)
    await service.edit(reader.document, caller.identity, request)
    # Among a crowd of readers, the writer may not have been told yet.
    reader.catch_up()
    return Done(request.id)


def _rows_redone(move: SheetMove, rows: int) -> int:
    if isinstance(move, WriteLine | RemoveLine):
        return 0 if move.number is None else max(rows - move.number, 0)
    return rows if isinstance(move, SetSheetOptions) else 0


@answer.register
async def preview_line(request: PreviewLine, caller: Caller) -> LinePreviewed:
    line = line_written(reader_of(caller).ledger.sheet, request.revision, request.move)
    return LinePreviewed(request.id, line.playing, line.scores, line.result, line.ramsch)


@answer.register
async def get_sheet_rows(request: GetSheetRows, caller: Caller) -> SheetRows:
    reader = reader_of(caller)
    if len(reader.ledger.rows) - request.first > ROWS_PER_PAGE // 10:
        caller.spend(COST_OF_READING)
    return SheetRows(request.id, reader.ledger.page(request.first, ROWS_PER_PAGE, reader.scoring))


@answer.register
async def next_evening(request: NextEvening, caller: Caller) -> SheetOpened:
    reader = reader_of(caller, to_write=True)
    caller.spend_on_opening()
    next_id = await service.carry_on(caller.hub.logs, reader.document, caller.identity, request)
    return SheetOpened(request.id, next_id, reader.key)


@answer.register
async def get_my_sheets(request: GetMySheets, caller: Caller) -> MySheets:
    caller.spend(COST_OF_READING)
    store, end = caller.hub.store, request.skip + people.LISTED
    owners = await people.read_latest_evenings(store, caller.identity)
    listings = await people.read_listings(store, caller.identity, owners[request.skip : end])
    return MySheets(request.id, listings, more=len(owners) > end)
