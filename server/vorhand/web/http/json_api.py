"""Typed parameters from a request's query, and JSON responses with the status of a refusal."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from vorhand.store.interface import StoreUnavailable
from vorhand.web.limits import malformed
from vorhand_protocol import errors
from vorhand_protocol.errors import Reason, Refused

Parameter = TypeVar("Parameter")

_STATUS = {
    errors.SignedOut: 401,
    errors.Barred: 403,
    errors.NotAllowed: 403,
    errors.NoSuchTable: 404,
    errors.OverLimit: 429,
    errors.TableBroken: 500,
    errors.Unavailable: 503,
}


def status_of(reason: Reason) -> int:
    return _STATUS.get(type(reason), 400)


def json_response(body: object, status: int = 200) -> web.Response:
    return web.json_bytes_response(body, dumps=msgspec.json.encode, status=status)


def with_refusals(
    handler: Handler, body_for: Callable[[Reason], object] = lambda reason: {"error": reason}
) -> Handler:
    async def respond(request: web.Request) -> web.StreamResponse:
        try:
            return await handler(request)
        except (Refused, StoreUnavailable) as fault:
            reason = fault.reason if isinstance(fault, Refused) else errors.Unavailable()
            return json_response(body_for(reason), status_of(reason))

    return respond


def converted(given: object, kind: Any) -> Any:
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(malformed(error)) from None


def json_in_query(request: web.Request, name: str, kind: type[Parameter]) -> Parameter:
    try:
        return msgspec.json.decode(request.query.get(name, "{}"), type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refused(malformed(f"{name}: {error}")) from None
