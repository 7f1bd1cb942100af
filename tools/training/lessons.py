"""What each network learns from one game of self-play."""

from math import log

from tools.training.learning import add_to_rows, backpropagate, through_layers
from vorhand.bots.expert.card_features import (
    CARD_FEATURES,
    POSITION_FEATURES,
    SUIT_FEATURES,
    describe_card,
    describe_position,
    describe_suit,
)
from vorhand.bots.expert.chance import below, sigmoid, softmax, some_of, uniform
from vorhand.bots.expert.evaluator import HAND_FEATURES, describe_hand
from vorhand.bots.expert.games import KINDS
from vorhand.bots.expert.instinct import network_on_turn, play_out, score_cards
from vorhand.bots.expert.network import FIRST_BIAS, MAX_OUTPUTS, add_features, run_network
from vorhand.bots.expert.play_state import (
    KIND,
    OUTCOMES,
    STATE_SIZE,
    TURN,
    WON,
    copy_state,
    distinct_cards,
    is_over,
    play,
    reward_of,
)
from vorhand.bots.expert.vectors import WIDTH, Net, Nets, stack_shorts
from vorhand.bots.solver.bits import ALL_CARDS, SUIT_OF
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, Ints, compiled
from vorhand.bots.solver.machine import lowest, size, stack_floats, stack_ints
from vorhand.skat.deal import HAND_SIZE

_OWN_FEATURES = SUIT_FEATURES + CARD_FEATURES
_NEGLIGIBLE = 2e-5
_CONTRASTS = 4
_PER_POINT = 0.003
# A card with less than this chance by instinct is played out only sometimes, and weighted up.
_ALWAYS_TRIED = 0.15
# The share of the moves that are drawn by instinct's chances. The others are its best.
_DRAWN = 0.5


@compiled
def _reward_after(nets: Nets, state: Ints, card: int) -> float:
    """The reward for the side on turn, if it plays `card` and instinct plays the rest."""
    trial = stack_ints(STATE_SIZE)
    copy_state(state, trial)
    play(trial, card)
    play_out(nets, trial)
    return reward_of(trial, WON, _PER_POINT) * (-1 if state[TURN] else 1)


@compiled
def _nth(cards: int, index: int) -> int:
    for _ in range(index):
        cards &= cards - 1
    return lowest(cards)


@compiled
def _reinforce(nets: Nets, gradient: FloatBlocks, state: Ints, cards: int, gains: Floats) -> None:
    net, slopes_of_net = nets[network_on_turn(state)], gradient[network_on_turn(state)]
    position, own = stack_ints(POSITION_FEATURES), stack_ints(_OWN_FEATURES)
    shared, total = stack_shorts(WIDTH), stack_shorts(WIDTH)
    slopes, summed = stack_floats(WIDTH), stack_floats(WIDTH)
    describe_position(state, position)
    add_features(net, net[FIRST_BIAS], position, shared)
    summed[:] = 0
    for index in range(size(cards)):
        if abs(gains[index]) > _NEGLIGIBLE:
            card = _nth(cards, index)
            describe_suit(state, SUIT_OF[state[KIND], card], own[:SUIT_FEATURES])
            describe_card(state, card, own[SUIT_FEATURES:])
            add_features(net, shared, own, total)
            through_layers(net, slopes_of_net, total, gains[index : index + 1], slopes)
            add_to_rows(slopes_of_net, own, slopes)
            for unit in range(WIDTH):
                summed[unit] += slopes[unit]
    add_to_rows(slopes_of_net, position, summed)


@compiled
def learn_cards(
    nets: Nets, gradient: FloatBlocks, state: Ints, exploration: float, weight: float
) -> None:
    """Plays the game, trying other cards at every turn, and favours those that came out better."""
    chances, gains = stack_floats(HAND_SIZE), stack_floats(HAND_SIZE)
    # The declarer's reward if instinct plays on from here. It holds until another card is played.
    usual, is_known = 0.0, False
    while not is_over(state):
        cards = distinct_cards(state)
        choices, choice = size(cards), 0
        if choices > 1:
            score_cards(nets, state, cards, chances)
            best, side = 0, -1 if state[TURN] else 1
            for index in range(choices):
                best = index if chances[index] > chances[best] else best
            softmax(chances[:choices])
            if not is_known:
                usual = side * _reward_after(nets, state, _nth(cards, best))
            mean, draw, choice, after = 0.0, uniform() / _DRAWN, best, usual
            is_known = True
            for index in range(choices):
                gains[index] = -exploration * log(chances[index])
                is_drawn, draw = 0 <= draw < chances[index], draw - chances[index]
                share = min(chances[index] / _ALWAYS_TRIED, 1.0)
                is_tried = index != best and uniform() < share
                if is_drawn and index != best:
                    choice, is_known = index, is_tried
                if is_tried:
                    reward = _reward_after(nets, state, _nth(cards, index))
                    gains[index] += (reward - side * usual) / share
                    after = side * reward if is_drawn else after
                mean += chances[index] * gains[index]
            for index in range(choices):
                gains[index] = weight * chances[index] * (gains[index] - mean)
            _reinforce(nets, gradient, state, cards, gains)
            usual = after
        play(state, _nth(cards, choice))


@compiled
def learn_means(net: Net, gradient: FloatRows, features: Ints, values: Floats) -> None:
    errors = stack_floats(MAX_OUTPUTS)[: len(values)]
    run_network(net, features, errors)
    for index in range(len(values)):
        errors[index] = values[index] - errors[index]
    backpropagate(net, gradient, features, errors)


@compiled
def learn_outcome(net: Net, gradient: FloatRows, features: Ints, outcome: int) -> None:
    errors = stack_floats(OUTCOMES)
    run_network(net, features, errors)
    softmax(errors)
    for index in range(OUTCOMES):
        errors[index] = (index == outcome) - errors[index]
    backpropagate(net, gradient, features, errors)


@compiled
def learn_habits(
    nets: Nets,
    gradient: FloatBlocks,
    game: int,
    hand: int,
    discards: int,
    position: int,
    multiplier: int,
) -> None:
    """Learns log-odds by ranking the declarer's real cards above those a few swaps away."""
    net, slopes = nets[KINDS[game]], gradient[KINDS[game]]
    real, other = stack_ints(HAND_FEATURES), stack_ints(HAND_FEATURES)
    scores = stack_floats(3)
    describe_hand(game, hand, discards, position, multiplier, real)
    run_network(net, real, scores[:1])
    scores[2] = 0
    for _ in range(_CONTRASTS):
        held, laid = hand, discards
        for _ in range(1 + below(3)):
            one = some_of(laid if laid and below(3) == 0 else held, 1)
            swap = one | some_of(ALL_CARDS & ~(held if one & held else laid), 1)
            held ^= swap if held & swap else 0
            laid ^= swap if laid & swap else 0
        describe_hand(game, held, laid, position, multiplier, other)
        run_network(net, other, scores[1:2])
        scores[1] = -sigmoid(scores[1] - scores[0])
        scores[2] -= scores[1]
        backpropagate(net, slopes, other, scores[1:2])
    backpropagate(net, slopes, real, scores[2:])
