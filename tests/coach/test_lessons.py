"""Every answer that a lesson gives is confirmed: by the rules, the solver or the expert."""

from functools import partial
from math import ceil
from typing import get_args

import pytest

from tests.coach.open_cards import merits_of_cards
from vorhand.bots.expert.bidding import weigh_call, weigh_skat
from vorhand.bots.expert.declaring import estimate_declarations
from vorhand.bots.seats import knowledge_at
from vorhand.coach.lessons import LESSON_ABOUT, LESSONS, steps_of
from vorhand.coach.lessons.script import Sum, Turn
from vorhand.skat.cards import TRUMPS_IN, points_of
from vorhand.skat.result import POINTS_FOR_SCHNEIDER, POINTS_TO_WIN, Declaration, Taken, played_out
from vorhand.skat.scoring import GAME_BONUS, LOSS_BONUS
from vorhand.skat.value import BASE_VALUES, NULL_VALUES, count, matadors_of
from vorhand_protocol.game import Contract
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play
from vorhand_protocol.reasons import Theme

STEPS = {f"{lesson}.{name}": step for lesson in LESSONS for name, step in steps_of(lesson).items()}
TURNS = {key: step for key, step in STEPS.items() if isinstance(step.task, Turn)}
# Early in a game a card's merit varies more from deal to deal, so narrow cases need more of them.
DEALS, MORE_DEALS = 16, 40
NARROW = ("first_game.first_trump", "short_way.short", "changing_suit.change")


def turns_in(stage):
    return [key for key, step in TURNS.items() if step.position.game().stage == stage]


def by_verdict(step, worths):
    sorted_out = {"right": [], "playable": [], "wrong": []}
    for move, worth in worths.items():
        sorted_out[step.task.verdict_on(move)].append(worth)
    return sorted_out.values()


@pytest.mark.parametrize("key", turns_in("playing"))
def test_the_solver_confirms_the_card(key):
    merits = merits_of_cards(STEPS[key].position.game(), MORE_DEALS if key in NARROW else DEALS)
    right, playable, wrong = by_verdict(STEPS[key], {Play(c): m for c, m in merits.items()})
    assert min(right) > max(merits.values()) - 4
    assert all(merit < max(right) - 1.5 for merit in wrong)
    assert all(merit > max(right) - 8 for merit in playable)


# Before the first card the solver cannot say what a choice is worth, so the expert does, in list
# points. The margins are wide enough for any sound training.
@pytest.mark.parametrize("key", turns_in("auction"))
def test_the_expert_confirms_the_call(key):
    step = STEPS[key]
    view = knowledge_at(step.position.game(), step.seat).view
    holding = view.saying != step.seat
    call = Hold() if holding else Bid(view.prompt.values[0])
    prospect, passing = weigh_call(view, view.bid if holding else call.value, holding)
    [right], [], [wrong] = by_verdict(step, {call: prospect.worth, Pass(): passing})
    assert right > wrong + 25


@pytest.mark.parametrize("key", turns_in("declaring"))
def test_the_expert_confirms_the_skat_the_discards_and_the_game(key):
    step = STEPS[key]
    game = step.position.game()
    view = knowledge_at(game, step.seat).view
    if game.picked_up:
        worths = {each.move: each.worth for each in estimate_declarations(view, view.prompt)}
    else:
        plain = [each.contract for each in view.prompt.contracts if not each.contract.announced]
        weighed = {Declare(contract): weigh_skat(view, [contract]) for contract in plain}
        worths = {move: hand.worth for move, (hand, _) in weighed.items()}
        worths[PickUp()] = next(iter(weighed.values()))[1].worth
    right, playable, wrong = by_verdict(step, worths)
    assert min(right) > max(worths.values()) - 15
    assert max(wrong) < max(right) - 8
    assert all(worth > max(right) - 35 for worth in playable)


def value(name, game, seat, *, skat=(), **levels):
    return count(Contract(name, **levels), matadors_of(name, game.hands[seat] + skat)).value


