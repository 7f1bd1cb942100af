"""The state of a room. It is stored in checkpoints: new fields need defaults."""

from hashlib import sha256
from typing import Literal

from vorhand_protocol.base import Value
from vorhand_protocol.room import EntrantStatus, Fees, RoomPhase, RoomSettings, SeatAtTable
from vorhand_protocol.room_moves import PaperTotal
from vorhand_protocol.room_pages import ActKind
from vorhand_protocol.table import RowKind

# What people typed lives outside the log, under these keys.
ROOM_NAME = "room"
# The entrant numbers of the two computers at a try's table.
COMPUTERS = (-1, -2)


def entrant_key(entrant: int) -> str:
    return f"entrant:{entrant}"


def club_key(entrant: int) -> str:
    return f"club:{entrant}"


def pass_key(entrant: int) -> str:
    return f"pass:{entrant}"


def categories_key(entrant: int) -> str:
    return f"categories:{entrant}"


def team_key(team: int) -> str:
    return f"team:{team}"


def director_key(director: int) -> str:
    return f"director:{director}"


def text_key(act: int) -> str:
    return f"text:{act}"


class FormerTeam(Value, frozen=True, array_like=True):
    """An entrant's earlier team. It keeps their points up to `series`, and their `penalty` then."""

    team: int | None
    series: int
    penalty: int


class PersonalLink(Value, frozen=True, array_like=True):
    """An entrant's personal link, which works once."""

    # How often directors have replaced it, and how often the entrant has.
    number: int = 0
    own_number: int = 0
    # Who made the link that is valid now; None if none is. "list": made for an entry without a
    # device.
    made_by: Literal["list", "director", "entrant"] | None = None
    director: int | None = None


class Arrival(Value, frozen=True, array_like=True):
    """When and from where a device entered by invitation, so that a flood can be cleared away."""

    revision: int
    # See `Room.network_of`.
    network: int | None
    took_listed_entry: bool = False


class CountsFor(Value, frozen=True, array_like=True):
    """Whose rating and profile an entry counts for, from a series on."""

    since: int
    identity: str | None


def person_in(persons: tuple[CountsFor, ...], series: int) -> str | None:
    return next((each.identity for each in reversed(persons) if each.since <= series), None)


class Entrant(Value, frozen=True, array_like=True):
    # None without a device.
    identity: str | None
    status: EntrantStatus
    team: int | None = None
    # The hash of a personal link from format 1.
    key_digest: str | None = None
    paid: bool = False
    penalty: int = 0
    former_teams: tuple[FormerTeam, ...] = ()
    # In format 1: the identity opened a personal link, on a device that may be someone else's.
    by_link: bool = False
    # Both are None in format 1, and until the entry first has a device or a new link.
    link: PersonalLink | None = None
    persons: tuple[CountsFor, ...] | None = None
    arrival: Arrival | None = None
    former_device: str | None = None
    shut_out: bool = False
    # How often the entrant has changed the entry, and how many games they have rewritten.
    changes: int = 0
    rewrites: int = 0
    # Earlier lines of the log are about someone else who had this number.
    first_act: int = 0
    # Entered as someone other than the device's owner.
    is_on_borrowed_device: bool = False
    # The entrant has confirmed that the device is their own, even if the name differs.
    is_owner_confirmed: bool = False
    fixed_seat: SeatAtTable | None = None
    # In "anytime": all identities that may have seen this entry's cards. None gets another try.
    tried_by: tuple[str, ...] = ()
    # In "anytime": the member of the room's group whose entry it is, on whichever device.
    member: int | None = None

    @property
    def counts_for(self) -> tuple[CountsFor, ...]:
        """Format 1 credited the device, and what was earned there stays."""
        if self.persons is None and self.identity is not None:
            return (CountsFor(1, self.identity),)
        return self.persons or ()

    @property
    def person(self) -> str | None:
        return self.counts_for[-1].identity if self.counts_for else None


