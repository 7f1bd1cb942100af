"""Which card to try first. The search is only as fast as these guesses are good."""

from vorhand.bots.solver.bits import POINTS_AT, SUIT_OF, TRUMPS, above, beating, playable_in
from vorhand.bots.solver.compiling import Ints, compiled
from vorhand.bots.solver.machine import highest, size


@compiled
def lead_promise(kind: int, card: int, hand: int, second: int, third: int, declarer: int) -> int:
    """`declarer` counts from the leader."""
    suit, trumps, points = SUIT_OF[kind, card], TRUMPS[kind], POINTS_AT[card]
    seconds, thirds = playable_in(second, suit), playable_in(third, suit)
    promise = -4 * (size(seconds) + size(thirds))
    seconds, thirds, bit = seconds & (suit | trumps), thirds & (suit | trumps), 1 << card
    if declarer == 0:
        wins = bit > seconds | thirds
        promise += 16 * (suit == trumps and (second | third) & trumps != 0)
    else:
        wins = bit | thirds > seconds if declarer == 1 else bit | seconds > thirds
    return int(promise + (40 + points if wins else -points))


@compiled
def follow_promise(
    kind: int,
    card: int,
    hand: int,
    behind: int,
    led: int,
    best: int,
    ours: bool,
    partner_behind: bool,
) -> int:
    """`behind` is the hand that has yet to play, or 0. `ours` tells whose the best card is."""
    suit, trumps, points = SUIT_OF[kind, card], TRUMPS[kind], POINTS_AT[card]
    takes = beating(kind, best) >> card & 1
    wins = takes or ours
    if behind:
        overtaken = playable_in(behind, led) & beating(kind, card if takes else best) != 0
        wins = (wins or overtaken) if partner_behind else (wins and not overtaken)
    promise = 40 + points if wins else -2 * points
    if suit == trumps:
        promise -= 6 * (led != trumps) + (card - 24) * (card >= 28)
    elif suit != led:
        promise -= size(hand & suit)
    return int(promise)


@compiled
def run_around(kind: int, card: int, others: int) -> int:
    """The cards of its suit that none of `others` separates from this one."""
    higher, lower = others & above(card), others & (1 << card) - 1
    return int(SUIT_OF[kind, card] & (higher & -higher) - 1 & -1 << highest(lower) + 1)


@compiled
def enqueue(queue: Ints, count: int, card: int, promise: int) -> None:
    """Keeps the most promising card first. A card is the low five bits of its entry."""
    entry = (-promise << 5) + card
    while count and queue[count - 1] > entry:
        queue[count] = queue[count - 1]
        count -= 1
    queue[count] = entry
