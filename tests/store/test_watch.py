"""What the operator can be shown of the store's health."""

import asyncio

from tests.store.logs import first
from vorhand.hosting.logs.store_watch import ALARMS_KEPT, StoreWatch
from vorhand.store.interface import Alarm


async def test_the_watch_keeps_the_reason_of_a_pause_and_the_latest_alarms(server, connect):
    store, told = await connect(server.url), asyncio.Queue()
    await store.commit([first()])
    watch = StoreWatch(store)
    watching = asyncio.create_task(watch.keep_watching(0.01, told.put_nowait))

    async def until(takes_moves):
        while await told.get() != takes_moves:
            pass

    async with asyncio.timeout(30):
        server.call("CONFIG", "SET", "maxmemory", 1)
        await until(False)
        assert "memory" in watch.trouble
        server.call("CONFIG", "SET", "maxmemory", 0)
        store.alarms.update(Alarm("damaged", str(n)) for n in range(2 * ALARMS_KEPT))
        await until(True)
        assert watch.trouble is None
        server.call("FLUSHALL")
        await until(False)
        await until(True)
    watching.cancel()
    assert len(watch.alarms) == ALARMS_KEPT
    assert list(watch.alarms)[-1].kind == "behind"
