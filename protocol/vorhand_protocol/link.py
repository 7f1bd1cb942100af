"""A WebSocket to the server that reconnects by itself."""

import asyncio
import contextlib
import random
import secrets
import time
from collections.abc import Callable
from urllib.parse import quote, urlsplit, urlunsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from vorhand_protocol import codec
from vorhand_protocol.to_client import ServerMessage
from vorhand_protocol.to_server import ClientMessage

FIRST_PAUSE, LONGEST_PAUSE = 0.05, 1.0
# A socket that has gone quiet is given up after twice this many seconds.
PING_EVERY = 5.0
# A route is the start of a table's id. It shows in proxies' logs, where the whole id should not.
ROUTE_LENGTH = 4
_SCHEMES = {"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}
_CONNECTION_FAILURES = (OSError, WebSocketException)


def socket_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in _SCHEMES or not parts.hostname:
        raise ValueError(f"{url!r} is not an address like http://localhost:8000")
    path = parts.path.removesuffix("/ws").rstrip("/") + "/ws"
    return urlunsplit((_SCHEMES[parts.scheme], parts.netloc, path, "", ""))


class Link:
    def __init__(
        self,
        url: str,
        opening: Callable[[], list[ClientMessage]],
        receive: Callable[[ServerMessage], None],
        patience: float,
    ) -> None:
        """`opening` gives the messages with which each new socket starts."""
        self._url = socket_url(url)
        self._opening = opening
        self._receive = receive
        self._patience = patience
        self._socket: ClientConnection | None = None
        # A proxy sends sockets of one route to one server. Without a table, any will do.
        self._route = self._route_in_use = secrets.token_hex(ROUTE_LENGTH // 2)

    def aim_at(self, table: str) -> None:
        """Sets the route to this table's. It takes effect with the next socket."""
        self._route = table[:ROUTE_LENGTH]

    def change_route(self) -> None:
        if self._route != self._route_in_use:
            self.start_over()

    async def connect(self) -> ClientConnection:
        self._route_in_use = self._route
        try:
            return await connect(
                f"{self._url}?route={quote(self._route)}",
                compression=None,
                max_size=None,
                open_timeout=2 * PING_EVERY,
                ping_interval=PING_EVERY,
                ping_timeout=PING_EVERY,
                close_timeout=1,
            )
        except _CONNECTION_FAILURES as error:
            raise ConnectionError(f"Cannot reach {self._url}: {error}") from error

    async def send(self, message: ClientMessage) -> None:
        """Does nothing while disconnected, so `opening` must return unanswered requests again."""
        if self._socket is not None:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(codec.encode(message))

    def start_over(self) -> None:
        if self._socket is not None:
            self._socket.transport.abort()
            self._socket = None

    async def run(self, socket: ClientConnection) -> None:
        """Ends only by cancellation, or with ConnectionError when patience runs out."""
        pause = FIRST_PAUSE
        while True:
            connected = time.monotonic()
            await self._use(socket)
            lost = time.monotonic()
            if lost - connected > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            while True:
                if self._route == self._route_in_use:
                    await asyncio.sleep(random.uniform(0, pause))
                    pause = min(2 * pause, LONGEST_PAUSE)
                try:
                    socket = await self.connect()
                    break
                except ConnectionError:
                    if time.monotonic() - lost > self._patience:
                        raise

    async def _use(self, socket: ClientConnection) -> None:
        try:
            # Sending a few small frames never yields to the event loop, so no other request can get
            # ahead of the opening messages.
            opening, self._socket = self._opening(), socket
            for message in opening:
                await self.send(message)
            while True:
                self._receive(codec.decode(await socket.recv(decode=False)))
        except ConnectionClosed:
            pass
        finally:
            self._socket = None
            await socket.close()
