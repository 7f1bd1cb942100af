"""The game's two doors: what the player on turn is asked, and what a move leads to."""

from msgspec.structs import replace

from vorhand.skat.auction import Auction
from vorhand.skat.card_play import ended, play_card
from vorhand.skat.declaring import declare, pick_up, worth_of
from vorhand.skat.game import Game
from vorhand.skat.proposals import before_card_by, make_side_move
from vorhand.skat.tricks import playable
from vorhand_protocol.errors import IllegalBid, NotOffered, NotYourTurn, Refused
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play, TurnMove
from vorhand_protocol.view import (
    BidPrompt,
    CardPrompt,
    DeclarePrompt,
    HoldPrompt,
    Prompt,
    SkatPrompt,
)


def prompt_of(game: Game, prompt_id: int) -> Prompt:
    """The question to the player on turn, with every legal answer."""
    assert game.turn is not None
    hand, auction = game.hands[game.turn], game.auction
    if game.contract is not None:
        return CardPrompt(prompt_id, playable(game.contract.game, hand, game.trick))
    if game.stage == "declaring":
        contracts = worth_of(hand, hand=not game.picked_up, bid=auction.bid)
        return (DeclarePrompt if game.picked_up else SkatPrompt)(prompt_id, contracts)
    if game.turn == auction.saying:
        return BidPrompt(prompt_id, auction.bids_open())
    return HoldPrompt(prompt_id, auction.bid)


def make_move(game: Game, position: int, move: GameMove) -> Game:
    """The game after the move, or Refused with the reason."""
    if not isinstance(move, TurnMove):
        return make_side_move(game, position, move)
    if position != game.turn:
        raise Refused(NotYourTurn())
    if game.stage == "playing":
        if isinstance(move, Play):
            if game.pending is not None or game.tried:
                game = before_card_by(game, position)
            return play_card(game, position, move.card)
    elif game.stage == "auction":
        return _after_call(game, _called(game.auction, move))
    elif isinstance(move, Declare):
        return declare(game, move.contract, move.discards)
    elif isinstance(move, PickUp) and not game.picked_up:
        return pick_up(game)
    raise Refused(NotOffered())


def _called(auction: Auction, move: TurnMove) -> Auction:
    saying = auction.turn == auction.saying
    if isinstance(move, Pass):
        return auction.after_pass()
    if isinstance(move, Hold) and not saying:
        return auction.after_hold()
    if isinstance(move, Bid) and saying:
        values = auction.bids_open()
        if move.value not in values:
            raise Refused(IllegalBid(values[0] if values else None))
        return auction.after_bid(move.value)
    raise Refused(NotOffered())


def _after_call(game: Game, auction: Auction) -> Game:
    if auction.turn is not None:
        return replace(game, auction=auction, turn=auction.turn)
    if auction.winner is None:
        return ended(replace(game, auction=auction), None)
    return replace(game, auction=auction, stage="declaring", turn=auction.winner)
