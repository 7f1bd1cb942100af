"""A tournament's standings as CSV."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import chain
from typing import NamedTuple

from vorhand.records.cells import as_text_cell, grid_lines
from vorhand.records.languages import VOCABULARIES, Vocabulary
from vorhand_protocol.room_pages import StandingLine
from vorhand_protocol.sheet import Language


class ClubColumns(NamedTuple):
    """The optional columns to the right of the series' totals: clubs, passes and categories."""

    has_clubs: bool = False
    categories: tuple[str, ...] = ()
    # By entrant. Only for a director.
    pass_numbers: Mapping[int, str] | None = None

    def headings(self, vocabulary: Vocabulary) -> list[str]:
        words, rank = vocabulary.club_words, vocabulary.results_headings[0]
        return [
            *[words["club"]] * self.has_clubs,
            *[words["pass_number"]] * (self.pass_numbers is not None),
            *[words["categories"]] * bool(self.categories),
            *(f"{rank} ({vocabulary.category(each)})" for each in self.categories),
        ]

    def cells(self, line: StandingLine, vocabulary: Vocabulary) -> list[str | int]:
        named = ", ".join(vocabulary.category(each.category) for each in line.categories)
        ranks = {each.category: each.rank for each in line.categories if line.placed}
        texts = [
            *[line.club] * self.has_clubs,
            *([] if self.pass_numbers is None else [self.pass_numbers[line.entrant]]),
            *[named] * bool(self.categories),
        ]
        return [*map(as_text_cell, texts), *(ranks.get(each, "") for each in self.categories)]


def results_csv(
    lines: Iterable[StandingLine],
    series: int,
    language: Language,
    extras: ClubColumns,
    *,
    final: bool,
) -> Iterator[str]:
    """Line by line. Prizes are given only once they are `final`."""

    vocabulary = VOCABULARIES[language]
    number = vocabulary.number

    def money(cents: int) -> str:
        return number(Decimal(cents).scaleb(-2))

    *headings, one_series = vocabulary.results_headings
    rows: Iterator[list[str | int]] = (
        [
            line.rank if line.placed else "",
            as_text_cell(line.name),
            as_text_cell(line.team or ""),
            number(line.total),
            line.game_points,
            line.won,
            line.lost,
            line.penalty,
            money(line.lost_game_fees),
            money(line.prize) if final else "",
            *map(number, line.by_series),
            *extras.cells(line, vocabulary),
        ]
        for line in lines
    )
    by_series = [f"{one_series} {n}" for n in range(1, series + 1)]
    return grid_lines(
        chain([[*headings, *by_series, *extras.headings(vocabulary)]], rows), language
    )
