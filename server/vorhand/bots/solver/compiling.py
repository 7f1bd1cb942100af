"""Turns annotated functions into machine code, which is kept on disk for the next start."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numba.core.caching import UserProvidedCacheLocator
from numpy.typing import NDArray

from vorhand.bots.machine_code import folder_of

Function = TypeVar("Function", bound=Callable[..., Any])

Ints = Annotated[NDArray[np.int64], types.Array(types.int64, 1, "C")]
IntRows = Annotated[NDArray[np.int64], types.Array(types.int64, 2, "C")]
Floats = Annotated[NDArray[np.float32], types.Array(types.float32, 1, "C")]
FloatRows = Annotated[NDArray[np.float32], types.Array(types.float32, 2, "C")]
FloatBlocks = Annotated[NDArray[np.float32], types.Array(types.float32, 3, "C")]

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean, None: types.void}


class Locator(UserProvidedCacheLocator):
    """Finds the cache folder. numba's own locators skip a read-only one, even if it is complete."""

    def __init__(self, function: Callable[..., Any], file: str) -> None:
        super().__init__(function, file)  # type: ignore[no-untyped-call]
        self._folder = folder_of(Path(file).parent)

    def get_cache_path(self) -> str:
        return str(self._folder)

    @classmethod
    def from_function(cls, function: Callable[..., Any], file: str) -> "Locator | None":
        locator = cls(function, file)
        return locator if locator._folder else None


def compiled(function: Function) -> Function:
    """Compiles at import, for the annotated types. The code cannot allocate or return arrays."""
    return _compile(function, inline=False)


def inlined(function: Function) -> Function:
    """Like `compiled`, for the parts of a hot loop that the compiler thinks too large to merge."""
    return _compile(function, inline=True)


def _compile(function: Function, *, inline: bool) -> Function:
    annotations = dict(function.__annotations__)
    result = _native(annotations.pop("return"))
    signature = result(*map(_native, annotations.values()))
    settings: Any = numba.config
    settings.CACHE_LOCATOR_CLASSES = f"{__name__}.{Locator.__name__}"
    compiler: Any = numba.njit
    # Without reference counts, passing an array costs nothing.
    options = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy", "fastmath": True}
    decorator = partial(compiler, signature, nogil=True, forceinline=inline, **options)
    try:
        return cast(Function, decorator(cache=True)(function))
    except (RuntimeError, OSError):
        # The code cannot be kept, so every start compiles anew.
        return cast(Function, decorator(cache=False)(function))


def _native(annotation: Any) -> Any:
    return _SCALARS.get(annotation) or annotation.__metadata__[0]
