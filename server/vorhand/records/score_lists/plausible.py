"""How likely a number is to be one game's points. This tells game points from running totals."""

from functools import lru_cache

from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.value import BASE_VALUES, BID_VALUES, FIXED_VALUES, OLD_GRAND_OUVERT_BASE
from vorhand_protocol.game import GameType

ORDINARY, UNUSUAL, IMPOSSIBLE = 0, 1, 3
_VALUES = frozenset((*BID_VALUES, *FIXED_VALUES.values()))
_OLD_GRAND_OUVERTS = frozenset(OLD_GRAND_OUVERT_BASE * levels for levels in range(7, 12))
_LOWEST_HAND_GAME = 27
_RAMSCH_LOSSES = range(TOTAL_POINTS // 3 - 6, TOTAL_POINTS + 1)


@lru_cache(maxsize=4096)
def oddness(score: int) -> int:
    """How unlike a game's points the score is. An undoubled loss or a Ramsch's is UNUSUAL."""
    size = abs(score)
    # The score, and what it would have been before each possible doubling.
    halves = [size >> times for times in range(8) if not size % (1 << times)]
    if not score or not _VALUES.isdisjoint(halves[score < 0 :][:3]):
        return ORDINARY
    if score > 0:
        return IMPOSSIBLE if (_VALUES | _OLD_GRAND_OUVERTS).isdisjoint(halves) else UNUSUAL
    is_lost_game = size >= _LOWEST_HAND_GAME and not _VALUES.isdisjoint(halves)
    return UNUSUAL if is_lost_game or any(h in _RAMSCH_LOSSES for h in halves) else IMPOSSIBLE


def fits_game(score: int, game: GameType) -> bool:
    """Whether this game can give the score: a multiple of its base value, and doubled if lost."""
    value, rest = divmod(abs(score), 2 if score < 0 else 1)
    if game == "null":
        return not rest and any(value % fixed == 0 for fixed in FIXED_VALUES.values())
    return not rest and value % BASE_VALUES[game] == 0 and value > BASE_VALUES[game]


def is_undoubled_loss(score: int, game: GameType, least_multiplier: int) -> bool:
    """Whether a loss was written undoubled: it is a value of this game, but not twice one."""
    least = min(FIXED_VALUES.values()) if game == "null" else BASE_VALUES[game] * least_multiplier
    is_value = -score >= least and fits_game(-score, game)
    return is_value and (-score < 2 * least or not fits_game(score, game))


def ramsch_oddness(score: int) -> int:
    if score > 0:
        return ORDINARY if score % TOTAL_POINTS == 0 else UNUSUAL
    return IMPOSSIBLE if oddness(score) == IMPOSSIBLE else ORDINARY
