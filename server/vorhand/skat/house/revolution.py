"""Revolution: before a null ouvert hand, each defender in turn may share out their cards anew."""

from msgspec.structs import replace

from vorhand.skat.cards import ORDER_IN
from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.declaring import without
from vorhand.skat.game import Game
from vorhand_protocol.game import Cards


def partner_of(game: Game, position: int) -> int:
    return sum(POSITIONS) - game.declarer - position


def partners_cards(game: Game, position: int) -> Cards:
    return tuple(sorted(game.hands[partner_of(game, position)], key=ORDER_IN["null"].index))


def exchange(game: Game, position: int, keep: Cards) -> Game:
    hands, twenty = list(game.hands), game.hands[position] + partners_cards(game, position)
    rest = sorted(without(twenty, keep, HAND_SIZE), key=ORDER_IN["null"].index)
    hands[position], hands[partner_of(game, position)] = keep, tuple(rest)
    return replace(game, hands=tuple(hands))
