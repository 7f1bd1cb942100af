"""A group's tables, records and ledger. Only members may ask. A null `year` is all time."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.group import EveningLine, MoneyTerms, Number, RankingRule, Year
from vorhand_protocol.group_moves import Booking
from vorhand_protocol.sheet import Language
from vorhand_protocol.table import Name, Payment, TableId

MAX_CHARTED = 12
RecordKind = Literal[
    "best_evening",
    "worst_evening",
    "highest_game",
    "most_games_won",
    "most_evenings",
    "most_wins",
    "longest_streak",
]


class GetGroupTable(RequestMessage, frozen=True):
    """`ranking` is by default the group's. With a `category`, only its members are ranked.

    The chart has the members in `charted`, by default the first five and the sender. With `weekly`,
    it is the table of the deals of the week, by default by total.
    """

    group: TableId
    year: Year | None = None
    ranking: RankingRule | None = None
    category: Name | None = None
    charted: Annotated[tuple[Number, ...], Meta(max_length=MAX_CHARTED)] | None = None
    weekly: bool = False


class GroupTableLine(Value, frozen=True):
    """`played` and `wins` count evenings, `won` and `lost` games. `score` uses the ranking rule."""

    rank: int | None
    member: int
    score: float
    played: int
    wins: int
    total: int
    won: int
    lost: int


class ChartLine(Value, frozen=True):
    """The score after each of the table's `days`; null before the member's first evening."""

    member: int
    scores: tuple[float | None, ...]


class GroupTable(AnswerMessage, frozen=True):
    """`days` are the chart's days: all with an evening, thinned evenly if there are over 120."""

    ranking: RankingRule
    evenings: int
    lines: tuple[GroupTableLine, ...]
    days: tuple[str, ...]
    chart: tuple[ChartLine, ...]


class GetGroupEvenings(RequestMessage, frozen=True):
    """The newest first. With a `member`, only those at which they played."""

    group: TableId
    year: Year | None = None
    member: Number | None = None
    skip: Number = 0


class GroupEvenings(AnswerMessage, frozen=True):
    evenings: tuple[EveningLine, ...]
    more: bool


class GetGroupEvening(RequestMessage, frozen=True):
    group: TableId
    evening: Number


class EveningResult(Value, frozen=True):
    """`player` is their number at the table, on the sheet or in the room.

    `cents` is what they won or lost, `settled` how much of it was marked as paid there, and `fees`
    what their lost games cost. `member` is null if the group was full.
    """

    player: int
    member: int | None
    rank: int | None
    total: int
    won: int
    lost: int
    cents: int
    settled: int
    fees: int


class GroupEvening(AnswerMessage, frozen=True):
    evening: EveningLine
    money: MoneyTerms
    results: tuple[EveningResult, ...]


class GetHeadToHead(RequestMessage, frozen=True):
    group: TableId
    member: Number
    year: Year | None = None


class Rivalry(Value, frozen=True):
    """Compares the request's member with this `member` over the `evenings` that both played: how
    often the former was `ahead` or `behind`, and the points of both."""

    member: int
    evenings: int
    ahead: int
    behind: int
    total: int
    their_total: int


class HeadToHead(AnswerMessage, frozen=True):
    rivals: tuple[Rivalry, ...]


class GetGroupRecords(RequestMessage, frozen=True):
    group: TableId
    year: Year | None = None


class RecordHolder(Value, frozen=True):
    """`evening` and `day` are when the record was set, or when the winning streak ended."""

    member: int
    evening: int | None
    day: str | None


class GroupRecord(Value, frozen=True):
    """`holders` are the first ten who reached the `value`."""

    kind: RecordKind
    value: int
    holders: tuple[RecordHolder, ...]


class GroupRecords(AnswerMessage, frozen=True):
    records: tuple[GroupRecord, ...]


class GetGroupLedger(RequestMessage, frozen=True):
    """With a `member`, only their entries."""

    group: TableId
    member: Number | None = None
    skip: Number = 0


class MemberBalance(Value, frozen=True):
    """What they get from the other members, and from the kitty. A debt is negative."""

    member: int
    cents: int
    kitty_cents: int


class LedgerEntry(Value, frozen=True):
    """`booking` is null once it is cancelled. `earlier` are its versions before, oldest first."""

    entry: int
    booking: Booking | None
    note: str
    by: int
    earlier: tuple[Booking | None, ...]
    corrected_by: int | None


class GroupLedger(AnswerMessage, frozen=True):
    """`payments` clear what members owe each other. `kitty` is the money in it, and `kitty_due`
    what it has yet to get, less what it owes. `entries` are a page, the newest first."""

    balances: tuple[MemberBalance, ...]
    payments: tuple[Payment, ...]
    kitty: int
    kitty_due: int
    entries: tuple[LedgerEntry, ...]
    more: bool


class ExportGroup(RequestMessage, frozen=True):
    """Answered by `exported`. The other fields are for the "table", and as in `get_group_table`."""

    group: TableId
    of: Literal["table", "ledger", "members"] = "table"
    year: Year | None = None
    ranking: RankingRule | None = None
    category: Name | None = None
    language: Language = "en"
    weekly: bool = False


FiguresRequest = (
    GetGroupTable
    | GetGroupEvenings
    | GetGroupEvening
    | GetHeadToHead
    | GetGroupRecords
    | GetGroupLedger
    | ExportGroup
)
FiguresAnswer = GroupTable | GroupEvenings | GroupEvening | HeadToHead | GroupRecords | GroupLedger
