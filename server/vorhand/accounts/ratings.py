"""The stored ratings, and how each rated series gets into them exactly once.

Ratings and the series that made them belong to one owner, so one conditional append changes both
or neither. A series that is there already changes nothing, whichever process brings it again.
"""

import asyncio
from collections.abc import Mapping, Sequence

from msgspec import msgpack

from vorhand.accounts.account import LISTED, read_accounts
from vorhand.accounts.cells import append_at, end_of
from vorhand.accounts.rating_model import RatedSeries, Skill, rated, series_key
from vorhand.accounts.room_results import read_rated_series
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.rooms.storage import ROOM, ROOM_RESULTS
from vorhand.store.interface import SetField, Store
from vorhand_protocol.profiles import RatedPlayer, Rating
from vorhand_protocol.room import MAX_SERIES

OWNER = "ratings:all"
# Its records: skills by identity; series by key; by room, the time of the results last taken in.
SKILLS, SERIES, SEEN = "skills", "series", "seen"
# A record with the sort key of the latest series that has been rated.
LATEST = "latest"
MAX_LISTED, SHOWN = 100_000, 200
ROOMS_LOOKED_AT = 32
# Part of each value in SEEN. Raise it when results are read differently, to rate all rooms anew.
_VERSION = "2"


async def read_rating(store: Store, identity: str) -> Rating | None:
    skill = (await _read_skills(store, [identity])).get(identity)
    return skill.shown() if skill else None


async def read_best(store: Store) -> tuple[RatedPlayer, ...]:
    listed = [id_of(owner) for owner, _ in await store.read_ranking(LISTED, MAX_LISTED)]
    ratings = {each: skill.shown() for each, skill in (await _read_skills(store, listed)).items()}
    best = sorted(ratings, key=lambda each: (ratings[each].provisional, -ratings[each].value))
    return tuple(
        RatedPlayer(identity, account.name, ratings[identity])
        for identity, account in (await read_accounts(store, best[:SHOWN])).items()
        if account.listed
    )


async def catch_up(store: Store) -> None:
    """Takes in the rooms whose results have changed. Every process does so now and then."""
    for room, changed_at in await _unseen_rooms(store):
        seen = SetField(SEEN, room, _seen_value(changed_at))
        while True:
            # Before the room is read, so that older results cannot replace newer ones.
            end = await end_of(store, OWNER)
            changes = [seen, *await _changes_for(store, room)]
            if await append_at(store, OWNER, end, b"", changes):
                break


async def rebuild(store: Store) -> tuple[int, int]:
    """Rates anew from the rooms' logs, and gives the numbers of series and of players."""
    while True:
        end = await end_of(store, OWNER)
        [stored] = await store.read_records([OWNER], SERIES)
        played = _decoded(stored)
        async for owner in store.owners():
            if owner.startswith(f"{ROOM.name}:"):
                played = _replacing(played, owner, await read_rated_series(store, owner))
        if await append_at(store, OWNER, end, b"", await _replay(store, stored, played)):
            return len(played), len(set().union(*(each.identities() for each in played.values())))


async def _unseen_rooms(store: Store) -> list[tuple[str, int]]:
    """Oldest first. Rooms are rated in that order, so the search can stop once half are seen."""
    count = ROOMS_LOOKED_AT
    while True:
        newest = await store.read_ranking(ROOM_RESULTS, count)
        seen = await store.read_fields(OWNER, SEEN, [room for room, _ in newest])
        unseen = [each for each, at in zip(newest, seen, strict=True) if at != _seen_value(each[1])]
        if len(newest) < count or len(unseen) <= count // 2:
            return unseen[::-1]
        count *= 4


def _seen_value(changed_at: int) -> bytes:
    return f"{changed_at}/{_VERSION}".encode()


async def _changes_for(store: Store, room: str) -> list[SetField]:
    if (current := await read_rated_series(store, room)) is None:
        return []
    keys = [series_key(room, number) for number in range(1, MAX_SERIES + 1)]
    known = await _read_some(store, SERIES, keys)
    wanted = {each.key: each for each in current}
    news = [each for key, each in wanted.items() if key not in known]
    [stored_latest] = await store.read_fields(OWNER, LATEST, [LATEST])
    latest = msgpack.decode(stored_latest, type=tuple[int, str, int]) if stored_latest else ()
    is_corrected = not _decoded(known).items() <= wanted.items()
    if is_corrected or any(each.order < latest for each in news):
        # Later opponents of these players were rated against wrong skills, so all is rated anew.
        [stored] = await store.read_records([OWNER], SERIES)
        return await _replay(store, stored, _replacing(_decoded(stored), room, current))
    before = await _read_skills(store, list(set().union(*(each.identities() for each in news))))
    return [
        *_differences(SKILLS, {}, await asyncio.to_thread(rated, before, news)),
        *_differences(SERIES, known, wanted),
        *(_latest_of(news) if news else ()),
    ]


async def _replay(
    store: Store, stored: dict[str, bytes], played: dict[str, RatedSeries]
) -> list[SetField]:
    [before] = await store.read_records([OWNER], SKILLS)
    return [
        *_differences(SKILLS, before, await asyncio.to_thread(rated, {}, played.values())),
        *_differences(SERIES, stored, played),
        *_latest_of(list(played.values())),
    ]


def _replacing(
    played: dict[str, RatedSeries], room: str, current: list[RatedSeries] | None
) -> dict[str, RatedSeries]:
    """A room that can no longer be read keeps the series that it had."""
    if current is None:
        return played
    others = {key: each for key, each in played.items() if each.room != room}
    return others | {each.key: each for each in current}


def _latest_of(played: list[RatedSeries]) -> list[SetField]:
    latest = msgpack.encode(max(each.order for each in played)) if played else None
    return [SetField(LATEST, LATEST, latest)]


def _differences(
    record: str, stored: Mapping[str, bytes], wanted: Mapping[str, object]
) -> list[SetField]:
    fields = dict.fromkeys(stored) | {key: msgpack.encode(each) for key, each in wanted.items()}
    return [SetField(record, key, new) for key, new in fields.items() if new != stored.get(key)]


def _decoded(stored: dict[str, bytes]) -> dict[str, RatedSeries]:
    return {key: msgpack.decode(each, type=RatedSeries) for key, each in stored.items()}


async def _read_skills(store: Store, identities: Sequence[str]) -> dict[str, Skill]:
    stored = await _read_some(store, SKILLS, identities)
    return {identity: msgpack.decode(each, type=Skill) for identity, each in stored.items()}


async def _read_some(store: Store, record: str, fields: Sequence[str]) -> dict[str, bytes]:
    values = await store.read_fields(OWNER, record, fields)
    return {field: value for field, value in zip(fields, values, strict=True) if value is not None}
