"""The sockets that follow one room. Each is sent only what has changed for it."""

import asyncio
import contextlib

from vorhand.hosting.frames import frame_of
from vorhand.hosting.rooms.live_room import PUBLIC, LiveRoom, Privileges
from vorhand.hosting.tasks import spawn
from vorhand.hosting.viewer import Outlet
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments.moves import Access
from vorhand.tournaments.overview import Overview
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room import MyPart
from vorhand_protocol.room_messages import RoomNews, RoomPart, RoomUpdate
from vorhand_protocol.room_pages import RoomQuery, TablesQuery

# Seconds. However many results come in, a follower costs four looks a second at most.
SHORTEST_REST, LONGEST_REST = 0.25, 2.0
SLICE = 100


class Follower:
    def __init__(self, outlet: Outlet, identity: str, access: Access, key: str | None) -> None:
        self.outlet = outlet
        self.identity = identity
        self.access = access
        self.director_key = key if access.may_direct else None
        # What it was last sent.
        self.news = b""
        self.part: MyPart | None = None
        self.pages: dict[RoomQuery, bytes] = {}

    def privileges_in(self, live: LiveRoom) -> Privileges:
        is_director = self.identity in live.room.directors
        return Privileges(True, self.director_key) if is_director else PUBLIC


class Followers:
    def __init__(self, live: LiveRoom) -> None:
        self.live = live
        self._followers: dict[Follower, None] = {}
        self._has_changed = asyncio.Event()
        self._is_serving = False
        # Frames that all share who ask alike, for as long as `_seen` is current.
        self._seen: Overview | None = None
        self._news = b""
        self._pages: dict[tuple[RoomQuery, Privileges], bytes] = {}

    def add(self, follower: Follower) -> None:
        self._followers[follower] = None
        self.live.document.listeners.add(self._has_changed.set)
        if not self._is_serving:
            self._is_serving = True
            spawn(self._keep_serving())

    def remove(self, follower: Follower) -> None:
        self._followers.pop(follower, None)
        if not self._followers:
            self.live.document.listeners.discard(self._has_changed.set)
            self._has_changed.set()

    async def serve(self, follower: Follower) -> None:
        seen = self.live.seen
        if seen is not self._seen:
            self._seen, self._news, self._pages = seen, frame_of(RoomNews(seen.view)), {}
        if follower.news != self._news:
            follower.news = self._news
            follower.outlet.send(self._news)
        if (part := seen.part_of(follower.identity, follower.access)) != follower.part:
            follower.part = part
            follower.outlet.send(frame_of(RoomPart(part)))
        for query in list(follower.pages):
            frames, key = self._pages, (query, follower.privileges_in(self.live))
            if (frame := frames.get(key)) is None:
                frame = frames[key] = frame_of(RoomUpdate(await self.live.page(*key)))
            if follower.pages.get(query, frame) != frame and follower in self._followers:
                follower.pages[query] = frame
                follower.outlet.send(frame)

    async def _keep_serving(self) -> None:
        try:
            while self._followers:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._has_changed.wait(), LONGEST_REST)
                self._has_changed.clear()
                # A table's progress changes without the room.
                self._pages = {
                    k: v for k, v in self._pages.items() if type(k[0]) is not TablesQuery
                }
                await self._serve_all()
                await asyncio.sleep(SHORTEST_REST)
        finally:
            self._is_serving = False

    async def _serve_all(self) -> None:
        for served, follower in enumerate(list(self._followers), 1):
            if self.live.document.is_gone:
                follower.outlet.refuse(None, NoSuchTable())
                self.remove(follower)
            elif follower in self._followers:
                with contextlib.suppress(StoreUnavailable, Refused):
                    await self.serve(follower)
            if served % SLICE == 0:
                await asyncio.sleep(0)
