"""Fits the solver's move order: `python -m tools.training.ordering`.

It follows the positions that a search visits, counts the nodes that each card costs there, and
favours the traits of the cards that cause a cutoff cheaply.
"""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from vorhand.bots.arena import deals_from
from vorhand.bots.solver.bits import kind_of, mask_of, playable_in, points_in
from vorhand.bots.solver.memory import NODES, new_memory
from vorhand.bots.solver.ordering import (
    TRAIT_BITS,
    TRAIT_VALUES,
    TRAITS,
    WEIGHTS_FILE,
    follow_traits,
    lead_traits,
)
from vorhand.bots.solver.point_search import bound_points
from vorhand.bots.solver.trick import led_in, length_of, points_on, winner_in, with_card
from vorhand.bots.strength import strength_of
from vorhand.skat.value import BASE_VALUES
from vorhand_protocol.game import Deal

DEALS, ROUNDS, RATE, SHRINKAGE = 5000, 150, 0.08, 0.25
# A choice's cards, each with whether it follows, its traits, and its cost relative to the rest.
Choice = list[tuple[bool, int, float]]


def choices_in(deal: Deal, random: Random) -> Iterator[Choice]:
    game = max(
        BASE_VALUES,
        key=lambda g: strength_of(g, deal.hands[0], forehand=False) + 3 * random.random(),
    )
    held, declarer, kind = random.choice([5, 6, 6, 7, 7, 8]), random.randrange(3), kind_of(game)
    hand, second, third = (mask_of(game, deal.hands[(p - declarer) % 3][:held]) for p in range(3))
    total, trick, memory = points_in(hand | second | third), 0, new_memory(11)
    low, high = 0, total
    while high - low > 6:
        need = (low + high + 1) // 2
        bound = bound_points(memory, kind, hand, second, third, declarer, 0, need, total)
        low, high = (bound, high) if bound >= need else (low, bound)
    need = random.randint(low, high + 1)
    while second.bit_count() > 2 and 0 < need <= total:
        legal, trials = playable_in(hand, led_in(kind, trick)), []
        for card in (bit for bit in range(legal.bit_length()) if legal >> bit & 1):
            memory[:] = 0
            after = (
                second,
                third,
                hand ^ 1 << card,
                (declarer + 2) % 3,
                with_card(kind, trick, card),
            )
            settles = (bound_points(memory, kind, *after, need, total) >= need) == (declarer == 0)
            trials.append((not settles, int(memory[NODES]), card, after))
        if len(trials) > 1 and (settling := [nodes for fails, nodes, *_ in trials if not fails]):
            missing, usual = need if declarer == 0 else total - need + 1, np.mean(settling)
            costs = [nodes + usual * fails for fails, nodes, *_ in trials]
            position = (hand, second, third, declarer)
            yield [
                (
                    bool(trick),
                    follow_traits(kind, card, *position, trick, missing)
                    if trick
                    else lead_traits(kind, card, *position),
                    cost / np.mean(costs),
                )
                for (_, _, card, _), cost in zip(trials, costs, strict=True)
            ]
        # Go on as a search would: with the cheapest cutoff, or with any card if none causes one.
        best = min(trials)
        hand, second, third, declarer, trick = (random.choice(trials) if best[0] else best)[3]
        if length_of(trick) == 3:
            need -= points_on(trick) * (declarer == winner_in(trick))
            for _ in range(winner_in(trick)):
                hand, second, third, declarer = second, third, hand, (declarer + 2) % 3
            total, trick = total - points_on(trick), 0


def fitted(choices: list[Choice]) -> NDArray[np.float64]:
    """Weights that make the first card of a softmax draw as cheap as can be."""
    following, traits, costs = map(
        np.array, zip(*(card for each in choices for card in each), strict=True)
    )
    owner = np.repeat(np.arange(len(choices)), list(map(len, choices)))
    slots = np.arange(TRAITS)[:, None]
    cells = (following * TRAITS + slots) * TRAIT_VALUES + (
        traits >> slots * TRAIT_BITS & (1 << TRAIT_BITS) - 1
    )
    weights, square = np.zeros(2 * TRAITS * TRAIT_VALUES), np.zeros(2 * TRAITS * TRAIT_VALUES)
    for _ in range(ROUNDS):
        odds = np.exp(weights[cells].sum(axis=0))
        chances = odds / np.bincount(owner, odds)[owner]
        savings = chances * (np.bincount(owner, chances * costs)[owner] - costs)
        slope = (
            np.bincount(cells.ravel(), np.tile(savings, TRAITS), len(weights)) - SHRINKAGE * weights
        )
        square += 0.1 * (slope**2 - square)
        weights += RATE * slope / (np.sqrt(square) + 0.25)
    return weights.reshape(2, TRAITS, TRAIT_VALUES)


if __name__ == "__main__":
    random = Random(1)
    found = [
        choice
        for deal in tqdm(deals_from(1, DEALS), mininterval=10)
        for choice in choices_in(deal, random)
    ]
    np.save(WEIGHTS_FILE, np.round(16 * fitted(found)).clip(-127, 127).astype(np.int8))
