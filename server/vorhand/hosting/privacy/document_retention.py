"""How long score sheets and rooms are kept.

Their rankings only say when to look. What decides is the state and the log, and a deletion is
conditional on the log's last entry, so it loses to any change.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from msgspec import DecodeError

from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.documents import FOLLOWED, Kind
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.storage import PLAYED, ROOM, UNPLAYED
from vorhand.hosting.sheets import service
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.state import Sheet
from vorhand.skat.settlement import left_open
from vorhand.store.interface import SetRank, StoreDamaged
from vorhand.tables.log import DamagedLog
from vorhand.tournaments.state import Room
from vorhand_protocol.errors import Refused

log = logging.getLogger(__name__)
AT_ONCE = 100


class Worth(NamedTuple):
    """`needed_until` is a time up to which it counts as used. `what` is for the log."""

    has_list: bool
    has_open_money: bool
    needed_until: int
    what: str


class Swept(NamedTuple):
    kind: Kind[Any, Any]
    without_list: str
    with_list: str
    worth_of: Callable[[Rooms, Any], Awaitable[Worth]]


async def _worth_of_sheet(rooms: Rooms, kept: service.KeptSheet) -> Worth:
    sheet, ledger = kept.sheet, Ledger(Sheet(kept.sheet.head))
    await in_slices(ledger.updating(sheet))
    is_open = bool(left_open(ledger.settlement()))
    if sheet.head.next is not None:
        is_open = is_open and not await service.has_been_carried_on(rooms.logs, sheet.head.next)
    return Worth(service.has_list(sheet), is_open, 0, f"a sheet with {len(sheet.lines)} lines")


async def _worth_of_room(rooms: Rooms, room: Room) -> Worth:
    if room.phase != "finished" and any(each.paid for each in room.entrants):
        has_open_money = True
    else:
        unpaid = [each for each in room.entrants if not each.paid and each.status != "removed"]
        has_open_money = bool(room.series and room.settings.entry_fee and unpaid)
    times = [room.settings.start_at or 0, room.head.next_at or 0]
    times += [await needed_until(room) for needed_until in rooms.needed_until]
    what = f"a room with {len(room.entrants)} entrants and {len(room.series)} series"
    return Worth(bool(room.entrants), has_open_money, max(times), what)


KINDS = (
    Swept(service.SHEET, service.BLANK, service.WRITTEN, _worth_of_sheet),
    Swept(ROOM, UNPLAYED, PLAYED, _worth_of_room),
)


class DocumentSweep:
    def __init__(self, rooms: Rooms, now: int, idle_since: int, lists_idle_since: int) -> None:
        self._rooms = rooms
        self._store = rooms.logs.store
        self._now = now
        self._idle_since = idle_since
        self._lists_idle_since = lists_idle_since

    async def run(self) -> None:
        for swept in KINDS:
            for ranking, up_to in (
                (swept.without_list, self._idle_since),
                (swept.with_list, self._lists_idle_since),
            ):
                # Every one that is visited leaves this part of the ranking.
                while due := await self._store.read_ranking(ranking, AT_ONCE, up_to=up_to):
                    for owner, _ in due:
                        await self._visit_or_put_off(swept, owner, ranking)
        await self._forget_old_visits()

    async def _visit_or_put_off(self, swept: Swept, owner: str, ranking: str) -> None:
        try:
            await self._visit(swept, owner)
        except (DamagedLog, DecodeError, Refused, StoreDamaged):
            # What cannot be read is left for the operator to look at.
            log.warning("log cannot be read", extra={"table": owner})
            await self._store.change(owner, [SetRank(ranking, self._now)])

    async def _visit(self, swept: Swept, owner: str) -> None:
        loaded = await log_tail.load(self._store, owner, swept.kind.decode, swept.kind.replayed)
        holdings = await self._store.export(owner)
        if loaded is None or holdings is None:
            await self._delete(owner, b"", "what was written to it after its deletion")
            return
        worth = await swept.worth_of(self._rooms, loaded[0])
        last_entry = swept.kind.decode(holdings.entries[-1])
        last_used = max(last_entry.at, holdings.scores.get(FOLLOWED, 0), worth.needed_until)
        in_memory = self._rooms.logs.documents.by_owner.get(owner)
        if worth.has_open_money or (in_memory and in_memory.listeners):
            last_used = max(last_used, self._now)
        if last_used <= (self._lists_idle_since if worth.has_list else self._idle_since):
            await self._delete(owner, loaded[1].last_id, f"{worth.what}, as abandoned")
        else:
            changes = [
                SetRank(swept.with_list, last_used if worth.has_list else None),
                SetRank(swept.without_list, None if worth.has_list else last_used),
            ]
            await self._store.change(owner, changes)

    async def _forget_old_visits(self) -> None:
        up_to = self._idle_since if self._lists_idle_since < 0 else self._lists_idle_since
        while due := await self._store.read_ranking(FOLLOWED, AT_ONCE, up_to=up_to):
            for owner, _ in due:
                await self._store.change(owner, [SetRank(FOLLOWED, None)])

    async def _delete(self, owner: str, last_id: bytes, what: str) -> None:
        if await self._store.delete(owner, last_id):
            log_deletion(owner, what)
            self._rooms.logs.documents.reread_everywhere(owner)
