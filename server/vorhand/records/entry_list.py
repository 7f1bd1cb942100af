"""Entry lists as people paste them and spreadsheets save them."""

import re
from collections import Counter
from typing import NamedTuple

from vorhand.records.cells import Grid, is_dash, read_grid, text_of
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.room import ListEntry
from vorhand_protocol.table import MAX_NAME

_HEADINGS = {
    "first": "vorname|firstname|givenname|forename|first",
    "last": "nachname|familienname|zuname|lastname|surname|familyname|last",
    "name": "names?|namen|fullname|players?|playername|participants?|entrants?|spieler|spielerin"
    "|spielername|teilnehmer|teilnehmerin|namevorname|vornamename|vorundnachname",
    "team": "teams?|teamname|mannschaft|mannschaftsname|tandem|paar|pair",
}
_ROWS_ABOVE_THE_HEADINGS = 20
_NUMBERING = re.compile(r"^(?:\d{1,4}[.):]\s*|[-•*]\s+)")
_FOOTER = re.compile(r"(?:total|summe|gesamt|anzahl)\b[\s:\d]*", re.IGNORECASE)


class Columns(NamedTuple):
    names: list[int]
    team: int | None


def read_entries(data: bytes, *, with_teams: bool) -> list[ListEntry]:
    """Without headings, the text in a row is the name, and with teams its last cell the team."""
    grid = read_grid(data)
    if grid and re.fullmatch("sep=.?", "".join(grid[0])):
        grid[0] = []
    start, columns = _headings_in(grid) or (0, _columns_of(grid, with_teams))
    entries = []
    for number, row in enumerate(grid[start:], start + 1):
        name = " ".join(filter(None, (_cell(row, column) for column in columns.names)))
        name, team = _NUMBERING.sub("", name), _cell(row, columns.team) if with_teams else ""
        if max(len(name), len(team)) > MAX_NAME:
            raise Refused(BadList("bad_name", number, columns.names[0] + 1, name[:40]))
        is_heading = bool(start) and row == grid[start - 1]
        if name and not is_heading and not _FOOTER.fullmatch(name):
            entries.append(ListEntry(name, team or None))
    if not entries:
        raise Refused(BadList("no_names"))
    return entries


def _cell(row: list[str], column: int | None) -> str:
    cell = row[column] if column is not None and column < len(row) else ""
    return "" if is_dash(cell) else text_of(cell)


def _headings_in(grid: Grid) -> tuple[int, Columns] | None:
    """The fullest row that names a column: a title above may well say "Players"."""
    best, width = None, 0
    for number, row in enumerate(grid[:_ROWS_ABOVE_THE_HEADINGS], 1):
        found: dict[str, int] = {}
        for column, cell in enumerate(row):
            word = re.sub(r"[\W_]|(?<=er)\W*in(?:nen)?$", "", cell.casefold())
            for kind, pattern in _HEADINGS.items():
                if re.fullmatch(pattern, word):
                    found.setdefault(kind, column)
        # Beside "Vorname", "Name" is the family name.
        kinds = ("first", "last" if "last" in found else "name")
        names = [found[kind] for kind in kinds if kind in found]
        if names and (filled := sum(map(bool, row))) > width:
            best, width = (number, Columns(names, found.get("team"))), filled
    return best


def _columns_of(grid: Grid, with_teams: bool) -> Columns:
    counts = Counter(
        column
        for row in grid
        for column, cell in enumerate(row)
        if any(map(str.isalpha, cell)) and not re.search(r"\w@\w", cell)
    )
    texts = sorted(counts) or [0]
    return Columns(texts[:-1], texts[-1]) if with_teams and texts[1:] else Columns(texts, None)
