"""Who is asking, and what their socket follows."""

import contextlib
from collections.abc import Callable, Iterator
from functools import singledispatch
from typing import TYPE_CHECKING

from vorhand.hosting.frames import frame_of
from vorhand.hosting.keys import digest_of
from vorhand.hosting.live_table import LiveTable
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.viewer import Viewer
from vorhand.regulars.sessions import Pass
from vorhand.tables.roles import may_enter
from vorhand.web.limits import Allowance
from vorhand_protocol.errors import NoSuchTable, OutOfOrder, OverLimit, Refused, WrongKey
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.to_client import ServerMessage

if TYPE_CHECKING:
    from vorhand.web.connection import Connection
    from vorhand.web.gate import Gate

# Requests that read much count as this many messages.
COST_OF_READING = 4


class Caller:
    __slots__ = (
        "_allowance",
        "_unfollow",
        "address",
        "gate",
        "hub",
        "identity",
        "outlet",
        "room",
        "session",
    )

    def __init__(
        self,
        gate: "Gate",
        outlet: "Connection",
        held: Pass,
        address: str | None,
        allowance: Allowance,
    ) -> None:
        self.gate = gate
        self.hub = gate.hub
        self.outlet = outlet
        self.identity = held.identity
        # The digest of the secret with which the socket said hello.
        self.session = held.digest
        self.address = address
        self.room: tuple[Followers, Follower] | None = None
        self._allowance = allowance
        self._unfollow: dict[str, Callable[[], None]] = {}

    def send(self, message: ServerMessage) -> None:
        self.outlet.send(frame_of(message))

    def at_table(self) -> tuple[LiveTable, Viewer]:
        if self.outlet.place is None:
            raise Refused(OutOfOrder("enter"))
        live, viewer = self.outlet.place
        if live.ended is not None:
            raise Refused(live.ended)
        if live.scene.state.table.is_sealed_to(self.identity):
            raise Refused(RoomRefusal("sealed"))
        return live, viewer

    async def table_open_to(self, table_id: str, key: str | None) -> LiveTable:
        # One's own tables stay open, or one guesser in a hall would lock everybody out.
        with self.guessing(is_known=self.hub.is_seated(self.identity, table_id)):
            live = await self.hub.table(table_id)
            table = live.scene.state.table
            if not may_enter(table, self.identity, key and digest_of(key)):
                raise Refused(NoSuchTable())
        if table.is_sealed_to(self.identity):
            raise Refused(RoomRefusal("sealed"))
        return live

    def follow(self, kind: str, unfollow: Callable[[], None]) -> None:
        """A socket follows one thing of each kind, until the next or until it closes."""
        self.unfollow(kind)
        self._unfollow[kind] = unfollow

    def unfollow(self, kind: str) -> None:
        if kind in self._unfollow:
            self._unfollow.pop(kind)()

    def leave(self) -> None:
        for kind in list(self._unfollow):
            self.unfollow(kind)

    def spend(self, messages: int) -> None:
        if not self._allowance.take(messages):
            raise Refused(OverLimit("messages"))

    def spend_on_opening(self) -> None:
        if self.address is not None and not self.gate.tables[self.address].take():
            raise Refused(OverLimit("tables"))

    @contextlib.contextmanager
    def guessing(self, *, is_known: bool = False) -> Iterator[None]:
        """Counts a wrong link against the address, and refuses once there were too many."""
        guesses = self.gate.guesses[self.address or ""]
        if guesses.left() < 1 and not is_known:
            raise Refused(OverLimit("guesses"))
        try:
            yield
        except Refused as refusal:
            if isinstance(refusal.reason, NoSuchTable | WrongKey):
                guesses.take()
            raise


@singledispatch
async def answer(request: object, caller: Caller) -> ServerMessage | None:
    """The answer to send, if it has not been sent already. `requests/` has one for each type."""
    raise NotImplementedError(type(request))
