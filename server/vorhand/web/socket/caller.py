"""Who is asking, and what their socket follows."""

import contextlib
from collections.abc import Callable, Iterator
from functools import singledispatch
from typing import TYPE_CHECKING

from vorhand.accounts.sessions import Pass
from vorhand.hosting.frames import frame_of
from vorhand.hosting.limits.allowances import Allowance
from vorhand.hosting.logs.own_keys import digest_meant
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.viewer import Viewer
from vorhand.moderation.visitor import Visitor
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.roles import may_enter
from vorhand_protocol.errors import NoSuchTable, OutOfOrder, OverLimit, Refused, WrongKey
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.to_client import ServerMessage

if TYPE_CHECKING:
    from vorhand.web.socket.connection import Connection
    from vorhand.web.socket.gate import Gate

# Requests that read much count as this many messages.
COST_OF_READING = 4
# A wrong link does, once its address has tried too many.
COST_OF_GUESSING = 20
# An evening's list takes no time to speak of.
FREE_ROWS = 100
# Within an address's burst, so that even the longest list can be had.
MOST_ROWS = 20_000


class Caller:
    __slots__ = (
        "_allowance",
        "_unfollow",
        "address",
        "gate",
        "hub",
        "identity",
        "is_member",
        "key_seed",
        "outlet",
        "payer",
        "room",
        "session",
        "visitor",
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
        self.key_seed = held.key_seed
        self.address = address
        # Once it has been found to have an account.
        self.is_member = False
        self.visitor = Visitor(self.identity, address)
        self.payer = outlet.charge_to(self.identity)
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
        if live.table.is_sealed_to(self.identity):
            raise Refused(RoomRefusal("sealed"))
        return live, viewer

    async def table_open_to(self, table_id: str, key: str | None) -> LiveTable:
        with self.guessing():
            live = await self.hub.tables.get(table_id)
            table = live.table
            digest = await self.digest_meant_at(live, key)
            public = self.gate.operating.switches.public_tables
            if not may_enter(table, self.identity, digest, honours_public=public):
                raise Refused(NoSuchTable())
        if table.is_sealed_to(self.identity):
            raise Refused(RoomRefusal("sealed"))
        return live

    async def digest_meant_at(self, live: LiveTable, key: str | None) -> str | None:
        table = live.table
        first = table.invitation_digest, table.watch_digest
        try:
            return await digest_meant(self.hub.store, live.owner, key, first)
        except StoreUnavailable:
            # Players come back to a paused table with whatever key they have.
            if may_enter(table, self.identity, None):
                return None
            raise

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

    def spend_on_rows(self, rows: int, times: int = 1) -> None:
        """Before working through a list in one go."""
        cost = min((rows - FREE_ROWS) * times, MOST_ROWS)
        if cost > 0 and not self.payer.take("rows", cost):
            raise Refused(OverLimit("messages"))

    def spend_on_opening(self) -> None:
        if not self.payer.take("tables"):
            raise Refused(OverLimit("tables"))

    @contextlib.contextmanager
    def guessing(self) -> Iterator[None]:
        """A right link always works: with 128 bits it is not the limit that protects it.

        Past the limit, wrong ones slow down the socket that sends them, and no other.
        """
        try:
            yield
        except Refused as refusal:
            is_wrong = isinstance(refusal.reason, NoSuchTable | WrongKey)
            if is_wrong and not self.gate.guesses[self.address or ""].take():
                self._allowance.overdraw(COST_OF_GUESSING)
                raise Refused(OverLimit("guesses")) from None
            raise


@singledispatch
async def answer(request: object, caller: Caller) -> ServerMessage | None:
    """The answer to send, if it has not been sent already. `requests/` has one for each type."""
    raise NotImplementedError(type(request))
