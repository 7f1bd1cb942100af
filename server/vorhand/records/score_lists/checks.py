"""Compares the totals and values that a list states with what its games give."""

from collections import Counter
from typing import NamedTuple

from vorhand.records.cells import cell_at, is_dash, whole_number
from vorhand.records.score_lists import words
from vorhand.records.score_lists.columns import LOWEST_GAME, Columns
from vorhand.records.score_lists.entries import Entry
from vorhand.records.score_lists.figures import (
    Figure,
    ReadDeal,
    RunningFigures,
    fits_any,
    misfit,
    misranked,
    scoring_in,
    won_and_lost_in,
)
from vorhand.records.score_lists.plausible import UNUSUAL, oddness
from vorhand.records.score_lists.words import Label
from vorhand_protocol.files import Doubt

_DOUBLINGS = frozenset(2**times for times in range(12))


class Misfit(NamedTuple):
    """A stated figure that is wrong: its row and column from 0, and what the games give."""

    doubt: Doubt
    row: int
    column: int
    instead: str


class Checks:
    def __init__(self, columns: Columns, entries: list[Entry], deals: list[ReadDeal]) -> None:
        self.misfits: list[Misfit] = []
        # By column, how many of its values fit the game beside them.
        self.fitting: Counter[int] = Counter()
        self._columns, self._deals = columns, deals
        self._base_values = {
            c for each in entries for c, n in each.values.items() if 0 < n < LOWEST_GAME
        }
        self._whole = RunningFigures(deals, len(columns.names))
        # The games of the latest series, since a subtotal may cover only those.
        self._section, self._summed_at = self._whole, 0
        self._above_the_games: list[Entry] = []

    def is_figure(self, entry: Entry, label: Label | None) -> bool:
        """Whether the row equals a figure that the games give for this label; None allows any."""
        return fits_any(entry.cells, self._figures(label))

    def is_summary(self, entries: list[Entry]) -> bool:
        """Whether the last rows, with one name each, hold the totals of the games before them."""
        rows = [each for each in entries if each.declarer is not None and not each.is_deal]
        stated = [
            next((each.cells[player] for each in rows if each.declarer == player), None)
            for player in range(len(self._columns.names))
        ]
        return fits_any(stated, self._figures("sum"))

    def carried_in(self, entry: Entry) -> None:
        """Notes totals carried in above the first game as misfits, since no games explain them."""
        for player, cell in enumerate(entry.cells):
            if cell:
                self._note(entry, entry.places[player], 0)

    def check_totals(self, entry: Entry) -> None:
        """Checks a row of totals or counts."""
        if not self._deals:
            self._above_the_games.append(entry)
            return
        is_first = len(self._deals) > self._summed_at
        if not entry.label and self.is_figure(entry, None):
            self._end_section()
            return
        # Of the unlabelled rows under the games, only the first must be a sum.
        self._check(
            entry, words.label_of(entry.label) or ("sum" if is_first and not entry.label else None)
        )
        if is_first and (not entry.label or words.label_of(entry.label) in ("sum", "carry")):
            self._end_section()

    def finish(self) -> None:
        for entry in self._above_the_games:
            self._check(entry, words.label_of(entry.label))

    def beside_deal(self, entry: Entry, deal: ReadDeal) -> bool:
        """Checks the figures beside a deal. True if one confirms the score that was read."""
        score, is_confirmed = max(deal.scores, key=abs), False
        for column, value in entry.values.items():
            is_base = column in self._base_values
            if _is_value_of(value, score, entry, is_base=is_base):
                self.fitting[column] += 1
                is_confirmed |= not is_base
            else:
                self._note(entry, column, score, "stated_value")
        for column, total in entry.sums.items() if score else ():
            figures, scorer = self._figures("sum"), deal.playing[deal.scores.index(score)]
            if total in (score, *(each[scorer] for each in figures), *map(sum, figures)):
                self.fitting[column] += 1
            else:
                self._note(entry, column, figures[0][scorer], "stated_value")
        if deal.kind == "game":
            declarer = deal.playing[deal.scores.index(score)]
            if entry.declarer not in (None, declarer):
                column = self._columns.first("declarer") or 0
                self._note(entry, column, self._columns.names[declarer], "stated_value")
            if self._is_yet_to_be_doubled(entry, score):
                self._note(entry, entry.places[declarer], 2 * score)
            if entry.is_won not in (None, score > 0):
                roles = self._columns.roles
                stating = [
                    c
                    for r in ("status", "won", "lost")
                    for c in roles[r]
                    if cell_at(entry.texts, c)
                ]
                self._note(entry, (stating or [entry.places[declarer]])[0], score, "stated_value")
        self._check_parts(entry, deal)
        return is_confirmed

    def _is_yet_to_be_doubled(self, entry: Entry, score: int) -> bool:
        """Whether the row notes a Bock or Kontra, but its value cannot be a doubled game's."""
        is_value = not self._columns.players and entry.places[0] in self._columns.roles["value"]
        return is_value and entry.is_doubled and (score % 2 == 1 or oddness(score // 2) > UNUSUAL)

    def _check(self, entry: Entry, label: Label | None) -> None:
        if label in (None, "unchecked"):
            return
        cells = [cell_at(entry.texts, column) for column in entry.places]
        if not self._columns.players:
            self._check_sum_of_all(entry, label)
        if label == "rank":
            found = misranked(cells, self._figures("sum")) if self._columns.players else None
        elif label == "won_lost" and any(pairs := [won_and_lost_in(cell) for cell in cells]):
            lines = zip(pairs, self._whole.lines(), strict=True)
            for column, (pair, line) in zip(entry.places, lines, strict=True):
                if pair and pair != (line.won, line.lost):
                    self._note(entry, column, f"{line.won}:{line.lost}")
            return
        elif any(
            c and not is_dash(c) and whole_number(c) is None for c in cells if c != entry.label
        ):
            # Amounts of money, or a spreadsheet's error.
            return
        else:
            found = misfit(entry.cells, self._figures(label, entry.label))
        if found:
            self._note(entry, entry.places[found[0]], found[1])
        if label == "sum":
            self._check_parts(entry, None)

    def _check_sum_of_all(self, entry: Entry, label: Label | None) -> None:
        for column, value in entry.values.items():
            sums = [sum(figure) for figure in self._figures(None if label != "sum" else label)]
            sums += [sum(f) for tally in ("won", "lost") for f in self._figures(tally)]
            # Where losses have no sign, a spreadsheet's sum adds them instead of subtracting them.
            sums.append(sum(abs(score) for deal in self._deals for score in deal.scores))
            sums.append(sum(n if n > 0 else -n // 2 for deal in self._deals for n in deal.scores))
            if value not in sums:
                self._note(entry, column, sums[0])

    def _check_parts(self, entry: Entry, deal: ReadDeal | None) -> None:
        """Checks each player's extra columns: wins and losses (tick or count), running total."""
        by_label: dict[Label, list[Figure]] = {}
        for player, role, column in self._columns.parts:
            cell = cell_at(entry.texts, column)
            if role not in ("won", "lost", "total") or not words.is_ticked(cell):
                continue
            label: Label = "sum" if role == "total" else "won" if role == "won" else "lost"
            own = dict(zip(deal.playing, deal.scores, strict=True)).get(player, 0) if deal else 0
            number = whole_number(cell)
            if label != "sum" and number in (None, 1) and own and (own > 0) == (label == "won"):
                continue
            if label not in by_label:
                by_label[label] = self._figures(label)
            figures = [figure[player] for figure in by_label[label]]
            if number not in figures and (deal or number is not None):
                self._note(entry, column, figures[0])

    def _figures(self, label: Label | None, text: str = "") -> list[Figure]:
        return [
            each
            for tally in self._running_figures()
            for each in tally.figures(label, scoring_in(text))
        ]

    def _end_section(self) -> None:
        self._running_figures()
        self._summed_at = len(self._deals)

    def _running_figures(self) -> list[RunningFigures]:
        if self._section.start < self._summed_at < len(self._deals):
            self._section = RunningFigures(self._deals, len(self._columns.names), self._summed_at)
        return list(dict.fromkeys((self._whole, self._section)))

    def _note(
        self, entry: Entry, column: int, instead: int | str, doubt: Doubt = "stated_total"
    ) -> None:
        self.misfits.append(Misfit(doubt, entry.row, column, str(instead)))


def _is_value_of(value: int, score: int, entry: Entry, *, is_base: bool) -> bool:
    """Whether the stated value fits the score. It may be the base value, or not yet doubled."""
    if not score or score % value or value < 0 < score:
        return False
    times = abs(score // value)
    if is_base or times == 1 or (times == 2 and score < 0):
        return True
    return times in _DOUBLINGS and (entry.is_doubled or entry.kind == "ramsch")
