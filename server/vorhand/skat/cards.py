"""The 32 cards: their points, and their suit and order in each game."""

from collections.abc import Iterable
from typing import get_args

from vorhand_protocol.game import Card, Cards, FollowSuit, GameType, Order

DECK: Cards = get_args(Card)
GAME_TYPES: tuple[GameType, ...] = get_args(GameType)
ORDERS: tuple[Order, ...] = (*GAME_TYPES, "ten_low")
SUITS: dict[str, FollowSuit] = {"C": "clubs", "S": "spades", "H": "hearts", "D": "diamonds"}
RANK_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
POINTS: dict[Card, int] = {card: RANK_POINTS[card[1]] for card in DECK}
TOTAL_POINTS = sum(POINTS.values())


def _suit_in(game: Order, card: Card) -> FollowSuit:
    printed = SUITS[card[0]]
    return "trumps" if game != "null" and (card[1] == "J" or printed == game) else printed


def _order_in(game: Order) -> Cards:
    ranks = {"null": "AKQJT987", "ten_low": "JAKQT987"}.get(game, "JATKQ987")

    def place(card: Card) -> tuple[int, int, int]:
        suit, rank = list(SUITS).index(card[0]), ranks.index(card[1])
        return (0, rank, suit) if _suit_in(game, card) == "trumps" else (1, suit, rank)

    return tuple(sorted(DECK, key=place))


# The suit that each card counts as when following suit: a jack's is "trumps", except in a null.
SUIT_IN = {game: {card: _suit_in(game, card) for card in DECK} for game in ORDERS}
# Trumps first, then suit by suit, each from its highest card down.
ORDER_IN = {game: _order_in(game) for game in ORDERS}
TRUMPS_IN = {
    game: tuple(card for card in ORDER_IN[game] if SUIT_IN[game][card] == "trumps")
    for game in ORDERS
}
# Higher beats lower, within a suit or as a trump.
POWER_IN = {
    game: {card: len(DECK) - place for place, card in enumerate(ORDER_IN[game])} for game in ORDERS
}


def points_of(cards: Iterable[Card]) -> int:
    return sum(map(POINTS.__getitem__, cards))
