"""The one error that reading or replaying a record raises."""

from vorhand_protocol.errors import RecordFault

QUOTED_AT_MOST = 40


class BadRecord(Exception):
    """The record is malformed or holds an illegal move. The message says which, in English."""

    def __init__(
        self,
        message: str,
        fault: RecordFault | None = None,
        move: int | None = None,
        text: str = "",
    ) -> None:
        super().__init__(message)
        self.fault, self.move, self.text = fault, move, text[:QUOTED_AT_MOST]


def quoted(text: str) -> str:
    """Text from a record, made short and safe for a terminal."""
    return ascii(text if len(text) <= QUOTED_AT_MOST else text[:QUOTED_AT_MOST] + "...")
