"""A finished game, taken apart into its decisions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from vorhand.coach.position import Position, after
from vorhand.skat.auction import Auction
from vorhand.skat.card_play import all_tricks, play_card
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand_protocol.game import Card
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, GameMove, Hold, Pass, PickUp, Play, Push
from vorhand_protocol.replays import Said
from vorhand_protocol.table import Review


class Decision(NamedTuple):
    """`position` replays to `game`. It is None after a Revolution or a Ramsch's Grand Hand."""

    game: Game
    move: GameMove
    position: Position | None


def decisions(review: Review, auction: Sequence[Said]) -> Iterator[Decision]:
    """Yields each call, declaration and card, but no answer to a house rule's question."""
    position = Position(review.deal, (), _rules_without_questions(review))
    game = position.game()
    for move in _moves_before_play(review, auction) if auction else ():
        yield Decision(game, move, position)
        game, position = after(game, move), position.then(move)
    if review.row.ramsch is not None:
        # A Ramsch round has no auction, but begins as if all had passed.
        position = replace(position, moves=(*(Pass() for _ in POSITIONS), *_pushes(review)))
        game = position.game()
    is_reached = game.stage == "playing"
    if start := game if review.row.ramsch else first_lead(review):
        for game, card in plays(review, start):
            yield Decision(game, Play(card), position if is_reached else None)
            position = position.then(Play(card))


def _rules_without_questions(review: Review) -> HouseRules:
    rules = replace(review.rules, kontra=False, knocking=False, grand_hand_first=False)
    if review.row.ramsch is None:
        return rules
    return replace(rules, all_pass="schieberamsch" if review.pushes else "ramsch")


def _pushes(review: Review) -> Iterator[GameMove]:
    for cards in review.pushes:
        yield from (PickUp(), Push(cards)) if cards else (Push(),)


def mover(game: Game) -> int:
    assert game.turn is not None
    return game.turn


def _moves_before_play(review: Review, auction: Sequence[Said]) -> Iterator[GameMove]:
    for call in (said.call for said in auction):
        yield Bid(call.value) if call.kind == "bid" else Hold() if call.kind == "hold" else Pass()
    # A Grand Hand after all have passed answers a house rule's question, so it is left out.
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
