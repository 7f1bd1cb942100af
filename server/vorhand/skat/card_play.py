"""Playing a card, completing a trick, and taking cards back (4.1 to 4.3)."""

from msgspec.structs import replace

from vorhand.skat.cards import POINTS, SUIT_IN
from vorhand.skat.deal import FOREHAND, HAND_SIZE, POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.result import is_cut_short, played_out
from vorhand.skat.tricks import playable, winning_index
from vorhand_protocol.errors import CardNotHeld, MustFollow, Refused
from vorhand_protocol.game import Card, Result
from vorhand_protocol.table import PlayedTrick


def play_card(game: Game, position: int, card: Card) -> Game:
    contract, hand, trick = game.contract, game.hands[position], game.trick
    assert contract is not None
    if card not in hand:
        raise Refused(CardNotHeld(card))
    if card not in playable(contract.game, hand, trick):
        raise Refused(MustFollow(SUIT_IN[contract.game][trick[0]]))

    hands, index = list(game.hands), hand.index(card)
    hands[position] = hand[:index] + hand[index + 1 :]
    trick += (card,)
    if len(trick) < 3:
        return replace(game, hands=tuple(hands), trick=trick, turn=(position + 1) % 3)

    winner = (game.leader + winning_index(contract.game, trick)) % 3
    tricks_won, points_won = list(game.tricks_won), list(game.points_won)
    tricks_won[winner] += 1
    points_won[winner] += POINTS[trick[0]] + POINTS[trick[1]] + POINTS[card]
    game = replace(
        game,
        hands=tuple(hands),
        turn=winner,
        leader=winner,
        trick=(),
        tricks=(*game.tricks, PlayedTrick(game.leader, trick, winner)),
        tricks_won=tuple(tricks_won),
        points_won=tuple(points_won),
    )
    can_end_early = contract.announced is not None or contract.game == "null"
    if len(game.tricks) == HAND_SIZE or (can_end_early and is_cut_short(contract, game.taken())):
        return ended(game, played_out(game.stake(), game.taken()))
    return game


def ended(game: Game, result: Result | None) -> Game:
    return replace(game, stage="over", turn=None, pending=None, conceding=None, result=result)


def all_tricks(game: Game) -> tuple[PlayedTrick, ...]:
    """The completed tricks, and the one on the table if it has begun."""
    unfinished = PlayedTrick(game.leader, game.trick, None)
    return (*game.tricks, unfinished) if game.trick else game.tricks


def before_last_card_of(game: Game, position: int) -> Game:
    plays = [
        ((trick.leader + index) % 3, card)
        for trick in all_tricks(game)
        for index, card in enumerate(trick.cards)
    ]
    last = max(index for index, (player, _) in enumerate(plays) if player == position)
    earlier = replace(
        game,
        hands=tuple(_hand_at_first_lead(game, p) for p in POSITIONS),
        turn=FOREHAND,
        leader=FOREHAND,
        trick=(),
        tricks=(),
        tricks_won=(0, 0, 0),
        points_won=(0, 0, 0),
    )
    for player, card in plays[:last]:
        earlier = play_card(earlier, player, card)
    return earlier


def _hand_at_first_lead(game: Game, position: int) -> tuple[Card, ...]:
    if position == game.declarer and game.picked_up:
        return tuple(card for card in game.declarers_twelve() if card not in game.discards)
    return game.deal.hands[position]
