"""Finds a list's headings, in one row or two, and says what each column is headed."""

import re
from collections import Counter
from typing import NamedTuple

from vorhand.records.cells import Grid, cell_at, is_dash, whole_number
from vorhand.records.given_names import is_plainly_a_name
from vorhand.records.score_lists.words import (
    Role,
    is_also_a_name,
    is_only_a_total,
    is_won,
    kind_of,
    role_of,
)
from vorhand.skat.value import BID_VALUES
from vorhand_protocol.errors import BadList, Refused

FEWEST_PLAYERS = 3
SCORE_ROLES: tuple[Role, ...] = ("points", "value", "plus", "minus", "won", "lost", "total")
_ROWS_SEARCHED = 40
_SEAT = re.compile(r"(?i)(spieler|player|platz|sitz|seat) ?\d")


class Heading(NamedTuple):
    """A player's `name`, or a column's `role`. With both, it is one of a player's columns."""

    name: str
    role: Role | None


class Headings(NamedTuple):
    rows: list[int]
    by_column: dict[int, Heading]


def headings_of(grid: Grid) -> Headings:
    filled = [index for index, row in enumerate(grid) if row]
    if by_content := _of_declarers_under_any_heading(grid, filled[:_ROWS_SEARCHED]):
        return by_content
    place = _place_of_headings([grid[index] for index in filled])
    for first in (place, place - 1):
        rows = filled[max(first, 0) : first + 2]
        if len(rows) == 2 and _belong_together(grid[rows[0]], grid[rows[1]]):
            return Headings(rows, _of_two_rows(grid[rows[0]], grid[rows[1]]))
    return Headings([filled[place]], _of_one_row(grid[filled[place]]))


def _of_declarers_under_any_heading(grid: Grid, filled: list[int]) -> Headings | None:
    """Finds a column of declarers and one of values by content, under unknown headings."""
    start = next((place for place, row in enumerate(filled) if _has_scores(grid[row])), 0)
    if not start or any(_could_head(grid[row]) for row in filled[: start - 1]):
        return None
    top, rows = grid[filled[start - 1]], [grid[row] for row in filled[start:]]
    headings = {column: Heading("", _role(cell) or "remark") for column, cell in enumerate(top)}
    names, scores = [], []
    for column, heading in enumerate(top):
        cells = [cell for row in rows if (cell := cell_at(row, column))]
        numbers = [n for cell in cells if (n := whole_number(cell)) and abs(n) >= BID_VALUES[0]]
        texts = {cell for cell in cells if cell[0].isalpha() and not kind_of(cell)}
        is_full = 5 * len(cells) >= 4 * len(rows)
        if numbers and _role(heading) in (None, *SCORE_ROLES):
            scores.append(column)
        elif is_full and FEWEST_PLAYERS <= len(texts) < min(len(cells), 6) and not _role(heading):
            names += [column] * all(is_won(text) is None for text in texts)
    if len(names) != 1 or len(scores) != 1 or "declarer" in map(role_of, top):
        return None
    # Several names in the headings mean a column for each player, of whom only one has scored.
    if sum(not _role(cell) and is_plainly_a_name(cell) for cell in top) > 1:
        return None
    headings |= {names[0]: Heading("", "declarer"), scores[0]: Heading("", "points")}
    return Headings([filled[start - 1]], headings)


def _place_of_headings(rows: Grid) -> int:
    """The index of the heading row. A title that looks like names yields to a fuller row below."""
    for place, row in enumerate(rows[:_ROWS_SEARCHED]):
        roles = {role_of(cell) for cell in row}
        if _could_head(row) and roles & {"number", "dealer", "kind", "declarer"}:
            return place
        if sum(whole_number(cell) is not None for cell in row) == len([*filter(None, row)]):
            break
    found: int | None = None
    for place, row in enumerate(rows):
        if _could_head(row):
            if found is None or not _shape(row) <= _shape(rows[found]):
                found = place
        elif found is not None and _has_scores(row):
            break
    if found is None:
        raise Refused(BadList("no_names"))
    return found


