"""The state of a room. It is stored in checkpoints: new fields need defaults."""

from hashlib import sha256

from vorhand_protocol.base import Value
from vorhand_protocol.room import EntrantStatus, Fees, RoomPhase, RoomSettings
from vorhand_protocol.room_moves import PaperTotal
from vorhand_protocol.room_pages import ActKind
from vorhand_protocol.table import RowKind

# What people typed lives outside the log, under these keys.
ROOM_NAME = "room"


def entrant_key(entrant: int) -> str:
    return f"entrant:{entrant}"


def team_key(team: int) -> str:
    return f"team:{team}"


def director_key(director: int) -> str:
    return f"director:{director}"


def text_key(act: int) -> str:
    return f"text:{act}"


class FormerTeam(Value, frozen=True, array_like=True):
    """It keeps what the entrant scored up to and with `series`, and the `penalty` they had then."""

    team: int | None
    series: int
    penalty: int


class Entrant(Value, frozen=True, array_like=True):
    # None without a device.
    identity: str | None
    status: EntrantStatus
    team: int | None = None
    key_digest: str | None = None
    paid: bool = False
    penalty: int = 0
    former_teams: tuple[FormerTeam, ...] = ()
    # The identity opened a personal link. That tells of a device, which may be someone else's.
    by_link: bool = False


class Played(Value, frozen=True, array_like=True):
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

    @property
    def ends_round(self) -> bool:
        return self.dealer == len(self.seated) - 1


class Lineup(Value, frozen=True, array_like=True):
    """Entrants: all who were ever sent to the table, and those seated from its next round on."""

    players: tuple[int, ...]
    seats: tuple[int, ...]


class Closing(Value, frozen=True, array_like=True):
    finished: bool = False
    confirmed: tuple[int, ...] = ()
    paper: tuple[PaperTotal, ...] = ()
    # By a director. Whatever the table still reports does not count.
    abandoned: bool = False


class Sitting(Value, frozen=True, array_like=True):
    """One table in one series."""

    lineup: Lineup
    games: tuple[Played, ...] = ()
    closing: Closing = Closing()
    revision: int = 0
    # The room's revision at which the lineup last changed.
    ordered: int = 0
    # Each seating that the table has had, the one drawn first. Empty while it is still that one.
    seatings: tuple[tuple[int, ...], ...] = ()

    @property
    def drawn(self) -> tuple[int, ...]:
        return self.seatings[0] if self.seatings else self.lineup.seats

    def has_yet_to_sit(self, entrant: int) -> bool:
        """Whether the entrant's seat is theirs only from the next round on."""
        sitting_now = self.games[-1].seated if self.games else self.drawn
        return entrant in self.lineup.seats and entrant not in sitting_now


class Terms(Value, frozen=True):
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


class Series(Value, frozen=True):
    terms: Terms
    sittings: tuple[Sitting, ...]
    # The room's revisions at which it was seated, and at which its terms last changed.
    opened: int
    ordered: int
    fees: Fees = Fees(0, ())


class Act(Value, frozen=True, omit_defaults=True):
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


class Head(Value, frozen=True):
    settings: RoomSettings
    directors: tuple[str, ...]
    paused_at: int | None = None
    next_at: int | None = None
    # The revision up to which every table has its orders.
    delivered: int = 0


class Room(Value, frozen=True):
    id: str
    # Secret. Lots, table ids and duplicate deals are derived from it.
    seed: str
    invitation_digest: str
    director_digest: str
    head: Head
    entrants: tuple[Entrant, ...] = ()
    series: tuple[Series, ...] = ()
    acts: tuple[Act, ...] = ()
    revision: int = 0
    # False in the checkpoints of format 1, which lack `fees`, `seatings` and `by_link`.
    has_history: bool = False

    @property
    def settings(self) -> RoomSettings:
        return self.head.settings

    @property
    def directors(self) -> tuple[str, ...]:
        return self.head.directors

    @property
    def is_duplicate(self) -> bool:
        return self.settings.format == "duplicate"

    @property
    def is_online(self) -> bool:
        return self.settings.format != "cards"

    @property
    def phase(self) -> RoomPhase:
        if not self.series:
            return "entry"
        if self.series[-1].terms.finished_at is None:
            return "playing"
        return "break" if len(self.series) < self.settings.series else "finished"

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

    def games_open(self, series: int, table: int) -> tuple[Played, ...]:
        """All that reads games for show goes through here, and so keeps a duplicate's secrets."""
        games = self.sitting(series, table).games
        return games[: self.series[series - 1].terms.boards] if self.is_duplicate else games

    def derived(self, purpose: str) -> str:
        return sha256(f"{self.seed}:{purpose}".encode()).hexdigest()

    def table_id(self, series: int, table: int) -> str:
        return self.derived(f"table:{series}:{table}")[:20]
