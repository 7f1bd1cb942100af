"""A game played with real cards, as people type it in, and what the rules make of it."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.game import Cards, Contract, Doubling, Result
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring

CardPoints = Annotated[int, Meta(ge=0, le=120)]
Bocks = Annotated[int, Meta(ge=0, le=5)]
# How the cards fell. An overbid or a missed announcement can still lose a game that was "won".
Outcome = Literal[
    "won", "won_schneider", "won_schwarz", "lost", "lost_schneider", "lost_schwarz", "conceded"
]


class DescribedGame(Value, frozen=True, forbid_unknown_fields=True):
    """Needs the `outcome`, the declarer's `points` with the skat, or a `foul`.

    `matadors` is negative for "without". `calls` counts Kontra, Re and their answers. After a foul
    or a concession, `points` and `defenders_points` are what each side had by then.
    """

    contract: Contract
    matadors: int = 0
    bid: int = 18
    outcome: Outcome | None = None
    points: CardPoints | None = None
    calls: Annotated[int, Meta(ge=0, le=4)] = 0
    foul: Literal["declarer", "defenders"] | None = None
    defenders_points: CardPoints = 0
    spitze_missed: bool = False


class Calculate(RequestMessage, frozen=True):
    """If the declarer's `cards` are given, with or without the skat, they decide the matadors.

    `chance` is the declarer's chance of winning, from 0 to 1. Answered by `calculated`.
    """

    game: DescribedGame
    cards: Annotated[Cards, Meta(max_length=12)] | None = None
    rules: HouseRules = ISKO
    bocks: Bocks = 0
    seats: Literal[3, 4, 5] = 3
    chance: Annotated[float, Meta(ge=0, le=1)] | None = None


class Credits(Value, frozen=True):
    """What the game adds to each total. `sitting_out` is null at three seats."""

    scoring: Scoring
    declarer: int
    defender: int
    sitting_out: int | None


class Odds(Value, frozen=True):
    """`won` and `lost` are the game points as declared, without any unannounced schneider.

    Playing beats passing in if the chance of winning is above `tournament` (by Seeger-Fabian) or
    `plain` (by game points). A Kontra hurts the declarer if the chance is below `kontra`. At the
    chance that was asked about, the declarer gains `kontra_gain` by a Kontra on average.
    """

    won: int
    lost: int
    tournament: float
    plain: float
    kontra: float
    kontra_gain: float | None


class Calculated(AnswerMessage, frozen=True):
    """`odds` is null if the game as declared does not reach the bid."""

    result: Result
    credits: tuple[Credits, ...]
    odds: Odds | None


class GetChoices(RequestMessage, frozen=True):
    """Asks what can be played, bid and called under the rules. Answered by `choices`."""

    rules: HouseRules = ISKO


class Choices(AnswerMessage, frozen=True):
    contracts: tuple[Contract, ...]
    bids: tuple[int, ...]
    calls: tuple[Doubling, ...]


CalculatorRequest = Calculate | GetChoices
CalculatorAnswer = Calculated | Choices
