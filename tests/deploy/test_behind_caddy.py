"""The shipped Caddyfile and redis.conf, on loopback, with games played through them over TLS."""

import asyncio
import contextlib
import http.client
import re
import ssl
import urllib.request
from dataclasses import dataclass

import aiohttp
import pytest

from tests.support.caddy import DEPLOY, caddy
from tests.support.ports import free_port
from tests.support.redis_servers import RedisServer, wait_until
from tests.support.server_process import ServerProcess
from tests.support.sockets import NAMES, eventually, in_mid_trick, is_finished, play_together
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options


@dataclass
class Deployment:
    port: int
    redis: RedisServer
    servers: list[ServerProcess]

    @property
    def url(self):
        return f"https://localhost:{self.port}"

    def get(self, path):
        """Sends the path exactly as it is."""
        with contextlib.closing(http.client.HTTPSConnection("localhost", self.port)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def answers(self):
        with contextlib.suppress(OSError):
            return self.get("/readyz")[0] == 200


@pytest.fixture(scope="module")
def deployment(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("deploy"), free_port()
    with contextlib.ExitStack() as stack:
        # The unsafe settings come first, so only the shipped file can have put them right.
        unsafe = {"appendonly": "no", "appendfsync": "no", "maxmemory_policy": "allkeys-lru"}
        redis = RedisServer(folder / "redis", **unsafe, include=f'"{DEPLOY / "redis.conf"}"')
        stack.enter_context(redis)
        options = ("--redis", redis.url, "--trusted-proxy", "127.0.0.1")
        servers = [
            stack.enter_context(ServerProcess(folder, *options, port=free_port())) for _ in range(2)
        ]
        stack.enter_context(caddy(folder, f"localhost:{port}", servers))
        authority = folder / "caddy/pki/authorities/local/root.crt"
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("SSL_CERT_FILE", str(authority))
        deployment = Deployment(port, redis, servers)
        wait_until(deployment.answers, "Caddy answers")
        yield deployment


async def seat_three(stack, url):
    players = [await stack.enter_async_context(Client(url)) for _ in range(3)]
    opened = await players[0].open(NAMES[0], Options(rounds=1))
    for player, name in zip(players[1:], NAMES[1:], strict=False):
        await player.enter(opened.table, opened.key)
        await player.act(moves.Sit(name))
    return players


def sockets_on(server):
    with urllib.request.urlopen(f"{server.url}/metrics") as metrics:
        return int(re.search(rb"^vorhand_sockets (\d+)", metrics.read(), re.M)[1])


async def test_the_players_of_a_table_meet_on_one_server(deployment):
    async with contextlib.AsyncExitStack() as stack:
        for tables in range(1, 7):
            await seat_three(stack, deployment.url)
            expected = [[3 * few, 3 * (tables - few)] for few in range(tables + 1)]
            await eventually(lambda e=expected: list(map(sockets_on, deployment.servers)) in e)


async def test_a_series_outlasts_a_rolling_upgrade_and_a_crash_of_redis(deployment):
    def restart_in_turn():
        for server in deployment.servers:
            server.stop()
            server.start()

    def crash_redis():
        deployment.redis.kill()
        deployment.redis.start()

    assert deployment.redis.call("CONFIG", "GET", "appendfsync")[1] == b"always"
    async with contextlib.AsyncExitStack() as stack:
        players = await seat_three(stack, deployment.url)
        for disturb in (restart_in_turn, crash_redis):
            deal = players[0].view.deal
            await play_together(
                players,
                lambda view, deal=deal: (
                    is_finished(view) or (view.deal > deal and in_mid_trick(view))
                ),
            )
            before = await players[0].receipts()
            await asyncio.to_thread(disturb)
            assert await players[0].receipts() == before
        await play_together(players, is_finished)
        assert [row.number for row in await players[0].rows()] == [1, 2, 3]


def test_the_page_comes_with_its_security_headers(deployment):
    status, headers, _ = deployment.get("/")
    assert status == 200
    assert headers["Strict-Transport-Security"] and headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics?a", "//metrics", "/%6detrics", "/./metrics"]
)
def test_metrics_are_not_public(deployment, path):
    assert deployment.get(path)[0] == 404


async def test_the_site_itself_may_open_sockets_and_no_other(deployment):
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context())
    async with aiohttp.ClientSession(deployment.url, connector=connector) as browser:
        await (await browser.ws_connect("/ws", origin=deployment.url)).close()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await browser.ws_connect("/ws", origin="https://elsewhere.example")


async def test_the_cookie_is_for_https_only_and_comes_back_from_either_server(deployment):
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context())
    secrets, headers = {"secret": "s" * 22, "guest": None}, {"Origin": deployment.url}
    async with aiohttp.ClientSession(deployment.url, connector=connector) as browser:
        [cookie] = (await browser.put("/identity", json=secrets, headers=headers)).cookies.values()
        assert cookie.key.startswith("__Host-") and cookie["secure"] and cookie["httponly"]
        for _ in range(4):
            assert (
                await (await browser.put("/identity", json={}, headers=headers)).json() == secrets
            )
