"""A season's table for a spreadsheet."""

from vorhand.records.cells import as_text_cell, write_grid
from vorhand_protocol.seasons import SeasonLine, SeasonTable
from vorhand_protocol.sheet import Language

_HEADINGS = {
    "en": ("Rank", "Name", "Points", "Played"),
    "de": ("Platz", "Name", "Punkte", "Turniere"),
}


def season_csv(table: SeasonTable, language: Language) -> str:
    heading = [*_HEADINGS[language], *(as_text_cell(room.name) for room in table.rooms)]
    return write_grid([heading, *(_row(line, language) for line in table.lines)], language)


def _row(line: SeasonLine, language: Language) -> list[str | int]:
    score = f"{line.score:.1f}".removesuffix(".0").replace(".", "," if language == "de" else ".")
    results: list[str | int] = ["" if points is None else points for points in line.points]
    return [line.rank or "", as_text_cell(line.name), score, line.played, *results]
