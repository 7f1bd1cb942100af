"""Reasons for one card over another in a null."""

from collections.abc import Iterator

from vorhand.coach.reasons.card_facts import CardFacts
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
    if now.out_below(card) < now.out_below(other):
        yield now.because("null_play_low", "null", None, now.out_below(card), now.out_below(other))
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
    if now.out_below(card) < now.out_below(other) and now.opponents_behind and now.overtakes(other):
        yield now.because("null_play_low", "null", None, now.out_below(card), now.out_below(other))


def _discarding(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    if now.declares:
        if now.exposure(card) > 0 >= now.exposure(other):
            yield now.because("null_shed_gap", "null", now.suit[card])
    elif now.voids_a_suit():
        yield now.because("null_void_suit", "null", now.suit[card])
    if now.out_below(card) > now.out_below(other):
        yield now.because("null_keep_low", "null", None, now.out_below(card), now.out_below(other))
