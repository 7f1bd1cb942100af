"""Cells that hold two things: a club with a pass number, or a name with a category."""

import re
from collections.abc import Collection

from vorhand.records.cells import Grid, cell_at, tidied
from vorhand.records.entry_lists.category_words import known_categories
from vorhand.records.entry_lists.shorthand import PASS_LABEL

_CLUB_AND_PASS = re.compile(
    r"(?i)(?=.*\b(verein|club|klub)\b)(?=.*\b((spieler)?pa(ss|ß)|ausweis"
    r"|(mitgl(ieds?)?|member(ship)?)\W*(nr|nummer|no|number|id)\b))"
).match
_HAS_WORD = re.compile(r"[^\W\d]{2}").search
_NUMBER = r"(?:[A-Z]-?)?\d(?:[./-]?\d){2,29}"
_SET_OFF = re.compile(rf"(?:^| ?[/,|(] ?| [–-] )({_NUMBER})\)?$|^({_NUMBER}) ?[/,|–-] ?")
_BESIDE = re.compile(rf" ({_NUMBER})$|^({_NUMBER}) ")
_YEAR = re.compile(r"(18|19|20)\d\d").fullmatch
# Not `(sen.)` or `(Junior)`, which tell a father from his son.
_MARK = re.compile(
    r" ?\(([A-Z]{1,3}(?:[/,] ?[A-Z])*|[mw]|Damen?|Seniorin|Senioren|Jugend|Jgd\.?)\)(?!\S)"
)
# What follows the club if the pass number is short or missing, as `/ 12` or `/ beantragt`.
_NO_LONG_NUMBER = re.compile(
    r"(?i) [/|](?: (\d\d?)| [–?-]+| beantragt| folgt| ohne| kein(?:e|er)?| none)?$"
).search
_ROWS_ABOVE_THE_HEADINGS = 20


def with_passes_apart(grid: Grid) -> Grid:
    """Under a heading such as `Verein / Pass-Nr.`, the numbers move to a further column."""
    width = max(map(len, grid), default=0)
    for index, row in enumerate(grid[:_ROWS_ABOVE_THE_HEADINGS]):
        for column in (c for c, cell in enumerate(row) if row[1:] and _CLUB_AND_PASS(cell[:200])):
            cells = [cell_at(below, column) for below in grid[index + 1 :]]
            if any(map(_HAS_WORD, cells)):
                are_set_off = any(_SET_OFF.search(cell) and _HAS_WORD(cell) for cell in cells)
                split = (_club_and_pass(it, are_set_off) for it in cells)
                parts = [("Verein", "Pass-Nr."), *((it, n and PASS_LABEL + n) for it, n in split)]
                rows = [each + [""] * (width - len(each)) for each in grid[index:]]
                for each, (club, number) in zip(rows, parts, strict=True):
                    # `spelt_out` has already moved any number that was labelled as a pass.
                    if not any(cell.startswith(PASS_LABEL) for cell in each):
                        each[column] = club
                        each.append(number)
                return grid[:index] + tidied(rows)
    return grid


def _club_and_pass(cell: str, are_set_off: bool) -> tuple[str, str]:
    if found := _SET_OFF.search(cell) or _BESIDE.search(cell):
        number = found[1] or found[2]
        # Beside `SC Nord / 4711`, `SC Süd 1920` is a club's name.
        if not (are_set_off and found.re is _BESIDE and _YEAR(number)):
            return found.re.sub("", cell, count=1), number
    if found := _NO_LONG_NUMBER(cell):
        return cell[: found.start()], found[1] or ""
    return cell, ""


def marked_names(names: Collection[str]) -> dict[str, tuple[str, tuple[str, ...]]]:
    """Maps each name with a mark, such as `Eva Roth (D)`, to the bare name and the categories.

    Empty if `(D)` may be a country, as beside `(A)`, or if the marks tell namesakes apart.
    """
    marks = {name: found[1] for name in names if (found := _MARK.search(name)) and found.start()}
    meant = {mark: known_categories(mark) for mark in marks.values()}
    bare = {name: _MARK.sub("", name) for name in names}
    if None in meant.values() or len(set(bare.values())) < len(bare):
        return {}
    return {name: (bare[name], meant[mark] or ()) for name, mark in marks.items()}
