"""What one client asks, and the answers: who it is, which table it follows, its requests."""

from typing import TYPE_CHECKING, assert_never

from vorhand.hosting import archive, keys, personal
from vorhand.hosting.clock import now_ms
from vorhand.hosting.command import Command
from vorhand.hosting.frames import frame_of
from vorhand.hosting.live_table import LiveTable
from vorhand.hosting.viewer import Outlet, Viewer
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.roles import may_enter
from vorhand.tables.series import list_by
from vorhand.web.limits import Allowance
from vorhand_protocol import VERSION, to_client, to_server
from vorhand_protocol.errors import (
    NoSuchTable,
    OutOfOrder,
    OverLimit,
    Refused,
    Unavailable,
    WrongVersion,
)
from vorhand_protocol.to_client import Answer

if TYPE_CHECKING:
    from vorhand.web.gate import Gate

# Requests that read much count as this many messages, and one more for each 20 rows.
COST_OF_READING = 4
ROWS_PER_MESSAGE = 20
COST_OF_PERSONAL_DATA = 20


class Session:
    __slots__ = ("_address", "_allowance", "_gate", "_identity", "_outlet", "_place")

    def __init__(
        self, gate: "Gate", outlet: Outlet, address: str | None, allowance: Allowance
    ) -> None:
        self._gate = gate
        self._outlet = outlet
        self._address = address
        self._allowance = allowance
        self._identity: str | None = None
        self._place: tuple[LiveTable, Viewer] | None = None

    @property
    def has_greeted(self) -> bool:
        return self._identity is not None

    def act(self, act: to_server.Act) -> None:
        if self._place is None:
            self._outlet.refuse(act.id, OutOfOrder("enter" if self._identity else "hello"))
        else:
            live, viewer = self._place
            live.submit(Command(viewer.identity, act.id, act.prompt, act.move, viewer))

    async def answer(self, message: to_server.ClientMessage) -> None:
        try:
            if isinstance(message, to_server.Ping):
                self._outlet.send(frame_of(to_client.Pong()))
            elif isinstance(message, to_server.Hello):
                self._greet(message)
            elif self._identity is None:
                raise Refused(OutOfOrder("hello"))
            elif isinstance(message, to_server.Enter):
                await self._enter(self._identity, message)
            elif isinstance(message, to_server.Act):
                self.act(message)
            else:
                self._outlet.send(frame_of(await self._answer_to(self._identity, message)))
        except Refused as refusal:
            self._outlet.refuse(getattr(message, "id", None), refusal.reason)
        except StoreUnavailable:
            self._outlet.refuse(getattr(message, "id", None), Unavailable())

    def leave(self) -> None:
        if self._place is not None:
            live, viewer = self._place
            self._place = None
            live.attendance.leave(viewer)

    def _greet(self, hello: to_server.Hello) -> None:
        if hello.version != VERSION:
            raise Refused(WrongVersion(VERSION))
        self.leave()
        self._identity = keys.identity_of(hello.secret)
        self._outlet.send(frame_of(to_client.Welcome(VERSION, now_ms(), self._gate.notices)))

    async def _enter(self, identity: str, enter: to_server.Enter) -> None:
        self.leave()
        guesses = self._gate.guesses[self._address or ""]
        # One's own tables stay open, or one guesser in a hall would lock everybody out.
        if guesses.left() < 1 and not self._gate.hub.is_seated(identity, enter.table):
            raise Refused(OverLimit("guesses"))
        digest = enter.key and keys.digest_of(enter.key)
        try:
            live = await self._gate.hub.table(enter.table)
            table = live.scene.state.table
            if not may_enter(table, identity, digest):
                raise Refused(NoSuchTable())
        except Refused as refusal:
            if isinstance(refusal.reason, NoSuchTable):
                guesses.take()
            raise
        invited = digest == table.invitation_digest
        watch_key = enter.key if digest == table.watch_digest else None
        if invited and enter.key:
            watch_key = keys.watch_key_of(enter.key)
        self._outlet.send(frame_of(to_client.Entered(enter.id, watch_key)))
        self._place = live, Viewer(self._outlet, identity, invited=invited)
        live.attendance.enter(self._place[1])

    async def _answer_to(self, identity: str, request: to_server.Question) -> Answer:
        hub = self._gate.hub
        if isinstance(request, to_server.Open | to_server.QuickMatch):
            if self._address is not None and not self._gate.tables[self._address].take():
                raise Refused(OverLimit("tables"))
            if isinstance(request, to_server.QuickMatch):
                return await hub.lobby.quick_match(identity, request.name, request.id)
            opened = await hub.open_table(
                identity, request.name, request.options, request.computers
            )
            return to_client.Opened(request.id, *opened)
        if isinstance(request, to_server.GetLobby):
            self._spend(COST_OF_READING)
            return await hub.lobby.lobby_for(identity, request.id)
        if isinstance(request, to_server.GetMyData):
            self._spend(COST_OF_PERSONAL_DATA)
            page = await personal.read_page(hub.store, identity, request.cursor)
            return to_client.MyData(request.id, *page)
        if isinstance(request, to_server.EraseMe):
            self._spend(COST_OF_PERSONAL_DATA)
            async for table_id in personal.erase(hub.store, identity):
                hub.reread_everywhere(table_id)
            return to_client.Done(request.id)

        if self._place is None:
            raise Refused(OutOfOrder("enter"))
        live, viewer = self._place
        if live.ended is not None:
            raise Refused(live.ended)
        match request:
            case to_server.Say():
                if not self._gate.chat[identity].take():
                    raise Refused(OverLimit("chat"))
                hub.peers.tell_chat(live.id, await live.chat.say(viewer, request, live.scene))
                return to_client.Done(request.id)
            case to_server.GetRows():
                last = _games_finished(live)
                self._spend(min(max(last - request.first, 0), archive.MAX_ROWS) // ROWS_PER_MESSAGE)
                rows = await archive.read_rows(hub.store, live.owner, request.first, last)
                return to_client.Rows(
                    request.id,
                    *list_by(live.scene.state.table, rows, request.scoring, request.stake),
                )
            case to_server.GetReview():
                if request.number > _games_finished(live):
                    return to_client.Reviewed(request.id, None)
                review = await archive.read_review(hub.store, live.owner, request.number)
                return to_client.Reviewed(request.id, review)
            case to_server.GetReceipts():
                self._spend(min(COST_OF_READING + live.tail.length // 500, 50))
                entries = archive.read_entries(hub.store, live.owner)
                moves = [e.move_id async for e in entries if e.by == identity and e.move_id]
                return to_client.Receipts(request.id, tuple(moves))
            case _:
                assert_never(request)

    def _spend(self, cost: int) -> None:
        if not self._allowance.take(cost):
            raise Refused(OverLimit("messages"))


def _games_finished(live: LiveTable) -> int:
    """By what this process knows to be durable, which the store's records may be ahead of."""
    return live.scene.state.table.games_finished
