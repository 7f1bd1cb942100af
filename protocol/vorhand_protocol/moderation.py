"""Reporting and blocking, and what the operator has decided about the sender."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import (
    AnswerMessage,
    Digest,
    RequestMessage,
    Strict,
    Tagged,
    Value,
)
from vorhand_protocol.table import MAX_CHAT, Name, TableId

Note = Annotated[str, Meta(max_length=MAX_CHAT)]
ReportKind = Literal["name", "line", "table", "profile", "room"]


class NameAtTable(Strict, frozen=True):
    """Whoever is shown as `name`: in a `seat`, as its `onlooker`, or as a `player` of the list."""

    table: TableId
    place: Literal["seat", "onlooker", "player"]
    number: Annotated[int, Meta(ge=0, le=1000)]
    name: Name


class LineAtTable(Strict, frozen=True):
    table: TableId
    line: Annotated[str, Meta(max_length=40)]


class WholeTable(Strict, frozen=True):
    table: TableId


class NameOfProfile(Strict, frozen=True):
    profile: Digest


class WholeRoom(Strict, frozen=True):
    """A room's name, directors and announcements; or, with `entrant`, that entrant's name."""

    room: TableId
    entrant: Annotated[int, Meta(ge=0, le=100_000)] | None = None


Subject = NameAtTable | LineAtTable | WholeTable | NameOfProfile | WholeRoom


class Report(RequestMessage, frozen=True):
    """Tells the operator. The server adds what was written there. Answered by `done`.

    A table must be public, the sender's own, or the one that the socket has entered.
    """

    subject: Subject
    note: Note = ""


class Block(RequestMessage, frozen=True):
    """Hides a person's chat from the sender, and keeps quick matches from seating them together.

    Answered by `blocks`. The person is not told.
    """

    subject: Subject


class Unblock(RequestMessage, frozen=True):
    """Answered by `blocks`."""

    block: Digest


class GetBlocks(RequestMessage, frozen=True):
    pass


class Blocked(Value, frozen=True):
    """`name` is as it was at the time, and empty once that person has erased their data."""

    block: str
    name: str
    at: int


class Blocks(AnswerMessage, frozen=True):
    people: tuple[Blocked, ...]


class Sanction(Value, frozen=True):
    """`until` is null if it is permanent. `reason` is what the operator wrote for the person."""

    at: int
    until: int | None
    reason: str


class Renaming(Value, frozen=True):
    at: int
    name: str
    reason: str


class Sanctions(Tagged, frozen=True):
    """What is in force against the sender. It is in `welcome`, and comes again on a change.

    After a ban, the socket no longer follows any table, room, sheet or group.
    """

    ban: Sanction | None = None
    silence: Sanction | None = None
    renaming: Renaming | None = None


class OwnReport(Value, frozen=True):
    at: int
    kind: ReportKind
    note: str


class ModerationData(Value, frozen=True):
    """`quoted` is what open reports hold of the person's own names and words."""

    blocks: tuple[Blocked, ...]
    reports: tuple[OwnReport, ...]
    quoted: tuple[str, ...]
    sanctions: Sanctions
    # How many hashes of the person's network addresses are kept with those sanctions or reports.
    addresses: int


ModerationRequest = Report | Block | Unblock | GetBlocks
ModerationMessage = Blocks | Sanctions
