"""Data of an earlier format is marked when it is opened for writing, and only then."""

import sqlite3
from contextlib import closing

import pytest

from tests.store.logs import listening
from tests.support.sockets import eventually
from vorhand.store.interface import FORMAT_VERSION, StoreUnfit
from vorhand.store.opening import open_store_to_read
from vorhand.store.redis import keys
from vorhand.store.sqlite.folder import DATA_FILE


async def test_sqlite_is_marked_by_a_writer_alone(connect, tmp_path):
    def pragma(text):
        with closing(sqlite3.connect(tmp_path / "data" / DATA_FILE)) as database:
            return database.execute(f"PRAGMA {text}").fetchone()

    await (await connect()).close()
    pragma("user_version = 1")
    await (await open_store_to_read(redis_url=None, data=tmp_path / "data")).close()
    assert pragma("user_version") == (1,)
    await (await connect()).close()
    assert pragma("user_version") == (FORMAT_VERSION,) != (1,)


async def test_redis_is_marked_by_a_writer_alone_even_when_full(server, connect, tmp_path):
    server.call("SET", keys.FORMAT, 1)
    await (await open_store_to_read(redis_url=server.url, data=tmp_path)).close()
    assert server.call("GET", keys.FORMAT) == b"1"
    server.call("CONFIG", "SET", "maxmemory", 1)
    await connect(server.url)
    assert int(server.call("GET", keys.FORMAT)) == FORMAT_VERSION != 1


async def test_redis_is_not_marked_under_a_running_server_of_the_earlier_format(server, connect):
    async with listening(await connect(server.url)) as hints:
        await anext(hints)
        server.call("SET", keys.FORMAT, 1)
        with pytest.raises(StoreUnfit, match="Stop all of them"):
            await connect(server.url)
        assert server.call("GET", keys.FORMAT) == b"1"
    await eventually(lambda: not server.call("PUBSUB", "CHANNELS"))
    await connect(server.url)
