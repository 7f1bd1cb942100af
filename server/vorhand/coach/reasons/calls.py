"""Reasons for bidding on, and for passing.

If the bidder's `game` is known, reasons are about that game only, as its figures are shown too.
"""

from collections.abc import Iterator

from vorhand.coach.reasons.hand_facts import (
    jacks_in,
    longest_suit,
    null_gaps,
    side_aces,
    trumps_in,
    value_of,
)
from vorhand.skat.value import BASE_VALUES, NULL_VALUES, matadors_of
from vorhand_protocol.game import Cards, Contract, GameType
from vorhand_protocol.reasons import TableReason

# The number of trumps plus side aces from which a suit game or a grand is worth a bid.
GOOD_SUIT_FROM, GOOD_GRAND_FROM = 6, 4
# A grand is weak with at most this many jacks plus aces.
WEAK_GRAND_UP_TO = 4
ENOUGH_TRUMPS = 5
# This many jacks plus side aces count as few. With exactly ENOUGH_TRUMPS, so does one more.
FEW_TOP_CARDS = 2


def for_bidding(hand: Cards, bid: int, game: GameType | None) -> Iterator[TableReason]:
    suit = longest_suit(hand)
    games: tuple[GameType, ...] = (game,) if game else ("grand", suit, "null")
    for each in games:
        if each == "null":
            # The skat can close one gap or two, but above a null's value there must be fewer.
            gaps = len(null_gaps(hand))
            if gaps <= (2 if bid <= NULL_VALUES[Contract("null")] else 1):
                yield TableReason("good_null", "null", count=gaps)
        elif value_of(Contract(each), hand) >= bid:
            yield from good_game(each, hand, value_of(Contract(each), hand))
        elif each == (game or suit) and (value := value_of(Contract(each, hand=True), hand)) >= bid:
            yield TableReason("hand_reaches_bid", "hand_games", game=each, value=value)


def good_game(game: GameType, cards: Cards, value: int) -> Iterator[TableReason]:
    trumps, aces = trumps_in(game, cards), side_aces(game, cards)
    if game == "grand":
        if trumps + aces >= GOOD_GRAND_FROM:
            yield TableReason("good_grand", "grand", count=trumps, other_count=aces, value=value)
    elif trumps >= ENOUGH_TRUMPS or trumps + aces >= GOOD_SUIT_FROM:
        yield TableReason(
            "good_suit", "bidding", game=game, count=trumps, other_count=aces, value=value
        )


def weak_grand(cards: Cards) -> Iterator[TableReason]:
    jacks, aces = jacks_in(cards), side_aces("grand", cards)
    if jacks + aces <= WEAK_GRAND_UP_TO:
        yield TableReason("weak_grand", "grand", count=jacks, other_count=aces)


def against_bidding(
    hand: Cards, bid: int, lower: int | None, game: GameType | None
) -> Iterator[TableReason]:
    """The better move is the `lower` bid, or without one a pass."""
    game = game or longest_suit(hand)
    if game == "null":
        if lower is None and (gaps := null_gaps(hand)):
            yield TableReason("null_has_gaps", "null", suit=gaps[0])
        return
    value, matadors = value_of(Contract(game), hand), matadors_of(game, hand)
    with_one = 2 * BASE_VALUES[game]
    if (lower or 0) <= value < bid:
        yield TableReason("beyond_value", "overbidding", game=game, value=value)
    if matadors <= -2 and (lower or 0) <= with_one < bid <= value:
        yield TableReason(
            "distrust_without", "overbidding", game=game, count=-matadors, value=with_one
        )
    if lower is not None:
        return
    if game == "grand":
        yield from weak_grand(hand)
        return
    if (trumps := trumps_in(longest_suit(hand), hand)) < ENOUGH_TRUMPS:
        yield TableReason("few_trumps", "bidding", count=trumps)
    jacks, aces = jacks_in(hand), side_aces(game, hand)
    if jacks + aces <= FEW_TOP_CARDS + (trumps == ENOUGH_TRUMPS):
        yield TableReason("few_top_cards", "bidding", game=game, count=jacks, other_count=aces)
