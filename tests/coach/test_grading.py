"""Grades: blunders that any expert sees, and what holds for every game."""

from random import Random

import pytest
from msgspec import msgpack
from msgspec.structs import astuple, replace

from tests.coach.games import BEGINNER, dealt, played
from tests.skat.table import Table
from tests.support.games import plausible_move
from vorhand.bots.arena import player_at
from vorhand.bots.seats import knowledge_at
from vorhand.coach.analysis import second_opinion
from vorhand.coach.grading import grade
from vorhand.coach.hints import hint
from vorhand.coach.own_mistakes import OwnProblem
from vorhand.skat.game import Game
from vorhand.skat.house.bock import game_dealt
from vorhand.skat.house.presets import PRESETS
from vorhand.skat.turns import TURN_MOVES, make_move
from vorhand_protocol.game import Contract, Deal
from vorhand_protocol.grades import Grade
from vorhand_protocol.house_rules import HouseRules, Stretch
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play, Push

BRIEF = 0.01
STRONG = "CJ SJ HJ HA HT HK HQ CA CT SA"
WEAK = "CK CQ C8 SK SQ HK HQ H9 DK D9"


def scripted(game, *moves):
    """Beginners take over after these moves."""
    left = list(moves)
    return played(game, lambda game: left.pop(0) if left else BEGINNER(game))


def mistakes_of(game, position, *kinds):
    found = grade(*game, position, budget_seconds=BRIEF).grade.mistakes
    return [each for each in found if each.kind in kinds]


def test_passing_a_sure_game_costs_it_even_if_the_deal_is_passed_in():
    game = scripted(Table(forehand=STRONG).game, Pass(), Pass(), Pass())
    findings = grade(*game, 0, budget_seconds=BRIEF)
    [mistake], [puzzle] = findings.grade.mistakes, findings.puzzles
    assert (mistake.part, mistake.step, mistake.bid) == ("bidding", 2, 18)
    assert (mistake.better, mistake.reason.code) == (Bid(18), "good_grand")
    assert mistake.cost > 100 and findings.grade.lead == 0 and findings.grade.luck > 100
    position, _, good = OwnProblem.read(puzzle.text)
    assert (position.moves, good) == ((Pass(), Pass()), (Bid(18),))


def test_a_table_without_bonuses_is_graded_without_them():
    review, auction = scripted(Table(forehand=STRONG).game, Pass(), Pass(), Pass())
    plain = replace(review, row=replace(review.row, scoring="plain"))
    [usual], [lower] = (mistakes_of((each, auction), 0, "call") for each in (review, plain))
    assert usual.cost - lower.cost == pytest.approx(50, abs=3)


def test_who_follows_every_hint_makes_no_mistake():
    def hinted(game):
        move = hint(knowledge_at(game, game.turn), budget_seconds=BRIEF).move
        return move if type(move) in TURN_MOVES else BEGINNER(game)

    for seed in range(3):
        game = played(dealt(seed), hinted)
        for position in range(3):
            assert grade(*game, position, budget_seconds=BRIEF).grade.mistakes == ()


def test_bidding_on_and_on_without_a_game_counts_once():
    calls = Bid(18), Hold(), Bid(20), Hold(), Bid(48), Pass(), Pass()
    [mistake] = mistakes_of(scripted(Table(middlehand=WEAK).game, *calls), 1, "call")
    assert (mistake.played, mistake.better) == (Bid(48), Pass())
    assert mistake.reason.code == "distrust_without"


@pytest.mark.parametrize(
    ("hand", "answers"),
    [("CJ SJ HA HT HK HQ H9 CA S7 D7", [(Bid(18),)]), ("H9 CA S7 CJ DK HT C7 SQ DJ HQ", [])],
)
def test_a_jump_bid_comes_back_only_if_bidding_and_passing_differ(hand, answers):
    game = scripted(Table(middlehand=hand).game, Bid(120), Pass(), Pass())
    given, puzzles = grade(*game, 1, budget_seconds=BRIEF)
    slips = [OwnProblem.read(each.text) for each in puzzles]
    assert given.mistakes[0].played == Bid(120) and given.mistakes[0].reason
    assert [each.good for each in slips if each.played == Bid(120)] == answers


