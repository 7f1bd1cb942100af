"""The other processes on the same store: which are alive, and the messages to and from them."""

import asyncio
import contextlib
import itertools
import logging
import secrets
import time
from collections.abc import Callable, Iterable

from msgspec import DecodeError, Struct, msgpack

from vorhand.hosting.logs.online import Online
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
    # The number of its last message to all.
    number: int = 0
    # Messages between it and this process alone.
    received: int = 0
    sent: int = 0
    heard: float = 0
    listings: tuple[Listing, ...] = ()
    clock: ClockReport | None = None
    awaited_report: asyncio.Future[bytes] | None = None


def new_process_id() -> str:
    return secrets.token_hex(ID_LENGTH // 2)


async def send_to_peers(
    store: Store, process: str, message: PeerMessage, to: str | None = None
) -> None:
    # A lost message shows as a gap in the numbers.
    with contextlib.suppress(StoreUnavailable):
        await store.notify(process.encode() + msgpack.encode(message), to)


class Peers:
    def __init__(self, store: Store, clock: SharedClock) -> None:
        self._store = store
        self._clock = clock
        self._id = new_process_id()
        self.others: dict[str, Peer] = {}
        self._numbers = itertools.count()
        # The messages that are being gathered: for single processes, and under None for all.
        self._unsent: dict[str | None, PeerMessage] = {None: PeerMessage()}
        self._has_news = asyncio.Event()
        # True once another process has been heard, or the subscription was lost. From then on,
        # a log may have entries that no message announced.
        self.may_have_missed = False
        # Called with each owner that another process has changed, or this one has announced.
        self.on_changed: list[Callable[[str], None]] = []
        # Called when the message about such a change may have been lost.
        self.on_missed: list[Callable[[], None]] = []
        # Called with the sender and its message, and with a process that has left or died.
        self.on_message: list[Callable[[str, PeerMessage], None]] = []
        self.on_gone: list[Callable[[str], None]] = []
        # Called with each message about to be sent, to fill in `following`.
        self.before_sending: list[Callable[[PeerMessage], None]] = []
        self.own_listings: Callable[[], tuple[Listing, ...]] = tuple
        self.own_report: Callable[[], bytes | None] = lambda: None
        self.online = Online()
        clock.on_step.append(self._tell_time)

    def listings(self) -> Iterable[Listing]:
        return (listing for peer in self.others.values() for listing in peer.listings)

    def clocks(self) -> Iterable[ClockReport]:
        return (peer.clock for peer in self.others.values() if peer.clock)

    def tell_entry(self, followers: Iterable[str], table_id: str, append: Append) -> None:
        entry = table_id, append.position, append.after, append.entry
        for process in followers:
            self._next_for(process).entries.append(entry)

    def tell_chat(self, followers: Iterable[str], table_id: str, said: StoredChatLine) -> None:
        for process in followers:
            self._next_for(process).chat.append((table_id, said))

    def tell_presence(self, followers: Iterable[str], table_id: str) -> None:
        for process in followers:
            self._next_for(process).following[table_id] = None

    def tell_newly_shared(self, process: str, table_id: str) -> None:
        self.tell_presence([process], table_id)
        self._next_for(process).newly_shared.add(table_id)

    def tell_following(self, table_id: str) -> None:
        """Tells all that this process has loaded or dropped the table."""
        if self.others:
            self._next_for(None).following[table_id] = None

    def tell_erased(self, table_id: str) -> None:
        self._next_for(None).erased.append(table_id)

    def tell_changed(self, owner: str) -> None:
        if self.others:
            self._next_for(None).changed.add(owner)

    def announce(self, owner: str) -> None:
        """Like `tell_changed`, but also tells this process: for erasures, deletions and logouts."""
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
            self._next_for(None).wants_reports = True
            await asyncio.wait(awaited, timeout=REPORTS_WITHIN)
        return [self.own_report(), *(each.result() if each.done() else None for each in awaited)]

    async def say_goodbye(self) -> None:
        self._next_for(None).leaving = True
        await self._send()

    async def keep_sending(self) -> None:
        while True:
            self._has_news.clear()
            await self._send()
            await self._has_news.wait()

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT)
            self._next_for(None).listings = self.own_listings() if self.others else None
            for process, peer in list(self.others.items()):
                if time.monotonic() - peer.heard > GONE_AFTER:
                    self._forget(process)

    async def keep_listening(self) -> None:
        own, has_listened = self._id.encode(), False
        async for data in self._store.listen(self._id):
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

    def _tell_time(self, step: int) -> None:
        self._next_for(None)

    def _next_for(self, process: str | None) -> PeerMessage:
        """The message to add to. It will be sent, even if nothing is added."""
        self._has_news.set()
        if process not in self._unsent:
            self._unsent[process] = PeerMessage(is_for_all=process is None)
        return self._unsent[process]

    async def _send(self) -> None:
        unsent, self._unsent = self._unsent, {}
        messages: dict[str | None, PeerMessage] = {}
        for process, peer in self.others.items():
            if message := unsent.get(process):
                peer.sent += 1
                message.number = peer.sent
                messages[process] = message
        # The message to all goes last, since it counts the others. The store keeps the order.
        if message := unsent.get(None):
            message.number = next(self._numbers)
            message.sent_to = {process: peer.sent for process, peer in self.others.items()}
            self.online.fill_in(message, has_listeners=bool(self.others))
            messages[None] = message
        for message in messages.values():
            for fill_in in self.before_sending:
                fill_in(message)
            message.clock = self._clock.report()
        await asyncio.gather(
            *(send_to_peers(self._store, self._id, each, to) for to, each in messages.items())
        )

    def _ask_for_everything(self) -> None:
        message = self._next_for(None)
        message.lost_track = message.complete = True
        self._note_missed()

    def _note_missed(self) -> None:
        for on_missed in self.on_missed:
            on_missed()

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
        is_known = process in self.others
        peer = self.others.setdefault(process, Peer())
        if message.is_for_all:
            counts = message.number, message.sent_to.get(self._id, 0)
            expected = peer.number + 1, peer.received
        else:
            counts, expected = (peer.number, message.number), (peer.number, peer.received + 1)
        if not is_known or counts != expected:
            self._ask_for_everything()
        peer.number, peer.received = counts
        peer.heard, peer.clock = time.monotonic(), message.clock
        if message.listings is not None:
            peer.listings = message.listings
        self.online.receive(process, message)
        if message.wants_reports:
            self._next_for(process).report = self.own_report()
        if message.report is not None and peer.awaited_report is not None:
            peer.awaited_report.set_result(message.report)
            peer.awaited_report = None
        if message.lost_track:
            self._next_for(None).complete = True

    def _forget(self, process: str) -> None:
        if self.others.pop(process, None) is not None:
            self.online.forget(process)
            self._note_missed()
            for on_gone in self.on_gone:
                on_gone(process)
