"""Rooms over HTTP: the read-only JSON API, the results as CSV, and sending an entry list."""

from collections.abc import Awaitable, Callable
from typing import Any, get_args

import msgspec
from aiohttp import web

from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.limits.pacing import in_slices
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.rooms.live_room import LiveRoom
from vorhand.records.room_results import results_csv
from vorhand.store.interface import StoreUnavailable
from vorhand.tournaments import entering
from vorhand.tournaments.draft import Draft, require
from vorhand.tournaments.people_pages import standing_line
from vorhand.tournaments.scoreboard import Scoreboard
from vorhand.tournaments.state import Room
from vorhand.web.http.file_jobs import clean_entries
from vorhand.web.http.uploads import admitted, admitted_person, json_in_query, secret_in
from vorhand.web.socket.caller import FREE_ROWS, MOST_ROWS
from vorhand.web.socket.gate import Gate
from vorhand_protocol import errors
from vorhand_protocol.errors import BadList, Malformed, Refused
from vorhand_protocol.files import EntryAnswers
from vorhand_protocol.room import ListEntry
from vorhand_protocol.room_pages import RoomQuery
from vorhand_protocol.sheet import Language

Handler = Callable[[Gate, web.Request], Awaitable[web.Response]]
# Entering someone takes as long as redoing so many rows of a sheet.
ROWS_AN_ENTRANT = 5
_ROOM = "/api/rooms/{room:[0-9a-f]{20}}"
_QUERIES = {q.__struct_config__.tag.removesuffix("_query"): q for q in get_args(RoomQuery)}
_STATUS = {
    errors.NotAllowed: 403,
    errors.NoSuchTable: 404,
    errors.Barred: 403,
    errors.OverLimit: 429,
    errors.TableBroken: 500,
    errors.Unavailable: 503,
}


def routes(gate_key: web.AppKey[Gate]) -> list[web.RouteDef]:
    def answering(handler: Handler) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def respond(request: web.Request) -> web.Response:
            try:
                response = await handler(request.app[gate_key], request)
            except Refused as refusal:
                response = _json({"error": refusal.reason}, _STATUS.get(type(refusal.reason), 400))
            except StoreUnavailable:
                response = _json({"error": errors.Unavailable()}, 503)
            if request.method != "POST":
                response.headers["Access-Control-Allow-Origin"] = "*"
            response.headers["Cache-Control"] = "no-store"
            return response

        return respond

    return [
        web.get(_ROOM, answering(_view)),
        web.get(f"{_ROOM}/results.csv", answering(_results)),
        web.get(f"{_ROOM}/{{page:{'|'.join(_QUERIES)}}}", answering(_page)),
        web.post(f"{_ROOM}/entrants", answering(_entry_list)),
    ]


async def _view(gate: Gate, request: web.Request) -> web.Response:
    return _json((await _room_to_read(gate, request)).seen.view)


async def _page(gate: Gate, request: web.Request) -> web.Response:
    query = _converted(dict(request.query), _QUERIES[request.match_info["page"]])
    return _json(await (await _room_to_read(gate, request)).page(query))


async def _results(gate: Gate, request: web.Request) -> web.Response:
    language = _converted(request.query.get("language", "en"), Language)
    seen = (await _room_to_read(gate, request, cost=10)).seen
    lines = (standing_line(seen, place) for place in seen.standings)
    series, final = len(seen.room.series), seen.room.phase == "finished"
    text = "".join(await in_slices(results_csv(lines, series, language, final=final)))
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return web.Response(text=text, content_type="text/csv", headers=headers)


async def _entry_list(gate: Gate, request: web.Request) -> web.Response:
    identity, data = await admitted(gate, request)
    digest = keys.digest_of(request.headers["Authorization"].removeprefix("Bearer "))

    def check_sender(room: Room) -> None:
        require(digest == room.director_digest or identity in room.directors, "not_director")

    live = await gate.hub.rooms.get(request.match_info["room"])
    check_sender(live.room)
    answers = json_in_query(request, "answers", EntryAnswers)
    with_teams, is_preview = bool(live.room.settings.team_size), request.query.get("preview")
    entries, layout = await gate.files.read(clean_entries, data, with_teams, answers)
    rows, payer = (len(entries) - FREE_ROWS) * ROWS_AN_ENTRANT, PAYER.get()
    if rows > 0 and payer is not None and not payer.take("rows", min(rows, MOST_ROWS)):
        raise Refused(errors.OverLimit("messages"))
    # The room may have been unloaded while the file was read.
    live = await gate.hub.rooms.get(request.match_info["room"])
    new: list[ListEntry] = []

    def enrol(draft: Draft) -> None:
        check_sender(draft.room)
        new[:] = entering.not_yet_entered(draft, entries)
        entering.enrol(draft, new)

    try:
        if not entries or not (layout.is_sure or is_preview):
            raise Refused(BadList("which_columns" if entries else "no_names"))
        if is_preview:
            enrol(Draft(live.room, live.document.names, Scoreboard(), "", now_ms()))
        else:
            await live.perform("", "", enrol)
    except Refused as refusal:
        # With the layout, since other columns may mend it.
        status = _STATUS.get(type(refusal.reason), 400)
        return _json({"error": refusal.reason, "layout": layout}, status)
    counts = {"added": len(new), "skipped": len(entries) - len(new)}
    return _json({"entries": entries, **counts, "layout": layout})


async def _room_to_read(gate: Gate, request: web.Request, cost: int = 1) -> LiveRoom:
    gate.spend_on_reading(request, cost)
    if gate.operating.switches.members_only:
        if (secret := secret_in(request)) is None:
            raise Refused(errors.NotAllowed("members_only"))
        await admitted_person(gate, secret)
    return await gate.hub.rooms.get(request.match_info["room"])


def _converted(given: object, kind: Any) -> Any:
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(Malformed(str(error)[:200])) from None


def _json(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body), status=status, content_type="application/json"
    )
