"""The sockets that follow one room. Each is sent only what has changed for it."""

import asyncio
import contextlib
import time

from msgspec.structs import replace

from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.limits.pacing import PACE, Pace, Turns, timed
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.rooms.live_room import LiveRoom, Privileges
from vorhand.hosting.rooms.room_keys import invitation_to
from vorhand.hosting.tasks import spawn, spawn_routine
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments.links import Key, KeyAccess, access_with
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.state import Room
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room import MyPart, OwnKeys
from vorhand_protocol.room_messages import RoomNews, RoomPart, RoomUpdate
from vorhand_protocol.room_pages import RoomQuery, TablesQuery

# Seconds between updates. However many results come in, a follower gets four a second at most.
SHORTEST_REST, LONGEST_REST = 0.25, 2.0
# Seconds of work after which others get the event loop.
SLICE = 0.001
# Seconds of the event loop's time that are charged for queueing a follower.
TURN_FEE = 0.00005


class Follower:
    def __init__(
        self,
        outlet: Outlet,
        identity: str,
        key: Key | None,
        address: str | None,
        *,
        honours_public: bool = True,
    ) -> None:
        self._honours_public = honours_public
        self.outlet = outlet
        self.identity = identity
        self.key = key
        self.address = address
        self._payer = PAYER.get()
        self.turns = Turns()
        self.is_waiting = False
        # What the follower was last sent.
        self.news = b""
        self.part: MyPart | None = None
        self.pages: dict[RoomQuery, bytes] = {}

    def pace_in(self, live: LiveRoom) -> Pace | None:
        """A director uses the pace for moves, so as not to wait behind the whole hall's pages."""
        if self._payer is None:
            return None
        address = self._payer.address
        return address.moves if self.identity in live.overview.in_office else address.requests

    def access_to(self, room: Room) -> KeyAccess:
        access = access_with(room, self.key, self.address)
        is_public = room.settings.public and self._honours_public
        return replace(access, is_public=True) if is_public else access

    def privileges_in(self, live: LiveRoom) -> Privileges:
        overview = live.overview
        boards = overview.boards_open_to(self.identity)
        if self.identity not in overview.in_office:
            return Privileges(boards=boards)
        return Privileges(True, self._director_key_to(live.room), boards)

    def part_in(self, overview: Overview) -> MyPart:
        key, keys = self._director_key_to(overview.room), OwnKeys()
        if key or self.identity in overview.in_office:
            keys = OwnKeys(invitation_to(overview.room, key), key)
        return overview.part_of(self.identity, self.access_to(overview.room), keys)

    def _director_key_to(self, room: Room) -> str | None:
        return self.key.text if self.key and self.key.digest == room.director_digest else None


class Followers:
    def __init__(self, live: LiveRoom) -> None:
        self.live = live
        self._followers: dict[Follower, None] = {}
        self._has_changed = asyncio.Event()
        self._serving: asyncio.Task[None] | None = None
        # Encoded frames, shared by all who ask for the same. Valid while `_overview` is current.
        self._overview: Overview | None = None
        self._news = b""
        self._pages: dict[tuple[RoomQuery, Privileges], bytes] = {}

    def add(self, follower: Follower) -> None:
        self._followers[follower] = None
        self.live.document.listeners.add(self._has_changed.set)
        self._serving = self._serving or spawn_routine(self._keep_serving())

    def remove(self, follower: Follower) -> None:
        self._followers.pop(follower, None)
        if not self._followers:
            self.live.document.listeners.discard(self._has_changed.set)
            self._has_changed.set()

    async def serve(self, follower: Follower, *, with_pages: bool = True) -> None:
        overview = self.live.overview
        if overview is not self._overview:
            self._news = frame_of(RoomNews(overview.view))
            self._overview, self._pages = overview, {}
        if follower.news != self._news:
            follower.news = self._news
            follower.outlet.send(self._news)
        if (part := follower.part_in(overview)) != follower.part:
            follower.part = part
            follower.outlet.send(frame_of(RoomPart(part)))
        has_made_one = False
        for query in list(follower.pages) if with_pages else ():
            frames, key = self._pages, (query, follower.privileges_in(self.live))
            if key not in frames and has_made_one:
                # Long pages take a while, and moves are not to wait for all of them.
                await asyncio.sleep(0)
                frames = self._pages
            if (frame := frames.get(key)) is None:
                has_made_one = True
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
                # Pages of tables are made anew, since their progress is not in the room's log.
                self._pages = {
                    k: v for k, v in self._pages.items() if type(k[0]) is not TablesQuery
                }
                await timed(self._serve_all())
                await asyncio.sleep(SHORTEST_REST)
        finally:
            self._serving = None

    async def _serve_all(self) -> None:
        rested = time.thread_time()
        for follower in list(self._followers):
            if self.live.document.is_gone:
                follower.outlet.refuse(None, NoSuchTable())
                self.remove(follower)
            elif (pace := follower.pace_in(self.live)) is None or self._has_pages_of(follower):
                await self._serve_if_possible(follower)
            else:
                await self._serve_if_possible(follower, with_pages=False)
                if not follower.is_waiting:
                    follower.is_waiting = True
                    spawn(self._serve_in_turn(follower, pace))
            if time.thread_time() - rested > SLICE:
                await asyncio.sleep(0)
                rested = time.thread_time()

    def _has_pages_of(self, follower: Follower) -> bool:
        reader = follower.privileges_in(self.live)
        made = self._pages if self._overview is self.live.overview else {}
        return all((query, reader) in made for query in follower.pages)

    async def _serve_in_turn(self, follower: Follower, pace: Pace) -> None:
        """Charges new pages to the follower's address, since each follower may want other ones."""
        if not pace.begin(TURN_FEE):
            await pace.wait_to_begin(TURN_FEE, follower.turns)
        follower.is_waiting = False
        PACE.set(pace)
        await timed(self._serve_if_possible(follower))

    async def _serve_if_possible(self, follower: Follower, *, with_pages: bool = True) -> None:
        if follower in self._followers:
            with contextlib.suppress(StoreUnavailable, Refused):
                await self.serve(follower, with_pages=with_pages)
