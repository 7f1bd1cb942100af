"""What the operator's monitoring sees of a store in trouble, and who may see it."""

import asyncio
import ipaddress

import aiohttp
import pytest

from tests.store.damaging import leaf_pages, spoil
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ForkedServer
from tests.support.sockets import PATIENCE, is_finished, play_on, until
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand.web.settings import WebSettings
from vorhand_protocol import errors
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options


async def metric_reaches(server, name, value):
    async with aiohttp.ClientSession() as http, asyncio.timeout(PATIENCE):
        while f"\n{name} {value}.0\n" not in await (await http.get(f"{server.url}/metrics")).text():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_a_full_and_then_emptied_redis_shows_without_anybody_moving(tmp_path):
    with (
        RedisServer(tmp_path / "redis") as redis,
        ForkedServer(tmp_path, "--redis", redis.url) as server,
    ):
        async with Client(server.url) as player:
            await player.open("Anna")
            redis.call("CONFIG", "SET", "maxmemory", 1)
            await metric_reaches(server, "vorhand_store_up", 0)
            await until(player, lambda view: view.paused)
            redis.call("CONFIG", "SET", "maxmemory", 0)
            await metric_reaches(server, "vorhand_store_up", 1)
            await until(player, lambda view: not view.paused)
            assert "maxmemory" in server.log.read_text()
            assert '"error"' not in server.log.read_text()

            redis.call("FLUSHALL")
            await metric_reaches(server, "vorhand_store_behind_total", 1)
    [alarm] = [line for line in server.log.read_text().splitlines() if '"error"' in line]
    assert "has lost moves that it had confirmed" in alarm


async def test_a_damaged_page_breaks_its_table_and_raises_the_alert(tmp_path):
    file, tables = tmp_path / "data" / DATA_FILE, {}
    with ForkedServer(tmp_path, "--bot-delay", 0) as server:
        for _ in range(2):
            async with Client(server.url) as player:
                opened = await player.open("Anna", Options(rounds=2), computers=2, level="beginner")
                await play_on(player, lambda view: view.deal == 4)
                tables[opened.table] = player.secret
    sound, damaged = sorted(tables)
    spoil(file, leaf_pages(file)["entries"][-1])
    with ForkedServer(tmp_path, "--bot-delay", 0) as server:
        async with Client(server.url, tables[damaged]) as player:
            with pytest.raises(errors.Refused) as refusal:
                await player.enter(damaged)
            assert refusal.value.reason == errors.TableBroken()
        async with Client(server.url, tables[sound]) as player:
            await player.enter(sound)
            await play_on(player, is_finished)
        await metric_reaches(server, "vorhand_store_up", 1)
        async with aiohttp.ClientSession() as http:
            metrics = await (await http.get(f"{server.url}/metrics")).text()
    assert "vorhand_broken_tables_total 0.0" not in metrics
    assert damaged in server.log.read_text()


@pytest.mark.parametrize(
    ("peer", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("192.0.2.7", {}, 200),
        ("192.0.2.8", {}, 404),
        ("192.0.2.8", {"X-Forwarded-For": "127.0.0.1"}, 404),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.8"}, 404),
    ],
)
async def test_metrics_answer_this_machine_and_named_scrapers_only(
    start_site, monkeypatch, peer, headers, status
):
    site = await start_site(WebSettings(scrapers=(ipaddress.ip_network("192.0.2.7"),)))
    # The request still travels over loopback.
    monkeypatch.setattr(aiohttp.web.BaseRequest, "remote", peer)
    assert (await site.http.get("/metrics", headers=headers)).status == status
