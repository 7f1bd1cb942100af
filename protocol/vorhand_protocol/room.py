"""The vocabulary of a tournament room.

An *entrant* is a number, given in order of entry from 0. Series, tables and games count from 1,
seats from 0. Money is in cents and times are in server milliseconds.
"""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import Value
from vorhand_protocol.club import NO_DETAILS, ClubDetails
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel

MAX_ENTRANTS = 2000
MAX_SERIES = 12
MAX_ROUNDS = 24
MAX_DEALS = 36

EntrantNumber = Annotated[int, Meta(ge=0, lt=MAX_ENTRANTS)]
SeriesNumber = Annotated[int, Meta(ge=1, le=MAX_SERIES)]
Ordinal = Annotated[int, Meta(ge=1, le=10_000)]
Cents = Annotated[int, Meta(ge=0, le=100_000_000)]
Percent = Annotated[int, Meta(ge=1, le=100)]
Seconds = Annotated[int, Meta(ge=0, le=86_400)]
RoomFormat = Literal["classic", "duplicate", "cards", "anytime"]
RoomPhase = Literal["entry", "playing", "break", "finished"]
# "entered" is not checked in; "late" came after the start and awaits a director's `admit`.
EntrantStatus = Literal["entered", "present", "late", "removed"]
# What an admitted entrant waits for: their table's next "round", the next "series", a "seat" to
# become free in the last series, or in duplicate a "field" in which each table size occurs twice.
Awaited = Literal["round", "series", "field", "seat"]


class RoomSettings(Value, frozen=True):
    """Scoring is Seeger-Fabian. `format`, `rules`, `team_size` and `rated` are fixed once play has
    begun. `prize_shares` and `pot` are the whole tournament's. Other changes, those to fees too,
    hold from the next series.
    """

    # "cards" is with real cards. In "anytime" each entrant has one try at the same deals, against
    # two computers. Bock needs "classic".
    format: RoomFormat = "classic"
    # Null: a director starts. A time that has passed is refused.
    start_at: Annotated[int, Meta(ge=0, le=10**14)] | None = None
    series: SeriesNumber = 2
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 12
    # Seconds for a series, after which no round begins.
    time_limit: Annotated[int, Meta(ge=1, le=86_400)] | None = 7200
    # Seconds for each move. What is needed beyond comes out of the series' `time_bank`.
    clock: Annotated[int, Meta(ge=1, le=3600)] = 20
    time_bank: Seconds = 120
    # Seconds that a series' first deal waits for everyone to be ready.
    grace: Seconds = 60
    # Seconds between series. Null: a director starts each.
    break_time: Seconds | None = 120
    rules: HouseRules = ISKO
    # How players are seated from the second series on. The first is always by lot.
    seating: Literal["lot", "standing"] = "standing"
    # 2 for tandems.
    team_size: Literal[2, 4] | None = None
    # Whether only those who checked in are seated.
    check_in: bool = False
    # Allowed only if the operator has approved whoever opened the room.
    rated: bool = False
    entry_fee: Cents = 0
    # For the first, second, … lost game in a list. The last holds for all further ones.
    lost_game_fees: Annotated[tuple[Cents, ...], Meta(max_length=12)] = ()
    # Percent of the pot for the first, second, … place; 100 at most in all.
    prize_shares: Annotated[tuple[Percent, ...], Meta(max_length=100)] = ()
    # Null: the entry fees and lost-game fees of all who were seated for a game.
    pot: Cents | None = None
    # Listed on the start page, and open to all without the invitation.
    public: bool = False
    # These three are for "anytime", which has no clocks, teams, rating or money.
    deals: Annotated[int, Meta(ge=3, le=MAX_DEALS, multiple_of=3)] = 12
    # If this is null when the room is opened, it is set to a week after the start.
    closes_at: Annotated[int, Meta(ge=0, le=10**14)] | None = None
    opponents: ComputerLevel = DEFAULT_LEVEL


class Fees(Value, frozen=True):
    """The fees when a series began. An entrant owes the `entry_fee` of their first series."""

    entry_fee: int
    lost_game_fees: tuple[int, ...]


class Announcement(Value, frozen=True):
    at: int
    text: str


