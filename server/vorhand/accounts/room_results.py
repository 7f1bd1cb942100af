"""What profiles, ratings and seasons need to know of a tournament room."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from vorhand.accounts.log_cache import LogCache
from vorhand.accounts.rating_model import RatedSeries
from vorhand.hosting.logs.records import NAMES, id_of, read_text
from vorhand.hosting.rooms.reading import load_if_readable
from vorhand.hosting.rooms.storage import owner_of, rooms_of
from vorhand.store.interface import Store
from vorhand.tournaments.outcomes import Placing, final_standings, finished_lists
from vorhand.tournaments.state import CountsFor, entrant_key, person_in
from vorhand_protocol.base import Value
from vorhand_protocol.room import MAX_SERIES

MAX_ROOMS = 2000
# The most rooms that a season can have.
ROOMS_SEARCHED_FOR_A_NAME = 60


class RoomResults(Value, frozen=True):
    """Until the room has ended, `ended_at` is None and there are no `places`."""

    directors: tuple[str, ...]
    ended_at: int | None
    places: tuple[Placing, ...]
    series: int
    # By entrant.
    persons: tuple[tuple[CountsFor, ...], ...]

    def person_at(self, entrant: int, series: int = MAX_SERIES) -> str | None:
        return person_in(self.persons[entrant], min(series, self.series))


async def read_rooms(store: Store, room_ids: Sequence[str]) -> dict[str, RoomResults]:
    found = await _CACHE.of(store, [owner_of(room) for room in room_ids])
    return {id_of(owner): each for owner, each in found.items()}


async def read_rooms_of(store: Store, identity: str) -> dict[str, RoomResults]:
    owners = await store.read_ranking(rooms_of(identity), MAX_ROOMS)
    return await read_rooms(store, [id_of(owner) for owner, _ in owners])


async def read_entrant_names(store: Store, room: str, places: Sequence[Placing]) -> list[str]:
    """Never cached, so that an erased name is gone everywhere."""
    keys = [entrant_key(place.entrant) for place in places]
    names = await store.read_fields(owner_of(room), NAMES, keys)
    return [(name or b"").decode() for name in names]


async def read_latest_name(store: Store, identity: str, *, other_than: str) -> str | None:
    """The name of the latest entry that counts for this person, outside room `other_than`."""
    for owner, _ in await store.read_ranking(rooms_of(identity), ROOMS_SEARCHED_FOR_A_NAME):
        found = {} if id_of(owner) == other_than else await _CACHE.of(store, [owner])
        for room in found.values():
            own = [n for n, p in enumerate(room.persons) if person_in(p, MAX_SERIES) == identity]
            if own and (name := await read_text(store, owner, NAMES, entrant_key(own[0]))):
                return name
    return None


async def read_rated_series(store: Store, owner: str) -> list[RatedSeries] | None:
    """Straight from the room's log. None if that is gone or damaged."""
    if (loaded := await load_if_readable(store, owner)) is None:
        return None
    lists = finished_lists(loaded[0], as_rated=True)
    return [
        RatedSeries(at, owner, number, tuple(tuple(each.lines.values()) for each in tables))
        for (number, at), tables in groupby(lists, attrgetter("series", "finished_at"))
    ]


async def _make(store: Store, owner: str, old: RoomResults | None) -> RoomResults | None:
    if (loaded := await load_if_readable(store, owner)) is None:
        return None
    room = loaded[0]
    persons = len(room.series), tuple([each.counts_for for each in room.entrants])
    if room.phase != "finished" or not (lists := finished_lists(room)):
        return RoomResults(room.directors, None, (), *persons)
    places = final_standings(room)
    return RoomResults(room.directors, max(each.finished_at for each in lists), places, *persons)


_CACHE = LogCache("outcome-4", RoomResults, _make)
