"""Whether the declarer can avoid every trick of a null, or take every trick of another game.

Hands and the declarer's place count from the player on turn.
"""

from vorhand.bots.solver.bits import NULL, SUIT_OF, TRUMPS, beating, playable_in
from vorhand.bots.solver.bounds import masters
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import lowest, recurse, size, stack_ints
from vorhand.bots.solver.memory import NODES, key_of, low_of, place_of, recall, remember
from vorhand.bots.solver.ordering import enqueue, run_around
from vorhand.bots.solver.trick import best_in, led_in, length_of, winner_in, with_card
from vorhand.skat.deal import HAND_SIZE

_TAGS_FROM = 16


@compiled
def _exposure(card: int, own: int, others: int) -> int:
    """Positive if the declarer's cards under this one may run out before the defenders' do."""
    under = SUIT_OF[NULL, card] & (1 << card) - 1
    return size(others & under) - size(own & under)


@compiled
def _always_ducks(own: int, others: int) -> bool:
    rest = own
    while rest:
        if _exposure(lowest(rest), own, others) > 0:
            return False
        rest &= rest - 1
    return True


@compiled
def _null_priority(card: int, hand: int, others: int, own: int, trick: int) -> int:
    suit = int(SUIT_OF[NULL, card])
    height = card - lowest(suit)
    if not trick:
        return -height - 2 * size(own & suit) - 100 * (own & suit == 0)
    if suit != led_in(NULL, trick):
        return height + (8 * _exposure(card, own, others) if hand == own else 4 * (own & suit != 0))
    return -height if beating(NULL, best_in(trick)) >> card & 1 else 20 + height


@compiled
def search_tricks(
    memory: Ints, kind: int, hand: int, second: int, third: int, declarer: int, trick: int
) -> int:
    """1 if the declarer can, else 0. An int, since `recurse` returns nothing else."""
    memory[NODES] += 1
    if length_of(trick) == 3:
        if (declarer == winner_in(trick)) == (kind == NULL):
            return 0
        for _ in range(winner_in(trick)):
            hand, second, third, declarer = second, third, hand, (declarer + 2) % 3
        trick = 0
    own = hand if declarer == 0 else second if declarer == 1 else third
    key = tag = place = 0
    if not trick:
        theirs = (hand | second | third) & ~own
        if not hand or (kind == NULL and declarer and _always_ducks(own, theirs)):
            return 1
        if masters(theirs & TRUMPS[kind], own & TRUMPS[kind]):
            return 0
        key, tag = key_of(kind, hand, second, third), _TAGS_FROM + declarer + 4 * kind
        place = place_of(memory, key, tag)
        fact = recall(memory, place, key, tag)
        if fact:
            return low_of(fact, 0)

    others = second | third | (1 << best_in(trick) if trick else 0)
    legal, count, queue = playable_in(hand, led_in(kind, trick)), 0, stack_ints(HAND_SIZE)
    while legal:
        card = lowest(legal)
        legal &= ~run_around(kind, card, others)
        priority = _null_priority(card, hand, others, own, trick) if kind == NULL else card
        enqueue(queue, count, card, priority)
        count += 1
    made = 0
    for index in range(count):
        card = queue[index] & 31
        rest, after = hand ^ 1 << card, with_card(kind, trick, card)
        made = recurse((memory, kind, second, third, rest, (declarer + 2) % 3, after))
        if made == (declarer == 0):
            break
    if not trick:
        # The fact is stored with `cards` = 0, since card points play no part here.
        remember(memory, place, key, tag, made, made, lowest(hand), hand, 0)
    return made
