"""The parts of a room that grow with the field. Each is asked for by a query, a page at a time.

A page repeats its `query`. `count` is the number of lines on all pages together.
"""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import Strict, Tagged, Value
from vorhand_protocol.club import Category, ClubDetails
from vorhand_protocol.room import (
    Awaited,
    EntrantNumber,
    EntrantStatus,
    Ordinal,
    SeatAtTable,
    SeriesNumber,
)
from vorhand_protocol.table import MAX_NAME, RowKind, Totals

MAX_LINES = 200
Offset = Annotated[int, Meta(ge=0, le=100_000)]
Limit = Annotated[int, Meta(ge=1, le=MAX_LINES)]
ActKind = Literal[
    "announced",
    "settings_changed",
    "director_joined",
    "paused",
    "resumed",
    "series_started",
    "start_missed",
    "time_called",
    "admitted",
    "replaced",
    "removed",
    "retired",
    "edited",
    "changed_device",
    "penalised",
    "corrected",
    "struck",
    "restored",
    "abandoned",
    "totals_typed",
    "confirmed",
    "took_entry",
    "handed_over",
    "personal_link_replaced",
    "invitation_replaced",
    "directors_link_replaced",
    "director_dismissed",
    "cleared",
    "rating_withdrawn",
    "access_restored",
    "closed",
    "details_edited",
    "seat_fixed",
    "seats_swapped",
    "drawn_again",
]


class PagedQuery(Strict, frozen=True):
    offset: Offset = 0
    limit: Limit = 50


class StandingsQuery(PagedQuery, frozen=True):
    """`search` keeps the lines whose name, team or club holds it, `entrant` that one's line, and
    `category` the lines of that category."""

    search: Annotated[str, Meta(max_length=50)] = ""
    entrant: EntrantNumber | None = None
    category: Category | None = None


class TeamsQuery(PagedQuery, frozen=True):
    pass


class EntrantsQuery(PagedQuery, frozen=True):
    """In order of entry. `waiting` keeps those who are late or await a seat, and `resembling`
    those without a device whom this name may mean. For a director, `since` and `same_address` keep
    those whom `clear_entrants` would clear away."""

    search: Annotated[str, Meta(max_length=50)] = ""
    status: EntrantStatus | None = None
    waiting: bool = False
    resembling: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    since: EntrantNumber | None = None
    same_address: bool = False


class TablesQuery(PagedQuery, frozen=True):
    """A series' seating and progress; by default the latest series'."""

    series: SeriesNumber | None = None


class SeatingQuery(PagedQuery, frozen=True):
    """For directors: the tables of the next series, if it started now."""


class ActsQuery(PagedQuery, frozen=True):
    """The public log, newest first."""


class RaceQuery(Strict, frozen=True):
    """Asks for the totals round by round of the `leaders`, and also of `entrant`."""

    leaders: Annotated[int, Meta(ge=1, le=20)] = 8
    entrant: EntrantNumber | None = None


class ListQuery(Strict, frozen=True):
    series: SeriesNumber
    table: Ordinal


class BoardQuery(Strict, frozen=True):
    """In "duplicate" and "anytime": one deal as each table played it."""

    series: SeriesNumber
    game: Ordinal
    offset: Offset = 0
    limit: Limit = 50
    # Keeps only this entrant's table.
    entrant: EntrantNumber | None = None


class Named(Value, frozen=True):
    """Namesakes are numbered in order of entry, on all pages alike. An erased name is empty.

    In "anytime", the computers are the entrants -1 and -2, without names.
    """

    entrant: int
    name: str


class CategoryRank(Value, frozen=True):
    category: str
    rank: int


class StandingLine(Totals[float], frozen=True):
    """Ties go to more wins, fewer losses, then the lot, so no two share a `rank`.

    In duplicate, `total` and `by_series` are distances from the field, to two decimals. Whoever
    has no game, was removed, or was absent for most of their games, is not `placed`: last, and
    without a prize. Until the page is `final`, a `prize` is only what the place would bring.
    """

    rank: int
    entrant: int
    name: str
    team: str | None
    by_series: tuple[float, ...]
    game_points: int
    games: int
    absent: int
    penalty: int
    placed: bool
    # In the latest series.
    table: int | None
    lost_game_fees: int
    prize: int
    club: str
    categories: tuple[CategoryRank, ...]


class StandingsPage(Tagged, frozen=True):
    """`categories` are those that have a ranking. `has_pass_numbers` is true only for directors."""

    query: StandingsQuery
    count: int
    lines: tuple[StandingLine, ...]
    pot: int
    final: bool
    categories: tuple[str, ...]
    has_pass_numbers: bool


class TeamLine(Totals[float], frozen=True):
    """A team is `placed` if one of its members is."""

    rank: int
    name: str
    members: tuple[Named, ...]
    placed: bool


class TeamsPage(Tagged, frozen=True):
    query: TeamsQuery
    count: int
    lines: tuple[TeamLine, ...]


class EntrantLine(Value, frozen=True):
    """Only directors get `paid`, `fixed_seat`, the `details` other than the club, and the personal
    link's `key` until it is used."""

    entrant: int
    name: str
    team: str | None
    status: EntrantStatus
    has_device: bool
    # In the latest series.
    table: int | None
    seat: int | None
    paid: bool | None
    key: str | None
    # The name without the number that tells namesakes apart.
    typed_name: str
    awaits: Awaited | None
    # Whether `admit` with `next_series` would take them off their table.
    may_stand_down: bool
    # Whether their device came by the invitation.
    by_invitation: bool
    details: ClubDetails
    fixed_seat: SeatAtTable | None


