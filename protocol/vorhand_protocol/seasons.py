"""A club's table over several tournaments."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import MessageId, Strict, Tagged, Value
from vorhand_protocol.sheet import Language
from vorhand_protocol.table import Name, TableId

MAX_SEASON_ROOMS = 60


class SeasonPlan(Value, frozen=True):
    """With "best", each player's best `count` tournaments are added up.

    With "average", those who have played fewer than `count` get no rank.
    """

    name: Name
    method: Literal["total", "average", "best"]
    count: Annotated[int, Meta(ge=1, le=MAX_SEASON_ROOMS)]
    rooms: Annotated[tuple[TableId, ...], Meta(max_length=MAX_SEASON_ROOMS)]


class SaveSeason(Strict, frozen=True):
    """Creates or changes the season with this id, which the sender draws at random.

    It takes an account, and only rooms that the sender directs can be added. Answered by `done`.
    """

    id: MessageId
    season: TableId
    plan: SeasonPlan


class DeleteSeason(Strict, frozen=True):
    id: MessageId
    season: TableId


class GetSeason(Strict, frozen=True):
    """Whoever has a season's id may read it. Answered by `season_table`."""

    id: MessageId
    season: TableId


class ExportSeason(Strict, frozen=True):
    """Answered by `exported`."""

    id: MessageId
    season: TableId
    language: Language = "en"


class GetMySeasons(Strict, frozen=True):
    id: MessageId


class SeasonRoom(Value, frozen=True):
    """`at` is when it ended. Until then it is null, and the room does not count."""

    room: str
    name: str
    at: int | None


class SeasonLine(Value, frozen=True):
    """`points` go by the table's rooms, null where not played. `dropped` are indexes into them."""

    rank: int | None
    name: str
    score: float
    played: int
    points: tuple[int | None, ...]
    dropped: tuple[int, ...]


class SeasonTable(Tagged, frozen=True):
    """`players` counts all, also those beyond the `lines` that one message holds."""

    id: str
    plan: SeasonPlan
    yours: bool
    rooms: tuple[SeasonRoom, ...]
    lines: tuple[SeasonLine, ...]
    players: int


class OwnSeason(Value, frozen=True):
    season: str
    plan: SeasonPlan


class MySeasons(Tagged, frozen=True):
    """`rooms` are those that the sender directs."""

    id: str
    seasons: tuple[OwnSeason, ...]
    rooms: tuple[SeasonRoom, ...]


SeasonRequest = SaveSeason | DeleteSeason | GetSeason | ExportSeason | GetMySeasons
SeasonAnswer = SeasonTable | MySeasons
