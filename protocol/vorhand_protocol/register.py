"""Choosing a room's entrants from the members of a group to which its director belongs."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.club import ClubDetails
from vorhand_protocol.group import MAX_MEMBERS, Number
from vorhand_protocol.table import TableId


class GetRegister(RequestMessage, frozen=True):
    """For a director of the followed room."""

    group: TableId


class EnterMembers(RequestMessage, frozen=True):
    """Enters the members in the followed room as an entry list would, so a repeat adds nobody."""

    group: TableId
    members: Annotated[tuple[Number, ...], Meta(max_length=MAX_MEMBERS)]


class RegisterLine(Value, frozen=True):
    """A member who `is_entered` is listed only while the room lacks some of their details."""

    member: int
    name: str
    details: ClubDetails
    is_coming: bool
    is_entered: bool


class Register(AnswerMessage, frozen=True):
    """The members and guests, by name."""

    lines: tuple[RegisterLine, ...]


class MembersEntered(AnswerMessage, frozen=True):
    added: int
    completed: int


RegisterRequest = GetRegister | EnterMembers
RegisterAnswer = Register | MembersEntered
