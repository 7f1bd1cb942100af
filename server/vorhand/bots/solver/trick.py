"""A trick in one integer, so that a search can pass it along. An empty trick is 0."""

from vorhand.bots.solver.bits import POINTS_AT, SUIT_OF, beating
from vorhand.bots.solver.compiling import compiled

# Where each part begins, after the two bits that count the cards.
_BEST, _WINNER, _FIRST, _POINTS = 2, 8, 10, 16


@compiled
def with_card(kind: int, trick: int, card: int) -> int:
    length = trick & 3
    trick += 1 + (int(POINTS_AT[card]) << _POINTS)
    if not length:
        return trick | card << _BEST | card << _FIRST
    if beating(kind, trick >> _BEST & 31) >> card & 1:
        return trick & ~(255 << _BEST) | card << _BEST | length << _WINNER
    return trick


@compiled
def length_of(trick: int) -> int:
    return trick & 3


@compiled
def first_in(trick: int) -> int:
    return trick >> _FIRST & 31


@compiled
def led_in(kind: int, trick: int) -> int:
    return int(SUIT_OF[kind, first_in(trick)]) if trick else 0


@compiled
def best_in(trick: int) -> int:
    return trick >> _BEST & 31


@compiled
def winner_in(trick: int) -> int:
    """Counted from the leader."""
    return trick >> _WINNER & 3


@compiled
def points_on(trick: int) -> int:
    return trick >> _POINTS
