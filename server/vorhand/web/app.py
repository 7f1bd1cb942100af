"""The routes, and the application's life from opening the store to draining."""

import asyncio
import os
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path

import prometheus_client
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import multiprocess

from vorhand.hosting.hub import Hub, Settings
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import Store
from vorhand.web.addresses import comes_directly_from
from vorhand.web.http import identity_cookie, room_api
from vorhand.web.http.uploads import import_sheet, read_records
from vorhand.web.socket.gate import Access, Gate

STATIC = Path(__file__).parent / "static"
GATE = web.AppKey("gate", Gate)
METRICS_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(store: Store, settings: Settings, access: Access) -> web.Application:
    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        gate = app[GATE] = Gate(Hub(store, settings), access)
        await gate.operating.read()
        tasks = spawn(gate.keep_watch()), spawn(gate.operating.keep_reading())
        yield
        for task in tasks:
            task.cancel()
        gate.regulars.close()
        gate.moderation.close()
        gate.files.close()
        await gate.hub.close()

    app = web.Application(middlewares=[_in_turn])
    app.cleanup_ctx.append(lifetime)
    app.on_shutdown.append(lambda app: app[GATE].drain())
    app.on_response_prepare.append(_add_headers)
    app.router.add_get("/", _page)
    app.router.add_get(r"/assets/{name:[\w-][\w.-]*}", _asset)
    app.router.add_get("/ws", _socket)
    app.router.add_put(identity_cookie.PATH, identity_cookie.exchange)
    app.router.add_post("/sheets", _import_sheet)
    app.router.add_post("/records", _read_records)
    app.router.add_routes(room_api.routes(GATE))
    app.router.add_get("/healthz", _liveness)
    app.router.add_get("/readyz", _readiness)
    app.router.add_get("/metrics", partial(_metrics, access))
    for name, text in access.notices.items():
        app.router.add_get(f"/{name}", partial(_notice, text))
    return app


@web.middleware
async def _in_turn(request: web.Request, handler: Handler) -> web.StreamResponse:
    return await request.app[GATE].in_turn(request, handler)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(SECURITY_HEADERS)


async def _socket(request: web.Request) -> web.StreamResponse:
    return await request.app[GATE].handle(request)


async def _import_sheet(request: web.Request) -> web.Response:
    return await import_sheet(request.app[GATE], request)


async def _read_records(request: web.Request) -> web.Response:
    return await read_records(request.app[GATE], request)


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _asset(request: web.Request) -> web.FileResponse:
    path = STATIC / "assets" / request.match_info["name"]
    # During an upgrade an old server may be asked for a new file: that miss must not be cached.
    if not await asyncio.to_thread(path.is_file):
        raise web.HTTPNotFound
    # Names hold a hash of the content.
    return web.FileResponse(path, headers={"Cache-Control": "max-age=31536000, immutable"})


async def _notice(text: str, request: web.Request) -> web.Response:
    return web.Response(text=text)


async def _liveness(request: web.Request) -> web.Response:
    return web.Response(text="ok\n")


async def _readiness(request: web.Request) -> web.Response:
    gate = request.app[GATE]
    if gate.is_draining or gate.hub.logs.health.is_paused:
        raise web.HTTPServiceUnavailable(text="stopping\n" if gate.is_draining else "no store\n")
    return web.Response(text="ok\n")


async def _metrics(access: Access, request: web.Request) -> web.Response:
    if not comes_directly_from(request, access.scrapers):
        raise web.HTTPNotFound
    registry = prometheus_client.REGISTRY
    if METRICS_FOLDER_VARIABLE in os.environ:
        registry = prometheus_client.CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
    return web.Response(body=prometheus_client.generate_latest(registry), headers=headers)
