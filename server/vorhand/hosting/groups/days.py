"""Calendar days, as a group's members see them."""

from datetime import UTC, date, datetime, timedelta

from vorhand_protocol.errors import Malformed, Refused

# The small hours belong to the evening before. This also absorbs a change to or from summer time.
NIGHT_MS = 5 * 3_600_000


def evening_day_of(at: int, utc_offset: int) -> str:
    return day_of(at - NIGHT_MS, utc_offset)


def day_of(at: int, utc_offset: int) -> str:
    return (
        (datetime.fromtimestamp(at / 1000, UTC) + timedelta(minutes=utc_offset)).date().isoformat()
    )


def check_day(day: str | None) -> None:
    try:
        if day is not None:
            date.fromisoformat(day)
    except ValueError:
        raise Refused(Malformed("there is no such day")) from None
