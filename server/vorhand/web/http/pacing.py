"""Has each HTTP request wait for its address's turn, and charges its time to that address."""

from aiohttp import web
from aiohttp.typedefs import Handler

from vorhand.hosting.limits.pacing import PACE, Turns, timed
from vorhand.hosting.limits.payers import PAYER, Payer
from vorhand.web.http.plain_connections import PlainConnection
from vorhand.web.services import SERVICES

# Seconds that aiohttp takes to read a request and to send a response or open a socket.
REQUEST_FEE = 0.0005
MAX_REQUESTS_WAITING = 5000


@web.middleware
async def in_turn(request: web.Request, handler: Handler) -> web.StreamResponse:
    if isinstance(request.protocol, PlainConnection):
        request.protocol.note_request()
    services, is_socket = request.app[SERVICES], request.path == "/ws"
    address = services.payers.at(services.addresses.of(request))
    pace = address.moves if is_socket else address.requests
    if pace is not None and not pace.begin(REQUEST_FEE):
        if pace.waiting >= MAX_REQUESTS_WAITING:
            raise web.HTTPTooManyRequests(text="Too many requests from this address.")
        await pace.wait_to_begin(REQUEST_FEE, Turns())
    if is_socket:
        # Its messages are charged one by one.
        return await handler(request)
    PAYER.set(Payer(address))
    PACE.set(pace)
    return await timed(handler(request))
