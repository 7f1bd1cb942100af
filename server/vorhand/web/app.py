"""The routes, and the application's life from opening the store to draining."""

import asyncio
import os
from collections.abc import AsyncIterator
from functools import partial

import prometheus_client
from aiohttp import web
from prometheus_client import multiprocess

from vorhand.hosting.hub import Hub, Settings
from vorhand.store.interface import Store
from vorhand.web.addresses import comes_directly_from
from vorhand.web.http import group_api, identity_cookie, manual, room_api, uploads
from vorhand.web.http.file_reader import FILE_READER, FileReader
from vorhand.web.http.pacing import in_turn
from vorhand.web.http.plain_connections import PlainConnection
from vorhand.web.services import SERVICES, Services
from vorhand.web.settings import STATIC, WebSettings
from vorhand.web.socket.sockets import SOCKETS, Sockets

SERVICE_WORKER = "service-worker.js"
METRICS_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(store: Store, settings: Settings, web_settings: WebSettings) -> web.Application:
    async def lifetime(app: web.Application) -> AsyncIterator[None]:
        services = app[SERVICES] = Services(Hub(store, settings), web_settings)
        await services.start()
        app[SOCKETS], app[FILE_READER] = Sockets(services), FileReader()
        services.hub.run_until_closed(app[SOCKETS].keep_pinging())
        yield
        app[FILE_READER].close()
        await services.close()

    app = web.Application(middlewares=[in_turn])
    app.cleanup_ctx.append(lifetime)
    app.on_shutdown.append(_drain)
    app.on_response_prepare.append(_prepare_response)
    app.router.add_get("/", _page)
    app.router.add_get(r"/assets/{name:[\w-][\w.-]*}", _asset)
    app.router.add_get("/ws", _socket)
    app.router.add_put(identity_cookie.PATH, identity_cookie.exchange)
    app.router.add_routes(manual.routes())
    app.router.add_routes(uploads.routes())
    app.router.add_routes(room_api.routes())
    app.router.add_routes(group_api.routes())
    app.router.add_get("/healthz", partial(_text, "ok\n"))
    app.router.add_get("/readyz", _readiness)
    app.router.add_get("/metrics", _metrics)
    for name, text in web_settings.notices.items():
        app.router.add_get(f"/{name}", partial(_text, text))
    return app


async def _drain(app: web.Application) -> None:
    await app[SERVICES].drain()
    await app[SOCKETS].have_all_reconnect()


async def _prepare_response(request: web.Request, response: web.StreamResponse) -> None:
    if not isinstance(response, web.WebSocketResponse):
        response.headers.update(SECURITY_HEADERS)
    elif isinstance(request.protocol, PlainConnection):
        # A WebSocket has limits of its own.
        request.protocol.stop_counting()


async def _socket(request: web.Request) -> web.StreamResponse:
    return await request.app[SOCKETS].accept(request)


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _asset(request: web.Request) -> web.FileResponse:
    path = STATIC / "assets" / request.match_info["name"]
    # During an upgrade an old server may be asked for a new file: that miss must not be cached.
    if not await asyncio.to_thread(path.is_file):
        raise web.HTTPNotFound
    if path.name == SERVICE_WORKER:
        headers = {"Cache-Control": "no-cache", "Service-Worker-Allowed": "/"}
        return web.FileResponse(path, headers=headers)
    # Every other asset has a hash of its content in its name, so it never changes.
    return web.FileResponse(path, headers={"Cache-Control": "max-age=31536000, immutable"})


async def _text(text: str, request: web.Request) -> web.Response:
    return web.Response(text=text)


async def _readiness(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    if services.is_draining:
        raise web.HTTPServiceUnavailable(text="stopping\n")
    if services.hub.logs.health.is_paused:
        raise web.HTTPServiceUnavailable(text="no store\n")
    return web.Response(text="ok\n")


async def _metrics(request: web.Request) -> web.Response:
    if not comes_directly_from(request, request.app[SERVICES].settings.scrapers):
        raise web.HTTPNotFound
    registry = prometheus_client.REGISTRY
    if METRICS_FOLDER_VARIABLE in os.environ:
        registry = prometheus_client.CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
    return web.Response(body=prometheus_client.generate_latest(registry), headers=headers)
