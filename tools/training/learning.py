"""Gradients of the network, and the Adam steps that follow them."""

from math import sqrt

import numpy as np

from vorhand.bots.expert.network import (
    FIRST_BIAS,
    FIRST_FEATURE,
    FIRST_OUTPUT,
    NARROW,
    SECOND_BIAS,
    WIDTH,
    add_features,
    rows_for,
    second_layer,
)
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, Ints, compiled
from vorhand.bots.solver.machine import stack_floats

_FORGETS_MEAN, _FORGETS_SQUARE, _DECAY = 0.1, 0.005, 0.02


def untrained(networks: int, slots: int, random: np.random.Generator) -> FloatBlocks:
    """Features start at zero, so that those never seen have no effect and compress well."""
    nets = np.zeros((networks, rows_for(slots), WIDTH), np.float32)
    nets[:, :NARROW] = random.normal(0, sqrt(2 / WIDTH), (networks, NARROW, WIDTH))
    nets[:, FIRST_BIAS] = random.normal(0.05, 0.1, (networks, WIDTH))
    outputs = nets[:, FIRST_OUTPUT:FIRST_FEATURE, :NARROW]
    outputs[:] = random.normal(0, sqrt(1 / NARROW), outputs.shape)
    return nets


class Learner:
    def __init__(self, nets: FloatBlocks) -> None:
        self.nets = nets
        self.gradient, self._mean, self._square = (np.zeros_like(nets) for _ in range(3))

    def step(self, rate: float) -> None:
        arrays = (self.nets, self.gradient, self._mean, self._square)
        nets, gradient, mean, square = (array.reshape(-1, WIDTH) for array in arrays)
        _adam(nets, gradient, mean, square, rate)


@compiled
def _adam(
    nets: FloatRows, gradient: FloatRows, mean: FloatRows, square: FloatRows, rate: float
) -> None:
    for row in range(len(nets)):
        used = np.float32(0)
        for unit in range(WIDTH):
            used += abs(gradient[row, unit])
        if not used:
            continue
        for unit in range(WIDTH):
            slope = gradient[row, unit]
            mean[row, unit] += np.float32(_FORGETS_MEAN) * (slope - mean[row, unit])
            square[row, unit] += np.float32(_FORGETS_SQUARE) * (slope * slope - square[row, unit])
            stride = mean[row, unit] / (np.sqrt(square[row, unit]) + np.float32(1e-4))
            nets[row, unit] += np.float32(rate) * (stride - np.float32(_DECAY) * nets[row, unit])
            gradient[row, unit] = 0


@compiled
def backpropagate(net: FloatRows, gradient: FloatRows, features: Ints, errors: Floats) -> None:
    """Backpropagation: adds the gradient that moves each output by its entry of `errors`."""
    total, second = stack_floats(WIDTH), stack_floats(NARROW)
    back = stack_floats(WIDTH)
    add_features(net, net[FIRST_BIAS], features, total)
    second_layer(net, total, second)
    for unit in range(WIDTH):
        total[unit], back[unit] = max(total[unit], np.float32(0)), 0
    for output in range(len(errors)):
        gradient[FIRST_OUTPUT + output, NARROW] += errors[output]
    for row in range(NARROW):
        if second[row] <= 0:
            continue
        pull = np.float32(0)
        for output in range(len(errors)):
            pull += errors[output] * net[FIRST_OUTPUT + output, row]
            gradient[FIRST_OUTPUT + output, row] += errors[output] * second[row]
        gradient[SECOND_BIAS, row] += pull
        for unit in range(WIDTH):
            gradient[row, unit] += pull * total[unit]
            back[unit] += pull * net[row, unit]
    for unit in range(WIDTH):
        back[unit] *= total[unit] > 0
        gradient[FIRST_BIAS, unit] += back[unit]
    for row in features:
        for unit in range(WIDTH):
            gradient[row, unit] += back[unit]
