"""Reasons for playing one card to a trick rather than another, in a suit game or grand."""

from collections.abc import Iterator

from vorhand.coach.reasons.card_facts import CardFacts
from vorhand.skat.cards import POINTS, TOTAL_POINTS, points_of
from vorhand.skat.result import POINTS_FOR_SCHNEIDER, POINTS_TO_WIN, SCHNEIDER_AT_MOST
from vorhand_protocol.game import Card
from vorhand_protocol.reasons import Goal, TableReason, TableReasonCode

# A trick with no more than this is not worth a good card.
FEW_POINTS = 7
# Only a card with at least a queen's points counts as smearing.
SMEAR_FROM = 3


def reasons(now: CardFacts) -> Iterator[TableReason]:
    card, other = now.card, now.other
    yield from _about_goal(now)
    yield from _on_partners_trick(now) if now.winning_seat == now.partner else _on_theirs(now)
    is_thrown = not now.overtakes(other)
    if (
        is_thrown
        and now.bares_ten(other)
        and not now.bares_ten(card)
        and now.suit[card] != now.suit[other]
    ):
        yield now.because("guard_ten", "keeping_cards", now.suit[other])
    if now.extra_points < 0 and not now.is_ours_after(other) and now.opponents_behind:
        yield now.because("risk_few_points", "keeping_cards")
    if is_thrown and now.is_top(other) and not now.is_top(card):
        yield now.because("keep_top_card", "keeping_cards", now.suit[other])
    is_free = now.suit[card] not in ("trumps", now.suit[now.trick[0]])
    if is_free and is_thrown and now.opponents_may_follow(other) > now.opponents_may_follow(card):
        yield now.because("keep_their_suit", "counting", now.suit[other])
    if is_free and now.prepares_to_trump():
        yield now.because("void_suit", "keeping_cards", now.suit[card])
    if is_thrown and _is_guarded_second(now, other) and now.out_above(card) > 1:
        yield now.because("keep_guarded_card", "keeping_cards", now.suit[other])
    if is_thrown and _is_lower(now):
        yield now.because("keep_higher", "keeping_cards")
    if now.overtakes(card) and now.opponents_behind and now.is_dearer_to_beat():
        yield now.because("make_them_pay", "taking_tricks", count=now.out_above(card))
    if now.overtakes(card) and now.suit[card] == now.suit[now.trick[0]] and now.shuts_out_suit():
        yield now.because("play_top_card", "taking_tricks")


def _about_goal(now: CardFacts) -> Iterator[TableReason]:
    if not now.is_ours_after(now.card):
        return
    if now.goal == "one_trick" and not now.own_tricks and not now.is_ours_after(now.other):
        yield now.because("escape_schwarz", "counting")
    to_win = POINTS_TO_WIN if now.declares else TOTAL_POINTS + 1 - POINTS_TO_WIN
    goals: dict[Goal, tuple[TableReasonCode, int]] = {
        "win": ("reach_goal", to_win),
        "schneider": ("reach_schneider", POINTS_FOR_SCHNEIDER),
        "out_of_schneider": ("escape_schneider", SCHNEIDER_AT_MOST + 1),
    }
    if now.goal in goals and not now.is_announced:
        (code, needed), points = goals[now.goal], _sure_points_after(now, now.card)
        if _sure_points_after(now, now.other) < needed <= points:
            yield now.because(code, "counting", count=points)


def _on_partners_trick(now: CardFacts) -> Iterator[TableReason]:
    card, other, best = now.card, now.other, now.best_card
    is_safe = not any(now.may_beat(seat, best) for seat in now.opponents_behind)
    if _smears(now):
        if is_safe:
            yield now.because("smear", "smearing")
        elif now.is_top(best) and not now.can_trump(now.declarer, best):
            yield now.because("smear_on_top_card", "smearing")
    if now.is_ours_after(card) and not now.is_ours_after(other):
        yield now.because("secure_trick", "taking_tricks")
    if not now.opponents_behind and now.overtakes(card) != now.overtakes(other):
        leader = now.me if now.overtakes(card) else now.winning_seat
        if now.playing[(now.playing.index(leader) + 1) % 3] == now.declarer:
            yield now.because("declarer_in_middle", "taking_tricks")
    if is_safe and now.overtakes(other) and not now.overtakes(card):
        yield now.because("leave_to_partner", "keeping_cards")


def _on_theirs(now: CardFacts) -> Iterator[TableReason]:
    card, other, lying = now.card, now.other, points_of(now.trick)
    is_side_lead = not now.is_trump(now.trick[0])
    if now.overtakes(card) and not now.overtakes(other):
        trumps = is_side_lead and now.is_trump(card)
        yield now.because("trump_in" if trumps else "take_trick", "taking_tricks", count=lying)
    elif now.overtakes(card):
        if now.is_ours_after(card) and not now.is_ours_after(other):
            yield now.because("secure_trick", "taking_tricks")
        elif now.is_ours_after(card) and POINTS[card] >= 10 > POINTS[other]:
            yield now.because("bring_home", "taking_tricks")
        elif now.is_ours_after(card) == now.is_ours_after(other) and _is_lower(now):
            yield now.because("win_cheaply", "taking_tricks")
    else:
        is_partner_last = now.partner == now.order[2]
        if is_partner_last and _smears(now) and now.may_beat(now.order[2], now.best_card):
            yield now.because("smear_for_partner", "smearing")
        if not now.overtakes(other):
            if now.extra_points < 0:
                yield now.because("give_few_points", "keeping_cards")
        elif lying <= FEW_POINTS and POINTS[card] < 10:
            trumps = is_side_lead and now.is_trump(other)
            yield now.because("throw_off" if trumps else "let_it_go", "taking_tricks", count=lying)


def _smears(now: CardFacts) -> bool:
    return now.extra_points > 0 and POINTS[now.card] >= SMEAR_FROM


def _is_guarded_second(now: CardFacts, card: Card) -> bool:
    """Whether just one higher card is out, and the hand keeps a lower card to play under it."""
    own = now.of_suit(now.suit[card], now.hand)
    guards = [c for c in own if now.power[c] < now.power[card] and c != now.card]
    return now.out_above(card) == 1 and bool(guards)


def _is_lower(now: CardFacts) -> bool:
    is_comparable = now.suit[now.other] in (now.suit[now.card], "trumps")
    return is_comparable and now.power[now.card] < now.power[now.other]


def _sure_points_after(now: CardFacts, card: Card) -> int:
    return now.own_points + now.is_ours_after(card) * (points_of(now.trick) + POINTS[card])
