"""The deals of the day: a public "anytime" room that the server opens when it is first asked for.

Its id follows from the date, so processes that open it at once store one room. Its seed is random.
"""

import secrets
from datetime import UTC, datetime
from hashlib import sha256

from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.records import SUMMARY, id_of, read_text
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.tasks import spawn
from vorhand.tournaments.state import ROOM_NAME, Room, RoomHead
from vorhand_protocol.errors import NoSuchTable
from vorhand_protocol.room import RoomSettings

# It stays open into the next day, so that whoever begins just before midnight can finish.
OPEN_FOR_MS = DAY_MS + 3_600_000
KEPT_FOR_MS = 30 * DAY_MS
DELETED_AT_ONCE = 100


def daily_room_id(now: int) -> str:
    return sha256(f"daily:{now // DAY_MS}".encode()).hexdigest()[:20]


async def open_daily_room(rooms: Rooms) -> str:
    now = now_ms()
    room_id, midnight = daily_room_id(now), now - now % DAY_MS
    if not await read_text(rooms.logs.store, storage.owner_of(room_id), SUMMARY, storage.PHASE):
        settings = RoomSettings("anytime", public=True, closes_at=midnight + OPEN_FOR_MS)
        head = RoomHead(rooms.checked(settings), (), next_at=now, chief=None, is_daily=True)
        room = Room(room_id, secrets.token_hex(32), "", "", head, has_history=True)
        # The page puts a name of this form into the reader's language.
        name = f"Skat {datetime.fromtimestamp(midnight / 1000, UTC):%Y-%m-%d}Z"
        if await rooms.create("", room, {ROOM_NAME: name}):
            spawn(_delete_old(rooms, now))
    return room_id


async def _delete_old(rooms: Rooms, now: int) -> None:
    """Runs when a day's room is opened. If it is cut short, the next day's run finishes the job."""
    store, up_to = rooms.logs.store, now - KEPT_FOR_MS
    for owner, _ in await store.read_ranking(storage.DAILY_ROOMS, DELETED_AT_ONCE, up_to=up_to):
        with unless_refused(NoSuchTable):
            await rooms.delete(id_of(owner), "as the deals of a day long past")
