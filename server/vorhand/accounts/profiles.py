"""A person's profile, put together from the cached results of their tables and tournaments."""

from msgspec.structs import replace

from vorhand.accounts.account import read_account
from vorhand.accounts.counts import Counts, add, statistics_of
from vorhand.accounts.ratings import read_rating
from vorhand.accounts.room_results import RoomResults, read_rooms_of
from vorhand.accounts.table_totals import TABLE_TOTALS, TableTotals
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.rooms.reading import read_title
from vorhand.hosting.tables import storage
from vorhand.hosting.tables.personal_data import MAX_TABLES
from vorhand.store.interface import Store
from vorhand.tables.views import player_key
from vorhand_protocol.errors import AccountRefused, Refused
from vorhand_protocol.profiles import GetProfile, PastTable, PastTournament, Profile

TABLES_PER_PAGE = 20
TOURNAMENTS_SHOWN = 100


async def read_profile(store: Store, request: GetProfile, asker: str) -> Profile:
    identity = request.profile or asker
    # A request by id always gets the public profile, so that its owner can see what others see.
    is_own = request.profile is None
    account = await read_account(store, identity)
    if not is_own and (account is None or not account.listed):
        raise Refused(AccountRefused("no_such_profile"))
    rooms = await read_rooms_of(store, identity)
    owners = await store.read_ranking(storage.tables_of(identity), MAX_TABLES)
    tables = await TABLE_TOTALS.of(store, [owner for owner, _ in owners])

    with_people: Counts = {}
    with_computers: Counts = {}
    for table in (_with_persons(each, rooms) for each in tables.values()):
        if is_own or _is_open_to_all(table, rooms):
            add(with_people, table.counts_of(identity, table.with_people))
            add(with_computers, table.counts_of(identity, table.with_computers))
    places = [
        (results.ended_at or 0, room, place)
        for room, results in rooms.items()
        for place in results.places
        if results.person_at(place.entrant) == identity
    ]
    places.sort(key=lambda each: each[0], reverse=True)
    tournaments = [
        PastTournament(
            room,
            await read_title(store, room),
            at,
            place.rank,
            len(rooms[room].places),
            place.total,
        )
        for at, room, place in (places[:TOURNAMENTS_SHOWN] if is_own else ())
    ]
    history = _history(tables, identity)[request.skip :] if is_own else []
    return Profile(
        request.id,
        name=account.name if account else None,
        rating=await read_rating(store, identity),
        statistics=statistics_of(with_people),
        practice=statistics_of(with_computers) if is_own else None,
        tournaments_played=len(places),
        # A room with only one ranked entrant does not count as won.
        tournaments_won=sum(
            place.rank == 1 and len(rooms[room].places) > 1 for _, room, place in places
        ),
        tournaments=tuple(tournaments),
        tables=tuple(
            [await _past_table(store, o, tables[o], identity) for o in history[:TABLES_PER_PAGE]]
        ),
        more_tables=len(history) > TABLES_PER_PAGE,
    )


def _with_persons(table: TableTotals, rooms: dict[str, RoomResults]) -> TableTotals:
    """Credits a tournament table's games to the persons whom its room names, not to devices."""
    if table.room is None or not table.entrants:
        return table
    room = rooms.get(table.room)
    persons = [room.person_at(each, table.series) if room else None for each in table.entrants]
    # At a try's table, the two computers come after the entrant in `holders`.
    return replace(table, holders=(*persons, *table.holders[len(persons) :]))


def _is_open_to_all(table: TableTotals, rooms: dict[str, RoomResults]) -> bool:
    """Public totals must give away neither a private game nor a duplicate deal yet to come."""
    if table.room is None:
        return table.public
    return table.room in rooms and rooms[table.room].ended_at is not None


def _history(tables: dict[str, TableTotals], identity: str) -> list[str]:
    played = [
        owner
        for owner, table in tables.items()
        if table.room is None and table.counts_of(identity, table.with_people, table.with_computers)
    ]
    return sorted(played, key=lambda owner: (tables[owner].at, owner), reverse=True)


async def _past_table(store: Store, owner: str, table: TableTotals, identity: str) -> PastTable:
    names = await read_names(store, owner)
    counts = table.counts_of(identity, table.with_people, table.with_computers)
    others = tuple(
        names.get(player_key(player), "") if holder else None
        for player, holder in enumerate(table.holders)
        if holder != identity and (player in table.with_people or player in table.with_computers)
    )
    return PastTable(
        storage.table_id_of(owner), table.at, others, counts["games"], counts["points"]
    )
