"""What a player counts in a hand before the first card."""

from vorhand.bots.strength import by_suit, null_suit_risk
from vorhand.skat.cards import ORDER_IN, SUIT_IN
from vorhand.skat.value import BASE_VALUES, count, matadors_of
from vorhand_protocol.game import Card, Cards, Contract, FollowSuit, GameType

SUIT_GAMES = tuple(game for game in BASE_VALUES if game != "grand")


def trumps_in(game: GameType, cards: Cards) -> int:
    return sum(SUIT_IN[game][card] == "trumps" for card in cards)


def jacks_in(cards: Cards) -> int:
    return trumps_in("grand", cards)


def side_suits(game: GameType, cards: Cards) -> dict[FollowSuit, list[Card]]:
    """The side suits that are held, each from its highest card down."""
    return {suit: held for suit, held in by_suit(game, cards).items() if suit != "trumps"}


def side_aces(game: GameType, cards: Cards) -> int:
    return sum(held[0][1] == "A" for held in side_suits(game, cards).values())


def side_losers(game: GameType, cards: Cards) -> int:
    """Side cards with a higher card of their suit in other hands."""
    losers = 0
    for suit, held in side_suits(game, cards).items():
        whole = [card for card in ORDER_IN[game] if SUIT_IN[game][card] == suit]
        losers += sum(own != top for own, top in zip(held, whole, strict=False))
    return losers


def null_gaps(cards: Cards) -> list[FollowSuit]:
    """The suits in which a null's declarer can be made to take a trick."""
    return [suit for suit, held in by_suit("null", cards).items() if null_suit_risk(held)]


def longest_suit(cards: Cards) -> GameType:
    """The suit game with the most trumps. On a tie, the one with the highest value."""
    return max(SUIT_GAMES, key=lambda g: (trumps_in(g, cards), value_of(Contract(g), cards)))


def value_of(contract: Contract, cards: Cards) -> int:
    return count(contract, matadors_of(contract.game, cards)).value
