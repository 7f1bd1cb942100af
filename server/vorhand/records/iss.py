"""From a file to its lines, and from a line to its tags and moves."""

import re
from collections.abc import Iterable, Iterator
from typing import TextIO

from vorhand.records.errors import BadRecord, quoted
from vorhand_protocol.base import Value

# In characters. The longest possible game takes under 2,000.
MAX_LINE = 65_536

_OPENING, _CLOSING = re.compile(r"\(\s*;\s*"), re.compile(r"\]\s*(?:;\s*)?\)\Z")
# A value may hold brackets, as nicknames do, so it ends only before the next tag.
_TAG = re.compile(r"([A-Z][A-Z0-9]*)\[(.*?)\]\s*(?=[A-Z][A-Z0-9]*\[|\Z)")
# A client's log has games as `table .5 nick end (;GM[Skat]…`, among these other lines.
_OTHER_NEWS = re.compile(r"(?:tables?|clients|create|destroy|invite|tell|yell|text) ")
_ID = re.compile(r"\bID\[([^\[\]]*)\]")


class Record(Value, frozen=True):
    server: str
    # Each move as its maker and its text: ("1", "18"), ("w", "LE.2").
    moves: list[tuple[str, str]]


def lines_of(file: TextIO) -> Iterator[str]:
    """The file's lines, each cut to MAX_LINE + 1 characters so that memory stays bounded."""
    while line := file.readline(MAX_LINE + 1):
        yield line
        while line and not line.endswith("\n"):
            line = file.readline(MAX_LINE)


def records_among(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines that should hold a record, each with its number."""
    for number, line in enumerate(lines, 1):
        if line == "\n":
            continue
        if _is_too_long(line):
            yield number, line
        elif (text := _trimmed(line)) and ("MV[" in text or not _OTHER_NEWS.match(text)):
            yield number, text


def id_of(line: str) -> str:
    """The game's ID, even of a damaged record, or "" if it has none."""
    found = _ID.search(line)
    return found[1].strip() if found else ""


def players_of(line: str) -> list[str]:
    """The names by position, "" where there is none, of a record that can be parsed."""
    tags = _tags_of(_trimmed(line))
    return [tags.get(tag, "") for tag in ("P0", "P1", "P2")]


def parse_record(line: str) -> Record:
    if _is_too_long(line):
        raise BadRecord(f"the line is longer than {MAX_LINE:,} characters")
    tags = _tags_of(_trimmed(line))
    if tags.get("GM", "").lower() not in ("skat", ""):
        raise BadRecord(f"the game is {quoted(tags['GM'])}, not Skat")
    words = tags.get("MV", "").split()
    if not words:
        raise BadRecord("the record has no moves: MV[] is missing or empty")
    if len(words) % 2:
        raise BadRecord("MV[] must hold pairs of who and what, but has an odd number of words")
    return Record(tags.get("PC", ""), list(zip(words[::2], words[1::2], strict=True)))


def _is_too_long(line: str) -> bool:
    return len(line.removesuffix("\n")) > MAX_LINE


def _trimmed(line: str) -> str:
    # Files joined with `cat` have a byte order mark wherever one of the parts began.
    text = line.lstrip("\ufeff").strip()
    start = text.find("(;")
    # Text before the record is dropped, unless that text is the end of another record.
    is_prefixed = start > 0 and not _OPENING.match(text) and ";)" not in text[:start]
    return text[start:] if is_prefixed else text


def _tags_of(text: str) -> dict[str, str]:
    opening, closing = _OPENING.match(text), _CLOSING.search(text, max(text.rfind("]"), 0))
    if not opening:
        raise BadRecord("not an ISS record: expected a line of UTF-8 text with '(;' in it")
    if not closing:
        raise BadRecord(
            f"the line ends with {quoted(text[-20:])}, not '] ;)': "
            "it must hold one whole record and nothing else"
        )
    tags: dict[str, str] = {}
    place, end = opening.end(), closing.start() + 1
    while place < end:
        tag = _TAG.match(text, place, end)
        if not tag:
            raise BadRecord(f"expected a tag such as MV[...] at {quoted(text[place:])}")
        if tag[1] in tags:
            raise BadRecord(f"the tag {quoted(tag[1])} appears twice: a line holds one record")
        tags[tag[1]], place = tag[2].strip(), tag.end()
    return tags
