"""Deletes abandoned tables, or only their chat and guests if they have a list.

Each step may be repeated. A deletion is conditional on the log's last entry, so it fails if a move
comes in between.
"""

import asyncio
from collections.abc import Awaitable, Callable

from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.peers import HEARTBEAT
from vorhand.hosting.logs.records import AUTHORS, NAMES
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.kept_for import is_kept
from vorhand.hosting.privacy.kinds import Sweep
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.service import Tables
from vorhand.skat.settlement import left_open
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    Holdings,
    IndexChange,
    SetField,
    SetRank,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.tables.lists import settlement_of
from vorhand.tables.state import Table
from vorhand.tables.views import face_key, player_key
from vorhand_protocol.errors import NoSuchTable, Refused, Unavailable

TABLES_AT_ONCE = 100
# Seconds for the other processes to say who is at a table. It also paces a long sweep.
WAIT_FOR_PEERS = 2 * HEARTBEAT
# Takes a room's id.
IsRoomUnfinished = Callable[[Logs, str], Awaitable[bool]]


class TableExpiry:
    def __init__(self, tables: Tables, is_room_unfinished: IsRoomUnfinished, sweep: Sweep) -> None:
        self._tables = tables
        self._is_room_unfinished = is_room_unfinished
        self._sweep = sweep
        self._store = sweep.logs.store

    async def run(self) -> None:
        for ranking, up_to in (
            (storage.IN_USE, self._sweep.abandoned_up_to),
            (storage.DORMANT, self._sweep.lists_abandoned_up_to),
        ):
            # The loop ends, since each table leaves this ranking or moves past `up_to`.
            while due := await self._store.read_ranking(ranking, TABLES_AT_ONCE, up_to=up_to):
                tables = [await self._load(owner) for owner, _ in due]
                await asyncio.sleep(WAIT_FOR_PEERS)
                for live in filter(None, tables):
                    try:
                        await self._expire(live)
                    except StoreDamaged:
                        await self._postpone(live.owner, self._sweep.now)

    async def _load(self, owner: str) -> LiveTable | None:
        try:
            return await self._tables.get(storage.table_id_of(owner))
        except Refused as refusal:
            if isinstance(refusal.reason, Unavailable):
                raise StoreUnavailable from None
            [first_game] = await self._store.read_fields(owner, storage.REVIEWS, ["1"])
            if isinstance(refusal.reason, NoSuchTable) and first_game is None:
                # A chat line that arrived just after its table was deleted.
                if await self._store.delete(owner, b""):
                    log_deletion(owner, "what was written to it after its deletion")
            else:
                # What cannot be read is left for the operator to look at.
                await self._postpone(owner, self._sweep.now)
            return None

    async def _expire(self, live: LiveTable) -> None:
        holdings = await self._store.export(live.owner)
        if holdings is None or not holdings.entries or live.ended is not None:
            return
        last_id = holdings.entries[-1][:ENTRY_ID_SIZE]
        presence = live.facts.presence
        if live.audience or presence.online or presence.spectators or last_id != live.tail.last_id:
            await self._postpone(live.owner, self._sweep.now)
            return
        last_used = max(
            storage.decode_entry(holdings.entries[-1]).at,
            holdings.scores.get(storage.IN_USE, 0),
            holdings.scores.get(storage.DORMANT, 0),
        )
        games = len(holdings.records.get(storage.REVIEWS, ()))
        if last_used > self._sweep.abandoned_up_to:
            await self._postpone(live.owner, last_used)
            return
        table = live.table
        if await self._is_still_needed(live.owner, table):
            await self._clear_guests(live, holdings, self._sweep.now)
        elif games and last_used > self._sweep.lists_abandoned_up_to:
            await self._clear_guests(live, holdings, last_used)
        elif await self._store.delete(live.owner, last_id):
            log_deletion(live.owner, f"an abandoned table with {games} games")
        self._tables.reread_everywhere(live.id)

    async def _is_still_needed(self, owner: str, table: Table) -> bool:
        """Money is open, it is a group's evening, or its tournament has yet to end."""
        if table.fixture is None:
            is_evening = table.games_finished > 0 and await is_kept(self._store, owner)
            return is_evening or bool(left_open(settlement_of(table)))
        if await is_kept(self._store, f"room:{table.fixture.room}"):
            return True
        return await self._is_room_unfinished(self._sweep.logs, table.fixture.room)

    async def _clear_guests(self, live: LiveTable, holdings: Holdings, last_used: int) -> None:
        changes = _without_guests(holdings, live.table)
        ranks = [SetRank(storage.IN_USE, None), SetRank(storage.DORMANT, last_used)]
        await self._store.change(live.owner, [*changes, *ranks])
        if changes:
            log_deletion(live.owner, "the chat and the guests' names of an abandoned table")

    async def _postpone(self, owner: str, last_used: int) -> None:
        changes = [SetRank(storage.IN_USE, last_used), SetRank(storage.DORMANT, None)]
        await self._store.change(owner, changes)


def _without_guests(holdings: Holdings, table: Table) -> list[IndexChange]:
    """Removes the chat, and the names and rankings of those neither on the list nor seated."""
    seated = {seat.player for seat in table.seats if seat}
    staying = {
        player_key(player): member.holder
        for player, member in enumerate(table.members)
        if member.holder and (member.has_played or player in seated)
    }
    staying |= {face_key(holder): holder for holder in staying.values()}
    authors = holdings.records.get(AUTHORS, {})
    people = {*staying.values(), *(authors[key].decode() for key in authors.keys() & staying)}
    changes: list[IndexChange] = [
        SetField(record, key, None)
        for record in (storage.CHAT, NAMES, AUTHORS)
        for key in holdings.records.get(record, ())
        if key not in staying
    ]
    for ranking in holdings.scores:
        identity = ranking.partition(":")[2]
        if ranking in storage.rankings_of(identity) and identity not in people:
            changes.append(SetRank(ranking, None))
    return changes