def _could_head(row: list[str]) -> bool:
    if _has_scores(row):
        return False
    roles = {role_of(cell) for cell in row}
    names = [cell for cell in row if cell and (is_also_a_name(cell) or not _role(cell))]
    return len(names) >= FEWEST_PLAYERS or ("declarer" in roles and bool(roles & {*SCORE_ROLES}))


def _has_scores(row: list[str]) -> bool:
    cells = [cell for cell in row if cell and not cell.startswith("'")]
    has_dash = any(map(is_dash, cells)) and not any(role_of(cell) == "plus" for cell in cells)
    return has_dash or any(whole_number(cell) is not None for cell in cells)


def _shape(row: list[str]) -> set[int]:
    return {column for column, cell in enumerate(row) if cell}


def _role(cell: str) -> Role | None:
    return role_of(cell) or ("total" if is_only_a_total(cell) else None)


def _belong_together(upper: list[str], lower: list[str]) -> bool:
    if _has_scores(upper) or _has_scores(lower):
        return False
    below = Counter(role_of(cell) for cell in lower if cell)
    if any(below[role] >= FEWEST_PLAYERS for role in SCORE_ROLES):
        return len(_shape(upper)) >= FEWEST_PLAYERS
    if below["plus"] and below["minus"] and not _could_head(lower):
        return True
    if sum(bool(_SEAT.fullmatch(cell)) for cell in upper) >= FEWEST_PLAYERS:
        return _could_head(lower)
    # `Nr` is in a cell merged over both rows, and the names stand in the lower row.
    reaching_down = {role_of(upper[column]) for column in _shape(upper) - _shape(lower)}
    return "number" in reaching_down and _could_head(lower) and not _could_head(upper)


def _of_two_rows(upper: list[str], lower: list[str]) -> dict[int, Heading]:
    headings, above = {}, ""
    for column in range(max(len(upper), len(lower))):
        below = cell_at(lower, column)
        # A merged cell is saved in the first of its columns.
        above = cell_at(upper, column) or (above if below else "")
        is_name_above = above and (is_also_a_name(above) or not _role(above))
        if is_name_above and role_of(below) in SCORE_ROLES:
            headings[column] = Heading(above, role_of(below))
        elif below and not _role(below) and _role(above) in SCORE_ROLES:
            headings[column] = Heading(below, _role(above))
        elif text := below or above:
            headings[column] = _plain(text)
    return headings


def _of_one_row(row: list[str]) -> dict[int, Heading]:
    headings = {column: _plain(cell) for column, cell in enumerate(row) if cell}
    # Headings that join a name and a role, such as `Ute gew.` and `Summe Ute`.
    split = {c: parts for c in headings if not headings[c].role and (parts := _split(row[c]))}
    counts = Counter(heading.role for heading in split.values())
    headings |= {c: each for c, each in split.items() if counts[each.role] >= FEWEST_PLAYERS}
    # Roles such as `gew.` and `verl.` that follow each name belong to that player.
    counts = Counter(heading.role for heading in headings.values() if not heading.name)
    owner = ""
    for column, (name, role) in headings.items():
        if name or is_also_a_name(row[column]):
            owner = name or row[column]
        elif owner and role in SCORE_ROLES and counts[role] >= FEWEST_PLAYERS:
            headings[column] = Heading(owner, role)
    # If all names appear twice, the second set heads their running totals.
    named = [column for column, heading in headings.items() if not heading.role]
    first, again = named[: len(named) // 2], named[len(named) // 2 :]
    if len(first) >= FEWEST_PLAYERS and [row[c] for c in first] == [row[c] for c in again]:
        headings |= {column: Heading(row[column], "total") for column in again}
    return headings


def _plain(cell: str) -> Heading:
    role = _role(cell)
    return Heading("" if role else cell, role)


def _split(cell: str) -> Heading | None:
    name, _, last = cell.replace("_", " ").rpartition(" ")
    first, _, rest = cell.replace("_", " ").partition(" ")
    for owner, word in ((name, last), (rest, first)):
        if owner and (role := role_of(word)) in SCORE_ROLES:
            return Heading(owner.strip(" :-"), role)
    return None
