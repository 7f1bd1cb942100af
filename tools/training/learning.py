"""Gradients of the network, and the Adam steps that follow them."""

from math import sqrt
from mmap import mmap
from typing import Any

import numpy as np

from vorhand.bots.expert.network import (
    FIRST_BIAS,
    FIRST_FEATURE,
    FIRST_OUTPUT,
    ONE,
    SECOND_BIAS,
    add_features,
    rows_for,
    second_layer,
)
from vorhand.bots.expert.vectors import (
    NARROW,
    UNITS_IN_MASK,
    WIDTH,
    Net,
    Shorts,
    active_units,
    stack_shorts,
)
from vorhand.bots.solver.compiling import FloatBlocks, FloatRows, Floats, Ints, compiled
from vorhand.bots.solver.machine import lowest, stack_floats

_FORGETS_MEAN, _FORGETS_SQUARE, _DECAY = 0.1, 0.005, 0.02
_STEP = np.float32(1 / ONE)


def untrained(networks: int, slots: int, random: np.random.Generator) -> FloatBlocks:
    """Features start at zero, so that those never seen have no effect and compress well."""
    nets = np.zeros((networks, rows_for(slots), WIDTH), np.float32)
    nets[:, :NARROW] = random.normal(0, sqrt(2 / WIDTH), (networks, NARROW, WIDTH))
    nets[:, FIRST_BIAS] = random.normal(0.05, 0.1, (networks, WIDTH))
    outputs = nets[:, FIRST_OUTPUT:FIRST_FEATURE, :NARROW]
    outputs[:] = random.normal(0, sqrt(1 / NARROW), outputs.shape)
    return nets


def grow(weights: FloatBlocks, released: FloatBlocks) -> None:
    """Copies the smaller networks of 0.1.0 into untrained `weights`, which then play like them."""
    count, rows, width = released.shape
    second = weights[:, :NARROW].reshape(count, WIDTH, NARROW) * np.float32(0.05)
    second[:, :width] = released[:, :NARROW].transpose(0, 2, 1)
    weights[:, :NARROW] = second.reshape(count, NARROW, WIDTH)
    weights[:, NARROW:rows, :width] = released[:, NARROW:]


class Learner:
    """Steps are taken in the exact `weights`, and games are played by the rounded `nets`."""

    def __init__(self, weights: FloatBlocks) -> None:
        self.weights = weights
        self.nets = _shared(np.rint(weights * ONE).astype(np.int16))
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)
        # One for each process.
        self.gradients = _shared(self.mean), _shared(self.mean)

    def step(self, rate: float) -> None:
        arrays: Any = (self.nets, self.weights, *self.gradients, self.mean, self.square)
        nets, weights, one, other, mean, square = (array.reshape(-1, WIDTH) for array in arrays)
        _adam(nets, weights, one, other, mean, square, rate)


def _shared(array: Any) -> Any:
    """A copy that a forked process shares."""
    copy = np.frombuffer(mmap(-1, array.nbytes), array.dtype).reshape(array.shape)
    copy[:] = array
    return copy


@compiled
def _adam(
    nets: Net,
    weights: FloatRows,
    one: FloatRows,
    other: FloatRows,
    mean: FloatRows,
    square: FloatRows,
    rate: float,
) -> None:
    for row in range(len(nets)):
        used = np.float32(0)
        for unit in range(WIDTH):
            used += abs(one[row, unit] + other[row, unit])
        if not used:
            continue
        for unit in range(WIDTH):
            slope, weight = one[row, unit] + other[row, unit], weights[row, unit]
            mean[row, unit] += np.float32(_FORGETS_MEAN) * (slope - mean[row, unit])
            square[row, unit] += np.float32(_FORGETS_SQUARE) * (slope * slope - square[row, unit])
            stride = mean[row, unit] / (np.sqrt(square[row, unit]) + np.float32(1e-4))
            weights[row, unit] = weight + np.float32(rate) * (stride - np.float32(_DECAY) * weight)
        for unit in range(WIDTH):
            one[row, unit] = other[row, unit] = 0
            nets[row, unit] = np.rint(weights[row, unit] * np.float32(ONE))


@compiled
def add_to_rows(gradient: FloatRows, features: Ints, slopes: Floats) -> None:
    own = stack_floats(WIDTH)
    for unit in range(WIDTH):
        own[unit] = slopes[unit]
    for row in features:
        for unit in range(WIDTH):
            gradient[row, unit] += own[unit]


@compiled
def through_layers(
    net: Net, gradient: FloatRows, total: Shorts, errors: Floats, slopes: Floats
) -> None:
    """Adds the upper layers' gradient for the first layer's `total`, and fills in its `slopes`."""
    second, pulls = stack_floats(NARROW), stack_floats(NARROW)
    second_layer(net, total, second)
    pulls[:] = 0
    for output in range(len(errors)):
        row, error = FIRST_OUTPUT + output, errors[output]
        for unit in range(NARROW):
            pulls[unit] += error * np.float32(net[row, unit]) * _STEP
            gradient[row, unit] += error * second[unit] * _STEP * _STEP
        gradient[row, NARROW] += error
    for unit in range(NARROW):
        pulls[unit] = pulls[unit] if second[unit] > 0 else np.float32(0)
        gradient[SECOND_BIAS, unit] += pulls[unit]
    slopes[:] = 0
    for first in range(0, WIDTH, UNITS_IN_MASK):
        active = active_units(total, first)
        while active:
            unit = first + lowest(active)
            line, start = np.uint64(unit * NARROW // WIDTH), np.uint64(unit * NARROW % WIDTH)
            drive, slope = np.float32(total[unit]) * _STEP, np.float32(0)
            for above in range(NARROW):
                slope += pulls[above] * np.float32(net[line, start + np.uint64(above)])
            for above in range(NARROW):
                gradient[line, start + np.uint64(above)] += pulls[above] * drive
            slopes[unit] = slope * _STEP
            gradient[FIRST_BIAS, unit] += slopes[unit]
            active &= active - 1


@compiled
def backpropagate(net: Net, gradient: FloatRows, features: Ints, errors: Floats) -> None:
    """Adds the gradient that moves each output by its entry of `errors`."""
    total, slopes = stack_shorts(WIDTH), stack_floats(WIDTH)
    add_features(net, net[FIRST_BIAS], features, total)
    through_layers(net, gradient, total, errors, slopes)
    add_to_rows(gradient, features, slopes)
