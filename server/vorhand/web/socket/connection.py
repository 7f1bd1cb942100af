"""One WebSocket: reads its frames within the limits, and passes on moves and requests."""

import asyncio
import contextlib
import time

from aiohttp import WSCloseCode, WSMessage, WSMsgType, web
from msgspec import DecodeError, msgpack

from vorhand.accounts.sessions import Credential
from vorhand.hosting.clock import now_ms
from vorhand.hosting.frames import frame_of
from vorhand.hosting.groups.paying import PAYING_MOVES, check_keeps_own_money
from vorhand.hosting.limits.allowances import Allowance
from vorhand.hosting.limits.pacing import PACE, Pace, Turns, timed
from vorhand.hosting.limits.payers import PAYER, Address
from vorhand.hosting.tables.command import Command
from vorhand.hosting.tasks import spawn, with_store_timeout
from vorhand.store.interface import StoreUnavailable
from vorhand.web.admission import SWITCHED_MOVES, refusal_of
from vorhand.web.caller import Caller
from vorhand.web.limits import MAX_IGNORED_REFUSALS, malformed
from vorhand.web.requests.dispatch import answer
from vorhand.web.services import Services
from vorhand.web.socket.writer import Writer
from vorhand_protocol import VERSION
from vorhand_protocol.base import MessageId, Value
from vorhand_protocol.errors import (
    Malformed,
    OutOfOrder,
    OverLimit,
    Refused,
    SignedOut,
    Unavailable,
    WrongVersion,
)
from vorhand_protocol.to_client import Pong, Welcome
from vorhand_protocol.to_server import Act, ClientMessage, Enter, Hello, Ping

# Seconds charged to an address for a move, and for reading any other frame. A move's fee is
# fixed, since moves are judged in batches and cannot be timed one by one.
MOVE_FEE, FRAME_FEE = 0.0002, 0.00005
CLOSE_WITHIN = 1.0
_PING_FRAME, _PONG_OPCODE = b"\x89\x00", 0x8A
_BINARY = WSMsgType.BINARY
# These are paced with an address's moves, so that its long requests keep nobody from playing.
_NEEDED_TO_PLAY = frozenset((Hello, Ping, Enter))


class _Identified(Value, frozen=True):
    id: MessageId


_decode = msgpack.Decoder(ClientMessage).decode
_decode_id = msgpack.Decoder(_Identified).decode
# Very deep nesting exhausts the decoder's stack instead of failing its checks.
_UNREADABLE = (DecodeError, RecursionError, UnicodeDecodeError)


