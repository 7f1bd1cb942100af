"""Lessons and puzzles: prepared positions in which the server judges the learner's move."""

from typing import Annotated, Literal

from msgspec import Meta

from vorhand_protocol.base import AnswerMessage, RequestMessage, Value
from vorhand_protocol.game import Cards
from vorhand_protocol.moves import GameMove
from vorhand_protocol.reasons import TableReason, Theme
from vorhand_protocol.view import Trick, View

ExerciseKey = Annotated[str, Meta(min_length=1, max_length=64)]
# "skat" is hand or skat. In "game" only the game counts, and in "discard" the discards too. A lead
# is a defender's, "play" any card of the declarer, and "defend" a defender's other cards.
PuzzleKind = Literal["bid", "skat", "game", "discard", "lead", "play", "defend", "ramsch"]
PuzzleSource = Literal["rated", "daily", "mistakes"]


class Scene(Value, frozen=True):
    """One seat's `views`, to show in turn, and the tricks and discards it knows by the last."""

    views: tuple[View, ...]
    tricks: tuple[Trick, ...]
    discards: Cards


class GetCourse(RequestMessage, frozen=True):
    """Asks how far the sender has come with lessons and puzzles."""


class Course(AnswerMessage, frozen=True):
    """`mistakes` counts the sender's own mistakes that wait to be solved."""

    lessons_done: tuple[str, ...]
    rating: int
    tried: int
    solved: int
    daily_tried: bool
    mistakes: int


class GetStep(RequestMessage, frozen=True):
    lesson: ExerciseKey
    step: ExerciseKey


class LessonStep(AnswerMessage, frozen=True):
    """The step asks for one of the `choices` if there are any, and else for a move."""

    scene: Scene
    choices: tuple[int, ...]


class AnswerStep(RequestMessage, frozen=True):
    lesson: ExerciseKey
    step: ExerciseKey
    answer: GameMove | int


class StepJudged(AnswerMessage, frozen=True):
    """A "playable" move is no mistake, but not what the step teaches.

    `view` is the table after a right move. Any other move gets the `solution` instead.
    """

    verdict: Literal["right", "playable", "wrong"]
    view: View | None = None
    solution: GameMove | None = None


class GetPuzzle(RequestMessage, frozen=True):
    """`theme` narrows the rated puzzles and the sender's mistakes."""

    source: PuzzleSource = "rated"
    theme: Theme | None = None


class Puzzle(Value, frozen=True):
    """`rating` is null for a puzzle made from the sender's own mistake."""

    key: str
    kind: PuzzleKind
    rating: int | None
    scene: Scene


class PuzzleSet(AnswerMessage, frozen=True):
    """`puzzle` is null if no puzzle matches the request."""

    puzzle: Puzzle | None


class AnswerPuzzle(RequestMessage, frozen=True):
    puzzle: ExerciseKey
    answer: GameMove


class PuzzleOdds(Value, frozen=True):
    """The chance in percent for the learner's side after the best answer, and after `other`.

    For a bid, both are the chance of winning the game if this bid wins the auction.
    """

    chance: int
    other: GameMove
    other_chance: int


class PuzzleJudged(AnswerMessage, frozen=True):
    """`answers` are all the right moves, the best first. `view` is the table after the sender's
    move if right, else after the best. `rating` is the sender's, after this puzzle."""

    is_right: bool
    answers: tuple[GameMove, ...]
    reason: TableReason | None
    odds: PuzzleOdds | None
    view: View
    rating: int
    rating_change: int


ExerciseRequest = GetCourse | GetStep | AnswerStep | GetPuzzle | AnswerPuzzle
ExerciseAnswer = Course | LessonStep | StepJudged | PuzzleSet | PuzzleJudged
