"""Which cards a declarer tends to hold and to lay away, given the game and the bid."""

from vorhand.bots.expert.calls import multiplier_needed
from vorhand.bots.expert.evaluator import HAND_FEATURES, describe_hand
from vorhand.bots.expert.games import KINDS
from vorhand.bots.expert.network import run_network
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.compiling import compiled
from vorhand.bots.solver.machine import stack_floats, stack_ints


@compiled
def plausibility(nets: Nets, game: int, hand: int, discards: int, position: int, bid: int) -> float:
    """Log-odds, which mean something only in comparison with other cards."""
    features, net = stack_ints(HAND_FEATURES), nets[KINDS[game]]
    score = stack_floats(1)
    describe_hand(game, hand, discards, position, multiplier_needed(game, bid), features)
    run_network(net, features, score)
    return float(score[0])
