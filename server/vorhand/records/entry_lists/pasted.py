"""Splits pasted text into cells: names all in one line, or a table aligned with spaces."""

import re
from collections import Counter

from vorhand.records.cells import Grid, split_text, tidied
from vorhand.records.entry_lists import words

_NUMBER_BEFORE_NAME = re.compile(r"(?:^|(?<=[\s,;:]))\(?(\d{1,4})(?:[.):] ?| )(?=[^\W\d])")
_RANK = re.compile(r"\d{1,4}[.):]?")
_FIGURE = re.compile(r"[(+−–-]?\d[\d.,:/]*[)%€]?|[–/:€-]|(?i:punkte|pkt\.?|points|pts\.?)\)?")
# `Asse: Ute Falk, Jan Roos`
_TEAM_AND_MEMBERS = re.compile(r"^([^:,;\t|]+): (?=[^\W\d][^:,;\t|]*,[^:;\t|]*$)")
_GAP = re.compile(r"\s{2,}")
_WORD = re.compile(r"\S+")


def grid_of_text(text: str, *, with_teams: bool) -> Grid:
    lines = [part for line in text.splitlines() for part in _numbered_parts(line)]
    filled = [line for line in lines if line.strip()]
    if with_teams and sum(bool(_TEAM_AND_MEMBERS.match(line)) for line in filled) > 1:
        lines = [_TEAM_AND_MEMBERS.sub(r"\1,", line) for line in lines]
    # A comma between digits is a decimal sign.
    separated = sum(bool(re.search(r"[;\t|]|\D,|,\D", line)) for line in filled)
    if 2 * separated < len(filled) and (table := _spaced_table(lines)):
        return table
    grid = split_text("\n".join(lines))
    first = next((row for row in grid if any(row)), [])
    by_commas = not re.search(r"[;\t|]", text)
    if by_commas and len(first) == 1 and words.heading_of(first[0]) and not with_teams:
        # Under one heading, "Falk, Ute" is one cell.
        return [[", ".join(filter(None, row))] for row in grid]
    return _one_row_as_column(grid, by_commas=by_commas, with_teams=with_teams)


