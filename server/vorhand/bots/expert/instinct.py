"""Card play without search: a network scores each card from what its player knows.

It plays sampled deals out, and tells how likely the others' cards were in each of them.
"""

from vorhand.bots.expert.card_features import (
    CARD_FEATURES,
    POSITION_FEATURES,
    describe_card,
    describe_position,
)
from vorhand.bots.expert.network import FIRST_BIAS, WIDTH, add_features, run_network
from vorhand.bots.expert.play_state import KIND, TURN, is_over, legal_cards, play
from vorhand.bots.solver.compiling import FloatBlocks, Floats, Ints, compiled
from vorhand.bots.solver.machine import lowest, size, stack_floats, stack_ints
from vorhand.skat.deal import HAND_SIZE

# One for the declarer and one for the defenders, in each kind of game.
NETWORKS = 6


@compiled
def network_on_turn(state: Ints) -> int:
    return int(2 * state[KIND] + min(state[TURN], 1))


@compiled
def score_cards(nets: FloatBlocks, state: Ints, scores: Floats) -> None:
    """The log-odds of each legal card, from the lowest bit up."""
    net, legal = nets[network_on_turn(state)], legal_cards(state)
    position = stack_ints(POSITION_FEATURES)
    card = stack_ints(CARD_FEATURES)
    shared = stack_floats(WIDTH)
    describe_position(state, position)
    add_features(net, net[FIRST_BIAS], position, shared)
    for index in range(size(legal)):
        describe_card(state, lowest(legal), card)
        run_network(net, shared, card, scores[index : index + 1])
        legal &= legal - 1


@compiled
def play_out(nets: FloatBlocks, state: Ints) -> None:
    scores = stack_floats(HAND_SIZE)
    while not is_over(state):
        legal = legal_cards(state)
        choice = lowest(legal)
        if legal & legal - 1:
            score_cards(nets, state, scores)
            best = scores[0]
            for index in range(1, size(legal)):
                legal &= legal - 1
                if scores[index] > best:
                    best, choice = scores[index], lowest(legal)
        play(state, choice)
