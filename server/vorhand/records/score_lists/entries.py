"""A list's rows, each as a number for each player and what else it says."""

import re
from dataclasses import dataclass, field

from vorhand.records.cells import Grid, Rows, bad_cell, cell_at, is_dash, whole_number
from vorhand.records.score_lists import words
from vorhand.records.score_lists.columns import LEAST_SCORE, MOST_SEATS, Columns
from vorhand.records.score_lists.headings import FEWEST_PLAYERS
from vorhand.records.score_lists.plausible import is_undoubled_loss
from vorhand.records.score_lists.words import Role
from vorhand_protocol.errors import ListProblem, Refused
from vorhand_protocol.game import GameType
from vorhand_protocol.sheet import MAX_SCORE
from vorhand_protocol.table import RowKind

_NUMBERED = re.compile(r"(?:#|nr\.? ?|spiel |game |[a-z])?(\d{1,9})(?:[./-]\d+)?[a-z]?[.):]?", re.I)
_VALUES: tuple[Role | None, ...] = ("value", "points", "plus", "minus", None)
_TICKS: tuple[Role, ...] = ("passed", "ramsch", "doubling", "won", "lost")
_NO_LABELS: tuple[Role, ...] = ("remark", "rules", "scoring", "stake", "company", "winner")


@dataclass(slots=True)
class Entry:
    row: int
    texts: list[str]
    # Each player's number in this row, and the column that it stands in.
    cells: list[int | None]
    places: list[int]
    number: int | None = None
    # Whether it is numbered, or names a dealer, a declarer or a kind of game.
    is_deal: bool = False
    label: str = ""
    label_place: int = 0
    kind: RowKind | None = None
    game: GameType | None = None
    least_multiplier: int = 2
    dealer: int | None = None
    declarer: int | None = None
    seated: tuple[int, ...] | None = None
    is_won: bool | None = None
    is_doubled: bool = False
    # What the row gives as the game's value, by column.
    values: dict[int, int] = field(default_factory=dict)
    # What the row gives as a running total, the declarer's or everyone's, by column.
    sums: dict[int, int] = field(default_factory=dict)
    # Raised only if the row turns out to be a deal, since rows of totals may hold any text.
    fault: Refused | None = None

    def note_fault(self, problem: ListProblem, column: int) -> None:
        self.fault = self.fault or self.bad(problem, column)

    def bad(self, problem: ListProblem, column: int) -> Refused:
        return bad_cell(problem, self.row, column, cell_at(self.texts, column))

    def is_undoubled_loss(self, score: int) -> bool:
        game = self.game if self.kind == "game" and score < 0 else None
        return game is not None and is_undoubled_loss(score, game, self.least_multiplier)

    def shows_undoubled_loss(self) -> bool:
        return bool(self.game) and any(map(self.is_undoubled_loss, filter(None, self.cells)))

    def names_a_durchmarsch(self) -> bool:
        return any("durchmarsch" in text.casefold() for text in self.texts)

    def is_empty(self) -> bool:
        return self.cells.count(None) == len(self.cells)


def entries_of(rows: Rows, columns: Columns) -> list[Entry]:
    """The entries of a list that has a column for each player."""
    facts, entries = RowFacts(columns), []
    places, new_players_fault = columns.players, None
    for row, texts in rows.items():
        entry = _entry_of(row, texts, places, columns, facts)
        if names := _names_above_a_series(entry, columns):
            named = dict(zip(map(facts.player_called, names), columns.players, strict=True))
            known = [named[player] for player in range(len(names)) if player in named]
            if len(known) == len(names) and (known == columns.players or not columns.parts):
                places = known
                continue
            new_players_fault = new_players_fault or entry.bad(
                "not_a_score", named.get(None, columns.players[0])
            )
        elif new_players_fault and (entry.is_deal or _has_one_score(entry)):
            # New headings named other players. Their games must not go to the first players.
            raise new_players_fault
        entries.append(entry)
    return entries


