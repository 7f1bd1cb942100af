"""A group's next date for a calendar, by RFC 5545."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from vorhand.groups.draft import Texts
from vorhand.groups.state import CALL_LINK, GROUP_NAME, PLACE, Dates, Group
from vorhand.hosting.groups.dates import first_of, week_of_month

# Octets in a line.
LINE_LENGTH = 75
EVENING_LASTS = "PT4H"
# How far ahead the file lists the changes of the clocks.
DAYS_OF_TIME_ZONE = 3653
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def calendar_file(group: Group, texts: Texts, now: int) -> str:
    """A single date's id goes by its time, so that saving the next does not replace the last."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Vorhand//Groups//EN"]
    if (dates := group.head.dates) is not None:
        lines += _time_zone(dates) if dates.repeat else ()
        lines += [
            "BEGIN:VEVENT",
            f"UID:{group.id}-{'repeating' if dates.repeat else dates.first}",
            f"SEQUENCE:{group.head.dates_set}",
            f"DTSTAMP:{_in_utc(now)}",
            *(_repeating(dates) if dates.repeat else [f"DTSTART:{_in_utc(dates.first)}"]),
            f"DURATION:{EVENING_LASTS}",
        ]
        fields = {"SUMMARY": GROUP_NAME, "LOCATION": PLACE, "DESCRIPTION": CALL_LINK}
        lines += [f"{it}:{_escaped(texts[key])}" for it, key in fields.items() if texts.get(key)]
        lines.append("END:VEVENT")
    return "".join(f"{part}\r\n" for line in (*lines, "END:VCALENDAR") for part in _folded(line))


def _repeating(dates: Dates) -> list[str]:
    rules = {"weekly": "WEEKLY", "fortnightly": "WEEKLY;INTERVAL=2"}
    monthly = f"MONTHLY;BYDAY={week_of_month(dates)}{_WEEKDAYS[first_of(dates).weekday()]}"
    return [
        f"DTSTART;TZID={dates.time_zone}:{first_of(dates):%Y%m%dT%H%M%S}",
        f"RRULE:FREQ={rules.get(dates.repeat or '', monthly)}",
    ]


def _time_zone(dates: Dates) -> Iterator[str]:
    """Exact to the day, which is enough for an event at the same time on each."""
    first = first_of(dates)
    days = [first + timedelta(day) for day in range(DAYS_OF_TIME_ZONE)]
    changes = [(old, new) for old, new in pairwise(days) if old.utcoffset() != new.utcoffset()]
    yield from ("BEGIN:VTIMEZONE", f"TZID:{dates.time_zone}")
    for old, new in [(days[0], days[0]), *changes]:
        kind = "DAYLIGHT" if new.dst() else "STANDARD"
        yield from (f"BEGIN:{kind}", f"DTSTART:{new:%Y%m%d}T000000")
        yield from (f"TZOFFSETFROM:{old:%z}", f"TZOFFSETTO:{new:%z}", f"END:{kind}")
    yield "END:VTIMEZONE"


def _in_utc(at: int) -> str:
    return datetime.fromtimestamp(at // 1000, UTC).strftime("%Y%m%dT%H%M%SZ")


def _escaped(text: str) -> str:
    """Typed text holds no line breaks."""
    return text.replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")


def _folded(line: str) -> Iterator[str]:
    part = ""
    for character in line:
        if len((part + character).encode()) > LINE_LENGTH:
            yield part
            part = " "
        part += character
    yield part
