"""Instructions that numba has no name for. They work only inside compiled functions."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.core import cgutils as _cgutils
from numba.extending import intrinsic

# numba ships these two without type annotations.
_intrinsic: Any = intrinsic
cgutils: Any = _cgutils


def _on_bits(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, args[0])

    return cast(Callable[[int], int], _intrinsic(typed))


def on_stack(item: Any) -> Callable[[int], Any]:
    def typed(_context: Any, length: Any) -> Any:
        if not isinstance(length, types.IntegerLiteral):
            return None

        kind, count = types.Array(item, 1, "C"), length.literal_value

        def emit(context: Any, builder: Any, _signature: Any, _args: Any) -> Any:
            array = context.make_array(kind)(context, builder)
            data = cgutils.alloca_once(builder, context.get_data_type(item), count)
            items, stride = (
                context.get_constant(types.intp, n) for n in (count, item.bitwidth // 8)
            )
            context.populate_array(
                array, data=data, shape=[items], strides=[stride], itemsize=stride, meminfo=None
            )
            return array._getvalue()

        return kind(length), emit

    return cast(Callable[[int], Any], _intrinsic(prefer_literal=True)(typed))


def _recurse(_context: Any, arguments: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        values, kinds = cgutils.unpack_tuple(builder, args[0]), map(types.unliteral, arguments)
        convention = context.call_conv
        return convention.call_function(builder, builder.function, types.int64, [*kinds], values)[1]

    return types.int64(arguments), emit


size = _on_bits(lambda builder, mask: builder.ctpop(mask))
lowest = _on_bits(lambda builder, mask: builder.cttz(mask, cgutils.false_bit))
# -1 for an empty mask.
highest = _on_bits(
    lambda builder, mask: builder.sub(mask.type(63), builder.ctlz(mask, cgutils.false_bit))
)
# An array of constant length, not initialised, that lasts until the function returns.
stack_ints = on_stack(types.int64)
stack_floats = on_stack(types.float32)
# Calls the enclosing function with a tuple of arguments. Plain recursion crashes once numba loads
# it from its cache.
recurse = cast(Callable[[tuple[Any, ...]], int], _intrinsic(_recurse))
