"""The columns of an entry list that hold clubs, pass numbers and categories."""

import re
from collections.abc import Mapping
from functools import cache

from vorhand.records.cells import Grid, bad_cell, cell_at, is_dash, text_of, whole_number
from vorhand.records.entry_lists import words
from vorhand.records.entry_lists.birth_years import categories_by_age, categories_by_birth
from vorhand.records.entry_lists.category_words import (
    categories_headed,
    categories_in,
    known_categories,
)
from vorhand.records.entry_lists.shorthand import PASS_LABEL
from vorhand.tournaments.categories import category_named, distinct_categories
from vorhand_protocol import club
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.files import EntryAnswers, EntryRole

_CATEGORY = "(alters|wertungs|spiel)?klassen?|kategorien?|kat|ak|konkurrenz|sonderwertung|wertung"
_NUMBER = r"\W*(nr|nummer|no|number|id)\b"
# Parts of headings. The first that matches counts.
_HEADINGS: tuple[tuple[EntryRole, re.Pattern[str]], ...] = (
    ("skip", re.compile(rf"(verein|club|klub)s?{_NUMBER}|^(platz|pl|rang|rank|place)\b")),
    ("skip", re.compile(r"^(alter|früherer|ehemaliger|old|former|previous) (verein|club|klub)\b")),
    ("pass", re.compile(r"\b(spieler)?(pass|ausweis)(nr|nummer)?\b")),
    (
        "pass",
        re.compile(rf"\b(dskv|ispa|mitglieds?|mitgl|member(ship)?|licen[cs]e|lizenz){_NUMBER}"),
    ),
    ("club", re.compile(r"verein(s|sname|szugehörigkeit)?\b|(club|klub)(name)?\b")),
    ("sex", re.compile(r"geschlecht|^(geschl|sex|gender|anrede|salutation)\b")),
    ("sex", re.compile(r"^(m/[wf]|[wf]/m|h/d|d/h)\b(?!/[sj])")),
    ("born", re.compile(r"jahrgang|geburts(jahr|datum|tag)|geboren|\b(geb|jg|jahrg|born|dob)\b")),
    ("born", re.compile(r"(year|date) of birth|birth ?(year|date|day)")),
    ("category", re.compile(rf"\b({_CATEGORY}|categor(y|ies)|class|division|age group)\b")),
    ("age", re.compile(r"^((dein|ihr|your) )?(lebens)?(alter|age)\b|^wie alt\b|^how old\b")),
)
_TICK = re.compile(r"(?i)\(?([x×✗✘✓✔☑✅1jy+]|ja|yes|true|wahr)[)?!]?").fullmatch
_NOTHING = re.compile(
    r"(?i)0|o|n|ne+|nein|(noch )?nicht|no|\?+|false|falsch"
    r"|keine?r?|ohne( verein)?|vereinslos|none|n/a"
).fullmatch
_WOMAN = re.compile(r"(?i)([wf]|weibl|mrs|ms|miss|fr|frau|skatfreundin)\.?( dr\.?)?").fullmatch
# Recognises a pass number in the wrong column, so it is not published as a club or category.
_LONG_NUMBER = re.compile(r"\d[\d./ -]{2,}").fullmatch


def detail_roles(headings: list[str], cells: Mapping[int, list[str]]) -> dict[int, EntryRole]:
    """`cells` are samples of the columns that have no role yet."""
    roles: dict[int, EntryRole] = {}
    has_w = "w" in map(str.casefold, headings)
    for column, found in cells.items():
        heading, said = cell_at(headings, column), {cell for cell in found if not _is_empty(cell)}
        # Beside `w`, `d` stands for "divers".
        if said and not (has_w and heading.casefold() == "d"):
            roles[column] = _role_by_heading(heading, said) or _role_by_cells(heading, found, said)
    return {column: role for column, role in roles.items() if role != "skip"}


def _role_by_heading(heading: str, said: set[str]) -> EntryRole | None:
    role = _role_named_by(heading)
    if role != "sex" and categories_headed(heading):
        # Figures under `Senioren` are last year's ranks.
        has_ranks = any(cell.rstrip(".").isdecimal() and cell != "1" for cell in said)
        is_marked = any(_TICK(cell) or known_categories(cell) for cell in said)
        return "category" if is_marked and not has_ranks else "skip"
    if role == "age" and any(map(known_categories, said)):
        return role
    if role in ("pass", "born", "age"):
        return role if any(map(_has_digits, said)) else "skip"
    # `Yes` under `Are you in a club?` is no club, and a figure under `Wertung` no category.
    has_words = any(any(map(str.isalpha, cell)) and not _TICK(cell) for cell in said)
    return role if has_words or role is None else "skip"


def _role_by_cells(heading: str, cells: list[str], said: set[str]) -> EntryRole:
    if all(cell.startswith(PASS_LABEL) for cell in said):
        return "pass"
    # Single letters may be anything, such as a shirt's size.
    if all(len(cell) > 2 and known_categories(cell) is not None for cell in said):
        return "category" if not heading or any(map(known_categories, said)) else "skip"
    if heading:
        return "skip"
    if {cell.casefold() for cell in said} in ({"m", "w"}, {"m", "f"}, {"h", "d"}):
        return "sex"
    filled = [cell for cell in cells if cell in said]
    # `Bad Ems` is a town.
    clubs = [cell for cell in filled if words.is_club(cell) and not cell.startswith("Bad ")]
    return "club" if 2 * len(clubs) > len(filled) else "skip"


