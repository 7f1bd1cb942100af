"""The queries. They block, so they run on the store's thread."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from vorhand.store.folding import PART, STUB, Excerpt
from vorhand.store.interface import ENTRY_ID_SIZE, Holdings, LogSlice

_HIGHEST_INTEGER = 2**63 - 1


def log(database: Connection, owner: str, start: int, count: int) -> LogSlice:
    length = log_length(database, owner)
    start = max(0, length + start) if start < 0 else start
    stop, folded = min(start + count, length), folded_length(database, owner, start)
    rows = database.execute(
        "SELECT entry FROM entries WHERE owner = ? AND position >= ? AND position < ?"
        " ORDER BY position",
        (owner, max(start, folded), stop),
    )
    return LogSlice(start, _with_folded(database, owner, range(start, stop), folded, rows))


def entries(database: Connection, owner: str, positions: Sequence[int]) -> list[bytes]:
    length = log_length(database, owner)
    folded = folded_length(database, owner, min(positions, default=length))
    positions = [position for position in positions if position < length]
    query = "SELECT entry FROM entries WHERE owner = ? AND position = ?"
    rows = [row for at in positions if at >= folded for row in database.execute(query, (owner, at))]
    return _with_folded(database, owner, positions, folded, rows)


def log_length(database: Connection, owner: str) -> int:
    query = "SELECT coalesce(max(position) + 1, 0) FROM entries WHERE owner = ?"
    return int(database.execute(query, (owner,)).fetchone()[0])


def folded_length(database: Connection, owner: str, start: int = 0) -> int:
    """How many entries are folded. May return 0 instead if the entry at `start` is not folded.

    The shortcut avoids the shared `folded` table, so that damage there does not stop every log.
    """
    query = f"""SELECT CASE WHEN (
        SELECT position = :start AND substr(entry, {ENTRY_ID_SIZE + 1}) != :stub FROM entries
        WHERE owner = :owner AND position >= :start ORDER BY position LIMIT 1
    ) IS NOT 0 THEN 0 ELSE coalesce(
        (SELECT length FROM folded WHERE owner = :owner ORDER BY number DESC LIMIT 1), 0
    ) END"""
    values = {"owner": owner, "start": start, "stub": STUB}
    return int(database.execute(query, values).fetchone()[0])


def _with_folded(
    database: Connection,
    owner: str,
    positions: Sequence[int],
    folded: int,
    loose: Iterable[tuple[bytes]],
) -> list[bytes]:
    numbers = {position // PART for position in positions if position < folded}
    query = "SELECT (SELECT part FROM folded WHERE owner = ? AND number = ?)"
    parts = {n: database.execute(query, (owner, n)).fetchone()[0] for n in numbers}
    return Excerpt(owner, positions, folded, parts, [entry for (entry,) in loose]).entries()


def entry_id(database: Connection, owner: str, position: int) -> bytes:
    """Empty if there is no such entry."""
    return b"".join(log(database, owner, position, 1).entries)[:ENTRY_ID_SIZE]


def last_id(database: Connection, owner: str) -> bytes:
    """Unpacks nothing, so that a log with a damaged part can be deleted."""
    query = "SELECT entry FROM entries WHERE owner = ? ORDER BY position DESC LIMIT 1"
    return b"".join(database.execute(query, (owner,)).fetchone() or ())[:ENTRY_ID_SIZE]


def last_ids(database: Connection, owners: Sequence[str]) -> list[bytes]:
    return [last_id(database, owner) for owner in owners]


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
    return log(database, owner, 0, _HIGHEST_INTEGER).entries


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
    folded = folded_length(database, owner)
    return Holdings(entries, by_record, scores, folded) if entries or by_record or scores else None
