"""Playing a card, completing a trick, and taking cards back (4.1 to 4.3)."""

from msgspec.structs import replace

from vorhand.skat.cards import POINTS, SUIT_IN
from vorhand.skat.deal import FOREHAND, HAND_SIZE
from vorhand.skat.game import Game
from vorhand.skat.house import ramsch
from vorhand.skat.result import is_cut_short, played_out
from vorhand.skat.tricks import playable, winning_index
from vorhand_protocol.errors import CardNotHeld, MustFollow, Refused
from vorhand_protocol.game import Card
from vorhand_protocol.table import PlayedTrick


def play_card(game: Game, position: int, card: Card) -> Game:
    order, hand, trick = game.order, game.hands[position], game.trick
    assert order is not None
    if card not in hand:
        raise Refused(CardNotHeld(card))
    if card not in playable(order, hand, trick):
        raise Refused(MustFollow(SUIT_IN[order][trick[0]]))

    hands, index = list(game.hands), hand.index(card)
    hands[position] = hand[:index] + hand[index + 1 :]
    trick += (card,)
    if len(trick) < 3:
        return replace(game, hands=tuple(hands), trick=trick, turn=(position + 1) % 3)

    winner = (game.leader + winning_index(order, trick)) % 3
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
    contract, is_last = game.contract, len(game.tricks) == HAND_SIZE
    if contract is None:
        return game.ended(ramsch=ramsch.result_of(game)) if is_last else game
    can_end_early = contract.announced or contract.spitze or contract.game == "null"
    if is_last or (can_end_early and is_cut_short(contract, game.taken())):
        return game.ended(played_out(game.declaration(), game.taken()))
    return game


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
        hands=game.opening_hands,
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
