"""Revolution: before a null ouvert hand, each defender in turn may share out their cards anew."""

from msgspec.structs import replace

from vorhand.skat.deal import HAND_SIZE, POSITIONS
from vorhand.skat.declaring import without
from vorhand.skat.game import Game
from vorhand_protocol.game import Cards


def partner_of(game: Game, position: int) -> int:
    return sum(POSITIONS) - game.declarer - position


def exchange(game: Game, position: int, keep: Cards) -> Game:
    partner, hands = partner_of(game, position), list(game.hands)
    hands[position], hands[partner] = (
        keep,
        without(hands[position] + hands[partner], keep, HAND_SIZE),
    )
    return replace(game, hands=tuple(hands))
