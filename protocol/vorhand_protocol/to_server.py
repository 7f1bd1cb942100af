"""Messages from a client. All but `hello` and `ping` carry an `id` that the answer repeats."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.accounts import AccountRequest
from vorhand_protocol.base import RequestMessage, Strict
from vorhand_protocol.calculator import CalculatorRequest
from vorhand_protocol.exercises import ExerciseRequest
from vorhand_protocol.group_messages import GroupRequest
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.moderation import ModerationRequest
from vorhand_protocol.moves import Move
from vorhand_protocol.operating import OperatingRequest
from vorhand_protocol.personal import Cursor, GetKeys, OwnNames, PreviewErasure
from vorhand_protocol.profiles import ProfileRequest
from vorhand_protocol.register import RegisterRequest
from vorhand_protocol.replays import ReplayRequest
from vorhand_protocol.room_messages import RoomRequest
from vorhand_protocol.sanctioning import SanctioningRequest
from vorhand_protocol.seasons import SeasonRequest
from vorhand_protocol.sheet import SheetRequest
from vorhand_protocol.table import (
    DEFAULT_LEVEL,
    MAX_CHAT,
    ComputerLevel,
    Face,
    Name,
    Options,
    Secret,
    SeriesNumber,
    Stake,
    TableId,
)

Phrase = Literal["hello", "good_cards", "well_played", "thanks", "sorry", "one_moment", "goodbye"]


class Hello(Strict, frozen=True, omit_defaults=True):
    """The first message on a socket. Whoever presents the same `secret` is the same person.

    With `program`, tables show the sender as a program, and it is kept out of quick matches.
    """

    version: int
    secret: Secret
    program: bool = False


class Ping(Strict, frozen=True):
    pass


class Open(RequestMessage, frozen=True):
    """Opens a table with the sender as host in seat 0. Answered by `opened`."""

    name: Name
    options: Options = Options()
    computers: Annotated[int, Meta(ge=0, le=4)] = 0
    level: ComputerLevel = DEFAULT_LEVEL


class QuickMatch(RequestMessage, frozen=True):
    """Seats the sender at a waiting public table, or opens one. Answered by `opened`."""

    name: Name


class GetLobby(RequestMessage, frozen=True):
    pass


class UnlistTable(RequestMessage, frozen=True):
    """Takes a table out of the lobby's `mine` until its next round or change of seats.

    The sender keeps their seat. Answered by `done`.
    """

    table: TableId


class Enter(RequestMessage, frozen=True):
    """Follows a table, in place of any other. Answered by `entered`, then `snapshot` and `chat`.

    `key` is the invitation's or the watch link's. Public tables and one's own need none.
    """

    table: TableId
    key: Secret | None = None


class Act(RequestMessage, frozen=True):
    """Makes a move. `prompt` is the view's `prompt.id` for a turn, else its `offers_id`.

    Answered by a `snapshot` or `change` with this `id` as `ack`, or by an `error`.
    Sending it again with the same `id` never applies it twice.
    """

    prompt: int
    move: Move


class SetFace(RequestMessage, frozen=True):
    """Sets or removes a seated player's face at the entered table. Answered by `done`."""

    face: Face | None


class Say(RequestMessage, frozen=True):
    """Chats in `text` or with a `phrase`. Spectators give a `name`. Answered by `done`."""

    text: Annotated[str, Meta(max_length=MAX_CHAT)] = ""
    phrase: Phrase | None = None
    name: Name | None = None


class GetRows(RequestMessage, frozen=True):
    """Asks for the list's rows from deal number `first` on; at most 500 come at once.

    With `series`, they are of that series only. `scoring` shows the standings by another way of
    scoring. `stake` asks what the series would have cost at that stake, by that way of scoring.
    """

    first: Annotated[int, Meta(ge=1)] = 1
    scoring: Scoring | None = None
    stake: Stake | None = None
    series: SeriesNumber | None = None


class GetReview(RequestMessage, frozen=True):
    """Asks for a finished game by its deal number."""

    number: Annotated[int, Meta(ge=1)]


class GetReceipts(RequestMessage, frozen=True):
    """Asks which of the sender's moves the table's stored log holds."""


class GetMyData(RequestMessage, frozen=True):
    """Asks for a page of all that is kept about the sender. `cursor` is the last page's `next`."""

    cursor: Cursor | None = None


class EraseMe(RequestMessage, frozen=True):
    """Removes the sender's names and chat lines from every table, for good. Answered by `done`."""

    own_names: OwnNames = None


AboutMe = GetMyData | PreviewErasure | EraseMe | GetKeys
AboutGames = GetRows | GetReview | GetReceipts | ReplayRequest | ExerciseRequest
AboutLobby = Open | QuickMatch | GetLobby | UnlistTable
Question = AboutLobby | Say | SetFace | AboutGames | AboutMe | ModerationRequest
AboutAccounts = AccountRequest | ProfileRequest | SeasonRequest
Request = (
    Question
    | AboutAccounts
    | GroupRequest
    | Enter
    | Act
    | RoomRequest
    | RegisterRequest
    | SheetRequest
    | CalculatorRequest
)
ClientMessage = Hello | Ping | Request | OperatingRequest | SanctioningRequest
