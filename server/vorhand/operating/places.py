"""Tables and rooms as the operator sees them, and closing or deleting a table."""

from collections.abc import Mapping, Sequence

from vorhand.hosting.hub import Hub
from vorhand.hosting.privacy.deletions import delete_whole
from vorhand.hosting.rooms.storage import ROOM, rooms_of
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.chat import read_chat
from vorhand.hosting.tables.command import by_server
from vorhand.operating.people import describe
from vorhand.store.interface import Store
from vorhand.tables.fixture import Close
from vorhand.tables.views import player_key
from vorhand.tournaments.state import ROOM_NAME, director_key
from vorhand_protocol.errors import NoSuchTable, Refused, TableBroken
from vorhand_protocol.operating import Place, PlaceKind, PlaceShown

LISTED = 30
NAMES_OF_A_TABLE = 5


def table_place(table_id: str, names: Mapping[str, str]) -> Place:
    players = [name for key, name in sorted(names.items()) if key.startswith("player:")]
    return Place("table", table_id, ", ".join(players[:NAMES_OF_A_TABLE]))


async def read_places(store: Store, owners: Sequence[str]) -> tuple[Place, ...]:
    places = []
    for owner in owners:
        kind, _, place_id = owner.partition(":")
        if kind == ROOM.name:
            [name] = await store.read_fields(owner, storage.NAMES, [ROOM_NAME])
            places.append(Place("room", place_id, (name or b"").decode()))
        else:
            places.append(table_place(place_id, await storage.read_names(store, owner)))
    return tuple(places)


async def read_places_of(store: Store, identity: str) -> tuple[Place, ...]:
    rankings = rooms_of(identity), *storage.rankings_of(identity)
    owners = [owner for name in rankings for owner, _ in await store.read_ranking(name, LISTED)]
    return await read_places(store, list(dict.fromkeys(owners)))


async def show_place(hub: Hub, kind: PlaceKind, place_id: str, request_id: str) -> PlaceShown:
    try:
        return await (_show_room if kind == "room" else _show_table)(hub, place_id, request_id)
    except Refused as refusal:
        if refusal.reason != TableBroken():
            raise
        return PlaceShown(request_id, Place(kind, place_id, ""), "broken", ())


async def close_table(hub: Hub, table_id: str) -> None:
    live = await hub.table(table_id)
    if not live.scene.state.table.closed and (reason := await by_server(live, Close())):
        raise Refused(reason)


async def delete_table(hub: Hub, table_id: str) -> None:
    await delete_whole(hub.store, storage.owner_of(table_id), "a table, by the operator")
    hub.reread_everywhere(table_id)


async def _show_table(hub: Hub, table_id: str, request_id: str) -> PlaceShown:
    live = await hub.table(table_id)
    table, names = live.scene.state.table, live.scene.names
    called = {said.identity: said.line.name for said in await read_chat(hub.store, live.owner)}
    authors = await storage.read_authors(hub.store, live.owner)
    called |= {identity: names.get(key, "") for key, identity in authors.items()}
    players = {
        member.holder: names.get(player_key(number), "")
        for number, member in enumerate(table.members)
        if member.holder
    }
    return PlaceShown(
        request_id,
        table_place(table_id, names),
        "closed" if table.closed else "finished" if table.finished else "open",
        await describe(hub.store, [*players, *called], called | players),
        table.fixture.room if table.fixture and await _exists(hub, table.fixture.room) else None,
    )


async def _show_room(hub: Hub, room_id: str, request_id: str) -> PlaceShown:
    live = await hub.rooms.get(room_id)
    room, names = live.room, live.document.names
    called = {who: names.get(director_key(n), "") for who, n in room.in_office.items()}
    return PlaceShown(
        request_id,
        Place("room", room_id, names.get(ROOM_NAME, "")),
        "closed" if room.head.closed else "finished" if room.phase == "finished" else "open",
        await describe(hub.store, called, called),
    )


async def _exists(hub: Hub, room_id: str) -> bool:
    try:
        await hub.rooms.get(room_id)
    except Refused as refusal:
        return refusal.reason != NoSuchTable()
    return True
