from collections import Counter
from random import Random

from tests.bots.self_play import computer, knowledge_of
from tests.skat.table import Table
from tests.support.games import plausible_move, random_deal, turn_moves
from vorhand.bots.player import choose
from vorhand.skat.game import Game
from vorhand.skat.result import claimed, played_out
from vorhand.skat.turns import make_move
from vorhand_protocol.moves import Agree, Claim, Decline


def answers(game, *, stand_in=False):
    asked = make_move(game, game.declarer, Claim())
    defenders = [position for position in range(3) if position != game.declarer]
    return [choose(knowledge_of(asked, position), stand_in=stand_in) for position in defenders]


def can_be_forced(game, conceded):
    """Whether the declarer gets every trick left, or in a null none, against any defence."""
    taken = game.taken()
    if (taken.tricks if game.contract.game == "null" else taken.defenders_tricks) > conceded:
        return False
    if game.stage == "over":
        return True
    outcomes = (can_be_forced(make_move(game, game.turn, m), conceded) for m in turn_moves(game))
    return any(outcomes) if game.turn == game.declarer else all(outcomes)


def changes_no_score(game):
    declared, taken = game.declaration(), game.taken()
    worst = played_out(declared, taken.with_rest_to_defenders())
    return game.contract.game != "null" and worst.score == claimed(declared, taken).score


def test_a_certain_claim_is_accepted_but_never_by_a_stand_in():
    game = Table("CJ SJ HJ DJ CA CT SA ST HA DA").forehand_wins_at(18).declare("grand hand").game
    assert answers(game) == [Agree(), Agree()]
    assert answers(game, stand_in=True) == [Decline(), Decline()]


def test_a_claim_with_a_loser_is_declined():
    game = Table("CJ SJ HJ DJ CA CT SA ST HA D7").forehand_wins_at(18).declare("grand hand").game
    assert answers(game) == [Decline(), Decline()]


def test_a_null_without_gaps_is_accepted():
    table = Table(middlehand="C7 C9 CJ S7 S8 ST H7 H9 D7 D8").bid("18 pass pass")
    assert answers(table.declare("null hand").game) == [Agree(), Agree()]


def test_every_accepted_claim_holds_against_the_best_defence():
    random, accepted = Random(1), Counter()
    for _ in range(600):
        game = Game.dealt(random_deal(random))
        while game.stage != "over":
            if len(game.tricks) >= 6 and Agree() in answers(game):
                null = game.contract.game == "null"
                conceded = 0 if null else game.taken().defenders_tricks
                assert can_be_forced(game, conceded) or changes_no_score(game), game
                accepted[null] += 1
            move = computer(game) if random.random() < 0.8 else plausible_move(game, random)
            game = make_move(game, game.turn, move)
    assert accepted[False] > 200 and accepted[True] > 40
