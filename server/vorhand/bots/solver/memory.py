"""The search's transposition table: bounds on the positions it has met, and a count of its work.

Two positions have the same *shape* if the same hands hold each suit's cards in the same order. They
allow the same plays, and their values differ by no more than their cards' points do. So one *fact*,
a lower and an upper bound with the best lead, serves all positions of a shape.
"""

import numpy as np

from vorhand.bots.solver.bits import ACES, ALL_CARDS, BITS_OF_BYTE, NULL, POINTS_AT, QUEENS
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import lowest, size
from vorhand.skat.deal import HAND_SIZE

NODES = 0
# After the node count come the favourites (see `favourites_at`), then buckets of two keys and
# facts.
_HEADER, _BUCKET = 4 + (HAND_SIZE + 1) * 3 * 3 * 32, 4
# The bit at which each part of a fact begins. Its first byte is a tag, made of the kind of game and
# the declarer's place. A fact of 0 means that nothing is known.
_LOW, _HIGH, _LEAD, _DEPTH, _CARDS = 8, 16, 24, 28, 32
# The bits that are not the top of their suit. The jacks count as a suit of their own.
_CAN_RISE, _CAN_RISE_IN_NULL = ALL_CARDS >> 1 & ~ACES, 0x7F7F7F7F
_FIRST_QUEEN = (QUEENS & -QUEENS).bit_length() - 1
# Indexed by a mask of a suit's queen, king, ten and ace: those cards' points, sorted.
_COUNTERS = np.sort(BITS_OF_BYTE[:16, :4] * POINTS_AT[_FIRST_QUEEN : _FIRST_QUEEN + 4])
_GAIN = (_COUNTERS - _COUNTERS[:, None]).clip(0).sum(axis=2).astype(np.uint8)


def new_memory(bucket_bits: int = 15) -> Ints:
    """Serves any number of deals and games, one search at a time."""
    return np.zeros(_HEADER + (_BUCKET << bucket_bits), np.int64)


@compiled
def favourites_at(hand: int, declarer: int, length: int, best_card: int) -> int:
    """Where `memory` keeps the cards that last caused a cutoff in a like trick at this depth."""
    return 1 + ((size(hand) * 3 + declarer) * 3 + length) * 32 + best_card


@compiled
def key_of(kind: int, first: int, second: int, third: int) -> int:
    """The position's shape: each card is moved up into the gaps left by the cards played."""
    high, low = first | third, second | third
    movable = _CAN_RISE_IN_NULL if kind == NULL else _CAN_RISE
    while True:
        live = high | low
        rising = live & ~(live >> 1) & movable
        if not rising:
            return high << 32 | low
        high, low = high + (high & rising), low + (low & rising)


@compiled
def place_of(memory: Ints, key: int, tag: int) -> int:
    """Where the position's fact is, or else where it should go."""
    mixed = ((key ^ key >> 31) + tag) * 0x2545F4914F6CDD1D
    place = _HEADER + (mixed >> 40 & len(memory) - _HEADER - _BUCKET)
    first, second = memory[place + 1], memory[place + 3]
    if memory[place] == key and first & 255 == tag:
        return place
    if memory[place + 2] == key and second & 255 == tag:
        return place + 2
    # Replace the fact with fewer cards, since its position is cheaper to search again.
    return place if first >> _DEPTH & 15 < second >> _DEPTH & 15 else place + 2


@compiled
def recall(memory: Ints, place: int, key: int, tag: int) -> int:
    known = memory[place] == key and memory[place + 1] & 255 == tag
    return int(memory[place + 1]) if known else 0


@compiled
def remember(
    memory: Ints,
    place: int,
    key: int,
    tag: int,
    low: int,
    high: int,
    lead: int,
    hand: int,
    cards: int,
) -> None:
    """The lead is kept as its place in the hand, which all positions of the shape agree on."""
    about_lead = size(hand & (1 << lead) - 1) << _LEAD | size(hand) << _DEPTH
    memory[place] = key
    memory[place + 1] = tag | low << _LOW | high << _HIGH | about_lead | cards << _CARDS


@compiled
def _gain(old: int, new: int) -> int:
    """The points by which the new cards exceed those whose places they take."""
    total = 0
    for queen in range(_FIRST_QUEEN, 28, 7):
        total += _GAIN[old >> queen & 15, new >> queen & 15]
    return total


@compiled
def low_of(fact: int, cards: int) -> int:
    """The fact's lower bound, adjusted to the points of these cards."""
    return max((fact >> _LOW & 255) - _gain(cards, fact >> _CARDS), 0)


@compiled
def high_of(fact: int, cards: int) -> int:
    return (fact >> _HIGH & 255) + _gain(fact >> _CARDS, cards)


@compiled
def lead_of(fact: int, hand: int) -> int:
    for _ in range(fact >> _LEAD & 15):
        hand &= hand - 1
    return lowest(hand)
