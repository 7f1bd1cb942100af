"""A small neural network over categorical features, held in one array of rows.

A feature is a slot and a value, and selects one row. Values from 256 on run into the next slots.
The rows are summed, and two rectified layers later come the outputs. Weights are 16-bit integers,
because fetching the rows takes most of the time.
"""

import numpy as np

from vorhand.bots.expert.vectors import (
    NARROW,
    UNITS_IN_MASK,
    WIDTH,
    Net,
    Nets,
    Shorts,
    active_units,
    plus,
    row_at,
    stack_shorts,
    store_first,
    store_second,
    weights_times,
)
from vorhand.bots.solver.compiling import Floats, Ints, compiled, inlined
from vorhand.bots.solver.machine import lowest, stack_floats

MAX_OUTPUTS = 5
# The first NARROW rows are the second layer: NARROW weights for each unit of the first.
# An output's row has its bias after its weights.
SECOND_BIAS, FIRST_BIAS, FIRST_OUTPUT = NARROW, NARROW + 1, NARROW + 2
FIRST_FEATURE = FIRST_OUTPUT + MAX_OUTPUTS
VALUES = 256
# Fixed point: 1.0 is stored as ONE in weights and the first layer, and as ONE**2 in the second.
ONE = 256
_CACHE_LINE = 64


def rows_for(slots: int) -> int:
    return FIRST_FEATURE + slots * VALUES


def aligned(nets: Nets) -> Nets:
    """A copy whose rows start at cache lines."""
    room = np.zeros(nets.size + _CACHE_LINE, np.int16)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    copy = room[start : start + nets.size].reshape(nets.shape)
    copy[:] = nets
    return copy


@compiled
def feature(slot: int, value: int) -> int:
    return FIRST_FEATURE + slot * VALUES + value


@inlined
def add_features(net: Net, start: Shorts, features: Ints, total: Shorts) -> None:
    sums = row_at(start, 0)
    for row in features:
        sums = plus(sums, row_at(net, row * WIDTH))
    store_first(total, sums)


@inlined
def second_layer(net: Net, total: Shorts, second: Floats) -> None:
    """Most units of the first layer are at zero, and are skipped."""
    drive = weights_times(net, SECOND_BIAS * WIDTH, ONE)
    for first in range(0, WIDTH, UNITS_IN_MASK):
        active = active_units(total, first)
        while active:
            unit = first + lowest(active)
            drive = plus(drive, weights_times(net, unit * NARROW, total[unit]))
            active &= active - 1
    store_second(second, drive)


@inlined
def output_of(net: Net, second: Floats, output: int) -> float:
    row, drive = FIRST_OUTPUT + output, np.float32(0)
    for unit in range(NARROW):
        drive += np.float32(net[row, unit]) * second[unit]
    return float((drive / ONE**2 + net[row, NARROW]) / ONE)


@compiled
def run_network(net: Net, features: Ints, outputs: Floats) -> None:
    total, second = stack_shorts(WIDTH), stack_floats(NARROW)
    add_features(net, net[FIRST_BIAS], features, total)
    second_layer(net, total, second)
    for output in range(len(outputs)):
        outputs[output] = output_of(net, second, output)
