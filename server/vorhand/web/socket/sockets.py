"""All sockets of a process: accepts them, pings them, and closes them when the server stops."""

import asyncio
import itertools

from aiohttp import WSCloseCode, web

from vorhand.hosting import metrics
from vorhand.hosting.limits.payers import Address
from vorhand.hosting.tasks import spawn
from vorhand.web.addresses import addresses_for_others, comes_directly_from
from vorhand.web.admission import admit_connection
from vorhand.web.limits import MAX_FRAME_BYTES
from vorhand.web.services import Services
from vorhand.web.socket.connection import CLOSE_WITHIN, Connection
from vorhand.web.socket.online import report_on
from vorhand.web.socket.writer import Outbox, Writer
from vorhand_protocol.errors import OverLimit

NOTICEABLE_CLOCK_STEP_MS = 2000
# Sockets are pinged group by group, since thousands of answers at once would hold up moves.
PING_GROUPS = 60


class Sockets:
    def __init__(self, services: Services) -> None:
        self.connections: set[Connection] = set()
        self._services = services
        self._outbox = Outbox()
        self._ping_groups: list[set[Connection]] = [set() for _ in range(PING_GROUPS)]
        self._groups_in_turn = itertools.cycle(self._ping_groups)
        self._switches_sent = services.operating.switches
        services.hub.logs.clock.on_step.append(self._reconnect_after_clock_step)
        services.operating.on_change.append(self._reconnect_after_switch)
        services.hub.logs.peers.own_report = self._report

    async def accept(self, request: web.Request) -> web.StreamResponse:
        services = self._services
        address = admit_connection(services, request)
        # Deflate would cost 115 KB a socket, and aiohttp's own pongs would escape the rate limit.
        socket = web.WebSocketResponse(
            compress=False, autoping=False, timeout=CLOSE_WITHIN, max_msg_size=MAX_FRAME_BYTES + 1
        )
        try:
            await socket.prepare(request)
        except ConnectionError:
            raise web.HTTPBadRequest from None
        if request.transport is None:
            return socket
        writer = Writer(self._outbox, request.transport, address.moves)
        connection = Connection(services, socket, writer, address)
        if services.settings.listens_to_network and comes_directly_from(request, ()):
            connection.network_address = next(iter(addresses_for_others()), None)
        if services.is_draining:
            await connection.close(WSCloseCode.SERVICE_RESTART)
        elif self._is_full_for(address):
            writer.refuse(None, OverLimit("sockets"))
            await connection.close(WSCloseCode.TRY_AGAIN_LATER)
        else:
            await self._serve(connection, address)
        return socket

    async def keep_pinging(self) -> None:
        for group in itertools.cycle(self._ping_groups):
            await asyncio.sleep(self._services.limits.silence / PING_GROUPS)
            for connection in list(group):
                connection.check_alive()

    async def have_all_reconnect(self) -> None:
        closing = [each.close(WSCloseCode.SERVICE_RESTART) for each in self.connections]
        await asyncio.gather(*closing)

    def _reconnect_after_clock_step(self, step_ms: int) -> None:
        """Clients learn the server's time only when they connect."""
        if abs(step_ms) > NOTICEABLE_CLOCK_STEP_MS:
            spawn(self.have_all_reconnect())

    def _reconnect_after_switch(self) -> None:
        """Clients then learn the operator's switches, and re-enter only what those still allow."""
        if self._switches_sent != self._services.operating.switches:
            self._switches_sent = self._services.operating.switches
            spawn(self.have_all_reconnect())

    def _report(self) -> bytes:
        callers = [it.caller for it in self.connections if it.caller and it.caller.is_verified]
        return report_on(self._services.hub, callers)

    async def _serve(self, connection: Connection, address: Address) -> None:
        group = next(self._groups_in_turn)
        group.add(connection)
        self.connections.add(connection)
        self._services.payers.count_sockets(address, 1)
        metrics.SOCKETS.inc()
        try:
            # In a task of its own, or each frame would resume all of aiohttp's handlers above this.
            await asyncio.create_task(connection.serve())
        finally:
            metrics.SOCKETS.dec()
            group.remove(connection)
            self.connections.remove(connection)
            self._services.payers.count_sockets(address, -1)

    def _is_full_for(self, address: Address) -> bool:
        limits = self._services.limits
        return len(self.connections) >= limits.sockets or (
            not address.is_free and address.sockets >= limits.sockets_per_address
        )


SOCKETS = web.AppKey("sockets", Sockets)
