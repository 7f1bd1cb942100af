"""Files that are too large for a socket's frame, sent by POST."""

import asyncio
from typing import NamedTuple

import msgspec
from aiohttp import web

from vorhand.hosting import keys, sheets
from vorhand.records.list_import import import_list
from vorhand.web.gate import Gate
from vorhand_protocol import errors
from vorhand_protocol.errors import BadList, Malformed, OverLimit, Refused
from vorhand_protocol.house_rules import Scoring
from vorhand_protocol.sheet import MAX_LINES, MAX_UPLOAD_BYTES, SheetOpened
from vorhand_protocol.table import Secret
from vorhand_protocol.to_client import Error, ServerMessage

READ_WITHIN = 30.0
_STATUS = {errors.OverLimit: 429, errors.Unavailable: 503}


class Upload(NamedTuple):
    identity: str
    data: bytes


async def admitted(gate: Gate, request: web.Request) -> Upload:
    """Checks the origin, the sender's secret, the rate and the size."""
    address = gate.address_admitted(request)
    secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
    try:
        msgspec.convert(secret.encode("ascii").decode(), Secret)
    except (msgspec.ValidationError, UnicodeError):
        raise Refused(Malformed("send the secret as Authorization: Bearer SECRET")) from None
    if address is not None and not gate.uploads[address].take():
        raise Refused(OverLimit("tables"))
    data = bytearray()
    try:
        async with asyncio.timeout(READ_WITHIN):
            async for chunk in request.content.iter_any():
                data += chunk
                if len(data) > MAX_UPLOAD_BYTES:
                    raise Refused(BadList("too_large"))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    return Upload(keys.identity_of(secret), bytes(data))


async def import_sheet(gate: Gate, request: web.Request) -> web.Response:
    try:
        identity, data = await admitted(gate, request)
        scoring = _scoring_in(request)
        imported = await asyncio.to_thread(import_list, data, scoring, MAX_LINES)
        opened = await sheets.create(gate.hub, identity, imported.sheet, imported.names)
    except Refused as refusal:
        return _json(Error(None, refusal.reason), _STATUS.get(type(refusal.reason), 400))
    return _json(SheetOpened("", *opened, imported.guessed_dealers), 200)


def _scoring_in(request: web.Request) -> Scoring:
    try:
        scoring: Scoring = msgspec.convert(request.query.get("scoring", "seeger-fabian"), Scoring)
    except msgspec.ValidationError as error:
        raise Refused(Malformed(str(error)[:200])) from None
    return scoring


def _json(message: ServerMessage, status: int) -> web.Response:
    body = msgspec.json.encode(message)
    return web.Response(body=body, status=status, content_type="application/json")