def hearts_score(game, seat, points):
    matadors = matadors_of("hearts", game.declarers_twelve())
    declared = Declaration(Contract("hearts"), game.auction.bid, matadors)
    return played_out(declared, Taken(points, 6, 120 - points, 4)).score


def trumps_out(game, seat):
    others = [card for other in range(3) if other != seat for card in game.hands[other]]
    return len(set(others) & set(TRUMPS_IN[game.order]))


def only_a_nulls(bids):
    [bid] = [bid for bid in bids if all(bid % base for base in BASE_VALUES.values())]
    assert bid in NULL_VALUES.values()
    return bid


def gain(game, seat):
    return hearts_score(game, seat, 61) + GAME_BONUS


def loss(game, seat):
    return hearts_score(game, seat, 60) - GAME_BONUS


COUNTED = {
    "first_game.value": lambda game, _: game.result.points == 86 and game.result.score,
    "card_points.on_table": lambda game, _: points_of(game.trick),
    "card_points.missing": lambda game, _: POINTS_TO_WIN - game.taken().points,
    "jacks.trumps": lambda game, seat: len({*game.hands[seat]} & {*TRUMPS_IN[game.order]}),
    "hand_value.with": lambda game, seat: matadors_of("clubs", game.hands[seat]),
    "hand_value.clubs": partial(value, "clubs"),
    "hand_value.without": partial(value, "spades"),
    "hand_value.grand": partial(value, "grand"),
    "auction.limit": partial(value, "clubs"),
    "auction.telltale": lambda *_: only_a_nulls(STEPS["auction.telltale"].task.choices),
    "overbidding.null": partial(value, "null"),
    "overbidding.fallen": partial(value, "hearts"),
    "overbidding.cost": partial(hearts_score, points=80),
    "without.promised": partial(value, "hearts"),
    "without.with_jack": partial(value, "hearts", skat=("CJ",)),
    "hand_games.value": partial(value, "clubs", hand=True),
    "drawing_trumps.out": trumps_out,
    "grand.value": partial(value, "grand"),
    "counting_cards.at_first": trumps_out,
    "counting_cards.left": trumps_out,
    "counting_points.so_far": lambda game, _: game.taken().points,
    "counting_points.schneider": lambda game, _: POINTS_FOR_SCHNEIDER - game.taken().points,
    "the_list.won": gain,
    "the_list.lost": loss,
    "the_list.defenders": lambda game, _: LOSS_BONUS // len(game.hands),
    "the_list.schneider": partial(hearts_score, points=95),
    "the_list.needed": lambda *at: ceil(100 * loss(*at) / (loss(*at) - gain(*at))),
}


@pytest.mark.parametrize("key", [key for key in STEPS if key not in TURNS])
def test_the_rules_confirm_the_sum(key):
    task, position, seat, _ = STEPS[key]
    assert task.right == COUNTED[key](position.game(), seat)
    assert task.right in task.choices


@pytest.mark.parametrize("lesson", LESSONS)
def test_from_the_first_step_on_the_learner_makes_every_move_of_the_seat(lesson):
    for script in LESSONS[lesson]:
        steps = list(script.steps())
        for task, position, seat, seen in steps:
            *others, asked = position.games()[seen:]
            assert seat not in [game.turn for game in others]
            assert isinstance(task, Sum) or asked.turn == seat
        # The deal goes on with one move, so no other may be called right before the last step.
        assert all(len(s.task.right.split()) == 1 for s in steps[:-1] if isinstance(s.task, Turn))
    assert len(steps_of(lesson)) == sum(len(list(each.steps())) for each in LESSONS[lesson])


def test_there_are_over_twenty_lessons_and_one_for_every_theme():
    assert len(LESSONS) > 20
    assert set(LESSON_ABOUT) == set(get_args(Theme))
    assert set(LESSON_ABOUT.values()) <= set(LESSONS)
