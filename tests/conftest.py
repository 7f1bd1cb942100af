import asyncio
import contextlib
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvloop
from aiohttp import web_app
from argon2 import PasswordHasher
from pytest_asyncio import is_async_test

from tests.support.folders import folder_in_memory
from tests.support.forking import FORKING
from tests.support.redis_servers import RedisServer
from tests.support.sockets import Site
from tests.support.writes import note_writes, require_registered
from vorhand.accounts import passwords
from vorhand.hosting import clock, worker_process
from vorhand.hosting.hub import Settings
from vorhand.hosting.rooms import followers
from vorhand.hosting.tables import bot_pool
from vorhand.store.opening import open_store
from vorhand.web.app import create_app
from vorhand.web.settings import WebSettings


def pytest_asyncio_loop_factories():
    """The server's own event loop."""
    return {"uvloop": uvloop.new_event_loop}


@pytest.fixture
async def _cancel_tasks_left_over():
    earlier = asyncio.all_tasks()
    yield
    left_over = asyncio.all_tasks() - earlier - {asyncio.current_task()}
    for task in left_over:
        task.cancel()
    await asyncio.gather(*left_over, return_exceptions=True)


@pytest.fixture(autouse=True)
def tasks_end_with_their_test(request):
    """The loop outlives the test."""
    if is_async_test(request.node):
        request.getfixturevalue("_cancel_tasks_left_over")


@pytest.fixture(scope="session")
def shared_redis():
    with folder_in_memory() as folder, RedisServer(Path(folder)) as server:
        yield server


@pytest.fixture
def forked_workers(monkeypatch):
    monkeypatch.setattr(worker_process, "SpawnProcess", FORKING.Process)


@pytest.fixture
def cheap_passwords(monkeypatch):
    """Argon2id at its lowest cost. Gives the server's own hasher, for a test of that cost."""
    real = passwords._hasher
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(1, 8, 1))
    return real


@pytest.fixture
def hasty_experts(monkeypatch):
    """They search a tenth of the deals. Only the tests in `bots` are about their strength."""
    monkeypatch.setattr(bot_pool, "FULL_BUDGET_SECONDS", bot_pool.FULL_BUDGET_SECONDS / 10)


@pytest.fixture
def brisk_rooms(monkeypatch):
    """They tell their followers ten times as often, for tests that wait for many updates."""
    monkeypatch.setattr(followers, "SHORTEST_REST", followers.SHORTEST_REST / 10)


@pytest.fixture
def written_owners():
    """Fails any test in which a server writes an owner of no registered kind."""
    owners = set()
    yield owners
    require_registered(owners)


@pytest.fixture
async def start_site(
    written_owners,
    aiohttp_server,
    shared_redis,
    tmp_path,
    forked_workers,
    cheap_passwords,
    hasty_experts,
):
    """Starts servers in this process. Those of one test share a Redis that starts empty."""
    shared_redis.call("FLUSHALL")
    async with contextlib.AsyncExitStack() as stack:

        async def start(access=None, *, sqlite=False, port=None, **settings):
            store = await open_store(redis_url=None if sqlite else shared_redis.url, data=tmp_path)
            note_writes(store, written_owners)
            app = create_app(
                store, Settings(**{"bot_delay": 0, **settings}), access or WebSettings()
            )
            server = await aiohttp_server(app, port=port)
            return await stack.enter_async_context(Site(server, store))

        yield start
    # aiohttp would keep the last 1,024 applications alive, for the collector to walk through.
    web_app._cached_build_middleware.cache_clear()


@pytest.fixture
async def site(start_site):
    return await start_site()


@pytest.fixture
def let_days_pass(monkeypatch):
    """Moves the clocks of the servers in this process."""
    shifted = SimpleNamespace(by=0)
    shifted.time_ns = lambda: time.time_ns() + shifted.by
    shifted.monotonic_ns = lambda: time.monotonic_ns() + shifted.by
    monkeypatch.setattr(clock, "time", shifted)

    def let_pass(days):
        shifted.by += int(days * 86_400 * 10**9)

    return let_pass
