"""Bounds the connections that are not WebSockets: how many, and how long they may do nothing.

aiohttp takes any number, and waits an hour for a request.
"""

import asyncio

from aiohttp import web

from vorhand.hosting import metrics
from vorhand.web.addresses import Addresses
from vorhand.web.limits import Limits


class PlainConnections:
    """Past a limit the oldest connection is dropped, so that no newcomer is locked out."""

    def __init__(self, server: web.Server, addresses: Addresses, limits: Limits) -> None:
        self.server = server
        self.addresses = addresses
        self.limits = limits
        self._all: dict[PlainConnection, None] = {}
        self._by_address: dict[str, dict[PlainConnection, None]] = {}

    def new(self) -> "PlainConnection":
        return PlainConnection(self)

    def add(self, connection: "PlainConnection") -> None:
        self._all[connection] = None
        if connection.address is not None:
            its = self._by_address.setdefault(connection.address, {})
            its[connection] = None
            if len(its) > self.limits.plain_per_address:
                next(iter(its)).drop("crowded")
        if len(self._all) > self.limits.plain:
            next(iter(self._all)).drop("crowded")

    def remove(self, connection: "PlainConnection") -> None:
        del self._all[connection]
        if connection.address is not None:
            del self._by_address[connection.address][connection]
            if not self._by_address[connection.address]:
                del self._by_address[connection.address]


class PlainConnection(web.RequestHandler):
    __slots__ = ("_deadline", "_plain", "address")

    def __init__(self, plain: PlainConnections) -> None:
        # No TCP keepalive, since deadlines and the sockets' pings find dead connections sooner.
        loop = asyncio.get_running_loop()
        super().__init__(plain.server, loop=loop, access_log=None, tcp_keepalive=False)  # type: ignore[arg-type]
        self._plain = plain
        self._deadline: asyncio.TimerHandle | None = None
        self.address: str | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        peer = transport.get_extra_info("peername")
        self.address = peer and self._plain.addresses.of_peer(peer[0])
        self._expect_request_within(self._plain.limits.first_request_within)
        super().connection_made(transport)

    def note_request(self) -> None:
        if self._deadline is not None:
            self._expect_request_within(self._plain.limits.next_request_within)

    def connection_lost(self, exc: BaseException | None) -> None:
        self.stop_counting()
        super().connection_lost(exc)

    def drop(self, why: str) -> None:
        self.stop_counting()
        if self.transport is not None:
            metrics.DROPPED_SOCKETS.labels(why).inc()
            self.transport.abort()

    def _expect_request_within(self, seconds: float) -> None:
        self.stop_counting()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.drop, "no_request")
        self._plain.add(self)

    def stop_counting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
            self._plain.remove(self)
