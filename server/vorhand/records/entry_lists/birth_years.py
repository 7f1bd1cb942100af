"""Seniors and youth by a year of birth, within the limits that the sender gives."""

import re
from datetime import date, timedelta

from vorhand.records.cells import whole_number
from vorhand.records.entry_lists.category_words import known_categories
from vorhand_protocol.files import EntryAnswers

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_SHORT_YEAR = re.compile(r"(?:\d\d?[./] ?\d\d?[./] ?|')?(\d\d)")
_BIRTHDAY = re.compile(rf"{_YEAR.pattern}|\d[./] ?\d\d?[./] ?\d\d|^'\d\d$|^\d{{5}}").search
_SPAN = re.compile(r"(?i)\d ?([–-]|bis|to) ?\d").search
_AT_MOST = re.compile(r"(?i)((?P<under><|u|unter|under)|<=|≤|bis|max\.?|up to) ?\d").match
_AT_LEAST = re.compile(
    r"(?i)^(>=?|≥|ü|ue|über|ab|over|from) ?\d|\d ?(\+|plus)|älter|older|over$"
).search
_OLDEST = 120
# A workbook keeps a date as the days since this one.
_WORKBOOK_EPOCH = date(1899, 12, 30)


def birth_year(cell: str, latest: int) -> int | None:
    """A two-digit year is put in the latest century that keeps it at or before `latest`."""
    if year := _YEAR.search(cell):
        return int(year[0])
    if short := _SHORT_YEAR.fullmatch(cell):
        return latest - (latest - int(short[1])) % 100
    if days := re.fullmatch(r"(\d{5})(\.0)?", cell):
        return (_WORKBOOK_EPOCH + timedelta(int(days[1]))).year
    return None


def categories_by_birth(cell: str, answers: EntryAnswers) -> list[str]:
    seniors, youth = answers.seniors_born_by, answers.youth_born_from
    # Estimates the present year from whichever age limit is given.
    latest = seniors + 60 if seniors else (youth or 0) + 18
    year = birth_year(cell, latest)
    return [] if year is None else _born_between(year, year, answers)


def categories_by_age(cell: str, answers: EntryAnswers) -> list[str]:
    """People also write a birthday or a class under `Alter`."""
    if _BIRTHDAY(cell := cell[:200]):
        return categories_by_birth(cell, answers)
    if not (ages := [*map(int, re.findall(r"\d{1,3}", cell))]):
        return [*(known_categories(cell) or ())]
    youngest = oldest = whole_number(cell) or ages[0]
    if _SPAN(cell):
        youngest, oldest = ages[:2]
    elif below := _AT_MOST(cell):
        youngest, oldest = 0, oldest - bool(below["under"])
    elif _AT_LEAST(cell):
        oldest = _OLDEST
    year = date.today().year
    return _born_between(year - oldest, year - youngest, answers) if oldest else []


def _born_between(first: int, last: int, answers: EntryAnswers) -> list[str]:
    """The categories that apply to every birth year from `first` to `last`."""
    seniors, youth = answers.seniors_born_by, answers.youth_born_from
    return ["seniors"] * bool(seniors and last <= seniors) + ["youth"] * bool(
        youth and first >= youth
    )