class Connection:
    __slots__ = (
        "_address",
        "_hello_is_due",
        "_ignored_refusals",
        "_is_paused",
        "_messages",
        "_services",
        "_silences",
        "_socket",
        "_turns",
        "caller",
        "network_address",
        "writer",
    )

    def __init__(
        self, services: Services, socket: web.WebSocketResponse, writer: Writer, address: Address
    ) -> None:
        self.writer = writer
        # None until the client has said hello.
        self.caller: Caller | None = None
        # See `Welcome`.
        self.network_address: str | None = None
        self._services = services
        self._socket = socket
        self._address = address
        self._messages = Allowance(services.limits.messages)
        self._turns = Turns()
        self._ignored_refusals = 0
        # Calls of `check_alive` since the last frame.
        self._silences = 0
        self._hello_is_due = False
        self._is_paused = False

    async def serve(self) -> None:
        transport, receive, pace = self.writer.transport, self._socket.receive, self._address.moves
        try:
            while not transport.is_closing():
                kind, data, _ = await (self._receive_while_paused if self._is_paused else receive)()
                self._silences = 0
                if kind is _BINARY:
                    try:
                        message = _decode(data)
                    except _UNREADABLE as error:
                        await self._refuse_unreadable(_id_in(data), malformed(error))
                        continue
                    if type(message) is Act and type(message.move) not in PAYING_MOVES:
                        if pace is not None and not pace.begin(MOVE_FEE):
                            await self._wait_for_turn(pace, MOVE_FEE)
                        self._submit(message)
                    else:
                        await self._answer_in_turn(message)
                elif kind in (WSMsgType.TEXT, WSMsgType.PING, WSMsgType.PONG):
                    await self._answer_other_frame(kind, data)
                else:
                    return
        finally:
            # aiohttp keeps what broke the connection. Its tracebacks lead back to the socket, and
            # that cycle would hold every dropped socket's memory until a full collection.
            if (failure := self._socket.exception()) is not None:
                failure.__traceback__ = failure.__context__ = None
            self._forget_caller()

    def check_alive(self) -> None:
        """Called every `Limits.silence` seconds. Pings a silent client, and drops a dead one."""
        self._silences += 1
        if self.caller is not None:
            self.caller.payer.seen = time.monotonic()
        if self._silences > 3:
            self.writer.drop("silent")
        elif self._hello_is_due and self.caller is None:
            self.writer.drop("no_hello")
        elif self._silences > 1:
            self.writer.send(_PING_FRAME)
        self._hello_is_due = True

    async def close(self, code: WSCloseCode) -> None:
        self.writer.finish()
        # aiohttp would wait for ever on a client that has stopped reading.
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._socket.close(code=code, drain=False), CLOSE_WITHIN)
        self.writer.transport.abort()

    def _submit(self, act: Act) -> None:
        # While draining, the move stays unanswered, so the client resends it to the next server.
        if self._services.is_draining:
            return
        # Load tests on the server's own machine may move at any rate. Only refused moves count.
        if self.writer.has_refused or not self._address.is_free:
            if not self._within_rate(act.id):
                return
            self.writer.has_refused = False
        caller = self.caller
        if caller is None or (at_table := caller.following.table) is None:
            self.writer.refuse(act.id, OutOfOrder("hello" if caller is None else "enter"))
            return
        live, viewer = at_table
        if type(act.move) in SWITCHED_MOVES:
            table, switches = live.table, self._services.operating.switches
            if reason := refusal_of(act.move, table, viewer, switches):
                self.writer.refuse(act.id, reason)
                return
        live.submit(Command(viewer.identity, act.id, act.prompt, act.move, viewer, caller.payer))

    async def _answer_in_turn(self, message: ClientMessage) -> None:
        address, message_id = self._address, getattr(message, "id", None)
        pace = address.moves if type(message) in _NEEDED_TO_PLAY else address.requests
        self._pause_reading()
        await self._take_turn(pace, FRAME_FEE)
        if self._services.is_draining or not self._within_rate(message_id):
            return
        PACE.set(pace)
        try:
            await timed(self._answer(message))
        except Refused as refusal:
            if isinstance(refusal.reason, SignedOut):
                self._sign_out()
            else:
                self.writer.refuse(message_id, refusal.reason)
        except StoreUnavailable:
            self.writer.refuse(message_id, Unavailable())

    async def _answer(self, message: ClientMessage) -> None:
        if isinstance(message, Ping):
            self.writer.send(frame_of(Pong()))
        elif isinstance(message, Hello):
            await self._greet(message)
        elif self.caller is None:
            raise Refused(OutOfOrder("hello"))
        elif isinstance(message, Act):
            # A payment. It is refused if a group keeps this table's money, unless already stored.
            live, viewer = self.caller.at_table()
            if not live.tail.holds(viewer.identity, message.id):
                await with_store_timeout(check_keeps_own_money(live.store, live.owner))
            self._submit(message)
        else:
            await answer(message, self.caller)

    async def _greet(self, hello: Hello) -> None:
        if hello.version != VERSION:
            raise Refused(WrongVersion(VERSION))
        self._forget_caller()
        services, credential = self._services, Credential(hello.secret, self._sign_out)
        caller = Caller(services, self.writer, credential, self._address, self._messages)
        caller.is_program = hello.program
        self.caller = caller
        PAYER.set(caller.payer)
        # While the store is away everyone is welcomed, and verified with their first request.
        with contextlib.suppress(StoreUnavailable):
            await caller.verify()
        welcome = Welcome(
            VERSION,
            now_ms(),
            tuple(services.settings.notices),
            services.hub.bots.has_expert,
            services.operating.switches,
            services.operating.has_access(caller.session),
            caller.watch_sanctions(),
            bool(services.hub.logs.peers.others),
            self.network_address,
        )
        caller.send(welcome)

    def _sign_out(self) -> None:
        if self.caller is not None:
            self.caller.close()
        self.writer.refuse(None, SignedOut())
        spawn(self.close(WSCloseCode.POLICY_VIOLATION))

    def _forget_caller(self) -> None:
        if self.caller is not None:
            self.caller.close()
            self.caller = None

    async def _refuse_unreadable(self, message_id: str | None, reason: Malformed) -> None:
        await self._take_turn(self._address.requests, MOVE_FEE)
        if self._within_rate(message_id):
            self.writer.refuse(message_id, reason)

    async def _answer_other_frame(self, kind: WSMsgType, data: bytes) -> None:
        await self._take_turn(self._address.moves, FRAME_FEE)
        if self._within_rate(None):
            if kind is WSMsgType.TEXT:
                self.writer.refuse(None, Malformed("messages are binary frames of msgpack"))
            elif kind is WSMsgType.PING:
                self.writer.send(bytes((_PONG_OPCODE, len(data))) + data)

    def _within_rate(self, message_id: str | None) -> bool:
        if self._messages.take():
            self._ignored_refusals = max(self._ignored_refusals - 1, 0)
            return True
        self._ignored_refusals += 1
        self.writer.refuse(message_id, OverLimit("messages"))
        if self._ignored_refusals > MAX_IGNORED_REFUSALS:
            self.writer.finish()
            self.writer.drop("flooding")
        return False

    async def _take_turn(self, pace: Pace | None, fee: float) -> None:
        if pace is not None and not pace.begin(fee):
            await self._wait_for_turn(pace, fee)

    async def _wait_for_turn(self, pace: Pace, fee: float) -> None:
        self._pause_reading()
        await pace.wait_to_begin(fee, self._turns)

    def _pause_reading(self) -> None:
        """Call it before any wait, or aiohttp would go on parsing and buffering a flood."""
        if not self.writer.transport.is_closing():
            self.writer.transport.pause_reading()
            self._is_paused = True

    async def _receive_while_paused(self) -> WSMessage:
        """Reading resumes only if `receive` has to wait: when no parsed message is left."""
        resuming = asyncio.get_running_loop().call_soon(self._resume_reading)
        try:
            return await self._socket.receive()
        finally:
            resuming.cancel()

    def _resume_reading(self) -> None:
        self._is_paused = False
        if not self.writer.transport.is_closing():
            self.writer.transport.resume_reading()


def _id_in(data: bytes) -> str | None:
    try:
        return _decode_id(data).id
    except _UNREADABLE:
        return None
