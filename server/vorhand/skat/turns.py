"""The game's interface: what the player on turn is asked, and what a move leads to."""

from typing import get_args

from msgspec.structs import replace

from vorhand.skat.auction import Auction
from vorhand.skat.card_play import play_card
from vorhand.skat.declaring import declare, pick_up, worth_of
from vorhand.skat.game import Game
from vorhand.skat.house import agenda, kontra, ramsch
from vorhand.skat.proposals import before_card_by, make_side_move
from vorhand.skat.tricks import playable
from vorhand_protocol.errors import IllegalBid, NotOffered, NotYourTurn, Refused
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play, TurnMove
from vorhand_protocol.view import (
    BidPrompt,
    CardPrompt,
    DeclarePrompt,
    HoldPrompt,
    Prompt,
    SkatPrompt,
)

# Looking a type up in a set is several times quicker than `isinstance` with the union.
TURN_MOVES = frozenset(get_args(TurnMove))


def prompt_of(game: Game, prompt_id: int) -> Prompt:
    """The question to the player on turn, with every legal answer."""
    assert game.turn is not None
    hand, auction = game.hands[game.turn], game.auction
    if game.agenda:
        return agenda.prompt_of(game, prompt_id)
    if game.order is not None:
        return CardPrompt(prompt_id, playable(game.order, hand, game.trick))
    if game.stage == "declaring":
        contracts = worth_of(hand, hand=not game.picked_up, bid=auction.bid, rules=game.rules)
        return (DeclarePrompt if game.picked_up else SkatPrompt)(prompt_id, contracts)
    if game.turn == auction.saying:
        return BidPrompt(prompt_id, auction.bids_open(game.rules))
    return HoldPrompt(prompt_id, auction.bid, auction.is_jump_for(game.turn, game.rules))


def make_move(game: Game, position: int, move: GameMove) -> Game:
    """The game after the move, or Refused with the reason."""
    if type(move) not in TURN_MOVES:
        return make_side_move(game, position, move)  # type: ignore[arg-type]
    if position != game.turn:
        raise Refused(NotYourTurn())
    if game.agenda:
        return agenda.answer(game, move)
    if game.stage == "playing":
        if isinstance(move, Play):
            if game.pending is not None or game.tried:
                game = before_card_by(game, position)
            game = play_card(game, position, move.card)
            return kontra.after_card(game, position) if game.may_kontra else game
    elif game.stage == "auction":
        return _after_call(game, _called(game.auction, move, game.rules))
    elif isinstance(move, Declare):
        return declare(game, move.contract, move.discards)
    elif isinstance(move, PickUp) and not game.picked_up:
        return pick_up(game, position)
    raise Refused(NotOffered())


def _called(auction: Auction, move: GameMove, rules: HouseRules) -> Auction:
    saying = auction.turn == auction.saying
    if isinstance(move, Pass):
        return auction.after_pass()
    if isinstance(move, Hold) and not saying:
        return auction.after_hold()
    if isinstance(move, Bid) and saying:
        values = auction.bids_open(rules)
        if move.value not in values:
            raise Refused(IllegalBid(values[0] if values else None))
        return auction.after_bid(move.value)
    raise Refused(NotOffered())


def _after_call(game: Game, auction: Auction) -> Game:
    if auction.turn is not None:
        return replace(game, auction=auction, turn=auction.turn)
    if auction.winner is None:
        return ramsch.after_all_passed(replace(game, auction=auction))
    return replace(game, auction=auction, stage="declaring", turn=auction.winner)
