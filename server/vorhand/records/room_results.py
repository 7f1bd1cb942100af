"""A tournament's standings as CSV."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain

from vorhand.records.cells import as_text_cell, grid_lines
from vorhand_protocol.room_pages import StandingLine
from vorhand_protocol.sheet import Language

_HEADINGS = {
    "en": "Rank,Name,Team,Total,Game points,Won,Lost,Penalty,Lost-game fees,Prize,Series",
    "de": "Platz,Name,Mannschaft,Gesamt,Spielpunkte,Gewonnen,Verloren,"
    "Strafe,Verlustgeld,Preis,Serie",
}


def results_csv(
    lines: Iterable[StandingLine], series: int, language: Language, *, final: bool
) -> Iterator[str]:
    """Line by line. Prizes are given only once they are `final`."""

    def number(value: float | Decimal) -> str:
        return str(value).replace(".", "," if language == "de" else ".")

    def money(cents: int) -> str:
        return number(Decimal(cents).scaleb(-2))

    *headings, one_series = _HEADINGS[language].split(",")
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
