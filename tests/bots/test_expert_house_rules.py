"""Ramsch, Grand Hand and Revolution by the expert's own judgement."""

import json
from random import Random

import numpy as np
from click.testing import CliRunner
from msgspec.structs import replace

from tests.skat.table import Table, cards
from tests.support.games import random_deal, turn_moves
from vorhand.bots import levels
from vorhand.bots.arena import lead_of, points_in
from vorhand.bots.expert.ramsch_trials import lead_after
from vorhand.bots.seats import knowledge_at
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.cli import main
from vorhand.skat.cards import DECK, ORDER_IN, POINTS
from vorhand.skat.game import Game
from vorhand.skat.house import ramsch
from vorhand.skat.turns import make_move
from vorhand.skat.value import REVOLUTION
from vorhand_protocol.game import Deal
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Declare, Double, Pass, PickUp, Push

LOW, HIGH = "C7 C8 C9 S7 S8 S9 H7 H8 D7 D8", "CJ SJ HJ CA CT SA ST HA HT DA"


def move_of(game, level="club"):
    return levels.choose(knowledge_at(game, game.turn), level, seed=1, budget_seconds=0.01)


def after(game, *moves):
    for move in moves:
        game = make_move(game, game.turn, move)
    return game


def ramsch_round(forehand, **rules):
    rest = tuple(card for card in DECK if card not in cards(forehand))
    deal = Deal((cards(forehand), rest[:10], rest[10:20]), rest[20:])
    game = Game.dealt(deal, HouseRules(after_bock="schieberamsch", **rules))
    return ramsch.prepare(game, "schieberamsch", grand_hand_first=True)


def test_the_compiled_ramsch_is_scored_as_the_rules_score_it():
    random, kinds = Random(1), set()
    for number in range(300):
        rules = HouseRules(skat_to_last_trick=number % 2 == 0, ten_ranks_low=number % 3 == 0)
        deal = random_deal(random) if number % 7 else ramsch_round(HIGH).deal
        game = ramsch.begin(Game.dealt(deal, rules))
        while game.stage != "over":
            game = after(game, random.choice(turn_moves(game)))
        order = ORDER_IN[game.order][::-1]
        hands = (*game.deal.hands, game.skat)
        world = np.array([sum(1 << order.index(card) for card in hand) for hand in hands])
        plays = np.array([order.index(card) for trick in game.tricks for card in trick.cards])
        points = np.array([POINTS[card] for card in order])
        for player in range(3):
            found = lead_after(points, world, plays, player, rules.skat_to_last_trick)
            assert found == lead_of(player, points_in(game, "plain"))
        kinds.add(game.tricks_won.count(0))
    assert kinds == {0, 1, 2}


def test_it_plays_any_ramsch_legally_whatever_the_others_push():
    random = Random(2)
    for number in range(12):
        rules = HouseRules(knocking=True, jacks_may_be_pushed=number < 6, ten_ranks_low=number < 3)
        game = Game.dealt(random_deal(random), rules)
        game = ramsch.prepare(game, "schieberamsch", grand_hand_first=False)
        while game.stage != "over":
            move = move_of(game, "club" if game.turn == number % 3 else "beginner")
            game = after(game, random.choice([Push(), move]) if move == PickUp() else move)
        assert game.ramsch_result is not None


def test_the_club_player_beats_the_beginner_in_ramsch_rounds():
    options = ["--rules", "pub", "--ramsch", "--deals", "20", "--part", "all", "--json"]
    found = json.loads(CliRunner().invoke(main, ["arena", "club", "beginner", *options]).stdout)
    assert found["lead"] > found["margin"]


def test_low_cards_push_unseen_and_knock_and_high_ones_play_grand_hand():
    game = ramsch_round(LOW, knocking=True)
    assert move_of(game) == Pass()
    game = after(game, Pass(), Pass(), Pass())
    assert move_of(game) == Push()
    assert move_of(after(game, Push(), Push(), Push())) == Double()
    assert isinstance(move_of(ramsch_round(HIGH)), Declare)


def test_bare_aces_take_the_skat_and_do_not_knock():
    game = ramsch_round("SJ HJ CA CT SA HA HK DT DK DQ", knocking=True)
    game = after(game, Pass(), Pass(), Pass())
    assert move_of(game) == PickUp()
    assert move_of(after(game, Push(), Push(), Push())) == Pass()


def test_a_revolution_is_played_when_no_sharing_can_beat_it():
    game = Table(middlehand=LOW).bid("18 pass pass").game
    assert move_of(replace(game, rules=HouseRules(revolution=True))) == Declare(REVOLUTION)
    assert move_of(game) != Declare(REVOLUTION)


def test_the_defenders_share_their_cards_so_as_to_beat_a_revolution():
    game = Table(middlehand="C7 C8 C9 S7 S8 S9 H7 HT D7 D8").bid("18 pass pass").game
    game = after(replace(game, rules=HouseRules(revolution=True)), Declare(REVOLUTION))
    while game.agenda:
        game = after(game, move_of(game))
    assert not Solver().makes_null_or_schwarz(OpenPosition("null", game.hands, 1, 0))
