"""Card play without search: a network scores each card from what its player knows.

It plays sampled deals out, and tells how likely the others' cards were in each of them.
"""

from vorhand.bots.expert.card_features import (
    CARD_FEATURES,
    POSITION_FEATURES,
    SUIT_FEATURES,
    describe_card,
    describe_position,
    describe_suit,
)
from vorhand.bots.expert.network import (
    FIRST_BIAS,
    add_features,
    output_of,
    second_layer,
)
from vorhand.bots.expert.play_state import KIND, TURN, distinct_cards, is_over, play
from vorhand.bots.expert.vectors import NARROW, WIDTH, Nets, stack_shorts
from vorhand.bots.solver.bits import SUIT_OF
from vorhand.bots.solver.compiling import Floats, Ints, compiled
from vorhand.bots.solver.machine import lowest, size, stack_floats, stack_ints
from vorhand.skat.cards import DECK
from vorhand.skat.deal import HAND_SIZE

# One for the declarer and one for the defenders, in each kind of game.
NETWORKS = 6
CARDS = len(DECK)


@compiled
def network_on_turn(state: Ints) -> int:
    return int(2 * state[KIND] + min(state[TURN], 1))


@compiled
def score_cards(nets: Nets, state: Ints, cards: int, scores: Floats) -> None:
    """The log-odds of each of these cards, from the lowest bit up."""
    net, suit = nets[network_on_turn(state)], 0
    of_position, of_suit = stack_ints(POSITION_FEATURES), stack_ints(SUIT_FEATURES)
    of_card, second = stack_ints(CARD_FEATURES), stack_floats(NARROW)
    with_position, with_suit, total = stack_shorts(WIDTH), stack_shorts(WIDTH), stack_shorts(WIDTH)
    describe_position(state, of_position)
    add_features(net, net[FIRST_BIAS], of_position, with_position)
    for index in range(size(cards)):
        card = lowest(cards)
        if not suit >> card & 1:
            suit = SUIT_OF[state[KIND], card]
            describe_suit(state, suit, of_suit)
            add_features(net, with_position, of_suit, with_suit)
        describe_card(state, card, of_card)
        add_features(net, with_suit, of_card, total)
        second_layer(net, total, second)
        scores[index] = output_of(net, second, 0)
        cards &= cards - 1


@compiled
def _best_card(nets: Nets, state: Ints, slips: Floats) -> int:
    cards, scores = distinct_cards(state), stack_floats(HAND_SIZE)
    choice = lowest(cards)
    if cards & cards - 1:
        score_cards(nets, state, cards, scores)
        best = scores[0] + slips[choice]
        for index in range(1, size(cards)):
            cards &= cards - 1
            score = scores[index] + slips[lowest(cards)]
            if score > best:
                best, choice = score, lowest(cards)
    return choice


@compiled
def play_out_with(nets: Nets, state: Ints, slips: Floats) -> None:
    """Plays the game to its end. `slips[card]` is noise that is added to the card's log-odds."""
    while not is_over(state):
        play(state, _best_card(nets, state, slips))


@compiled
def play_out(nets: Nets, state: Ints) -> None:
    slips = stack_floats(CARDS)
    slips[:] = 0
    play_out_with(nets, state, slips)
