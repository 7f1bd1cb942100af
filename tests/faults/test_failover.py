"""Failovers that once lost moves, cut down to the store alone."""

import asyncio

import pytest

from tests.store.logs import entries_of, first, following, settle
from tests.support.ports import HOST
from tests.support.redis_servers import SERVICE, SentinelGroup, wait_until
from tests.support.sockets import PATIENCE
from vorhand.store.interface import AppendOutcome
from vorhand.store.opening import using
from vorhand.store.redis import RedisStore, keys


async def test_a_replica_that_is_no_rival_cannot_confirm_for_the_one_promoted(tmp_path):
    with SentinelGroup(tmp_path, replicas=2) as group:
        old_master, _, bystander = group.servers
        bystander.call("CONFIG", "SET", "replica-priority", 0)
        for sentinel in group.sentinels:
            sentinel.call("SENTINEL", "DEBUG", "INFO-PERIOD", 1000)
        wait_until(
            lambda: all(
                "b'slave-priority', b'0'" in str(sentinel.call("SENTINEL", "REPLICAS", SERVICE))
                for sentinel in group.sentinels
            ),
            "the sentinels know of the priority",
        )
        store, log = await RedisStore.open(f"{group.url}?min_replicas=1"), [first()]
        await settle(store, log)
        group.sentinels[0].call("SENTINEL", "FAILOVER", SERVICE)
        async with asyncio.timeout(PATIENCE):
            while group.master is old_master or old_master.replica_ports():
                log.append(following(log[-1]))
                await settle(store, log[-1:])
        await store.close()
        stored = group.master.call("LRANGE", keys.log(log[0].owner), 0, -1)
        assert stored == [append.entry for append in log]


@pytest.mark.parametrize("is_waived", [False, True])
async def test_a_stale_replica_that_returns_first_costs_nothing_or_raises_the_alarm(
    tmp_path, is_waived
):
    with SentinelGroup(tmp_path, replicas=1) as group:
        group.hurry()
        master, replica = group.servers
        url = group.url + "?min_replicas=0" * is_waived
        async with using(RedisStore.open(url)) as store:
            start = first()
            second = following(start)
            await settle(store, [start])
            replica.kill()
            async with using(RedisStore.open(f"{group.url}?min_replicas=0")) as daring:
                # Once this is stored, the sentinels have given the replica up.
                await settle(daring, [first()])
            if is_waived:
                await settle(store, [second])
            else:
                # A store that has yet to hear of the replica's death would wait in any case.
                async with using(RedisStore.open(url)) as informed:
                    assert await informed.commit([second]) == [AppendOutcome.UNKNOWN]
            master.kill()
            replica.start()
            wait_until(lambda: group.master is replica, "the stale replica takes over")
            # Or the sentinels might fail back to it before it has lost anything.
            for sentinel in group.sentinels:
                sentinel.freeze()
            master.start()
            master.call("REPLICAOF", HOST, replica.port)
            wait_until(replica.replica_ports, "the former master has copied it")
            for sentinel in group.sentinels:
                sentinel.thaw()
            await settle(store, [first()])
            assert await entries_of(store, start.owner) == [start.entry]
            assert [alarm.kind for alarm in store.alarms] == ["behind"] * is_waived
