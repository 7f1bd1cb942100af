"""Looking at a finished game again, having it analysed, and asking for a hint."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.analysis import Analysis, Hint, SecondOpinion
from vorhand_protocol.base import MessageId, Strict, Tagged, Value
from vorhand_protocol.game import Call
from vorhand_protocol.table import ComputerLevel, Name, Review, Secret, TableId
from vorhand_protocol.view import Player

# Small enough to fit into one frame together with a name. The longest game takes under 2,000.
MAX_RECORD_BYTES = 3000

DealNumber = Annotated[int, Meta(ge=1)]


class TableGame(Strict, frozen=True):
    """A finished game of a table. `key` is needed whenever entering the table needs one."""

    table: TableId
    number: DealNumber
    key: Secret | None = None


class RecordedGame(Strict, frozen=True):
    """One line of a file of ISS records. The server does not keep it."""

    record: Annotated[str, Meta(max_length=MAX_RECORD_BYTES)]


GameSource = TableGame | RecordedGame


class GetReplay(Strict, frozen=True):
    id: MessageId
    game: GameSource


class GetAnalysis(Strict, frozen=True):
    id: MessageId
    game: GameSource


class GetOpinion(Strict, frozen=True):
    """Asks what the expert would have played in place of the game's card number `step`, from 0."""

    id: MessageId
    game: GameSource
    step: Annotated[int, Meta(ge=0, lt=30)]


class GetHint(Strict, frozen=True):
    """Asks for a hint on the sender's prompt. The followed table's view must have `practice`."""

    id: MessageId


class ExportGames(Strict, frozen=True):
    """Asks for a page of a table's finished games as ISS records, from `game` on."""

    id: MessageId
    game: TableGame


class ReplayDeal(Strict, frozen=True):
    """Opens a table at which the sender plays this game's deal alone. Answered by `opened`."""

    id: MessageId
    game: GameSource
    position: Annotated[int, Meta(ge=0, le=2)]
    name: Name
    level: ComputerLevel = "expert"


class Said(Value, frozen=True):
    """One word of an auction. A pass has the most that its speaker bid or held as its value."""

    position: int
    call: Call


class Replay(Tagged, frozen=True):
    """`players` are indexed by the row's player numbers.

    `record` is the game in ISS notation, unless house rules took it beyond that.
    """

    id: str
    review: Review
    players: tuple[Player, ...]
    auction: tuple[Said, ...]
    record: str | None


class Analysed(Tagged, frozen=True):
    """`analysis` is null if no game was declared, as in a Ramsch."""

    id: str
    analysis: Analysis | None


class Opinion(Tagged, frozen=True):
    """`opinion` is null if the analysis has no such step."""

    id: str
    opinion: SecondOpinion | None


class Hinted(Tagged, frozen=True):
    id: str
    hint: Hint


class GamesExported(Tagged, frozen=True):
    """`left_out` counts games that the notation cannot hold. `next` begins the following page."""

    id: str
    records: tuple[str, ...]
    left_out: int
    next: int | None


ReplayRequest = GetReplay | GetAnalysis | GetOpinion | GetHint | ExportGames | ReplayDeal
ReplayAnswer = Replay | Analysed | Opinion | Hinted | GamesExported
