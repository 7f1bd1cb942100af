"""The vocabulary of a group: the people who meet again and again, and their evenings.

Members, evenings and the ledger's entries are numbers from 0, which are never used twice. Money is
in cents, and times are in server milliseconds.
"""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import Value
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.room import Cents, RoomSettings
from vorhand_protocol.sheet import SheetOptions
from vorhand_protocol.table import Options

MAX_MEMBERS = 1000
MAX_EVENINGS = 6000
MAX_BOOKINGS = 20_000

Number = Annotated[int, Meta(ge=0, le=1_000_000)]
Day = Annotated[str, Meta(pattern=r"^[12][0-9]{3}-[01][0-9]-[0-3][0-9]$(?!\n)")]
Year = Annotated[int, Meta(ge=1000, le=2999)]
Moment = Annotated[int, Meta(ge=0, le=32 * 10**12)]
Note = Annotated[str, Meta(max_length=200)]
# Empty for none.
CallLink = Annotated[str, Meta(max_length=500, pattern=r"^(https://[!-~]+)?$(?!\n)")]
# An IANA name, such as "Europe/Berlin".
TimeZone = Annotated[str, Meta(max_length=64, pattern=r"^[A-Za-z0-9_+/-]+$(?!\n)")]
EveningKind = Literal["table", "sheet", "room"]
Winnings = Literal["players", "kitty"]
RankingMethod = Literal["total", "average", "best"]
Coming = Literal["yes", "no", "maybe"]
BookingKind = Literal["payment", "debt", "spending", "income"]


class RankingRule(Value, frozen=True, forbid_unknown_fields=True):
    """With "best", each member's best `count` evenings are added up.

    With "average", those who have played fewer than `count` get no rank.
    """

    method: RankingMethod = "total"
    count: Annotated[int, Meta(ge=1, le=MAX_EVENINGS)] = 1


class MoneyTerms(Value, frozen=True, forbid_unknown_fields=True):
    """With `winnings` "kitty", an evening's losers owe the kitty, and its winners get nothing.

    The `lost_game_fee` always goes to the kitty.
    """

    winnings: Winnings = "players"
    lost_game_fee: Cents = 0


class GroupSettings(Value, frozen=True):
    """`usual` are the rules and the stake. `table`, `sheet` and `room` are last time's settings."""

    usual: SheetOptions = SheetOptions()
    money: MoneyTerms = MoneyTerms()
    ranking: RankingRule = RankingRule()
    time_zone: str = "UTC"
    table: Options = Options()
    sheet: SheetOptions = SheetOptions()
    room: RoomSettings = RoomSettings()
    # Whether the members can play the same deals each week.
    weekly: bool = False


class MemberLine(Value, frozen=True):
    """A "guest" has played without joining, and a "former" member has left. A "merged" one counts
    as the member `merged_into`. The pass number is only for keepers and the member.
    """

    member: int
    name: str
    status: Literal["member", "guest", "former", "merged"]
    is_keeper: bool
    devices: int
    details: ClubDetails
    merged_into: int | None
    coming: Coming | None


# "monthly" is on the same weekday, such as each second Friday, and "monthly_last" on the last one.
Repeat = Literal["weekly", "fortnightly", "monthly", "monthly_last"]


class NextDate(Value, frozen=True):
    """A date is shown until twelve hours after `at`. If it repeats, the next date follows."""

    at: int
    place: str
    repeat: Repeat | None = None
    # The regular time of a repeating date whose time or place is changed just this once.
    usual_at: int | None = None


class EveningLine(Value, frozen=True):
    """`source` is the id of its table, sheet or room, and `series` which of the table's lists.

    An evening `is_on` until it is finished, or nothing has been played for twelve hours.
    `corrected`: its results were corrected. `is_gone`: its source is deleted, but not its results.
    """

    evening: int
    kind: EveningKind
    source: str
    series: int
    day: str
    title: str
    players: int
    winners: tuple[int, ...]
    is_on: bool
    corrected: bool
    is_gone: bool
    # A week's deals. They are ranked apart, since their points are distances from the field.
    is_weekly: bool = False


class GroupView(Value, frozen=True):
    """`me` is the viewer's number. `evenings` are the latest, newest first, and `next_evening` is
    the number that the next will get. `years` have evenings, and the newest is first.

    `link` is the viewer's unused personal link, and `calendar_key` opens the calendar file.
    """

    group: str
    revision: int
    name: str
    me: int
    is_keeper: bool
    settings: GroupSettings
    call_link: str
    members: tuple[MemberLine, ...]
    next_date: NextDate | None
    evenings: tuple[EveningLine, ...]
    next_evening: int
    years: tuple[int, ...]
    # Who sat at the last sheet, clockwise.
    last_seated: tuple[int, ...]
    # What the viewer gets from the other members, and from the kitty. A debt is negative.
    my_balance: int
    my_kitty_balance: int
    invitation: str
    link: str | None
    calendar_key: str
    # The number that the ledger's next entry will get.
    next_entry: int


class FreeName(Value, frozen=True):
    """A member without a device. A newcomer may join as this member."""

    member: int
    name: str


class GroupListing(Value, frozen=True):
    group: str
    name: str
    is_keeper: bool
    next_date: NextDate | None
    coming: Coming | None


class GroupData(Value, frozen=True):
    """What one group keeps about one person. `texts` are their names, and what they typed."""

    group: str
    member: int | None
    is_keeper: bool
    texts: tuple[str, ...]
    details: ClubDetails = NO_DETAILS
    coming: Coming | None = None
    # Each is a day and the points.
    results: tuple[tuple[str, int], ...] = ()
    balance: int = 0
    kitty_balance: int = 0
