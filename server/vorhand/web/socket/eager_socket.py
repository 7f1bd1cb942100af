"""An aiohttp WebSocket whose messages can be taken the moment they are parsed.

Waking a task for each message costs about as much as judging the move in it. aiohttp has no hook
for that, so this replaces private methods; pyproject.toml pins the minor version for it.
"""

import asyncio
from typing import Any, Protocol

from aiohttp import WSCloseCode, WSMsgType, web
from aiohttp._websocket.reader import WebSocketDataQueue, WebSocketReader
from aiohttp.http import WebSocketWriter

from vorhand.web.limits import MAX_FRAME_BYTES

QUEUED_BYTES = 16 * MAX_FRAME_BYTES
_BINARY = WSMsgType.BINARY


class Taker(Protocol):
    def take(self, data: bytes) -> bool:
        """Whether it has dealt with the message."""


class _Queue(WebSocketDataQueue):
    __slots__ = ("taker",)
    taker: Taker | None

    def feed_data(self, data: Any, size: int) -> None:
        taker = self.taker
        if taker is None or data[0] is not _BINARY or not taker.take(data[1]):
            # Nothing may overtake a message that waits.
            self.taker = None
            super().feed_data(data, size)


class EagerSocket(web.WebSocketResponse):
    def __init__(self) -> None:
        # Deflate costs 115 KB a socket, and aiohttp's heartbeat a timer for every message.
        super().__init__(compress=False, autoping=False, timeout=1.0)
        self._unread: asyncio.Transport | None = None

    def read_no_more(self, transport: asyncio.Transport) -> None:
        """Until all that has arrived is dealt with. The sender waits, at no cost to the server."""
        if not transport.is_closing():
            transport.pause_reading()
            self._unread = transport

    async def receive_untaken(self, taker: Taker) -> tuple[WSMsgType, Any]:
        """The next message that the taker does not deal with by itself."""
        if not self._queue._buffer:
            self._queue.taker = taker
            unread, self._unread = self._unread, None
            if unread is not None and not unread.is_closing():
                unread.resume_reading()
        try:
            kind, data, _ = await self.receive()
        finally:
            self._queue.taker = None
        return kind, data

    def _set_code_close_transport(self, code: WSCloseCode) -> None:
        # aiohttp keeps what broke the connection. Its traceback leads back here, and the cycle
        # would hold every dropped socket's memory until a full collection.
        self._exception = None
        super()._set_code_close_transport(code)

    def _post_start(
        self, request: web.BaseRequest, protocol: str | None, writer: WebSocketWriter
    ) -> None:
        self._writer = writer
        self._reader = self._queue = _Queue(
            request.protocol, QUEUED_BYTES, loop=asyncio.get_running_loop()
        )
        self._queue.taker = None
        self._parser = WebSocketReader(
            self._queue, MAX_FRAME_BYTES + 1, compress=False, decode_text=True
        )
        request.protocol.set_parser(self._parser)
        request.protocol.keep_alive(False)
