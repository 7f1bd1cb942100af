"""Whether the declarer is sure of the rest, however the hidden cards lie."""

from vorhand.bots.situation import Situation
from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.tricks import beats
from vorhand_protocol.game import Card, Cards


def claim_is_certain(now: Situation) -> bool:
    """For the declarer, or for a defender who sees the declarer's cards."""
    shown = now.hand if now.me == now.declarer else now.open_hand
    assert shown is not None
    others = [seat for seat in now.order if seat not in (now.me, now.declarer)]
    # Leaves out the unseen cards that no other defender can hold, since they lie in the skat.
    held = [c for c in now.out if any(now.suit[c] not in now.voids[seat] for seat in others)]
    against = [card for card in (*held, *now.hand) if card not in shown]
    has_played = now.order.index(now.declarer) < len(now.trick)
    if not has_played:
        against += now.trick
    if now.game == "null":
        next_leader = now.winning_seat if has_played else now.order[0]
        return next_leader != now.declarer and always_ducks(shown, against)
    if now.spitze:
        # The lowest trump is kept for the last trick, so the others must draw all trumps.
        shown = tuple(card for card in shown if card != TRUMPS_IN[now.game][-1])
        if len(now.of_suit("trumps", shown)) < len(now.of_suit("trumps", against)):
            return False
    if has_played:
        stands = not any(beats(now.game, card, now.best_card) for card in against)
        return now.winning_seat == now.declarer and stands and _wins_from_lead(now, shown, against)
    return _wins_from_lead(now, shown, against) and _gains_the_lead(now, shown, against)


def sure_card(now: Situation, legal: Cards) -> Card:
    """The declarer's card that keeps a certain claim certain."""
    if now.game == "null":
        cards = [card for card in legal if not beats("null", card, now.best_card)]
    else:
        cards = list(legal)
    if now.spitze:
        cards = [card for card in cards if card != TRUMPS_IN[now.game][-1]]
    return max(cards or legal, key=now.power.__getitem__)


def always_ducks(shown: Cards, against: list[Card]) -> bool:
    """Whether these cards take no trick in a null, as long as the others lead."""

    def under(card: Card, cards: Cards | list[Card]) -> int:
        return sum(beats("null", card, other) for other in cards)

    return all(under(card, against) <= under(card, shown) for card in shown)


def _wins_from_lead(now: Situation, shown: Cards, against: list[Card]) -> bool:
    """Whether the declarer, on lead, can draw all trumps and then exhaust each suit from above."""
    if len(now.of_suit("trumps", shown)) < min(len(now.of_suit("trumps", against)), len(shown)):
        return False
    for suit in {now.suit[card] for card in shown}:
        own = sorted(now.of_suit(suit, shown), key=now.power.__getitem__, reverse=True)
        theirs = now.of_suit(suit, against)
        if not _are_highest(now, own[: len(theirs)], theirs):
            return False
    return True


def _gains_the_lead(now: Situation, shown: Cards, against: list[Card]) -> bool:
    if now.order[0] == now.declarer:
        return True
    held, their_trumps = {now.suit[card] for card in shown}, now.of_suit("trumps", against)
    if their_trumps:
        return held == {"trumps"} and _are_highest(now, shown, their_trumps)
    return "trumps" in held or {now.suit[card] for card in now.trick[:1] or against} <= held


def _are_highest(now: Situation, own: Cards | list[Card], theirs: list[Card]) -> bool:
    return not any(beats(now.game, other, card) for card in own for other in theirs)