def _has_one_score(entry: Entry) -> bool:
    scores = [cell for cell in entry.cells if cell]
    return len(scores) == 1 and abs(scores[0]) >= LEAST_SCORE


def _names_above_a_series(entry: Entry, columns: Columns) -> list[str]:
    """The names in a row that heads a further series, perhaps in another order. Else empty."""
    if not entry.fault or entry.is_deal or words.label_of(entry.label):
        return []
    cells = [cell_at(entry.texts, column) for column in columns.players]
    are_names = all(cell[:1].isalpha() and not words.is_a_mark(cell) for cell in cells)
    return cells if are_names and not any(map(words.label_of, cells)) else []


def _entry_of(
    row: int, texts: list[str], places: list[int], columns: Columns, facts: "RowFacts"
) -> Entry:
    entry = Entry(row, texts, [None] * len(places), places)
    is_labelled = columns.players[0] == 0 and words.label_of(texts[0])
    if is_labelled and (texts[1:] or not words.could_be_a_game(texts[0])):
        # The list has no column for labels, so the label may have shifted the figures right.
        entry.label = texts[0]
        if len(texts) > columns.players[-1] + 1:
            entry.places = [column + 1 for column in places]
    else:
        facts.add_to(entry)
    marked = []
    for player, column in enumerate(entry.places):
        if not (cell := cell_at(texts, column)):
            continue
        # A star refers to a footnote.
        number = whole_number(cell.removesuffix("*"))
        if number is not None and abs(number) <= MAX_SCORE:
            entry.cells[player] = number
        elif words.kind_of(cell) == "passed":
            entry.kind, entry.is_deal = "passed", True
        elif words.is_a_mark(cell):
            marked.append(player)
        elif not is_dash(cell):
            entry.note_fault("not_a_score", entry.places[marked[0]] if marked else column)
    for player, role, column in columns.parts:
        if role == "minus" and (lost := whole_number(cell_at(texts, column))):
            entry.cells[player] = (entry.cells[player] or 0) - abs(lost)
    if marked:
        _read_marks(entry, marked)
    return entry


def _read_marks(entry: Entry, marked: list[int]) -> None:
    """A cross stands for the declarer of the value beside it, or else for whoever sits out."""
    players, values = len(entry.cells), [value for value in entry.values.values() if value]
    if len(marked) == players:
        entry.kind, entry.is_deal = "passed", True
    elif len(marked) == 1 and values and not any(entry.cells):
        entry.cells[marked[0]] = values[0]
    elif len(marked) == 1 and (players == FEWEST_PLAYERS + 1 or any(entry.cells)):
        entry.dealer = marked[0] if entry.dealer is None else entry.dealer
        if players == MOST_SEATS:
            entry.dealer = None
    elif len(marked) != 2 or not (players == MOST_SEATS or any(entry.cells)):
        entry.note_fault("not_a_score", entry.places[marked[0]])


