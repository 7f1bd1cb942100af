"""Clears away what abandoned tables and their guests leave behind.

Every process sweeps. A sweep reads only tables that are due, each step may be repeated, and a
deletion is conditional on the log's last entry, so it loses to any move.
"""

import asyncio
import contextlib
from dataclasses import dataclass

from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.peers import HEARTBEAT
from vorhand.hosting.logs.records import AUTHORS, NAMES
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.document_retention import DocumentSweep
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.sheets import service, upkeep
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.live_table import LiveTable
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
from vorhand.tables.views import player_key
from vorhand_protocol.errors import NoSuchTable, Refused, Unavailable

SWEEP_EVERY = 3600.0
TABLES_AT_ONCE = 100
# Time for the other processes to say who is at a table. It also paces a long sweep.
ROLL_CALL = 2 * HEARTBEAT


@dataclass(frozen=True)
class Retention:
    """Days without use. None is for ever."""

    days: int | None = 90
    days_for_lists: int | None = None


async def keep_sweeping(rooms: Rooms, retention: Retention) -> None:
    while True:
        with contextlib.suppress(StoreUnavailable):
            await Sweep(rooms, retention, await _surely_reached(rooms.logs)).run()
        await asyncio.sleep(SWEEP_EVERY)


async def _surely_reached(logs: Logs) -> int:
    """A time that has come even if the clock is far ahead, or was at the start."""
    now = now_ms() - logs.clock.recent_advance_ms()
    if not logs.clock.has_just_started:
        return now
    uses = [
        at
        for ranking in (storage.IN_USE, service.BLANK, service.WRITTEN)
        for _, at in await logs.store.read_ranking(ranking, 1, up_to=now - DAY_MS)
    ]
    return max(uses, default=0) + DAY_MS


class Sweep:
    def __init__(self, rooms: Rooms, retention: Retention, now: int) -> None:
        self._rooms = rooms
        self._store = rooms.logs.store
        self._now = now
        self._idle_since = _days_before(now, retention.days)
        self._lists_idle_since = _days_before(now, retention.days_for_lists)

    async def run(self) -> None:
        await upkeep.index_format_1(self._store)
        await DocumentSweep(self._rooms, self._now, self._idle_since, self._lists_idle_since).run()
        for ranking, up_to in (
            (storage.IN_USE, self._idle_since),
            (storage.DORMANT, self._lists_idle_since),
        ):
            # Every table that is visited leaves this part of the ranking.
            while due := await self._store.read_ranking(ranking, TABLES_AT_ONCE, up_to=up_to):
                tables = [await self._load(owner) for owner, _ in due]
                await asyncio.sleep(ROLL_CALL)
                for live in filter(None, tables):
                    try:
                        await self._visit(live)
                    except StoreDamaged:
                        await self._put_off(live.owner, self._now)

    async def _load(self, owner: str) -> LiveTable | None:
        try:
            return await self._rooms.tables.get(storage.table_id_of(owner))
        except Refused as refusal:
            if isinstance(refusal.reason, Unavailable):
                raise StoreUnavailable from None
            [first_row] = await self._store.read_fields(owner, storage.ROWS, ["1"])
            if isinstance(refusal.reason, NoSuchTable) and first_row is None:
                # A chat line that arrived just after its table was deleted.
                if await self._store.delete(owner, b""):
                    log_deletion(owner, "what was written to it after its deletion")
            else:
                # What cannot be read is left for the operator to look at.
                await self._put_off(owner, self._now)
            return None

    async def _visit(self, live: LiveTable) -> None:
        holdings = await self._store.export(live.owner)
        if holdings is None or not holdings.entries or live.ended is not None:
            return
        last_id = holdings.entries[-1][:ENTRY_ID_SIZE]
        presence = live.facts.presence
        if live.audience or presence.online or presence.spectators or last_id != live.tail.last_id:
            await self._put_off(live.owner, self._now)
            return
        last_used = max(
            storage.decode_entry(holdings.entries[-1]).at,
            holdings.scores.get(storage.IN_USE, 0),
            holdings.scores.get(storage.DORMANT, 0),
        )
        games = len(holdings.records.get(storage.ROWS, ()))
        if last_used > self._idle_since:
            await self._put_off(live.owner, last_used)
            return
        table = live.table
        if await self._is_still_needed(table):
            await self._clear_guests(live, holdings, self._now)
        elif games and last_used > self._lists_idle_since:
            await self._clear_guests(live, holdings, last_used)
        elif await self._store.delete(live.owner, last_id):
            log_deletion(live.owner, f"an abandoned table with {games} games")
        self._rooms.tables.reread_everywhere(live.id)

    async def _is_still_needed(self, table: Table) -> bool:
        """Money is open, or the table belongs to a tournament that has yet to end."""
        if table.fixture is None:
            return bool(left_open(settlement_of(table)))
        try:
            live = await self._rooms.get(table.fixture.room)
        except Refused as refusal:
            return not isinstance(refusal.reason, NoSuchTable)
        return live.room.phase != "finished"

    async def _clear_guests(self, live: LiveTable, holdings: Holdings, last_used: int) -> None:
        changes = _without_guests(holdings, live.table)
        ranks = [SetRank(storage.IN_USE, None), SetRank(storage.DORMANT, last_used)]
        await self._store.change(live.owner, [*changes, *ranks])
        if changes:
            log_deletion(live.owner, "the chat and the guests' names of an abandoned table")

    async def _put_off(self, owner: str, last_used: int) -> None:
        changes = [SetRank(storage.IN_USE, last_used), SetRank(storage.DORMANT, None)]
        await self._store.change(owner, changes)


def _days_before(now: int, days: int | None) -> int:
    return -1 if days is None else now - days * DAY_MS


def _without_guests(holdings: Holdings, table: Table) -> list[IndexChange]:
    """Removes the chat, and every trace outside the log of those neither on the list nor seated."""
    seated = {seat.player for seat in table.seats if seat}
    staying = {
        player_key(player): member.holder
        for player, member in enumerate(table.members)
        if member.holder and (member.has_played or player in seated)
    }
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
