"""All the rooms that one process has in memory, and its share in the work that falls due."""

import asyncio
import contextlib
import secrets
from typing import TYPE_CHECKING

from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.conductor import Conductor
from vorhand.hosting.rooms.courier import Courier
from vorhand.hosting.rooms.followers import Followers
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.text import clean_name
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments.settings import check_settings, check_start
from vorhand.tournaments.state import ROOM_NAME, Head, Room, director_key
from vorhand_protocol.room import RoomKeys
from vorhand_protocol.room_messages import OpenRoom

if TYPE_CHECKING:
    from vorhand.hosting.hub import Hub

DUE_AT_ONCE = 100


class Rooms:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self.conductor = Conductor(hub)
        self.courier = Courier(hub)
        self._followed: dict[str, Followers] = {}

    async def open(self, identity: str, request: OpenRoom) -> tuple[str, RoomKeys]:
        check_settings(settings := request.settings)
        check_start(settings, now_ms())
        texts = {ROOM_NAME: clean_name(request.name), director_key(0): clean_name(request.director)}
        its_keys = keys_from(keys.new_invitation())
        room = Room(
            keys.new_table_id(),
            secrets.token_hex(32),
            keys.digest_of(its_keys.invitation),
            keys.digest_of(its_keys.director),
            Head(settings, (identity,), next_at=settings.start_at),
            has_history=True,
        )
        changes = storage.index_changes(None, room, texts, now_ms())
        await self._hub.documents.create(storage.ROOM, identity, room, changes, room.id)
        return room.id, its_keys

    async def get(self, room_id: str, *, as_last_heard: bool = False) -> LiveRoom:
        """The room as the store has it now, unless what is in memory will do."""
        known = self._followed.get(room_id)
        if as_last_heard and known is not None and self._is_held(known.live):
            return known.live
        document = await self._hub.documents.get(storage.ROOM, room_id)
        if room_id not in self._followed or self._followed[room_id].live.document is not document:
            self._followed[room_id] = Followers(LiveRoom(self._hub, document))
        return self._followed[room_id].live

    async def followers_of(self, room_id: str) -> Followers:
        await self.get(room_id)
        return self._followed[room_id]

    async def keep_going(self) -> None:
        try:
            while True:
                with contextlib.suppress(StoreUnavailable):
                    await self._take_up_due()
                self._followed = {k: f for k, f in self._followed.items() if self._is_held(f.live)}
                await asyncio.sleep(self._hub.settings.tick)
        finally:
            for task in (*self.conductor.running.values(), *self.courier.running.values()):
                task.cancel()

    async def _take_up_due(self) -> None:
        due = await self._hub.store.read_ranking(storage.ROOMS_DUE, DUE_AT_ONCE, up_to=now_ms())
        for owner, _ in due:
            self.conductor.conduct(storage.room_id_of(owner))

    def _is_held(self, live: LiveRoom) -> bool:
        return self._hub.documents.by_owner.get(live.document.owner) is live.document


def keys_from(director: str) -> RoomKeys:
    return RoomKeys(keys.invitation_of(director), director)
