import io
import sys

import pytest

from tests.support.commands import complaint_of, report_of, vorhand
from tests.support.ports import free_port
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ForkedServer
from vorhand.cli import serve
from vorhand.cli.load_run import Load
from vorhand.hosting.tables import storage


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_load_plays_its_games_and_loses_nothing(tmp_path, store):
    with RedisServer(tmp_path / "redis") as redis:
        options = ["--redis", redis.url] if store == "redis" else []
        with ForkedServer(tmp_path, *options) as server:
            report = await report_of("load", server.url, "--tables", 20, "--games", 4, "--json")
    assert (report["games"], report["lost"], report["errors"]) == (80, 0, 0)
    assert report["moves"] > 80 * 30 and 0 < report["p50_ms"] <= report["p99_ms"]
    assert server.log.read_text() == ""


async def test_load_notices_a_move_that_the_server_has_lost(site, monkeypatch):
    honest = storage.read_entries

    async def forgetful(store, owner):
        async for entry in honest(store, owner):
            if entry.move is None or entry.move.__struct_config__.tag != "sit":
                yield entry

    monkeypatch.setattr(storage, "read_entries", forgetful)
    assert (await Load(site.url, None, 0, lambda: None).play_tables(2, 1))["lost"] == 4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve", "--workers", 2], "need --redis"),
        (["serve", "--port", 0, "--redis", "redis://:hunter2@127.0.0.1:{port}"], "Redis"),
        (["serve", "--port", 0, "--redis", "nonsense"], "redis://"),
        (["serve", "--trusted-proxy", "somewhere"], "--trusted-proxy"),
        (["load", "http://127.0.0.1:{port}"], "Cannot reach"),
        (["load", "localhost"], "is not an address"),
    ],
)
async def test_bad_input_gets_a_plain_message(arguments, message):
    complaint = await complaint_of(*(str(each).format(port=free_port()) for each in arguments))
    assert message in complaint and "hunter2" not in complaint


async def test_a_port_or_folder_in_use_is_refused(tmp_path):
    with ForkedServer(tmp_path) as server:
        port = await vorhand("serve", "--data", tmp_path / "other", VORHAND_PORT=str(server.port))
        folder = await vorhand("serve", "--port", 0, "--data", tmp_path / "data")
    assert port.returncode == folder.returncode == 1
    assert "Cannot listen" in port.stderr and str(tmp_path / "data") in folder.stderr


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-8"])
def test_the_qr_code_is_shown_in_any_encoding(monkeypatch, encoding):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", output)
    serve._announce("192.0.2.7", 8000)
    output.seek(0)
    assert len(output.readlines()) > 15
