"""Profiles, ratings and seasons."""

import contextlib
from collections.abc import AsyncIterator

from msgspec.structs import replace

from vorhand.accounts import learners, seasons
from vorhand.accounts.profiles import read_profile
from vorhand.accounts.ratings import read_best
from vorhand.accounts.season_csv import season_csv
from vorhand.coach.learning import progress_of
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.payers import one_per_address
from vorhand.store.interface import Store
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.learners import GetProgress, Progress
from vorhand_protocol.profiles import GetProfile, GetRatings, Profile, Ratings
from vorhand_protocol.seasons import (
    DeleteSeason,
    ExportSeason,
    GetMySeasons,
    GetSeason,
    MySeasons,
    SaveSeason,
    SeasonTable,
)
from vorhand_protocol.sheet import Exported

# In messages.
COST_OF_LONG_READ = 10
MAX_LINES = 500


@contextlib.asynccontextmanager
async def _long_read(caller: Caller) -> AsyncIterator[Store]:
    caller.spend(COST_OF_LONG_READ)
    long_reads = caller.services.long_reads
    async with one_per_address(long_reads), long_reads:
        yield caller.hub.store


@handler
async def get_profile(request: GetProfile, caller: Caller) -> Profile:
    async with _long_read(caller) as store:
        return await read_profile(store, request, caller.identity)


@handler
async def get_progress(request: GetProgress, caller: Caller) -> Progress:
    async with _long_read(caller) as store:
        can_grade = caller.hub.bots.has_expert
        recent = await learners.read_recent_games(store, caller.identity) if can_grade else []
        return progress_of(await learners.read_learner(store, caller.identity), recent, request.id)


@handler
async def get_ratings(request: GetRatings, caller: Caller) -> Ratings:
    async with _long_read(caller) as store:
        return Ratings(request.id, await read_best(store))


@handler
async def get_season(request: GetSeason, caller: Caller) -> SeasonTable:
    async with _long_read(caller) as store:
        table = await seasons.read_table(store, request.season, caller.identity, request.id)
    return replace(table, lines=table.lines[:MAX_LINES])


@handler
async def export_season(request: ExportSeason, caller: Caller) -> Exported:
    async with _long_read(caller) as store:
        table = await seasons.read_table(store, request.season, caller.identity, request.id)
    return Exported(request.id, season_csv(table, request.language))


@handler
async def get_my_seasons(request: GetMySeasons, caller: Caller) -> MySeasons:
    async with _long_read(caller) as store:
        own = await seasons.read_seasons_of(store, caller.identity)
        return MySeasons(request.id, own, await seasons.read_directed_rooms(store, caller.identity))


@handler
async def save_season(request: SaveSeason, caller: Caller) -> None:
    async with _long_read(caller) as store:
        await seasons.save_season(store, request.season, request.plan, caller.identity, now_ms())


@handler
async def delete_season(request: DeleteSeason, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    await seasons.delete_season(caller.hub.store, request.season, caller.identity)
