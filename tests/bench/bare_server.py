"""The floor: aiohttp and the sockets alone. Each message is passed to its table of three."""

import gc
import sys
from collections import defaultdict

import uvloop
from aiohttp import web

FRAME = bytes((0x82, 60)) + bytes(60)
tables = defaultdict(list)


async def relay(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.path]
    seats.append(request.transport)
    async for _ in socket:
        for transport in seats:
            transport.write(FRAME)
    return socket


if __name__ == "__main__":
    gc.set_threshold(50_000, 20, 20)
    app = web.Application()
    app.router.add_get("/{table}", relay)
    web.run_app(
        app,
        host="127.0.0.1",
        port=int(sys.argv[1]),
        access_log=None,
        loop=uvloop.new_event_loop(),
        print=lambda _: print("listening", flush=True),
    )