class RoomView(Value, frozen=True):
    """What everyone in the room sees. It does not change with each result."""

    room: str
    name: str
    settings: RoomSettings
    phase: RoomPhase
    # The series in play, or the last one played; 0 before the first.
    series: int
    paused: bool
    # When the next series starts by itself, and when the time limit ends the one in play.
    next_at: int | None
    ends_at: int | None
    # The number of entrants, not counting removed ones.
    entrants: int
    present: int
    late: int
    tables: int
    directors: tuple[str, ...]
    # The latest twenty, newest first.
    announcements: tuple[Announcement, ...]
    # The length of the public log.
    acts: int
    # The fees of each series that has begun.
    fees: tuple[Fees, ...]
    # Of those present: how many have yet to sit down, and how many the next series would leave out.
    waiting: int
    left_out: int
    # The numbers of the `directors`, and of the chief, who can dismiss the others. `chief` is null
    # after the operator has made a new directors' link: whoever opens that becomes the chief.
    director_numbers: tuple[int, ...]
    chief: int | None
    # Whether results count for the ratings. A room needs the operator's approval besides `rated`.
    counts: bool
    # Closed by the operator. Nothing can be changed any more.
    closed: bool
    # Whether this is the room with the server's own deals of the day.
    daily: bool = False


class SeatInRoom(Value, frozen=True):
    """`table_id` is for `enter`. It is null with real cards, and for a moment before it opens."""

    series: int
    table: int
    seat: int
    table_id: str | None
    finished: bool


class OwnKeys(Value, frozen=True):
    """The keys that the viewer may hand on, as they are now."""

    # Sent to every director, on any device.
    invitation: str | None = None
    # The server keeps only its hash, so this is set only if this socket brought or made the key.
    director: str | None = None
    # The key that the viewer has made to move to another device, until it is used.
    personal: str | None = None


class MyPart(Value, frozen=True):
    """The viewer's own part in the room. `seat` is in the series in play or last played."""

    director: bool
    # Whether the key sent in `follow_room` allows `join`, or `become_director`.
    may_join: bool
    may_direct: bool
    entrant: int | None = None
    name: str = ""
    status: EntrantStatus | None = None
    seat: SeatInRoom | None = None
    awaits: Awaited | None = None
    # Whether they left before they were ever seated, and so may `join` again.
    may_return: bool = False
    is_chief: bool = False
    keys: OwnKeys = OwnKeys()
    # Whether the entry counts for the viewer's rating and profile. See `this_is_me`.
    is_own: bool = False
    # "offered": a director has made a link with which another device can take the entry.
    # "done": another device has taken it.
    handover: Literal["offered", "done"] | None = None
    # In "anytime": how many deals the pages show this viewer, and whether they have had their try
    # under another entry.
    boards: int = 0
    has_tried: bool = False


class RoomKeys(Value, frozen=True):
    """For links. Whoever has the room's id alone may watch."""

    invitation: str
    director: str


class TournamentTable(Value, frozen=True):
    """What a table's view gains in a tournament."""

    room: str
    series: int
    table: int
    duplicate: bool
    # By player number.
    entrants: tuple[int, ...]
    # Time banks by seat, in milliseconds. From `overtime_since` on, the seat on turn uses its bank.
    banks: tuple[int, ...]
    overtime_since: int | None
    # Paused by a director: no clock runs and no game is dealt, but a game in play may be finished.
    paused: bool
    ends_at: int | None
    # In duplicate: the next deal waits for the other tables.
    held: bool
    # Between games, the next is dealt this many seconds after `since`, or when all are ready.
    deals_after: int
    # One entrant's try against two computers. Nothing there is timed.
    anytime: bool = False


class ListEntry(Value, frozen=True):
    """A line of an entry list."""

    name: str
    team: str | None = None
    details: ClubDetails = NO_DETAILS


class SeatAtTable(Value, frozen=True, forbid_unknown_fields=True):
    table: Annotated[int, Meta(ge=1, le=MAX_ENTRANTS // 4)]
    seat: Annotated[int, Meta(ge=0, le=4)]


class RoomData(Value, frozen=True):
    """What one room keeps about one person."""

    room: str
    entrant: int | None
    director: bool
    # Names and whatever else the person typed or is called there.
    texts: tuple[str, ...]
