"""One socket's conversation: the greeting, then moves and requests."""

from typing import TYPE_CHECKING

import vorhand.web.requests  # noqa: F401
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.command import Command
from vorhand.hosting.frames import frame_of
from vorhand.hosting.viewer import Outlet
from vorhand.store.interface import StoreUnavailable
from vorhand.web.caller import Caller, answer
from vorhand.web.limits import Allowance
from vorhand_protocol import VERSION
from vorhand_protocol.errors import OutOfOrder, Refused, Unavailable, WrongVersion
from vorhand_protocol.to_client import Pong, Welcome
from vorhand_protocol.to_server import Act, ClientMessage, Hello, Ping

if TYPE_CHECKING:
    from vorhand.web.gate import Gate


class Session:
    __slots__ = ("_address", "_allowance", "_caller", "_gate", "_outlet")

    def __init__(
        self, gate: "Gate", outlet: Outlet, address: str | None, allowance: Allowance
    ) -> None:
        self._gate = gate
        self._outlet = outlet
        self._address = address
        self._allowance = allowance
        self._caller: Caller | None = None

    @property
    def has_greeted(self) -> bool:
        return self._caller is not None

    def act(self, act: Act) -> None:
        caller = self._caller
        if caller is None or caller.place is None:
            self._outlet.refuse(act.id, OutOfOrder("enter" if caller else "hello"))
        else:
            live, viewer = caller.place
            live.submit(Command(viewer.identity, act.id, act.prompt, act.move, viewer))

    async def answer(self, message: ClientMessage) -> None:
        try:
            if isinstance(message, Ping):
                self._outlet.send(frame_of(Pong()))
            elif isinstance(message, Hello):
                self._greet(message)
            elif self._caller is None:
                raise Refused(OutOfOrder("hello"))
            elif (reply := await answer(message, self._caller)) is not None:
                self._caller.send(reply)
        except Refused as refusal:
            self._outlet.refuse(getattr(message, "id", None), refusal.reason)
        except StoreUnavailable:
            self._outlet.refuse(getattr(message, "id", None), Unavailable())

    def leave(self) -> None:
        if self._caller is not None:
            self._caller.leave()

    def _greet(self, hello: Hello) -> None:
        if hello.version != VERSION:
            raise Refused(WrongVersion(VERSION))
        self.leave()
        identity = keys.identity_of(hello.secret)
        self._caller = Caller(self._gate, self._outlet, identity, self._address, self._allowance)
        self._caller.send(Welcome(VERSION, now_ms(), self._gate.notices))
