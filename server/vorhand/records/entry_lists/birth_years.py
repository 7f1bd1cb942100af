"""Seniors and youth by a year of birth, within the limits that the sender gives."""

import re
from datetime import date, timedelta

from vorhand.records.cells import whole_number
from vorhand_protocol.files import EntryAnswers

_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_SHORT_YEAR = re.compile(r"(?:\d\d?[./] ?\d\d?[./] ?|')?(\d\d)")
# A workbook keeps a date as the days since this one.
_WORKBOOK_EPOCH = date(1899, 12, 30)


def birth_year(cell: str, latest: int) -> int | None:
    """A year of two digits is taken as the last such one up to `latest`."""
    if year := _YEAR.search(cell):
        return int(year[0])
    if short := _SHORT_YEAR.fullmatch(cell):
        return latest - (latest - int(short[1])) % 100
    if days := re.fullmatch(r"(\d{5})(\.0)?", cell):
        return (_WORKBOOK_EPOCH + timedelta(int(days[1]))).year
    return None


def birth_year_at_age(cell: str) -> str:
    """A year stays, since people write that under `Alter` too."""
    if _YEAR.search(cell):
        return cell
    found = re.search(r"\d{1,3}", cell)
    age = whole_number(cell) or (found and int(found[0]))
    return str(date.today().year - age) if age else ""


def categories_by_birth(cell: str, answers: EntryAnswers) -> list[str]:
    seniors, youth = answers.seniors_born_by, answers.youth_born_from
    # About the present year, whichever limit is given.
    latest = seniors + 60 if seniors else (youth or 0) + 18
    if (year := birth_year(cell, latest)) is None:
        return []
    return ["seniors"] * bool(seniors and year <= seniors) + ["youth"] * bool(
        youth and year >= youth
    )
