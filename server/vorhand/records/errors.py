"""The one error that reading or replaying a record raises."""

QUOTED_AT_MOST = 40


class BadRecord(Exception):
    """The record is malformed or holds an illegal move. The message says which, in English."""


def quoted(text: str) -> str:
    """Text from a record, made short and safe for a terminal."""
    return ascii(text if len(text) <= QUOTED_AT_MOST else text[:QUOTED_AT_MOST] + "...")
