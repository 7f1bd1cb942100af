"""Opens the data folder: private, locked, and of a known format."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection

from vorhand.store.interface import FORMAT_VERSION, StoreUnfit, require_known_format
from vorhand.store.sqlite import reserve

DATA_FILE = "vorhand.sqlite3"
LOCK_FILE = "vorhand.lock"
# An empty file whose modification time is the time of the last backup.
LAST_BACKUP_FILE = "last-backup"


def scores_schema(suffix: str = "") -> list[str]:
    return [
        f"""CREATE TABLE scores{suffix} (
    owner TEXT, ranking TEXT, score INTEGER NOT NULL, PRIMARY KEY (owner, ranking)
) WITHOUT ROWID""",
        f"CREATE INDEX scores_in_order{suffix} ON scores{suffix} (ranking, score, owner)",
    ]


# This table keeps its rowid: WITHOUT ROWID, each row over 1 KB would take whole pages to itself.
_FOLDED = """TABLE IF NOT EXISTS folded (
    owner TEXT, number INTEGER, length INTEGER NOT NULL, part BLOB NOT NULL, UNIQUE (owner, number)
)"""
_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    owner TEXT, position INTEGER, entry BLOB NOT NULL, PRIMARY KEY (owner, position)
) WITHOUT ROWID;
CREATE TABLE fields (
    owner TEXT, record TEXT, field TEXT, value BLOB NOT NULL, PRIMARY KEY (owner, record, field)
) WITHOUT ROWID;
{";".join(scores_schema())};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


def open_folder(folder: Path) -> tuple[Connection, ExitStack]:
    """The database, and what to close in order to give the folder up."""
    try:
        with ExitStack() as opened:
            _make_private(folder)
            reserve.release_if_full(folder)
            _lock(opened.enter_context(_connect(folder / LOCK_FILE, patience=0)), folder)
            database = opened.enter_context(_connect(folder / DATA_FILE, patience=2))
            _prepare(database)
            return database, opened.pop_all()
    except (OSError, sqlite3.DatabaseError) as error:
        raise StoreUnfit(f"The data folder {folder} cannot be used: {error}") from error


def open_snapshot(folder: Path) -> tuple[Connection, ExitStack]:
    """The data as it is now, to read only. It needs no lock, so a server may go on writing."""
    try:
        if not (folder / DATA_FILE).is_file():
            raise StoreUnfit(f"There is no Vorhand data in {folder}. See --data and --redis.")
        with ExitStack() as opened:
            database = opened.enter_context(_connect(folder / DATA_FILE, patience=2))
            database.execute("BEGIN")
            # A file of format 1 lacks this table.
            if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'folded'").fetchall():
                database.execute(f"CREATE TEMP {_FOLDED}")
            database.execute("PRAGMA query_only = ON")
            require_known_format(database.execute("PRAGMA user_version").fetchone()[0])
            return database, opened.pop_all()
    except (OSError, sqlite3.DatabaseError) as error:
        raise StoreUnfit(f"The data folder {folder} cannot be read: {error}") from error


def _make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A folder that serves other purposes, or is someone else's, keeps its mode.
    if not any(folder.iterdir()):
        with suppress(PermissionError):
            folder.chmod(0o700)


def _connect(file: Path, patience: float) -> closing[Connection]:
    # Only a new file is touched: closing any descriptor of a file drops the process's locks on it.
    with suppress(FileExistsError):
        file.touch(mode=0o600, exist_ok=False)
    return closing(sqlite3.connect(file, timeout=patience, isolation_level=None))


def _lock(lock: Connection, folder: Path) -> None:
    """SQLite's lock works on every system, and ends with the process however that dies."""
    try:
        lock.execute("PRAGMA journal_mode = MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreUnfit(
            f"Another Vorhand is using the data folder {folder}. Stop it or choose another "
            "folder. Several processes need Redis."
        ) from None


def _prepare(database: Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    require_known_format(version)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    database.execute("PRAGMA fullfsync = ON")
    database.execute("PRAGMA secure_delete = ON")
    if version == 0:
        database.executescript(_SCHEMA)
    elif version < FORMAT_VERSION:
        # From now on an earlier release, which would misread what we write, refuses the file.
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.execute(f"CREATE {_FOLDED}")
