"""A list that is typed with spaces between its columns."""

import re

from vorhand.records.cells import Grid, bad_cell, tidied, whole_number
from vorhand_protocol.files import MAX_COLUMNS

_WORD, _WORDS = re.compile(r"\S+"), re.compile(r"\S+(?: \S+)*")


def split_aligned(text: str) -> Grid:
    """In a row with empty cells, each word goes to the heading that it stands under."""
    lines = text.splitlines()
    is_scored = [any(whole_number(word) is not None for word in line.split()[:9]) for line in lines]
    wide = (i for i, line in enumerate(lines) if len(line.split()) > 1 and not is_scored[i])
    # The headings are the last row of words before the numbers. A title may stand above them.
    start = next(
        (i for i in wide if any(is_scored[i + 1 : i + 3]) and not _is_title(lines, i)), None
    )
    if start is None:
        return []
    pattern = _WORDS if len(_WORDS.findall(lines[start])) > 2 else _WORD
    headings = [found.span() for found in pattern.finditer(lines[start])][: MAX_COLUMNS + 1]
    grid = [[line] for line in lines[:start]]
    for row, line in enumerate(lines[start:], start):
        words = list(pattern.finditer(line))
        if len(words) != len(headings) == len(line.split()):
            words = list(_WORD.finditer(line))
        if len(words) == len(headings):
            grid.append([word[0] for word in words])
            continue
        cells: dict[int, str] = {}
        for word in _WORD.finditer(line):
            under = [c for c, (a, b) in enumerate(headings) if a < word.end() and word.start() < b]
            if len(under) != 1 and whole_number(word[0]) is not None:
                raise bad_cell("no_heading", row, len(cells), word[0])
            column = (under or [max(cells, default=0)])[0]
            cells[column] = f"{cells.get(column, '')} {word[0]}"
        grid.append([cells.get(column, "") for column in range(max(cells, default=-1) + 1)])
    return tidied(grid)


def _is_title(lines: list[str], index: int) -> bool:
    following = lines[index + 1].split()
    return len(following) > 2 and all(whole_number(word) is None for word in following)
