"""Rooms over HTTP: the read-only JSON API, the results as CSV, and sending an entry list."""

from collections.abc import Callable, Sequence
from typing import get_args

from aiohttp import web
from aiohttp.typedefs import Handler

from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.records.room_results import ClubColumns, results_csv
from vorhand.tournaments import entering
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.people_pages import standing_line
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room, pass_key
from vorhand.web.http.entry_lists import import_entries
from vorhand.web.http.json_api import converted, json_response, with_refusals
from vorhand.web.http.uploads import admitted_person, admitted_sender, secret_in
from vorhand.web.services import SERVICES
from vorhand_protocol import errors
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import ListEntry
from vorhand_protocol.room_pages import RoomQuery
from vorhand_protocol.sheet import Language

_ROOM = "/api/rooms/{room:[0-9a-f]{20}}"
_QUERIES = {q.__struct_config__.tag.removesuffix("_query"): q for q in get_args(RoomQuery)}


def routes() -> list[web.RouteDef]:
    return [
        web.get(_ROOM, _as_api(_view)),
        web.get(f"{_ROOM}/results.csv", _as_api(_results)),
        web.get(f"{_ROOM}/{{page:{'|'.join(_QUERIES)}}}", _as_api(_page)),
        web.post(f"{_ROOM}/entrants", _as_api(_entry_list)),
    ]


def _as_api(handler: Handler) -> Handler:
    """Gives refusals as JSON, and lets pages of any origin read."""

    async def respond(request: web.Request) -> web.StreamResponse:
        response = await with_refusals(handler)(request)
        if request.method != "POST":
            response.headers["Access-Control-Allow-Origin"] = "*"
        response.headers["Cache-Control"] = "no-store"
        return response

    return respond


async def _view(request: web.Request) -> web.Response:
    return json_response((await _room_to_read(request)).overview.view)


async def _page(request: web.Request) -> web.Response:
    query = converted(dict(request.query), _QUERIES[request.match_info["page"]])
    return json_response(await (await _room_to_read(request)).page(query))


async def _results(request: web.Request) -> web.Response:
    language = converted(request.query.get("language", "en"), Language)
    has_passes = converted(request.query.get("pass_numbers", "false"), bool)
    overview = (await _room_to_read(request, cost=10)).overview
    if has_passes:
        _director_check(request, await admitted_sender(request))(overview.room)
    await in_slices(overview.steps_to_standings)
    lines = (standing_line(overview, place) for place in overview.standings)
    series, final = len(overview.room.series), overview.room.phase == "finished"
    entrants = overview.places
    extras = ClubColumns(
        any(map(overview.club_of, entrants)),
        tuple(overview.category_ranks),
        {n: overview.names.get(pass_key(n), "") for n in entrants} if has_passes else None,
    )
    text = "".join(await in_slices(results_csv(lines, series, language, extras, final=final)))
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return web.Response(text=text, content_type="text/csv", headers=headers)


def _director_check(request: web.Request, identity: str) -> Callable[[Room], None]:
    digest = keys.digest_of(request.headers["Authorization"].removeprefix("Bearer "))

    def check_sender(room: Room) -> None:
        require(digest == room.director_digest or identity in room.directors, "not_director")

    return check_sender


async def _entry_list(request: web.Request) -> web.Response:
    check_sender = _director_check(request, await admitted_sender(request))
    rooms = request.app[SERVICES].hub.rooms
    live = await rooms.get(request.match_info["room"])
    check_sender(live.room)

    async def take(entries: Sequence[ListEntry], is_preview: bool) -> dict[str, int]:
        # The room may have been unloaded while the file was read.
        live = await rooms.get(request.match_info["room"])
        counts: dict[str, int] = {}

        def enrol(draft: RoomDraft) -> None:
            check_sender(draft.room)
            counts.update(entering.take_list(draft, entries)._asdict())

        if is_preview:
            enrol(RoomDraft(live.room, live.document.names, Scoreboard(), "", now_ms()))
        else:
            await live.perform("", "", enrol)
        return counts

    with live.sponsors.directing(live.room):
        return await import_entries(request, take, with_teams=bool(live.room.settings.team_size))


async def _room_to_read(request: web.Request, cost: int = 1) -> LiveRoom:
    services = request.app[SERVICES]
    if (payer := PAYER.get()) is not None and not payer.take("api", cost):
        raise Refused(errors.OverLimit("messages"))
    if services.operating.switches.members_only:
        if (secret := secret_in(request)) is None:
            raise Refused(errors.NotAllowed("members_only"))
        await admitted_person(services, secret)
    return await services.hub.rooms.get(request.match_info["room"])
