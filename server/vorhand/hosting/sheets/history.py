"""A sheet's earlier states and who changed them, read from its log. The log holds no names."""

from collections.abc import AsyncIterator, Callable, Iterator
from hashlib import sha256
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs.documents import DocumentEntry
from vorhand.hosting.logs.log_tail import refusing_faults
from vorhand.hosting.sheets.service import SHEET, KeptSheet, NewLinks, SheetDocument
from vorhand.sheets.state import Change, Sheet
from vorhand.store.interface import Store
from vorhand.tables.log import DamagedLog
from vorhand_protocol.sheet import ChangeKind, ChangeRun

# Few, since each entry may hold the whole sheet.
ENTRIES_PER_READ = 20
# A page ends at the first checkpoint after this many runs, or this many entries plus lines.
RUNS_PER_PAGE, WORK_PER_PAGE = 20, 2000
# A longer pause starts a new run.
PAUSE_MS = 5 * 60_000
LogEntry = DocumentEntry[KeptSheet, Change | NewLinks]


class Moment(NamedTuple):
    """The figures of a sheet after one log entry. Comparing two shows what the entry changed."""

    position: int
    by: str
    at: int
    revision: int
    lines: int
    corrections: int
    restorations: int
    is_closed: bool


async def sheet_before(store: Store, document: SheetDocument, change: int) -> Sheet:
    return (await _replay(store, document.owner, change))[1]


async def read_runs(
    store: Store, document: SheetDocument, identity: str, before: int | None
) -> tuple[tuple[ChangeRun, ...], int | None]:
    """The runs before that change, newest first, and the `before` of the next page."""
    end = min(before or document.length, document.length)
    moments: list[Moment] = []
    runs: list[ChangeRun] = []
    work = 0

    def writer(by: str) -> str | None:
        # Salted, so that nobody can follow a person from one sheet to another.
        return None if by == identity else sha256(f"{document.id}:{by}".encode()).hexdigest()[:8]

    while end and (len(moments) < 2 or (len(runs) < RUNS_PER_PAGE and work < WORK_PER_PAGE)):
        earlier, _ = await _replay(store, document.owner, end)
        moments, end = earlier + moments, earlier[0].position
        work += len(earlier) + earlier[0].lines
        runs = _runs(moments, writer)
    # The change at `end` is left for the next page, since listing it needs the state before it.
    return tuple(reversed(runs)), end + 1 if end else None


def _runs(moments: list[Moment], writer: Callable[[str], str | None]) -> list[ChangeRun]:
    runs: list[ChangeRun] = []
    previous = None
    for old, new in pairwise(moments):
        # New links, and balances that the server carried over, cannot be undone and are not listed.
        if new.revision == old.revision or not new.by:
            continue
        kind = _kind_of(old, new)
        goes_on = previous and previous.by == new.by and new.at - previous.at <= PAUSE_MS
        if goes_on and runs[-1].kind == kind != "went_back":
            runs[-1] = replace(runs[-1], count=runs[-1].count + 1, lines_after=new.lines)
        else:
            run = ChangeRun(new.position, 1, new.at, writer(new.by), kind, old.lines, new.lines)
            runs.append(run)
        previous = new
    return runs


def _kind_of(old: Moment, new: Moment) -> ChangeKind:
    if new.restorations > old.restorations:
        return "went_back"
    if new.corrections > old.corrections:
        return "corrected"
    if new.is_closed != old.is_closed:
        return "closed"
    return "wrote" if new.lines > old.lines else "other"


async def _replay(store: Store, owner: str, end: int) -> tuple[list[Moment], Sheet]:
    """Replays from the last checkpoint before position `end`, at the cost of loading a sheet."""
    entries: list[LogEntry] = []
    moments: list[Moment] = []
    kept: KeptSheet | None = None

    def replaying() -> Iterator[None]:
        nonlocal kept
        for position, entry in enumerate(reversed(entries), end - len(entries)):
            kept = SHEET.replayed(kept, entry)
            sheet = kept.sheet
            counts = sheet.revision, len(sheet.lines), sheet.corrections, sheet.restorations
            moments.append(Moment(position, entry.by, entry.at, *counts, bool(sheet.head.next)))
            yield

    with refusing_faults(owner):
        async for entry in _read_backwards(store, owner, end):
            entries.append(entry)
            if entry.checkpoint is not None:
                break
        await in_slices(replaying())
        if kept is None:
            raise DamagedLog("no checkpoint")
    return moments, kept.sheet


async def _read_backwards(store: Store, owner: str, end: int) -> AsyncIterator[LogEntry]:
    for stop in range(end, 0, -ENTRIES_PER_READ):
        start = max(stop - ENTRIES_PER_READ, 0)
        for stored in reversed((await store.read_log(owner, start, stop - start)).entries):
            yield SHEET.decode(stored)
