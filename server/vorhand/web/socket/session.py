"""One socket's conversation: the greeting, then requests."""

import contextlib
from functools import partial
from typing import TYPE_CHECKING

from aiohttp import WSCloseCode

import vorhand.web.requests  # noqa: F401
from vorhand.accounts.sessions import Pass
from vorhand.hosting.clock import now_ms
from vorhand.hosting.frames import frame_of
from vorhand.hosting.limits.allowances import Allowance
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand.web.admission import answer_if_admitted
from vorhand.web.socket import conduct
from vorhand.web.socket.caller import Caller
from vorhand_protocol import VERSION
from vorhand_protocol.errors import OutOfOrder, Refused, SignedOut, Unavailable, WrongVersion
from vorhand_protocol.to_client import Pong, Welcome
from vorhand_protocol.to_server import ClientMessage, Hello, Ping

if TYPE_CHECKING:
    from vorhand.web.socket.connection import Connection
    from vorhand.web.socket.gate import Gate


class Session:
    __slots__ = ("_address", "_allowance", "_caller", "_gate", "_outlet", "_pass")

    def __init__(
        self, gate: "Gate", outlet: "Connection", address: str | None, allowance: Allowance
    ) -> None:
        self._gate = gate
        self._outlet = outlet
        self._address = address
        self._allowance = allowance
        self._caller: Caller | None = None
        self._pass: Pass | None = None

    @property
    def caller(self) -> Caller | None:
        """None until the secret has been checked, and once its session has ended."""
        return self._caller if self._pass is not None and self._pass.is_checked else None

    @property
    def has_greeted(self) -> bool:
        return self._caller is not None

    async def answer(self, message: ClientMessage) -> None:
        try:
            if isinstance(message, Ping):
                self._outlet.send(frame_of(Pong()))
            elif isinstance(message, Hello):
                await self._greet(message)
            else:
                caller = await self._checked_caller()
                conduct.check(message, caller.visitor)
                if (reply := await answer_if_admitted(message, caller)) is not None:
                    caller.send(reply)
                # A ban may have come while the request was opening something to follow.
                if caller.visitor.own.ban is not None:
                    caller.leave()
        except Refused as refusal:
            if isinstance(refusal.reason, SignedOut):
                self._sign_out()
            else:
                self._outlet.refuse(getattr(message, "id", None), refusal.reason)
        except StoreUnavailable:
            self._outlet.refuse(getattr(message, "id", None), Unavailable())

    def close(self) -> None:
        """Also lets go of the socket, which is then freed without waiting for the collector."""
        self.leave()
        self._caller = None
        del self._outlet

    def leave(self) -> None:
        if self._caller is not None:
            self._caller.leave()
            self._gate.moderation.remove(self._caller.visitor)
        if self._pass is not None:
            self._gate.regulars.sessions.remove(self._pass)
            self._pass = None

    async def _checked_caller(self) -> Caller:
        if self._caller is None or self._pass is None:
            raise Refused(OutOfOrder("hello"))
        if not self._pass.is_checked:
            await self._gate.regulars.sessions.check(self._pass)
        if not self._caller.visitor.is_assessed:
            await self._gate.moderation.assess(self._caller.visitor)
        return self._caller

    def _sign_out(self) -> None:
        self.leave()
        self._outlet.refuse(None, SignedOut())
        spawn(self._outlet.close(WSCloseCode.POLICY_VIOLATION))

    async def _greet(self, hello: Hello) -> None:
        if hello.version != VERSION:
            raise Refused(WrongVersion(VERSION))
        self.leave()
        self._pass = Pass(hello.secret, self._sign_out)
        self._gate.regulars.sessions.add(self._pass)
        self._caller = Caller(self._gate, self._outlet, self._pass, self._address, self._allowance)
        # While the store is away everyone is welcome, and their first request checks instead.
        with contextlib.suppress(StoreUnavailable):
            await self._checked_caller()
        gate, is_operator = self._gate, self._gate.operating.has_access(self._caller.session)
        has_expert, switches = gate.hub.bots.has_expert, gate.operating.switches
        visitor = self._caller.visitor
        visitor.told = visitor.own.told()
        visitor.on_change = partial(conduct.catch_up, self._caller)
        self._caller.send(
            Welcome(
                VERSION, now_ms(), gate.notices, has_expert, switches, is_operator, visitor.told
            )
        )
