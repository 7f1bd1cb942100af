"""Passing, Kontra, Re and Spitze by the expert's own judgement, and how it spends its search."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from tests.skat.table import Table
from tests.support.games import turn_moves
from vorhand.bots import levels
from vorhand.bots.arena import deals_from
from vorhand.bots.expert.bidding import weigh_call, worth_of_passing
from vorhand.bots.expert.calibration import EXPERTS
from vorhand.bots.expert.card_choice import appraise_cards
from vorhand.bots.expert.evidence import evidence_in_play
from vorhand.bots.expert.play_state import STATE_SIZE, WON, outcome_of, play
from vorhand.bots.expert.player import advise
from vorhand.bots.expert.race import Race
from vorhand.bots.expert.trials import MEASURES, WINS, replay_to_now
from vorhand.bots.seats import knowledge_at
from vorhand.bots.situation import Situation
from vorhand.bots.solver.bits import BIT_OF, mask_of
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, Double, Kontra, Pass, Play

STRONG, MODEST = "CJ SJ HJ CA CT CK C7 SA ST HA", "DJ CQ C9 C8 C7 SA S7 HT H7 D7"


def move_of(game, level="club"):
    return levels.choose(knowledge_at(game, game.turn), level, seed=1, budget_seconds=0.02)


def after(game, *moves):
    for move in moves:
        game = make_move(game, game.turn, move)
    return game


def clubs_hand(rules, forehand, spitze=False, **others):
    game = replace(Table(forehand, **others).forehand_wins_at(18).game, rules=rules)
    return after(game, Declare(Contract("clubs", hand=True, spitze=spitze)))


def weighed(forehand, scoring="seeger-fabian"):
    game = Table(forehand).bid("18").game
    return weigh_call(knowledge_at(game, 0, scoring).view, 18, True)


def test_passing_costs_a_hand_less_if_it_defends_well():
    assert weighed("CJ SJ CA CT SA ST HA DA DT D7")[1] > 0
    assert weighed("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8")[1] < -25


def test_a_bid_is_worth_what_the_tables_scoring_gives():
    with_bonus, plain = weighed(STRONG)[0], weighed(STRONG, "plain")[0]
    assert with_bonus.chance > 0.97
    assert with_bonus.worth - plain.worth == pytest.approx(50, abs=8)


def test_a_hint_bids_only_what_its_figures_support_and_the_expert_dares_more():
    advised = dared = 0
    for deal in deals_from(3, 60):
        game = Game.dealt(deal)
        knowledge = knowledge_at(game, game.turn)
        hint = advise(knowledge, 1, 0.02)
        if isinstance(hint.move, Bid):
            assert hint.why.worth >= round(worth_of_passing(knowledge.view))
        advised += isinstance(hint.move, Bid)
        dared += isinstance(move_of(game, "expert"), Bid)
    assert 10 < advised < dared < 55


def test_a_declarer_wins_more_against_defenders_who_slip():
    game = clubs_hand(HouseRules(), "SJ DJ CA CK C9 C7 SA S8 HK D7")
    exact, sloppy = (
        appraise_cards(knowledge_at(game, 0), 1, 0.5, EXPERTS._replace(others_sloppiness=each))[0]
        for each in (0.0, 6.0)
    )
    assert sloppy.chance > exact.chance + 0.05 and sloppy.points > exact.points + 3


@pytest.mark.parametrize("level", ["club", "expert"])
def test_kontra_and_re_go_by_the_cards(level):
    rules = HouseRules(kontra=True)
    trumps = "CJ SJ HJ CA CT CK HA DA DT S8"
    game = after(clubs_hand(rules, MODEST, middlehand=trumps), Play("SA"))
    assert move_of(game, level) == Kontra()
    assert move_of(after(game, Kontra()), level) == Pass()
    game = after(clubs_hand(rules, STRONG, middlehand="C8 S7 S8 S9 H7 H8 H9 D7 D8 D9"), Play("CJ"))
    assert isinstance(move_of(game, level), Play)
    assert move_of(after(game, Kontra()), level) == Double()


def test_a_spitze_is_announced_only_when_it_is_safe():
    def declared(hand):
        game = replace(Table(hand).forehand_wins_at(18).game, rules=HouseRules(spitze=True))
        while game.stage != "playing":
            game = after(game, move_of(game))
        return game.contract

    assert declared("CJ SJ HJ DJ CA CT CK C7 SA ST").spitze
    assert not declared("SJ DJ CA CK C9 C7 SA S8 HK D7").spitze


def test_the_card_of_a_spitze_is_kept_back():
    game = clubs_hand(HouseRules(spitze=True), STRONG, spitze=True)
    best, *_, worst = appraise_cards(knowledge_at(game, 0), 1, 0.01)
    assert best.chance > 0.5 and (worst.card, worst.chance) == ("C7", 0)


def test_the_compiled_spitze_is_won_when_the_rules_say_so():
    random, results = Random(1), set()
    for _ in range(60):
        game = start = clubs_hand(HouseRules(spitze=True), STRONG, spitze=True)
        state, masks = np.zeros(STATE_SIZE, int), (*start.hands, start.skat)
        world = np.array([mask_of("clubs", cards) for cards in masks])
        replay_to_now(evidence_in_play(knowledge_at(start, 0)), world, state)
        while game.stage != "over":
            moves = [move for move in turn_moves(game) if isinstance(move, Play)]
            keeping = [move for move in moves if move.card != "C7" or random.random() < 0.1]
            game = after(game, move := random.choice(keeping or moves))
            play(state, BIT_OF["clubs"][move.card])
        assert (outcome_of(state) >= WON) == (game.result.score > 0)
        results.add(game.result.score > 0)
    assert results == {False, True}


def test_a_race_drops_a_losing_card_and_goes_on_with_close_ones():
    wins = (np.random.default_rng(1).random((64, 3)) < [0.7, 0.7, 0.1]).astype(np.float32)
    race = Race(np.zeros(3, np.float32), 1)
    race.add(
        np.arange(3), np.array([wins] * MEASURES), np.ones(64, np.float32), np.zeros((64, 4), int)
    )
    assert race.running.tolist() == [0, 1]
    assert race.means(WINS) == pytest.approx(wins.mean(axis=0))


def test_cards_that_are_alike_get_the_same_figures():
    appraisals = appraise_cards(knowledge_at(clubs_hand(HouseRules(), MODEST), 0), 1, 0.01)
    assert sorted(each.card for each in appraisals) == sorted(MODEST.split())
    assert len({each[1:] for each in appraisals if each.card in ("C7", "C8", "C9")}) == 1


def test_a_cards_worth_counts_the_schneider():
    rest = {"middlehand": "C8 S7 S8 S9 H7 H8 H9 D7 D8 D9"}
    game = clubs_hand(HouseRules(), "CJ SJ HJ DJ CA CT CK CQ SA ST", **rest)
    best = appraise_cards(knowledge_at(game, 0), 1, 0.01)[0]
    # With 8 or more, game, hand and schneider make at least 132, and the bonus is 50.
    assert sum(best.outcomes[WON + 1 :]) > 0.95 and 182 <= best.worth <= 50 + 15 * 12
    defender = appraise_cards(knowledge_at(after(game, Play("CJ")), 1), 1, 0.01)[0]
    assert defender.chance < 0.2 and -150 < defender.worth < -20


def test_the_beginner_forgets_small_cards_of_older_tricks():
    game = clubs_hand(HouseRules(), MODEST)
    while len(game.tricks) < 6:
        game = after(game, move_of(game, "beginner"))
    knowledge = knowledge_at(game, game.turn)
    forgotten = {*Situation(knowledge, forgetful=True).out} - {*Situation(knowledge).out}
    older = {card for trick in game.tricks[:4] for card in trick.cards}
    assert forgotten == {c for c in older if c[0] != "C" and c[1] in "KQ987"} != set()
