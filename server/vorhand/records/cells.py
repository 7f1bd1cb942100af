"""Tables as spreadsheets save them and people type them: bytes to cells, and cells to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from unicodedata import normalize

from vorhand.records.languages import VOCABULARIES
from vorhand.records.workbook import Workbook
from vorhand_protocol.errors import BadList, ListProblem, Refused
from vorhand_protocol.files import MAX_COLUMNS
from vorhand_protocol.sheet import Language

Grid = list[list[str]]
# Some of a grid's rows, by index.
Rows = dict[int, list[str]]
# In order of preference: a comma is also a decimal sign, and part of many a title.
SEPARATORS = ";\t,|"
# The characters of an empty row.
BLANK = f" \r\n{SEPARATORS}"
CELL_QUOTED = 40
_ROWS_SAMPLED = 50
_SEPARATOR_HINT = re.compile(r'\A"?sep=.?"?[;,]*(?=[\r\n])')
_DRAWN_LINE = re.compile(r"[-=_+:]{3}[-=_+: ]*|```\w*")
# A spreadsheet would run a cell as a formula if it starts with one of these signs.
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_BINARY = re.compile(r"[\x00-\x08]")
_DASHES = str.maketrans(dict.fromkeys("−–—‑‐‒－", "-"))
_WHOLE_NUMBER = re.compile(
    r"'?(?P<sign>[+±-]?)"
    # Scores have no fractions, so 1.056 means 1056. 48.000 may mean 48 or 48000, and is refused.
    r"(?:(?P<plain>[0-9]{1,9})(?:[.,]00?)?|(?P<grouped>[1-9][0-9]{0,2}[.,'’](?!000)[0-9]{3}))"
    r"(?P<minus>-?)"
)
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[Ee]\+0?[0-8]")


def text_in(data: bytes) -> str:
    # Imported here, since a server only writes lists, and would start a tenth slower.
    from bs4.dammit import UnicodeDammit

    if not data:
        # UnicodeDammit would log that it cannot decode this.
        return ""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if _BINARY.search(text):
        raise Refused(BadList("not_text"))
    # Drops Excel's `sep=;` line but keeps its line break, so that row numbers stay right.
    return _SEPARATOR_HINT.sub("", text.replace("\ufeff", "").rstrip("\x1a"))


def split_text(text: str) -> Grid:
    """Splits by the separator that gives the most rows several cells. Empty rows are kept."""
    sample = [line for line in text.splitlines() if line.strip()][:_ROWS_SAMPLED]

    def wide_rows(separator: str) -> int:
        return sum(min(len(row), 3) for row in _rows(sample, separator))

    try:
        return tidied(_rows(io.StringIO(text, newline=""), max(SEPARATORS, key=wide_rows)))
    except csv.Error:
        raise Refused(BadList("not_text")) from None


def grids_of_workbook(book: Workbook) -> dict[str, Grid]:
    return {title: tidied(rows) for title, rows in book.worksheets.items()}


def tidied(rows: Iterable[list[str]]) -> Grid:
    """Removes stray spaces and empty cells at a row's end, and blanks rules such as `-----`."""
    grid: Grid = []
    for row in rows:
        cells = [cell and normalize("NFC", " ".join(cell.split())) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MAX_COLUMNS:
            raise Refused(
                BadList("too_many_columns", len(grid) + 1, len(cells), cells[-1][:CELL_QUOTED])
            )
        is_drawn = cells and all(_DRAWN_LINE.fullmatch(cell) for cell in cells if cell)
        grid.append([] if is_drawn else cells)
    return grid


def cell_at(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def filled_in(rows: Iterable[list[str]], column: int) -> list[str]:
    """The column's cells that hold more than a dash."""
    return [cell for row in rows if (cell := cell_at(row, column)) and not is_dash(cell)]


def bad_cell(problem: ListProblem, row: int, column: int, cell: str) -> Refused:
    """Takes a row and a column that count from 0."""
    return Refused(BadList(problem, row + 1, column + 1, cell[:CELL_QUOTED]))


# Cached, since each way of reading a list parses every cell again.
@lru_cache(maxsize=1024)
def whole_number(cell: str) -> int | None:
    text = cell.translate(_DASHES).replace(" ", "")
    # Accountants write a loss in parentheses.
    if text.startswith("(") and text.endswith(")"):
        text = f"-{text[1:-1]}"
    if _SCIENTIFIC.fullmatch(text):
        exact = Decimal(text.replace(",", "."))
        return int(exact) if exact == int(exact) else None
    found = _WHOLE_NUMBER.fullmatch(text)
    if found is None or (found["sign"] and found["minus"]) or re.search(r"\d \d{1,2}\b", cell):
        return None
    number = int(found["plain"] or re.sub(r"\D", "", found["grouped"]))
    if found["sign"] == "±" and number:
        return None
    return -number if "-" in (found["sign"], found["minus"]) else number


@lru_cache(maxsize=1024)
def is_dash(cell: str) -> bool:
    return bool(cell) and not cell.translate(_DASHES).strip("-/")


def as_text_cell(text: str) -> str:
    """Prefixes an apostrophe if a spreadsheet would otherwise run the text as a formula."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def text_of(cell: str) -> str:
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell


def grid_lines(rows: Iterable[Sequence[str | int]], language: Language) -> Iterator[str]:
    """The rows as CSV, after the byte order mark that Excel needs to recognise UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=VOCABULARIES[language].separator)
    yield "\ufeff"
    for row in rows:
        writer.writerow(row)
        yield text.getvalue()
        text.seek(0)
        text.truncate()


def _rows(lines: Iterable[str], separator: str) -> Iterable[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)
