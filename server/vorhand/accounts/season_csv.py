"""A season's table for a spreadsheet."""

from vorhand.records.cells import as_text_cell, grid_lines
from vorhand.records.languages import VOCABULARIES
from vorhand_protocol.seasons import SeasonLine, SeasonTable
from vorhand_protocol.sheet import Language


def season_csv(table: SeasonTable, language: Language) -> str:
    rooms = [as_text_cell(room.name) for room in table.rooms]
    heading = [*VOCABULARIES[language].season_headings, *rooms]
    rows = [_row(line, language) for line in table.lines]
    return "".join(grid_lines([heading, *rows], language))


def _row(line: SeasonLine, language: Language) -> list[str | int]:
    score = VOCABULARIES[language].number(f"{line.score:.1f}".removesuffix(".0"))
    results: list[str | int] = ["" if points is None else points for points in line.points]
    return [line.rank or "", as_text_cell(line.name), score, line.played, *results]
