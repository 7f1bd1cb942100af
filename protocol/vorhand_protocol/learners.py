"""What is kept of a person's learning, and the progress that it shows."""

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.game import GameType
from vorhand_protocol.reasons import Goal, Theme


class Losses(Value, frozen=True):
    """List points given away, in each part of the game."""

    bidding: float
    discarding: float
    declaring: float
    defending: float
    ramsch: float


class GradedGame(Value, frozen=True):
    """`at` is when the game ended. `themes` has the theme of each mistake that has a reason."""

    table: str
    number: int
    at: int
    losses: Losses
    themes: tuple[Theme, ...]


class OwnMistake(Value, frozen=True, omit_defaults=True):
    """A decision to be tried again, which cost `cost` list points.

    `text` has the house rules, the deal, the moves so far, the move made and the good ones, parted
    by bars. Its reason depends on the `game` that a bidder had in mind, or a card's `goal`.
    """

    id: str
    cost: int
    theme: Theme
    text: str
    game: GameType | None = None
    goal: Goal = "win"


class PuzzleRecord(Value, frozen=True):
    rating: int = 1000
    tried: int = 0
    solved: int = 0
    recent: tuple[int, ...] = ()


class Learner(Value, frozen=True):
    """`at` is the time of the last change. `games` are oldest first, and `mistakes` are in the
    order in which they will be set as puzzles."""

    at: int = 0
    games: tuple[GradedGame, ...] = ()
    mistakes: tuple[OwnMistake, ...] = ()
    lessons: tuple[str, ...] = ()
    puzzles: PuzzleRecord = PuzzleRecord()


class GetProgress(RequestMessage, frozen=True):
    pass


class Period(Value, frozen=True):
    """A run of `Progress.games_needed` games. `at` is when the last of them ended."""

    at: int
    per_game: Losses


class OwnGame(Value, frozen=True):
    table: str
    number: int
    position: int


class Progress(AnswerMessage, frozen=True):
    """`per_game` and `theme` are null with fewer `games` than `games_needed`.

    `theme` is the most frequent theme of the mistakes, and `theme_count` its count. `ungraded` are
    the person's recent games that will count once `get_grade` has been asked for them.
    """

    games: int
    games_needed: int
    per_game: Losses | None
    periods: tuple[Period, ...]
    theme: Theme | None
    theme_count: int
    mistakes_to_solve: int
    ungraded: tuple[OwnGame, ...]
