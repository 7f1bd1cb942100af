"""Asks the first of a game's open house-rule questions, and hands the answer to that rule."""

from msgspec.structs import replace

from vorhand.skat.declaring import declare, pick_up, worth_of
from vorhand.skat.game import Game
from vorhand.skat.house import kontra, pushing, ramsch, revolution
from vorhand_protocol import view
from vorhand_protocol.errors import IllegalContract, NotOffered, Refused
from vorhand_protocol.moves import Declare, Double, Exchange, GameMove, Pass, PickUp, Push


def prompt_of(game: Game, prompt_id: int) -> view.Prompt:
    question, position = game.agenda[0]
    if question == "grand_hand":
        worth = worth_of(game.hands[position], hand=True, rules=game.rules)
        return view.GrandHandPrompt(
            prompt_id, tuple(w for w in worth if w.contract.game == "grand")
        )
    if question == "push" and game.picked_up:
        return view.LayAwayPrompt(prompt_id, pushing.may_lay_away(game, position))
    if question == "push":
        return view.PushPrompt(prompt_id)
    if question == "exchange":
        return view.ExchangePrompt(prompt_id, revolution.partners_cards(game, position))
    return view.DoublePrompt(prompt_id)


def answer(game: Game, move: GameMove) -> Game:
    (question, position), rest = game.agenda[0], game.agenda[1:]
    if question == "grand_hand":
        if isinstance(move, Pass):
            return game.asking(rest) if rest else ramsch.begin(game)
        if isinstance(move, Declare):
            if move.contract.game != "grand":
                raise Refused(IllegalContract())
            game = replace(game, auction=replace(game.auction, winner=position, turn=None))
            return declare(game, move.contract, move.discards)
    elif question == "push":
        if isinstance(move, PickUp) and not game.picked_up:
            return pick_up(game, position)
        if isinstance(move, Push):
            return pushing.push(game, position, move.cards).asking(rest)
    elif question == "exchange":
        if isinstance(move, Exchange):
            return revolution.exchange(game, position, move.keep).asking(rest)
    elif question == "knock":
        if isinstance(move, Double | Pass):
            return (game.doubled("knock", position) if move == Double() else game).asking(rest)
    elif isinstance(move, Double):
        return kontra.double(game, question, position)
    elif isinstance(move, Pass):
        return kontra.decline(game, position)
    raise Refused(NotOffered())
