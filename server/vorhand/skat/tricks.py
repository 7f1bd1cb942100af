"""Following suit and winning a trick."""

from vorhand.skat.cards import POWER_IN, SUIT_IN
from vorhand_protocol.game import Card, Cards, Order

# For each order and card led, the test of whether a card follows suit.
_FOLLOWS = {
    order: {led: frozenset(c for c in suit if suit[c] == suit[led]).__contains__ for led in suit}
    for order, suit in SUIT_IN.items()
}


def playable(game: Order, hand: Cards, trick: Cards) -> Cards:
    """The cards of the hand that may be played to the trick."""
    if not trick:
        return hand
    return tuple(filter(_FOLLOWS[game][trick[0]], hand)) or hand


def beats(game: Order, card: Card, best: Card) -> bool:
    """Whether the card takes over a trick in which `best` leads so far."""
    suit, power = SUIT_IN[game], POWER_IN[game]
    return power[card] > power[best] and suit[card] in (suit[best], "trumps")


def winning_index(game: Order, trick: Cards) -> int:
    best = 0
    for index in range(1, len(trick)):
        if beats(game, trick[index], trick[best]):
            best = index
    return best
