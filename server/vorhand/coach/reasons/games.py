"""Reasons for playing hand or picking up, and for one game over another."""

from collections.abc import Iterator

from vorhand.bots.strength import without
from vorhand.coach.reasons.calls import good_game, weak_grand
from vorhand.coach.reasons.hand_facts import (
    SUIT_GAMES,
    null_gaps,
    side_aces,
    side_losers,
    trumps_in,
    value_of,
)
from vorhand_protocol.game import Cards, Contract
from vorhand_protocol.moves import Declare
from vorhand_protocol.reasons import TableReason

# A hand needs no skat if at most this many of its side cards can lose a trick.
FEW_LOSERS = 3


def for_hand(hand: Cards, contract: Contract, bid: int) -> Iterator[TableReason]:
    game, value = contract.game, value_of(Contract(contract.game, hand=True), hand)
    if game == "null":
        if not null_gaps(hand):
            yield TableReason("good_null", "null", count=0)
    elif value_of(Contract(game), hand) < bid <= value:
        yield TableReason("hand_reaches_bid", "hand_games", game=game, value=value)
    elif (losers := side_losers(game, hand)) <= FEW_LOSERS:
        yield TableReason("needs_no_skat", "hand_games", game=game, count=losers)


def for_skat(hand: Cards, contract: Contract) -> Iterator[TableReason]:
    if contract.game == "null":
        if gaps := null_gaps(hand):
            yield TableReason("null_has_gaps", "null", suit=gaps[0])
    elif (losers := side_losers(contract.game, hand)) >= 2:
        yield TableReason("skat_helps", "hand_games", game=contract.game, count=losers)


def for_game(cards: Cards, better: Declare, worse: Declare, bid: int) -> Iterator[TableReason]:
    game, other = better.contract.game, worse.contract.game
    value, other_value = value_of(better.contract, cards), value_of(worse.contract, cards)
    kept = without(cards, better.discards)
    if other_value < bid <= value:
        yield TableReason(
            "reaches_bid", "overbidding", game=game, value=value, other_count=other_value
        )
    gaps = null_gaps(kept)
    if other == "null" and (game != "null" or value < other_value):
        if other_gaps := null_gaps(without(cards, worse.discards)):
            yield TableReason("null_has_gaps", "null", suit=other_gaps[0])
    elif game == "null" and len(gaps) <= (other != "null"):
        yield TableReason("good_null", "null", count=len(gaps))
    if game == other or game == "null":
        return
    if other == "grand":
        yield from weak_grand(cards)
    if game == "grand" and value > other_value:
        yield from good_game(game, kept, value)
    if game not in SUIT_GAMES or other == "null":
        return
    trumps, other_trumps = trumps_in(game, cards), trumps_in(other, cards)
    if trumps > other_trumps:
        yield TableReason(
            "more_trumps", "choosing_game", game=game, count=trumps, other_count=other_trumps
        )
    elif trumps == other_trumps and side_aces(game, cards) > side_aces(other, cards):
        yield TableReason("more_side_aces", "choosing_game", game=game)
    elif trumps == other_trumps and value > other_value:
        yield TableReason(
            "worth_more", "choosing_game", game=game, value=value, other_count=other_value
        )
