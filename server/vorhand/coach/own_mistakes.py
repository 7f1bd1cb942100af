"""A player's mistake as a line of text, and the queue of mistakes that wait to be solved."""

from collections.abc import Sequence
from typing import NamedTuple

from vorhand.coach import notation
from vorhand.coach.position import Position
from vorhand_protocol.learners import OwnMistake
from vorhand_protocol.moves import GameMove

MAX_MISTAKES = 300


class OwnProblem(NamedTuple):
    """A mistake as a puzzle. `good` holds the accepted answers, the best first."""

    position: Position
    played: GameMove
    good: tuple[GameMove, ...]

    @classmethod
    def read(cls, text: str) -> "OwnProblem":
        rules, deal, *lists = text.split("|")
        moves, (played,), good = map(notation.read_moves, lists)
        position = Position(notation.read_deal(deal), moves, notation.read_rules(rules))
        return cls(position, played, good)

    def text(self) -> str:
        at = self.position
        lists = map(notation.write_moves, (at.moves, (self.played,), self.good))
        return "|".join((notation.write_rules(at.rules), notation.write_deal(at.deal), *lists))


def enqueued(kept: Sequence[OwnMistake], new: Sequence[OwnMistake]) -> tuple[OwnMistake, ...]:
    """Appends `new`. Beyond MAX_MISTAKES it drops the least costly, and of equals the oldest."""
    mistakes = {each.id: each for each in (*kept, *new)}
    by_cost = sorted(mistakes.values(), key=lambda each: each.cost)
    dropped = {each.id for each in by_cost[:-MAX_MISTAKES]}
    return tuple(each for each in mistakes.values() if each.id not in dropped)
