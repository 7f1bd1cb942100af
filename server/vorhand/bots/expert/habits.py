"""Which cards a declarer tends to hold and to lay away, given the game and the bid."""

import numpy as np

from vorhand.bots.expert.evaluator import HAND_FEATURES, describe_hand
from vorhand.bots.expert.games import GAMES, KINDS
from vorhand.bots.expert.network import FIRST_BIAS, run_network
from vorhand.bots.solver.compiling import FloatBlocks, compiled
from vorhand.bots.solver.machine import stack_floats, stack_ints
from vorhand.skat.value import count

_BASES = np.array([count(game, 1).base for game in GAMES])


@compiled
def multiplier_needed(game: int, bid: int) -> int:
    """The multiplier that the bid calls for."""
    return int(min(-(-bid // _BASES[game]), 6))


@compiled
def plausibility(
    nets: FloatBlocks, game: int, hand: int, discards: int, position: int, bid: int
) -> float:
    """Log-odds, which mean something only in comparison with other cards."""
    features, net = stack_ints(HAND_FEATURES), nets[KINDS[game]]
    score = stack_floats(1)
    describe_hand(game, hand, discards, position, multiplier_needed(game, bid), features)
    run_network(net, net[FIRST_BIAS], features, score)
    return float(score[0])
