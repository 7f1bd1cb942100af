"""One person's data: finding it at their tables, handing it out, and erasing it.

Logs and lists know people only by number and by the digest of a secret, so they stay whole.
"""

import contextlib
from collections.abc import AsyncIterator

from msgspec import DecodeError

from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.peer_messages import StoredChatLine
from vorhand.hosting.logs.records import AUTHORS, NAMES, read_authors, read_names, read_records
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.chat import read_chat
from vorhand.hosting.tables.format_1 import NO_RECORDS, Records
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tables.log import DamagedLog
from vorhand.tables.state import Table
from vorhand.tables.views import face_key, face_of, is_face_key, player_key, player_views
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Refused
from vorhand_protocol.personal import OwnLine, TableData
from vorhand_protocol.table import Row

# The most that one export covers: a table a day for 27 years. Erasing has no such limit.
MAX_TABLES = 10_000
ROWS_PER_PART = 200


class StoredAtTable(Value, frozen=True):
    """What one table holds of one person."""

    table: Table | None
    all_names: dict[str, str]
    own_players: tuple[int, ...]
    name_keys: list[str]
    lines: list[StoredChatLine]
    records: Records


async def read_parts(
    store: Store, identity: str, cursor: str | None
) -> AsyncIterator[tuple[str, TableData]]:
    """The parts from `cursor` on, each with its own cursor: a table and a deal's number."""
    first_table, _, first_row = (cursor or ":1").partition(":")
    for owner in await tables_with(store, identity):
        table_id = storage.table_id_of(owner)
        if table_id < first_table:
            continue
        found = await _read_one(store, owner, identity)
        games = found.table.games_open if found.table and found.own_players else 0
        start = int(first_row) if table_id == first_table else 1
        for first in range(start, max(games, 1) + 1, ROWS_PER_PART):
            last = min(games, first + ROWS_PER_PART - 1)
            rows = tuple(await found.records.read_rows(store, owner, first, last))
            yield f"{table_id}:{first}", _part(table_id, identity, found, rows)


async def erase(erasure: Erasure) -> None:
    store, identity = erasure.store, erasure.identity
    while owners := await tables_with(store, identity):
        for owner in owners:
            found = await _read_one(store, owner, identity)
            changes: list[IndexChange] = [
                SetRank(name, None) for name in storage.rankings_of(identity)
            ]
            changes += [SetField(storage.CHAT, said.line.id, None) for said in found.lines]
            for key in (*found.name_keys, face_key(identity)):
                changes += [SetField(record, key, None) for record in (NAMES, AUTHORS)]
            await store.change(owner, changes)
            log_deletion(owner, "a person's names and chat lines, on request")
            await erasure.announce(owner)


async def read_names_given(store: Store, identity: str) -> set[str]:
    return set(await read_names_typed(store, identity, await tables_with(store, identity)))


async def read_names_typed(store: Store, identity: str, owners: list[str]) -> list[str]:
    """What the person has called themselves at these tables."""
    authors = await read_records(store, owners, AUTHORS)
    return [
        name.decode()
        for owner, names in (await read_records(store, owners, NAMES)).items()
        for key, name in names.items()
        if authors[owner].get(key) == identity.encode() and not is_face_key(key)
    ]


async def people_called(store: Store, table_id: str, name: str) -> dict[str, str]:
    """The identities that gave this name at the table, each with its place there, in words."""
    owner = storage.owner_of(table_id)
    found = {
        said.identity: "in the chat"
        for said in await read_chat(store, owner)
        if said.line.name == name and said.line.player is None
    }
    authors = await read_authors(store, owner)
    for key, given in sorted((await read_names(store, owner)).items()):
        if given == name and key in authors and not is_face_key(key):
            kind, _, number = key.partition(":")
            is_player = kind == "player"
            found[authors[key]] = f"column {int(number) + 1}" if is_player else "an onlooker"
    return found


async def read_stored(store: Store, identity: str) -> AsyncIterator[tuple[str, StoredAtTable]]:
    for owner in await tables_with(store, identity):
        yield owner, await _read_one(store, owner, identity)


async def tables_with(store: Store, identity: str) -> list[str]:
    rankings = [
        await store.read_ranking(name, MAX_TABLES) for name in storage.rankings_of(identity)
    ]
    return sorted({owner for ranking in rankings for owner, _ in ranking})


async def _read_one(store: Store, owner: str, identity: str) -> StoredAtTable:
    table, records = None, NO_RECORDS
    # Names and chat can be exported and erased even if the log is damaged.
    with contextlib.suppress(DamagedLog, DecodeError, Refused):
        if (loaded := await read_table(store, owner)) is not None:
            table, records = loaded[0].table, loaded[2]
    members = table.members if table else ()
    own_players = tuple(n for n, member in enumerate(members) if member.holder == identity)
    names = await read_names(store, owner)
    authors = await read_authors(store, owner)
    # Whoever took over a seat by a seat link bears a name that another browser typed.
    inherited = {player_key(player) for player in own_players}
    keys = [key for key in sorted(names) if key in inherited or authors.get(key) == identity]
    keys = [key for key in keys if not is_face_key(key)]
    signatures = {(key, names[key]) for key in keys}
    lines = [
        said
        for said in await read_chat(store, owner)
        if said.identity == identity
        or (
            said.line.player is not None
            and (player_key(said.line.player), said.line.name) in signatures
        )
    ]
    return StoredAtTable(table, names, own_players, keys, lines, records)


def _part(table_id: str, identity: str, found: StoredAtTable, rows: tuple[Row, ...]) -> TableData:
    table = found.table if found.own_players else None
    lines = [said.line for said in found.lines]
    return TableData(
        table_id,
        tuple(found.all_names[key] for key in found.name_keys),
        tuple(OwnLine(line.at, line.name, line.phrase or line.text) for line in lines),
        found.own_players,
        player_views(table, found.all_names) if table else (),
        rows,
        face_of(identity, found.all_names),
    )
