"""The entrants in the rows of a list, once its columns are known."""

import re
from itertools import zip_longest

from vorhand.records.cells import Grid, bad_cell, cell_at, is_dash, text_of
from vorhand.records.entry_lists import words
from vorhand.records.entry_lists.columns import Guess
from vorhand.records.entry_lists.details import DetailColumns
from vorhand.records.entry_lists.shared_cells import marked_names
from vorhand.records.given_names import is_plainly_a_name
from vorhand_protocol.files import EntryAnswers, EntryRole
from vorhand_protocol.room import ListEntry
from vorhand_protocol.table import MAX_NAME

_NUMBERING = re.compile(
    r"^(?:[#(]?\d{1,4}(?:\.\)|[.):]| -)\s*(?:Platz:? )?|#?\d{1,4} (?=[^\W\d])|[-–•*·]\s+|Platz:? )"
)
_ADDRESS = re.compile(r"[<(]?(?<![\w.+-])[\w.+-]+@\w[\w.-]*\.\w+[>)]?")
_AFTER_A_NAME = re.compile(r"(?i)(?: ?\((?:bezahlt|paid|offen)\)| bezahlt|[ ,;✓✔✅–-])$")
_BETWEEN_PARTNERS = re.compile(r" ?[/&] ?(?![A-Z]\))| (?:\+|und|and|u\.) ")


def first_entrants_row(grid: Grid) -> int:
    """In a list without headings, the row after its title."""
    filled = [(index, row) for index, row in enumerate(grid) if any(row)]
    numbered = [index for index, row in filled if _is_numbered(row)]
    if len(numbered) > 1 and 2 * len(numbered) >= len(filled) - 1:
        return numbered[0]
    if stands_apart(grid) and not is_plainly_a_name(" ".join(filled[0][1])):
        return filled[1][0]
    texts = [" ".join(filter(None, row)) for _, row in filled]
    for (index, row), text in zip(filled, texts, strict=True):
        is_alone = sum(map(bool, row)) == 1
        # In a row of several cells, a year or a date may be the entrant's.
        if not (words.is_title(text) if is_alone else _is_title_row(row, text)):
            return index
    return 0


def stands_apart(grid: Grid) -> str:
    """The first row's only cell, if the list's only gap follows that row. Else empty."""
    filled = [index for index, row in enumerate(grid) if any(row)]
    is_apart = len(filled) > 2 and filled[1] > filled[0] + 1 and len(grid[filled[0]]) == 1
    return grid[filled[0]][0] if is_apart and filled[-1] - filled[1] == len(filled) - 2 else ""


def _is_title_row(row: list[str], text: str) -> bool:
    first, words_only = next(filter(None, row)), re.sub(r"[\d.]", "", text)
    return any(map(str.isalpha, first)) and all(map(words.is_title, (words_only, first)))


def _is_numbered(row: list[str]) -> bool:
    first = next(filter(None, row))
    if first.rstrip(".").isdecimal():
        return len(first) < 5
    # A title such as `12. Herbstskat` is no numbered entrant.
    return bool(_NUMBERING.match(first)) and not words.is_title(first)


