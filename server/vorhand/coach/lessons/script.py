"""What a lesson is made of: prepared deals, and in each the moves and the learner's steps.

Deals and moves are in the notation of `coach/notation.py`. The page has each step's words.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal, NamedTuple

from vorhand.coach.notation import read_deal, read_moves
from vorhand.coach.position import Position, is_among
from vorhand_protocol.moves import Declare, GameMove


class Turn(NamedTuple):
    """The learner is to make one of the `right` moves, and the deal goes on with the first.

    A `playable` move is not the answer, but no mistake either. All other moves are wrong.
    A declaration that lists more than two discards stands for every pair of them.
    """

    name: str
    right: str
    playable: str = ""

    @property
    def solution(self) -> GameMove:
        return next(_moves_in(self.right))

    def verdict_on(self, move: GameMove) -> Literal["right", "playable", "wrong"]:
        if is_among(move, _moves_in(self.right)):
            return "right"
        return "playable" if is_among(move, _moves_in(self.playable)) else "wrong"


class Sum(NamedTuple):
    """The learner is to count something, and to choose the `right` number."""

    name: str
    right: int
    choices: tuple[int, ...]


class ScriptStep(NamedTuple):
    """`seen` counts the position's moves that the learner saw before this step began."""

    task: Turn | Sum
    position: Position
    seat: int
    seen: int


class Script:
    """One deal of a lesson. Strings among the `parts` are moves that are played automatically."""

    def __init__(self, seat: int, deal: str, *parts: str | Turn | Sum) -> None:
        self.seat, self.deal, self.parts = seat, deal, parts

    def steps(self) -> Iterator[ScriptStep]:
        deal, seen = read_deal(self.deal), None
        moves: tuple[GameMove, ...] = ()
        for part in self.parts:
            if isinstance(part, str):
                moves += read_moves(part)
                continue
            yield ScriptStep(
                part, Position(deal, moves), self.seat, len(moves) if seen is None else seen
            )
            if isinstance(part, Turn):
                moves += (part.solution,)
            seen = len(moves)


Lessons = dict[str, tuple[Script, ...]]


def _moves_in(text: str) -> Iterator[GameMove]:
    for move in read_moves(text):
        if isinstance(move, Declare) and move.discards:
            yield from (Declare(move.contract, pair) for pair in combinations(move.discards, 2))
        else:
            yield move
