"""The solver for plain Python: exact values of positions given as cards."""

from typing import NamedTuple

from vorhand.bots.solver.bits import BIT_OF, kind_of, mask_of
from vorhand.bots.solver.memory import new_memory
from vorhand.bots.solver.point_search import bound_points
from vorhand.bots.solver.trick import with_card
from vorhand.bots.solver.trick_search import search_tricks
from vorhand.skat.cards import points_of
from vorhand_protocol.game import Card, Cards, GameType


class OpenPosition(NamedTuple):
    """Players are indices into `hands`. A trick of three cards has yet to be gathered."""

    game: GameType
    hands: tuple[Cards, ...]
    declarer: int
    leader: int
    trick: Cards = ()

    def after(self, card: Card) -> "OpenPosition":
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        return self._replace(hands=hands, trick=(*self.trick, card))


class Solver:
    """Remembers what it has solved, so that positions from one deal come cheaper."""

    def __init__(self) -> None:
        self._memory = new_memory()

    def points(self, position: OpenPosition, guess: int | None = None) -> int:
        """The declarer's share of the points in the hands and on the table. Not for a null."""
        total = points_of(sum(position.hands, position.trick))
        packed, low, high = _packed(position), 0, total
        while low < high:
            need = (low + high + 1) // 2 if guess is None else min(max(guess, low + 1), high)
            bound = bound_points(self._memory, *packed, need, total)
            low, high = (bound, high) if bound >= need else (low, bound)
            # Test a guess once from each side. If it is wrong, go on by bisection.
            guess = guess if bound == guess else None
        return low

    def reaches(self, position: OpenPosition, need: int) -> bool:
        """Whether `points` is at least `need`, which is much quicker to tell."""
        total = points_of(sum(position.hands, position.trick))
        return bound_points(self._memory, *_packed(position), need, total) >= need

    def makes_null_or_schwarz(self, position: OpenPosition) -> bool:
        """Whether the declarer can lose all the tricks left in a null, or else win them all."""
        return bool(search_tricks(self._memory, *_packed(position)))


def _packed(position: OpenPosition) -> tuple[int, int, int, int, int, int]:
    game, kind, trick = position.game, kind_of(position.game), 0
    for card in position.trick:
        trick = with_card(kind, trick, BIT_OF[game][card])
    turn = position.leader + len(position.trick)
    hand, second, third = (mask_of(game, position.hands[(turn + step) % 3]) for step in range(3))
    return kind, hand, second, third, (position.declarer - turn) % 3, trick
