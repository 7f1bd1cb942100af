"""Reads a score list from a file, or refuses it with the question that must be answered."""

from collections.abc import Callable
from itertools import zip_longest

from msgspec.structs import replace

from vorhand.records.cells import (
    BLANK,
    CELL_QUOTED,
    Grid,
    cell_at,
    grids_of_workbook,
    split_text,
    text_in,
    tidied,
    whole_number,
)
from vorhand.records.score_lists.aligned import split_aligned
from vorhand.records.score_lists.doubts import OpenQuestion
from vorhand.records.score_lists.one_table import ImportedList, read_table
from vorhand.records.workbook import is_workbook, read_workbook
from vorhand.sheets.ledger import Ledger
from vorhand_protocol.errors import BadList, Refused, SheetFull
from vorhand_protocol.files import MAX_COLUMNS, Alternative, ListAnswers, ListUnclear, NamedTotal
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import SheetOptions

_Read = Callable[[Grid, ListAnswers], ImportedList]

# Rows allowed besides the games: titles, repeated headings, subtotals and totals.
_OTHER_ROWS = 1000
# After this many rows, further worksheets are offered as choices without being read.
_MOST_ROWS_TRIED = 10_000
_NO_ANSWERS, _USUAL = ListAnswers(), SheetOptions()


def import_list(
    data: bytes,
    scoring: Scoring | None = None,
    most_lines: int | None = None,
    answers: ListAnswers = _NO_ANSWERS,
    usual: SheetOptions = _USUAL,
) -> ImportedList:
    """`scoring` overrules the file's scoring. The `usual` terms apply where the file names none.

    Refuses with `BadList`, `SheetFull` or `ListUnclear`, whose alternatives have the `answers`.
    """

    book = read_workbook(data) if is_workbook(data) else None

    def read(grid: Grid, answers: ListAnswers) -> ImportedList:
        if most_lines is not None and sum(map(bool, grid)) > most_lines + _OTHER_ROWS:
            raise Refused(SheetFull("lines", most_lines))
        imported = read_table(grid, scoring, usual, answers, book)
        if most_lines is not None and len(imported.sheet.lines) > most_lines:
            raise Refused(SheetFull("lines", most_lines))
        return imported

    if book is not None:
        return _of_workbook(grids_of_workbook(book), read, answers)
    text = text_in(data).rstrip(BLANK)
    # Refuse too many lines before parsing any, allowing for an empty line after each.
    if most_lines is not None and len(text.splitlines()) > 2 * (most_lines + _OTHER_ROWS):
        raise Refused(SheetFull("lines", most_lines))
    grid = split_text(text)
    width = max(map(len, grid), default=0)
    # Two cells may be a title with a comma in it.
    is_unseparated = width < 2 or (width == 2 and sum(len(row) == 2 for row in grid) == 1)
    return _read_or_transpose(split_aligned(text) if is_unseparated else grid, read, answers)


def _of_workbook(grids: dict[str, Grid], read: _Read, answers: ListAnswers) -> ImportedList:
    by_number = dict(enumerate(grids.items(), 1))
    if answers.worksheet:
        by_number = {n: each for n, each in by_number.items() if n == answers.worksheet}
    if len(by_number) == 1:
        return _read_or_transpose(next(iter(by_number.values()))[1], read, answers)
    lists: list[Alternative] = []
    # `blank` is the fallback: the first worksheet with headings but no games, or with a fault.
    blank, rows = None, 0
    for number, (title, grid) in by_number.items():
        chosen = replace(answers, worksheet=number)
        rows += sum(map(bool, grid))
        try:
            found = None if rows > _MOST_ROWS_TRIED else _read_or_transpose(grid, read, answers)
        except Refused as refusal:
            if _is_about_games(refusal, grid):
                lists.append(_alternative(chosen, None, title))
            elif refusal.reason != BadList("no_names"):
                blank = blank or chosen
            continue
        if found is None or found.sheet.lines:
            lists.append(_alternative(chosen, found, title))
        else:
            blank = blank or chosen
    if len(lists) > 1:
        raise Refused(ListUnclear("worksheet", 0, 0, "", "", tuple(lists)))
    if only := (lists[0].answers if lists else blank):
        return _of_workbook(grids, read, only)
    raise Refused(BadList("no_names"))


