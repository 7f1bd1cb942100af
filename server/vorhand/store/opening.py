"""Chooses the store, and closes it after use."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from pathlib import Path

from vorhand.store.interface import Store
from vorhand.store.redis import RedisStore
from vorhand.store.sqlite import SqliteStore


async def open_store(*, redis_url: str | None, data: Path, vouched: bool = False) -> Store:
    """Redis if there is a URL, else SQLite in the folder `data`."""
    if redis_url is None:
        return await SqliteStore.open(data)
    return await RedisStore.open(redis_url, vouched=vouched)


async def open_store_to_read(*, redis_url: str | None, data: Path) -> Store:
    """For backups: works beside a running server, and on a Redis that is not durable."""
    if redis_url is None:
        return await SqliteStore.open(data, snapshot=True)
    return await RedisStore.open(redis_url, to_read=True)


@asynccontextmanager
async def using(opening: Awaitable[Store]) -> AsyncIterator[Store]:
    store = await opening
    try:
        yield store
    finally:
        await store.close()
