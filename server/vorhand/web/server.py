"""One server process, from opening the store to the signal that ends it."""

import asyncio
import contextlib
import gc
import signal
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass

from aiohttp import web

from vorhand.event_loop import run_loop, with_copies
from vorhand.hosting.hub import Settings
from vorhand.store.interface import Store
from vorhand.store.opening import using
from vorhand.web.app import create_app
from vorhand.web.http.plain_connections import PlainConnections
from vorhand.web.services import SERVICES
from vorhand.web.settings import WebSettings

# A whole hall reconnects at once after a restart.
BACKLOG = 4096


@dataclass(frozen=True)
class Config:
    open_store: Callable[[], Awaitable[Store]]
    settings: Settings
    web_settings: WebSettings


def run(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    run_loop(_serve(config, listener, on_ready))


@contextlib.asynccontextmanager
async def serving(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    runner = web.AppRunner(app, shutdown_timeout=1.0)
    await runner.setup()
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(runner.cleanup)
        assert runner.server is not None
        plain = PlainConnections(runner.server, app[SERVICES].addresses, app[SERVICES].limits)
        loop = asyncio.get_running_loop()
        for each in with_copies(listener):
            stack.callback((await loop.create_server(plain.new, sock=each, backlog=BACKLOG)).close)
        yield


async def _serve(config: Config, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and stops by KeyboardInterrupt.
        with contextlib.suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)

    async with (
        using(config.open_store()) as store,
        serving(create_app(store, config.settings, config.web_settings), listener),
    ):
        # Play makes next to no reference cycles, and each collection walks every table. The
        # thresholds are so high that 15,000 sockets can reconnect without a full collection.
        gc.freeze()
        gc.set_threshold(20_000, 1, 40)
        on_ready()
        await stop.wait()
