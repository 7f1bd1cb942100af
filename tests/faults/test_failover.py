"""A failover that the harness once lost moves in, cut down to the store alone."""

from tests.store.logs import first, following, settle
from tests.support.redis_servers import SERVICE, SentinelGroup, wait_until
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
        while group.master is old_master or old_master.replica_ports():
            log.append(following(log[-1]))
            await settle(store, log[-1:])
        await store.close()
        stored = group.master.call("LRANGE", keys.log(log[0].owner), 0, -1)
        assert stored == [append.entry for append in log]
