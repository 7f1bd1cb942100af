"""One WebSocket: reading frames within the limits."""

import asyncio
import contextlib
import time
from typing import TYPE_CHECKING

from aiohttp import WSCloseCode, WSMsgType
from msgspec import DecodeError, msgpack

from vorhand.hosting import metrics
from vorhand.hosting.frames import frame_of
from vorhand.hosting.limits.allowances import Allowance
from vorhand.hosting.limits.pacing import PACE, Pace, Turns, timed
from vorhand.hosting.limits.payers import PAYER, Address, Payer
from vorhand.hosting.tables.command import Command
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.viewer import Viewer
from vorhand.web.admission import SWITCHED_MOVES, refusal_of
from vorhand.web.limits import MAX_IGNORED_REFUSALS
from vorhand.web.socket.caller import Caller
from vorhand.web.socket.eager_socket import EagerSocket
from vorhand.web.socket.session import Session
from vorhand.web.socket.wire import Wire
from vorhand_protocol.base import MessageId, Value
from vorhand_protocol.errors import Malformed, OutOfOrder, OverLimit, Reason
from vorhand_protocol.to_client import Error
from vorhand_protocol.to_server import Act, ClientMessage, Enter, Hello, Ping

if TYPE_CHECKING:
    from vorhand.web.socket.gate import Gate

_PING_FRAME = b"\x89\x00"
_CLOSE_WITHIN = 1.0
# Seconds that a move takes, which is judged and stored with others, and that any frame takes.
MOVE_FEE, FRAME_FEE = 0.0002, 0.00005
_NEEDED_TO_PLAY = frozenset((Hello, Ping, Enter))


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
        "_hello_is_due",
        "_ignored",
        "_is_trusted",
        "_session",
        "_silences",
        "_socket",
        "_turns",
        "payer",
        "place",
    )

    def __init__(
        self,
        gate: "Gate",
        socket: EagerSocket,
        transport: asyncio.Transport,
        address: Address,
    ) -> None:
        super().__init__(gate.outbox, transport, address.moves)
        self._gate = gate
        self._socket = socket
        self.payer = Payer(address)
        self.place: tuple[LiveTable, Viewer] | None = None
        self._allowance = Allowance(gate.limits.messages)
        self._session = Session(gate, self, address.name, self._allowance)
        # Moves from the server's own machine are not counted, until one is refused.
        self._is_trusted = address.is_free
        self._ignored = 0
        self._silences = 0
        self._hello_is_due = False
        self._turns = Turns()

    @property
    def caller(self) -> Caller | None:
        return self._session.caller

    def charge_to(self, identity: str) -> Payer:
        self.payer = self._gate.payers.person(self.payer.address, identity)
        PAYER.set(self.payer)
        return self.payer

    def refuse(self, message_id: str | None, reason: Reason) -> None:
        metrics.REFUSALS.labels(reason.__struct_config__.tag).inc()
        self._is_trusted = False
        self.send(frame_of(Error(message_id, reason)))

    async def serve(self) -> None:
        try:
            while not self.transport.is_closing():
                kind, data = await self._socket.receive_untaken(self)
                self._silences = 0
                if kind is WSMsgType.BINARY:
                    await self._answer(data)
                elif kind in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
                    await self._take_turn(self.pace, FRAME_FEE)
                    self._other_frame(kind, data)
                else:
                    return
        finally:
            self._session.close()

    def take(self, data: bytes) -> bool:
        """Deals with a move that does not have to wait. False for anything else."""
        try:
            act = _decode(data)
        except _UNREADABLE:
            return False
        if type(act) is not Act or not (self.pace is None or self.pace.begin(MOVE_FEE)):
            return False
        self._silences = 0
        self._submit(act)
        return True

    def _submit(self, act: Act) -> None:
        # While draining it stays unanswered, so the client sends it again to the next server.
        if self._gate.is_draining:
            return
        if not self._is_trusted:
            if not self._within_rate(act.id):
                return
            self._is_trusted = self.pace is None
        if self.place is None:
            self.refuse(act.id, OutOfOrder("enter" if self._session.has_greeted else "hello"))
            return
        live, viewer = self.place
        if type(act.move) in SWITCHED_MOVES:
            table, switches = live.table, self._gate.operating.switches
            if reason := refusal_of(act.move, table, viewer, switches):
                self.refuse(act.id, reason)
                return
        live.submit(Command(viewer.identity, act.id, act.prompt, act.move, viewer, self.payer))

    async def _answer(self, data: bytes) -> None:
        requests = self.payer.address.requests
        try:
            message = _decode(data)
        except _UNREADABLE as error:
            reason = Malformed(str(error)[:200])
            await self._take_turn(requests, MOVE_FEE)
            if self._within_rate(message_id := _id_in(data)):
                self.refuse(message_id, reason)
            return
        if type(message) is Act:
            await self._take_turn(self.pace, MOVE_FEE)
            self._submit(message)
            return
        pace = self.pace if type(message) in _NEEDED_TO_PLAY else requests
        await self._take_turn(pace, FRAME_FEE)
        if not self._gate.is_draining and self._within_rate(getattr(message, "id", None)):
            PACE.set(pace)
            await timed(self._session.answer(message))

    async def _take_turn(self, pace: Pace | None, fee: float) -> None:
        if pace is not None and not pace.begin(fee):
            self._socket.read_no_more(self.transport)
            await pace.wait_to_begin(fee, self._turns)

    def check_pulse(self) -> None:
        self._silences += 1
        self.payer.seen = time.monotonic()
        if self._silences > 3:
            self.drop("silent")
        elif self._hello_is_due and not self._session.has_greeted:
            self.drop("no_hello")
        elif self._silences > 1:
            self.send(_PING_FRAME)
        self._hello_is_due = True

    async def close(self, code: WSCloseCode) -> None:
        self.finish()
        # aiohttp would wait for ever on a client that has stopped reading.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code, drain=False), _CLOSE_WITHIN)
        self.transport.abort()

    def _other_frame(self, kind: WSMsgType, data: bytes) -> None:
        if self._within_rate(None):
            if kind is WSMsgType.TEXT:
                self.refuse(None, Malformed("messages are binary frames of msgpack"))
            elif kind is WSMsgType.PING:
                self.send(bytes((0x8A, len(data))) + data)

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
