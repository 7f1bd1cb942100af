"""The messages about tournament rooms. A socket follows one room and one table at a time."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Tagged, Value
from vorhand_protocol.room import MyPart, RoomFormat, RoomKeys, RoomPhase, RoomSettings, RoomView
from vorhand_protocol.room_moves import RoomMove
from vorhand_protocol.room_pages import RoomPage, RoomQuery
from vorhand_protocol.table import Name, Secret, TableId

MAX_WATCHED = 6


class OpenRoom(RequestMessage, frozen=True):
    """Opens a room with the sender, called `director`, in charge. Answered by `room_opened`."""

    name: Name
    director: Name
    settings: RoomSettings = RoomSettings()


class FollowRoom(RequestMessage, frozen=True):
    """Follows a room, in place of any other. Answered by `room_news`, `room_part`, `room_followed`.

    `key` is the invitation, the directors' or a personal one, which works once and makes the
    sender that entrant. Watching, and coming back, need none.
    """

    room: TableId
    key: Secret | None = None


class RoomAct(RequestMessage, frozen=True):
    """Answered by `done`, after the news that it caused. A repeat with this `id` counts once."""

    move: RoomMove


class WatchRoom(RequestMessage, frozen=True):
    """Has each query's page sent as `room_update`, now and whenever it changes, in place of those
    watched before. Answered by `done`."""

    queries: Annotated[tuple[RoomQuery, ...], Meta(max_length=MAX_WATCHED)]


class ReadRoom(RequestMessage, frozen=True):
    """Asks for a page once. Answered by `room_read`."""

    query: RoomQuery


class GetMyRooms(RequestMessage, frozen=True):
    """Answered by `my_rooms`."""


class GetNoticeboard(RequestMessage, frozen=True):
    """Asks what there is to play for on this server. Answered by `noticeboard`."""


class GetDailyRoom(RequestMessage, frozen=True):
    """Asks for the room with today's deals. The first request opens the room. Answered by
    `daily_room`."""


class RoomOpened(AnswerMessage, frozen=True):
    """Keep the directors' key: the server stores only its hash."""

    room: str
    keys: RoomKeys


class RoomFollowed(AnswerMessage, frozen=True):
    """`keys` are sent to whoever brought the directors' key. `may_rate` tells a director whether
    the room may be made `rated`."""

    keys: RoomKeys | None
    may_rate: bool = False


class RoomNews(Tagged, frozen=True):
    view: RoomView


class RoomPart(Tagged, frozen=True):
    part: MyPart


class RoomUpdate(Tagged, frozen=True):
    page: RoomPage


class RoomRead(AnswerMessage, frozen=True):
    page: RoomPage


class RoomListing(Value, frozen=True):
    room: str
    name: str
    phase: RoomPhase
    at: int


class MyRooms(AnswerMessage, frozen=True):
    """The fifty rooms that the sender last entered or directed, and whether they may open rated
    ones."""

    rooms: tuple[RoomListing, ...]
    may_rate: bool = False


class PublicRoom(Value, frozen=True):
    """`at` is when the room starts or, if it `has_begun`, when it closes."""

    room: str
    name: str
    format: RoomFormat
    at: int
    has_begun: bool
    entrants: int


class Noticeboard(AnswerMessage, frozen=True):
    """The public rooms that can be entered, soonest first, and how many people are `online`.

    `daily` counts the entrants for today's deals. It is null where the server offers none.
    """

    rooms: tuple[PublicRoom, ...]
    online: int
    daily: int | None


class DailyRoom(AnswerMessage, frozen=True):
    room: str


RoomRequest = (
    OpenRoom
    | FollowRoom
    | RoomAct
    | WatchRoom
    | ReadRoom
    | GetMyRooms
    | GetNoticeboard
    | GetDailyRoom
)
RoomAnswer = RoomOpened | RoomFollowed | RoomRead | MyRooms | Noticeboard | DailyRoom
RoomPush = RoomNews | RoomPart | RoomUpdate