class PlayedGame(Value, frozen=True, array_like=True):
    """One game. `seated` are entrants, and all else goes by seat."""

    seated: tuple[int, ...]
    dealer: int
    kind: RowKind
    scores: tuple[int, ...]
    points: tuple[int, ...]
    absent: tuple[int, ...] = ()
    struck: bool = False
    # How often it has been corrected.
    revision: int = 0
    # The Bock rounds that it was dealt in, which double a correction too. None in format 1.
    bocks: int | None = None
    # A Grand Hand in a Ramsch round, after which the same dealer deals again.
    dealt_again: bool = False
    # With real cards, stands for the request that first wrote it; see `lists.receipt_for`.
    receipt: int = 0

    @property
    def ends_round(self) -> bool:
        return self.dealer == len(self.seated) - 1 and not self.dealt_again


class Lineup(Value, frozen=True, array_like=True):
    """Entrants: all who were ever sent to the table, and those seated from its next round on."""

    players: tuple[int, ...]
    seats: tuple[int, ...]


class Closing(Value, frozen=True, array_like=True):
    """How a list ends: who has confirmed it, and any totals typed in from paper."""

    finished: bool = False
    confirmed: tuple[int, ...] = ()
    paper: tuple[PaperTotal, ...] = ()
    # Abandoned by a director. Results that the table reports afterwards are ignored.
    abandoned: bool = False


class Sitting(Value, frozen=True, array_like=True):
    """One table in one series."""

    lineup: Lineup
    games: tuple[PlayedGame, ...] = ()
    closing: Closing = Closing()
    revision: int = 0
    # The room's revision at which the lineup last changed.
    ordered: int = 0
    # Each seating that the table has had, the one drawn first. Empty while it is still that one.
    seatings: tuple[tuple[int, ...], ...] = ()
    # The list as it was rated, if it has been corrected without the operator's approval since.
    as_rated: "Sitting | None" = None
    # For a try: the room's revision at which it began.
    opened: int = 0

    @property
    def drawn(self) -> tuple[int, ...]:
        return self.seatings[0] if self.seatings else self.lineup.seats

    def has_yet_to_sit(self, entrant: int) -> bool:
        """Whether the entrant's seat is theirs only from the next round on."""
        sitting_now = self.games[-1].seated if self.games else self.drawn
        return entrant in self.lineup.seats and entrant not in sitting_now


class SeriesTerms(Value, frozen=True):
    """What holds for all tables of a series."""

    rounds: int
    clock: int
    time_bank: int
    grace: int
    ends_at: int | None
    paused: bool = False
    finished_at: int | None = None
    # In duplicate: the deals played everywhere, and the one after which time was called.
    boards: int = 0
    last_board: int | None = None
    # In "anytime": when the tries were told to stop.
    called_at: int | None = None


class RoomSeries(Value, frozen=True):
    terms: SeriesTerms
    sittings: tuple[Sitting, ...]
    # The room's revisions at which it was seated, and at which its terms last changed.
    opened: int
    ordered: int
    fees: Fees = Fees(0, ())
    # Whether the room was rated when the series ended.
    is_rated: bool = False


class SeatingPlan(Value, frozen=True, array_like=True):
    """What directors have done to the seats of the next series."""

    revision: int = 0
    # How often they have drawn again.
    draws: int = 0
    # The tables as the last swap left them, and a hash of all that their draw depended on.
    tables: tuple[tuple[int, ...], ...] = ()
    basis: str = ""
    swapped: tuple[int, ...] = ()


class LoggedAct(Value, frozen=True, omit_defaults=True):
    """A line of the public log. `by` indexes the directors."""

    at: int
    kind: ActKind
    by: int | None = None
    entrant: int | None = None
    other: int | None = None
    series: int | None = None
    table: int | None = None
    game: int | None = None
    points: int | None = None
    before: tuple[int, ...] = ()
    after: tuple[int, ...] = ()
    settings: tuple[str, ...] = ()
    # The director who was dismissed.
    director: int | None = None
    count: int | None = None


class RoomHead(Value, frozen=True):
    """A room's settings and directors: all but its entrants, series and public log."""

    settings: RoomSettings
    # The identities of all who were ever directors. The first opened the room.
    directors: tuple[str, ...]
    paused_at: int | None = None
    next_at: int | None = None
    # The revision up to which every table has its orders.
    delivered: int = 0
    dismissed: tuple[int, ...] = ()
    # An index into `directors`. None while a directors' link made by the operator awaits its use.
    chief: int | None = 0
    # How often the invitation has been replaced.
    invitations: int = 0
    # The room's opener, if the operator's approval of them makes the room rated. If a guest moves
    # the room to an account, this stays the guest, so that withdrawing the approval still works.
    approved: str | None = None
    closed: bool = False
    # Opened by the server, without a director.
    is_daily: bool = False

    @property
    def is_approved(self) -> bool:
        return self.approved is not None


