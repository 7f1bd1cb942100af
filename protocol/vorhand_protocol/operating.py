"""The operator's page: its requests, then their answers."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import (
    AnswerMessage,
    Digest,
    RequestMessage,
    Value,
)
from vorhand_protocol.personal import Cursor
from vorhand_protocol.table import MAX_CHAT, Name, Secret, TableId

# The hash of a person's secret. For an account it is also the id of its profile.
PersonId = Digest
SwitchName = Literal["members_only", "public_tables", "free_chat", "stakes", "sign_ups"]
PlaceKind = Literal["table", "room", "sheet", "season", "group"]
ActKind = Literal[
    "enter",
    "end_access",
    "end_other_access",
    "switch_on",
    "switch_off",
    "invite",
    "withdraw_invitations",
    "close",
    "delete",
    "restore_director",
    "export",
    "erase",
    "close_report",
    "ban",
    "unban",
    "silence",
    "unsilence",
    "rename",
    "allow_names",
    "approve",
    "withdraw_approval",
]


class Switches(Value, frozen=True):
    """A member is someone with an account. Without `free_chat` there are only the phrases."""

    members_only: bool = False
    public_tables: bool = True
    free_chat: bool = True
    stakes: bool = True
    sign_ups: bool = True


class BecomeOperator(RequestMessage, frozen=True):
    """Spends the `key` of a link from `vorhand operator`. Answered by `done`."""

    key: Secret


class ForOperator(RequestMessage, frozen=True):
    """The server refuses every request of this kind to anyone but the operator."""


class GetServerStatus(ForOperator, frozen=True):
    """Answered by `server_status`."""


class GetOperatorSettings(ForOperator, frozen=True):
    """Answered by `operator_settings`."""


class SetSwitch(ForOperator, frozen=True):
    """Answered by `done`. All sockets are then closed, so that clients get a new `welcome`."""

    switch: SwitchName
    on: bool


class EndOperatorAccess(ForOperator, frozen=True):
    """Answered by `done`."""

    of: Literal["own", "others"]


class InviteMember(ForOperator, frozen=True):
    """Answered by `member_invited`."""


class WithdrawInvitations(ForOperator, frozen=True):
    """Answered by `done`."""


class GetOperatorActs(ForOperator, frozen=True):
    """Asks for the latest acts, or those numbered below `before`. Answered by `operator_acts`."""

    before: Annotated[int, Meta(ge=1, le=2**31)] | None = None


class Find(ForOperator, frozen=True):
    """`text` is part of a name, a user name, or any link or id. Answered by `found`."""

    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]


class AboutPerson(ForOperator, frozen=True):
    person: PersonId


class GetPerson(AboutPerson, frozen=True):
    """Answered by `person_shown`."""


class ExportPerson(AboutPerson, frozen=True):
    """Answered as that person's `get_my_data` would be."""

    cursor: Cursor | None = None


class ErasePerson(AboutPerson, frozen=True):
    """Erases their names, chat lines and account for good. Answered by `done`."""


class ApproveDirector(AboutPerson, frozen=True):
    """Says whether the person may open rated rooms. Answered by `done`."""

    approved: bool


class AboutPlace(ForOperator, frozen=True):
    kind: PlaceKind
    place: TableId


class GetPlace(AboutPlace, frozen=True):
    """Answered by `place_shown`."""


class ClosePlace(ForOperator, frozen=True):
    """Ends a table or room as it stands, for good. Its results stay. Answered by `done`."""

    kind: Literal["table", "room"]
    place: TableId


class RenamePlace(ForOperator, frozen=True):
    """Replaces the title, or the name of a room's `team`. Answered by `done`."""

    kind: Literal["room", "season", "group"]
    place: TableId
    name: Name
    team: Name | None = None


class DeletePlace(AboutPlace, frozen=True):
    """Deletes the place, and of a sheet all its evenings. Answered by `done`."""


class RestoreDirector(ForOperator, frozen=True):
    """Replaces a room's directors' link. Answered by `director_restored`."""

    room: TableId


class Person(Value, frozen=True):
    """`names` are some that they have gone by, and `user` is their account's user name."""

    id: str
    names: tuple[str, ...]
    user: str | None


class Place(Value, frozen=True):
    """`name` is a room's, season's or group's title, or the names at a table or on a sheet."""

    kind: PlaceKind
    id: str
    name: str


class OnlinePerson(Value, frozen=True):
    person: Person
    place: Place | None


AlarmCode = Literal["behind", "damaged", "emptied", "new_or_emptied", "switches_unreadable"]


class StoreAlarm(Value, frozen=True):
    """`code` says what has happened. `message` is the log's line on it, in English."""

    at: int
    code: AlarmCode
    message: str


class ServerStatus(AnswerMessage, frozen=True):
    """Covers all server `processes` except the `silent` ones, which did not answer.

    `troubles` say in English why no moves are taken. `online` lists some of the `people`.
    `store_size` is in bytes, and null while the store cannot be reached.
    """

    processes: int
    silent: int
    troubles: tuple[str, ...]
    alarms: tuple[StoreAlarm, ...]
    store_size: int | None
    last_backup: int | None
    people: int
    online: tuple[OnlinePerson, ...]


class OperatorSettings(AnswerMessage, frozen=True):
    """`invitations` counts the unused ones. `approved` are those who may open rated rooms."""

    switches: Switches
    invitations: int
    approved: tuple[Person, ...]
    access_until: int
    other_accesses: int


class MemberInvited(AnswerMessage, frozen=True):
    """`key` is the `invitation` of one `sign_up`."""

    key: str
    until: int


class OperatorAct(Value, frozen=True):
    """`subject` is empty, or a kind and an id, such as `table:ID` or `switch:stakes`."""

    number: int
    at: int
    by: str
    kind: ActKind
    subject: str


class OperatorActs(AnswerMessage, frozen=True):
    """Newest first, with the `people` that they mention."""

    acts: tuple[OperatorAct, ...]
    people: tuple[Person, ...]


class Found(AnswerMessage, frozen=True):
    """If `is_complete` is false, there may be more matches than are listed."""

    people: tuple[Person, ...]
    places: tuple[Place, ...]
    is_complete: bool


class PersonShown(AnswerMessage, frozen=True):
    """`places` are the latest of their tables, rooms, sheets, seasons and groups."""

    person: Person
    approved: bool
    places: tuple[Place, ...]


class PlaceShown(AnswerMessage, frozen=True):
    """`people` play at, direct or keep the place. `room` is a table's, and `teams` a room's."""

    place: Place
    state: Literal["open", "finished", "closed", "broken"]
    people: tuple[Person, ...]
    room: str | None = None
    teams: tuple[str, ...] = ()


class DirectorRestored(AnswerMessage, frozen=True):
    key: str


OperatingRequest = (
    BecomeOperator
    | GetServerStatus
    | GetOperatorSettings
    | SetSwitch
    | EndOperatorAccess
    | InviteMember
    | WithdrawInvitations
    | GetOperatorActs
    | Find
    | GetPerson
    | ExportPerson
    | ErasePerson
    | ApproveDirector
    | GetPlace
    | ClosePlace
    | RenamePlace
    | DeletePlace
    | RestoreDirector
)
OperatingAnswer = (
    ServerStatus
    | OperatorSettings
    | MemberInvited
    | OperatorActs
    | Found
    | PersonShown
    | PlaceShown
    | DirectorRestored
)
