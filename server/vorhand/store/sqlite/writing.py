"""The writes, each one transaction. They block, so they run on the store's thread."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from sqlite3 import Connection

from vorhand.store import folding
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    UNFOLDED,
    Append,
    AppendOutcome,
    Holdings,
    IndexChange,
    Mark,
    SetField,
    SetRank,
)
from vorhand.store.sqlite import reading

# Each batch size is its own SQL statement, and all should fit the connection's cache of 128.
_APPENDS_PER_STATEMENT = 64


def commit(database: Connection, appends: Sequence[Append]) -> list[AppendOutcome]:
    outcomes: list[AppendOutcome] = []
    with _transaction(database):
        for start in range(0, len(appends), _APPENDS_PER_STATEMENT):
            outcomes += _append(database, appends[start : start + _APPENDS_PER_STATEMENT])
    return outcomes


def change(database: Connection, owner: str, changes: Sequence[IndexChange]) -> None:
    with _transaction(database):
        _apply(database, owner, changes)


def restore(database: Connection, owner: str, holdings: Holdings) -> bool:
    with _transaction(database):
        if reading.holdings(database, owner) is not None:
            return False
        packed, loose = folding.as_stored(holdings)
        _write_parts(database, owner, packed)
        first = max(packed.length - 1, 0)
        database.executemany(
            "INSERT INTO entries VALUES (?, ?, ?)",
            ((owner, position, entry) for position, entry in enumerate(loose, first)),
        )
        _apply(database, owner, holdings.as_changes())
        return True


def delete(database: Connection, owner: str, after: bytes) -> bool:
    with _transaction(database):
        if reading.last_id(database, owner) != after:
            return False
        for table in ("entries", "folded", "fields", "scores"):
            database.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))
        return True


def mark(database: Connection, origin: int, *, advances: bool) -> Mark:
    """A positive `origin` (a restore) resets the mark. If nothing changes, nothing is written."""
    with _transaction(database):
        database.execute("CREATE TABLE IF NOT EXISTS mark (origin INTEGER, count INTEGER)")
        if origin > 0:
            database.execute("DELETE FROM mark")
        database.execute(
            "INSERT INTO mark SELECT ?, 0 WHERE NOT EXISTS (SELECT * FROM mark)", (origin,)
        )
        if advances:
            database.execute("UPDATE mark SET count = count + 1")
        return Mark(*database.execute("SELECT origin, count FROM mark").fetchone())


def fold(database: Connection, owners: Sequence[str]) -> None:
    with _transaction(database):
        for owner in owners:
            length = reading.log_length(database, owner)
            folded = reading.folded_length(database, owner)
            if folded < length:
                start = folding.start_of_fold(folded)
                found = reading.log(database, owner, start, folding.FOLDED_AT_ONCE)
                packed = folding.fold_of(folded, found.entries)
                folded = packed.length
                _write_parts(database, owner, packed)
                database.execute(
                    "DELETE FROM entries WHERE owner = ? AND position < ?", (owner, folded)
                )
                database.execute(
                    "INSERT INTO entries VALUES (?, ?, ?)", (owner, folded - 1, packed.stub)
                )
            if folded == length:
                _apply(database, owner, [SetRank(UNFOLDED, None)])


def empty_journal(database: Connection) -> bool:
    """Empties the WAL, whose old pages still hold erased text. False while a backup reads it."""
    (patience,) = database.execute("PRAGMA busy_timeout").fetchone()
    database.execute("PRAGMA busy_timeout = 0")
    try:
        is_busy, *_ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        database.execute(f"PRAGMA busy_timeout = {patience}")
    return not is_busy


@contextmanager
def _transaction(database: Connection) -> Iterator[None]:
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def _write_parts(database: Connection, owner: str, packed: folding.Fold) -> None:
    database.executemany(
        "REPLACE INTO folded VALUES (?, ?, ?, ?)",
        ((owner, number, packed.length, part) for number, part in packed.parts.items()),
    )


def _append(database: Connection, appends: Sequence[Append]) -> list[AppendOutcome]:
    inserted = _insert_those_that_follow(database, appends)
    outcomes = []
    for append in appends:
        if append.owner in inserted:
            if append.changes:
                _apply(database, append.owner, append.changes)
            outcomes.append(AppendOutcome.STORED)
        else:
            found = reading.entry_id(database, append.owner, append.position)
            is_repeat = found == append.entry[:ENTRY_ID_SIZE]
            outcomes.append(AppendOutcome.STORED if is_repeat else AppendOutcome.CONFLICT)
    return outcomes


def _insert_those_that_follow(database: Connection, appends: Sequence[Append]) -> set[str]:
    """Inserts each append whose `after` is its log's last entry, and returns those owners.

    Two statements serve all appends, since after every statement and every row this thread has to
    win the interpreter's lock back from a busy event loop.
    """
    values: list[str | int | bytes] = []
    for append in appends:
        values += (append.owner, append.position, append.after, append.entry)
    rows = ",".join(["(?, ?, ?, ?)"] * len(appends))
    batch = f"WITH batch (owner, position, after, entry) AS (VALUES {rows})"
    following = f"""FROM batch WHERE coalesce(
        (SELECT position + 1 = batch.position AND substr(entry, 1, {ENTRY_ID_SIZE}) = batch.after
         FROM entries WHERE owner = batch.owner ORDER BY position DESC LIMIT 1),
        position = 0 AND after = x''
    )"""
    (owners,) = database.execute(
        f"{batch} SELECT coalesce(group_concat(owner, char(10)), '') {following}", values
    ).fetchone()
    database.execute(
        f"{batch} INSERT INTO entries SELECT owner, position, entry {following}", values
    )
    return set(owners.split("\n"))


def _apply(database: Connection, owner: str, changes: Sequence[IndexChange]) -> None:
    for change in changes:
        match change:
            case SetField(record, field, None):
                database.execute(
                    "DELETE FROM fields WHERE owner = ? AND record = ? AND field = ?",
                    (owner, record, field),
                )
            case SetField(record, field, value):
                database.execute(
                    "REPLACE INTO fields VALUES (?, ?, ?, ?)", (owner, record, field, value)
                )
            case SetRank(ranking, None):
                database.execute(
                    "DELETE FROM scores WHERE owner = ? AND ranking = ?", (owner, ranking)
                )
            case SetRank(ranking, score, if_new):
                insert = "INSERT OR IGNORE" if if_new else "REPLACE"
                database.execute(f"{insert} INTO scores VALUES (?, ?, ?)", (owner, ranking, score))