class RowFacts:
    """Reads the columns that are no player's."""

    def __init__(self, columns: Columns) -> None:
        self._names = columns.names
        self._of_players = {*columns.players, *(column for _, _, column in columns.parts)}
        self._roles = {c: role for role, found in columns.roles.items() for c in found}
        self._first_player = min(columns.players, default=0)
        self._has_numbers = bool(columns.roles["number"])
        self._matadors = columns.matadors

    def add_to(self, entry: Entry) -> None:
        for column, cell in enumerate(entry.texts):
            if cell and column not in self._of_players:
                self._read(entry, column, cell, self._roles.get(column))
        for column in self._matadors:
            matadors = abs(whole_number(cell_at(entry.texts, column)) or 0)
            entry.least_multiplier = max(entry.least_multiplier, matadors + 1)
        if entry.label and words.is_only_a_total(entry.label):
            entry.is_deal = False

    def player_called(self, name: str) -> int | None:
        """The player of this name, in any case of letters or by an unambiguous abbreviation."""
        names, wanted = self._names, name.casefold()
        if name in names:
            return names.index(name)
        same = [player for player, each in enumerate(names) if each.casefold() == wanted]
        start = wanted.rstrip(".")
        alike = same or [p for p, each in enumerate(names) if each.casefold().startswith(start)]
        return alike[0] if len(alike) == 1 else None

    def _read(self, entry: Entry, column: int, cell: str, role: Role | None) -> None:
        is_first = role is None and column < self._first_player and not self._has_numbers
        if (role == "number" or (is_first and column == 0)) and (n := _NUMBERED.fullmatch(cell)):
            entry.number, entry.is_deal = int(n[1]), True
        elif role == "status" and not words.is_only_a_total(cell):
            entry.is_won = words.is_won(cell)
            if entry.is_won is None and not self._read_kind(entry, cell):
                self._read_unknown_status(entry, column, cell)
        elif is_dash(cell):
            return
        elif role in ("dealer", "declarer"):
            self._read_name(entry, column, cell, role)
        elif role == "seats":
            self._read_seats(entry, column, cell)
        elif role == "total" and (total := whole_number(cell)) is not None:
            entry.sums[column] = total
        elif role in _VALUES and abs(value := whole_number(cell) or 0) >= LEAST_SCORE - 1:
            entry.values[column] = -abs(value) if role == "minus" else value
            if role is None and not any(cell_at(entry.texts, c) for c in self._of_players):
                entry.note_fault("no_heading", column)
        elif role in ("won", "lost", "ramsch") and abs(whole_number(cell) or 0) >= LEAST_SCORE:
            # Points or a count of games, not a tick. Ramsch points need a player's score.
            if role == "ramsch" and not any(cell_at(entry.texts, c) for c in self._of_players):
                entry.note_fault("no_declarer", column)
            entry.kind = "ramsch" if role == "ramsch" else entry.kind
        elif role in _TICKS and not self._is_label(entry, cell):
            self._read_tick(entry, cell, role)
        elif whole_number(cell) is None:
            self._read_text(entry, column, cell, role)

    def _is_label(self, entry: Entry, cell: str) -> bool:
        """Whether the cell labels a row of totals. Beside a game, `verloren` is its result."""
        is_beside_a_game = entry.is_deal or not self._of_players
        return bool(words.label_of(cell)) and not (
            is_beside_a_game and words.is_won(cell) is not None
        )

    def _read_name(self, entry: Entry, column: int, cell: str, role: Role) -> None:
        player = self.player_called(words.name_in(cell))
        if player is None and role == "dealer" and cell.isdecimal():
            player = int(cell[:9]) - 1 if 0 < int(cell[:9]) <= len(self._names) else None
        if player is not None:
            entry.is_deal = True
            setattr(entry, role, player)
        elif role == "dealer" or not self._read_kind(entry, cell):
            entry.note_fault("unknown_dealer", column)
            self._read_label(entry, column, cell)

    def _read_seats(self, entry: Entry, column: int, cell: str) -> None:
        seated = tuple([(whole_number(word) or 0) - 1 for word in cell.split()])
        known = {player for player in seated if 0 <= player < len(self._names)}
        if FEWEST_PLAYERS <= len(known) == len(seated) <= MOST_SEATS:
            entry.seated = seated
        else:
            entry.note_fault("bad_seats", column)
            self._read_label(entry, column, cell)

    def _read_tick(self, entry: Entry, cell: str, role: Role) -> None:
        is_ticked = words.is_ticked(cell)
        if role == "doubling":
            entry.is_doubled |= is_ticked
            if len(cell) > 1 and words.kind_of(cell) == "ramsch":
                entry.kind = "ramsch"
        elif role in ("won", "lost"):
            stated = words.is_won(cell)
            if stated is not None or is_ticked or entry.is_won is None:
                entry.is_won = is_ticked == (role == "won") if stated is None else stated
        elif is_ticked and role == "ramsch":
            entry.kind = "ramsch"
        elif is_ticked and not any(whole_number(cell_at(entry.texts, c)) for c in self._of_players):
            # Only in a row without scores, since a count of passed deals repeats in later rows.
            entry.kind = entry.kind or "passed"

    def _read_unknown_status(self, entry: Entry, column: int, cell: str) -> None:
        stated = words.tells_the_outcome(cell)
        # A cross or a count could mean won as well as lost, so it is not guessed.
        if stated is None and not re.fullmatch(r"(?i)[x×io|2-9]|\d\d+", cell):
            stated = words.yes_or_no(cell)
        if stated is not None:
            entry.is_won = stated
        elif not self._of_players and cell.casefold() not in ("e", "p"):
            entry.note_fault("unknown_status", column)

    def _read_text(self, entry: Entry, column: int, cell: str, role: Role | None) -> None:
        entry.is_doubled |= words.names_a_doubling(cell)
        if role in ("remark", None) and entry.is_won is None and any(entry.texts[:column]):
            entry.is_won = words.tells_the_outcome(cell) if len(cell.split()) == 1 else None
        if role == "remark" and re.fullmatch(r"(?i)(schiebe)?ramsch\b.*|durchmarsch\W*", cell):
            entry.kind = entry.kind or "ramsch"
        if words.kind_of(cell) == "passed" and not self._has_figures(entry):
            entry.kind, entry.is_deal = entry.kind or "passed", True
        if role in _NO_LABELS and column:
            return
        labels_totals = words.label_of(cell) and not re.match(r"(?i)grand(?! ?total)|null", cell)
        is_game = words.kind_of(cell) and not re.match("(?i)spiel|game|grand ?total", cell)
        if role in ("kind", "game", "number", None) and (is_game or not labels_totals):
            if self._read_kind(entry, cell, may_overrule=role == "kind"):
                if role != "number" and re.search(r"(?i)\b(verloren|verl|lost)\b", cell):
                    entry.is_won = False
                return
            if role == "kind" and self._of_players and len(cell) > 2:
                entry.note_fault("unknown_kind", column)
        if role is None and column > self._first_player and not labels_totals:
            if any(map(str.isdigit, cell)) and len(cell) < 5:
                entry.note_fault("no_heading", column)
        else:
            self._read_label(entry, column, cell)

    def _has_figures(self, entry: Entry) -> bool:
        """Whether the row has scores or counts. If so, `eingepasst` is only a remark or label."""
        cells = (cell for c, cell in enumerate(entry.texts) if self._roles.get(c) != "remark")
        return any(map(whole_number, cells))

    def _read_kind(self, entry: Entry, cell: str, *, may_overrule: bool = False) -> bool:
        kind, entry.game = words.kind_of(cell), entry.game or words.game_in(cell)
        if kind:
            entry.least_multiplier = max(entry.least_multiplier, words.least_multiplier_in(cell))
        if kind and (may_overrule or entry.kind is None):
            entry.kind = kind
        # `Bockrunde` and `Ramschrunde` also stand alone, between the games.
        entry.is_deal |= kind is not None and not cell.casefold().rstrip(":").endswith("runde")
        return kind is not None

    def _read_label(self, entry: Entry, column: int, cell: str) -> None:
        if not entry.label or (words.label_of(cell) and not words.label_of(entry.label)):
            entry.label, entry.label_place = cell, column


def rows_below(grid: Grid, heading_rows: list[int]) -> Rows:
    """The rows under the headings, without empty ones and headings repeated on each page."""
    headings = [grid[row] for row in heading_rows]
    below = range(heading_rows[-1] + 1, len(grid))
    return {row: grid[row] for row in below if grid[row] and grid[row] not in headings}


def totals_above(grid: Grid, columns: Columns) -> Rows:
    """Rows of totals above the headings, where a spreadsheet may keep them in sight."""
    return {
        row: texts
        for row, texts in enumerate(grid[: columns.row])
        if any(map(words.is_only_a_total, texts[: columns.players[0]]))
        and all(whole_number(cell_at(texts, column)) is not None for column in columns.players)
    }
