"""Finds an entry list's row of headings, and which columns hold names and teams."""

from typing import NamedTuple

from vorhand.records.cells import Grid, cell_at, filled_in
from vorhand.records.entry_lists import words
from vorhand.records.entry_lists.details import detail_roles
from vorhand_protocol.files import EntryRole

_ROWS_ABOVE_THE_HEADINGS = 20
_ROWS_SAMPLED = 200


class Guess(NamedTuple):
    roles: dict[int, EntryRole]
    is_sure: bool = True
    # Whether the headings belong one column further to the right.
    is_shifted: bool = False

    def aligned(self, headings: list[str]) -> list[str]:
        return ["", *headings] if self.is_shifted else headings


def heading_row(grid: Grid) -> int | None:
    """The index of the heading row with the most cells, since a title may also say "Players"."""
    best, width = None, 0
    filled = [index for index, row in enumerate(grid) if any(row)]
    for place, index in enumerate(filled[:_ROWS_ABOVE_THE_HEADINGS]):
        row, below = grid[index], [grid[later] for later in filled[place + 1 : place + 9]]
        neighbours = [
            grid[other] for other in filled[max(place - 1, 0) : place + 2] if other != index
        ]
        is_data = any(_is_next_of_a_kind(row, other) for other in neighbours)
        if (cells := sum(map(bool, row))) > width and not is_data and _is_headings(row, below):
            best, width = index, cells
        elif best is not None and cells >= max(width, 2):
            break
    return best


def _is_next_of_a_kind(row: list[str], other: list[str]) -> bool:
    """Whether the rows are like `Player 1` and `Player 2`, which are entrants, not headings."""
    return any(
        cell[-1:].isdigit()
        and beside[-1:].isdigit()
        and words.heading_of(cell) == words.heading_of(beside) is not None
        for cell, beside in zip(row, other, strict=False)
    )


def _is_headings(row: list[str], below: Grid) -> bool:
    cells = [cell for cell in row if cell]
    kinds = [words.heading_of(cell) for cell in cells]
    if {"name", "first", "last"} & {*kinds}:
        # A label with a count, such as `Teilnehmer;24`, is no row of headings.
        return not any(cell.isdecimal() for cell in cells) or len(cells) > 2
    if any(map(words.is_question, cells)):
        return True
    has_figures = any(not any(map(str.isalpha, cell)) for cell in cells if cell != "#")
    over_figures = [
        column
        for column, cell in enumerate(row)
        if cell and (under := filled_in(below, column)) and not any(map(words.could_be_name, under))
    ]
    if len(cells) == 1:
        return bool(kinds[0] and over_figures)
    if len(over_figures) == len(cells) and any(map(words.could_be_name, cells)):
        return True
    names_figures = any(words.heading_of(row[column]) for column in over_figures)
    return not has_figures and (2 * kinds.count(None) < len(cells) or names_figures)


def guess_roles(headings: list[str], body: Grid, *, with_teams: bool) -> Guess:
    rows = [row for row in body if any(row)]
    guess = _names_and_teams(headings, rows[:_ROWS_SAMPLED], with_teams=with_teams)
    # All rows count here: the only youth may be the last to have entered.
    others = {c: cells for c, cells in _cells_by_column(rows).items() if c not in guess.roles}
    details = detail_roles(guess.aligned(headings), others) if guess.roles else {}
    return guess._replace(roles=guess.roles | details)


def _cells_by_column(rows: Grid) -> dict[int, list[str]]:
    width = max(map(len, rows), default=0)
    return {column: found for column in range(width) if (found := filled_in(rows, column))}


