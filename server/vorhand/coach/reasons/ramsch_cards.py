"""Reasons for one card over another in a Ramsch. A card that was pushed on counts as out."""

from collections.abc import Iterator

from vorhand.bots.knowledge import Knowledge
from vorhand.skat.cards import DECK, POINTS, POWER_IN, SUIT_IN, points_of
from vorhand.skat.tricks import winning_index
from vorhand_protocol.game import Card
from vorhand_protocol.reasons import TableReason, TableReasonCode, Theme

# After so many tricks for one player, a Durchmarsch threatens.
THREAT_FROM = 4
# A trick with no more than this in it is cheap.
FEW_POINTS = 7
# With so many cards of a suit out, both others may still follow it.
STILL_FOLLOWED_FROM = 2


def reasons(knowledge: Knowledge, card: Card, other: Card) -> Iterator[TableReason]:
    view = knowledge.view
    assert view.order is not None
    order, trick, suit, power = view.order, view.trick, SUIT_IN[view.order], POWER_IN[view.order]
    gone = {*view.hand, *trick, *(each for past in knowledge.tricks for each in past.cards)}
    pair = card, other
    out, other_out = ([c for c in DECK if suit[c] == suit[it] and c not in gone] for it in pair)
    under = sum(power[c] < power[card] for c in out)
    other_under = sum(power[c] < power[other] for c in other_out)
    takes, other_takes = (winning_index(order, (*trick, it)) == len(trick) for it in pair)
    held, other_held = (sum(suit[c] == suit[it] for c in view.hand) for it in pair)
    points, is_last = points_of(trick), len(trick) == 2
    winners = {past.winner for past in knowledge.tricks}

    def because(code: TableReasonCode, theme: Theme, *counts: int) -> TableReason:
        return TableReason(code, theme, card, other, suit[card], None, *counts)

    if takes and not other_takes:
        if len(knowledge.tricks) >= THREAT_FROM and len(winners) == 1 and view.seat not in winners:
            yield because("ramsch_stop_durchmarsch", "taking_tricks")
        if points <= FEW_POINTS:
            yield because("ramsch_take_cheaply", "taking_tricks", points)
    elif other_takes and not takes:
        yield because("ramsch_stay_under", "taking_tricks")
    elif takes:
        theme: Theme = "taking_tricks" if trick else "leading"
        if not trick and out and not other_out:
            yield because("ramsch_dead_suit", theme)
        elif not is_last and under < other_under and out:
            yield because("ramsch_play_low", theme, under, other_under)
        if POINTS[card] < POINTS[other]:
            yield because("ramsch_few_points", theme)
    elif POINTS[card] > POINTS[other]:
        yield because("ramsch_give_points", "keeping_cards")
    if takes == other_takes and (is_last or not takes) and under > other_under:
        yield because("ramsch_shed_high", "keeping_cards", under, other_under)
    if held == 1 < other_held and out:
        yield because("ramsch_void_suit", "keeping_cards")
    can_be_followed = bool(trick) or len(out) >= STILL_FOLLOWED_FROM
    if takes and other_takes and not is_last and can_be_followed and under > other_under:
        yield because("ramsch_keep_low", "keeping_cards", under, other_under)
