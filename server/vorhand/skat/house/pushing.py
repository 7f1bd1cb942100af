"""Schieberamsch: from forehand on, each exchanges with the skat or pushes it on unseen."""

from msgspec.structs import replace

from vorhand.skat.declaring import without
from vorhand.skat.game import Game
from vorhand_protocol.errors import JackPushed, Refused
from vorhand_protocol.game import Cards


def may_lay_away(game: Game, position: int) -> Cards:
    jacks_too = game.rules.jacks_may_be_pushed
    return tuple(card for card in game.hands[position] if jacks_too or card[1] != "J")


def push(game: Game, position: int, cards: Cards) -> Game:
    hand = without(game.hands[position], cards, len(game.skat) if game.picked_up else 0)
    if not set(cards) <= set(may_lay_away(game, position)):
        raise Refused(JackPushed())
    if not cards or game.rules.every_push_doubles:
        game = game.doubled("push", position)
    return replace(
        game,
        hands=game.with_hand(position, hand),
        picked_up=False,
        discards=cards or game.discards,
        pushes=(*game.pushes, cards or None),
    )
