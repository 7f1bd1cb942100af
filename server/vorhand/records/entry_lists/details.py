"""The columns of an entry list that hold clubs, pass numbers and categories."""

import re
from collections.abc import Mapping

from vorhand.records.cells import Grid, bad_cell, cell_at, is_dash, text_of, whole_number
from vorhand.records.entry_lists import words
from vorhand.tournaments.categories import category_named, distinct_categories
from vorhand_protocol import club
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.files import EntryRole

_CATEGORY = "(alters|wertungs|spiel)?klassen?|kategorien?|kat|ak|konkurrenz|sonderwertung|wertung"
_NUMBER = r"\W*(nr|nummer|no|number|id)\b"
# Parts of headings. The first that matches counts.
_HEADINGS: tuple[tuple[EntryRole, re.Pattern[str]], ...] = (
    ("skip", re.compile(rf"(verein|club|klub)s?{_NUMBER}|^(platz|pl|rang|rank|place)\b")),
    ("pass", re.compile(r"\b(spieler)?(pass|ausweis)(nr|nummer)?\b")),
    ("pass", re.compile(rf"\b(dskv|ispa|mitglieds?|member(ship)?|licen[cs]e|lizenz){_NUMBER}")),
    ("club", re.compile(r"verein(s|sname|szugehörigkeit)?\b|(club|klub)(name)?\b")),
    ("sex", re.compile(r"geschlecht|^(geschl|sex|gender|anrede|salutation)\b")),
    ("sex", re.compile(r"^(m/[wf]|[wf]/m|h/d|d/h)\b")),
    ("category", re.compile(rf"\b({_CATEGORY}|categor(y|ies)|class|division|age group)\b")),
)
_TICK = re.compile(r"(?i)[x✓✔☑✅1jy]|ja|yes|true|wahr").fullmatch
_NOTHING = re.compile(
    r"(?i)0|n|nein|no|false|falsch|keine?r?|ohne( verein)?|vereinslos|none|n/a"
).fullmatch
_WOMAN = re.compile(r"(?i)[wf]|weibl\.?|mrs\.?|ms\.?|miss").fullmatch
# The class of all who are in no other. The overall ranking is theirs.
_OPEN_CLASS = re.compile(r"(?i)h|m|herr(en)?|männer|männlich|m[ae]n|male|offen|open").fullmatch
# `J` may be the youth or the juniors, and stays as it is.
_SHORT_FOR = {
    **dict.fromkeys(("d", "w"), ("women",)),
    **dict.fromkeys(("s", "sen"), ("seniors",)),
    **dict.fromkeys(("jgd", "jug"), ("youth",)),
    **dict.fromkeys(("seniorin", "seniorinnen"), ("women", "seniors")),
}
_OTHER_CLASSES = re.compile(
    r"junior(en|s)?|schüler|bambini|gast|gäste|guests?|[uü] ?\d\d"
).fullmatch


def detail_roles(headings: list[str], cells: Mapping[int, list[str]]) -> dict[int, EntryRole]:
    """`cells` are samples of the columns that have no role yet."""
    roles: dict[int, EntryRole] = {}
    for column, found in cells.items():
        if role := _role_by_heading(cell_at(headings, column), found):
            roles[column] = role
    return {column: role for column, role in roles.items() if role != "skip"}


def _role_by_heading(heading: str, cells: list[str]) -> EntryRole | None:
    text, said = heading[:200].casefold(), [cell for cell in cells if not _is_empty(cell)]
    if not said:
        return None
    if not text:
        if all(category_named(cell) in club.USUAL_CATEGORIES or _OPEN_CLASS(cell) for cell in said):
            return "category"
        # `Bad Ems` is a town.
        clubs = [cell for cell in said if words.is_club(cell) and not cell.startswith("Bad ")]
        return "club" if 2 * len(clubs) > len(said) else None
    if category_named(text) in club.USUAL_CATEGORIES or _OTHER_CLASSES(text):
        return "category" if all(map(_TICK, said)) else None
    role = _role_named_by(heading)
    # `Yes` under `Are you in a club?` is no club, and a figure under `Wertung` no category.
    if role == "pass":
        return role if any(map(str.isdigit, "".join(said))) else None
    has_words = any(any(map(str.isalpha, cell)) and not _TICK(cell) for cell in said)
    return role if has_words else None


