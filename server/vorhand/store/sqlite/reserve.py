"""A file that holds disk space back, since even deleting has to write to the journal first."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from vorhand.store.sqlite import writing

RESERVE_FILE = "reserve"
RESERVE_BYTES = 2**24
# Below this, the disk counts as full.
BYTES_TO_SPARE = 2**18
_BLOCK = 2**20

_Result = TypeVar("_Result")


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < BYTES_TO_SPARE


def release_if_full(folder: Path) -> None:
    """Deletes the reserve on a full disk, since even opening the database needs some space."""
    with suppress(OSError):
        if is_full(folder):
            (folder / RESERVE_FILE).unlink()


def refill(database: sqlite3.Connection, folder: Path) -> None:
    """Grows the reserve to its full size, or as far as the disk allows."""
    with suppress(OSError, sqlite3.DatabaseError):
        # Deleting frees pages in the database but no disk space. Moves can reuse those pages only
        # if the journal can grow, so the reserve shrinks by their size (a quarter of it at most).
        [(unused,)] = database.execute(
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        )
        wanted = RESERVE_BYTES - min(unused, RESERVE_BYTES // 4)
        with (folder / RESERVE_FILE).open("ab", buffering=0) as file:
            if file.tell() > wanted:
                file.truncate(wanted)
            while (missing := wanted - file.tell()) > 0:
                # Random, so that a file system cannot compress it.
                file.write(os.urandom(min(missing, _BLOCK)))


def with_space(database: sqlite3.Connection, folder: Path, write: Callable[[], _Result]) -> _Result:
    """Releases the reserve for `write` if needed. Run as one job, so no other write gets in."""
    if shutil.disk_usage(folder).free >= RESERVE_BYTES:
        return write()
    (folder / RESERVE_FILE).unlink(missing_ok=True)
    try:
        return write()
    finally:
        with suppress(sqlite3.DatabaseError):
            writing.empty_journal(database)
        refill(database, folder)
