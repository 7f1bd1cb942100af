"""Brings a room's orders to its tables, and opens those that do not exist yet.

Orders say who sits at a table and on what terms. The room stays in ROOMS_DUE until every table
has them, so if this process dies, another finishes the job. Repeats and races are harmless: a
table's id is derived from the room, and a table ignores orders older than those it has.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import Turns
from vorhand.hosting.limits.payers import Payer
from vorhand.hosting.logs.charged_store import NEW_LOG, growth_by_changes
from vorhand.hosting.logs.records import try_to_rank
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.rooms.storage import ROOMS_DUE, owner_of
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.progress import progress_changes
from vorhand.hosting.tables.service import Tables, first_changes
from vorhand.hosting.tasks import spawn, with_store_timeout
from vorhand.store.interface import IndexChange, SetRank, StoreUnavailable
from vorhand.tables.fixture import NOBODY, Instruct, Orders
from vorhand.tables.views import player_key
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.orders import new_table, orders_for, undelivered
from vorhand.tournaments.overview import Overview
from vorhand_protocol.errors import NoSuchTable, OverLimit, Refused, Stale, TableBroken, Unavailable

log = logging.getLogger(__name__)
TABLES_AT_ONCE = 100
# What opening a table or bringing it orders takes: seconds of the event loop's time, and bytes.
DELIVERY_FEE, FIRST_ENTRY = 0.0005, 3000
OVER_LIMIT_FOR_MS = 10_000


class OrderDelivery:
    def __init__(self, tables: Tables, get_room: Callable[[str], Awaitable[LiveRoom]]) -> None:
        self._tables = tables
        self._store = tables.logs.store
        self._get_room = get_room
        self.running: dict[str, asyncio.Task[None]] = {}

    def deliver(self, room_id: str) -> None:
        if room_id not in self.running:
            self.running[room_id] = spawn(self._run(room_id))

    async def _run(self, room_id: str) -> None:
        try:
            live = await self._get_room(room_id)
            await live.perform("", "", lambda draft: None)
            while undelivered(live.room):
                await self._deliver_all(live)
        except StoreUnavailable:
            pass
        except Refused as refusal:
            if not isinstance(refusal.reason, Unavailable):
                # A room that stayed due would be tried again by every process at every tick.
                is_temporary = isinstance(refusal.reason, OverLimit)
                due = now_ms() + OVER_LIMIT_FOR_MS if is_temporary else None
                await try_to_rank(self._store, owner_of(room_id), ROOMS_DUE, due)
        finally:
            del self.running[room_id]

    async def _deliver_all(self, live: LiveRoom) -> None:
        overview = live.overview
        tables = undelivered(overview.room)
        sponsor, turns = live.sponsors.of(live.id), Turns()
        # Each entrant pays for their own try, or one of them could keep all others from theirs.
        if sponsor is not None and not overview.room.is_anytime:
            new = sum(overview.table_id(*table) is None for table in tables)
            if not (sponsor.may_start_work() and sponsor.take("room_tables", new)):
                raise Refused(OverLimit("tables"))
        for start in range(0, len(tables), TABLES_AT_ONCE):
            some = tables[start : start + TABLES_AT_ONCE]
            await asyncio.gather(*(self._deliver(overview, *at, sponsor, turns) for at in some))

        def note(draft: RoomDraft) -> None:
            if draft.room.head.delivered < overview.room.revision:
                draft.set_head(delivered=overview.room.revision)

        await live.perform("", "", note)

    async def _deliver(
        self, overview: Overview, series: int, table: int, sponsor: Payer | None, turns: Turns
    ) -> None:
        pace = sponsor.address.requests if sponsor else None
        if pace is not None and not pace.begin(DELIVERY_FEE):
            await pace.wait_to_begin(DELIVERY_FEE, turns)
        may_be_new = overview.table_id(series, table) is None
        try:
            if not (may_be_new and await self._open(overview, series, table, sponsor)):
                await with_store_timeout(self._instruct(overview, series, table))
        except (Refused, StoreUnavailable) as fault:
            is_lost = isinstance(fault, Refused) and fault.reason in (NoSuchTable(), TableBroken())
            if not is_lost and not overview.room.sitting(series, table).closing.abandoned:
                raise
            # One lost table must not keep the others from their orders.
            table_id = overview.room.table_id(series, table)
            log.error("a room's table is lost", extra={"table": table_id})

    async def _open(
        self, overview: Overview, series: int, table: int, sponsor: Payer | None
    ) -> bool:
        now, seed = now_ms(), self._tables.context.shuffler.new_seed()
        state = new_table(overview.room, series, table, seed, now)
        changes = first_changes(state, now) + progress_changes(state)
        changes += _name_changes(overview, state.table.its_fixture.orders)
        if sponsor is not None and not overview.room.is_anytime:
            sponsor.owe("storage", NEW_LOG + FIRST_ENTRY + growth_by_changes(changes))
        table_id = overview.room.table_id(series, table)
        return await self._tables.start_log(table_id, 0, now, state, changes)

    async def _instruct(self, overview: Overview, series: int, table: int) -> None:
        live = await self._tables.get(overview.room.table_id(series, table))
        orders, facts = orders_for(overview.room, series, table), live.facts
        names = [facts.names.get(player_key(player), "") for player in range(len(orders.entrants))]
        holders = facts.state.table.its_fixture.orders.holders
        if orders.holders != holders or list(map(overview.name, orders.entrants)) != names:
            await self._store.change(live.owner, _name_changes(overview, orders))
            self._tables.reread_everywhere(live.id)
        reason = await live.submit_by_server(Instruct(orders))
        if reason is not None and not isinstance(reason, Stale):
            raise Refused(reason)


def _name_changes(overview: Overview, orders: Orders) -> list[IndexChange]:
    changes: list[IndexChange] = [SetRank(storage.IN_USE, now_ms())]
    for player, entrant in enumerate(orders.entrants):
        if name := overview.name(entrant):
            identity = overview.room.entrants[entrant].identity or NOBODY
            changes += storage.name_changes(player_key(player), name, identity, now_ms())
    return changes
