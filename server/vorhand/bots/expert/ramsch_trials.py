"""A Ramsch played out by rules of thumb, thousands of times for one decision.

Players are positions. A world is the three hands at the first lead and the skat, as masks in the
layout of a grand, and `points` are the card points by bit.
"""

from vorhand.bots.expert.chance import some_of, uniform
from vorhand.bots.expert.worlds import deal_hidden
from vorhand.bots.solver.bits import ALL_CARDS, GRAND, JACKS, SUIT_OF, beating, playable_in
from vorhand.bots.solver.compiling import Floats, Ints, compiled
from vorhand.bots.solver.machine import highest, lowest, size, stack_ints
from vorhand.skat.cards import TOTAL_POINTS
from vorhand.skat.deal import HAND_SIZE

# The share of cards that are played at random, since real players do not keep to these rules.
CARELESSNESS = 0.05


@compiled
def _card_by_rule(points: Ints, legal: int, out: int, on_table: int, best: int) -> int:
    """`out` are the cards that the player has not seen."""
    ducks = legal & ~beating(GRAND, best) if on_table else 0
    if on_table == 1 and not ducks:
        return lowest(legal)
    chosen, most, rest = 0, -1e9, ducks if ducks else legal
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        if ducks:
            merit = points[card] + card / 100
        elif on_table:
            merit = card - 100.0 * (points[card] > 4)
        else:
            suit = out & SUIT_OF[GRAND, card]
            risk = (size(suit & (1 << card) - 1) + 1) / (size(suit) + 1) + (suit == 0)
            merit = -risk - points[card] / 1000
        if merit > most:
            chosen, most = card, merit
    return chosen


@compiled
def _lead_in(taken: Ints, with_trick: int, skat: int, skat_to: int, player: int) -> float:
    """The player's score less the mean of the others', before doublings.

    `skat_to` is the player who gets the skat's points, or -1 if they are charged to the loser.
    """
    if size(with_trick) == 1:
        return TOTAL_POINTS if with_trick >> player & 1 else -TOTAL_POINTS / 2
    if skat_to >= 0:
        taken[skat_to] += skat
    most, lead = max(taken[0], taken[1], taken[2]), 0.0
    charged = (most + skat * (skat_to < 0)) * (2 if size(with_trick) == 2 else 1)
    for each in range(3):
        if taken[each] == most:
            lead += -charged if each == player else charged / 2
    return lead


@compiled
def lead_after(points: Ints, world: Ints, plays: Ints, player: int, skat_to_last: bool) -> float:
    """The player's lead in a Ramsch that begins with these plays."""
    taken, left = stack_ints(3), ALL_CARDS
    taken[0] = taken[1] = taken[2] = 0
    turn = with_trick = led = best = winning = trick_points = 0
    for number in range(3 * HAND_SIZE):
        hand, on_table = world[turn] & left, number % 3
        legal = playable_in(hand, led if on_table else 0)
        if number < len(plays):
            card = plays[number]
        elif uniform() < CARELESSNESS:
            card = lowest(some_of(legal, 1))
        else:
            card = _card_by_rule(points, legal, left & ~hand, on_table, best)
        left &= ~(1 << card)
        if not on_table:
            led, trick_points = SUIT_OF[GRAND, card], 0
        if not on_table or beating(GRAND, best) >> card & 1:
            best, winning = card, turn
        trick_points += points[card]
        turn = (turn + 1) % 3
        if on_table == 2:
            taken[winning] += trick_points
            with_trick |= 1 << winning
            turn = winning
    skat = points[lowest(world[3])] + points[highest(world[3])]
    return _lead_in(taken, with_trick, skat, turn if skat_to_last else -1, player)


@compiled
def _sample(evidence: Ints, world: Ints) -> None:
    hidden = ALL_CARDS & ~(evidence[0] | evidence[1] | evidence[2] | evidence[3])
    while not deal_hidden(evidence, hidden, world):
        pass


@compiled
def try_cards(
    points: Ints,
    evidence: Ints,
    plays: Ints,
    player: int,
    skat_to_last: bool,
    worlds: int,
    cards: Ints,
    leads: Floats,
) -> None:
    """Adds up each card's lead. `plays` ends with a free place for the card."""
    world = stack_ints(4)
    for _ in range(worlds):
        _sample(evidence, world)
        for choice in range(len(cards)):
            plays[len(plays) - 1] = cards[choice]
            leads[choice] += lead_after(points, world, plays, player, skat_to_last)


@compiled
def _most_dangerous(points: Ints, hand: int) -> int:
    """The bit of the card, other than a jack, that is likeliest to take a costly trick."""
    chosen, most, rest = 0, -1.0, hand & ~JACKS
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        suit = SUIT_OF[GRAND, card]
        danger = (points[card] + card - lowest(suit)) / (1 + size(hand & suit & (1 << card) - 1))
        if danger > most:
            chosen, most = 1 << card, danger
    return chosen


@compiled
def try_hand(
    points: Ints, evidence: Ints, exchanging: int, player: int, skat_to_last: bool, worlds: int
) -> float:
    """The mean lead, if first the positions in the mask `exchanging` exchange with the skat."""
    world, total = stack_ints(4), 0.0
    for _ in range(worlds):
        _sample(evidence, world)
        for position in range(3):
            if exchanging >> position & 1:
                twelve = world[position] | world[3]
                world[3] = _most_dangerous(points, twelve)
                world[3] |= _most_dangerous(points, twelve ^ world[3])
                world[position] = twelve ^ world[3]
        total += lead_after(points, world, world[:0], player, skat_to_last)
    return total / worlds
