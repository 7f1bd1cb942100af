"""The search's memory: bounds on the positions it has met, and a count of its work."""

import numpy as np

from vorhand.bots.solver.bits import BLANKS, JACKS, NULL
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import lowest, size

NODES = 0
_HEADER, _BUCKET, _BUCKET_BITS = 4, 4, 16
# A fact holds its tag, then a byte each for the two bounds, the best lead and the cards left.
NOTHING = 0
# The cards that are worth as much as the next higher one of their suit.
_LIKE_NEXT = BLANKS & BLANKS >> 1 | JACKS & JACKS >> 1


def new_memory() -> Ints:
    """Serves any number of deals and games, one search at a time."""
    return np.zeros(_HEADER + (_BUCKET << _BUCKET_BITS), np.int64)


@compiled
def key_of(kind: int, first: int, second: int, third: int) -> int:
    """The same for positions that differ only in which cards of equal worth are gone."""
    high, low = first | third, second | third
    movable = 0x7F7F7F7F if kind == NULL else _LIKE_NEXT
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
    place = _HEADER + _BUCKET * (mixed >> 64 - _BUCKET_BITS & (1 << _BUCKET_BITS) - 1)
    if memory[place] == key and memory[place + 1] & 255 == tag:
        return place
    if memory[place + 2] == key and memory[place + 3] & 255 == tag:
        return place + 2
    # The position with fewer cards is cheaper to search again.
    return place if memory[place + 1] >> 32 < memory[place + 3] >> 32 else place + 2


@compiled
def recall(memory: Ints, place: int, key: int, tag: int) -> int:
    known = memory[place] == key and memory[place + 1] & 255 == tag
    return int(memory[place + 1]) if known else NOTHING


@compiled
def remember(
    memory: Ints, place: int, key: int, tag: int, low: int, high: int, lead: int, hand: int
) -> None:
    """The lead is kept as its place in the hand, which equal keys agree on."""
    index = size(hand & (1 << lead) - 1)
    memory[place] = key
    memory[place + 1] = tag | low << 8 | high << 16 | index << 24 | size(hand) << 32


@compiled
def low_of(fact: int) -> int:
    return fact >> 8 & 255


@compiled
def high_of(fact: int) -> int:
    return fact >> 16 & 255


@compiled
def lead_of(fact: int, hand: int) -> int:
    for _ in range(fact >> 24 & 255):
        hand &= hand - 1
    return lowest(hand)
