"""Connections that say nothing, and proxies that say nothing of their visitors."""

import asyncio
import contextlib
import ipaddress
import socket

import aiohttp
import pytest

from tests.bounds.visitors import behind_proxy, limit_of
from tests.support.sockets import PATIENCE
from vorhand.hosting.hub import Settings
from vorhand.store.opening import open_store
from vorhand.web.addresses import Addresses
from vorhand.web.app import create_app
from vorhand.web.limits import Rate
from vorhand.web.server import serving

HALF_A_REQUEST = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n"


@pytest.fixture
async def listen(tmp_path):
    """Serves as `vorhand serve` does, and gives a way to open connections."""
    async with contextlib.AsyncExitStack() as stack:

        async def start(**limits):
            store = await open_store(redis_url=None, data=tmp_path)
            stack.push_async_callback(store.close)
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            where = listener.getsockname()
            app = create_app(store, Settings(), behind_proxy(**limits))
            await stack.enter_async_context(serving(app, listener))

            async def connect(sent):
                reader, writer = await asyncio.open_connection(*where)
                stack.callback(writer.close)
                writer.write(sent)
                return reader, writer

            return connect, "http://{}:{}".format(*where)

        yield start


async def is_closed(reader):
    with contextlib.suppress(ConnectionError):
        await asyncio.wait_for(reader.read(), PATIENCE)
    return True


async def finishes(reader, writer):
    writer.write(b"\r\n")
    return (await reader.readuntil(b"ok\n")).startswith(b"HTTP/1.1 200")


async def test_a_request_that_is_never_finished_is_cut_off_and_a_socket_is_not(listen):
    connect, url = await listen(first_request_within=1, next_request_within=1)
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{url}/ws") as websocket:
        second = await connect(HALF_A_REQUEST)
        assert await finishes(*second)
        second[1].write(HALF_A_REQUEST)
        for reader, _ in (second, await connect(b""), await connect(HALF_A_REQUEST)):
            assert await is_closed(reader)
        await websocket.send_bytes(b"\x81\xa4type\xa4ping")
        assert b"pong" in await websocket.receive_bytes()


@pytest.mark.parametrize("limit", ["plain", "plain_per_address"])
async def test_past_their_number_the_oldest_make_room(listen, limit, monkeypatch):
    monkeypatch.setattr(Addresses, "of_peer", lambda self, host: "203.0.113.7")
    connect, _ = await listen(**{limit: 3}, first_request_within=2 * PATIENCE)
    connections = [await connect(HALF_A_REQUEST) for _ in range(5)]
    assert [await is_closed(reader) for reader, _ in connections[:2]] == [True] * 2
    assert [await finishes(*connection) for connection in connections[2:]] == [True] * 3


def test_a_proxys_connections_are_not_those_of_one_address():
    addresses = Addresses((ipaddress.ip_network("192.0.2.1"),))
    assert list(map(addresses.of_peer, ("192.0.2.1", "::1", "192.0.2.2", "2001:db8::5"))) == [
        *(None, None, "192.0.2.2", "2001:db8::/64")
    ]


async def test_a_socket_that_never_says_hello_is_cut_off_however_lively(start_site):
    site = await start_site(behind_proxy(silence=0.3))
    greeted, bare = await site.bare(), await site.bare(hello=False)
    with pytest.raises((aiohttp.WSMessageTypeError, ConnectionError)):
        for _ in range(200):
            await greeted.catch_up()
            await bare.catch_up()
            await asyncio.sleep(0.1)
    await greeted.catch_up()


@pytest.mark.parametrize(
    "through",
    [
        {"Host": "skat.example.org"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "https://club.example"},
    ],
)
async def test_a_proxy_that_adds_no_header_makes_nobody_free(start_site, through, caplog):
    access = behind_proxy(tables=Rate(0, 0))
    site = await start_site(type(access)(access.limits, origins=("https://club.example",)))

    async def opening(headers):
        return limit_of(await (await site.bare(headers=headers)).ask("open", name="Me"))

    assert await opening({}) == "opened"
    assert await opening(through) == "tables"
    # A visitor could send the headers of the own machine.
    assert await opening({}) == "tables"
    assert "--trusted-proxy" in caplog.text