def entrants_by_row(
    grid: Grid,
    start: int,
    headings: list[str],
    guess: Guess,
    answers: EntryAnswers,
    *,
    with_teams: bool,
) -> dict[int, list[ListEntry]]:
    roles = guess.roles
    body = {i: grid[i] for i in range(start, len(grid)) if any(grid[i]) and grid[i] != headings}
    attends = [c for c, cell in enumerate(headings) if words.heading_within(cell) == "attends"]
    team_column = next((column for column, role in roles.items() if role == "team"), None)
    named = {index: _names_in(row, roles) for index, row in body.items()}
    pairs = sum(len(_partners_in(names[0])) > 1 for names in named.values() if names)
    are_pairs = with_teams or 2 * pairs > len(body)
    is_numbered = 2 * sum(map(_is_numbered, body.values())) > len(body)
    found: dict[int, list[ListEntry]] = {}
    teams = _teams_by_row(grid, body, team_column) if with_teams else {}
    details = DetailColumns(grid, guess.aligned(headings), roles, answers)
    everyone = [it for names in named.values() for name in names for it in _partners_in(name)]
    marked = marked_names(everyone)
    registered: set[tuple[str, ...]] = set()
    for index, row in body.items():
        names, cells = named[index], [cell for cell in row if cell]
        if words.heads_those_not_playing(" ".join(cells)):
            break
        if not names or any(words.says_no(cell_at(row, column)) for column in attends):
            continue
        # A category such as `Damen` would be taken for a subheading.
        rest_of_row = [
            cell for c, cell in enumerate(row) if roles.get(c) not in ("category", "sex")
        ]
        if any(map(words.says_cancelled, cells)) or _is_remark(
            names[0], rest_of_row, is_numbered=is_numbered
        ):
            continue
        # The same names with the same e-mail address are a form that was sent twice.
        if addresses := _ADDRESS.findall(" ".join(cells).casefold()):
            if (sender := (*names, *addresses)) in registered:
                continue
            registered.add(sender)
        team = teams.get(index) or _text_at(row, team_column)
        label, _, rest = names[0].rpartition(": ")
        people = _partners_in(rest) if are_pairs and len(names) == 1 else [rest, *names[1:]]
        if len(people) > 1:
            names, team = people, team or label
        for name in (*names, team):
            if len(name) > MAX_NAME:
                raise bad_cell("bad_name", index, min(roles), name)
        team = team or (" / ".join(names)[:MAX_NAME] if len(names) > 1 else "")
        found[index] = []
        for person, name in enumerate(names):
            bare, categories = marked.get(name, (name, ()))
            own = details.read(row, index, person, len(names), categories)
            found[index].append(ListEntry(bare, team if with_teams and team else None, own))
    return found


def _teams_by_row(grid: Grid, body: dict[int, list[str]], column: int | None) -> dict[int, str]:
    """Each row's team, if teams are named only once: as `Asse:` above, or in merged cells."""
    if column is None:
        starts = {
            index: "" if words.is_footer(name := row[0][:-1]) or words.is_title(name) else name
            for index, row in enumerate(grid)
            if len(row) == 1 and row[0].endswith(":") and not words.heading_of(row[0])
        }
        if sum(map(bool, starts.values())) < 2:
            return {}
    else:
        starts = {index: team for index, row in body.items() if (team := _text_at(row, column))}
        # Merged cells give blocks of one size. Otherwise an empty cell means no team.
        size = len(body) // max(len(starts), 1)
        is_regular = len(body) == size * len(starts) and list(starts) == list(body)[:: size or 1]
        if not is_regular or len(set(starts.values())) < max(len(starts), 2):
            return {}
    teams, team = {}, ""
    for index in range(len(grid)):
        teams[index] = team = starts.get(index, team)
    return teams


def _is_remark(name: str, row: list[str], *, is_numbered: bool) -> bool:
    if words.is_footer(name) or words.is_footer(next(filter(None, row))) or name.endswith(":"):
        return True
    is_sentence = len(name.split()) > 5 or name.endswith("!") or words.is_title(name)
    return is_numbered and bool(is_sentence) and not _NUMBERING.match(" ".join(filter(None, row)))


def _names_in(row: list[str], roles: dict[int, EntryRole]) -> list[str]:
    def under(role: EntryRole) -> list[str]:
        return [_text_at(row, column) for column in sorted(roles) if roles[column] == role]

    joined = map(" ".join, zip_longest(under("first"), under("last"), fillvalue=""))
    return [name for each in (*joined, *under("name")) if (name := _bare_name(each.strip()))]


def _bare_name(text: str) -> str:
    if len(text) > 2 * MAX_NAME:
        return text
    name = _NUMBERING.sub("", text)
    name = _ADDRESS.sub("", name).strip() or name
    while (shorter := _AFTER_A_NAME.sub("", name)) != name:
        name = shorter
    return name


def _partners_in(text: str) -> list[str]:
    names = [name.strip() for name in _BETWEEN_PARTNERS.split(text)]
    if len(names) < 2 or not all(map(words.could_be_name, names)):
        return [text]
    # In `Ute und Jan Falk`, both have the surname.
    if len(names) == 2 and " " not in names[0] and " " in names[1]:
        names[0] += " " + names[1].partition(" ")[2]
    return names


def _text_at(row: list[str], column: int | None) -> str:
    cell = cell_at(row, column)
    return "" if is_dash(cell) else text_of(cell)
