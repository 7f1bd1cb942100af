"""Points that a side takes whatever the other does, which often settle a search at once."""

from vorhand.bots.solver.bits import (
    ACES,
    BLANKS,
    JACKS,
    KINGS,
    POINTS_AT,
    QUEENS,
    SUIT_OF,
    TENS,
    TRUMPS,
    points_in,
)
from vorhand.bots.solver.compiling import compiled, inlined
from vorhand.bots.solver.machine import highest, lowest, size


@compiled
def masters(cards: int, rivals: int) -> int:
    """Within one suit: those of `cards` that rank above all of `rivals`."""
    return cards & -1 << highest(rivals) + 1


@compiled
def _cheapest(hand: int, count: int) -> int:
    """The fewest points that so many of these cards can hold."""
    count -= size(hand & BLANKS)
    points = 0
    for rank in (JACKS, QUEENS, KINGS, TENS, ACES):
        if count <= 0:
            break
        held = size(hand & rank)
        points += min(count, held) * POINTS_AT[lowest(rank)]
        count -= held
    return points


@compiled
def _plain_masters(kind: int, hand: int, rivals: int) -> int:
    found = 0
    for bit in range(0, 28, 7):
        suit = SUIT_OF[kind, bit] & ~TRUMPS[kind]
        found |= masters(hand & suit, rivals & suit)
    return found


@inlined
def declarer_secures(kind: int, hand: int, left: int, right: int, on_lead: bool) -> int:
    trumps = TRUMPS[kind]
    winners = masters(hand & trumps, (left | right) & trumps)
    if on_lead and size(winners) >= max(size(left & trumps), size(right & trumps)):
        # The declarer can draw all trumps, and then wins with every top card of a plain suit.
        winners = hand & trumps | _plain_masters(kind, hand, left | right)
    if not winners:
        return 0
    tricks = size(winners)
    return points_in(winners) + _cheapest(left, tricks) + _cheapest(right, tricks)


@inlined
def defenders_secure(kind: int, one: int, other: int, declarer: int) -> int:
    trumps = TRUMPS[kind]
    winners = masters((one | other) & trumps, declarer & trumps)
    if not winners:
        return 0
    tricks = max(size(winners & one), size(winners & other))
    return points_in(winners) + _cheapest(declarer, tricks)
