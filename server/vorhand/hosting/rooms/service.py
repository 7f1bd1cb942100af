"""The rooms that one process has in memory. It also acts for any room that is overdue."""

import asyncio
import contextlib
import secrets
from functools import partial

from msgspec.structs import replace

from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.deletions import delete_whole
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.followers import Followers
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.hosting.rooms.order_delivery import OrderDelivery
from vorhand.hosting.rooms.result_delivery import ResultDelivery
from vorhand.hosting.rooms.room_keys import new_directors_key
from vorhand.hosting.rooms.sponsors import Sponsors, origin_of_request
from vorhand.hosting.tables import storage as table_storage
from vorhand.hosting.tables.service import Tables
from vorhand.hosting.text import clean_name
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments import directors, links, schedule
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.settings import (
    check_closing,
    check_settings,
    check_start,
    with_format_defaults,
)
from vorhand.tournaments.state import ROOM_NAME, Room, RoomHead, director_key
from vorhand_protocol.errors import Refused, TableBroken
from vorhand_protocol.room import RoomKeys, RoomSettings
from vorhand_protocol.room_messages import OpenRoom

DUE_AT_ONCE = 100


class Rooms:
    def __init__(self, tables: Tables) -> None:
        self.logs = tables.logs
        self.tables = tables
        self.sponsors = Sponsors()
        self.orders = OrderDelivery(tables, self.get)
        self.results = ResultDelivery(partial(self.get, as_last_heard=True))
        tables.context.results, tables.context.director_of = self.results, self.sponsors.of
        self._followed: dict[str, Followers] = {}

    async def open(
        self, identity: str, request: OpenRoom, *, is_approved: bool
    ) -> tuple[str, RoomKeys]:
        settings = self.checked(request.settings)
        require(is_approved or not settings.rated, "not_approved")
        texts = {ROOM_NAME: clean_name(request.name), director_key(0): clean_name(request.director)}
        key, approved = new_directors_key(), identity if settings.rated else None
        room = Room(
            keys.new_id(),
            secrets.token_hex(32),
            "",
            key.digest,
            RoomHead(settings, (identity,), next_at=settings.start_at, approved=approved),
            has_history=True,
            origin=origin_of_request(),
        )
        await self.create(identity, room, texts)
        self.sponsors.note_director(room, is_approved=is_approved)
        return room.id, RoomKeys(links.invitation_of(room), key.text)

    def checked(self, settings: RoomSettings) -> RoomSettings:
        """Gives the complete settings for a new room. Raises Refused if they are invalid."""
        now = now_ms()
        check_settings(settings := with_format_defaults(self.playable(settings), now))
        check_start(settings, now)
        check_closing(settings, now)
        return settings

    def playable(self, settings: RoomSettings) -> RoomSettings:
        """A try's computers are never exchanged, so their level must be one that can run here."""
        is_lacking = settings.format == "anytime" and not self.tables.bots.has_expert
        return replace(settings, opponents="beginner") if is_lacking else settings

    async def create(self, by: str, room: Room, texts: dict[str, str]) -> bool:
        """False if a room has this id already."""
        now = now_ms()
        if room.is_anytime:
            draft = RoomDraft(room, texts, Scoreboard(), "", now)
            schedule.go_on(draft)
            room = draft.room
        changes = storage.index_changes(None, room, texts, now)
        return bool(await self.logs.documents.create(storage.ROOM, by, room, changes, room.id))

    async def restore_access(self, room_id: str) -> str:
        """For the operator: a new directors' key. Whoever directs with it first is the chief."""
        live, key = await self.get(room_id), new_directors_key()
        await live.perform("", "", lambda draft: directors.restore_access(draft, key.digest))
        return key.text

    async def close(self, room_id: str) -> None:
        """For the operator: ends the room as it stands, and nobody can change it any more."""
        await (await self.get(room_id)).perform("", "", directors.close)

    async def delete(self, room_id: str, why: str = "by the operator") -> None:
        """The room goes last, so that a deletion cut short can be repeated."""
        # On a full store the room cannot be closed first. If play resumes meanwhile, the room may
        # reopen a deleted table, so its tables are deleted once more afterwards.
        closes = not self.logs.health.is_paused
        tables = await self._tables_of(room_id, closes=closes)
        await self._delete_tables(tables)
        owner = storage.owner_of(room_id)
        await delete_whole(self.logs.store, owner, f"a room, {why}")
        self.logs.peers.announce(owner)
        if not closes:
            await self._delete_tables(
                [it for it in tables if await self.logs.store.export(table_storage.owner_of(it))]
            )

    async def _delete_tables(self, table_ids: list[str]) -> None:
        for table_id in table_ids:
            await delete_whole(
                self.logs.store, table_storage.owner_of(table_id), "a table, with its room"
            )
            self.tables.reread_everywhere(table_id)

    async def _tables_of(self, room_id: str, *, closes: bool) -> list[str]:
        """Gives no tables for an unreadable room: they are left to expire."""
        try:
            await (self.close if closes else self.get)(room_id)
        except Refused as refusal:
            if refusal.reason != TableBroken():
                raise
            return []
        if closes:
            # Orders that are still on their way would open a deleted table again.
            self.orders.deliver(room_id)
            await asyncio.shield(self.orders.running[room_id])
        room = (await self.get(room_id)).room
        return [
            room.table_id(number, table)
            for number, series in enumerate(room.series, 1)
            for table in range(1, len(series.sittings) + 1)
            if room.is_online
        ]

    async def get(self, room_id: str, *, as_last_heard: bool = False) -> LiveRoom:
        """The room as the store has it now. `as_last_heard` saves the read if it is in memory."""
        known = self._followed.get(room_id)
        if as_last_heard and known is not None and self._is_in_memory(known.live):
            return known.live
        document = await self.logs.documents.get(storage.ROOM, room_id)
        if room_id not in self._followed or self._followed[room_id].live.document is not document:
            live = LiveRoom(document, self.logs.store, self.sponsors, self.orders.deliver)
            self._followed[room_id] = Followers(live)
            self.sponsors.note_loaded(live.room)
        return self._followed[room_id].live

    async def followers_of(self, room_id: str) -> Followers:
        await self.get(room_id)
        return self._followed[room_id]

    async def keep_going(self, tick: float) -> None:
        try:
            while True:
                with contextlib.suppress(StoreUnavailable):
                    await self._act_for_due_rooms()
                self._followed = {
                    k: f for k, f in self._followed.items() if self._is_in_memory(f.live)
                }
                await asyncio.sleep(tick)
        finally:
            for task in (*self.orders.running.values(), *self.results.running.values()):
                task.cancel()

    async def _act_for_due_rooms(self) -> None:
        due = await self.logs.store.read_ranking(storage.ROOMS_DUE, DUE_AT_ONCE, up_to=now_ms())
        for owner, _ in due:
            self.orders.deliver(id_of(owner))

    def _is_in_memory(self, live: LiveRoom) -> bool:
        return self.logs.documents.by_owner.get(live.document.owner) is live.document
