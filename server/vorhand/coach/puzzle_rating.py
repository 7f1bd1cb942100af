"""A learner's puzzle rating, and the choice of the next puzzle by it."""

from collections.abc import Sequence
from zlib import crc32

from msgspec.structs import replace

from vorhand.coach.puzzle_book import BookLine
from vorhand_protocol.learners import PuzzleRecord

# A puzzle counts again once this many others have been tried since.
RECENT_PUZZLES = 400
# The most that one puzzle moves a rating: at first, and once it has settled.
FIRST_STEP, SETTLED_STEP, SETTLED_AFTER = 80, 20, 30
LOWEST_RATING = 400
# The next puzzle is drawn from this many that lie nearest to the rating.
NEAREST = 20
_DAILY_RATINGS = range(1000, 1500)


def after_trying(record: PuzzleRecord, entry: BookLine, *, is_right: bool) -> PuzzleRecord:
    """Elo's rule. Only the first answer counts, so sending it again changes nothing."""
    others = [number for number in record.recent if number != entry.number]
    recent = (*others, entry.number)[-RECENT_PUZZLES:]
    if entry.number in record.recent:
        return replace(record, recent=recent)
    expected = 1 / (1 + 10 ** ((entry.rating - record.rating) / 400))
    unsettled = max(SETTLED_AFTER - record.tried, 0) / SETTLED_AFTER
    step = SETTLED_STEP + (FIRST_STEP - SETTLED_STEP) * unsettled
    rating = max(record.rating + round(step * (is_right - expected)), LOWEST_RATING)
    return PuzzleRecord(rating, record.tried + 1, record.solved + is_right, recent)


def next_for(record: PuzzleRecord, entries: Sequence[BookLine], learner: str) -> BookLine | None:
    """The same puzzle until the learner answers one. If all are tried, the least recent."""
    places = {number: place for place, number in enumerate(record.recent)}
    fresh = [entry for entry in entries if entry.number not in places]
    if not fresh:
        return min(entries, key=lambda entry: places[entry.number], default=None)
    nearest = sorted(fresh, key=lambda entry: abs(entry.rating - record.rating))[:NEAREST]
    return nearest[crc32(f"{learner} {record.tried}".encode()) % len(nearest)]


def daily(entries: Sequence[BookLine], day: int) -> BookLine:
    """The day's puzzle. Puzzles of middling rating take turns, in the order of their numbers."""
    middling = [entry for entry in entries if entry.rating in _DAILY_RATINGS]
    return sorted(middling, key=lambda entry: entry.number)[day % len(middling)]
