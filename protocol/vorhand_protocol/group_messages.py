"""The messages about groups. Each names its group, so none depends on an earlier message."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Tagged
from vorhand_protocol.group import (
    MAX_MEMBERS,
    Day,
    EveningKind,
    FreeName,
    GroupListing,
    GroupView,
    MoneyTerms,
    Number,
    TimeZone,
)
from vorhand_protocol.group_figures import FiguresAnswer, FiguresRequest
from vorhand_protocol.group_moves import GroupMove
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.sheet import SheetOptions
from vorhand_protocol.table import Name, Options, Secret, TableId


class OpenGroup(RequestMessage, frozen=True):
    """Opens a group with the sender, called `keeper`, as its first member."""

    name: Name
    keeper: Name
    usual: SheetOptions = SheetOptions()
    money: MoneyTerms = MoneyTerms()
    time_zone: TimeZone = "UTC"


class FollowGroup(RequestMessage, frozen=True):
    """A member gets `group_shown`, and from then on `group_changed`. Anyone else needs a `key`, the
    invitation or a personal one, and gets `group_invitation`."""

    group: TableId
    key: Secret | None = None


class JoinGroup(RequestMessage, frozen=True):
    """With the invitation, as a new member called `name`, or as a `member` without a device.

    A personal key needs neither, and works once.
    """

    group: TableId
    key: Secret
    name: Name | None = None
    member: Number | None = None


class GroupAct(RequestMessage, frozen=True):
    """Answered by `done`. A repeat with this `id` counts once."""

    group: TableId
    move: GroupMove


class MakeMemberLink(RequestMessage, frozen=True):
    """Replaces a member's key for adding a device: one's own, or as a keeper any member's."""

    group: TableId
    member: Number


class DeleteGroup(RequestMessage, frozen=True):
    """Keeper. Its tables, sheets and rooms are left alone."""

    group: TableId


class StartEvening(RequestMessage, frozen=True):
    """Opens a table, sheet or room, by default with last time's settings.

    `evening` is the view's `next_evening`: if another of this kind has been started since, the
    answer leads there. `members` sit at a sheet, clockwise, or are entered in a room. By default
    they are those who are coming, or else those of the last sheet. `name` is a room's.
    """

    group: TableId
    evening: Number
    kind: EveningKind
    members: Annotated[tuple[Number, ...], Meta(max_length=MAX_MEMBERS)] | None = None
    table: Options | None = None
    sheet: SheetOptions | None = None
    room: RoomSettings | None = None
    name: Name | None = None


class AddEvening(RequestMessage, frozen=True):
    """Keeper: adds a table at which they sit, a sheet that they write, a room that they direct, or
    their season. All of a table's series come with it, and a sheet's other evenings.

    Answered by `done`. `day` is by default that of the first game.
    """

    group: TableId
    kind: Literal["table", "sheet", "room", "season"]
    source: TableId
    key: Secret | None = None
    day: Day | None = None


class EnterEvening(RequestMessage, frozen=True):
    """Asks for the key to an evening's table, sheet or room."""

    group: TableId
    evening: Number


class EnterWeeklyDeals(RequestMessage, frozen=True):
    """Enters the sender in the room with this week's deals. The first request opens the room.
    Answered by `evening_entered`."""

    group: TableId


class GetGroupOf(RequestMessage, frozen=True):
    """Asks which of the sender's groups a table, sheet or room belongs to."""

    kind: EveningKind
    source: TableId


class GetMyGroups(RequestMessage, frozen=True):
    pass


class GroupOpened(AnswerMessage, frozen=True):
    group: str
    invitation: str


class GroupShown(AnswerMessage, frozen=True):
    view: GroupView


class GroupInvitation(AnswerMessage, frozen=True):
    """With a personal key, `personal` is its member. With the invitation, see `free_names`."""

    name: str
    members: int
    personal: FreeName | None
    free_names: tuple[FreeName, ...]


class GroupChanged(Tagged, frozen=True):
    """The followed group has changed, or is gone. `follow_group` gives the new view."""

    group: str


class MemberLink(AnswerMessage, frozen=True):
    key: str


class EveningEntered(AnswerMessage, frozen=True):
    """`key` is for `enter`, `follow_sheet` or `follow_room`. It allows playing or writing, but
    after the evening only for keepers: others may look. `name` is the sender's in the group."""

    evening: int
    kind: EveningKind
    source: str
    series: int
    key: str | None
    name: str


class GroupOf(AnswerMessage, frozen=True):
    """`group` is null if it belongs to none of the sender's. `own_name` is the sender's there.

    `ledger` says, to anyone, where its money is settled: on the "list" itself, in a "group", or in
    one that has been "deleted".
    """

    group: str | None
    name: str = ""
    call_link: str = ""
    own_name: str = ""
    ledger: Literal["list", "group", "deleted"] = "list"


class GroupOfChanged(Tagged, frozen=True):
    """The group or call link in the answer to the last `get_group_of` has changed. Ask again."""


class MyGroups(AnswerMessage, frozen=True):
    groups: tuple[GroupListing, ...]


GroupRequest = (
    OpenGroup
    | FollowGroup
    | JoinGroup
    | GroupAct
    | MakeMemberLink
    | DeleteGroup
    | StartEvening
    | AddEvening
    | EnterEvening
    | EnterWeeklyDeals
    | GetGroupOf
    | GetMyGroups
    | FiguresRequest
)
GroupMessage = (
    GroupOpened
    | GroupShown
    | GroupInvitation
    | GroupChanged
    | MemberLink
    | EveningEntered
    | GroupOf
    | GroupOfChanged
    | MyGroups
    | FiguresAnswer
)
