"""A copy of the page's secrets in a cookie, which Safari keeps when it clears script storage.

The cookie opens nothing by itself: sockets and uploads never read it. Only the server's own page
can set it or get its content back, so other sites gain nothing by it, not even with `--origin`.
"""

import asyncio
import contextlib
from typing import Annotated
from urllib.parse import urlsplit

import msgspec
from aiohttp import web

from vorhand_protocol.base import Value

PATH = "/identity"
# The longest that browsers allow. Each visit renews the cookie.
KEPT_FOR_SECONDS = 400 * 86_400
MAX_BODY_BYTES = 1024
READ_WITHIN = 10.0

Secret = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_.-]{22,128}$(?!\n)")]


class Secrets(Value, frozen=True):
    """`guest` is the secret that the browser had before it logged in."""

    secret: Secret | None = None
    guest: Secret | None = None


async def exchange(request: web.Request) -> web.Response:
    """Stores the page's secrets in the cookie. A page that sends none gets the stored ones."""
    is_secure, port = _own_origin(request)
    # Browsers share a host's cookies among its ports, and send them to every matching path. The
    # prefix keeps a neighbouring subdomain from planting one, but takes HTTPS and the path /.
    name = ("__Host-vorhand" if is_secure else "vorhand") + (f"-{port}" if port else "")
    secrets = await _sent_in(request)
    if secrets.secret is None:
        secrets = _kept_in(request.cookies.get(name, ""))
    response = web.json_response(
        msgspec.to_builtins(secrets), headers={"Cache-Control": "no-store"}
    )
    if secrets.secret is not None:
        response.set_cookie(
            name,
            ":".join(filter(None, (secrets.secret, secrets.guest))),
            max_age=KEPT_FOR_SECONDS,
            path="/" if is_secure else PATH,
            secure=is_secure,
            httponly=True,
            samesite="Strict",
        )
    return response


def _own_origin(request: web.Request) -> tuple[bool, int | None]:
    """Whether the page came by HTTPS, which only the browser knows for sure, and its port."""
    with contextlib.suppress(ValueError):
        origin = urlsplit(request.headers.get("Origin", ""))
        # Browsers send this header only over HTTPS and to localhost.
        site = request.headers.get("Sec-Fetch-Site")
        if site == "same-origin" or (not site and origin.netloc.lower() == request.host.lower()):
            return origin.scheme == "https", origin.port
    raise web.HTTPForbidden(text="Only this server's own page may ask.")


async def _sent_in(request: web.Request) -> Secrets:
    if not 0 < (request.content_length or 0) <= MAX_BODY_BYTES:
        raise web.HTTPBadRequest(text=f"Send JSON of up to {MAX_BODY_BYTES} bytes.")
    try:
        body = await asyncio.wait_for(request.read(), READ_WITHIN)
        return msgspec.json.decode(body, type=Secrets)
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise web.HTTPBadRequest(text=str(error)[:200]) from None


def _kept_in(cookie: str) -> Secrets:
    secret, _, guest = cookie.partition(":")
    try:
        return msgspec.convert({"secret": secret, "guest": guest or None}, Secrets)
    except (msgspec.ValidationError, UnicodeError):
        return Secrets()
