"""What profiles need to know of a table."""

from msgspec import Struct
from msgspec.structs import replace

from vorhand.accounts.counts import Counts, add, counts_by_player
from vorhand.accounts.log_cache import LogCache
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import Store


class TableTotals(Struct):
    # The time of the latest move, and how many rows are counted.
    at: int
    rows: int
    public: bool
    room: str | None
    # By player number. Whoever takes over a seat by a seat link is credited with all its games.
    holders: tuple[str | None, ...]
    with_people: dict[int, Counts]
    with_computers: dict[int, Counts]
    # At a tournament's table: its series, and its entrants by player number. Not in format 1.
    series: int = 0
    entrants: tuple[int, ...] = ()

    def counts_of(self, identity: str, *columns: dict[int, Counts]) -> Counts:
        total: Counts = {}
        for by_player in columns:
            for player, counts in by_player.items():
                if self.holders[player] == identity:
                    add(total, counts)
        return total


async def _make(store: Store, owner: str, old: TableTotals | None) -> TableTotals | None:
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
            for player, counts in counts_by_player(row):
                add(by_player.setdefault(player, {}), counts)
    public = table.options.public
    totals = TableTotals(state.since, table.games_open, public, None, holders, people, computers)
    if (fixture := table.fixture) is None:
        return totals
    entrants = fixture.orders.entrants[: len(holders)]
    return replace(totals, room=fixture.room, series=fixture.series, entrants=entrants)


TABLE_TOTALS = LogCache("tallies", TableTotals, _make)
