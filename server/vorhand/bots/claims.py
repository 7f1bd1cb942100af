"""Whether the declarer's open cards make a claim certain, however the others lie."""

from vorhand.bots.situation import Situation
from vorhand.skat.tricks import beats
from vorhand_protocol.game import Card, Cards


def claim_is_certain(now: Situation) -> bool:
    assert now.open_hand is not None
    shown = now.open_hand
    against = [card for card in (*now.out, *now.hand) if card not in shown]
    has_played = now.order.index(now.declarer) < len(now.trick)
    if now.game == "null":
        if has_played:
            return now.winning_seat != now.declarer and _always_ducks(shown, against)
        return now.order[0] != now.declarer and _always_ducks(shown, [*against, *now.trick])
    if has_played:
        stands = not any(beats(now.game, card, now.best_card) for card in against)
        return now.winning_seat == now.declarer and stands and _wins_from_lead(now, shown, against)
    against += now.trick
    return _wins_from_lead(now, shown, against) and _gains_the_lead(now, shown, against)


def _always_ducks(shown: Cards, against: list[Card]) -> bool:
    def under(card: Card, cards: Cards | list[Card]) -> int:
        return sum(beats("null", card, other) for other in cards)

    return all(under(card, against) <= under(card, shown) for card in shown)


def _wins_from_lead(now: Situation, shown: Cards, against: list[Card]) -> bool:
    """Every card is the highest of its suit, and the trumps suffice to draw the defenders'."""
    trumps, their_trumps = now.of_suit("trumps", shown), now.of_suit("trumps", against)
    return len(trumps) >= min(len(their_trumps), len(shown)) and not any(
        beats(now.game, other, card)
        for card in shown
        for other in now.of_suit(now.suit[card], against)
    )


def _gains_the_lead(now: Situation, shown: Cards, against: list[Card]) -> bool:
    held = {now.suit[card] for card in shown}
    if now.order[0] == now.declarer or held == {"trumps"}:
        return True
    led = {now.suit[card] for card in now.trick[:1] or against}
    return not now.of_suit("trumps", against) and ("trumps" in held or led <= held)
