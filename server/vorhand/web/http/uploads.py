"""Files that are too large for a socket's frame, sent by POST."""

import asyncio

import msgspec
from aiohttp import web

from vorhand.accounts.sessions import Credential
from vorhand.hosting.limits.payers import PAYER
from vorhand.hosting.sheets import service
from vorhand.moderation.sanctions import read_sanctions
from vorhand.records.list_import import import_list
from vorhand.skat.house.presets import check_rules
from vorhand.web.admission import admit_connection, require_member, require_no_stake
from vorhand.web.http.file_jobs import records_as_json
from vorhand.web.http.file_reader import FILE_READER
from vorhand.web.http.json_api import converted, json_in_query, json_response, with_refusals
from vorhand.web.services import SERVICES, Services
from vorhand_protocol import errors
from vorhand_protocol.errors import BadList, Malformed, OverLimit, Refused
from vorhand_protocol.files import MAX_RECORDS_BYTES, ListAnswers
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import MAX_LINES, MAX_UPLOAD_BYTES, SheetOpened, SheetOptions
from vorhand_protocol.table import Secret
from vorhand_protocol.to_client import Error

READ_WITHIN = 30.0


def routes() -> list[web.RouteDef]:
    return [
        web.post(path, with_refusals(handler, lambda reason: Error(None, reason)))
        for path, handler in (("/sheets", _import_sheet), ("/records", _read_records))
    ]


def secret_in(request: web.Request) -> str | None:
    secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
    try:
        msgspec.convert(secret.encode("ascii").decode(), Secret)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return secret


async def admitted_person(services: Services, secret: str) -> str:
    """The identity behind a secret, by the checks that a socket's requests pass."""
    credential = await services.sessions.check(Credential(secret))
    await require_member(services, credential.digest, credential.identity)
    if (await read_sanctions(services.hub.store, credential.identity)).ban is not None:
        raise Refused(errors.Barred("banned"))
    return credential.identity


async def admitted_sender(request: web.Request) -> str:
    """Checks the origin and the sender's secret."""
    services = request.app[SERVICES]
    admit_connection(services, request)
    if (secret := secret_in(request)) is None:
        raise Refused(Malformed("send the secret as Authorization: Bearer SECRET"))
    return await admitted_person(services, secret)


async def read_body(request: web.Request, most: int = MAX_UPLOAD_BYTES) -> bytes:
    """Checks the rate and the size."""
    if (payer := PAYER.get()) is not None and not payer.take("uploads"):
        raise Refused(OverLimit("tables"))
    data = bytearray()
    try:
        async with asyncio.timeout(READ_WITHIN):
            async for chunk in request.content.iter_any():
                data += chunk
                if len(data) > most:
                    raise Refused(BadList("too_large"))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    return bytes(data)


async def _import_sheet(request: web.Request) -> web.Response:
    services, files = request.app[SERVICES], request.app[FILE_READER]
    identity, data = await admitted_sender(request), await read_body(request)
    scoring = converted(request.query.get("scoring"), Scoring | None)
    answers = json_in_query(request, "answers", ListAnswers)
    usual = json_in_query(request, "options", SheetOptions)
    check_rules(usual.rules)
    imported = await files.read(import_list, data, scoring, MAX_LINES, answers, usual)
    require_no_stake(imported.sheet, services.operating.switches)
    opened = await service.create(services.hub.logs, identity, imported.sheet, imported.names)
    return json_response(SheetOpened("", *opened, imported.guessed_dealers, imported.reading))


async def _read_records(request: web.Request) -> web.Response:
    await admitted_sender(request)
    data = await read_body(request, MAX_RECORDS_BYTES)
    body = await request.app[FILE_READER].read(records_as_json, data)
    return web.Response(body=body, content_type="application/json")
