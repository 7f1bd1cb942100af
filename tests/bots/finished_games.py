"""Finished games as a table hands them out."""

from random import Random

from tests.support.games import random_deal
from vorhand.bots.seats import table_for
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand.tables.series import end_game
from vorhand_protocol.house_rules import ISKO


class NoShuffler:
    def new_seed(self):
        return ""


def review_of(game):
    return end_game(table_for(game), game, NoShuffler()).review


def positions_of(seed, move_in, rules=ISKO):
    """Every state of one game, the finished one last."""
    game = Game.dealt(random_deal(Random(seed)), rules)
    while game.stage != "over":
        yield game
        game = make_move(game, game.turn, move_in(game))
    yield game


def finished(seed, move_in, rules=ISKO):
    return list(positions_of(seed, move_in, rules))[-1]
