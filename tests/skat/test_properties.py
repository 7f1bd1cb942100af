"""Seeded random games, side moves included."""

from collections import Counter
from copy import deepcopy
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.skat.scorer import points_in, score_of
from tests.support.games import plausible_move, random_deal, turn_moves
from vorhand.skat.cards import DECK, GAME_TYPES
from vorhand.skat.deal import POSITIONS
from vorhand.skat.game import Game
from vorhand.skat.proposals import offers_to
from vorhand.skat.turns import make_move
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract, Ending, Verdict
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play, SideMove

SIDE_MOVES = {kind.__struct_config__.tag: kind() for kind in get_args(SideMove)}
THINKABLE_CONTRACTS = [
    Contract(game, hand, announced, ouvert)
    for game in GAME_TYPES
    for hand in (False, True)
    for announced in (None, "schneider", "schwarz")
    for ouvert in (False, True)
]


def random_game(seed):
    """Every step, as (game before, position, move, game after)."""
    random, steps = Random(seed), []
    game, chatter = Game.dealt(random_deal(random)), random.choice([0, 0.1, 0.4])
    while game.stage != "over":
        position = random.choice(POSITIONS)
        offers = offers_to(game, position)
        if game.pending and "agree" in offers and random.random() < 0.7:
            move = SIDE_MOVES["agree"]
        elif offers and random.random() < chatter:
            move = SIDE_MOVES[random.choice(offers)]
        else:
            position, move = game.turn, plausible_move(game, random)
        steps.append((game, position, move, game := make_move(game, position, move)))
    return steps


@pytest.fixture(scope="module")
def games():
    return [random_game(seed) for seed in range(2500)]


@pytest.fixture(scope="module")
def finished(games):
    return [steps[-1][-1] for steps in games if steps[-1][-1].result]


def thinkable_moves(game, random):
    own = game.hands[game.turn or 0]
    discards = [(), own[:1], own[:2], own[:3], own[:1] * 2, tuple(random.sample(DECK, 2))]
    contracts = THINKABLE_CONTRACTS if game.stage == "declaring" else THINKABLE_CONTRACTS[:8:6]
    bids = range(-1, 270) if game.stage == "auction" else [18]
    yield from (Hold(), Pass(), PickUp(), *map(Bid, bids), *map(Play, DECK))
    yield from (Declare(contract, cards) for contract in contracts for cards in discards)
    yield from SIDE_MOVES.values()


def unordered(move):
    return (move.contract, *sorted(move.discards)) if isinstance(move, Declare) else move


def test_the_games_reach_every_ending_and_verdict(finished):
    assert {game.result.ending for game in finished} == set(get_args(Ending)) - {"foul"}
    assert {game.result.verdict for game in finished} == set(get_args(Verdict)) - {
        "foul",
        "spitze_missed",
    }


def test_there_are_always_32_cards_and_120_points(games):
    for *_, game in (step for steps in games[:600] for step in steps):
        skat = game.discards if game.picked_up else game.deal.skat
        unwon = [*sum(game.hands, ()), *skat, *game.trick]
        won = [card for trick in game.tricks for card in trick.cards]
        assert sorted(unwon + won) == sorted(DECK)
        assert sum(game.points_won) + points_in(unwon) == 120
        assert sum(game.tricks_won) == len(game.tricks)
        assert (game.turn is None) == (game.stage == "over")


def test_a_second_scorer_agrees(finished):
    for game in finished:
        assert game.result.score == score_of(game), game


def test_the_score_equals_its_explanation(finished):
    for result in (game.result for game in finished):
        count = result.count
        assert count.value == count.base * (abs(count.matadors) + len(count.levels) or 1)
        if count.value >= result.bid:
            assert result.charged == count.value
        else:
            assert result.verdict != "won"
            assert result.charged % count.base == 0
            assert result.charged - count.base < result.bid <= result.charged
        assert result.score == result.charged * (1 if result.verdict == "won" else -2)


def test_a_move_is_accepted_exactly_when_it_is_listed_and_no_attempt_changes_the_game(games):
    random = Random(0)
    for *_, game in (step for steps in games[:60] for step in steps):
        untouched = deepcopy(game)
        for position in POSITIONS:
            listed = [SIDE_MOVES[offer] for offer in offers_to(game, position)]
            listed += turn_moves(game) if position == game.turn else []
            allowed = set(map(unordered, listed))
            for move in (*listed, *thinkable_moves(game, random)):
                try:
                    make_move(game, position, move)
                except Refused:
                    assert unordered(move) not in allowed, (game, position, move)
                else:
                    assert unordered(move) in allowed, (game, position, move)
        assert game == untouched


def test_a_take_back_restores_the_position_before_the_askers_last_card(games):
    def cards_only(game):
        return replace(game, shown=False, pending=None, conceding=None, tried=())

    undone = Counter()
    for steps in games:
        history = []
        for before, position, move, after in steps:
            if isinstance(move, Play):
                history.append((position, before))
            elif after.stage == before.stage == "playing" and after.hands != before.hands:
                player = None
                while player != before.pending.by:
                    player, earlier = history.pop()
                assert cards_only(after) == cards_only(earlier)
                undone[len(before.tricks) - len(after.tricks)] += 1
    assert undone[0] > 20 and undone[1] > 20
