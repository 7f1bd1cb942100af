"""Randomness and probabilities in compiled code."""

from math import exp, log

import numpy as np

from vorhand.bots.solver.compiling import Floats, compiled
from vorhand.bots.solver.machine import lowest, size


@compiled
def reseed(seed: int) -> None:
    """Compiled code has its own generator, one for each thread."""
    np.random.seed(seed & 0xFFFFFFFF)


@compiled
def uniform() -> float:
    return np.random.random()


@compiled
def below(limit: int) -> int:
    return int(uniform() * limit)


@compiled
def gumbel() -> float:
    """Added to scores, it makes the highest a draw from their softmax."""
    return -log(1e-12 - log(uniform() + 1e-12) + 1e-12)


@compiled
def some_of(cards: int, count: int) -> int:
    chosen = 0
    for _ in range(count):
        rest = cards & ~chosen
        for _ in range(below(size(rest))):
            rest &= rest - 1
        chosen |= 1 << lowest(rest)
    return chosen


@compiled
def sigmoid(odds: float) -> float:
    return 1 / (1 + exp(min(-odds, 50.0)))


@compiled
def softmax(scores: Floats) -> None:
    top, total = scores[0], 0.0
    for score in scores:
        top = max(top, score)
    for index in range(len(scores)):
        scores[index] = exp(max(scores[index] - top, -40))
        total += scores[index]
    for index in range(len(scores)):
        scores[index] /= total