def _is_about_games(refusal: Refused, grid: Grid) -> bool:
    """Whether the refused worksheet looks like a score list, not like members, rules or results."""
    reason = refusal.reason
    if not isinstance(reason, BadList):
        return True
    if reason.problem in ("no_names", "no_scores", "only_totals"):
        return False
    scores = [sum(abs(whole_number(cell) or 0) > 17 for cell in row[1:]) for row in grid]
    return sum(count in (1, 2) for count in scores) > 2 or reason.row > 10


def _read_or_transpose(grid: Grid, read: _Read, answers: ListAnswers) -> ImportedList:
    """Reads the grid or, failing that, its transpose: some lists have a row for each player."""
    try:
        return _read_or_ask(grid, read, answers)
    except Refused as refusal:
        if refusal.reason != BadList("no_names") or len(grid) > MAX_COLUMNS:
            raise
        first_refusal = refusal
    # A title would become a column of its own.
    start = next((index for index, row in enumerate(grid) if sum(map(bool, row)) > 1), 0)
    rows = [row if index >= start else [] for index, row in enumerate(grid)]
    try:
        turned = _read_or_ask(tidied(map(list, zip_longest(*rows, fillvalue=""))), read, answers)
    except Refused as refusal:
        if not isinstance(reason := refusal.reason, ListUnclear) or reason.doubt == "player":
            raise first_refusal from None
        raise Refused(replace(reason, row=reason.column, column=reason.row)) from None
    if not any(any(line.scores) for line in turned.sheet.lines):
        raise first_refusal
    return turned


def _read_or_ask(grid: Grid, read: _Read, answers: ListAnswers) -> ImportedList:
    """Reads the grid. If that raises a question, tries each answer to show what it would give."""
    try:
        return read(grid, answers)
    except OpenQuestion as raised:
        question = raised
    ways: dict[ListAnswers, ImportedList | None] = {}
    refusals, misfitting = [], []
    for settling in question.settled_by:
        chosen = replace(answers, **settling)
        try:
            ways[chosen] = read(grid, chosen)
        except OpenQuestion as further:
            ways[chosen] = None
            misfitting += [chosen] * (further.doubt in ("stated_total", "stated_value"))
        except Refused as refusal:
            refusals.append(refusal)
    if not ways:
        raise refusals[0]
    # Do not ask if only one of the answers gives a list that fits its stated totals.
    fitting = [chosen for chosen in ways if chosen not in misfitting] or list(ways)
    if len(fitting) == 1 and question.doubt in ("player", "same_player", "last_game"):
        return ways[fitting[0]] or _read_or_ask(grid, read, fitting[0])
    row, column = question.row, question.column
    alternatives = tuple(_alternative(chosen, found) for chosen, found in ways.items())
    cell = cell_at(grid[row], column)[:CELL_QUOTED] if row >= 0 else ""
    instead = question.instead[:CELL_QUOTED]
    raise Refused(ListUnclear(question.doubt, row + 1, column + 1, cell, instead, alternatives))


def _alternative(answers: ListAnswers, found: ImportedList | None, title: str = "") -> Alternative:
    if found is None:
        return Alternative(answers, (), 0, None, title[:CELL_QUOTED])
    totals = {line.player: line.total for line in Ledger(found.sheet).standings()}
    named = tuple(NamedTotal(name, totals.get(p, 0)) for p, name in enumerate(found.names))
    scoring = found.sheet.head.options.scoring
    return Alternative(answers, named, len(found.sheet.lines), scoring, title[:CELL_QUOTED])
