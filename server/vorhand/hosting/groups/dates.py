"""A group's next date, which moves on by itself if it repeats."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, takewhile
from zoneinfo import ZoneInfo

from vorhand.groups.draft import Texts
from vorhand.groups.state import EVENING_MS, MOVED_PLACE, PLACE, Dates
from vorhand_protocol.group import NextDate, Repeat

LAST = -1


def shown_date(dates: Dates | None, now: int) -> int | None:
    each = chain(filter(None, [dates.moved]), usual_dates(dates)) if dates else ()
    return next((at for at in each if now < at + EVENING_MS), None)


def next_date(dates: Dates | None, texts: Texts, now: int) -> NextDate | None:
    if dates is None or (at := shown_date(dates, now)) is None:
        return None
    is_last = dates.repeat == "monthly" and week_of_month(dates) == LAST
    repeat: Repeat | None = "monthly_last" if is_last else dates.repeat
    if at == dates.moved:
        usual = max(takewhile(lambda each: each <= dates.skipped, _each_of(dates)), default=at)
        return NextDate(at, texts.get(MOVED_PLACE, ""), repeat, usual)
    return NextDate(at, texts.get(PLACE, ""), repeat)


def usual_dates(dates: Dates) -> Iterator[int]:
    """The regular dates that come after both the last skipped date and its replacement."""
    resumed = max(dates.skipped, dates.moved or 0) + EVENING_MS
    return (at for at in _each_of(dates) if at >= resumed)


def local_time(dates: Dates, at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, ZoneInfo(dates.time_zone))


def week_of_month(dates: Dates) -> int:
    """A date in the fifth week counts as LAST, since not every month has a fifth Friday."""
    week = (local_time(dates, dates.first).day + 6) // 7
    return LAST if dates.repeat == "monthly_last" or week == 5 else week


def _each_of(dates: Dates) -> Iterator[int]:
    yield dates.first
    day, week = local_time(dates, dates.first), week_of_month(dates)
    while dates.repeat:
        day += timedelta(weeks=2 if dates.repeat == "fortnightly" else 1)
        is_last = day.day + 7 > monthrange(day.year, day.month)[1]
        fits_month = is_last if week == LAST else (day.day + 6) // 7 == week
        if fits_month or dates.repeat in ("weekly", "fortnightly"):
            yield int(day.timestamp()) * 1000
