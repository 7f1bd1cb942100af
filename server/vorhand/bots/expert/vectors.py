"""A network's layers as values that stay in vector registers, inside compiled functions only.

Loops over arrays, which the compiler vectorises by itself, go through memory at every step.
An offset counts items from the start of a contiguous array of any shape.
"""

from collections.abc import Callable
from typing import Annotated, Any

import numba.extending
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numpy.typing import NDArray

from vorhand.bots.solver.machine import on_stack

Shorts = Annotated[NDArray[np.int16], types.Array(types.int16, 1, "C")]
Net = Annotated[NDArray[np.int16], types.Array(types.int16, 2, "C")]
Nets = Annotated[NDArray[np.int16], types.Array(types.int16, 3, "C")]

# The number of units in the first layer, in the second, and in one mask of `active_units`.
WIDTH, NARROW, UNITS_IN_MASK = 128, 32, 64
# numba ships these without type annotations.
_extending: Any = numba.extending
_Type: Any = types.Type
_SHORT, _INT = ir.IntType(16), ir.IntType(32)
_DRIVE = ir.VectorType(_INT, NARROW)


def _in_registers(name: str, vector: Any) -> Any:
    kind = type(name, (_Type,), {"__module__": __name__})
    _extending.register_model(kind)(
        lambda manager, each: _extending.models.PrimitiveModel(manager, each, vector)
    )
    return kind


_First = _in_registers("_First", ir.VectorType(_SHORT, WIDTH))
_Second = _in_registers("_Second", _DRIVE)
_FIRST, _SECOND = _First("first layer"), _Second("second layer")


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any, vector: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


def _shorts(context: Any, builder: Any, signature: Any, args: Any, count: int) -> Any:
    """Loads from the array and the offset that are the first two arguments."""
    vector = ir.VectorType(_SHORT, count)
    address = _address(context, builder, signature.args[0], args[0], args[1], vector)
    return builder.load(address, align=2, typ=vector)


def _store(context: Any, builder: Any, signature: Any, array: Any, value: Any) -> None:
    start = ir.IntType(64)(0)
    address = _address(context, builder, signature.args[0], array, start, value.type)
    builder.store(value, address, align=2)


def _row_at(_context: Any, array: Any, offset: Any) -> Any:
    return _FIRST(array, types.int64), lambda c, b, s, args: _shorts(c, b, s, args, WIDTH)


def _plus(_context: Any, one: Any, other: Any) -> Any:
    return one(one, one), lambda _c, builder, _s, args: builder.add(*args)


def _store_first(_context: Any, array: Any, layer: Any) -> Any:
    return types.void(array, _FIRST), lambda c, b, s, args: _store(c, b, s, *args)


def _active_units(_context: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        units = _shorts(context, builder, signature, args, UNITS_IN_MASK)
        positive = builder.icmp_signed(">", units, ir.Constant(units.type, None))
        return builder.bitcast(positive, ir.IntType(UNITS_IN_MASK))

    return types.int64(array, types.int64), emit


def _weights_times(_context: Any, array: Any, offset: Any, factor: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        weights = _shorts(context, builder, signature, args, NARROW)
        one = builder.insert_element(ir.Constant(weights.type, None), args[2], _INT(0))
        factors = builder.shuffle_vector(one, one, ir.Constant(_DRIVE, None))
        return builder.mul(builder.sext(weights, _DRIVE), builder.sext(factors, _DRIVE))

    return _SECOND(array, types.int64, types.int16), emit


def _store_second(_context: Any, array: Any, layer: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        zeros = ir.Constant(_DRIVE, None)
        rectified = builder.select(builder.icmp_signed(">", args[1], zeros), args[1], zeros)
        floats = builder.sitofp(rectified, ir.VectorType(ir.FloatType(), NARROW))
        _store(context, builder, signature, args[0], floats)

    return types.void(array, _SECOND), emit


_intrinsic: Callable[[Any], Any] = _extending.intrinsic
row_at, plus, store_first = _intrinsic(_row_at), _intrinsic(_plus), _intrinsic(_store_first)
# A mask of the positive units among the UNITS_IN_MASK that start at the offset.
active_units = _intrinsic(_active_units)
weights_times = _intrinsic(_weights_times)
# Stores floats, with zero for each negative unit.
store_second = _intrinsic(_store_second)
stack_shorts = on_stack(types.int16)
