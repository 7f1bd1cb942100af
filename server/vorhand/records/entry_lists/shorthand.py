"""Ditto marks, and pass numbers that are written beside a name or a club."""

import re

from vorhand.records.cells import Grid, cell_at, tidied

_LONE_QUOTE = re.compile(r'(?<![^;\t])"(?![^;\t])')
_DITTO = re.compile(r"(?i)(- ?)?([\"„“”〃]|'')( ?-)?|dto\.?|dit+o").fullmatch
_PASS = r"\b(?:spieler)?pa(?:ss|ß)[ -]?(?:nr|nummer|no|number)?[.: ]{0,3}(\d(?:[./-]?\d){2,29})"
_SPELT_PASS = re.compile(rf"(?i)(?:, (?={_PASS}\)))?{_PASS}")
_PASS_IN_A_CELL = re.compile(rf"(?i)\({_PASS}\)| ?{_PASS}")
PASS_LABEL = "Pass:"


def safe_to_split(text: str) -> str:
    """Rewrites what CSV splitting would break: a ditto mark `"` would open a quoted cell that
    swallows the rest of the list, and a pass number would be split from its label."""
    lines = [_LONE_QUOTE.sub("〃", line) for line in text.splitlines()]
    if not any(line.count('"') % 2 for line in lines):
        text = "\n".join(lines)
    return _SPELT_PASS.sub(lambda found: f"{' ' * bool(found[1])}{PASS_LABEL}{found[2]}", text)


def spelt_out(grid: Grid) -> Grid:
    """Fills in ditto marks, and moves pass numbers to extra columns, so they are not published."""
    width = max(map(len, grid), default=0)
    rows: Grid = []
    above: list[str] = []
    for row in grid:
        cells = [cell_at(above, c) if _DITTO(cell) else cell for c, cell in enumerate(row)]
        if passes := _PASS_IN_A_CELL.findall(";".join(cells)):
            cells = [_PASS_IN_A_CELL.sub("", cell) for cell in cells] + [""] * (width - len(cells))
            rows += tidied([cells + [PASS_LABEL + "".join(each) for each in passes]])
        else:
            rows.append(cells)
        above = cells[:width] or above
    return rows
