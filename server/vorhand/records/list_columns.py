"""Finds a list's row of headings, and what each column holds."""

from dataclasses import dataclass, field

from vorhand.records.cells import Grid, is_dash, whole_number
from vorhand.records.list_words import Role, labels_totals, name_in, role_of
from vorhand_protocol.errors import BadList, ListProblem, Refused
from vorhand_protocol.sheet import MAX_PLAYERS
from vorhand_protocol.table import MAX_NAME

FEWEST_PLAYERS = 3
_CELL_QUOTED = 40


@dataclass
class Columns:
    """Rows and columns count from 0 here."""

    row: int
    names: list[str] = field(default_factory=list)
    players: list[int] = field(default_factory=list)
    roles: dict[Role, int] = field(default_factory=dict)
    headed: set[int] = field(default_factory=set)


def bad_cell(problem: ListProblem, row: int, column: int, cell: str) -> Refused:
    return Refused(BadList(problem, row + 1, column + 1, cell[:_CELL_QUOTED]))


def columns_of(grid: Grid) -> Columns:
    columns = Columns(_heading_row(grid))
    for column, heading in enumerate(grid[columns.row]):
        if not heading:
            continue
        columns.headed.add(column)
        role, name = role_of(heading), name_in(heading)
        problem: ListProblem | None = None
        if role in ("dealer", "kind", "seats", "game") and role in columns.roles:
            problem = "same_heading"
        elif role is not None:
            columns.roles[role] = column
        elif labels_totals(heading):
            continue
        elif name in columns.names:
            problem = "same_heading"
        elif len(name) > MAX_NAME:
            problem = "bad_name"
        elif len(columns.names) == MAX_PLAYERS:
            problem = "too_many_players"
        else:
            columns.names.append(name)
            columns.players.append(column)
        if problem:
            raise bad_cell(problem, columns.row, column, heading)
    return columns


def _heading_row(grid: Grid) -> int:
    """The first row of names, unless it is a title: one above headings of another shape."""
    found: int | None = None
    for index, row in enumerate(grid):
        filled = [cell for cell in row if cell]
        unmarked = [cell for cell in filled if not cell.startswith("'")]
        has_scores = any(whole_number(cell) is not None or is_dash(cell) for cell in unmarked)
        names = [cell for cell in filled if not role_of(cell) and not labels_totals(cell)]
        if len(names) >= FEWEST_PLAYERS and not has_scores:
            if found is None or _is_title(grid[found], row):
                found = index
        elif found is not None and has_scores and len(row) >= FEWEST_PLAYERS:
            break
    if found is None:
        raise Refused(BadList("no_names"))
    return found


def _is_title(upper: list[str], lower: list[str]) -> bool:
    def shape(row: list[str]) -> set[int]:
        return {column for column, cell in enumerate(row) if cell}

    has_roles = any(role_of(cell) in ("number", "dealer", "kind") for cell in upper)
    return not has_roles and not shape(lower) <= shape(upper)
