"""Turns annotated functions into machine code, which is kept on disk for the next start."""

import os
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast

import numba
import numpy as np
from numba import types
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

Ints = Annotated[NDArray[np.int64], types.Array(types.int64, 1, "C")]
IntRows = Annotated[NDArray[np.int64], types.Array(types.int64, 2, "C")]
Floats = Annotated[NDArray[np.float32], types.Array(types.float32, 1, "C")]
FloatRows = Annotated[NDArray[np.float32], types.Array(types.float32, 2, "C")]
FloatBlocks = Annotated[NDArray[np.float32], types.Array(types.float32, 3, "C")]

_SCALARS = {int: types.int64, float: types.float64, bool: types.boolean, None: types.void}
_BOTS = Path(__file__).parent.parent
# Each of these packages may call the compiled code of those before it.
_PACKAGES = ("solver", "expert", "training")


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
    settings.CACHE_DIR = _cache_folder(Path(getfile(function)).parent.name)
    compiler: Any = numba.njit
    # Without reference counts, passing an array costs nothing.
    options = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy", "fastmath": True}
    decorator = partial(compiler, signature, nogil=True, forceinline=inline, **options)
    try:
        return cast(Function, decorator(cache=True)(function))
    except RuntimeError:
        # No folder can be written to, so every start compiles anew.
        return cast(Function, decorator(cache=False)(function))


def _native(annotation: Any) -> Any:
    return _SCALARS.get(annotation) or annotation.__metadata__[0]


@cache
def _cache_folder(package: str) -> str:
    """Named after the source and tables, since numba overlooks changes in a callee's file."""
    callable_packages = _PACKAGES[: _PACKAGES.index(package) + 1]
    files = sorted(file for name in callable_packages for file in (_BOTS / name).glob("*.*py"))
    sources = map(Path.read_bytes, files)
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or _BOTS / package / "__pycache__")
    return str(folder / sha256(b"".join(sources)).hexdigest()[:16])