def _role_named_by(heading: str) -> EntryRole | None:
    text = heading[:200].casefold()
    return next((role for role, pattern in _HEADINGS if pattern.search(text)), None)


class DetailColumns:
    """Reads the details in a list's rows."""

    def __init__(self, grid: Grid, headings: list[str], roles: Mapping[int, EntryRole]) -> None:
        self._headings = headings
        self._sections = _categories_above(grid)
        self._columns = {
            kind: [column for column in sorted(roles) if roles[column] == kind]
            for kind in ("club", "pass", "category", "sex")
        }
        # The columns whose heading is a category, for those with a tick.
        self._ticked = {
            column
            for column in self._columns["category"]
            if (heading := cell_at(headings, column)) and _role_named_by(heading) != "category"
        }

    def read(self, row: list[str], index: int, person: int, people: int) -> ClubDetails:
        """In a row of several people, a kind with a column for each is shared out. Otherwise a
        club and a category hold for all, and a pass number and the sex for the first."""

        def cells(kind: str) -> dict[int, str]:
            columns = self._columns[kind]
            if len(columns) == people and not self._ticked.intersection(columns):
                columns = [columns[person]]
            elif person and kind in ("pass", "sex"):
                columns = []
            found = {column: text_of(cell_at(row, column)) for column in columns}
            return {column: cell for column, cell in found.items() if not _is_empty(cell)}

        def checked(column: int, text: str, longest: int) -> str:
            if len(text) > longest:
                raise bad_cell("bad_detail", index, column, text)
            return text

        def first(kind: str, longest: int) -> str:
            return next((checked(*each, longest) for each in cells(kind).items()), "")

        named = ["women" for cell in cells("sex").values() if self._is_woman(cell)]
        named += self._sections[index]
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
        """`D` is a lady under `H/D`, but stands for "divers" beside `m` and `w`."""
        if cell.casefold() == "d":
            headings = [cell_at(self._headings, column) for column in self._columns["sex"]]
            return any(re.match("(?i)h/d|d/h", heading) for heading in headings)
        return bool(_WOMAN(cell)) or category_named(cell) == "women"

    def _categories(self, column: int, cell: str) -> list[str]:
        if column in self._ticked and _TICK(cell):
            cell = cell_at(self._headings, column)
        parts = [part.strip() for part in re.split(r"[,;/]| (?:\+|&|und|and) ", cell)]
        return [
            category
            for part in parts
            if part and not _OPEN_CLASS(part)
            for category in _SHORT_FOR.get(part.casefold().rstrip("."), (part,))
        ]


def _categories_above(grid: Grid) -> list[tuple[str, ...]]:
    """By row, in a list that is divided by lines such as `Damen:` and `Herren:`."""
    found: list[tuple[str, ...]] = []
    section: tuple[str, ...] = ()
    for row in grid:
        cells = [cell for cell in row if cell]
        if len(cells) == 1 and (words.is_footer(word := cells[0].rstrip(" :")) or word != cells[0]):
            is_category = category_named(word) in club.USUAL_CATEGORIES or _OTHER_CLASSES(
                word.casefold()
            )
            section = (word,) if is_category else ()
        found.append(section)
    return found


def _without_decimals(cell: str) -> str:
    """Undoes a spreadsheet's `4711.0` and `4.711E+03`. Other marks may be part of the number."""
    number = whole_number(cell) if re.search(r"\A[1-9]\d*[.,]00?\Z|[Ee]\+", cell) else None
    return cell if number is None else str(number)


def _is_empty(cell: str) -> bool:
    return not cell or is_dash(cell) or bool(_NOTHING(cell))
