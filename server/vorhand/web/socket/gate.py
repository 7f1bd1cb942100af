"""Lets sockets in, keeps count of them, and sends them on when the server stops."""

import asyncio
import itertools
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from vorhand.accounts.service import Regulars
from vorhand.hosting import metrics
from vorhand.hosting.hub import Hub
from vorhand.hosting.limits.allowances import Allowances
from vorhand.hosting.limits.pacing import PACE, Turns, timed
from vorhand.hosting.limits.payers import PAYER, Address, Payer, Payers
from vorhand.hosting.tasks import spawn
from vorhand.moderation.service import Moderation
from vorhand.operating.service import Operating
from vorhand.web.addresses import Addresses, Network
from vorhand.web.http.file_reader import FileReader
from vorhand.web.http.plain_connections import PlainConnection
from vorhand.web.limits import Limits
from vorhand.web.online import report_on
from vorhand.web.socket.connection import Connection
from vorhand.web.socket.eager_socket import EagerSocket
from vorhand.web.socket.wire import Outbox
from vorhand.web.study import Study
from vorhand_protocol.errors import OverLimit, Refused
from vorhand_protocol.personal import Notice

FINISH_COMMITS_WITHIN = 1.0
NOTICEABLE_STEP_MS = 2000
# Sockets are pinged group by group, since thousands of answers at once would hold up moves.
PULSE_GROUPS = 60
# Seconds that aiohttp takes to read a request and to send a response or open a socket.
REQUEST_FEE = 0.0005
MAX_REQUESTS_WAITING = 5000


@dataclass(frozen=True)
class Access:
    limits: Limits = field(default_factory=Limits)
    # Proxies whose X-Forwarded-For is believed.
    proxies: tuple[Network, ...] = ()
    # Who may read /metrics, besides the server's own machine.
    scrapers: tuple[Network, ...] = ()
    # Pages besides the server's own that may open sockets, such as https://club.example.
    origins: tuple[str, ...] = ()
    # The texts under which the operator lets people in.
    notices: dict[Notice, str] = field(default_factory=dict)


