"""The games that the evaluator tells apart, and sets of cards in each one's layout.

Until a game is named, masks are in the layout of a grand.
"""

import numpy as np

from vorhand.bots.solver.bits import BIT_OF, BITS_OF_BYTE, CARD_AT, NULL, TRUMPS, kind_of
from vorhand.bots.solver.compiling import compiled
from vorhand.bots.solver.machine import highest, size
from vorhand.skat.cards import GAME_TYPES
from vorhand_protocol.game import Contract, GameType

GAMES = (*(Contract(game) for game in GAME_TYPES), Contract("null", ouvert=True))
GAME_COUNT = len(GAMES)
NULL_OUVERT = GAME_COUNT - 1
KINDS = np.array([kind_of(contract.game) for contract in GAMES])


def number_of(contract: Contract) -> int:
    return GAMES.index(Contract(contract.game, ouvert=contract.ouvert and contract.game == "null"))


def _moved_bytes(source: GameType, target: GameType) -> list[list[int]]:
    bits = np.array([1 << BIT_OF[target][card] for card in CARD_AT[source]])
    return list(bits.reshape(4, 8) @ BITS_OF_BYTE.T)


_INTO = np.array([_moved_bytes("grand", contract.game) for contract in GAMES])
_OUT_OF = np.array([_moved_bytes(contract.game, "grand") for contract in GAMES])


@compiled
def into_game(game: int, cards: int) -> int:
    moved = 0
    for byte in range(4):
        moved |= _INTO[game, byte, cards >> 8 * byte & 255]
    return moved


@compiled
def out_of_game(game: int, cards: int) -> int:
    moved = 0
    for byte in range(4):
        moved |= _OUT_OF[game, byte, cards >> 8 * byte & 255]
    return moved


@compiled
def matadors_in(kind: int, cards: int) -> int:
    """The number of matadors, positive for both "with" and "without"."""
    if kind == NULL:
        return 0
    trumps = TRUMPS[kind]
    breaking_the_run = trumps & (~cards if cards >> highest(trumps) & 1 else cards)
    return size(trumps >> highest(breaking_the_run) + 1)
