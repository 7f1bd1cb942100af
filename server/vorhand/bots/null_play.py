"""Cards in a null, for either side."""

from vorhand.bots.situation import Situation
from vorhand_protocol.game import Card, Cards


def null_declarers_card(now: Situation, legal: Cards) -> Card:
    if not now.trick:
        return min(legal, key=lambda card: (_lead_risk(now, card), -now.power[card]))
    if now.suit[legal[0]] != now.suit[now.trick[0]]:
        return max(legal, key=lambda card: (now.exposure(card), now.power[card]))
    return _duck(now, legal)


def null_defenders_card(now: Situation, legal: Cards) -> Card:
    if not now.trick:
        return min(legal, key=lambda card: _lead_cost(now, card))
    if now.suit[legal[0]] != now.suit[now.trick[0]]:
        # Empty a suit, so as to be out of the way when the partner attacks in it.
        return max(legal, key=lambda card: now.out_below(card) - now.length(card))
    if now.opponents_behind or now.winning_seat == now.declarer:
        return _duck(now, legal)
    return max(legal, key=now.power.__getitem__)


def _duck(now: Situation, legal: Cards) -> Card:
    """The highest card that stays under the trick, or failing that the lowest."""
    winners, power = now.winners(legal), now.power.__getitem__
    return max([c for c in legal if c not in winners], key=power, default=min(legal, key=power))


def _lead_risk(now: Situation, card: Card) -> float:
    others = len(now.of_suit(now.suit[card], now.out))
    if now.out_below(card) == others:
        return 9
    # One card under the lead is no danger, as the two defenders cannot both play it.
    return max(now.out_below(card) - 1, 0) + now.length(card) / 10 - (now.out_below(card) == 1) / 2


def _lead_cost(now: Situation, card: Card) -> float:
    theirs = now.may_hold(now.declarer, now.suit[card])
    if not theirs:
        return 20
    ducks = sum(now.power[other] < now.power[card] for other in theirs)
    if now.open_hand is not None:
        return 10 * (ducks == len(theirs)) + ducks
    return ducks + now.length(card)
