"""The store that needs nothing installed: one SQLite file, used by one process."""

from vorhand.store.sqlite.store import SqliteStore

__all__ = ["SqliteStore"]
