"""Looking at a finished game again, having it analysed, and asking for a hint."""

from typing import Annotated

from msgspec import Meta

from vorhand_protocol.analysis import Analysis, Hint, SecondOpinion
from vorhand_protocol.base import AnswerMessage, RequestMessage, Strict, Value
from vorhand_protocol.game import Call
from vorhand_protocol.grades import Grade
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


class GetReplay(RequestMessage, frozen=True):
    game: GameSource


class GetAnalysis(RequestMessage, frozen=True):
    game: GameSource


class GetOpinion(RequestMessage, frozen=True):
    """Asks what the expert would have played in place of the game's card number `step`, from 0."""

    game: GameSource
    step: Annotated[int, Meta(ge=0, lt=30)]


class GetGrade(RequestMessage, frozen=True):
    """Asks what the player in a position gave away. Their own games count as progress."""

    game: GameSource
    position: Annotated[int, Meta(ge=0, le=2)]


class GetHint(RequestMessage, frozen=True):
    """Asks for a hint on the sender's prompt. The followed table's view must have `practice`."""


class ExportGames(RequestMessage, frozen=True):
    """Asks for a page of a table's finished games as ISS records, from `game` on."""

    game: TableGame


class ReplayDeal(RequestMessage, frozen=True):
    """Opens a table at which the sender plays this game's deal alone. Answered by `opened`."""

    game: GameSource
    position: Annotated[int, Meta(ge=0, le=2)]
    name: Name
    level: ComputerLevel = "expert"


class Said(Value, frozen=True):
    """One word of an auction. A pass has the most that its speaker bid or held as its value."""

    position: int
    call: Call


class Replay(AnswerMessage, frozen=True):
    """`players` are indexed by the row's player numbers.

    `record` is the game in ISS notation, unless house rules took it beyond that.
    """

    review: Review
    players: tuple[Player, ...]
    auction: tuple[Said, ...]
    record: str | None
    # The position in which the sender played.
    own_position: int | None = None


class Analysed(AnswerMessage, frozen=True):
    """`analysis` is null if no game was declared, as in a Ramsch."""

    analysis: Analysis | None


class Opinion(AnswerMessage, frozen=True):
    """`opinion` is null if the analysis has no such step."""

    opinion: SecondOpinion | None


class Graded(AnswerMessage, frozen=True):
    grade: Grade


class Hinted(AnswerMessage, frozen=True):
    hint: Hint


class GamesExported(AnswerMessage, frozen=True):
    """`left_out` counts games that the notation cannot hold. `next` begins the following page."""

    records: tuple[str, ...]
    left_out: int
    next: int | None


ReplayRequest = GetReplay | GetAnalysis | GetOpinion | GetGrade | GetHint | ExportGames | ReplayDeal
ReplayAnswer = Replay | Analysed | Opinion | Graded | Hinted | GamesExported
