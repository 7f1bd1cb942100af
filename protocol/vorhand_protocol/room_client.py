"""The client for one person in a tournament room, and at the room's tables."""

from collections.abc import Callable
from typing import Any

from vorhand_protocol import errors
from vorhand_protocol import room_messages as messages
from vorhand_protocol.client import _REENTER, Client
from vorhand_protocol.room import MyPart, RoomKeys, RoomSettings, RoomView
from vorhand_protocol.room_moves import RoomMove
from vorhand_protocol.room_pages import (
    MAX_LINES,
    RoomPage,
    RoomQuery,
    StandingLine,
    StandingsQuery,
)
from vorhand_protocol.to_client import Done, ServerMessage
from vorhand_protocol.to_server import ClientMessage


class RoomClient(Client):
    """`room`, `part` and the watched `pages` are kept current, also over reconnections."""

    room: RoomView
    part: MyPart

    def __init__(self, url: str, secret: str | None = None, **options: Any) -> None:
        super().__init__(url, secret, **options)
        self.pages: dict[RoomQuery, RoomPage] = {}
        self._following: messages.FollowRoom | None = None
        self._watching: tuple[RoomQuery, ...] = ()

    async def open_room(
        self, name: str, director: str, settings: RoomSettings | None = None
    ) -> messages.RoomOpened:
        """Opens a room and follows it as its director."""
        request = messages.OpenRoom(self._new_id(), name, director, settings or RoomSettings())
        opened = await self._ask(request, messages.RoomOpened)
        await self.follow_room(opened.room, opened.keys.director)
        return opened

    async def follow_room(self, room: str, key: str | None = None) -> RoomKeys | None:
        self._following, self._watching = None, ()
        request = messages.FollowRoom(self._new_id(), room, key)
        followed = await self._ask(request, messages.RoomFollowed)
        self._following = messages.FollowRoom(_REENTER, room, key)
        return followed.keys

    async def room_act(self, move: RoomMove) -> None:
        await self._ask(messages.RoomAct(self._new_id(), move), Done)

    async def watch(self, *queries: RoomQuery) -> None:
        await self._ask(messages.WatchRoom(self._new_id(), queries), Done)
        self._watching = queries

    async def read(self, query: RoomQuery) -> Any:
        """The page that belongs to the query."""
        return (await self._ask(messages.ReadRoom(self._new_id(), query), messages.RoomRead)).page

    async def standings(self) -> list[StandingLine]:
        lines: list[StandingLine] = []
        while page := (await self.read(StandingsQuery(len(lines), MAX_LINES))).lines:
            lines += page
        return lines

    async def my_rooms(self) -> tuple[messages.RoomListing, ...]:
        return (await self._ask(messages.GetMyRooms(self._new_id()), messages.MyRooms)).rooms

    async def noticeboard(self) -> messages.Noticeboard:
        return await self._ask(messages.GetNoticeboard(self._new_id()), messages.Noticeboard)

    async def follow_daily_room(self) -> None:
        daily = await self._ask(messages.GetDailyRoom(self._new_id()), messages.DailyRoom)
        await self.follow_room(daily.room)

    async def wait_until(self, condition: Callable[[], object]) -> None:
        """Checks the condition again after each message that changes the room or the table."""
        while not condition():
            if self._failure is not None:
                raise self._failure
            self._news.clear()
            await self._news.wait()

    async def go_to_next_table(self, after_series: int = 0) -> int | None:
        """Enters one's table in a later series, and gives its number; None if all are over."""

        def is_called() -> bool:
            seat = self.part.seat
            return seat is not None and seat.series > after_series and seat.table_id is not None

        await self.wait_until(lambda: is_called() or self.room.phase == "finished")
        seat = self.part.seat
        if not is_called() or seat is None or seat.table_id is None:
            return None
        await self.enter(seat.table_id)
        return seat.series

    def _is_temporary(self, reason: errors.Reason) -> bool:
        is_coming_back = isinstance(reason, errors.OutOfOrder) and self._following is not None
        return is_coming_back or super()._is_temporary(reason)

    def _opening(self) -> list[ClientMessage]:
        hello, *rest = super()._opening()
        if self._following is None:
            return [hello, *rest]
        # Not simply the key first used: a personal key works once, and others may be replaced.
        is_invited = self.part.may_join and not self.part.director
        key = self.part.keys.director or (self._following.key if is_invited else None)
        following = messages.FollowRoom(_REENTER, self._following.room, key)
        return [hello, following, messages.WatchRoom(_REENTER, self._watching), *rest]

    def _receive(self, message: ServerMessage) -> None:
        if isinstance(message, messages.RoomPush):
            if isinstance(message, messages.RoomNews):
                self.room = message.view
            elif isinstance(message, messages.RoomPart):
                self.part = message.part
            else:
                self.pages[message.page.query] = message.page
            self._news.set()
        super()._receive(message)
