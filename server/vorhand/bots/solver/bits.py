"""Sets of cards as bit masks, laid out by the rules' card order: a higher bit is a higher card.

All four suit games look alike in this layout, so compiled code knows only three kinds of game.
"""

from collections.abc import Iterable

import numpy as np

from vorhand.bots.solver.compiling import compiled
from vorhand.skat.cards import DECK, GAME_TYPES, ORDER_IN, POINTS, SUIT_IN, TRUMPS_IN
from vorhand_protocol.game import Card, Cards, GameType

SUIT, GRAND, NULL = range(3)
_EXAMPLES: tuple[GameType, ...] = ("clubs", "grand", "null")
ALL_CARDS = (1 << len(DECK)) - 1

CARD_AT = {game: ORDER_IN[game][::-1] for game in GAME_TYPES}
BIT_OF = {game: {card: bit for bit, card in enumerate(CARD_AT[game])} for game in GAME_TYPES}


def kind_of(game: GameType) -> int:
    return _EXAMPLES.index(game) if game in _EXAMPLES else SUIT


def mask_of(game: GameType, cards: Iterable[Card]) -> int:
    return sum(1 << BIT_OF[game][card] for card in cards)


def cards_in(game: GameType, mask: int) -> Cards:
    return tuple(card for card in ORDER_IN[game] if mask >> BIT_OF[game][card] & 1)


def _suit_around(game: GameType, card: Card) -> int:
    return mask_of(game, (other for other in DECK if SUIT_IN[game][other] == SUIT_IN[game][card]))


# By kind and bit: the mask of that card's suit. The trumps count as one suit.
SUIT_OF = np.array([[_suit_around(game, card) for card in CARD_AT[game]] for game in _EXAMPLES])
TRUMPS = np.array([mask_of(game, TRUMPS_IN[game]) for game in _EXAMPLES])
# These hold for suit games and grand alike.
POINTS_AT = np.array([POINTS[card] for card in CARD_AT["grand"]])
ACES, TENS, KINGS, QUEENS, JACKS, BLANKS = (
    mask_of("grand", (card for card in DECK if card[1] in ranks)) for ranks in (*"ATKQJ", "987")
)
BITS_OF_BYTE = np.arange(256)[:, None] >> np.arange(8) & 1
_POINTS_IN_BYTE = (POINTS_AT.reshape(4, 8) @ BITS_OF_BYTE.T).astype(np.uint8)


@compiled
def points_in(cards: int) -> int:
    total = 0
    for byte in range(4):
        total += _POINTS_IN_BYTE[byte, cards >> 8 * byte & 255]
    return total


@compiled
def playable_in(hand: int, led: int) -> int:
    """`led` is the mask of the suit to follow, or 0 on lead."""
    return hand & led if hand & led else hand


@compiled
def above(card: int) -> int:
    return -2 << card


@compiled
def beating(kind: int, card: int) -> int:
    """The cards that take over a trick from this one."""
    return int((SUIT_OF[kind, card] | TRUMPS[kind]) & above(card))
