"""Works around a damaged page, so that it costs only the owners whose rows were on it."""

import secrets
import sqlite3
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any, TypeVar

from vorhand.store.interface import Holdings, StoreDamaged
from vorhand.store.sqlite import reading
from vorhand.store.sqlite.folder import scores_schema

_Result = TypeVar("_Result")


def is_damage(error: sqlite3.Error) -> bool:
    # The error for text that is no UTF-8 is Python's own, and has no code.
    code: int = getattr(error, "sqlite_errorcode", 0)
    return code & 0xFF == sqlite3.SQLITE_CORRUPT or "Could not decode" in str(error)


def rebuild_scores(database: Connection) -> bool:
    """Rebuilds the scores from their table or their index, if just one of the two is damaged.

    All owners share these pages, so without a repair one damaged page would stop many tables.
    """
    sound = [
        source
        for source in _copies_of_scores(database)
        if _unless_damaged(_rows, database, f"SELECT total(score) {source}")
    ]
    if len(sound) != 1:
        return False
    # A damaged table can be renamed, but not dropped.
    suffix, source = f"_{secrets.token_hex(4)}", sound[0]
    with database:
        database.execute("BEGIN IMMEDIATE")
        create_table, create_index = scores_schema(suffix)
        database.execute(create_table)
        database.execute(f"INSERT INTO scores{suffix} SELECT owner, ranking, score {source}")
        database.execute(create_index)
        database.execute(f"ALTER TABLE scores RENAME TO damaged_scores{suffix}")
        database.execute(f"ALTER TABLE scores{suffix} RENAME TO scores")
    return True


def salvage(database: Connection, owner: str) -> tuple[Holdings | None, bool]:
    """What can be read of an owner, and whether that is all. None if its log is damaged."""
    entries = _unless_damaged(reading.whole_log, database, owner)
    records = _unless_damaged(reading.all_records, database, owner)
    scores = None
    for source in _copies_of_scores(database):
        query = f"SELECT ranking, score {source} WHERE owner = ?"
        scores = _unless_damaged(_rows, database, query, owner) if scores is None else scores
    if entries is None:
        return None, False
    found = Holdings(
        entries, records or {}, dict(scores or ()), reading.folded_length(database, owner)
    )
    is_all = records is not None and scores is not None
    return found if entries or records or scores else None, is_all


def next_owner(database: Connection, previous: str) -> tuple[str | None, bool]:
    """Like `reading.next_owner`, plus False if damage may have hidden an owner on the way."""
    found, is_sure = [], True
    for source in ("FROM entries", "FROM fields"):
        if (rows := _first_after(database, source, previous)) is None:
            rows, is_sure = _back_from_the_end(database, source, previous), False
        found += rows
    copies = _copies_of_scores(database)
    by_scores = (_first_after(database, source, previous) for source in copies)
    rows = next((rows for rows in by_scores if rows is not None), None)
    owners = [owner for (owner,) in [*found, *(rows or ())] if isinstance(owner, str)]
    return min((o for o in owners if o > previous), default=None), is_sure and rows is not None


def _first_after(database: Connection, source: str, previous: str) -> list[Any] | None:
    return _unless_damaged(_rows, database, f"SELECT min(owner) {source} WHERE owner > ?", previous)


def _back_from_the_end(database: Connection, source: str, previous: str) -> list[Any]:
    """The first owner after a damaged page, found by reading backwards from the last owner."""
    query = f"SELECT owner {source} WHERE owner > ? AND owner < ? ORDER BY owner DESC LIMIT 1"
    found: list[Any] = []
    limit = chr(0x10FFFF)
    while (rows := _unless_damaged(_rows, database, query, previous, limit)) and rows != found:
        found, limit = rows, rows[0][0]
    return found


def _copies_of_scores(database: Connection) -> list[str]:
    """How to select from the table alone, and from its index alone."""
    query = "SELECT name FROM pragma_index_list('scores') ORDER BY origin != 'pk'"
    return [f'FROM scores INDEXED BY "{name}"' for (name,) in database.execute(query)]


def _rows(database: Connection, query: str, *values: str) -> list[Any]:
    return database.execute(query, values).fetchall()


def _unless_damaged(read: Callable[..., _Result], *arguments: object) -> _Result | None:
    try:
        return read(*arguments)
    except StoreDamaged:
        return None
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        return None
