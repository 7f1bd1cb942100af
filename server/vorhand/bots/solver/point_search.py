"""Whether the declarer of a suit game or grand can take so many points, by alpha-beta search.

Hands and the declarer's place count from the player on turn.
"""

from vorhand.bots.solver.bits import POINTS_AT, SUIT_OF, TRUMPS, playable_in
from vorhand.bots.solver.bounds import declarer_secures, defenders_secure
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import lowest, recurse, stack_ints
from vorhand.bots.solver.memory import (
    NODES,
    favourites_at,
    high_of,
    key_of,
    lead_of,
    low_of,
    place_of,
    recall,
    remember,
)
from vorhand.bots.solver.ordering import (
    enqueue,
    follow_traits,
    lead_traits,
    priority_of,
    run_around,
)
from vorhand.bots.solver.trick import best_in, led_in, length_of, points_on, winner_in, with_card
from vorhand.skat.deal import HAND_SIZE

# Added to a card's priority if it caused a cutoff in this very position, or in one like it.
_SETTLED_IT_BEFORE, _FAVOURED_LEAD, _FAVOURED_REPLY = 1000, 20, 10


@compiled
def bound_points(
    memory: Ints,
    kind: int,
    hand: int,
    second: int,
    third: int,
    declarer: int,
    trick: int,
    need: int,
    total: int,
) -> int:
    """The declarer's share of the `total` still to be won: a lower bound if that is `need` or
    more, else an upper bound."""
    memory[NODES] += 1
    length, won = length_of(trick), 0
    if length == 3:
        if declarer == winner_in(trick):
            won = points_on(trick)
        for _ in range(winner_in(trick)):
            hand, second, third, declarer = second, third, hand, (declarer + 2) % 3
        need, total, trick, length = need - won, total - points_on(trick), 0, 0
    low, high, first, cards = 0, total, -1, hand | second | third
    key = tag = place = 0
    if not length:
        if need <= 0 or need > total or not hand:
            return won + (total if need > total else 0)
        if not hand & hand - 1:
            counting = int(SUIT_OF[kind, lowest(hand)] | TRUMPS[kind])
            own = hand if declarer == 0 else second if declarer == 1 else third
            return won + total * (own & counting > cards & ~own & counting)
        key, tag = key_of(kind, hand, second, third), 1 + declarer + 4 * kind
        place = place_of(memory, key, tag)
        fact = recall(memory, place, key, tag)
        if fact:
            low, high = low_of(fact, cards), min(high_of(fact, cards), total)
        elif declarer == 0:
            low = declarer_secures(kind, hand, second, third, True)
            if low < need:
                high -= defenders_secure(kind, second, third, hand)
        else:
            own, partner = (second, third) if declarer == 1 else (third, second)
            high -= defenders_secure(kind, hand, partner, own)
            if high >= need:
                low = declarer_secures(kind, own, hand, partner, False)
        if low >= need:
            return won + low
        if high < need:
            return won + high
        if fact:
            first = lead_of(fact, hand)

    led, best_card = led_in(kind, trick), best_in(trick)
    others = second | third | (1 << best_card if length else 0)
    favourites = favourites_at(hand, declarer, length, best_card)
    legal, count = playable_in(hand, led), 0
    queue, values = stack_ints(HAND_SIZE), stack_ints(32)
    if not legal & legal - 1:
        queue[0], count, legal = lowest(legal), 1, 0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        if (
            legal
            and POINTS_AT[card] == POINTS_AT[lowest(legal)]
            and run_around(kind, card, others) & legal & -legal
        ):
            continue
        if length:
            missing = need if declarer == 0 else total - need + 1
            priority = priority_of(
                follow_traits(kind, card, hand, second, third, declarer, trick, missing), True
            )
        else:
            priority = priority_of(lead_traits(kind, card, hand, second, third, declarer), False)
            priority += _SETTLED_IT_BEFORE * (card == first)
        priority += (_FAVOURED_REPLY if length else _FAVOURED_LEAD) * (
            memory[favourites] >> card & 1
        )
        enqueue(queue, count, card, priority)
        count += 1

    # The defenders' values are negated, so that both sides look for the highest.
    sign = 1 if declarer == 0 else -1
    goal = need if declarer == 0 else 1 - need
    best, choice, tried = -1000, 0, 0
    for index in range(count):
        card = queue[index] & 31
        value = goal
        # If an adjacent card has failed, this one can do better by at most their points'
        # difference.
        alike = tried & run_around(kind, card, others) if tried else 0
        while alike:
            other = lowest(alike)
            alike &= alike - 1
            value = min(value, values[other] + abs(POINTS_AT[other] - POINTS_AT[card]))
        if value >= goal:
            rest, after = hand ^ 1 << card, with_card(kind, trick, card)
            value = recurse(
                (memory, kind, second, third, rest, (declarer + 2) % 3, after, need, total)
            )
            value *= sign
        values[card], tried = value, tried | 1 << card
        if value > best:
            best, choice = value, card
            if value >= goal:
                memory[favourites] = memory[favourites] & ~playable_in(hand, led) | 1 << card
                break
    best *= sign
    if not length:
        low, high = (best, high) if best >= need else (low, best)
        remember(memory, place, key, tag, low, high, choice, hand, cards)
    return won + best
