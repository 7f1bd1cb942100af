"""Ramsch: getting rid of dangerous cards, and ducking tricks."""

from itertools import combinations

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.cards import POINTS, POWER_IN, SUIT_IN
from vorhand.skat.tricks import beats, winning_index
from vorhand_protocol.game import Card, Cards, Order


def danger_of(order: Order, hand: Cards) -> float:
    """Roughly the points that the hand will be forced to take."""
    suit = SUIT_IN[order]
    danger = 0.0
    for card in hand:
        guards = sum(suit[other] == suit[card] and not POINTS[other] for other in hand)
        if card[1] == "J":
            danger += {"C": 20, "S": 15, "H": 10, "D": 7}[card[0]]
        else:
            danger += {"A": 22, "T": 16, "K": 9, "Q": 6, "9": 2}.get(card[1], 0) / (1 + guards)
    # Each void suit is a chance to discard a dangerous card.
    return danger - 6 * (4 - len({suit[card] for card in hand} - {"trumps"}))


def cards_to_push(order: Order, twelve: Cards, allowed: Cards) -> Cards:
    return min(
        combinations(allowed, 2),
        key=lambda pair: danger_of(order, tuple(card for card in twelve if card not in pair)),
    )


def ramsch_card(knowledge: Knowledge, order: Order, legal: Cards) -> Card:
    trick, suit, power = knowledge.view.trick, SUIT_IN[order], POWER_IN[order]
    if not trick:
        gone = {*knowledge.view.hand, *(card for each in knowledge.tricks for card in each.cards)}

        def risk(card: Card) -> tuple[float, int]:
            out = [other for other in suit if suit[other] == suit[card] and other not in gone]
            lower = sum(power[other] < power[card] for other in out)
            # Leading a suit that nobody else holds wins the trick, with the aces they discard.
            return (lower + 1) / (len(out) + 1) + (not out), POINTS[card]

        return min(legal, key=risk)
    best = trick[winning_index(order, trick)]
    ducks = [card for card in legal if not beats(order, card, best)]
    if ducks:
        return max(ducks, key=lambda card: (POINTS[card], power[card]))
    if len(trick) == 2:
        # The trick is ours anyway: the highest of the cheap cards goes with it.
        return min(legal, key=lambda card: (POINTS[card] > 4, -power[card]))
    return min(legal, key=power.__getitem__)
