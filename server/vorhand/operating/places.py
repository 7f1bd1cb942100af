"""Showing, closing, renaming and deleting places: tables, rooms, sheets, seasons and groups."""

from collections.abc import Mapping, Sequence

from vorhand.accounts import seasons
from vorhand.groups.draft import name_in
from vorhand.groups.members import devices_by_person
from vorhand.groups.state import GROUP_NAME
from vorhand.hosting.groups import personal_data as group_data
from vorhand.hosting.groups import storage as groups
from vorhand.hosting.groups.service import delete_group
from vorhand.hosting.hub import Hub
from vorhand.hosting.logs.deletions import delete_whole
from vorhand.hosting.logs.records import NAMES, read_authors, read_names, read_text
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms.reading import read_title
from vorhand.hosting.rooms.storage import ROOM, rooms_of
from vorhand.hosting.sheets import people as sheet_people
from vorhand.hosting.sheets.service import SHEET
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.chat import read_chat
from vorhand.hosting.tasks import with_store_timeout
from vorhand.hosting.text import clean_name
from vorhand.operating.people import describe
from vorhand.store.interface import Store
from vorhand.tables.fixture import Close
from vorhand.tables.views import player_key
from vorhand.tournaments import teams
from vorhand.tournaments.draft import RoomDraft
from vorhand.tournaments.state import ROOM_NAME, director_key
from vorhand_protocol.errors import NoSuchTable, Refused, TableBroken
from vorhand_protocol.operating import Place, PlaceKind, PlaceShown, RenamePlace

LISTED = 30
NAMES_OF_A_TABLE = 5


def table_place(table_id: str, names: Mapping[str, str], kind: PlaceKind = "table") -> Place:
    players = [name for key, name in sorted(names.items()) if key.startswith("player:")]
    return Place(kind, table_id, ", ".join(players[:NAMES_OF_A_TABLE]))


async def read_places(store: Store, owners: Sequence[str]) -> tuple[Place, ...]:
    places = []
    for owner in owners:
        kind, _, place_id = owner.partition(":")
        if kind == ROOM.name:
            places.append(Place("room", place_id, await read_title(store, place_id)))
        elif kind == "group":
            name = await read_text(store, owner, NAMES, GROUP_NAME)
            places.append(Place("group", place_id, name))
        elif kind == "season":
            season = await seasons.read_season(store, place_id)
            places.append(Place("season", place_id, season.plan.name if season else ""))
        else:
            names = await read_names(store, owner)
            places.append(table_place(place_id, names, "sheet" if kind == "sheet" else "table"))
    return tuple(places)


async def read_places_of(store: Store, identity: str) -> tuple[Place, ...]:
    rankings = rooms_of(identity), *storage.rankings_of(identity)
    owners = [owner for name in rankings for owner, _ in await store.read_ranking(name, LISTED)]
    owners += (await sheet_people.read_latest_evenings(store, identity))[:LISTED]
    owners += [
        seasons.PREFIX + each.season for each in await seasons.read_seasons_of(store, identity)
    ]
    owners += (await group_data.owners_with(store, identity))[:LISTED]
    return await read_places(store, list(dict.fromkeys(owners)))


async def show_place(hub: Hub, kind: PlaceKind, place_id: str, request_id: str) -> PlaceShown:
    show = {
        "table": _show_table,
        "room": _show_room,
        "sheet": _show_sheet,
        "season": _show_season,
        "group": _show_group,
    }
    with unless_refused(TableBroken):
        return await show[kind](hub, place_id, request_id)
    return PlaceShown(request_id, Place(kind, place_id, ""), "broken", ())


async def close_table(hub: Hub, table_id: str) -> None:
    live = await hub.tables.get(table_id)
    if not live.table.closed and (
        reason := await with_store_timeout(live.submit_by_server(Close()))
    ):
        raise Refused(reason)


