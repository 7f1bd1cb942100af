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
    """Opening the database takes a little space too."""
    with suppress(OSError):
        if is_full(folder):
            (folder / RESERVE_FILE).unlink()


def refill(database: sqlite3.Connection, folder: Path) -> None:
    """As far as the disk allows."""
    with suppress(OSError, sqlite3.DatabaseError):
        # Deleting frees pages, and does not shrink the file. Moves can use those pages only if the
        # journal has room, so the reserve gives up as much.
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


def with_room(database: sqlite3.Connection, folder: Path, write: Callable[[], _Result]) -> _Result:
    """One job of the store's thread, so that no other write can take the released space."""
    if shutil.disk_usage(folder).free >= RESERVE_BYTES:
        return write()
    (folder / RESERVE_FILE).unlink(missing_ok=True)
    try:
        return write()
    finally:
        with suppress(sqlite3.DatabaseError):
            writing.empty_journal(database)
        refill(database, folder)
