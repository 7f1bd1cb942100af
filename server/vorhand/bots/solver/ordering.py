"""Which card to try first. The search is only as fast as these guesses are good.

A card has four traits, and each has a weight that `tools.training.ordering` has fitted.
"""

from pathlib import Path

import numpy as np

from vorhand.bots.solver.bits import (
    ACES,
    POINTS_AT,
    SUIT_OF,
    TENS,
    TRUMPS,
    above,
    beating,
    playable_in,
)
from vorhand.bots.solver.compiling import Ints, compiled, inlined
from vorhand.bots.solver.machine import highest, size
from vorhand.bots.solver.trick import best_in, led_in, length_of, points_on, winner_in

WEIGHTS_FILE = Path(__file__).with_name("ordering.npy")
# Four traits are packed into one integer. Each is below TRAIT_VALUES. Leading and following have
# separate weights.
TRAITS, TRAIT_BITS, TRAIT_VALUES = 4, 12, 1280
_WEIGHTS = np.load(WEIGHTS_FILE)
_WORTH_AT = np.unique(POINTS_AT, return_inverse=True)[1]


@compiled
def _threat(kind: int, hand: int, card: int) -> int:
    """Whether the hand must follow this lead, and whether it can beat it."""
    suit = int(SUIT_OF[kind, card])
    return 2 * (hand & suit != 0) + (playable_in(hand, suit) & beating(kind, card) != 0)


@inlined
def lead_traits(kind: int, card: int, hand: int, second: int, third: int, declarer: int) -> int:
    """`declarer` counts from the leader."""
    suit, trumps, worth = int(SUIT_OF[kind, card]), int(TRUMPS[kind]), int(_WORTH_AT[card])
    role, own = 2 * declarer + (suit == trumps), hand & suit
    rivals = second | third if declarer == 0 else second if declarer == 1 else third
    seconds, thirds = playable_in(second, suit), playable_in(third, suit)
    last_word = thirds & (suit | trumps) > seconds & (suit | trumps)
    threats = 4 * _threat(kind, second, card) + _threat(kind, third, card)
    trick = ((role * 16 + threats) * 2 + last_word) * 6 + worth
    freedom = (role * 7 + min(size(seconds), 6)) * 7 + min(size(thirds), 6)
    holding = (role * 4 + min(size(own), 4) - 1) * 2 + (own > rivals & suit)
    holding = (holding * 2 + (rivals & suit & (ACES | TENS) != 0)) * 2 + (own & (ACES | TENS) != 0)
    holding = (holding * 2 + (own & above(card) == 0)) * 2 + (own & (1 << card) - 1 == 0)
    force = ((role * 2 + kind) * 4 + min(size(rivals & trumps), 3)) * 4 + min(
        size(hand & trumps), 3
    )
    force = (
        (force * 2 + (hand & trumps > rivals & trumps)) * 3
        + (threats & 5 != 0)
        + (threats & 5 == 5)
    )
    return trick | freedom << TRAIT_BITS | holding << 2 * TRAIT_BITS | force << 3 * TRAIT_BITS


@inlined
def follow_traits(
    kind: int,
    card: int,
    hand: int,
    second: int,
    third: int,
    declarer: int,
    trick: int,
    missing: int,
) -> int:
    """`missing` is how many points the side on turn lacks for its goal."""
    suit, led, worth = int(SUIT_OF[kind, card]), led_in(kind, trick), int(_WORTH_AT[card])
    length, own, is_trump = length_of(trick), hand & suit, int(suit == TRUMPS[kind])
    takes = beating(kind, best_in(trick)) >> card & 1
    ours = takes or (declarer != 0 and (declarer + length) % 3 != winner_in(trick))
    contested = (
        length == 1
        and playable_in(second, led) & beating(kind, card if takes else best_in(trick)) != 0
    )
    wins = int((ours or contested) if declarer == 2 else (ours and not contested))
    rivals = second | third if declarer == 0 else second if declarer == 1 else third
    role, way = 2 * declarer + length - 1, 2 * (suit != led) + is_trump
    outcome = ((((role * 4 + way) * 2 + takes) * 2 + contested) * 2 + wins) * 6 + worth
    side = (2 * way + wins) * 2 + (declarer == 0)
    holding = (
        (side * 3 + min(size(own), 3) - 1) * 2 + (rivals & suit & above(card) == 0)
    ) * 6 + worth
    points = points_on(trick) + int(POINTS_AT[card])
    stakes = (((role * 2 + wins) * 2 + takes) * 2 + (points >= missing)) * 4 + way
    stakes = stakes * 3 + min(points_on(trick) // 7, 2)
    shape = (side * 4 + min(size(rivals & suit), 3)) * 2 + (own & above(card) == 0)
    shape = ((shape * 2 + (own & (1 << card) - 1 == 0)) * 2 + (own > rivals & suit)) * 2 + (
        own & (ACES | TENS) != 0
    )
    return outcome | holding << TRAIT_BITS | stakes << 2 * TRAIT_BITS | shape << 3 * TRAIT_BITS


@inlined
def priority_of(traits: int, following: bool) -> int:
    priority = 0
    for trait in range(TRAITS):
        priority += _WEIGHTS[
            int(following), trait, traits >> trait * TRAIT_BITS & (1 << TRAIT_BITS) - 1
        ]
    return priority


@compiled
def run_around(kind: int, card: int, others: int) -> int:
    """The cards of its suit that none of `others` separates from this one."""
    higher, lower = others & above(card), others & (1 << card) - 1
    return int(SUIT_OF[kind, card] & (higher & -higher) - 1 & -1 << highest(lower) + 1)


@compiled
def enqueue(queue: Ints, count: int, card: int, priority: int) -> None:
    """Keeps the most promising card first. A card is the low five bits of its entry."""
    entry = (-priority << 5) + card
    while count and queue[count - 1] > entry:
        queue[count] = queue[count - 1]
        count -= 1
    queue[count] = entry
