"""Reads a list from CSV: a column for each player, a row for each deal."""

from dataclasses import dataclass
from typing import get_args

from vorhand.records.cells import is_dash, read_grid, whole_number
from vorhand.records.list_columns import FEWEST_PLAYERS, Columns, bad_cell, columns_of
from vorhand.records.list_words import Role, kind_of, labels_totals, name_in
from vorhand.skat.scoring import total_of
from vorhand.tables.sheets.dealing import dealer_after, playing_with
from vorhand.tables.sheets.ledger import Ledger
from vorhand.tables.sheets.lines import line_of
from vorhand.tables.sheets.state import Head, Line, Sheet
from vorhand_protocol.errors import ListProblem, Refused, SheetFull
from vorhand_protocol.house_rules import ISKO, Scoring
from vorhand_protocol.sheet import MAX_SCORE, PassedEntry, ScoreEntry, SheetOptions
from vorhand_protocol.table import RowKind

MOST_SEATS = 5
# In these, whoever sits out scores like a defender, so the totals do not depend on the dealer.
_BLIND_TO_DEALER: tuple[Scoring, ...] = ("seeger-fabian", "plain")


@dataclass(frozen=True)
class ImportedList:
    names: list[str]
    sheet: Sheet
    # The file's rows in which, by rotation, the scorer would have sat out.
    guessed_dealers: tuple[int, ...]


@dataclass(frozen=True)
class _Record:
    """A row of the file below the headings."""

    row: int
    cells: list[str]
    columns: Columns

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def under(self, role: Role) -> str:
        cell = self.at(self.columns.roles.get(role))
        return "" if is_dash(cell) else cell

    def player_cells(self) -> list[str]:
        return [self.at(column) for column in self.columns.players]

    def bad(self, problem: ListProblem, column: int) -> Refused:
        return bad_cell(problem, self.row, column, self.at(column))


def import_list(data: bytes, scoring: Scoring, most_lines: int | None = None) -> ImportedList:
    grid = read_grid(data, FEWEST_PLAYERS)
    reader = _Reader(columns_of(grid), scoring)
    headings = grid[reader.columns.row]
    records = [
        _Record(row, cells, reader.columns)
        for row, cells in enumerate(grid)
        # Headings are repeated on each printed page.
        if row > reader.columns.row and any(cells) and cells != headings
    ]
    records = [record for record in records if not reader.is_labelled_totals(record)]
    # Rows that were numbered in advance and never played.
    while records and not any(records[-1].player_cells()) and not records[-1].under("kind"):
        reader.check_headed(records.pop())
    if most_lines is not None and len(records) > most_lines:
        raise Refused(SheetFull("lines", most_lines))
    for record in records:
        reader.read(record, is_last=record is records[-1])
    return ImportedList(reader.columns.names, reader.sheet(), tuple(reader.guessed_dealers))