class Room(Value, frozen=True):
    id: str
    # Secret. Lots, table ids, duplicate deals, the invitation and personal links follow from it.
    seed: str
    # The hash of an invitation from format 1.
    invitation_digest: str
    director_digest: str
    head: RoomHead
    entrants: tuple[Entrant, ...] = ()
    series: tuple[RoomSeries, ...] = ()
    acts: tuple[LoggedAct, ...] = ()
    revision: int = 0
    # False in the checkpoints of format 1, which lack `fees`, `seatings` and `by_link`.
    has_history: bool = False
    # A few bits of the opener's address. A process that has seen no director uses them for limits.
    origin: str = ""
    plan: SeatingPlan = SeatingPlan()

    @property
    def settings(self) -> RoomSettings:
        return self.head.settings

    @property
    def in_office(self) -> dict[str, int]:
        """The directors' numbers, by identity."""
        head = self.head
        return {who: n for n, who in enumerate(head.directors) if n not in head.dismissed}

    @property
    def directors(self) -> tuple[str, ...]:
        return tuple(self.in_office)

    @property
    def is_duplicate(self) -> bool:
        return self.settings.format == "duplicate"

    @property
    def is_anytime(self) -> bool:
        return self.settings.format == "anytime"

    @property
    def has_same_deals(self) -> bool:
        return self.settings.format in ("duplicate", "anytime")

    @property
    def is_online(self) -> bool:
        return self.settings.format != "cards"

    @property
    def phase(self) -> RoomPhase:
        if self.head.closed:
            return "finished"
        if not self.series:
            return "entry"
        if self.series[-1].terms.finished_at is None:
            return "playing"
        return "break" if len(self.series) < self.settings.series else "finished"

    @property
    def series_ended(self) -> int:
        return len(self.series) - (self.phase == "playing")

    def is_chief(self, identity: str) -> bool:
        return self.head.chief is not None and self.head.directors[self.head.chief] == identity

    def ever_seated(self) -> set[int]:
        return {e for series in self.series for at in series.sittings for e in at.lineup.players}

    def entrant_of(self, identity: str) -> int | None:
        return next((n for n, each in enumerate(self.entrants) if each.identity == identity), None)

    def table_in_play_of(self, entrant: int) -> int | None:
        sittings = self.series[-1].sittings if self.phase == "playing" else ()
        return next((n for n, at in enumerate(sittings, 1) if entrant in at.lineup.players), None)

    def last_series_of(self, entrant: int) -> int:
        """The latest in which the entrant was sent to a table; 0 if there is none."""
        for number in range(len(self.series), 0, -1):
            if any(entrant in at.lineup.players for at in self.series[number - 1].sittings):
                return number
        return 0

    def may_return(self, entrant: int) -> bool:
        """Whoever left before they were ever seated may enter again."""
        return self.entrants[entrant].status == "removed" and not self.last_series_of(entrant)

    def sitting(self, series: int, table: int) -> Sitting:
        return self.series[series - 1].sittings[table - 1]

    def games_open(self, series: int, table: int) -> tuple[PlayedGame, ...]:
        """The games that may be shown. Pages must use this, or they would leak duplicate deals."""
        games = self.sitting(series, table).games
        return games[: self.series[series - 1].terms.boards] if self.has_same_deals else games

    def derived(self, purpose: str) -> str:
        """A secret hex string that is always the same for this room and purpose."""
        return sha256(f"{self.seed}:{purpose}".encode()).hexdigest()

    def network_of(self, address: str | None) -> int | None:
        """A 20-bit hash: enough to tell a room's addresses apart, too few bits to identify one."""
        return None if address is None else int(self.derived(f"network:{address}")[:5], 16)

    def table_id(self, series: int, table: int) -> str:
        return self.derived(f"table:{series}:{table}")[:20]
