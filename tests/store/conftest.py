from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from pathlib import Path

import pytest

from tests.support.folders import folder_in_memory
from tests.support.redis_servers import RedisCluster, RedisServer, SentinelGroup
from vorhand.store.interface import Store
from vorhand.store.opening import open_store
from vorhand.store.redis.requirements import ACL_RULES

SERVERS = {"redis": RedisServer, "sentinel": SentinelGroup, "cluster": RedisCluster}


@pytest.fixture
async def connect(tmp_path: Path) -> AsyncIterator[Callable[..., Awaitable[Store]]]:
    """Opens stores, SQLite unless given a URL, and closes them after the test."""
    stores: list[Store] = []

    async def connect(url: str | None = None, *, vouched: bool = False) -> Store:
        stores.append(await open_store(redis_url=url, data=tmp_path / "data", vouched=vouched))
        return stores[-1]

    yield connect
    for store in stores:
        await store.close()


@pytest.fixture(scope="module", params=["sqlite", *SERVERS])
def shared_servers(request: pytest.FixtureRequest) -> Iterator:
    if request.param == "sqlite":
        yield None
    else:
        kind, user = SERVERS[request.param], f"skat on >skat {ACL_RULES}"
        with folder_in_memory() as folder, kind(Path(folder), user=user) as servers:
            yield servers


def with_documented_rights(url: str) -> str:
    return url.replace("://", "://skat:skat@")


@pytest.fixture
async def store(shared_servers, connect) -> Store:
    """An empty store of each kind."""
    if shared_servers is None:
        return await connect()
    for master in getattr(shared_servers, "masters", [shared_servers]):
        master.call("FLUSHALL")
    return await connect(with_documented_rights(shared_servers.url))


@pytest.fixture
async def other_store(shared_servers, store: Store, connect) -> Store:
    """The same data as another process sees it. SQLite admits no other."""
    return (
        store
        if shared_servers is None
        else await connect(with_documented_rights(shared_servers.url))
    )


@pytest.fixture
def server(tmp_path: Path) -> Iterator[RedisServer]:
    """A single Redis that the test may mistreat."""
    with RedisServer(tmp_path / "redis") as server:
        yield server
