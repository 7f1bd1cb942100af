"""A club's table over several tournaments."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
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


class SaveSeason(RequestMessage, frozen=True):
    """Creates or changes the season with this id, which the sender draws at random.

    It takes an account, and only rooms that the sender directs can be added. Answered by `done`.
    """

    season: TableId
    plan: SeasonPlan


class DeleteSeason(RequestMessage, frozen=True):
    season: TableId


class GetSeason(RequestMessage, frozen=True):
    """Whoever has a season's id may read it. Answered by `season_table`."""

    season: TableId


class ExportSeason(RequestMessage, frozen=True):
    """Answered by `exported`."""

    season: TableId
    language: Language = "en"


class GetMySeasons(RequestMessage, frozen=True):
    pass


class SeasonRoom(Value, frozen=True):
    """`at` is when it ended. Until then it is null, and the room does not count."""

    room: str
    name: str
    at: int | None


class SeasonLine(Value, frozen=True):
    """`points` has an item for each room, null if not played. `dropped` indexes those left out."""

    rank: int | None
    name: str
    score: float
    played: int
    points: tuple[int | None, ...]
    dropped: tuple[int, ...]


class SeasonTable(AnswerMessage, frozen=True):
    """`players` counts all players, including those beyond the `lines` that one message holds."""

    plan: SeasonPlan
    yours: bool
    rooms: tuple[SeasonRoom, ...]
    lines: tuple[SeasonLine, ...]
    players: int


class OwnSeason(Value, frozen=True):
    season: str
    plan: SeasonPlan


class MySeasons(AnswerMessage, frozen=True):
    """`rooms` are those that the sender directs."""

    seasons: tuple[OwnSeason, ...]
    rooms: tuple[SeasonRoom, ...]


SeasonRequest = SaveSeason | DeleteSeason | GetSeason | ExportSeason | GetMySeasons
SeasonAnswer = SeasonTable | MySeasons
