"""One-time tokens, which a command leaves for a running server."""

import asyncio
import os
import time

from vorhand.store.interface import TOKEN_SECONDS
from vorhand.store.opening import open_store_to_read


async def test_a_token_from_a_command_is_taken_once(shared_servers, store, other_store, tmp_path):
    url = shared_servers and shared_servers.url.replace("://", "://skat:skat@")
    command = await open_store_to_read(redis_url=url, data=tmp_path / "data")
    await command.leave_token("first")
    await command.leave_token("second")
    await command.close()
    for wrong in ("", "First", "../vorhand.sqlite3", "*", "\0\ud800"):
        assert not await store.take_token(wrong)
    assert [owner async for owner in store.owners()] == []
    takers = [each.take_token("first") for each in (store, other_store) * 3]
    assert sum(await asyncio.gather(*takers)) == 1
    assert await store.take_token("second")


async def test_a_token_expires_in_redis(server, connect):
    await (await connect(server.url)).leave_token("secret")
    (key,) = server.call("KEYS", "*token*")
    assert b"secret" not in key
    assert 0 < server.call("TTL", key) <= TOKEN_SECONDS


async def test_a_token_expires_beside_sqlite_and_is_cleared_away(connect, tmp_path):
    store, folder = await connect(), tmp_path / "data"
    for seconds_off in (-TOKEN_SECONDS - 1, 86_400):
        await store.leave_token("late")
        await store.leave_token("never used")
        for file in folder.glob("token-*"):
            os.utime(file, (time.time() + seconds_off,) * 2)
        assert not await store.take_token("late")
    await store.leave_token("new")
    assert len(list(folder.glob("token-*"))) == 1
