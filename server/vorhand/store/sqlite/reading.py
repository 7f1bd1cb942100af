"""The queries. They block, so they run on the store's thread."""

from collections.abc import Sequence
from sqlite3 import Connection

from vorhand.store.interface import ENTRY_ID_SIZE, Holdings, LogSlice

_HIGHEST_INTEGER = 2**63 - 1
_NO_LIMIT = -1


def log(database: Connection, owner: str, start: int, count: int) -> LogSlice:
    if start < 0:
        (length,) = database.execute(
            "SELECT coalesce(max(position) + 1, 0) FROM entries WHERE owner = ?", (owner,)
        ).fetchone()
        start = max(0, length + start)
    rows = database.execute(
        "SELECT entry FROM entries WHERE owner = ? AND position >= ? ORDER BY position LIMIT ?",
        (owner, start, count),
    )
    return LogSlice(start, [entry for (entry,) in rows])


def entry_id(database: Connection, owner: str, position: int) -> bytes:
    """Empty if there is no such entry."""
    return b"".join(log(database, owner, position, 1).entries)[:ENTRY_ID_SIZE]


def records(database: Connection, owners: Sequence[str], record: str) -> list[dict[str, bytes]]:
    query = "SELECT field, value FROM fields WHERE owner = ? AND record = ?"
    return [dict(database.execute(query, (owner, record))) for owner in owners]


def fields(
    database: Connection, owner: str, record: str, names: Sequence[str]
) -> list[bytes | None]:
    query = "SELECT (SELECT value FROM fields WHERE owner = ? AND record = ? AND field = ?)"
    return [database.execute(query, (owner, record, name)).fetchone()[0] for name in names]


def ranking(
    database: Connection, name: str, count: int, up_to: int | None
) -> list[tuple[str, int]]:
    return database.execute(
        "SELECT owner, score FROM scores WHERE ranking = ? AND score <= ?"
        " ORDER BY score DESC, owner DESC LIMIT ?",
        (name, _HIGHEST_INTEGER if up_to is None else up_to, count),
    ).fetchall()


def next_owner(database: Connection, previous: str) -> str | None:
    owner: str | None = database.execute(
        """SELECT min(owner) FROM (
            SELECT min(owner) AS owner FROM entries WHERE owner > :previous
            UNION ALL SELECT min(owner) FROM fields WHERE owner > :previous
            UNION ALL SELECT min(owner) FROM scores WHERE owner > :previous
        )""",
        {"previous": previous},
    ).fetchone()[0]
    return owner


def whole_log(database: Connection, owner: str) -> list[bytes]:
    return log(database, owner, 0, _NO_LIMIT).entries


def all_records(database: Connection, owner: str) -> dict[str, dict[str, bytes]]:
    by_record: dict[str, dict[str, bytes]] = {}
    for record, field, value in database.execute(
        "SELECT record, field, value FROM fields WHERE owner = ?", (owner,)
    ):
        by_record.setdefault(record, {})[field] = value
    return by_record


def holdings(database: Connection, owner: str) -> Holdings | None:
    entries, by_record = whole_log(database, owner), all_records(database, owner)
    scores = dict(database.execute("SELECT ranking, score FROM scores WHERE owner = ?", (owner,)))
    return Holdings(entries, by_record, scores) if entries or by_record or scores else None
