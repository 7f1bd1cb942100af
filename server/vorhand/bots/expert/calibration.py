"""Turns a chance that rests on instinct's play into one that holds among experts.

Search helps the defenders more than the declarer, and the best of several estimates looks too good.
No move depends on this.
"""

from math import exp

# In log-odds, from `python -m tests.bench.chances --deals 500 --seed 2032`.
BEFORE_SKAT, GAME, DECLARERS_CARD, DEFENDERS_CARD = -0.3, -0.55, -0.75, -0.05


def among_experts(chance: float, shift: float) -> float:
    chance = min(max(float(chance), 0), 1)
    return chance * exp(shift) / (chance * exp(shift) + 1 - chance)
