"""The public rooms that the start page lists."""

from msgspec import msgpack

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.records import SUMMARY, id_of
from vorhand.hosting.rooms import storage
from vorhand.hosting.rooms.daily import daily_room_id
from vorhand.hosting.rooms.reading import read_title
from vorhand.store.interface import Store
from vorhand_protocol.room_messages import PublicRoom

LISTED, LOOKED_AT = 5, 100


async def read_public_rooms(store: Store) -> tuple[PublicRoom, ...]:
    """Lists only each opener's next room, so that one person cannot crowd out the others."""
    up_to = storage.FAR_FUTURE - now_ms()
    ranked = await store.read_ranking(storage.PUBLIC_ROOMS, LOOKED_AT, up_to=up_to)
    owners = [owner for owner, _ in ranked]
    found: dict[str | None, PublicRoom] = {}
    for owner, notice in zip(owners, await _read_notices(store, owners), strict=True):
        if notice is not None and notice.opener not in found and len(found) < LISTED:
            name = await read_title(store, room := id_of(owner))
            facts = notice.format, notice.at, notice.has_begun, notice.entrants
            found[notice.opener] = PublicRoom(room, name, *facts)
    return tuple(found.values())


async def count_daily_entrants(store: Store) -> int:
    [notice] = await _read_notices(store, [storage.owner_of(daily_room_id(now_ms()))])
    return notice.entrants if notice else 0


async def _read_notices(store: Store, owners: list[str]) -> list[storage.Notice | None]:
    summaries = await store.read_records(owners, SUMMARY) if owners else []
    return [
        msgpack.decode(each[storage.NOTICE], type=storage.Notice)
        if storage.NOTICE in each
        else None
        for each in summaries
    ]
