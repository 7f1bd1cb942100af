"""A defender's cards in a suit game or grand."""

from vorhand.bots.situation import Situation
from vorhand.skat.cards import POINTS, points_of
from vorhand.skat.tricks import beats
from vorhand_protocol.game import Card, Cards


def defenders_card(now: Situation, legal: Cards) -> Card:
    if not now.trick:
        return _lead(now)
    if now.winning_seat != now.declarer and now.likely_stands(now.best_card):
        return now.most_points(legal)
    winners = now.winners(legal)
    sure = [card for card in winners if now.likely_stands(card)]
    if sure:
        return now.most_points(sure)
    if _partner_should_take_it(now):
        return now.most_points(legal)
    if winners and points_of(now.trick) >= 10:
        return now.cheapest(winners)
    return now.cheapest(legal)


def _lead(now: Situation) -> Card:
    side = [card for card in now.hand if now.suit[card] != "trumps"]
    if not side:
        return now.cheapest(now.hand)
    if sure := now.best_sure_lead(side):
        return sure
    # The players' maxim: lead a long suit if the declarer plays next, and a short suit if last.
    towards_length = 1 if now.order[1] == now.declarer else -1

    def cost(card: Card) -> float:
        suit = now.of_suit(now.suit[card], now.hand)
        from_ten = any(other[1] == "T" and not now.is_master(other) for other in suit)
        return POINTS[card] + 4 * from_ten - towards_length * len(suit)

    return min(side, key=cost)


def _partner_should_take_it(now: Situation) -> bool:
    """Whether the declarer has led a card that the partner, playing last, can probably beat."""
    if now.order[0] != now.declarer or len(now.trick) != 1:
        return False
    partner, led = now.order[2], now.trick[0]
    following = now.may_hold(partner, now.suit[led])
    higher = [card for card in following if beats(now.game, card, led)]
    return len(higher) >= 2 or (len(higher) == 1 and led[1] != "A" and now.suit[led] != "trumps")
