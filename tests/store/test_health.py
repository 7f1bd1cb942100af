"""What the operator can be shown of the store's health."""

import asyncio

from tests.store.logs import first
from vorhand.hosting.logs.store_health import ALARMS_KEPT, StoreHealth
from vorhand.store.interface import Alarm


async def test_the_reason_of_a_pause_and_the_latest_alarms_are_kept(server, connect):
    store, changes = await connect(server.url), asyncio.Queue()
    await store.commit([first()])
    health = StoreHealth(store)
    health.on_change.append(lambda: changes.put_nowait(not health.is_paused))
    checking = asyncio.create_task(health.keep_checking(0.01))

    async def until(takes_moves):
        while await changes.get() != takes_moves:
            pass

    async with asyncio.timeout(30):
        server.call("CONFIG", "SET", "maxmemory", 1)
        await until(False)
        assert "memory" in health.trouble
        server.call("CONFIG", "SET", "maxmemory", 0)
        store.alarms.update(Alarm("damaged", str(n)) for n in range(2 * ALARMS_KEPT))
        await until(True)
        assert health.trouble is None
        server.call("FLUSHALL")
        await until(False)
        await until(True)
    checking.cancel()
    assert len(health.alarms) == ALARMS_KEPT
    assert list(health.alarms)[-1].kind == "behind"
