"""A group's next date, which moves on by itself if it repeats."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from vorhand.groups.state import EVENING_MS, Dates

LAST = -1


def shown_date(dates: Dates | None, now: int) -> int | None:
    return next((at for at in _each_of(dates) if now < at + EVENING_MS), None) if dates else None


def first_of(dates: Dates) -> datetime:
    return datetime.fromtimestamp(dates.first // 1000, ZoneInfo(dates.time_zone))


def week_of_month(dates: Dates) -> int:
    """Not every month has a fifth Friday."""
    week = (first_of(dates).day + 6) // 7
    return LAST if dates.repeat == "monthly_last" or week == 5 else week


def _each_of(dates: Dates) -> Iterator[int]:
    yield dates.first
    day, week = first_of(dates), week_of_month(dates)
    while dates.repeat:
        day += timedelta(weeks=2 if dates.repeat == "fortnightly" else 1)
        is_last = day.day + 7 > monthrange(day.year, day.month)[1]
        fits_month = is_last if week == LAST else (day.day + 6) // 7 == week
        if fits_month or dates.repeat in ("weekly", "fortnightly"):
            yield int(day.timestamp()) * 1000
