"""The other processes on the same store: which are alive, and the messages to and from them."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Callable, Iterable

from msgspec import DecodeError, Struct, msgpack

from vorhand.hosting.logs.peer_messages import ClockReport, PeerMessage, StoredChatLine
from vorhand.hosting.logs.shared_clock import SharedClock
from vorhand.store.interface import Append, Store, StoreUnavailable
from vorhand_protocol.to_client import Listing

log = logging.getLogger(__name__)

# Seconds.
HEARTBEAT = 1.0
GONE_AFTER = 4.0
REPORTS_WITHIN = 3.0
ID_LENGTH = 16


class Peer(Struct):
    number: int
    heard: float
    listings: tuple[Listing, ...] = ()
    clock: ClockReport | None = None
    awaited_report: asyncio.Future[bytes] | None = None


def new_process_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


async def send_to_peers(store: Store, process: str, message: PeerMessage) -> None:
    # A lost message shows as a gap in the numbers.
    with contextlib.suppress(StoreUnavailable):
        await store.notify(process.encode() + msgpack.encode(message))


class Peers:
    def __init__(self, store: Store, clock: SharedClock) -> None:
        self._store = store
        self._clock = clock
        self._id = new_process_id()
        self.others: dict[str, Peer] = {}
        self._next = PeerMessage()
        self._has_news = asyncio.Event()
        # True once another process has been heard, or the subscription was lost. From then on,
        # a log may have entries of which no message told.
        self.may_have_missed = False
        # Called with each owner that another process has changed, or this one has announced.
        self.on_changed: list[Callable[[str], None]] = []
        # Called with the sender and its message, and with a process that has left or died.
        self.on_message: list[Callable[[str, PeerMessage], None]] = []
        self.on_gone: list[Callable[[str], None]] = []
        # Called with each message about to be sent, to fill in `following`.
        self.before_sending: list[Callable[[PeerMessage], None]] = []
        self.own_listings: Callable[[], tuple[Listing, ...]] = tuple
        self.own_report: Callable[[], bytes | None] = lambda: None
        clock.on_step.append(lambda step: self._has_news.set())

    def listings(self) -> Iterable[Listing]:
        return (listing for peer in self.others.values() for listing in peer.listings)

    def clocks(self) -> Iterable[ClockReport]:
        return (peer.clock for peer in self.others.values() if peer.clock)

    def tell_entry(self, table_id: str, append: Append) -> None:
        self._next.entries.append((table_id, append.position, append.after, append.entry))
        self._has_news.set()

    def tell_chat(self, table_id: str, said: StoredChatLine) -> None:
        if self.others:
            self._next.chat.append((table_id, said))
            self._has_news.set()

    def tell_following(self, table_id: str) -> None:
        if self.others:
            self._next.following[table_id] = None
            self._has_news.set()

    def tell_erased(self, table_id: str) -> None:
        self._next.erased.append(table_id)
        self._has_news.set()

    def tell_changed(self, owner: str) -> None:
        if self.others:
            self._next.changed.add(owner)
            self._has_news.set()

    def announce(self, owner: str) -> None:
        """Tells this process too, as after an erasure, a deletion or the end of a login."""
        self.tell_changed(owner)
        for on_changed in self.on_changed:
            on_changed(owner)

    async def ask_for_reports(self) -> list[bytes | None]:
        """A report from each process, this one included. None for one that does not answer."""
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

    async def keep_sending(self) -> None:
        while True:
            self._has_news.clear()
            await self._send()
            await self._has_news.wait()

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            if self.others:
                self._next.listings = self.own_listings()
            self._has_news.set()
            for process, peer in list(self.others.items()):
                if time.monotonic() - peer.heard > GONE_AFTER:
                    self._forget(process)

    async def keep_listening(self) -> None:
        own, has_listened = self._id.encode(), False
        async for data in self._store.listen():
            # None says that the subscription has begun, or begun again after a gap.
            if data is None:
                self.may_have_missed |= has_listened
                has_listened = True
                self._ask_for_everything()
            elif not data.startswith(own):
                try:
                    message = msgpack.decode(data[ID_LENGTH:], type=PeerMessage)
                except DecodeError:
                    log.warning("unreadable message from another process")
                else:
                    self._receive(data[:ID_LENGTH].decode(), message)

    async def _send(self) -> None:
        message, self._next = self._next, PeerMessage(self._next.number + 1)
        for fill_in in self.before_sending:
            fill_in(message)
        message.clock = self._clock.report()
        await send_to_peers(self._store, self._id, message)

    def _ask_for_everything(self) -> None:
        self._next.lost_track = self._next.complete = True
        self._has_news.set()

    def _receive(self, process: str, message: PeerMessage) -> None:
        self.may_have_missed = True
        # Before the entries, whose times come from the sender's clock.
        if message.clock is not None:
            self._clock.compare_with(message.clock)
        if not message.leaving:
            self._note_peer(process, message)
        for on_message in self.on_message:
            on_message(process, message)
        for owner in message.changed:
            for on_changed in self.on_changed:
                on_changed(owner)
        if message.leaving:
            self._forget(process)

    def _note_peer(self, process: str, message: PeerMessage) -> None:
        peer = self.others.get(process)
        if peer is None or message.number != peer.number + 1:
            self._ask_for_everything()
        peer = self.others.setdefault(process, Peer(0, 0))
        peer.number, peer.heard, peer.clock = message.number, time.monotonic(), message.clock
        if message.listings is not None:
            peer.listings = message.listings
        if message.wants_reports:
            self._next.report = self.own_report()
            self._has_news.set()
        if message.report is not None and peer.awaited_report is not None:
            peer.awaited_report.set_result(message.report)
            peer.awaited_report = None
        if message.lost_track:
            self._next.complete = True
            self._has_news.set()

    def _forget(self, process: str) -> None:
        if self.others.pop(process, None) is not None:
            for on_gone in self.on_gone:
                on_gone(process)
