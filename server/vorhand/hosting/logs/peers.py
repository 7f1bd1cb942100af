"""The other processes on the same store: who follows which table, and their news of it."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec import DecodeError, Struct, msgpack

from vorhand.hosting.logs.peer_messages import ClockReport, Following, Gossip
from vorhand.hosting.tables.chat import Said
from vorhand.store.interface import Append, Store, StoreUnavailable
from vorhand_protocol.to_client import Listing

if TYPE_CHECKING:
    from vorhand.hosting.hub import Hub
    from vorhand.hosting.tables.live_table import LiveTable

log = logging.getLogger(__name__)

HEARTBEAT = 1.0
GONE_AFTER = 4.0
ID_LENGTH = 16
REPORTS_WITHIN = 3.0


class Peer(Struct):
    number: int
    heard: float
    listings: tuple[Listing, ...] = ()
    clock: ClockReport | None = None
    awaited_report: asyncio.Future[bytes] | None = None


def new_process_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


async def send_gossip(store: Store, process: str, gossip: Gossip) -> None:
    # A lost message shows as a gap in the numbers.
    with contextlib.suppress(StoreUnavailable):
        await store.notify(process.encode() + msgpack.encode(gossip))


class Peers:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._id = new_process_id()
        self.others: dict[str, Peer] = {}
        self._next = Gossip()
        self._to_announce: set[str] = set()
        self._has_news = asyncio.Event()
        # Whether another process may have written unheard. It need not be there any more.
        self.may_have_missed = False
        # Each is told the owners that other processes have changed.
        self.on_changed: list[Callable[[str], None]] = []
        self.own_report: Callable[[], bytes | None] = lambda: None

    def listings(self) -> Iterable[Listing]:
        return (listing for peer in self.others.values() for listing in peer.listings)

    def clocks(self) -> Iterable[ClockReport]:
        return (peer.clock for peer in self.others.values() if peer.clock)

    def tell_time(self) -> None:
        self._has_news.set()

    def tell_entry(self, table_id: str, append: Append) -> None:
        self._next.entries.append((table_id, append.position, append.after, append.entry))
        self._has_news.set()

    def tell_chat(self, table_id: str, said: Said) -> None:
        if self.others:
            self._next.chat.append((table_id, said))
            self._has_news.set()

    def tell_following(self, table_id: str) -> None:
        if self.others:
            self._to_announce.add(table_id)
            self._has_news.set()

    def tell_erased(self, table_id: str) -> None:
        self._next.erased.append(table_id)
        self._has_news.set()

    def tell_changed(self, owner: str) -> None:
        if self.others:
            self._next.changed.add(owner)
            self._has_news.set()

    async def ask_for_reports(self) -> list[bytes | None]:
        """One of each process, this one included. None for one that does not answer."""
        awaited = []
        for peer in self.others.values():
            peer.awaited_report = peer.awaited_report or asyncio.Future()
            awaited.append(peer.awaited_report)
        if awaited:
            self._next.wants_reports = True
            self._has_news.set()
            await asyncio.wait(awaited, timeout=REPORTS_WITHIN)
        return [self.own_report(), *(each.result() if each.done() else None for each in awaited)]

    async def say_goodbye(self) -> None:
        self._next.leaving = True
        await self._send()

    async def speak(self) -> None:
        while True:
            self._has_news.clear()
            await self._send()
            await self._has_news.wait()

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            if self.others:
                self._next.listings = self._hub.lobby.own_listings()
            self._has_news.set()
            for process, peer in list(self.others.items()):
                if time.monotonic() - peer.heard > GONE_AFTER:
                    self._part_with(process)

    async def listen(self) -> None:
        own, has_listened = self._id.encode(), False
        async for message in self._hub.store.listen():
            if message is None:
                self.may_have_missed |= has_listened
                has_listened = True
                self._ask_for_everything()
            elif not message.startswith(own):
                try:
                    gossip = msgpack.decode(message[ID_LENGTH:], type=Gossip)
                except DecodeError:
                    log.warning("unreadable message from another process")
                else:
                    self._hear(message[:ID_LENGTH].decode(), gossip)

    async def _send(self) -> None:
        gossip, self._next = self._next, Gossip(self._next.number + 1)
        tables, announced, self._to_announce = self._hub.tables, self._to_announce, set()
        for table_id in tables if gossip.complete else announced:
            live = tables.get(table_id)
            gossip.following[table_id] = live.attendance.following() if live else None
        gossip.clock = self._hub.clock.report()
        await send_gossip(self._hub.store, self._id, gossip)

    def _ask_for_everything(self) -> None:
        self._next.lost_track = self._next.complete = True
        self._has_news.set()

    def _hear(self, process: str, gossip: Gossip) -> None:
        self.may_have_missed = True
        # First, since the entries bear the sender's time.
        if gossip.clock is not None:
            self._hub.clock.hear(gossip.clock)
        tables = self._hub.tables
        for table_id, *entry in gossip.entries:
            if live := tables.get(table_id):
                live.follow(*entry)  # type: ignore[arg-type]
        for table_id, said in gossip.chat:
            if live := tables.get(table_id):
                live.chat.deliver(said)
        for table_id in gossip.erased:
            if live := tables.get(table_id):
                live.reread(records=True)
        for owner in gossip.changed:
            self._hub.documents.changed(owner)
            for listener in self.on_changed:
                listener(owner)
        if gossip.leaving:
            self._part_with(process)
            return

        peer = self.others.get(process)
        if peer is None or gossip.number != peer.number + 1:
            self._ask_for_everything()
        peer = self.others.setdefault(process, Peer(0, 0))
        peer.number, peer.heard, peer.clock = gossip.number, time.monotonic(), gossip.clock
        if gossip.listings is not None:
            peer.listings = gossip.listings
        if gossip.wants_reports:
            self._next.report = self.own_report()
            self._has_news.set()
        if gossip.report is not None and peer.awaited_report is not None:
            peer.awaited_report.set_result(gossip.report)
            peer.awaited_report = None
        if gossip.lost_track:
            self._next.complete = True
            self._has_news.set()
        for table_id in list(tables if gossip.complete else gossip.following):
            if live := tables.get(table_id):
                self._note(live, process, gossip.following.get(table_id), gossip.complete)

    def _note(
        self, live: "LiveTable", process: str, following: Following | None, after_gap: bool
    ) -> None:
        elsewhere = live.attendance.elsewhere
        before = elsewhere.pop(process, None)
        if following is not None:
            elsewhere[process] = following
            if before is None:
                # It hears of our entries from now on, and our length tells it of earlier ones.
                self.tell_following(live.id)
            if before is None or after_gap or following.length > live.tail.length:
                live.reread(records=before is None or after_gap)
        elif before is None:
            return
        elif after_gap:
            live.reread(records=True)
        live.attendance.refresh()

    def _part_with(self, process: str) -> None:
        """Its viewers are gone with it, and it may have stored moves without telling."""
        if self.others.pop(process, None) is not None:
            for live in list(self._hub.tables.values()):
                self._note(live, process, None, after_gap=True)
