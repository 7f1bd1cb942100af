"""Messages from the server."""

from typing import Any

from vorhand_protocol.accounts import AccountAnswer, AccountInfo
from vorhand_protocol.base import AnswerMessage, Tagged, Value
from vorhand_protocol.calculator import CalculatorAnswer
from vorhand_protocol.errors import Reason
from vorhand_protocol.exercises import ExerciseAnswer
from vorhand_protocol.group import GroupData
from vorhand_protocol.group_messages import GroupMessage
from vorhand_protocol.learners import Learner
from vorhand_protocol.moderation import ModerationData, ModerationMessage, Sanctions
from vorhand_protocol.operating import OperatingAnswer, Switches
from vorhand_protocol.personal import ErasurePreview, Keys, Notice, SheetData, TableData
from vorhand_protocol.profiles import ProfileAnswer, Rating
from vorhand_protocol.register import RegisterAnswer
from vorhand_protocol.replays import ReplayAnswer
from vorhand_protocol.room import RoomData
from vorhand_protocol.room_messages import RoomAnswer, RoomPush
from vorhand_protocol.sanctioning import SanctioningAnswer
from vorhand_protocol.seasons import OwnSeason, SeasonAnswer
from vorhand_protocol.sheet import SheetAnswer
from vorhand_protocol.table import Options, Review, Row, Series, Settlement
from vorhand_protocol.to_server import Phrase
from vorhand_protocol.view import Player, View


class Welcome(Tagged, frozen=True):
    """`now` is the server's clock in milliseconds, against which `View.since` is read.

    `notices` are those that the operator has published. Without `has_expert`, all computers
    play as beginners, and there are no hints or analyses. With `has_peers` there are several
    server processes, and it pays to connect with a table's route before entering it.
    A client on the server's own machine gets the `network_address` at which others reach it.
    """

    version: int
    now: int
    notices: tuple[Notice, ...] = ()
    has_expert: bool = True
    switches: Switches = Switches()
    is_operator: bool = False
    sanctions: Sanctions = Sanctions()
    has_peers: bool = False
    network_address: str | None = None


class Pong(Tagged, frozen=True):
    pass


class Done(AnswerMessage, frozen=True):
    pass


class Error(Tagged, frozen=True):
    """`id` is that of the refused message, if it has one that could be read."""

    id: str | None
    reason: Reason


class Opened(AnswerMessage, frozen=True):
    """The sender has a seat at `table`. `key` invites others, and goes only to the opener."""

    table: str
    key: str | None


class Entered(AnswerMessage, frozen=True):
    """`watch_key` allows watching but no seat. It is sent to those who brought a key."""

    watch_key: str | None


class Snapshot(Tagged, frozen=True, omit_defaults=True):
    """A complete view, which replaces the client's."""

    view: View
    ack: str | None = None


class Change(Tagged, frozen=True, omit_defaults=True):
    """The fields of the view that changed. Each replaces the client's field entirely."""

    fields: dict[str, Any]
    ack: str | None = None


class ChatLine(Value, frozen=True):
    """`player` is null for a spectator. Lines `aside` are spectators' and never reach players."""

    id: str
    at: int
    player: int | None
    name: str
    text: str
    phrase: Phrase | None
    aside: bool
    # The operator wrote it.
    operator: bool = False


class Chat(Tagged, frozen=True, omit_defaults=True):
    """New lines, oldest first. On entering, the recent ones come again.

    A line with a known id replaces that one. `removed` are the ids of lines that are no longer to
    be shown, such as erased ones.
    """

    lines: tuple[ChatLine, ...]
    removed: tuple[str, ...] = ()


class Rows(AnswerMessage, frozen=True):
    rows: tuple[Row, ...]
    # The next two fields describe the series that was asked for, by default the current one.
    settlement: Settlement | None = None
    series: Series | None = None


class Reviewed(AnswerMessage, frozen=True):
    """`review` is null if no such game is finished."""

    review: Review | None


class Receipts(AnswerMessage, frozen=True):
    """The ids of the sender's stored moves, in order."""

    moves: tuple[str, ...]


class Listing(Value, frozen=True):
    """A table in the lobby. `seats` has null for an empty seat; `at` is its last change."""

    table: str
    options: Options
    seats: tuple[Player | None, ...]
    round: int
    started: bool
    at: int


class Lobby(AnswerMessage, frozen=True):
    """Public tables with a free seat, public tables to watch, and the sender's unfinished ones."""

    open: tuple[Listing, ...]
    playing: tuple[Listing, ...]
    mine: tuple[Listing, ...]


class MyData(AnswerMessage, frozen=True):
    """A page of the sender's data. `next` is the cursor of the following page, if there is one."""

    tables: tuple[TableData, ...]
    next: str | None
    # On the first page.
    rooms: tuple[RoomData, ...] = ()
    account: AccountInfo | None = None
    rating: Rating | None = None
    seasons: tuple[OwnSeason, ...] = ()
    sheets: tuple[SheetData, ...] = ()
    moderation: ModerationData | None = None
    groups: tuple[GroupData, ...] = ()
    learner: Learner | None = None


Answer = (
    Done | Opened | Entered | Rows | Reviewed | Receipts | Lobby | MyData | ErasurePreview | Keys
)
RealCardsAnswer = SheetAnswer | CalculatorAnswer
RoomMessage = RegisterAnswer | RoomAnswer | RoomPush
ServerMessage = (
    Welcome
    | Pong
    | RoomMessage
    | Error
    | Snapshot
    | Change
    | Chat
    | Answer
    | AccountAnswer
    | ProfileAnswer
    | SeasonAnswer
    | GroupMessage
    | RealCardsAnswer
    | ReplayAnswer
    | ExerciseAnswer
    | OperatingAnswer
    | ModerationMessage
    | SanctioningAnswer
)
