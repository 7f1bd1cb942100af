"""The declarer's cards in a suit game or grand."""

from vorhand.bots.situation import Situation
from vorhand.skat.cards import POINTS, points_of
from vorhand_protocol.game import Card, Cards

# A trick with fewer points is a chance to shed a loser rather than spend a trump.
WORTH_A_TRUMP = 7


def declarers_card(now: Situation, legal: Cards) -> Card:
    return _follow(now, legal) if now.trick else _lead(now)


def _lead(now: Situation) -> Card:
    trumps = now.of_suit("trumps", now.hand)
    side = [card for card in now.hand if card not in trumps]
    if trumps and (not side or _draws_trumps(now, trumps, now.trumps_against())):
        masters = [card for card in trumps if now.is_master(card)]
        if masters:
            return max(masters, key=POINTS.__getitem__)
        # A jack forces out a higher one at the price of two points.
        jacks = [card for card in trumps if card[1] == "J"]
        return now.cheapest(jacks or trumps)
    if sure := now.best_sure_lead(side):
        return sure
    return min(side, key=lambda card: POINTS[card] - 2 * now.length(card))


def _draws_trumps(now: Situation, trumps: list[Card], against: int) -> bool:
    if not against:
        return False
    if any(map(now.is_master, trumps)):
        return len(trumps) > 1 or against == 1
    return len(trumps) > 1 and len(trumps) + 1 >= against


def _follow(now: Situation, legal: Cards) -> Card:
    winners = now.winners(legal)
    if not winners:
        return now.cheapest(legal)
    if now.suit[winners[0]] != now.suit[now.trick[0]]:
        losers = [c for c in legal if now.suit[c] != "trumps" and not now.is_master(c)]
        if losers and points_of(now.trick) + POINTS[now.cheapest(losers)] < WORTH_A_TRUMP:
            shed = now.cheapest(losers)
            if not now.opponents_behind or now.length(shed) == 1:
                return shed
    sure = [card for card in winners if now.likely_stands(card)]
    if sure:
        return now.most_points(sure)
    return now.cheapest(winners if points_of(now.trick) >= WORTH_A_TRUMP else legal)
