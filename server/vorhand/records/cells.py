"""Tables as spreadsheets save them and people type them: bytes to cells, and cells to CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from unicodedata import normalize

from bs4.dammit import UnicodeDammit

from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.sheet import Language

Grid = list[list[str]]
# In order of preference: a comma is also a decimal sign, and part of many a title.
SEPARATORS = ";\t,|"
_ROWS_SAMPLED = 50
# A spreadsheet would run a cell that starts so as a formula.
_LIKE_A_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_BINARY = re.compile(r"[\x00-\x08]")
_DASHES = str.maketrans(dict.fromkeys("−–—‑‐‒－", "-"))
_WHOLE_NUMBER = re.compile(
    r"'?(?P<sign>[+±-]?)"
    # 1.056 is grouped, since there are no fractions. 48.000 could be either, and is neither here.
    r"(?:(?P<plain>[0-9]{1,9})(?:[.,]00?)?|(?P<grouped>[1-9][0-9]{0,2}[.,'’](?!000)[0-9]{3}))"
    r"(?P<minus>-?)"
)
_SCIENTIFIC = re.compile(r"[+-]?[0-9](?:[.,][0-9]{1,15})?[Ee]\+0?[0-8]")


def read_grid(data: bytes, columns: int = 2) -> Grid:
    """The trimmed cells, empty rows too, by the separator that gives most rows `columns` cells."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if _BINARY.search(text):
        raise Refused(BadList("not_text"))
    sample = [line for line in text.splitlines() if line.strip()][:_ROWS_SAMPLED]

    def wide_rows(separator: str) -> int:
        return sum(len(row) >= columns for row in _rows(sample, separator))

    try:
        rows = _rows(
            io.StringIO(normalize("NFC", text), newline=""), max(SEPARATORS, key=wide_rows)
        )
        return [[" ".join(cell.split()) for cell in row] for row in rows]
    except csv.Error:
        raise Refused(BadList("not_text")) from None


def whole_number(cell: str) -> int | None:
    text = cell.translate(_DASHES).replace(" ", "")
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


def is_dash(cell: str) -> bool:
    return bool(cell) and not cell.translate(_DASHES).strip("-/")


def as_text_cell(text: str) -> str:
    """With the apostrophe by which spreadsheets mark text, where they would see a formula."""
    return f"'{text}" if _LIKE_A_FORMULA.match(text) else text


def text_of(cell: str) -> str:
    return cell.removeprefix("'") if _LIKE_A_FORMULA.match(cell) else cell


def write_grid(rows: Iterable[Sequence[str | int]], language: Language) -> str:
    """Excel needs the byte order mark to see UTF-8, and in German, semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";" if language == "de" else ",").writerows(rows)
    return "\ufeff" + text.getvalue()


def _rows(lines: Iterable[str], separator: str) -> Iterable[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)
