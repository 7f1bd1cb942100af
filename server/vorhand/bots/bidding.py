"""The auction: one step at a time, up to the best game that the hand can make."""

from vorhand.bots.strength import by_suit, null_risk, null_suit_risk, strength_of
from vorhand.skat.value import BASE_VALUES, NULL_VALUES, count, matadors_of
from vorhand_protocol.game import Cards, Contract, GameType
from vorhand_protocol.moves import Bid, Hold, Pass
from vorhand_protocol.view import BidPrompt, HoldPrompt

# The strength needed before the skat, which usually improves a hand.
BIDS_SUIT_FROM = -2.6
BIDS_GRAND_FROM = -1.5
PLAYS_HAND_FROM = 1.0
# Bid as if "without" this many at most, since a jack in the skat would shorten a longer run.
TRUSTED_WITHOUT = 2


def call(prompt: BidPrompt | HoldPrompt, hand: Cards, *, forehand: bool) -> Bid | Hold | Pass:
    limit = highest_bid(hand, forehand=forehand)
    if isinstance(prompt, HoldPrompt):
        return Hold() if prompt.value <= limit else Pass()
    return Bid(prompt.values[0]) if prompt.values and prompt.values[0] <= limit else Pass()


def highest_bid(hand: Cards, *, forehand: bool) -> int:
    return max(_null_limit(hand), *(_limit(game, hand, forehand) for game in BASE_VALUES))


def _limit(game: GameType, hand: Cards, forehand: bool) -> int:
    strength = strength_of(game, hand, forehand=forehand)
    if strength < (BIDS_GRAND_FROM if game == "grand" else BIDS_SUIT_FROM):
        return 0
    matadors = max(matadors_of(game, hand), -TRUSTED_WITHOUT)
    return count(Contract(game, hand=strength >= PLAYS_HAND_FROM), matadors).value


def _null_limit(hand: Cards) -> int:
    risk = null_risk(hand)
    if not risk:
        return NULL_VALUES[Contract("null", hand=True, ouvert=True)]
    # The skat lets one lay away the worst card of one suit.
    relief = max(
        null_suit_risk(suit) - null_suit_risk(suit[1:]) for suit in by_suit("null", hand).values()
    )
    return NULL_VALUES[Contract("null")] if risk - relief <= 1.5 else 0
