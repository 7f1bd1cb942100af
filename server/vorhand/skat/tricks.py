"""Following suit and winning a trick."""

from vorhand.skat.cards import POWER_IN, SUIT_IN
from vorhand_protocol.game import Card, Cards, Order


def playable(game: Order, hand: Cards, trick: Cards) -> Cards:
    """The cards of the hand that may be played to the trick."""
    if not trick:
        return hand
    suit = SUIT_IN[game]
    led = suit[trick[0]]
    return tuple([card for card in hand if suit[card] == led]) or hand


def beats(game: Order, card: Card, best: Card) -> bool:
    """Whether the card takes over a trick in which `best` leads so far."""
    suit, power = SUIT_IN[game], POWER_IN[game]
    return power[card] > power[best] and (suit[card] == suit[best] or suit[card] == "trumps")


def winning_index(game: Order, trick: Cards) -> int:
    best = 0
    for index in range(1, len(trick)):
        if beats(game, trick[index], trick[best]):
            best = index
    return best
