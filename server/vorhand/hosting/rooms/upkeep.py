"""What rooms keep about one person. The log knows them by number, so results stay whole."""

import contextlib
from collections.abc import AsyncIterator

from msgspec import DecodeError

from vorhand.hosting import archive
from vorhand.hosting.rooms.reading import load_room
from vorhand.hosting.rooms.storage import room_id_of, rooms_of
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tables.log import DamagedLog
from vorhand.tournaments.state import Room, director_key, entrant_key, text_key
from vorhand_protocol.room import RoomData

# A tournament a week for 19 years. Erasing has no such limit.
MAX_ROOMS = 1000


async def read_data(store: Store, identity: str) -> tuple[RoomData, ...]:
    found = []
    for owner, _ in await store.read_ranking(rooms_of(identity), MAX_ROOMS):
        if (loaded := await _load(store, owner)) is not None:
            room, names = loaded
            texts = tuple([names[key] for key in _keys_about(room, identity) if key in names])
            is_director = identity in room.directors
            found.append(RoomData(room.id, room.entrant_of(identity), is_director, texts))
    return tuple(found)


async def erase(store: Store, identity: str) -> AsyncIterator[str]:
    """Yields each room's owner once it is clean."""
    while rooms := await store.read_ranking(rooms_of(identity), MAX_ROOMS):
        for owner, _ in rooms:
            changes: list[IndexChange] = [SetRank(rooms_of(identity), None)]
            if (loaded := await _load(store, owner)) is not None:
                changes += [
                    SetField(archive.NAMES, k, None) for k in _keys_about(loaded[0], identity)
                ]
            await store.change(owner, changes)
            yield owner


async def _load(store: Store, owner: str) -> tuple[Room, dict[str, str]] | None:
    with contextlib.suppress(DamagedLog, DecodeError):
        return await load_room(store, room_id_of(owner))
    return None


def _keys_about(room: Room, identity: str) -> list[str]:
    """Their names, what they wrote as a director, and the reasons given for acts against them."""
    entrant = room.entrant_of(identity)
    director = room.directors.index(identity) if identity in room.directors else None
    keys = [] if entrant is None else [entrant_key(entrant)]
    keys += [] if director is None else [director_key(director)]
    return keys + [
        text_key(number)
        for number, act in enumerate(room.acts)
        if (director is not None and act.by == director)
        or (entrant is not None and act.entrant == entrant)
    ]
