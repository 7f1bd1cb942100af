"""What profiles need to know of a table."""

from msgspec import Struct
from msgspec.structs import replace

from vorhand.accounts.digests import Digest
from vorhand.accounts.tallies import Tally, add, tallies_of
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import Store


class TableDigest(Struct):
    # The time of the latest move, and how many rows are counted.
    at: int
    rows: int
    public: bool
    room: str | None
    # By player number. A seat link hands a column on, with all its games.
    holders: tuple[str | None, ...]
    with_people: dict[int, Tally]
    with_computers: dict[int, Tally]
    # At a tournament's table: its series, and its entrants by player number. Not in format 1.
    series: int = 0
    entrants: tuple[int, ...] = ()

    def tally_of(self, identity: str, *columns: dict[int, Tally]) -> Tally:
        total: Tally = {}
        for by_player in columns:
            for player, tally in by_player.items():
                if self.holders[player] == identity:
                    add(total, tally)
        return total


async def _make(store: Store, owner: str, old: TableDigest | None) -> TableDigest | None:
    if (loaded := await read_table(store, owner)) is None:
        return None
    state, _, records = loaded
    table = state.table
    if table.given_deal is not None:
        return None
    # Rows never change, so only new ones are read.
    old = old if old is not None and old.rows <= table.games_open else None
    holders = tuple(member.holder for member in table.members)
    people, computers = (old.with_people, old.with_computers) if old else ({}, {})
    for first in range(old.rows + 1 if old else 1, table.games_open + 1, storage.MAX_ROWS):
        for row in await records.read_rows(store, owner, first, table.games_open):
            by_player = people if all(holders[player] for player in row.seated) else computers
            for player, tally in tallies_of(row):
                add(by_player.setdefault(player, {}), tally)
    public = table.options.public
    digest = TableDigest(state.since, table.games_open, public, None, holders, people, computers)
    if (fixture := table.fixture) is None:
        return digest
    entrants = fixture.orders.entrants[: len(holders)]
    return replace(digest, room=fixture.room, series=fixture.series, entrants=entrants)


TABLE_DIGEST = Digest("tallies", TableDigest, _make)
