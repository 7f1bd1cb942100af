"""Chooses the store."""

from pathlib import Path

from vorhand.store.interface import Store
from vorhand.store.redis import RedisStore
from vorhand.store.sqlite import SqliteStore


async def open_store(*, redis_url: str | None, data: Path, vouched: bool = False) -> Store:
    """Redis if there is a URL, else SQLite in the folder `data`."""
    if redis_url is None:
        return await SqliteStore.open(data)
    return await RedisStore.open(redis_url, vouched=vouched)


async def open_store_to_serve(*, redis_url: str | None, data: Path, vouched: bool) -> Store:
    store = await open_store(redis_url=redis_url, data=data, vouched=vouched)
    if isinstance(store, SqliteStore):
        await store.keep_reserve()
    return store


async def open_store_to_read(*, redis_url: str | None, data: Path) -> Store:
    """For backups: works beside a running server, and on a Redis that is not durable."""
    if redis_url is None:
        return await SqliteStore.open(data, snapshot=True)
    return await RedisStore.open(redis_url, to_read=True)