class Gate:
    def __init__(self, hub: Hub, access: Access) -> None:
        self.hub = hub
        self.regulars = Regulars(hub)
        self.operating = Operating(hub)
        self.limits = access.limits
        self.notices = tuple(access.notices)
        self.addresses = Addresses(access.proxies)
        self.payers = Payers(self.limits.pools(), self.limits.time_share)
        self.moderation = Moderation(hub, self.payers)
        hub.rooms.sponsors.payers = self.payers
        self.uploads = Allowances(self.limits.uploads)
        self._reads = Allowances(self.limits.api)
        self.guesses = Allowances(self.limits.guesses)
        self.chat = Allowances(self.limits.chat)
        self.study = Study(self.limits)
        self.files = FileReader()
        self.outbox = Outbox()
        self.is_draining = False
        self._access = access
        self._attempts = Allowances(self.limits.connections)
        self._connections: set[Connection] = set()
        self._pulse_groups: list[set[Connection]] = [set() for _ in range(PULSE_GROUPS)]
        self._groups_in_turn = itertools.cycle(self._pulse_groups)
        self._switches_told = self.operating.switches
        hub.logs.clock.on_step.append(self._have_clients_read_the_clock)
        self.operating.on_change.append(self._have_clients_read_the_switches)
        self.operating.on_change.append(
            lambda: self.moderation.set_operators(self.operating.operators)
        )
        hub.logs.peers.own_report = self._report

    async def in_turn(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Every request waits for its address's turn, and is charged to it."""
        if isinstance(request.protocol, PlainConnection):
            request.protocol.note_request()
        address, is_socket = self.payers.at(self.addresses.of(request)), request.path == "/ws"
        pace = address.moves if is_socket else address.requests
        if pace is not None and not pace.begin(REQUEST_FEE):
            if pace.waiting >= MAX_REQUESTS_WAITING:
                raise web.HTTPTooManyRequests(text="Too many requests from this address.")
            await pace.wait_to_begin(REQUEST_FEE, Turns())
        if is_socket:
            return await handler(request)
        PAYER.set(Payer(address))
        PACE.set(pace)
        return await timed(handler(request))

    def address_admitted(self, request: web.Request) -> str | None:
        """The address that limits go by, unless the request is turned away."""
        origin = request.headers.get("Origin")
        if origin is not None and not self._is_own(origin, request):
            raise web.HTTPForbidden(text="This page may not use this server; see --origin.")
        if self.is_draining:
            raise web.HTTPServiceUnavailable(text="The server is stopping.")
        address = self.addresses.of(request)
        if address is not None and not self._attempts[address].take():
            raise web.HTTPTooManyRequests(text="Too many connections from this address.")
        return address

    def spend_on_reading(self, request: web.Request, cost: int) -> None:
        """For the JSON API, which pages of any origin may read."""
        address = self.addresses.of(request)
        if address is not None and not self._reads[address].take(cost):
            raise Refused(OverLimit("messages"))

    async def handle(self, request: web.Request) -> web.StreamResponse:
        address = self.payers.at(self.address_admitted(request))
        socket = EagerSocket()
        try:
            await socket.prepare(request)
        except ConnectionError:
            raise web.HTTPBadRequest from None
        if request.transport is None:
            return socket
        connection = Connection(self, socket, request.transport, address)
        if self.is_draining:
            await connection.close(WSCloseCode.SERVICE_RESTART)
        elif self._is_full_for(address):
            connection.refuse(None, OverLimit("sockets"))
            await connection.close(WSCloseCode.TRY_AGAIN_LATER)
        else:
            await self._serve(connection, address)
        return socket

    async def keep_watch(self) -> None:
        while True:
            addresses = list(self.payers.addresses)
            for number, group in enumerate(self._pulse_groups):
                await asyncio.sleep(self.limits.silence / PULSE_GROUPS)
                for connection in list(group):
                    connection.check_pulse()
                for address in addresses[number::PULSE_GROUPS]:
                    self.payers.forget_unused(address)
            for allowances in (
                self.uploads,
                self.guesses,
                self.chat,
                self.study.by_person,
                self._reads,
                self._attempts,
            ):
                allowances.forget_full()

    async def drain(self) -> None:
        self.is_draining = True
        self.study.stop()
        await self.hub.logs.committer.finish(FINISH_COMMITS_WITHIN)
        await self._send_clients_on()

    async def _send_clients_on(self) -> None:
        closing = [each.close(WSCloseCode.SERVICE_RESTART) for each in self._connections]
        await asyncio.gather(*closing)

    def _have_clients_read_the_clock(self, step: int) -> None:
        """Clients learn the server's time only when they connect."""
        if abs(step) > NOTICEABLE_STEP_MS:
            spawn(self._send_clients_on())

    def _have_clients_read_the_switches(self) -> None:
        """Connecting anew also puts whatever a socket follows to the new switches."""
        if self._switches_told != self.operating.switches:
            self._switches_told = self.operating.switches
            spawn(self._send_clients_on())

    def _report(self) -> bytes:
        return report_on(self.hub, [caller for it in self._connections if (caller := it.caller)])

    async def _serve(self, connection: Connection, address: Address) -> None:
        group = next(self._groups_in_turn)
        group.add(connection)
        self._connections.add(connection)
        self.payers.count_sockets(address, 1)
        metrics.SOCKETS.inc()
        try:
            await connection.serve()
        finally:
            metrics.SOCKETS.dec()
            group.remove(connection)
            self._connections.remove(connection)
            self.payers.count_sockets(address, -1)

    def _is_full_for(self, address: Address) -> bool:
        return len(self._connections) >= self.limits.sockets or (
            not address.is_free and address.sockets >= self.limits.sockets_per_address
        )

    def _is_own(self, origin: str, request: web.Request) -> bool:
        if origin in self._access.origins:
            return True
        try:
            return urlsplit(origin).netloc.lower() == request.host.lower()
        except ValueError:
            return False
