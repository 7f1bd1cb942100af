"""A finished game, taken apart into its decisions."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from vorhand.skat.auction import Auction
from vorhand.skat.card_play import all_tricks, play_card
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.game import Card
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play
from vorhand_protocol.replays import Said
from vorhand_protocol.table import Review


def decisions(review: Review, auction: Sequence[Said]) -> Iterator[tuple[Game, GameMove]]:
    """Each call, declaration and card, with the game before it. No house rule's question."""
    game = Game.dealt(review.deal, without_kontra(review.rules))
    for move in _moves_before_play(review, auction) if auction else ():
        yield game, move
        game = make_move(game, mover(game), move)
    if (start := first_lead(review)) is not None:
        yield from ((game, Play(card)) for game, card in plays(review, start))


def without_kontra(rules: HouseRules) -> HouseRules:
    return replace(rules, kontra=False)


def mover(game: Game) -> int:
    assert game.turn is not None
    return game.turn


def _moves_before_play(review: Review, auction: Sequence[Said]) -> Iterator[GameMove]:
    for call in (said.call for said in auction):
        yield Bid(call.value) if call.kind == "bid" else Hold() if call.kind == "hold" else Pass()
    # A Grand Hand after all have passed is a house rule's.
    if (result := review.row.result) is None or not any(said.call.value for said in auction):
        return
    if result.contract.hand:
        yield Declare(result.contract)
    elif review.discards:
        yield PickUp()
        yield Declare(result.contract, review.discards)


def first_lead(finished: Review | Game) -> Game | None:
    if isinstance(finished, Review):
        result, row = finished.row.result, finished.row
        if result is None or row.declarer is None:
            return None
        auction = Auction(
            result.bid, finished.calls, turn=None, winner=row.playing.index(row.declarer)
        )
        contract, hands = result.contract, finished.hands
    elif finished.contract is None:
        return None
    else:
        auction, contract, hands = finished.auction, finished.contract, finished.opening_hands
    if not hands:
        return None
    return Game(
        finished.deal,
        hands,
        auction=auction,
        picked_up=not contract.hand,
        discards=finished.discards,
        contract=contract,
        order=contract.game,
        shown=contract.ouvert,
        rules=finished.rules,
    ).asking(())


def plays(finished: Review | Game, game: Game) -> Iterator[tuple[Game, Card]]:
    """Each card, with the game before it."""
    for trick in finished.tricks if isinstance(finished, Review) else all_tricks(finished):
        for card in trick.cards:
            yield game, card
            game = play_card(game, mover(game), card)
