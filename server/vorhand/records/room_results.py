"""A tournament's standings as CSV."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain

from vorhand.records.cells import as_text_cell, grid_lines
from vorhand.records.languages import VOCABULARIES
from vorhand_protocol.room_pages import StandingLine
from vorhand_protocol.sheet import Language


def results_csv(
    lines: Iterable[StandingLine], series: int, language: Language, *, final: bool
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
        ]
        for line in lines
    )
    by_series = [f"{one_series} {n}" for n in range(1, series + 1)]
    return grid_lines(chain([[*headings, *by_series]], rows), language)
