"""Opening, following and editing a score sheet."""

from vorhand.hosting import keys, sheets
from vorhand.skat.house.presets import check_rules
from vorhand.tables.sheets.ledger import Ledger, lines_in_common
from vorhand.tables.sheets.moves import line_written
from vorhand.tables.sheets.state import Sheet, new_sheet
from vorhand.web.caller import COST_OF_READING, Caller, answer
from vorhand_protocol.errors import NoSuchTable, NotOffered, OutOfOrder, Refused
from vorhand_protocol.sheet import (
    EditSheet,
    FollowSheet,
    GetSheetRows,
    LinePreviewed,
    NextEvening,
    OpenSheet,
    PreviewLine,
    SheetOpened,
    SheetRows,
    SheetShown,
)
from vorhand_protocol.to_client import Done, Error

ROWS_PER_PAGE = 200


class Reader:
    """A socket that follows a sheet."""

    def __init__(
        self, caller: Caller, document: sheets.SheetDocument, request: FollowSheet, may_write: bool
    ) -> None:
        self.document = document
        self.key = request.key
        self.scoring = request.scoring
        self.may_write = may_write
        self._send = caller.send
        self._watch_key = keys.watch_key_of(request.key) if may_write else request.key
        self._shown: Sheet | None = None

    @property
    def ledger(self) -> Ledger:
        return sheets.ledger_of(self.document)

    def show(self, request_id: str | None = None) -> None:
        if self.document.is_gone:
            self._send(Error(request_id, NoSuchTable()))
            return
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
    opened = await sheets.create(caller.hub, caller.identity, sheet, request.names)
    return SheetOpened(request.id, *opened)


@answer.register
async def follow_sheet(request: FollowSheet, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    caller.unfollow("sheet")
    with caller.guessing():
        document, may_write = await sheets.find(caller.hub, request.sheet, request.key)
    reader = _readers[caller] = Reader(caller, document, request, may_write)

    def leave() -> None:
        document.listeners.remove(reader.show)
        del _readers[caller]

    document.listeners.add(reader.show)
    caller.follow("sheet", leave)
    reader.show(request.id)


@answer.register
async def edit_sheet(request: EditSheet, caller: Caller) -> Done:
    reader = reader_of(caller, to_write=True)
    # A correction far up a long sheet redoes every row below it.
    caller.spend(len(reader.ledger.rows) // ROWS_PER_PAGE)
    await sheets.edit(reader.document, caller.identity, request)
    return Done(request.id)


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
    next_id = await sheets.carry_on(caller.hub, reader.document, caller.identity, request)
    return SheetOpened(request.id, next_id, reader.key)
