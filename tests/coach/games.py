"""Finished games for the coach to judge."""

from random import Random
from typing import NamedTuple

from tests.bots.finished_games import review_of
from tests.support.games import random_deal
from vorhand.bots.arena import player_at
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.house_rules import ISKO
from vorhand_protocol.replays import Said
from vorhand_protocol.table import Review

BEGINNER = player_at("beginner", 0, Random(0))


class Played(NamedTuple):
    review: Review
    auction: tuple[Said, ...]


def played(game, move_in=BEGINNER):
    auction = []
    while game.stage != "over":
        before, game = game, make_move(game, game.turn, move_in(game))
        if before.stage == "auction" and not before.agenda:
            auction.append(Said(before.turn, game.auction.calls[before.turn]))
    return Played(review_of(game), tuple(auction))


def dealt(seed, rules=ISKO):
    return Game.dealt(random_deal(Random(seed)), rules)
