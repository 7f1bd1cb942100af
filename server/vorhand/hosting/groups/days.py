"""Calendar days, as a group's members see them."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from vorhand_protocol.errors import Malformed, Refused

# The small hours belong to the evening before.
NIGHT = timedelta(hours=5)


def evening_day_of(at: int, time_zone: str) -> str:
    return (datetime.fromtimestamp(at / 1000, ZoneInfo(time_zone)) - NIGHT).date().isoformat()


def day_of(at: int, time_zone: str) -> str:
    return datetime.fromtimestamp(at / 1000, ZoneInfo(time_zone)).date().isoformat()


def start_of(day: date, time_zone: str) -> int:
    return int(datetime.combine(day, time(), ZoneInfo(time_zone)).timestamp()) * 1000


def check_time_zone(time_zone: str | None) -> None:
    try:
        if time_zone is not None:
            ZoneInfo(time_zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise Refused(Malformed("there is no such time zone")) from None


def check_day(day: str | None) -> None:
    try:
        if day is not None:
            date.fromisoformat(day)
    except ValueError:
        raise Refused(Malformed("there is no such day")) from None