def _numbered_parts(line: str) -> list[str]:
    """Cuts `1. Ute Falk, 2. Jan Roos` before each of its consecutive numbers."""
    marks: list[re.Match[str]] = []
    for mark in _NUMBER_BEFORE_NAME.finditer(line):
        if not marks or int(mark[1]) == int(marks[-1][1]) + 1:
            marks.append(mark)
    is_dotted = all(mark[0].strip()[-1] in ".):" for mark in marks)
    # `1. Ute Falk 2. SC Ost` and `1. Serie;2. Serie` are rows of a table.
    rests = [line[mark.end() :] for mark in marks[:2]]
    if len(marks) < (2 if is_dotted else 3) or any(
        words.heading_of(re.split(r"\W", rest[:40])[0]) == "other"
        or re.match(r"[A-Z]?S[CKV]\b|Skat", rest)
        for rest in rests
    ):
        return [line]
    starts = [0, *(mark.start() for mark in marks)]
    parts = [line[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    return [re.sub(r" (und|and)$", "", part.strip(" \t,;|")) for part in parts if part.strip()]


def _spaced_table(lines: list[str]) -> Grid | None:
    """Splits each line into rank, name, other text and figures. None if most are just a name."""
    rows = [_rank_text_figures(line) for line in lines]
    heading = next((i for i, line in enumerate(lines[:20]) if _is_heading_line(line)), None)
    start = 0 if heading is None else heading + 1
    body = [row for row in rows[start:] if row[1]]
    scored = sum(
        len(figures) > 1 or bool(figures and (heading is not None or len(figures[0]) > 2))
        for _, _, figures in body
    )
    gapped = sum(bool(_GAP.search(text)) for _, text, _ in body)
    ranked = sum(bool(rank) for rank, _, _ in body)
    # In `Player 101` the figure is part of the name: without it, all names would be the same.
    are_distinct = 2 * len({text for _, text, _ in body}) > len(body)
    has_figures = 2 * scored > len(body) and are_distinct
    if not (has_figures or 2 * gapped > len(body) or (heading is not None and ranked)):
        return None
    has_club = heading is not None and bool(
        re.search(r"(?i)verein|club|ort\b|team|mannschaft", lines[heading])
    )
    cut = [
        _GAP.split(text) if 2 * gapped > len(body) and _GAP.search(text) else _cut(text, has_club)
        for _, text, _ in rows
    ]
    width = max(Counter(len(texts) for texts in cut[start:] if any(texts)), default=1)
    grid = [
        [rank, *texts, *[""] * (width - len(texts)), *figures]
        for (rank, _, figures), texts in zip(rows, cut, strict=True)
    ]
    if heading is not None:
        kinds = [word for word in lines[heading].split() if _heads_text(word)]
        grid[heading] = ["Nr", *(kinds if len(kinds) == width else ["Name"])]
    return tidied(grid)


def _rank_text_figures(line: str) -> tuple[str, str, list[str]]:
    found = list(_WORD.finditer(line))
    start = int(len(found) > 1 and bool(_RANK.fullmatch(found[0][0])))
    # `1. Platz: Ute Falk`
    first = start + bool(start and found[2:] and found[1][0].rstrip(":") == "Platz")
    end = len(found)
    while end > first and _FIGURE.fullmatch(found[end - 1][0]):
        end -= 1
    text = line[found[first].start() : found[end - 1].end()] if end > first else ""
    text = text.removesuffix(":") if found[end:] else text
    return found[0][0] * start if found else "", text, [word[0] for word in found[end:]]


def _is_heading_line(line: str) -> bool:
    kinds = [
        words.heading_of(word) for word in line.split()[:40] if len(word.strip("0123456789.")) > 1
    ]
    return len(kinds) > 1 and "other" in kinds and 3 * kinds.count(None) <= len(kinds)


def _heads_text(word: str) -> bool:
    return words.heading_of(word) not in (None, "other") or bool(
        re.fullmatch(r"(?i)verein|club|(wohn)?ort", word)
    )


def _cut(text: str, has_club: bool) -> list[str]:
    """Splits name from club: at a word typical of clubs, or else after two capitalised words."""
    parts = list(_WORD.finditer(text))
    if len(parts) < 3:
        return [text]
    club = words.CLUB.search(text, parts[2].start())
    # Alone at the end, `Herz` is a surname.
    if not has_club and (club is None or club.start() >= parts[-1].start()):
        return [text]
    capitals = [part for part in parts if part[0][0].isupper() and not part[0].endswith(".")]
    end = club.start() if club else capitals[1].end() if capitals[1:] else len(text)
    return [text[:end], text[end:]]


def _one_row_as_column(grid: Grid, *, by_commas: bool, with_teams: bool) -> Grid:
    """`Ute Falk, Jan Roos und Kai Lenz` is three people, if no other row has cells."""
    wide = [index for index, row in enumerate(grid) if sum(map(bool, row)) > 1]
    if by_commas and wide[1:] and words.is_title(" ".join(grid[wide[0]])):
        del wide[0]
    if len(wide) != 1 or any(map(any, grid[wide[0] + 1 :])):
        return grid
    above, cells = grid[: wide[0]], [cell for cell in grid[wide[0]] if cell]
    if not all(words.is_title(" ".join(row).strip()) for row in above if any(row)):
        return grid
    label, colon, first = cells[0].rpartition(": ")
    names = [
        first,
        *cells[1:-1],
        *re.split(" (?:und|and|&) ", re.sub(r"(?<=\w{4})\.$", "", cells[-1])),
    ]
    are_headings = 2 * sum(words.heading_of(name) is not None for name in names) > len(names)
    are_people = all(map(words.could_be_name, names)) and not are_headings
    are_full = all(map(words.is_full_name, names))
    is_enough = len(names) > 2 + (with_teams and not by_commas) or (are_full and not with_teams)
    if not (are_people and is_enough):
        return grid
    return [*above, *([[label + colon.strip()]] if label else []), *([name] for name in names)]
