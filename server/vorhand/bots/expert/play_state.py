"""A game in play as an array of integers, fast enough to play thousands out for one decision.

Player 0 is the declarer, and 1 and 2 follow clockwise.
"""

import numpy as np

from vorhand.bots.solver.bits import (
    ALL_CARDS,
    BLANKS,
    NULL,
    POINTS_AT,
    SUIT_OF,
    beating,
    playable_in,
    points_in,
)
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import highest, lowest
from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.deal import HAND_SIZE
from vorhand.skat.result import POINTS_FOR_SCHNEIDER, POINTS_TO_WIN, SCHNEIDER_AT_MOST

# Offsets into the array. These have a mask for each player: the cards held, the cards played, the
# suits that they failed to follow, and the suits that they led first.
HANDS, SKAT, PLAYED, VOIDS, OPENED = 0, 3, 4, 7, 10
KIND, OUVERT, PICKED_UP, TURN = range(13, 17)
# The trick on the table: its number of cards, the suit led, the best card, who played that.
ON_TABLE, LED, BEST, WINNING, TRICK_POINTS = range(17, 22)
# What the declarer has taken, without the skat. The defenders' figure is at the next index.
POINTS, TRICKS = 22, 24
# Masks for each player again: the cards thrown off, and the suit that a defender's bid points to.
THROWN, BID_SUITS = 26, 29
# How far the defenders bid, the multiplier that the bid calls for, and the mask of a Spitze's card.
BID_KINDS, MULTIPLIER, SPITZE = range(32, 35)
STATE_SIZE = 35
# The value of state[SPITZE] once the Spitze's card has been played too early.
_SPITZE_GONE = 1 << 32

LOST_SCHNEIDER, LOST, WON, WON_SCHNEIDER, WON_SCHWARZ = range(5)
OUTCOMES = 5
# The card points that each outcome takes at least, and then a number that is out of reach.
POINTS_FOR = np.array(
    [0, SCHNEIDER_AT_MOST + 1, POINTS_TO_WIN, POINTS_FOR_SCHNEIDER, TOTAL_POINTS, TOTAL_POINTS + 1]
)


@compiled
def begin(state: Ints, hands: Ints, kind: int, ouvert: bool, picked_up: bool, leader: int) -> None:
    """`hands` ends with the skat."""
    for field in range(STATE_SIZE):
        state[field] = hands[field] if field <= SKAT else 0
    state[KIND], state[OUVERT], state[PICKED_UP], state[TURN] = kind, ouvert, picked_up, leader


@compiled
def copy_state(state: Ints, copy: Ints) -> None:
    for field in range(STATE_SIZE):
        copy[field] = state[field]


@compiled
def legal_cards(state: Ints) -> int:
    return playable_in(state[HANDS + state[TURN]], state[LED])


@compiled
def unseen_cards(state: Ints) -> int:
    """The cards that the player on turn has not seen. An open hand counts as unseen."""
    seen = state[HANDS + state[TURN]] | state[PLAYED] | state[PLAYED + 1] | state[PLAYED + 2]
    if state[TURN] == 0 and state[PICKED_UP]:
        seen |= state[SKAT]
    return int(ALL_CARDS & ~seen)


@compiled
def distinct_cards(state: Ints) -> int:
    """The legal cards, with only the lowest of each run of adjacent cards without points.

    A Spitze is kept back as long as the rules allow.
    """
    kind, legal = state[KIND], legal_cards(state)
    if legal != state[SPITZE]:
        legal &= ~state[SPITZE]
    blanks = rest = legal if kind == NULL else legal & BLANKS
    live = legal | unseen_cards(state) | (state[ON_TABLE] > 0) << state[BEST]
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        lower = live & SUIT_OF[kind, card] & (1 << card) - 1
        if lower and blanks >> highest(lower) & 1:
            legal ^= 1 << card
    return legal


@compiled
def judged_as(state: Ints, card: int) -> int:
    """The one of `distinct_cards` that stands for this legal card. A Spitze stands for itself."""
    if state[SPITZE] == 1 << card:
        return card
    return highest(distinct_cards(state) & (2 << card) - 1)


@compiled
def play(state: Ints, card: int) -> None:
    player, bit, suit = state[TURN], 1 << card, SUIT_OF[state[KIND], card]
    state[HANDS + player] &= ~bit
    state[PLAYED + player] |= bit
    if bit == state[SPITZE] and state[HANDS]:
        state[SPITZE] = _SPITZE_GONE
    if not state[ON_TABLE]:
        state[LED] = suit
        state[OPENED + player] |= suit & ~(state[OPENED] | state[OPENED + 1] | state[OPENED + 2])
    elif suit != state[LED]:
        state[VOIDS + player] |= state[LED]
        state[THROWN + player] |= bit
    if not state[ON_TABLE] or bit & beating(state[KIND], state[BEST]):
        state[BEST], state[WINNING] = card, player
    if state[KIND] != NULL:
        state[TRICK_POINTS] += POINTS_AT[card]
    state[ON_TABLE] += 1
    state[TURN] = (player + 1) % 3
    if state[ON_TABLE] == 3:
        side = min(state[WINNING], 1)
        state[POINTS + side] += state[TRICK_POINTS]
        state[TRICKS + side] += 1
        state[TURN] = state[WINNING]
        for field in range(ON_TABLE, TRICK_POINTS + 1):
            state[field] = 0


@compiled
def is_over(state: Ints) -> bool:
    lost_null = state[KIND] == NULL and state[TRICKS] > 0
    return bool(lost_null or state[TRICKS] + state[TRICKS + 1] == HAND_SIZE)


@compiled
def declarers_points(state: Ints) -> int:
    return int(state[POINTS] + points_in(state[SKAT]))


@compiled
def outcome_of(state: Ints) -> int:
    if state[KIND] == NULL:
        return LOST if state[TRICKS] else WON
    if state[SPITZE] and (state[SPITZE] == _SPITZE_GONE or state[TURN]):
        return LOST
    if not state[TRICKS + 1]:
        return WON_SCHWARZ
    points = declarers_points(state)
    if points >= POINTS_TO_WIN:
        return WON_SCHNEIDER if points >= POINTS_FOR_SCHNEIDER else WON
    return LOST if points > SCHNEIDER_AT_MOST else LOST_SCHNEIDER


@compiled
def reward_of(state: Ints, needed: int, per_point: float) -> float:
    """The declarer's reward: mostly for winning, and a little for points, to rank sure wins."""
    outcome = outcome_of(state)
    margin = 5 * state[TRICKS + 1] if state[KIND] == NULL else declarers_points(state)
    return float((outcome >= needed) + 0.04 * outcome + per_point * margin)
