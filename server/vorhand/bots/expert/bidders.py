"""How far other players go with a hand: the model behind self-play and reading an auction."""

from math import log

import numpy as np

from vorhand.bots.expert.chance import sigmoid
from vorhand.bots.expert.evaluator import BEFORE_SKAT, NO_AUCTION, estimate
from vorhand.bots.expert.games import GAME_COUNT, GAMES, KINDS, into_game, matadors_in
from vorhand.bots.expert.payoffs import MATADORS
from vorhand.bots.expert.play_state import LOST, LOST_SCHNEIDER, OUTCOMES
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.compiling import Floats, Ints, compiled
from vorhand.bots.solver.machine import stack_floats
from vorhand.skat.value import count

# By kind: the log-odds of winning at which half of all players bid, and how much players differ.
_BIDS_FROM = np.array([0.3, 0.8, 0.4])
SPREAD = 0.4
# Added to every chance, so that no deal is ruled out by a player who bids oddly.
_ODDNESS = 0.02
_VALUES = np.array([[count(game, run).value for run in range(MATADORS)] for game in GAMES])


@compiled
def weigh_games(nets: Nets, hand: int, position: int, bid_odds: Floats, values: Ints) -> None:
    """For each game, fills in `bid_odds`, the log-odds by which the hand exceeds what the usual
    player needs to bid it, and `values`, the highest bid that it allows."""
    chances = stack_floats(OUTCOMES)
    for game in range(GAME_COUNT):
        cards = into_game(game, hand)
        estimate(nets, game, cards, BEFORE_SKAT, position, NO_AUCTION, chances)
        losing = chances[LOST] + chances[LOST_SCHNEIDER]
        bid_odds[game] = log((1.0001 - losing) / (losing + 0.0001)) - _BIDS_FROM[KINDS[game]]
        values[game] = _VALUES[game, matadors_in(KINDS[game], cards)]


@compiled
def chance_of_calls(bid_odds: Floats, values: Ints, said: int, refused: int) -> float:
    """The chance that the hand bids up to `said` but passes at `refused`. Each is 0 for none."""
    reaches, exceeds = 0.0 if said else 1.0, 0.0
    for game in range(GAME_COUNT):
        willing = sigmoid(bid_odds[game] / SPREAD)
        if values[game] >= said:
            reaches = max(reaches, willing)
        if refused and values[game] >= refused:
            exceeds = max(exceeds, willing)
    return reaches - exceeds + _ODDNESS
