"""The operator's side of reports and sanctions: requests, then their answers."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, Digest, Value
from vorhand_protocol.moderation import Note, ReportKind, Sanctions
from vorhand_protocol.operating import AboutPerson, ForOperator, Person, PersonId
from vorhand_protocol.table import Name

# Null is permanent.
Days = Annotated[int, Meta(ge=1, le=3650)] | None


class GetReports(ForOperator, frozen=True):
    """Asks for the newest open reports, or those made `up_to` a time. Answered by `reports`."""

    up_to: Annotated[int, Meta(ge=0, le=2**52)] | None = None


class CloseReport(ForOperator, frozen=True):
    """Deletes the report. Answered by `done`."""

    report: Digest


class Ban(AboutPerson, frozen=True):
    """Answered by `done`. The person is shown the `reason`."""

    days: Days = None
    reason: Note = ""
    remove_chat: bool = False


class Silence(AboutPerson, frozen=True):
    """As `ban`, but the person may play on without chat and announcements."""

    days: Days = None
    reason: Note = ""
    remove_chat: bool = False


class Rename(AboutPerson, frozen=True):
    """Replaces all of a person's names, and forbids them to that person. Answered by `done`."""

    name: Name
    reason: Note = ""


class Unban(AboutPerson, frozen=True):
    pass


class Unsilence(AboutPerson, frozen=True):
    pass


class AllowNames(AboutPerson, frozen=True):
    """Lets the person use again the names that `rename` took."""


class GetSanctions(ForOperator, frozen=True):
    """Asks for the sanctions against one person, or all. Answered by `sanctions_shown`."""

    person: PersonId | None = None


class Quotation(Value, frozen=True):
    """A name, and any `text` under it. `person` is null for an entry without a device."""

    person: str | None
    name: str
    text: str
    at: int | None


class Complaint(Value, frozen=True):
    person: str
    at: int
    note: str


class OpenReport(Value, frozen=True):
    """`place` is `table:ID`, `room:ID` or `account:ID`. `reported` is null for a whole table.

    While the operator plays in the game at that table, spectators' words are `withheld`.
    """

    report: str
    at: int
    kind: ReportKind
    place: str
    reported: Quotation | None
    context: tuple[Quotation, ...]
    complaints: tuple[Complaint, ...]
    withheld: bool


class Reports(AnswerMessage, frozen=True):
    """`people` are those who complained. `next` is the `up_to` of the following page."""

    reports: tuple[OpenReport, ...]
    people: tuple[Person, ...]
    next: int | None


class Sanctioned(Value, frozen=True):
    """`addresses` counts the network addresses whose newcomers are held back for this person."""

    person: Person
    sanctions: Sanctions
    addresses: int


class SanctionsShown(AnswerMessage, frozen=True):
    """The hundred people who were sanctioned last."""

    people: tuple[Sanctioned, ...]


Lifting = Unban | Unsilence | AllowNames
SanctioningRequest = GetReports | CloseReport | Ban | Silence | Rename | Lifting | GetSanctions
SanctioningAnswer = Reports | SanctionsShown
