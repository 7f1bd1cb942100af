"""Brings tables' results to their room, many in one append.

The entry that ends a game also makes its table due, and the table stays so until a later entry
says that the room has the result. So if this process dies in between, another takes over.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable

from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.fixture import Reported
from vorhand.tables.state import Table
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.lists import TableReport, take_report
from vorhand_protocol.errors import NoSuchTable, Refused

# Seconds to wait before delivering a result that another process, or an earlier try, may deliver.
LEFT_ALONE_FOR = 1.5
# Seconds between a room's appends. Results that come meanwhile go together.
GATHER = 0.05


class ResultDelivery:
    def __init__(self, get_room: Callable[[str], Awaitable[LiveRoom]]) -> None:
        self._get_room = get_room
        self._waiting: dict[str, dict[LiveTable, None]] = {}
        self._reminders: dict[LiveTable, asyncio.TimerHandle] = {}
        self.running: dict[str, asyncio.Task[None]] = {}

    def collect(self, live: LiveTable) -> None:
        table = live.table
        if table.is_unreported and live.ended is None:
            room_id = table.its_fixture.room
            self._waiting.setdefault(room_id, {})[live] = None
            if room_id not in self.running:
                self.running[room_id] = spawn(self._run(room_id))

    def collect_unless_done_soon(self, live: LiveTable) -> None:
        if live not in self._reminders:
            loop = asyncio.get_running_loop()
            self._reminders[live] = loop.call_later(LEFT_ALONE_FOR, self._remind, live)

    def _remind(self, live: LiveTable) -> None:
        del self._reminders[live]
        if live.table.is_unreported and live.ended is None:
            self.collect(live)
            self.collect_unless_done_soon(live)

    async def _run(self, room_id: str) -> None:
        try:
            while waiting := self._waiting.pop(room_id, None):
                # After a failure, `_remind` collects these tables again.
                with contextlib.suppress(Refused, StoreUnavailable):
                    await self._deliver(room_id, {live: live.table for live in waiting})
                await asyncio.sleep(GATHER)
        finally:
            del self.running[room_id]

    async def _deliver(self, room_id: str, tables: dict[LiveTable, Table]) -> None:
        reports = [await self._report_of(live, table) for live, table in tables.items()]

        def take_all(draft: RoomDraft) -> None:
            for report in reports:
                take_report(draft, report)

        # If the room was deleted, the results count as delivered.
        with unless_refused(NoSuchTable):
            await (await self._get_room(room_id)).perform("", "", take_all)
        for live, table in tables.items():
            live.submit_by_server(Reported(table.progress))

    async def _report_of(self, live: LiveTable, table: Table) -> TableReport:
        first, last = table.its_fixture.reported + 1, table.games_finished
        if first == last and table.review is not None:
            return TableReport(table.its_fixture, [table.review.row], table.finished)
        rows = await live.records.read_rows(live.store, live.owner, first, last)
        return TableReport(table.its_fixture, rows, table.finished)