def _role_named_by(heading: str) -> EntryRole | None:
    text = heading[:200].casefold()
    return next((role for role, pattern in _HEADINGS if pattern.search(text)), None)


class DetailColumns:
    """Reads the details in a list's rows."""

    def __init__(
        self, grid: Grid, headings: list[str], roles: Mapping[int, EntryRole], answers: EntryAnswers
    ) -> None:
        self._answers = answers
        # A column repeats a few marks in all its rows.
        self._categories = cache(self._categories_in)
        self._headings = headings
        self._sections = _categories_above(grid)
        self._columns = {
            kind: [column for column in sorted(roles) if roles[column] == kind]
            for kind in ("club", "pass", "category", "sex", "born", "age")
        }
        # `D` is a lady beside `H`, but stands for "divers" beside `m` and `w`.
        sexes = {cell_at(row, c).casefold() for row in grid for c in self._columns["sex"]}
        self._is_d_a_lady = not any(re.match(r"[mwf]\b|männ|weib", each) for each in sexes)
        # The columns whose heading is itself a category, which a tick assigns to the entrant.
        self._ticked = {
            column
            for column in self._columns["category"]
            if (heading := cell_at(headings, column)) and _role_named_by(heading) != "category"
        }

    def read(
        self, row: list[str], index: int, person: int, people: int, marked: tuple[str, ...]
    ) -> ClubDetails:
        """The details of one `person` of the row's `people`. If a detail has a column a person,
        each gets their own. Otherwise club and category go to all, and the rest to the first."""

        def cells(kind: str) -> dict[int, str]:
            columns = self._columns[kind]
            if len(columns) == people and not self._ticked.intersection(columns):
                columns = [columns[person]]
            elif person and kind in ("pass", "sex", "born", "age"):
                columns = []
            found = {column: text_of(cell_at(row, column)) for column in columns}
            return {column: cell for column, cell in found.items() if not _is_empty(cell)}

        def checked(column: int, text: str, longest: int) -> str:
            if len(text) > longest:
                raise bad_cell("bad_detail", index, column, text)
            return text

        def first(kind: str, longest: int) -> str:
            fits = _has_digits if kind == "pass" else lambda cell: not _LONG_NUMBER(cell)
            found = (checked(c, cell, longest) for c, cell in cells(kind).items() if fits(cell))
            return next(found, "").removeprefix(PASS_LABEL)

        named = ["women" for cell in cells("sex").values() if self._is_woman(cell)]
        named += (*self._sections[index], *marked)
        for kind, categories_by in (("born", categories_by_birth), ("age", categories_by_age)):
            for cell in cells(kind).values():
                named += categories_by(cell, self._answers)
        for column, cell in cells("category").items():
            named += [checked(column, c, club.MAX_CATEGORY) for c in self._categories(column, cell)]
            if len(set(named)) > club.MAX_OWN_CATEGORIES:
                raise bad_cell("bad_detail", index, column, cell)
        return ClubDetails(
            first("club", club.MAX_CLUB),
            _without_decimals(first("pass", club.MAX_PASS_NUMBER)),
            distinct_categories(named),
        )

    def _is_woman(self, cell: str) -> bool:
        if cell.casefold() == "d":
            return self._is_d_a_lady
        return bool(_WOMAN(cell)) or category_named(cell) == "women"

    def _categories_in(self, column: int, cell: str) -> list[str]:
        heading = cell_at(self._headings, column)
        if column in self._ticked:
            headed = categories_headed(heading)
            # Under `Senioren`, any mark is a tick. Under `D/S/J`, the cell chooses.
            is_any_mark = headed and len(headed) == 1 and known_categories(cell) != ()
            if headed and (is_any_mark or (_TICK(cell) and "/" not in heading)):
                return list(headed)
            if not headed and _TICK(cell):
                return categories_in(heading)
        return [each for each in categories_in(cell) if not _LONG_NUMBER(each)]


def _categories_above(grid: Grid) -> list[tuple[str, ...]]:
    """For each row, the categories of the last subheading above it, such as `Damen:`."""
    found: list[tuple[str, ...]] = []
    section: tuple[str, ...] = ()
    for row in grid:
        cells = [cell for cell in row if cell]
        if len(cells) == 1 and (words.is_footer(word := cells[0].rstrip(" :")) or word != cells[0]):
            # A single letter heads the names that begin with it.
            section = (categories_headed(word) or ()) if len(word) > 1 else ()
        found.append(section)
    return found


def _without_decimals(cell: str) -> str:
    """Undoes a spreadsheet's `4711.0` and `4.711E+03`. Other marks may be part of the number."""
    number = whole_number(cell) if re.search(r"\A[1-9]\d*[.,]00?\Z|[Ee]\+", cell) else None
    return cell if number is None else str(number)


def _has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def _is_empty(cell: str) -> bool:
    return not cell or is_dash(cell) or bool(_NOTHING(cell))
