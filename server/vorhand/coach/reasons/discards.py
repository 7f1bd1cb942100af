"""Reasons for one pair of discards over another, in the same game."""

from collections import Counter
from collections.abc import Iterator

from vorhand.bots.strength import without
from vorhand.coach.reasons.hand_facts import null_gaps, side_aces, side_suits, trumps_in
from vorhand.skat.cards import DECK, SUIT_IN, points_of
from vorhand.skat.tricks import beats
from vorhand_protocol.game import Card, Cards, FollowSuit, GameType
from vorhand_protocol.moves import Declare
from vorhand_protocol.reasons import TableReason

LONG_SUIT_FROM = 4


def reasons(twelve: Cards, better: Declare, worse: Declare) -> Iterator[TableReason]:
    game = better.contract.game
    kept, other_kept = without(twelve, better.discards), without(twelve, worse.discards)
    if game == "null":
        gaps, other_gaps = null_gaps(kept), null_gaps(other_kept)
        for gap in (suit for suit in other_gaps if suit not in gaps):
            yield TableReason("discard_gap", "null", suit=gap)
        return
    suits, other_suits = side_suits(game, kept), side_suits(game, other_kept)
    only_in_worse = without(worse.discards, better.discards)
    if trumps_in(game, kept) > trumps_in(game, other_kept):
        trump = next(card for card in only_in_worse if SUIT_IN[game][card] == "trumps")
        yield TableReason("keep_trumps", "discarding", other=trump)
    if side_aces(game, kept) > side_aces(game, other_kept):
        ace = next(c for c in only_in_worse if c[1] == "A" and SUIT_IN[game][c] != "trumps")
        yield TableReason("keep_ace", "discarding", other=ace)
    for ten in _bare_tens(game, other_kept, twelve):
        if ten in better.discards:
            yield TableReason("discard_bare_ten", "discarding", card=ten)
        elif ten not in _bare_tens(game, kept, twelve):
            yield TableReason("keep_ten_guarded", "discarding", card=ten)
    if len(suits) < len(other_suits) and trumps_in(game, kept):
        void = next(suit for suit in other_suits if suit not in suits)
        yield TableReason("discard_to_void", "discarding", suit=void)
    points, other_points = points_of(better.discards), points_of(worse.discards)
    if points > other_points:
        yield TableReason("discard_points", "discarding", count=points, other_count=other_points)
    for suit, held in suits.items():
        if len(held) >= LONG_SUIT_FROM and len(held) > len(other_suits.get(suit, ())):
            yield TableReason("keep_long_suit", "discarding", suit=suit, count=len(held))
    losers, other_losers = (_losers(game, each, twelve) for each in (kept, other_kept))
    if losers.total() < other_losers.total():
        yield TableReason(
            "discard_losers", "discarding", count=losers.total(), other_count=other_losers.total()
        )
    if len(losers) < len(other_losers):
        closed = next(suit for suit in other_losers if suit not in losers)
        yield TableReason("close_suit", "discarding", suit=closed)


def _losers(game: GameType, kept: Cards, twelve: Cards) -> Counter[FollowSuit]:
    """By side suit, the cards that an opponent's card of that suit can beat."""
    suit, out = SUIT_IN[game], without(DECK, twelve)
    return Counter(
        suit[card]
        for card in kept
        if suit[card] != "trumps"
        and any(suit[other] == suit[card] and beats(game, other, card) for other in out)
    )


def _bare_tens(game: GameType, kept: Cards, twelve: Cards) -> list[Card]:
    """Alone in their suit, with the ace in other hands."""
    singles = [held[0] for held in side_suits(game, kept).values() if len(held) == 1]
    return [card for card in singles if card[1] == "T" and f"{card[0]}A" not in twelve]
