"""The solver against positions solved elsewhere, and against plain minimax."""

from functools import lru_cache
from random import Random

import pytest

from tests.support.games import shared_games
from vorhand.bots.solver.solving import OpenPosition, Solver
from vorhand.skat.cards import DECK, GAME_TYPES, points_of
from vorhand.skat.tricks import playable, winning_index

SHARED_CARDS = [suit + rank for suit in "DHSC" for rank in "789QKTA"] + ["DJ", "HJ", "SJ", "CJ"]
SHARED_GAMES = ("grand", "clubs", "spades", "hearts", "diamonds")


def shared_positions(name):
    """Each position, with the points in its skat and its value."""
    for line in shared_games(f"double-dummy/{name}.txt").read_text().split():
        *masks, leader, game, value = map(int, line.split(","))
        *hands, skat = (
            tuple(c for bit, c in enumerate(SHARED_CARDS) if m >> bit & 1) for m in masks
        )
        yield OpenPosition(SHARED_GAMES[game], tuple(hands), 0, leader), points_of(skat), value


@lru_cache(maxsize=10_000)
def minimax(position, worth):
    """The declarer's total of `worth(trick, won)` over the tricks to come."""
    game, hands, declarer, leader, trick = position
    if len(trick) == 3:
        winner = (leader + winning_index(game, trick)) % 3
        rest = minimax((game, hands, declarer, winner, ()), worth) if hands[0] else 0
        return worth(trick, winner == declarer) + rest
    turn = (leader + len(trick)) % 3
    values = []
    for card in playable(game, hands[turn], trick):
        rest = (*hands[:turn], tuple([c for c in hands[turn] if c != card]), *hands[turn + 1 :])
        values.append(minimax((game, rest, declarer, leader, (*trick, card)), worth))
    return max(values) if turn == declarer else min(values)


def random_endings(game, count):
    random = Random(game)
    for _ in range(count):
        size = random.choice([1, 2, 3, 3, 4])
        # From part of the pack, so that suits are contested and neighbours are common.
        pack = DECK if random.random() < 0.5 else [c for c in DECK if c[0] in "CH" or c[1] == "J"]
        cards = random.sample(pack, 3 * size)
        hands = tuple(tuple(cards[player::3]) for player in range(3))
        position = OpenPosition(game, hands, random.randrange(3), random.randrange(3))
        for played in range(random.randrange(4)):
            hand = position.hands[(position.leader + played) % 3]
            position = position.after(random.choice(playable(game, hand, position.trick)))
        yield position


@pytest.mark.parametrize(
    ("name", "count"), [("seven_cards", 1500), ("ten_cards", 150), ("full_game", 150)]
)
def test_agrees_with_the_shared_positions(name, count):
    solver, positions = Solver(), list(shared_positions(name))
    assert len(positions) == count
    assert [p for p, skat, value in positions if solver.points(p) + skat != value] == []


@pytest.mark.parametrize("game", [game for game in GAME_TYPES if game != "null"])
def test_points_agree_with_minimax_whatever_the_guess(game):
    solver = Solver()
    for number, position in enumerate(random_endings(game, 120)):
        value = minimax(position, lambda trick, won: points_of(trick) * won)
        assert solver.points(position, guess=number % 40 or None) == value, position


@pytest.mark.parametrize(("game", "count"), [("null", 400), ("grand", 150), ("hearts", 150)])
def test_null_and_schwarz_agree_with_minimax(game, count):
    solver, verdicts = Solver(), set()
    for position in random_endings(game, count):
        clean = minimax(position, lambda _, won: -(won == (game == "null"))) == 0
        assert solver.makes_null_or_schwarz(position) == clean, position
        verdicts.add(clean)
    assert verdicts == {True, False}
