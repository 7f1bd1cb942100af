"""Reading rooms straight from the store, without following them."""

import logging
from typing import cast

from msgspec import DecodeError

from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.records import NAMES, SUMMARY, id_of, read_names, read_text
from vorhand.hosting.rooms.storage import PHASE, ROOM, owner_of, rooms_of
from vorhand.store.interface import Store
from vorhand.tables.log import DamagedLog
from vorhand.tournaments.state import ROOM_NAME, Room
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import RoomPhase
from vorhand_protocol.room_messages import RoomListing

log = logging.getLogger(__name__)

LISTED = 50


async def load_room(store: Store, room_id: str) -> tuple[Room, dict[str, str]] | None:
    owner = owner_of(room_id)
    loaded = await log_tail.load(store, owner, ROOM.decode, ROOM.replayed)
    return None if loaded is None else (loaded[0], await read_names(store, owner))


async def load_if_readable(store: Store, owner: str) -> tuple[Room, dict[str, str]] | None:
    """For work that goes through many rooms, which one damaged log must not stop."""
    try:
        return await load_room(store, id_of(owner))
    except (DamagedLog, DecodeError, Refused):
        log.warning("log cannot be read", extra={"table": owner})
        return None


async def read_title(store: Store, room_id: str) -> str:
    return await read_text(store, owner_of(room_id), NAMES, ROOM_NAME)


async def read_listings_of(store: Store, identity: str) -> tuple[RoomListing, ...]:
    listings = []
    for owner, at in await store.read_ranking(rooms_of(identity), LISTED):
        name = await read_title(store, id_of(owner))
        if name and (phase := await read_text(store, owner, SUMMARY, PHASE)):
            listings.append(RoomListing(id_of(owner), name, cast(RoomPhase, phase), at))
    return tuple(listings)
