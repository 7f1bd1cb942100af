"""Seasons. Only the plan is stored; the table is worked out from the rooms, as for a group."""

from msgspec.structs import replace

from vorhand.accounts.account import read_account, required
from vorhand.accounts.cells import Cell, read_cells
from vorhand.accounts.room_results import read_entrant_names, read_rooms, read_rooms_of
from vorhand.groups.readings import appearance_of
from vorhand.groups.season import season_lines
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.rooms.reading import read_title
from vorhand.hosting.text import clean_name
from vorhand.store.interface import Store
from vorhand.tournaments.state import Room
from vorhand_protocol.base import Value
from vorhand_protocol.errors import AccountRefused, Refused
from vorhand_protocol.seasons import OwnSeason, SeasonPlan, SeasonRoom, SeasonTable

MAX_SEASONS = 50
ROOMS_OFFERED = 200
PREFIX = "season:"


class Season(Value, frozen=True):
    keeper: str
    created: int
    plan: SeasonPlan


async def save_season(store: Store, season_id: str, plan: SeasonPlan, by: str, now: int) -> None:
    required(await read_account(store, by))
    cell = _cell(store, season_id)
    stored = await cell.read()
    if stored is None and len(await read_seasons_of(store, by)) >= MAX_SEASONS:
        raise Refused(AccountRefused("too_many_seasons"))
    # A season reveals which entrants of its rooms are one person, so only a director adds a room.
    added = [room for room in plan.rooms if stored is None or room not in stored.plan.rooms]
    rooms = await read_rooms(store, added)
    if not all(room in rooms and by in rooms[room].directors for room in added):
        raise Refused(AccountRefused("no_such_tournament"))
    plan = replace(plan, name=clean_name(plan.name), rooms=tuple(dict.fromkeys(plan.rooms)))

    def saved(season: Season | None) -> Season:
        return replace(_require_keeper(season or Season(by, now, plan), by), plan=plan)

    await cell.update(saved)


async def delete_season(store: Store, season_id: str, by: str) -> None:
    cell = _cell(store, season_id)
    while (season := await cell.read()) is not None:
        _require_keeper(season, by)
        if await cell.delete_if(lambda season: season is not None and season.keeper == by):
            log_deletion(cell.owner, "a season, on request")


async def rename_season(store: Store, season_id: str, name: str) -> None:
    def renamed(season: Season | None) -> Season:
        if season is None:
            raise Refused(AccountRefused("no_such_season"))
        return replace(season, plan=replace(season.plan, name=name))

    await _cell(store, season_id).update(renamed)


async def read_season(store: Store, season_id: str) -> Season | None:
    return await _cell(store, season_id).read()


async def erase(erasure: Erasure) -> None:
    for each in await read_seasons_of(erasure.store, erasure.identity):
        await delete_season(erasure.store, each.season, erasure.identity)


async def read_table(store: Store, season_id: str, asker: str, request_id: str) -> SeasonTable:
    if (season := await read_season(store, season_id)) is None:
        raise Refused(AccountRefused("no_such_season"))
    results_of = await read_rooms(store, season.plan.rooms)
    rooms = [
        SeasonRoom(room, await read_title(store, room), results_of[room].ended_at)
        for room in results_of
    ]
    rooms.sort(key=lambda each: (each.at is None, each.at))
    appearances = []
    for each in rooms:
        places = sorted(results_of[each.room].places, key=lambda place: place.entrant)
        names = await read_entrant_names(store, each.room, places)
        appearances.append([(appearance_of(p, n), p) for p, n in zip(places, names, strict=True)])
    lines = season_lines(season.plan, appearances)
    is_own = season.keeper == asker
    return SeasonTable(request_id, season.plan, is_own, tuple(rooms), tuple(lines), len(lines))


async def read_seasons_of(store: Store, identity: str) -> tuple[OwnSeason, ...]:
    ranking = await store.read_ranking(_seasons_of(identity), 2 * MAX_SEASONS)
    found = await read_cells(store, [owner for owner, _ in ranking], Season)
    return tuple(OwnSeason(owner.removeprefix(PREFIX), each.plan) for owner, each in found.items())


async def read_directed_rooms(store: Store, identity: str) -> tuple[SeasonRoom, ...]:
    """Unfinished rooms first, then the most recently finished."""
    rooms = await read_rooms_of(store, identity)
    directed = [(room, each.ended_at) for room, each in rooms.items() if identity in each.directors]
    directed.sort(key=lambda each: (each[1] is None, each[1]), reverse=True)
    return tuple(
        [
            SeasonRoom(room, await read_title(store, room), at)
            for room, at in directed[:ROOMS_OFFERED]
        ]
    )


async def needed_until(store: Store, room: Room) -> int:
    """Until when a season needs this room: the end of the season's last room. Else 0."""
    if room.phase != "finished":
        return 0
    seasons = [season for each in room.directors for season in await read_seasons_of(store, each)]
    others = {other for each in seasons if room.id in each.plan.rooms for other in each.plan.rooms}
    rooms = await read_rooms(store, [*others])
    return max((each.ended_at or now_ms() for each in rooms.values()), default=0)


def _require_keeper(season: Season, identity: str) -> Season:
    if season.keeper != identity:
        raise Refused(AccountRefused("not_your_season"))
    return season


def _cell(store: Store, season_id: str) -> Cell[Season]:
    return Cell(store, PREFIX + season_id, Season, lambda it: {_seasons_of(it.keeper): it.created})


def _seasons_of(identity: str) -> str:
    return f"seasons-of:{identity}"
