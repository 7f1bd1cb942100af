"""Games for tests: recorded ones from outside the project, and random ones."""

import os
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from vorhand.skat.cards import DECK
from vorhand.skat.deal import deal_out
from vorhand.skat.game import Game
from vorhand.skat.turns import prompt_of
from vorhand_protocol.game import Deal
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play, TurnMove
from vorhand_protocol.view import BidPrompt, CardPrompt, DeclarePrompt, HoldPrompt, SkatPrompt


def shared_games(name: str) -> Path:
    """A file in the folder that VORHAND_TEST_GAMES names. Skips the test if that is not set."""
    folder = os.environ.get("VORHAND_TEST_GAMES")
    if not folder:
        pytest.skip("VORHAND_TEST_GAMES does not name a folder of recorded games")
    return Path(folder) / name


def random_deal(random: Random) -> Deal:
    return deal_out(tuple(random.sample(DECK, len(DECK))))


def turn_moves(game: Game) -> list[TurnMove]:
    """Every answer that the prompt lists."""
    match prompt_of(game, 0):
        case BidPrompt(values=values):
            return [Pass(), *map(Bid, values)]
        case HoldPrompt():
            return [Pass(), Hold()]
        case SkatPrompt(contracts=contracts):
            return [PickUp(), *(Declare(worth.contract) for worth in contracts)]
        case DeclarePrompt(contracts=contracts):
            pairs = list(combinations(game.hands[game.declarer], 2))
            return [Declare(worth.contract, pair) for worth in contracts for pair in pairs]
        case CardPrompt(cards=cards):
            return [Play(card) for card in cards]


def plausible_move(game: Game, random: Random) -> TurnMove:
    """A random legal move, with low bids and plain games the likeliest, so that games last."""
    moves = turn_moves(game)
    if game.stage == "auction" and random.random() < 0.97:
        return random.choice(moves[:2])
    if game.stage == "declaring" and not game.picked_up and random.random() < 0.6:
        return PickUp()
    return random.choice(moves)
