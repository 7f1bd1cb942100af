"""What ten cards promise against someone else's game: for Kontra, and for passing."""

import numpy as np

from vorhand.bots.expert.calls import BID_KIND, GAME_BEHIND, multiplier_needed
from vorhand.bots.expert.chance import softmax
from vorhand.bots.expert.evaluator import HAND_FEATURES, HAND_GAME, describe_hand
from vorhand.bots.expert.games import KINDS, into_game
from vorhand.bots.expert.network import run_network
from vorhand.bots.expert.vectors import Nets
from vorhand.bots.solver.compiling import Floats, Ints, compiled
from vorhand.bots.solver.machine import stack_ints
from vorhand.skat.value import BID_VALUES

# The outputs of the `yielding` networks: the chance that the other wins, and the game points that
# they win and lose on average, in units of SCORE_UNIT.
OTHER_WINS, POINTS_WON, POINTS_LOST = range(3)
YIELDING_OUTPUTS, SCORE_UNIT = 3, 100
# The defenders' chance from which they say Kontra. A lost game counts double, so a third would
# break even. The margin above a third covers the risk of Re.
KONTRA_FROM = 0.42
_STEPS = np.minimum(np.searchsorted(BID_VALUES, np.arange(BID_VALUES[-1] + 1)), 30)


@compiled
def describe_defence(
    game: int,
    hand: int,
    position: int,
    declarer: int,
    took_skat: bool,
    bid: int,
    partners_bid: int,
    features: Ints,
) -> None:
    """`hand` is in a grand's layout, and `declarer` a position."""
    seat = 2 * ((position - declarer) % 3 - 1) + took_skat
    auction = 4 * (7 * seat + multiplier_needed(game, bid)) + BID_KIND[partners_bid]
    describe_hand(game, into_game(game, hand), HAND_GAME, position, auction, features)


@compiled
def declarers_chances(nets: Nets, game: int, features: Ints, chances: Floats) -> None:
    """Fills in `chances` by outcome. `features` come from `describe_defence`."""
    net = nets[KINDS[game]]
    run_network(net, features, chances)
    softmax(chances)


@compiled
def describe_yielding(
    hand: int, position: int, other: int, limit: int, thirds_bid: int, features: Ints
) -> int:
    """The player in position `other` gets the game, and would have bid up to `limit`.

    Returns the network to ask.
    """
    game = GAME_BEHIND[limit]
    auction = 4 * (2 * _STEPS[limit] + (position - other) % 3 - 1) + BID_KIND[thirds_bid]
    describe_hand(game, into_game(game, hand), HAND_GAME, position, auction, features)
    return int(KINDS[game])


@compiled
def after_yielding(
    nets: Nets, hand: int, position: int, other: int, limit: int, thirds_bid: int, outputs: Floats
) -> None:
    features = stack_ints(HAND_FEATURES)
    net = nets[describe_yielding(hand, position, other, limit, thirds_bid, features)]
    run_network(net, features, outputs)