class EntrantsPage(Tagged, frozen=True):
    """Directors get the `categories` that are in use."""

    query: EntrantsQuery
    count: int
    lines: tuple[EntrantLine, ...]
    categories: tuple[str, ...]


class PlannedSeat(Named, frozen=True):
    """`fixed_seat` differs from the planned seat if the field is too small to have that seat."""

    team: str | None
    club: str
    fixed_seat: SeatAtTable | None
    is_swapped: bool


class PlannedTable(Value, frozen=True):
    table: int
    seats: tuple[PlannedSeat, ...]


class SeatingPage(Tagged, frozen=True):
    """`lines` is empty during a series, after the last, and while the field cannot be seated."""

    query: SeatingQuery
    count: int
    lines: tuple[PlannedTable, ...]
    series: int
    revision: int
    by_lot: bool


class TableLine(Value, frozen=True):
    """`seats` is the seating from the table's next round on, and people are entrants."""

    table: int
    # For `enter`; null with real cards, and in duplicate while nobody else may look.
    table_id: str | None
    seats: tuple[Named, ...]
    games: int
    of_games: int
    finished: bool
    # Whom the table waits for, and since when. Empty in duplicate, where it would hint at the deal.
    waiting_for: tuple[int, ...] = ()
    since: int | None = None
    stand_ins: tuple[int, ...] = ()
    # For directors: tablemates who came from one network address.
    same_address: tuple[tuple[int, ...], ...] = ()


class TablesPage(Tagged, frozen=True):
    query: TablesQuery
    count: int
    lines: tuple[TableLine, ...]
    series: int
    # The unfinished tables with the fewest games, ten at most, whichever page they are on.
    slowest: tuple[int, ...]


class ActLine(Value, frozen=True):
    """`by` is the director's name, or null for the room itself or the entrant. Where an entry was
    `handed_over`, it is the director who made the link.

    `other` is the replacement. `points` is a penalty. A correction has the scores by seat `before`
    and `after`, and a change to the prizes of final results has them by place. `text` is the
    announcement, the reason given, or the name of a dismissed director. `settings` names those that
    were changed, with a `series` if fees were corrected from that one on. `count` were cleared.
    """

    number: int
    at: int
    kind: ActKind
    by: str | None
    entrant: Named | None
    other: Named | None
    series: int | None
    table: int | None
    game: int | None
    points: int | None
    before: tuple[int, ...]
    after: tuple[int, ...]
    text: str
    settings: tuple[str, ...]
    count: int | None


class ActsPage(Tagged, frozen=True):
    query: ActsQuery
    count: int
    lines: tuple[ActLine, ...]


class RaceLine(Value, frozen=True):
    """The total after each round, through all series, as far as played. Without penalties."""

    entrant: int
    name: str
    totals: tuple[float, ...]


class RacePage(Tagged, frozen=True):
    """`rounds` has the number of rounds in each series."""

    query: RaceQuery
    rounds: tuple[int, ...]
    lines: tuple[RaceLine, ...]


class GameLine(Value, frozen=True):
    """`seated` are entrants by seat. `scores` are game points and `points` list points, by seat.

    `dealer` and `absent` are seats. It was dealt in `bocks` Bock rounds, which double a correction.
    """

    game: int
    seated: tuple[int, ...]
    dealer: int
    kind: RowKind
    scores: tuple[int, ...]
    points: tuple[int, ...]
    absent: tuple[int, ...]
    struck: bool
    corrected: bool
    bocks: int = 0


class ListColumn(Totals[int], frozen=True):
    """Someone who sits or sat at the table, with the list's Seeger-Fabian total."""

    entrant: int
    name: str
    game_points: int
    confirmed: bool
    games: int


class ListPage(Tagged, frozen=True):
    """In duplicate, `games` has only the deals that every table has played. `games` is empty if
    totals typed from paper contradict the written games."""

    query: ListQuery
    revision: int
    players: tuple[ListColumn, ...]
    games: tuple[GameLine, ...]
    of_games: int
    # The entrants by seat and the dealer's seat in the game to be written next.
    next_seated: tuple[int, ...]
    next_dealer: int
    from_paper: bool
    finished: bool
    # Whether players came or went, so that totals from paper need their `total`.
    company_changed: bool


class BoardLine(Value, frozen=True):
    """`distances` are the duplicate scores by seat. Only tables of one size are compared."""

    table: int
    table_id: str | None
    seats: tuple[Named, ...]
    game: GameLine
    distances: tuple[float, ...]


class BoardPage(Tagged, frozen=True):
    """`boards` deals of the series have been played everywhere. Later ones have no lines."""

    query: BoardQuery
    count: int
    lines: tuple[BoardLine, ...]
    boards: int


RoomQuery = (
    StandingsQuery
    | TeamsQuery
    | EntrantsQuery
    | TablesQuery
    | SeatingQuery
    | ActsQuery
    | RaceQuery
    | ListQuery
    | BoardQuery
)
RoomPage = (
    StandingsPage
    | TeamsPage
    | EntrantsPage
    | TablesPage
    | SeatingPage
    | ActsPage
    | RacePage
    | ListPage
    | BoardPage
)
