"""Reasons for leading one card rather than another, in a suit game or grand."""

from collections.abc import Iterator

from vorhand.coach.reasons.card_facts import CardFacts
from vorhand.skat.cards import POINTS
from vorhand_protocol.game import Card
from vorhand_protocol.reasons import TableReason

LONG_SUIT_FROM, SHORT_SUIT_UP_TO = 3, 2
# With at most this many cards of a suit out, one of the other two players is likely to be void.
FEW_LEFT = 3


def reasons(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    yield from _about_trumps(now)
    if not now.is_trump(card):
        yield from _about_voids(now)
    if _cashes(now, card) and not now.is_master(other):
        yield now.because("cash_top_card", "leading", now.suit[card])
    if now.bares_ten(other) and not now.bares_ten(card) and now.suit[card] != now.suit[other]:
        yield now.because("guard_ten", "keeping_cards", now.suit[other])
    is_beatable = any(now.may_beat(seat, other) for seat in now.opponents)
    if POINTS[other] >= 10 > POINTS[card] and not now.is_top(other) and is_beatable:
        yield now.because("lead_few_points", "keeping_cards")
    if _waits_for_ten(now, other) and not _waits_for_ten(now, card):
        yield now.because("ace_waits_for_ten", "leading", now.suit[other])
    if not now.is_trump(card) and not now.is_trump(other):
        yield from _about_length(now)
    if now.extra_points <= -3 and POINTS[other] < 10 and is_beatable:
        yield now.because("lead_few_points", "keeping_cards")
    if now.is_dearer_to_beat():
        yield now.because("make_them_pay", "taking_tricks", count=now.out_above(card))
    if now.prepares_to_trump():
        yield now.because("void_suit", "keeping_cards", now.suit[card])
    left, other_left = (len(now.of_suit(now.suit[each], now.out)) for each in (card, other))
    is_at_risk = POINTS[other] >= 10 and not now.is_trump(other) and now.trumps_against()
    if is_at_risk and other_left <= FEW_LEFT and other_left < left:
        yield now.because("few_left_to_follow", "counting", now.suit[other], other_left)
    if now.declares and now.goal in ("schneider", "schwarz"):
        yield from _for_every_point(now)


def _for_every_point(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    if now.is_trump(card):
        has_loser = not all(map(now.is_top, now.hand))
        if has_loser and not now.is_trump(other) and not now.trumps_against():
            yield now.because("run_trumps", "counting")
    elif now.goal == "schneider" and POINTS[card] < 10 and now.is_top(other) > now.is_top(card):
        left = len(now.of_suit(now.suit[card], now.out))
        if left >= len(now.opponents):
            yield now.because("lose_trick_early", "counting", now.suit[card], left)


def _about_trumps(now: CardFacts) -> Iterator[TableReason]:
    card, other, against = now.card, now.other, now.trumps_against()
    if now.is_trump(card) and now.is_trump(other):
        if against and now.is_top(card) and not now.is_master(other):
            yield now.because("top_trump", "drawing_trumps")
        elif now.extra_points < 0 and not now.is_master(other):
            yield now.because("cheap_trump", "drawing_trumps")
    elif now.is_trump(card) and against:
        if not now.declares:
            if now.is_top(card):
                yield now.because("top_trump", "drawing_trumps")
        elif now.game == "grand":
            yield now.because("jacks_first", "grand", count=against)
        else:
            yield now.because("draw_trumps", "drawing_trumps", count=against)
    elif now.is_trump(other):
        if not against:
            yield now.because("trumps_are_gone", "counting")
        elif not now.declares:
            yield now.because("lead_no_trump", "leading")
        elif (own := now.length(other)) <= against + 1:
            yield now.because("spare_trumps", "counting", count=own, other_count=against)


def _about_voids(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    is_trumped, other_is_trumped = (
        any(now.can_trump(seat, each) for seat in now.opponents) for each in (card, other)
    )
    if other_is_trumped and not is_trumped:
        yield now.because("would_be_trumped", "counting", now.suit[other])
    if now.partner is None:
        return
    if is_trumped and not other_is_trumped and POINTS[card] < 10:
        yield now.because("make_declarer_trump", "leading", now.suit[card])
    elif now.can_trump(now.partner, card) and not now.can_trump(now.partner, other):
        yield now.because("partner_can_trump", "counting", now.suit[card])
    if not now.is_trump(other) and _is_spent(now, other) and not _is_spent(now, card):
        yield now.because("change_suit", "leading", now.suit[other])


def _about_length(now: CardFacts) -> Iterator[TableReason]:
    suit, length, other_length = now.suit[now.card], now.length(now.card), now.length(now.other)
    is_long = length >= LONG_SUIT_FROM and length > other_length
    if now.declares:
        if is_long:
            yield now.because("lead_long_suit", "leading", suit, length)
    elif now.order[1] == now.declarer:
        if length > other_length:
            yield now.because("short_way_long_suit", "leading", suit, length, other_length)
    elif length <= SHORT_SUIT_UP_TO and length < other_length:
        yield now.because("long_way_short_suit", "leading", suit, length, other_length)


def _cashes(now: CardFacts, card: Card) -> bool:
    return now.is_top(card) and not any(now.can_trump(seat, card) for seat in now.opponents)


def _waits_for_ten(now: CardFacts, card: Card) -> bool:
    return card[1] == "A" and not now.is_trump(card) and f"{card[0]}T" in now.out


def _is_spent(now: CardFacts, card: Card) -> bool:
    return f"{card[0]}A" in now.played and f"{card[0]}T" in now.played