class _Reader:
    def __init__(self, columns: Columns, scoring: Scoring) -> None:
        self.columns = columns
        self.guessed_dealers: list[int] = []
        self._scoring = scoring
        self._lines: list[Line] = []
        self._sums = [0] * len(columns.names)
        self._seated = tuple(range(min(len(columns.names), MOST_SEATS)))
        self._has_filled_rows = False
        if len(columns.names) > MOST_SEATS and "seats" not in columns.roles:
            extra = columns.players[MOST_SEATS]
            raise bad_cell("too_many_players", columns.row, extra, columns.names[MOST_SEATS])

    def sheet(self) -> Sheet:
        head = Head(SheetOptions(scoring=self._scoring), len(self._sums), self._seated)
        return Sheet(head, tuple(self._lines))

    def is_labelled_totals(self, record: _Record) -> bool:
        # Among remarks, such a word may be about a game, unless they are the first column.
        remarks = self.columns.roles.get("remark") or None
        return any(
            labels_totals(cell) and column != remarks
            for column, cell in enumerate(record.cells)
            if cell and not cell[-1].isdigit()
        )

    def check_headed(self, record: _Record) -> None:
        for column, cell in enumerate(record.cells):
            if cell and column not in self.columns.headed:
                is_numbering = column < self.columns.players[0] and cell.rstrip(".").isdecimal()
                if not is_numbering:
                    raise record.bad("no_heading", column)

    def read(self, record: _Record, *, is_last: bool) -> None:
        self.check_headed(record)
        scores = [self._score(record, column) for column in self.columns.players]
        scorers, kind = [player for player, score in enumerate(scores) if score], self._kind(record)
        if kind is None and self._is_unlabelled_totals(record, scores, is_last=is_last):
            return
        if kind == "passed" and scorers:
            raise record.bad("not_a_score", self.columns.players[scorers[0]])
        if kind != "ramsch" and len(scorers) > 1:
            raise record.bad("several_scores", self.columns.players[scorers[1]])
        self._seated = self._seats(record)
        dealer = self._dealer(record, scorers)
        by_position = tuple([scores[player] for player in playing_with(dealer, self._seated)])
        is_played = scorers or kind == "ramsch"
        entry = ScoreEntry(by_position, kind == "ramsch") if is_played else PassedEntry()
        self._lines.append(line_of(entry, self._seated, dealer, ISKO))
        self._sums = [total + score for total, score in zip(self._sums, scores, strict=True)]
        self._has_filled_rows |= bool(scorers) and all(record.player_cells())

    def _score(self, record: _Record, column: int) -> int:
        cell = record.at(column)
        score = whole_number(cell) if cell else 0
        if score is None and (is_dash(cell) or kind_of(cell) == "passed"):
            return 0
        if score is None or abs(score) > MAX_SCORE:
            raise record.bad("not_a_score", column)
        return score

    def _kind(self, record: _Record) -> RowKind | None:
        if cell := record.under("kind"):
            if (kind := kind_of(cell)) is None:
                raise record.bad("unknown_kind", self.columns.roles["kind"])
            return kind
        return kind_of(cell) if (cell := record.under("game")) else None

    def _is_unlabelled_totals(self, record: _Record, scores: list[int], *, is_last: bool) -> bool:
        scorers = [player for player, score in enumerate(scores) if score]
        if not scorers or record.under("dealer") or record.under("number"):
            return False
        if len(scorers) > 1:
            return scores == self._sums or (is_last and scores in self._totals_in_every_way())
        stands_out = all(record.player_cells()) and not self._has_filled_rows
        if is_last and stands_out and scores == self._sums:
            # Only one has scored so far: their sum, or another game of just that value?
            raise record.bad("totals_or_game", self.columns.players[scorers[0]])
        return False

    def _totals_in_every_way(self) -> list[list[int]]:
        lines = {line.player: line for line in Ledger(self.sheet()).standings()}
        players = range(len(self._sums))
        return [
            [total_of(lines[player], way) if player in lines else 0 for player in players]
            for way in get_args(Scoring)
        ]

    def _seats(self, record: _Record) -> tuple[int, ...]:
        if not (cell := record.under("seats")):
            return self._seated
        seated = tuple([(whole_number(word) or 0) - 1 for word in cell.split()])
        known = {player for player in seated if 0 <= player < len(self._sums)}
        if not FEWEST_PLAYERS <= len(known) == len(seated) <= MOST_SEATS:
            raise record.bad("bad_seats", self.columns.roles["seats"])
        return seated

    def _dealer(self, record: _Record, scorers: list[int]) -> int:
        seated, named = self._seated, record.under("dealer")
        if named:
            dealer = self._player_called(name_in(named))
            if dealer is None or dealer not in seated:
                raise record.bad("unknown_dealer", self.columns.roles["dealer"])
        else:
            dealer = dealer_after(self._lines[-1] if self._lines else None, seated)
        idle = [player for player in scorers if player not in playing_with(dealer, seated)]
        if not idle:
            return dealer
        if not named and self._scoring in _BLIND_TO_DEALER:
            start = seated.index(dealer)
            for other in seated[start:] + seated[:start]:
                if {*scorers} <= {*playing_with(other, seated)}:
                    self.guessed_dealers.append(record.row + 1)
                    return other
        raise record.bad("sits_out", self.columns.players[idle[0]])

    def _player_called(self, name: str) -> int | None:
        """In any case of letters, or by a beginning that only one name has."""
        names, wanted = self.columns.names, name.casefold()
        if name in names:
            return names.index(name)
        same = [player for player, each in enumerate(names) if each.casefold() == wanted]
        start = wanted.rstrip(".")
        alike = same or [p for p, each in enumerate(names) if each.casefold().startswith(start)]
        return alike[0] if len(alike) == 1 else None
