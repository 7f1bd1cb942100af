"""What each network learns from one game of self-play."""

from math import log

from tools.training.learning import backpropagate
from vorhand.bots.expert.card_features import (
    CARD_FEATURES,
    POSITION_FEATURES,
    describe_card,
    describe_position,
)
from vorhand.bots.expert.chance import below, gumbel, sigmoid, softmax, some_of
from vorhand.bots.expert.evaluator import HAND_FEATURES, describe_hand
from vorhand.bots.expert.games import KINDS
from vorhand.bots.expert.instinct import network_on_turn, play_out, score_cards
from vorhand.bots.expert.network import FIRST_BIAS, run_network
from vorhand.bots.expert.play_state import (
    OUTCOMES,
    STATE_SIZE,
    TURN,
    WON,
    copy_state,
    is_over,
    legal_cards,
    play,
    reward_of,
)
from vorhand.bots.solver.bits import ALL_CARDS
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Ints, compiled
from vorhand.bots.solver.machine import lowest, size, stack_floats, stack_ints
from vorhand.skat.deal import HAND_SIZE

_FEATURES = POSITION_FEATURES + CARD_FEATURES
_CONTRASTS = 4
_PER_POINT = 0.004


@compiled
def learn_cards(nets: FloatBlocks, gradient: FloatBlocks, state: Ints, exploration: float) -> None:
    """Plays the game, trying every card at every turn, and favours those that came out better."""
    trial, features = stack_ints(STATE_SIZE), stack_ints(_FEATURES)
    chances, gains = stack_floats(HAND_SIZE), stack_floats(HAND_SIZE)
    while not is_over(state):
        legal = legal_cards(state)
        choices, choice = size(legal), lowest(legal)
        if choices > 1:
            score_cards(nets, state, chances)
            softmax(chances[:choices])
            rest, mean, best = legal, 0.0, -1e9
            for index in range(choices):
                copy_state(state, trial)
                play(trial, lowest(rest))
                play_out(nets, trial)
                surprise = -log(chances[index])
                gains[index] = (
                    reward_of(trial, WON, _PER_POINT) * (-1 if state[TURN] else 1)
                    + exploration * surprise
                )
                mean += chances[index] * gains[index]
                draw = gumbel() - surprise
                if draw > best:
                    best, choice = draw, lowest(rest)
                rest &= rest - 1
            describe_position(state, features[:POSITION_FEATURES])
            net = network_on_turn(state)
            for index in range(choices):
                gains[index] = chances[index] * (gains[index] - mean)
                describe_card(state, lowest(legal), features[POSITION_FEATURES:])
                backpropagate(nets[net], gradient[net], features, gains[index : index + 1])
                legal &= legal - 1
        play(state, choice)


@compiled
def learn_outcome(net: FloatRows, gradient: FloatRows, features: Ints, outcome: int) -> None:
    errors = stack_floats(OUTCOMES)
    run_network(net, net[FIRST_BIAS], features, errors)
    softmax(errors)
    for index in range(OUTCOMES):
        errors[index] = (index == outcome) - errors[index]
    backpropagate(net, gradient, features, errors)


@compiled
def learn_habits(
    nets: FloatBlocks,
    gradient: FloatBlocks,
    game: int,
    hand: int,
    discards: int,
    position: int,
    multiplier: int,
) -> None:
    """Ranks the declarer's cards above others a few swaps away, which yields their log-odds."""
    net, slopes = nets[KINDS[game]], gradient[KINDS[game]]
    real, other = stack_ints(HAND_FEATURES), stack_ints(HAND_FEATURES)
    scores = stack_floats(3)
    describe_hand(game, hand, discards, position, multiplier, real)
    run_network(net, net[FIRST_BIAS], real, scores[:1])
    scores[2] = 0
    for _ in range(_CONTRASTS):
        held, laid = hand, discards
        for _ in range(1 + below(3)):
            one = some_of(laid if laid and below(3) == 0 else held, 1)
            swap = one | some_of(ALL_CARDS & ~(held if one & held else laid), 1)
            held ^= swap if held & swap else 0
            laid ^= swap if laid & swap else 0
        describe_hand(game, held, laid, position, multiplier, other)
        run_network(net, net[FIRST_BIAS], other, scores[1:2])
        scores[1] = -sigmoid(scores[1] - scores[0])
        scores[2] -= scores[1]
        backpropagate(net, slopes, other, scores[1:2])
    backpropagate(net, slopes, real, scores[2:])
