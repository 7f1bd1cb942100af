"""What rooms keep about one person. The log knows them by number, so results stay whole."""

from collections.abc import AsyncIterator
from functools import partial

from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.records import NAMES, drain_ranking
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.rooms.reading import load_if_readable, read_listings_of
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.storage import owner_of, people_in, rooms_of
from vorhand.store.interface import IndexChange, SetField, SetRank, Store
from vorhand.tournaments import entering
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.state import (
    Room,
    categories_key,
    club_key,
    director_key,
    entrant_key,
    pass_key,
    text_key,
)
from vorhand_protocol.room import RoomData

# The most that one export covers: a tournament a week for 19 years. Erasing has no such limit.
MAX_ROOMS = 1000


async def read_data(store: Store, identity: str) -> tuple[RoomData, ...]:
    found = []
    async for room, names in _rooms_with(store, identity):
        keys = _keys_about(room, identity) + _details_exported(room, identity)
        texts = tuple([names[key] for key in keys if key in names])
        is_director = identity in room.directors
        found.append(RoomData(room.id, room.entrant_of(identity), is_director, texts))
    return tuple(found)


async def read_names_given(store: Store, identity: str) -> set[str]:
    """What the person is called as an entrant or a director."""
    return {
        names[key]
        async for room, names in _rooms_with(store, identity)
        for key in _name_keys(room, identity)
        if key in names
    }


async def count_directed(store: Store, identity: str) -> tuple[int, int]:
    """Counts the rooms the person directs: those that erasing strips of all names, and the rest."""
    rooms = [room async for room, _ in _rooms_with(store, identity) if identity in room.directors]
    own = sum(_has_only(room, identity) for room in rooms)
    return own, len(rooms) - own


async def erase(erasure: Erasure) -> None:
    store, identity = erasure.store, erasure.identity
    async for owner in drain_ranking(store, rooms_of(identity)):
        changes: list[IndexChange] = [SetRank(rooms_of(identity), None)]
        if (loaded := await load_if_readable(store, owner)) is not None:
            room, names = loaded
            own = _keys_about(room, identity) + _details_erased(room, identity)
            keys = [*names] if _has_only(room, identity) else own
            changes += [SetField(NAMES, key, None) for key in keys]
        await store.change(owner, changes)
        log_deletion(owner, "a person's names and texts from a room, on request")
        await erasure.announce(owner)


async def rename(store: Store, identity: str, name: str) -> AsyncIterator[str]:
    """Yields the owner of each room in which the person had a name."""
    async for room, names in _rooms_with(store, identity):
        if keys := [key for key in _name_keys(room, identity) if key in names]:
            changes = [SetField(NAMES, key, name.encode()) for key in keys]
            await store.change(owner_of(room.id), changes)
            yield owner_of(room.id)


async def hand_over(rooms: Rooms, identity: str, heir: str) -> None:
    """The heir takes the person's place among the directors. An entry as a player is not moved."""

    def in_place(draft: RoomDraft) -> None:
        if draft.is_director and heir not in draft.room.directors:
            directors = list(draft.room.head.directors)
            directors[draft.room.in_office[identity]] = heir
            draft.set_head(directors=tuple(directors))

    async for room, _ in _rooms_with(rooms.logs.store, identity):
        if identity in room.directors:
            await (await rooms.get(room.id)).perform(identity, "", in_place)


async def read_open_tries(store: Store, identity: str) -> list[Room]:
    """The unfinished "anytime" rooms among the person's latest."""
    listings = [
        each for each in await read_listings_of(store, identity) if each.phase != "finished"
    ]
    loaded = [await load_if_readable(store, owner_of(each.room)) for each in listings]
    return [each[0] for each in loaded if each and each[0].is_anytime]


async def pass_tries_on(rooms: Rooms, guest: str, heir: str, *, takes_along: bool) -> None:
    """Call at every login of a guest, since the account must not play the same deals again."""
    decide = partial(entering.pass_to_account, heir=heir, takes_along=takes_along)
    for room in await read_open_tries(rooms.logs.store, guest):
        await (await rooms.get(room.id)).perform(guest, "", decide)


async def _rooms_with(store: Store, identity: str) -> AsyncIterator[tuple[Room, dict[str, str]]]:
    for owner, _ in await store.read_ranking(rooms_of(identity), MAX_ROOMS):
        if (loaded := await load_if_readable(store, owner)) is not None:
            yield loaded


def _has_only(room: Room, identity: str) -> bool:
    """Whether the room is unplayed and has nobody else in it, so that all its names can go."""
    return not room.series and people_in(room) == {identity}


def _name_keys(room: Room, identity: str) -> list[str]:
    entrant = room.entrant_of(identity)
    keys = [] if entrant is None else [entrant_key(entrant)]
    return keys + [director_key(n) for n in _director_numbers(room, identity)]


def _details_exported(room: Room, identity: str) -> list[str]:
    """Anyone with the invitation can take a listed entry, so only its club is exported."""
    if (entrant := room.entrant_of(identity)) is None:
        return []
    if (arrival := room.entrants[entrant].arrival) and arrival.took_listed_entry:
        return [club_key(entrant)]
    return [club_key(entrant), pass_key(entrant), categories_key(entrant)]


def _details_erased(room: Room, identity: str) -> list[str]:
    """An entrant who has played keeps their categories, or the others' ranks there would change."""
    if (entrant := room.entrant_of(identity)) is None:
        return []
    keys = [club_key(entrant), pass_key(entrant)]
    return keys if room.last_series_of(entrant) else [*keys, categories_key(entrant)]


def _director_numbers(room: Room, identity: str) -> list[int]:
    """The person's numbers as a director, including those under which they were dismissed."""
    return [n for n, each in enumerate(room.head.directors) if each == identity]


def _keys_about(room: Room, identity: str) -> list[str]:
    """Their names, what they wrote as a director, and the reasons given for acts against them."""
    entrant = room.entrant_of(identity)
    directors = _director_numbers(room, identity)
    return _name_keys(room, identity) + [
        text_key(number)
        for number, act in enumerate(room.acts)
        if act.by in directors or (entrant is not None and act.entrant == entrant)
    ]