def test_the_game_and_the_discards_are_judged_apart():
    start = Table(forehand="DJ HA HT HK HQ H9 H8 CA ST D7", skat="H7 D8").game
    won = Pass(), Pass(), Bid(18), PickUp()
    wrong_game = scripted(start, *won, Declare(Contract("spades"), ("D7", "D8")))
    [mistake] = mistakes_of(wrong_game, 0, "game")
    assert (mistake.better.contract.game, mistake.reason.code) == ("hearts", "more_trumps")
    wrong_cards = scripted(start, *won, Declare(Contract("hearts"), ("DJ", "H9")))
    [mistake] = mistakes_of(wrong_cards, 0, "game", "discards")
    assert (mistake.kind, mistake.reason.code) == ("discards", "keep_trumps")


def test_a_weak_hand_game_should_have_picked_up():
    start = Table(forehand="HJ DJ HK HQ H9 CA C7 ST D7 D8").game
    game = scripted(start, Pass(), Pass(), Bid(18), Declare(Contract("hearts", hand=True)))
    [mistake] = mistakes_of(game, 0, "skat")
    assert (mistake.better, mistake.reason.code) == (PickUp(), "skat_helps")


def test_a_card_that_loses_a_sure_null_costs_the_whole_game():
    start = Table(
        middlehand="C7 C8 C9 CA S7 S8 H7 H8 D7 D8", forehand="CT CJ SA SK SQ HA HK DA DK DQ"
    ).game
    null = Declare(Contract("null", hand=True))
    game = scripted(start, Bid(18), Pass(), Pass(), null, Play("CT"), Play("CA"))
    [mistake] = mistakes_of(game, 1, "card")
    assert (mistake.part, mistake.step, mistake.reason.code) == ("declaring", 1, "null_stay_under")
    # From 35 + 50 to -70 - 50, and 40 for each of the others.
    assert (mistake.played_odds.chance, mistake.better_odds.chance, mistake.cost) == (0, 100, 245)
    opinion = second_opinion(game.review, 1, budget_seconds=BRIEF)
    assert (opinion.verdict, opinion.reason) == ("mistake", mistake.reason)


def test_a_schneider_that_is_given_away_costs_its_level():
    start = Table(
        forehand="CJ SJ HJ DJ CA CT SA D7 HA H7",
        middlehand="D9 C7 C8 S7 S8 H8 DK SK HT DA",
        skat="ST CK",
    ).game
    won = Pass(), Pass(), Bid(18), PickUp(), Declare(Contract("grand"), ("ST", "CK"))
    cards = "D7 D9 D8 C7 C9 CA CT C8 CQ SA S7 S9 CJ S8 SQ SJ H8 H9 HJ DK HQ DJ SK DQ H7"
    game = scripted(start, *won, *map(Play, cards.split()))
    mistake = mistakes_of(game, 0, "card")[-1]
    goal, chance, played_chance = astuple(mistake.missed)
    assert (mistake.step, mistake.better, mistake.reason.code) == (24, Play("HA"), "cash_top_card")
    assert mistake.played_odds.chance == mistake.better_odds.chance == chance == 100
    assert goal == "schneider" and played_chance < 50
    assert mistake.cost == pytest.approx(24 * (1 - played_chance / 100), abs=1)
    assert second_opinion(game.review, 24, budget_seconds=BRIEF).missed == mistake.missed


def test_a_spitze_that_is_played_early_costs_the_game():
    start = Table("CJ SJ HJ DJ CA CT SA ST HA C7").game
    start = replace(start, rules=HouseRules(spitze=True))
    spitze = Declare(Contract("clubs", hand=True, spitze=True))
    game = scripted(start, Pass(), Pass(), Bid(18), spitze, Play("C7"))
    findings = grade(*game, 0, budget_seconds=BRIEF)
    mistake = findings.grade.mistakes[-1]
    assert (mistake.step, mistake.reason.code, mistake.missed) == (0, "keep_spitze", None)
    assert mistake.played_odds.chance == 0 and mistake.cost > 300
    assert OwnProblem.read(findings.puzzles[-1].text).position.game().contract == spitze.contract


