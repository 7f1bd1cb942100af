"""A group's next date for a calendar, by RFC 5545."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise

from vorhand.groups.draft import Texts
from vorhand.groups.state import CALL_LINK, GROUP_NAME, MOVED_PLACE, PLACE, Dates, Group
from vorhand.hosting.groups.dates import local_time, usual_dates, week_of_month

# Octets in a line.
LINE_LENGTH = 75
EVENING_LASTS = "PT4H"
# How far ahead the file lists changes to and from summer time.
DAYS_OF_TIME_ZONE = 3653
_WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")


def calendar_file(group: Group, texts: Texts, now: int) -> str:
    """A one-off date's id is its time, so that importing the next one does not replace it."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Vorhand//Groups//EN"]

    def add_event(id: int | str, place: str, *when: str) -> None:
        fields = {"SUMMARY": GROUP_NAME, "LOCATION": place, "DESCRIPTION": CALL_LINK}
        lines.extend(("BEGIN:VEVENT", f"UID:{group.id}-{id}", f"SEQUENCE:{group.head.dates_set}"))
        lines.extend((f"DTSTAMP:{_in_utc(now)}", *when, f"DURATION:{EVENING_LASTS}"))
        lines.extend(f"{it}:{_escaped(texts[key])}" for it, key in fields.items() if texts.get(key))
        lines.append("END:VEVENT")

    if (dates := group.head.dates) and dates.repeat:
        first = local_time(dates, next(usual_dates(dates)))
        lines += _time_zone(dates, first)
        add_event("repeating", PLACE, *_repeating(dates, first))
        if dates.moved:
            add_event(dates.skipped, MOVED_PLACE, f"DTSTART:{_in_utc(dates.moved)}")
    elif dates:
        add_event(dates.first, PLACE, f"DTSTART:{_in_utc(dates.first)}")
    return "".join(f"{part}\r\n" for line in (*lines, "END:VCALENDAR") for part in _folded(line))


def _repeating(dates: Dates, first: datetime) -> list[str]:
    rules = {"weekly": "WEEKLY", "fortnightly": "WEEKLY;INTERVAL=2"}
    monthly = f"MONTHLY;BYDAY={week_of_month(dates)}{_WEEKDAYS[first.weekday()]}"
    return [
        f"DTSTART;TZID={dates.time_zone}:{first:%Y%m%dT%H%M%S}",
        f"RRULE:FREQ={rules.get(dates.repeat or '', monthly)}",
    ]


def _time_zone(dates: Dates, first: datetime) -> Iterator[str]:
    """Gives changes of offset only to the day, which is enough for a fixed time of day."""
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
    """Line breaks need no escaping, since typed text holds none."""
    return text.replace("\\", "\\\\").replace(";", "\\;").replace(",", "\\,")


def _folded(line: str) -> Iterator[str]:
    part = ""
    for character in line:
        if len((part + character).encode()) > LINE_LENGTH:
            yield part
            part = " "
        part += character
    yield part