async def delete_place(hub: Hub, kind: PlaceKind, place_id: str) -> None:
    if kind == "room":
        await hub.rooms.delete(place_id)
    elif kind == "group":
        await delete_group(hub.logs, place_id, "by the operator")
    elif kind == "sheet":
        await _delete_sheet(hub, place_id)
    else:
        await delete_whole(hub.store, f"{kind}:{place_id}", f"a {kind}, by the operator")
        if kind == "table":
            hub.tables.reread_everywhere(place_id)


async def _delete_sheet(hub: Hub, sheet_id: str) -> None:
    """Deletes all its evenings too, the farthest first, so that a repeat still finds the rest."""
    earlier, later = [await _evenings(hub, sheet_id, back=back) for back in (True, False)]
    for evening in (*reversed(earlier), *reversed(later), sheet_id):
        owner = sheet_people.owner_of(evening)
        await delete_whole(hub.store, owner, "a sheet, by the operator")
        hub.logs.peers.announce(owner)


async def rename_place(hub: Hub, request: RenamePlace) -> None:
    name = clean_name(request.name)

    def rename(draft: RoomDraft) -> None:
        if request.team is None:
            draft.texts[ROOM_NAME] = name
        else:
            teams.rename(draft, request.team, name)

    if request.kind == "room":
        await (await hub.rooms.get(request.place)).perform("", "", rename)
    elif request.kind == "group":
        document = await hub.logs.documents.get(groups.GROUP, request.place)
        await groups.perform(document, "", "", lambda draft: draft.texts.update({GROUP_NAME: name}))
    else:
        await seasons.rename_season(hub.store, request.place, name)


async def _evenings(hub: Hub, sheet_id: str, *, back: bool) -> list[str]:
    """The ids of the evenings before (`back`) or after the sheet, the nearest first."""
    found = [sheet_id]
    with unless_refused(NoSuchTable, TableBroken):
        while True:
            head = (await hub.logs.documents.get(SHEET, found[-1])).state.sheet.head
            if (other := head.previous if back else head.next) is None:
                break
            found.append(other)
    return found[1:]


async def _show_sheet(hub: Hub, sheet_id: str, request_id: str) -> PlaceShown:
    document = await hub.logs.documents.get(SHEET, sheet_id)
    people = await sheet_people.read_people(hub.store, document.owner)
    writers = [who for who, role in people.items() if role.may_write]
    return PlaceShown(
        request_id,
        table_place(sheet_id, document.names, "sheet"),
        "finished" if document.state.sheet.head.next else "open",
        await describe(hub.store, writers),
    )


async def _show_season(hub: Hub, season_id: str, request_id: str) -> PlaceShown:
    if (season := await seasons.read_season(hub.store, season_id)) is None:
        raise Refused(NoSuchTable())
    place = Place("season", season_id, season.plan.name)
    return PlaceShown(request_id, place, "open", await describe(hub.store, [season.keeper]))


async def _show_group(hub: Hub, group_id: str, request_id: str) -> PlaceShown:
    document = await hub.logs.documents.get(groups.GROUP, group_id)
    group, texts, devices = document.state, document.names, devices_by_person(document.state)
    keepers_first = sorted(devices, key=lambda person: not group.members[person].is_keeper)
    called = {who: name_in(texts, it) for it in keepers_first[:LISTED] for who in devices[it]}
    place = Place("group", group_id, texts.get(GROUP_NAME, ""))
    return PlaceShown(request_id, place, "open", await describe(hub.store, called, called))


async def _show_table(hub: Hub, table_id: str, request_id: str) -> PlaceShown:
    live = await hub.tables.get(table_id)
    table, names = live.table, live.facts.names
    called = {said.identity: said.line.name for said in await read_chat(hub.store, live.owner)}
    authors = await read_authors(hub.store, live.owner)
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
        teams=tuple(sorted(teams.names_of_teams(room, names).values())),
    )


async def _exists(hub: Hub, room_id: str) -> bool:
    try:
        await hub.rooms.get(room_id)
    except Refused as refusal:
        return refusal.reason != NoSuchTable()
    return True
