"""Entry lists as people paste them and spreadsheets save them."""

from typing import NamedTuple

from vorhand.records.cells import BLANK, CELL_QUOTED, Grid, cell_at, grids_of_workbook, text_in
from vorhand.records.entry_lists import words
from vorhand.records.entry_lists.columns import Guess, guess_roles, heading_row
from vorhand.records.entry_lists.pasted import grid_of_text
from vorhand.records.entry_lists.rows import entrants_by_row, first_entrants_row, stands_apart
from vorhand.records.entry_lists.shared_cells import with_passes_apart
from vorhand.records.entry_lists.shorthand import safe_to_split, spelt_out
from vorhand.records.given_names import is_plainly_a_name
from vorhand.records.workbook import is_workbook, read_workbook
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import EntryAnswers, EntryColumn, EntryLayout, EntryRole
from vorhand_protocol.room import MAX_ENTRANTS, ListEntry

# Allows for titles, a waiting list, and an empty line after each name.
MAX_ROWS = 5 * MAX_ENTRANTS
_SAMPLES, _LEFT_OUT_SHOWN = 3, 10
_NO_ANSWERS = EntryAnswers()


class EntryList(NamedTuple):
    entries: list[ListEntry]
    layout: EntryLayout


def read_entries(data: bytes, with_teams: bool, answers: EntryAnswers = _NO_ANSWERS) -> EntryList:
    """Finding nobody is no error: the layout is returned, so a director can pick the columns."""
    grids = _grids_in(data, with_teams)
    # The worksheet that is named for entrants, or else the first.
    named = [n for n, title in enumerate(grids, 1) if words.names_entrants(title)]
    worksheet = answers.worksheet or (named or [1])[0]
    if worksheet > len(grids):
        raise Refused(BadList("no_names"))
    grid = list(grids.values())[worksheet - 1]
    if len(grid) > MAX_ROWS:
        raise Refused(BadList("too_many_rows"))
    heading = heading_row(grid)
    start = first_entrants_row(grid) if heading is None else heading + 1
    # A first row such as `Xaver Huber`, followed by an empty line, may be a title or an entrant.
    apart = stands_apart(grid) if start and heading is None and not answers.first_row else ""
    may_be_name = (
        len(apart.split()) == 2 and not words.is_title(apart) and not grid[start][0][:1].isdigit()
    )
    if answers.first_row:
        start = answers.first_row - 1
    headings = grid[heading] if heading is not None and heading < start else []
    guess = guess_roles(headings, grid[start:], with_teams=with_teams)
    if answers.columns is not None:
        chosen: dict[int, EntryRole] = {
            c: role for c, role in enumerate(answers.columns) if role != "skip"
        }
        guess = guess._replace(roles=chosen, is_sure=True)
    found = entrants_by_row(grid, start, headings, guess, answers, with_teams=with_teams)
    entries = [entry for entries in found.values() for entry in entries]
    if len(entries) > MAX_ROWS:
        raise Refused(BadList("too_many_rows"))
    left_out = [
        row for i, row in enumerate(grid) if any(row) and i not in found and row != headings
    ]
    layout = EntryLayout(
        tuple(grids) if len(grids) > 1 else (),
        worksheet,
        _described(guess.aligned(headings), grid[start:], guess),
        start + 1,
        tuple(" ".join(filter(None, row))[: 2 * CELL_QUOTED] for row in left_out[:_LEFT_OUT_SHOWN]),
        guess.is_sure
        and not may_be_name
        and not (heading is None and not answers.first_row and _may_begin_with_a_title(entries))
        and (len(grids) == 1 or len(named) == 1 or bool(answers.worksheet)),
        answers.seniors_born_by,
        answers.youth_born_from,
    )
    return EntryList(entries, layout)


def _may_begin_with_a_title(entries: list[ListEntry]) -> bool:
    """Whether the first entry has no known name and the most words, as `Feuerwehr Bad Oberau`."""
    if len(entries) < 3 or is_plainly_a_name(entries[0].name):
        return False
    first, *others = (sum(w[0].isupper() for w in entry.name.split()) for entry in entries)
    return first > max(2, *others)


def _grids_in(data: bytes, with_teams: bool) -> dict[str, Grid]:
    if is_workbook(data):
        grids = grids_of_workbook(read_workbook(data))
    else:
        text = text_in(data).rstrip(BLANK)
        lines = text.splitlines()
        # A single line may hold all the names, so its length is bounded too.
        if len(lines) > MAX_ROWS or max(map(len, lines), default=0) > 10 * MAX_ROWS:
            raise Refused(BadList("too_many_rows"))
        grids = {"": grid_of_text(safe_to_split(text), with_teams=with_teams)}
    filled = {title: grid for title, grid in grids.items() if any(map(any, grid))}
    return {title: with_passes_apart(spelt_out(grid)) for title, grid in filled.items()}


def _described(headings: list[str], body: Grid, guess: Guess) -> tuple[EntryColumn, ...]:
    samples: list[list[str]] = [[] for _ in range(max(map(len, body), default=0))]
    for row in body:
        for column, cell in enumerate(row):
            if cell and len(samples[column]) < _SAMPLES:
                samples[column].append(cell[:CELL_QUOTED])
    return tuple(
        EntryColumn(cell_at(headings, c)[:CELL_QUOTED], tuple(cells), guess.roles.get(c, "skip"))
        for c, cells in enumerate(samples)
    )
