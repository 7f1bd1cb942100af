"""The jobs of the file reader's process. Results are bounded, as the server unpickles them."""

import io
from collections.abc import Iterator
from itertools import islice

import msgspec

from vorhand.hosting.text import clean_details, clean_text
from vorhand.records.entry_list import EntryList, read_entries
from vorhand.records.iss import records_among
from vorhand.records.packed import unpacked_lines
from vorhand_protocol.errors import BadList, Refused
from vorhand_protocol.files import MAX_RECORDS, MAX_RECORDS_BYTES, EntryAnswers, RecordLine
from vorhand_protocol.replays import MAX_RECORD_BYTES
from vorhand_protocol.room import MAX_ENTRANTS, ListEntry

# Far more than MAX_RECORDS, since an ISS client's log also has a line for each move.
_MOST_LINES = 10 * MAX_RECORDS


def records_as_json(data: bytes) -> bytes:
    found: list[RecordLine] = []
    lines = unpacked_lines(io.BufferedReader(io.BytesIO(data)), MAX_RECORDS_BYTES)
    for number, record in records_among(_at_most(lines, _MOST_LINES)):
        if len(found) == MAX_RECORDS:
            raise Refused(BadList("too_many_rows"))
        # Cut to one past the limit, so that it is still reported as too long.
        found.append(RecordLine(number, record[: MAX_RECORD_BYTES + 1]))
    return msgspec.json.encode({"records": found})


def _at_most(lines: Iterator[str], most: int) -> Iterator[str]:
    yield from islice(lines, most)
    if next(lines, None) is not None:
        raise Refused(BadList("too_many_rows"))


def clean_entries(data: bytes, with_teams: bool, answers: EntryAnswers) -> EntryList:
    read, layout = read_entries(data, with_teams, answers)
    entries = [
        ListEntry(name, clean_text(entry.team or "") or None, clean_details(entry.details))
        for entry in read
        if (name := clean_text(entry.name))
    ]
    # One too many is enough for the room to refuse them.
    return EntryList(entries[: MAX_ENTRANTS + 1], layout)