@pytest.mark.parametrize("is_round", [False, True])
def test_taking_a_full_trick_in_a_ramsch_is_a_mistake_that_comes_back(is_round):
    deal = Table(
        forehand="CT CK S9 SK HK HQ DK DQ CJ SJ",
        middlehand="SA ST HA HT DA DT HJ DJ SQ H9",
        skat="CQ C9",
    ).game.deal
    rules = HouseRules(all_pass=None if is_round else "ramsch", after_bock="schieberamsch")
    start = game_dealt(deal, rules, (Stretch(1, ramsch=is_round),))
    pushes = (Push(), Push(), PickUp(), Push(("CQ", "C9"))) if is_round else ()
    game = scripted(start, Pass(), Pass(), Pass(), *pushes, Play("CT"), Play("DA"), Play("CA"))
    findings = grade(*game, 2, budget_seconds=BRIEF)
    mistake = next(each for each in findings.grade.mistakes if each.kind == "card")
    assert (mistake.part, mistake.step, mistake.reason.code) == ("ramsch", 2, "ramsch_stay_under")
    assert mistake.cost > 20 and mistake.played_odds.chance is None
    slips = (OwnProblem.read(each.text) for each in findings.puzzles)
    position = next(each.position for each in slips if each.played == Play("CA"))
    assert (position.game().is_ramsch, position.game().trick) == (True, ("CT", "DA"))


def test_a_call_is_judged_alike_wherever_the_other_cards_lie():
    deal = Table(middlehand=STRONG).game.deal
    first, own, third = deal.hands
    twin = Deal((third[2:] + deal.skat, own, first), third[:2])
    one, other = (
        mistakes_of(scripted(Game.dealt(each), Pass(), Pass(), Pass()), 1, "call")
        for each in (deal, twin)
    )
    assert one == other != []


def test_who_plays_as_the_computers_do_has_only_luck():
    game = played(dealt(3), player_at("expert", 0, Random(0)))
    grades = [grade(*game, position, budget_seconds=BRIEF).grade for position in range(3)]
    assert [each.lead for each in grades] == [each.luck for each in grades] != [0, 0, 0]


def random_game(seed):
    random, start = Random(seed), dealt(seed)
    if seed % 2:
        rules = replace(PRESETS["pub"][0], spitze=True, revolution=True, after_bock="ramsch")
        start = game_dealt(start.deal, rules, (Stretch(1, ramsch=seed % 4 == 3),))
    return played(
        start, lambda game: BEGINNER(game) if game.agenda else plausible_move(game, random)
    )


@pytest.mark.parametrize("seed", range(4))
def test_no_mistake_contradicts_its_figures_and_each_puzzle_can_be_played(seed):
    game = random_game(seed)
    findings = [grade(*game, position, budget_seconds=BRIEF) for position in range(3)]
    assert sum(each.grade.luck for each in findings) == sum(e.grade.lead for e in findings) == 0
    for position, (given, puzzles) in enumerate(findings):
        assert msgpack.decode(msgpack.encode(given), type=Grade) == given
        for each in given.mistakes:
            better, worse = each.better_odds, each.played_odds
            assert 3 < each.cost == better.worth - worse.worth < 2000 and each.better != each.played
            if each.missed:
                assert each.missed.chance - each.missed.played_chance > 5
            elif each.part in ("declaring", "defending"):
                assert better.chance - worse.chance > 5
            else:
                assert each.cost > 5
        for puzzle in puzzles:
            slip = OwnProblem.read(puzzle.text)
            assert slip.played not in slip.good and slip.text() == puzzle.text
            for move in (slip.played, *slip.good):
                make_move(slip.position.game(), position, move)
