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

from vorhand import skat
from vorhand_protocol import game

NO_NUMBA = (
    "numba is not installed or does not load. All computers play as beginners, and there are no "
    "hints or analyses."
)
SOLVER, EXPERT = _PACKAGES = tuple(Path(__file__).with_name(name) for name in ("solver", "expert"))
# numba copies the rules' constants, such as the cards' points, into the machine code.
_RULES = Path(skat.__file__).parent
# A file of this name marks a cache folder as holding all of a package's code.
_COMPLETE = "complete"


def has_numba() -> bool:
    return find_spec("numba") is not None


def is_compiled() -> bool:
    with suppress(PackageNotFoundError):
        return all((folder := folder_of(each)) and _is_complete(folder) for each in _PACKAGES)
    return False


def note_compiled() -> None:
    for folder in filter(None, map(folder_of, _PACKAGES)):
        with suppress(OSError):
            (folder / _COMPLETE).touch()


@cache
def folder_of(package: Path) -> Path | None:
    """The package's cache folder: the first candidate that is either complete or writable."""
    homes = [package / "__pycache__", platformdirs.user_cache_path("vorhand", False)]
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        homes.insert(0, Path(chosen))
    folders = (home / _fingerprint(package) for home in homes)
    return next((each for each in folders if _is_complete(each) or _can_write(each)), None)


def _fingerprint(package: Path) -> str:
    """Hashes the package and what it uses, since numba misses changes in other files."""
    called = {SOLVER} if package == SOLVER else {SOLVER, EXPERT, package}
    files = sorted(file for each in {*called, _RULES} for file in each.glob("*.*py"))
    files.append(Path(game.__file__))
    versions = f"{sys.implementation.cache_tag} {version('numba')}".encode()
    return sha256(b"".join([versions, *map(Path.read_bytes, files)])).hexdigest()[:16]


def _is_complete(folder: Path) -> bool:
    return os.access(folder / _COMPLETE, os.F_OK)


def _can_write(folder: Path) -> bool:
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return os.access(folder, os.W_OK)
