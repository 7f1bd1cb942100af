"""Reads a group's evenings from their tables, sheets and rooms."""

from vorhand.groups import readings
from vorhand.groups.taking_in import EveningId, News
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups.days import evening_day_of
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms.storage import ROOM
from vorhand.hosting.sheets import people, runs
from vorhand.hosting.sheets import service as sheets
from vorhand.hosting.tables import storage as tables
from vorhand.hosting.tables.loading import read_table
from vorhand.sheets.state import Splice
from vorhand.store.interface import Store
from vorhand_protocol.errors import NoSuchTable

# A sheet's first line is looked for among this many of its first changes.
FIRST_CHANGES = 20
# A stamp that matches no log entry, so that the evening is read again.
UNFINISHED = b"-"


async def read_series(
    store: Store, table_id: str, first: int, most: int, time_zone: str
) -> list[News]:
    """Up to `most` series from `first` on. Earlier ones no longer change."""
    owner = tables.owner_of(table_id)
    if (loaded := await read_table(store, owner)) is None:
        return []
    (state, tail, records), names, news = loaded, await read_names(store, owner), []
    table = state.table
    # A restore may have taken the table back to an earlier series.
    first = min(first, table.series)
    before = await records.read_series(store, owner, table, first - 1) if first > 1 else None
    for number in range(first, min(table.series + 1, first + most)):
        if (series := await records.read_series(store, owner, table, number)) is None:
            continue
        rows = await records.read_all_rows(store, owner, series)
        began = await _end_of_game(store, owner, series.first_deal) if rows else state.since
        reading = readings.of_series(table, names, series, rows, before)
        earlier: EveningId | None = ("table", table_id, number - 1) if before else None
        own: EveningId = ("table", table_id, number)
        day = evening_day_of(began, time_zone)
        news.append(News(own, tail.last_id, reading, day, began, state.since, earlier))
        before = series
    return news


async def _end_of_game(store: Store, owner: str, number: int) -> int:
    [position] = await store.read_fields(owner, tables.REVIEWS, [str(number)])
    [stored] = await store.read_entries(owner, [int(position or 0)])
    return tables.decode_entry(stored).at


async def read_sheet(logs: Logs, sheet_id: str, time_zone: str) -> tuple[News, str | None]:
    """Also gives the next evening's sheet. Raises Refused if it is gone."""
    document = await logs.documents.get(sheets.SHEET, sheet_id)
    # Format 1 did not keep the balances brought from earlier evenings once they were cleared.
    brought = await runs.brought_into(logs, document) if document.state.format == 1 else ()
    stamp, ledger = document.last_id, await sheets.ledger_of(document)
    head = ledger.sheet.head
    reading = readings.of_sheet(ledger, document.names, head.brought or brought)
    stored = (await logs.store.read_log(document.owner, 0, FIRST_CHANGES)).entries
    last = (await logs.store.read_log(document.owner, -1, 1)).entries
    entries = [sheets.SHEET.decode(each) for each in (*stored, *last)]
    lines = [it for it in entries if isinstance(it.move, Splice) or _has_lines(it.checkpoint)]
    began = (lines or entries)[0].at
    earlier: EveningId | None = ("sheet", head.previous, 1) if head.previous else None
    # Until the next sheet has been made, this one must be read again.
    [next_stamp] = await logs.store.read_last_ids([f"sheet:{head.next}"]) if head.next else [b"-"]
    news = News(
        ("sheet", sheet_id, 1),
        stamp if next_stamp else UNFINISHED,
        reading,
        evening_day_of(began, time_zone),
        began,
        entries[-1].at,
        earlier,
    )
    return news, head.next if next_stamp else None


def _has_lines(kept: sheets.KeptSheet | None) -> bool:
    return kept is not None and bool(kept.sheet.lines)


async def first_sheet_of(logs: Logs, sheet_id: str) -> str:
    """The earliest sheet in this one's run of evenings that has not been deleted."""
    with unless_refused(NoSuchTable):
        document = await logs.documents.get(sheets.SHEET, sheet_id)
        while (previous := document.state.sheet.head.previous) is not None:
            document, sheet_id = await logs.documents.get(sheets.SHEET, previous), previous
    return sheet_id


async def unseen_sheets_after(store: Store, sheet_id: str, known: set[str]) -> list[str]:
    """The later sheets in this one's run of evenings that the group has not read yet."""
    found: list[str] = []
    while True:
        owner = people.owner_of(sheet_id := people.next_id_of(sheet_id))
        if owner in known or not any(await store.read_last_ids([owner])):
            return found
        found.append(owner)


async def read_room(logs: Logs, room_id: str, time_zone: str) -> News:
    """Raises Refused if it is gone."""
    document = await logs.documents.get(ROOM, room_id)
    room, stamp = document.state, document.last_id
    reading = readings.of_room(room, document.names)
    ends = [it.terms.finished_at for it in room.series if it.terms.finished_at] or [now_ms()]
    day = evening_day_of(ends[0], time_zone)
    return News(("room", room_id, 1), stamp, reading, day, ends[0], ends[-1])
