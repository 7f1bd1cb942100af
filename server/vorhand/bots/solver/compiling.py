"""Turns annotated functions into machine code, which is kept on disk for the next start."""

from collections.abc import Callable
from functools import cache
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
    annotations = dict(function.__annotations__)
    result = _native(annotations.pop("return"))
    signature = result(*map(_native, annotations.values()))
    settings: Any = numba.config
    settings.CACHE_DIR = _cache_folder(Path(getfile(function)).parent.name)
    compiler: Any = numba.njit
    # Without reference counts, passing an array costs nothing.
    options = {"_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy", "fastmath": True}
    return cast(Function, compiler(signature, cache=True, nogil=True, **options)(function))


def _native(annotation: Any) -> Any:
    return _SCALARS.get(annotation) or annotation.__metadata__[0]


@cache
def _cache_folder(package: str) -> str:
    """Named after all the compiled source, since numba overlooks changes in a callee's file."""
    callable_packages = _PACKAGES[: _PACKAGES.index(package) + 1]
    files = sorted(file for name in callable_packages for file in (_BOTS / name).glob("*.py"))
    sources = [
        source
        for file in files
        if b"numba" in (source := file.read_bytes()) or b"@compiled" in source
    ]
    return str(_BOTS / package / "__pycache__" / sha256(b"".join(sources)).hexdigest()[:16])
