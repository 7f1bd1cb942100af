"""An asyncio client for one person at one table. It reconnects by itself."""

import asyncio
import itertools
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Self, TypeVar

from vorhand_protocol import VERSION, codec, errors, to_client, to_server
from vorhand_protocol.errors import Refused
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.link import Link
from vorhand_protocol.moves import Move, TurnMove
from vorhand_protocol.personal import TableData
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Options, Review, Row
from vorhand_protocol.to_client import ChatLine, Lobby, Opened, ServerMessage
from vorhand_protocol.to_server import ClientMessage, Request
from vorhand_protocol.view import View

Answer = TypeVar("Answer")
RETRY_AFTER = 0.25
_REENTER = "reenter"


class Client:
    """Use as `async with Client(url) as client`. Refusals raise `Refused`.

    The same `secret` is the same person, so keep it to return to a seat. After `patience`
    seconds without a server, everything raises ConnectionError. `listener` sees every message.
    With `program`, the tables show this player as a program.
    """

    def __init__(
        self,
        url: str,
        secret: str | None = None,
        *,
        program: bool = False,
        patience: float = 60.0,
        listener: Callable[[ServerMessage], None] | None = None,
    ) -> None:
        self.secret = secret or secrets.token_urlsafe(24)
        self.chat: dict[str, ChatLine] = {}
        self._view: View | None = None
        self._link = Link(url, self._opening, self._receive, patience)
        self._has_peers = False
        self._is_program = program
        self._patience = patience
        self._listener = listener
        self._table: tuple[str, str | None] | None = None
        self._unanswered: dict[str, tuple[Request, asyncio.Future[ServerMessage]]] = {}
        self._id_prefix, self._id_numbers = secrets.token_urlsafe(6), itertools.count()
        self._news = asyncio.Event()
        self._failure: BaseException | None = None
        # Why the table can no longer be followed. Unlike after `_failure`, the client still works.
        self._table_failure: Refused | None = None

    async def __aenter__(self) -> Self:
        self._running = asyncio.create_task(self._link.run(await self._link.connect()))
        self._running.add_done_callback(self._stopped)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._running.cancel()
        await asyncio.wait([self._running])

    @property
    def view(self) -> View:
        if self._view is None:
            raise RuntimeError("enter a table first")
        return self._view

    async def views(self) -> AsyncIterator[View]:
        """The view now and after each change. Changes during the loop's body come as one."""
        seen = None
        while True:
            if failure := self._failure or self._table_failure:
                raise failure
            if self._view is None or self._view is seen:
                self._news.clear()
                await self._news.wait()
            else:
                yield (seen := self._view)

    async def open(
        self,
        name: str,
        options: Options | None = None,
        computers: int = 0,
        level: ComputerLevel = DEFAULT_LEVEL,
    ) -> Opened:
        """Opens a table and enters it as its host."""
        request = to_server.Open(self._new_id(), name, options or Options(), computers, level)
        return await self._enter_opened(request)

    async def quick_match(self, name: str) -> Opened:
        return await self._enter_opened(to_server.QuickMatch(self._new_id(), name))

    async def enter(self, table: str, key: str | None = None) -> to_client.Entered:
        """Follows a table, as a spectator unless a seat is already one's own."""
        self._table = self._view = None
        self._route_to(table)
        entered = await self._ask(to_server.Enter(self._new_id(), table, key), to_client.Entered)
        await anext(self.views())
        return entered

    async def act(self, move: Move, view: View | None = None) -> str:
        """Makes a move in answer to `view`, by default the latest. Returns its id once stored."""
        view = view or self.view
        prompt = view.offers_id
        if isinstance(move, TurnMove):
            if view.prompt is None:
                raise Refused(errors.NotYourTurn())
            prompt = view.prompt.id
        request = to_server.Act(self._new_id(), prompt, move)
        await self._ask(request, object)
        return request.id

    async def say(self, text: str, name: str | None = None) -> None:
        await self._ask(to_server.Say(self._new_id(), text, name=name), to_client.Done)

    async def set_face(self, face: int | None) -> None:
        await self._ask(to_server.SetFace(self._new_id(), face), to_client.Done)

    async def unlist_table(self, table: str) -> None:
        await self._ask(to_server.UnlistTable(self._new_id(), table), to_client.Done)

    async def lobby(self) -> Lobby:
        return await self._ask(to_server.GetLobby(self._new_id()), Lobby)

    async def rows(self, scoring: Scoring | None = None) -> list[Row]:
        """The list of the current series."""
        rows: list[Row] = []
        while True:
            request = to_server.GetRows(self._new_id(), self.view.first_deal + len(rows), scoring)
            if not (page := (await self._ask(request, to_client.Rows)).rows):
                return rows
            rows += page

    async def review(self, number: int) -> Review | None:
        request = to_server.GetReview(self._new_id(), number)
        return (await self._ask(request, to_client.Reviewed)).review

    async def receipts(self) -> tuple[str, ...]:
        return (await self._ask(to_server.GetReceipts(self._new_id()), to_client.Receipts)).moves

    async def my_data(self) -> list[TableData]:
        """What the server keeps about this person at its tables."""
        parts: list[TableData] = []
        cursor = None
        while True:
            page = await self._ask(to_server.GetMyData(self._new_id(), cursor), to_client.MyData)
            parts += page.tables
            if (cursor := page.next) is None:
                return parts

    async def erase_me(self) -> None:
        """Removes this person's names and chat lines from every table, for good."""
        await self._ask(to_server.EraseMe(self._new_id()), to_client.Done)

    def _route_to(self, table: str) -> None:
        self._link.aim_at(table)
        if self._has_peers:
            self._link.change_route()

    async def _enter_opened(self, request: Request) -> Opened:
        opened = await self._ask(request, Opened)
        await self.enter(opened.table, opened.key)
        return opened

    async def _ask(self, request: Request, expected: type[Answer]) -> Answer:
        for tries_left in range(int(self._patience / RETRY_AFTER), -1, -1):
            if self._failure is not None:
                raise self._failure
            future: asyncio.Future[ServerMessage] = asyncio.Future()
            self._unanswered[request.id] = request, future
            try:
                await self._link.send(request)
                answer = await future
            finally:
                del self._unanswered[request.id]
            if not isinstance(answer, to_client.Error):
                break
            if not tries_left or not self._is_temporary(answer.reason):
                raise Refused(answer.reason)
            await asyncio.sleep(RETRY_AFTER)
        assert isinstance(answer, expected)
        return answer

    def _is_temporary(self, reason: errors.Reason) -> bool:
        if isinstance(reason, errors.OutOfOrder):
            return self._table is not None
        return reason in (errors.Unavailable(), errors.OverLimit("messages"))

    def _new_id(self) -> str:
        return f"{self._id_prefix}{next(self._id_numbers):x}"

    def _opening(self) -> list[ClientMessage]:
        messages: list[ClientMessage] = [to_server.Hello(VERSION, self.secret, self._is_program)]
        if self._table is not None:
            messages.append(to_server.Enter(_REENTER, *self._table))
        return messages + [request for request, _ in self._unanswered.values()]

    def _receive(self, message: ServerMessage) -> None:
        answers: str | None = None
        if isinstance(message, to_client.Change | to_client.Snapshot):
            answers = message.ack
            if isinstance(message, to_client.Snapshot):
                self._view = message.view
            elif self._view is not None:
                self._view = codec.merged(self._view, message)
            self._news.set()
        elif isinstance(message, to_client.Welcome):
            self._has_peers = message.has_peers
            if self._has_peers:
                self._link.change_route()
        elif isinstance(message, to_client.Chat):
            self.chat.update((line.id, line) for line in message.lines)
            for line_id in message.removed:
                self.chat.pop(line_id, None)
        elif isinstance(message, to_client.Error) and message.id in (None, _REENTER):
            if self._is_temporary(message.reason) or isinstance(message.reason, errors.OverLimit):
                self._link.start_over()
            elif isinstance(message.reason, errors.TableBroken):
                self._table, self._table_failure = None, Refused(message.reason)
                self._news.set()
            else:
                self._fail(Refused(message.reason))
        else:
            answers = getattr(message, "id", None)

        if self._listener is not None:
            self._listener(message)
        if answers in self._unanswered:
            request, future = self._unanswered[answers]
            if isinstance(request, to_server.Enter) and isinstance(message, to_client.Entered):
                # The view and chat received so far are of the previous table.
                self._table, self._view, self.chat = (request.table, request.key), None, {}
                self._table_failure = None
            if not future.done():
                future.set_result(message)

    def _stopped(self, running: "asyncio.Task[None]") -> None:
        error = None if running.cancelled() else running.exception()
        self._fail(error or ConnectionError("the client is closed"))

    def _fail(self, failure: BaseException) -> None:
        self._failure = self._failure or failure
        self._news.set()
        for _, future in self._unanswered.values():
            if not future.done():
                future.set_exception(failure)
