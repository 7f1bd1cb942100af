"""One WebSocket: reading frames within the limits."""

import asyncio
import contextlib
from typing import TYPE_CHECKING

from aiohttp import WSCloseCode, WSMsgType
from msgspec import DecodeError, msgpack

from vorhand.hosting import metrics
from vorhand.hosting.command import Command
from vorhand.hosting.frames import frame_of
from vorhand.hosting.live_table import LiveTable
from vorhand.hosting.viewer import Viewer
from vorhand.web.eager_socket import EagerSocket
from vorhand.web.limits import MAX_IGNORED_REFUSALS, Allowance
from vorhand.web.session import Session
from vorhand.web.wire import Wire
from vorhand_protocol.base import Value
from vorhand_protocol.errors import Malformed, OutOfOrder, OverLimit, Reason
from vorhand_protocol.to_client import Error
from vorhand_protocol.to_server import Act, ClientMessage, MessageId

if TYPE_CHECKING:
    from vorhand.web.gate import Gate

_PING_FRAME = b"\x89\x00"
_CLOSE_WITHIN = 1.0


class _Identified(Value, frozen=True):
    id: MessageId


_decode = msgpack.Decoder(ClientMessage).decode
_decode_id = msgpack.Decoder(_Identified).decode
# Very deep nesting exhausts the decoder's stack instead of failing its checks.
_UNREADABLE = (DecodeError, RecursionError, UnicodeDecodeError)


class Connection(Wire):
    __slots__ = (
        "_allowance",
        "_gate",
        "_ignored",
        "_is_trusted",
        "_session",
        "_silences",
        "_socket",
        "address",
        "place",
    )

    def __init__(
        self,
        gate: "Gate",
        socket: EagerSocket,
        transport: asyncio.Transport,
        address: str | None,
    ) -> None:
        super().__init__(gate.outbox, transport)
        self._gate = gate
        self._socket = socket
        self.address = address
        self.place: tuple[LiveTable, Viewer] | None = None
        self._allowance = Allowance(gate.limits.messages)
        self._session = Session(gate, self, address, self._allowance)
        # Moves from the server's own machine are not counted, until one is refused.
        self._is_trusted = address is None
        self._ignored = 0
        self._silences = 0

    def refuse(self, message_id: str | None, reason: Reason) -> None:
        metrics.REFUSALS.labels(reason.__struct_config__.tag).inc()
        self._is_trusted = False
        self.send(frame_of(Error(message_id, reason)))

    async def serve(self) -> None:
        try:
            while True:
                kind, data = await self._socket.receive_untaken(self)
                self._silences = 0
                if kind is not WSMsgType.BINARY:
                    if not self._other_frame(kind, data):
                        return
                elif not self.take(data):
                    await self._answer(data)
        finally:
            self._session.close()

    def take(self, data: bytes) -> bool:
        """Deals with a move, which never has to wait. False for anything else."""
        try:
            act = _decode(data)
        except _UNREADABLE:
            return False
        if type(act) is not Act:
            return False
        self._silences = 0
        # While draining it stays unanswered, so the client sends it again to the next server.
        if self._gate.is_draining:
            return True
        if not self._is_trusted:
            if not self._within_rate(act.id):
                return True
            self._is_trusted = self.address is None
        if self.place is None:
            self.refuse(act.id, OutOfOrder("enter" if self._session.has_greeted else "hello"))
        else:
            live, viewer = self.place
            live.submit(Command(viewer.identity, act.id, act.prompt, act.move, viewer))
        return True

    async def _answer(self, data: bytes) -> None:
        try:
            message = _decode(data)
        except _UNREADABLE as error:
            if self._within_rate(message_id := _id_in(data)):
                self.refuse(message_id, Malformed(str(error)[:200]))
            return
        if not self._gate.is_draining and self._within_rate(getattr(message, "id", None)):
            await self._session.answer(message)

    def check_pulse(self) -> None:
        self._silences += 1
        if self._silences > 3 or (self._silences > 1 and not self._session.has_greeted):
            self.drop("silent")
        elif self._silences > 1:
            self.send(_PING_FRAME)

    async def close(self, code: WSCloseCode) -> None:
        self.finish()
        # aiohttp would wait for ever on a client that has stopped reading.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code, drain=False), _CLOSE_WITHIN)
        self.transport.abort()

    def _other_frame(self, kind: WSMsgType, data: bytes) -> bool:
        """Handles what is not a message, and tells whether the socket is still open."""
        if kind not in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
            return False
        if self._within_rate(None):
            if kind is WSMsgType.TEXT:
                self.refuse(None, Malformed("messages are binary frames of msgpack"))
            elif kind is WSMsgType.PING:
                self.send(bytes((0x8A, len(data))) + data)
        return True

    def _within_rate(self, message_id: str | None) -> bool:
        if self._allowance.take():
            self._ignored = max(self._ignored - 1, 0)
            return True
        self._ignored += 1
        self.refuse(message_id, OverLimit("messages"))
        if self._ignored > MAX_IGNORED_REFUSALS:
            self.finish()
            self.drop("flooding")
        return False


def _id_in(data: bytes) -> str | None:
    try:
        return _decode_id(data).id
    except _UNREADABLE:
        return None
