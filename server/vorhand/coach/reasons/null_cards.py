"""Reasons for one card over another in a null."""

from collections.abc import Iterator

from vorhand.coach.reasons.card_facts import CardFacts
from vorhand_protocol.game import Card
from vorhand_protocol.reasons import TableReason


def reasons(now: CardFacts) -> Iterator[TableReason]:
    if not now.trick:
        yield from _leading(now)
    elif now.suit[now.card] == now.suit[now.trick[0]]:
        yield from _following(now)
    else:
        yield from _discarding(now)


def _leading(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    follows, other_follows = (now.may_hold(now.declarer, now.suit[c]) for c in (card, other))
    if not now.declares and follows and not other_follows:
        yield now.because("null_no_free_discard", "null", now.suit[other])
    if _under(now, card) < _under(now, other):
        yield now.because("null_play_low", "null", None, _under(now, card), _under(now, other))
    if not now.declares and now.voids_a_suit():
        yield now.because("null_void_suit", "null", now.suit[card])


def _following(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    is_higher = now.power[card] > now.power[other]
    if now.declares or now.winning_seat == now.declarer:
        if now.overtakes(other) and not now.overtakes(card):
            yield now.because("null_stay_under", "null")
        elif is_higher and not now.overtakes(card):
            yield now.because("null_shed_high", "null")
    elif not now.opponents_behind and is_higher:
        yield now.because("null_shed_high", "null")
    if _under(now, card) < _under(now, other) and now.opponents_behind and now.overtakes(other):
        yield now.because("null_play_low", "null", None, _under(now, card), _under(now, other))


def _discarding(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    if now.declares:
        if _is_exposed(now, card) and not _is_exposed(now, other):
            yield now.because("null_shed_gap", "null", now.suit[card])
    elif now.voids_a_suit():
        yield now.because("null_void_suit", "null", now.suit[card])
    if _under(now, card) > _under(now, other):
        yield now.because("null_keep_low", "null", None, _under(now, card), _under(now, other))


def _under(now: CardFacts, card: Card) -> int:
    """How many lower cards of its suit are out."""
    return sum(now.power[c] < now.power[card] for c in now.of_suit(now.suit[card], now.out))


def _is_exposed(now: CardFacts, card: Card) -> bool:
    """Whether more lower cards are out than the player has to duck with."""
    own = now.of_suit(now.suit[card], now.hand)
    return _under(now, card) > sum(now.power[c] < now.power[card] for c in own)