def _names_and_teams(headings: list[str], rows: Grid, *, with_teams: bool) -> Guess:
    cells = _cells_by_column(rows)
    kinds = {column: words.heading_within(cell_at(headings, column)) for column in cells}
    team = next((column for column in cells if kinds[column] == "team"), None)
    texts = {
        column: found
        for column, found in cells.items()
        if kinds[column] is None
        and 2 * sum(map(words.could_be_name, found)) > len(found)
        # Single letters in a list with headings stand for a class or a sex.
        and not (headings and max(map(len, found)) == 1)
    }
    guess = _by_headings(headings, kinds, cells)
    if guess is None and team is not None and not texts:
        # A column headed `Tandem` may hold the names themselves: `Ute Falk / Jan Roos`.
        are_pairs = all(" " in cell or "/" in cell for cell in cells[team])
        return Guess({team: "name"}, is_sure=are_pairs)
    if guess is None:
        unheaded = {column: texts[column] for column in texts if not cell_at(headings, column)}
        if not texts and headings[:1] != [""] and len(headings) == max(cells, default=0) > 0:
            # The empty heading above the names was lost when the table was copied.
            shifted = _names_and_teams(["", *headings], rows, with_teams=with_teams)
            return shifted._replace(is_shifted=True)
        if not texts and (headings or len(cells) != 1):
            return Guess({}, is_sure=False)
        texts = unheaded or texts or cells
        guess = _by_content(texts, len(rows), with_teams=with_teams, has_team=team is not None)
    if with_teams and team is not None:
        guess.roles.setdefault(team, "team")
    return guess


def _by_headings(
    headings: list[str], kinds: dict[int, words.Heading | None], cells: dict[int, list[str]]
) -> Guess | None:
    def headed(kind: words.Heading) -> list[int]:
        return [c for c in kinds if kinds[c] == kind and any(map(str.isalpha, "".join(cells[c])))]

    firsts, lasts, names = headed("first"), headed("last"), headed("name")
    if firsts and not lasts:
        # Beside "Vorname", "Name" is the family name.
        lasts, names = names[: len(firsts)], names[len(firsts) :]
    roles: dict[int, EntryRole] = dict.fromkeys(firsts, "first")
    roles |= dict.fromkeys(lasts, "last")
    are_numbered = len({headings[c] for c in names}) == 1 or any(
        headings[c].rstrip(" :?*)")[-1] in "234BCD" or headings[c][0] in "234" for c in names
    )
    if roles and not are_numbered:
        names = []
    elif names[1:] and not are_numbered:
        # Online forms export the account's name beside the name typed in. Take the typed one.
        names = [max(names, key=lambda c: (len(cells[c]), words.is_question(headings[c])))]
    if not roles and not names:
        return None
    for column in headed("partner"):
        part = words.heading_within(headings[column].casefold().replace("partner", ""))
        if part in ("first", "last"):
            roles[column] = "first" if part == "first" else "last"
        else:
            names.append(column)
    roles |= dict.fromkeys(names, "name")
    # The tandem's second name may stand under a merged heading.
    after = max(roles) + 1
    is_merged = after in cells and not cell_at(headings, after) and roles[after - 1] == "name"
    return Guess(roles, not (is_merged and _are_people(cells[after])))


def _by_content(
    texts: dict[int, list[str]], rows: int, *, with_teams: bool, has_team: bool
) -> Guess:
    columns = list(texts)
    people = [column for column in columns if _are_people(texts[column])]
    roles: dict[int, EntryRole]
    is_sure = True
    # A column that looks like full names may hold clubs or teams: if it follows two columns of
    # single words (first and last names), or is the last column of a list with teams.
    before = [c for c in columns if people and c < people[0] and not _is_club(texts[c])]
    could_be_team = with_teams and not has_team and people == columns[-1:]
    if people and (people[1:] or len(before) < 2 - could_be_team):
        roles = dict.fromkeys(people, "name")
        # A second column of "names" could be towns, and a third teams.
        is_sure = len(people) == 1 or (with_teams and len(people) != 3)
    else:
        last = len(columns) - (with_teams and not has_team and len(columns) > 1)
        parts = [c for c in columns[:last] if c == columns[0] or not _is_club(texts[c])][:2]
        if parts[1:] and 2 * len(texts[parts[1]]) <= rows:
            del parts[1]
        roles = {parts[0]: "first", parts[1]: "last"} if parts[1:] else {parts[0]: "name"}
    if with_teams and not has_team and (rest := [c for c in columns if c not in roles]):
        roles[rest[-1]] = "team"
    return Guess(roles, is_sure)


def _are_people(cells: list[str]) -> bool:
    """Whether most cells are full names and few repeat. Teams and towns would repeat."""
    full = sum(words.is_full_name(cell.lstrip("0123456789.):-•* ")) for cell in cells)
    return 3 * full >= 2 * len(cells) > 0 and 5 * len(set(cells)) > 4 * len(cells)


def _is_club(cells: list[str]) -> bool:
    return 2 * sum(map(words.is_club, cells)) >= len(cells)
