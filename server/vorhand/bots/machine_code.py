"""Whether the expert can run here, and where its compiled code is kept. This loads no numba."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

import platformdirs

NO_NUMBA = (
    "numba is not installed or does not load. All computers play as beginners, and there are no "
    "hints or analyses."
)
_BOTS = Path(__file__).parent
# Each of these packages may call the compiled code of those before it.
_PACKAGES = ("solver", "expert", "training")
_IN_THE_SERVER = _PACKAGES[:2]
_COMPLETE = "complete"


def has_numba() -> bool:
    return find_spec("numba") is not None


def is_compiled() -> bool:
    with suppress(PackageNotFoundError):
        return all((folder := folder_of(name)) and _is_complete(folder) for name in _IN_THE_SERVER)
    return False


def note_compiled() -> None:
    for folder in filter(None, map(folder_of, _IN_THE_SERVER)):
        with suppress(OSError):
            (folder / _COMPLETE).touch()


@cache
def folder_of(package: str) -> Path | None:
    """The first that holds all of the package's code, read-only or not, or that can take it."""
    homes = [_BOTS / package / "__pycache__", platformdirs.user_cache_path("vorhand", False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        homes.insert(0, Path(chosen))
    folders = (home / _fingerprint(package) for home in homes)
    return next((each for each in folders if _is_complete(each) or _can_write(each)), None)


def _fingerprint(package: str) -> str:
    """Of the source and tables, since numba overlooks changes in a callee's file."""
    callable_packages = _PACKAGES[: _PACKAGES.index(package) + 1]
    files = sorted(file for name in callable_packages for file in (_BOTS / name).glob("*.*py"))
    versions = f"{sys.implementation.cache_tag} {version('numba')}".encode()
    return sha256(b"".join([versions, *map(Path.read_bytes, files)])).hexdigest()[:16]


def _is_complete(folder: Path) -> bool:
    return os.access(folder / _COMPLETE, os.F_OK)


def _can_write(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.access(folder, os.W_OK)
