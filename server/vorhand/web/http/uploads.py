"""Files that are too large for a socket's frame, sent by POST."""

import asyncio
from typing import NamedTuple, TypeVar

import msgspec
from aiohttp import web

from vorhand.accounts.sessions import Pass
from vorhand.hosting.sheets import service
from vorhand.moderation.sanctions import read_record
from vorhand.records.list_import import import_list
from vorhand.skat.house.presets import check_rules
from vorhand.store.interface import StoreUnavailable
from vorhand.web.admission import require_member, require_no_stake
from vorhand.web.http.file_jobs import records_as_json
from vorhand.web.socket.gate import Gate
from vorhand_protocol import errors
from vorhand_protocol.errors import BadList, Malformed, OverLimit, Refused
from vorhand_protocol.files import MAX_RECORDS_BYTES, ListAnswers
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import MAX_LINES, MAX_UPLOAD_BYTES, SheetOpened, SheetOptions
from vorhand_protocol.table import Secret
from vorhand_protocol.to_client import Error, ServerMessage

Parameter = TypeVar("Parameter")

READ_WITHIN = 30.0
_STATUS = {
    errors.Barred: 403,
    errors.NotAllowed: 403,
    errors.SignedOut: 401,
    errors.OverLimit: 429,
    errors.Unavailable: 503,
}


class Upload(NamedTuple):
    identity: str
    data: bytes


def secret_in(request: web.Request) -> str | None:
    secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
    try:
        msgspec.convert(secret.encode("ascii").decode(), Secret)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return secret


async def admitted_person(gate: Gate, secret: str) -> str:
    try:
        held = await gate.regulars.sessions.check(Pass(secret))
        await require_member(gate.operating, gate.hub.store, held.digest, held.identity)
        if (await read_record(gate.hub.store, held.identity)).ban is not None:
            raise Refused(errors.Barred("banned"))
    except StoreUnavailable:
        raise Refused(errors.Unavailable()) from None
    return held.identity


async def admitted(gate: Gate, request: web.Request, most: int = MAX_UPLOAD_BYTES) -> Upload:
    """Checks the origin, the sender's secret, the rate and the size."""
    address = gate.address_admitted(request)
    if (secret := secret_in(request)) is None:
        raise Refused(Malformed("send the secret as Authorization: Bearer SECRET"))
    if address is not None and not gate.uploads[address].take():
        raise Refused(OverLimit("tables"))
    identity = await admitted_person(gate, secret)
    data = bytearray()
    try:
        async with asyncio.timeout(READ_WITHIN):
            async for chunk in request.content.iter_any():
                data += chunk
                if len(data) > most:
                    raise Refused(BadList("too_large"))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    return Upload(identity, bytes(data))


async def import_sheet(gate: Gate, request: web.Request) -> web.Response:
    try:
        identity, data = await admitted(gate, request)
        scoring = _scoring_in(request)
        answers = json_in_query(request, "answers", ListAnswers)
        usual = json_in_query(request, "options", SheetOptions)
        check_rules(usual.rules)
        imported = await gate.files.read(import_list, data, scoring, MAX_LINES, answers, usual)
        require_no_stake(imported.sheet, gate.operating.switches)
        opened = await service.create(gate.hub.logs, identity, imported.sheet, imported.names)
    except Refused as refusal:
        return _refusal(refusal)
    return _json(SheetOpened("", *opened, imported.guessed_dealers, imported.reading), 200)


async def read_records(gate: Gate, request: web.Request) -> web.Response:
    try:
        data = (await admitted(gate, request, MAX_RECORDS_BYTES)).data
        body = await gate.files.read(records_as_json, data)
    except Refused as refusal:
        return _refusal(refusal)
    return web.Response(body=body, content_type="application/json")


def json_in_query(request: web.Request, name: str, kind: type[Parameter]) -> Parameter:
    try:
        return msgspec.json.decode(request.query.get(name, "{}"), type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refused(Malformed(f"{name}: {error}"[:200])) from None


def _scoring_in(request: web.Request) -> Scoring | None:
    try:
        scoring: Scoring | None = msgspec.convert(request.query.get("scoring"), Scoring | None)
    except msgspec.ValidationError as error:
        raise Refused(Malformed(str(error)[:200])) from None
    return scoring


def _refusal(refusal: Refused) -> web.Response:
    return _json(Error(None, refusal.reason), _STATUS.get(type(refusal.reason), 400))


def _json(message: ServerMessage, status: int) -> web.Response:
    body = msgspec.json.encode(message)
    return web.Response(body=body, status=status, content_type="application/json")
