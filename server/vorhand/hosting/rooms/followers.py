"""The sockets that follow one room. Each is sent only what has changed for it."""

import asyncio
import contextlib
import time

from vorhand.hosting.frames import Outlet, frame_of
from vorhand.hosting.limits.pacing import PACE, Pace, Turns, timed
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.rooms.live_room import PUBLIC, LiveRoom, Privileges
from vorhand.hosting.rooms.room_keys import invitation_to
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments.links import Key, KeyAccess, access_with
from vorhand.tournaments.overview import Overview
from vorhand.tournaments.state import Room
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room import MyPart, OwnKeys
from vorhand_protocol.room_messages import RoomNews, RoomPart, RoomUpdate
from vorhand_protocol.room_pages import RoomQuery, TablesQuery

# Seconds. However many results come in, a follower costs four looks a second at most.
SHORTEST_REST, LONGEST_REST = 0.25, 2.0
# Seconds of work: before others get the event loop, and to have a follower wait for its turn.
SLICE, TURN_FEE = 0.001, 0.00005


class Follower:
    def __init__(self, outlet: Outlet, identity: str, key: Key | None, address: str | None) -> None:
        self.outlet = outlet
        self.identity = identity
        self.key = key
        self.address = address
        self._payer = PAYER.get()
        self.turns = Turns()
        self.is_waiting = False
        # What it was last sent.
        self.news = b""
        self.part: MyPart | None = None
        self.pages: dict[RoomQuery, bytes] = {}

    def pace_in(self, live: LiveRoom) -> Pace | None:
        """A director does not queue behind all that the hall watches."""
        if self._payer is None:
            return None
        address = self._payer.address
        return address.moves if self.identity in live.seen.in_office else address.requests

    def access_to(self, room: Room) -> KeyAccess:
        return access_with(room, self.key, self.address)

    def privileges_in(self, live: LiveRoom) -> Privileges:
        if self.identity not in live.seen.in_office:
            return PUBLIC
        return Privileges(True, self._director_key_to(live.room))

    def part_in(self, seen: Overview) -> MyPart:
        key, keys = self._director_key_to(seen.room), OwnKeys()
        if key or self.identity in seen.in_office:
            keys = OwnKeys(invitation_to(seen.room, key), key)
        return seen.part_of(self.identity, self.access_to(seen.room), keys)

    def _director_key_to(self, room: Room) -> str | None:
        return self.key.text if self.key and self.key.digest == room.director_digest else None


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
        if follower.identity in self.live.seen.in_office:
            self.live.sponsors.note_director(self.live.id)
        self.live.document.listeners.add(self._has_changed.set)
        if not self._is_serving:
            self._is_serving = True
            spawn(self._keep_serving())

    def remove(self, follower: Follower) -> None:
        self._followers.pop(follower, None)
        if not self._followers:
            self.live.document.listeners.discard(self._has_changed.set)
            self._has_changed.set()

    async def serve(self, follower: Follower, *, with_pages: bool = True) -> None:
        seen = self.live.seen
        if seen is not self._seen:
            self._seen, self._news, self._pages = seen, frame_of(RoomNews(seen.view)), {}
        if follower.news != self._news:
            follower.news = self._news
            follower.outlet.send(self._news)
        if (part := follower.part_in(seen)) != follower.part:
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
                # A table's progress changes without the room.
                self._pages = {
                    k: v for k, v in self._pages.items() if type(k[0]) is not TablesQuery
                }
                await self._serve_all()
                await asyncio.sleep(SHORTEST_REST)
        finally:
            self._is_serving = False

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
        made = self._pages if self._seen is self.live.seen else {}
        return all((query, reader) in made for query in follower.pages)

    async def _serve_in_turn(self, follower: Follower, pace: Pace) -> None:
        """Each may watch pages of its own, so making them is its address's work."""
        if not pace.begin(TURN_FEE):
            await pace.wait_to_begin(TURN_FEE, follower.turns)
        follower.is_waiting = False
        PACE.set(pace)
        await timed(self._serve_if_possible(follower))

    async def _serve_if_possible(self, follower: Follower, *, with_pages: bool = True) -> None:
        if follower in self._followers:
            with contextlib.suppress(StoreUnavailable, Refused):
                await self.serve(follower, with_pages=with_pages)
