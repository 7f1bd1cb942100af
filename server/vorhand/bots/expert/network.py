"""A small neural network over categorical features, held in one array of rows.

A feature is a slot and a value below 256, and selects one row. The rows are summed, and two
rectified layers later come the outputs.
"""

from numpy import float32

from vorhand.bots.solver.compiling import FloatRows, Floats, Ints, compiled
from vorhand.bots.solver.machine import stack_floats

WIDTH, NARROW, MAX_OUTPUTS = 96, 32, 5
# The first NARROW rows are the second layer. An output's row ends with its bias.
SECOND_BIAS, FIRST_BIAS, FIRST_OUTPUT = NARROW, NARROW + 1, NARROW + 2
FIRST_FEATURE = FIRST_OUTPUT + MAX_OUTPUTS
VALUES = 256


def rows_for(slots: int) -> int:
    return FIRST_FEATURE + slots * VALUES


@compiled
def feature(slot: int, value: int) -> int:
    return FIRST_FEATURE + slot * VALUES + value


@compiled
def add_features(net: FloatRows, start: Floats, features: Ints, total: Floats) -> None:
    sums = stack_floats(WIDTH)
    for unit in range(WIDTH):
        sums[unit] = start[unit]
    for row in features:
        for unit in range(WIDTH):
            sums[unit] += net[row, unit]
    for unit in range(WIDTH):
        total[unit] = sums[unit]


@compiled
def second_layer(net: FloatRows, total: Floats, second: Floats) -> None:
    first = stack_floats(WIDTH)
    for unit in range(WIDTH):
        first[unit] = max(total[unit], float32(0))
    for row in range(NARROW):
        drive = net[SECOND_BIAS, row]
        for unit in range(WIDTH):
            drive += net[row, unit] * first[unit]
        second[row] = max(drive, float32(0))


@compiled
def run_network(net: FloatRows, start: Floats, features: Ints, outputs: Floats) -> None:
    """`start` is the first bias, with any features already added that several inputs share."""
    total, second = stack_floats(WIDTH), stack_floats(NARROW)
    add_features(net, start, features, total)
    second_layer(net, total, second)
    for output in range(len(outputs)):
        drive = net[FIRST_OUTPUT + output, NARROW]
        for unit in range(NARROW):
            drive += net[FIRST_OUTPUT + output, unit] * second[unit]
        outputs[output] = drive
