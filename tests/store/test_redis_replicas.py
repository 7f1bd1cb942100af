"""Nobody is told what a failover could take back, and play goes on after one."""

import asyncio

import pytest

from tests.store.logs import (
    PATIENCE,
    entries_of,
    first,
    following,
    hear_own_hint,
    listening,
    settle,
)
from tests.support.ports import HOST
from tests.support.redis_servers import (
    SERVICE,
    RedisCluster,
    RedisServer,
    SentinelGroup,
    wait_until,
)
from tests.support.sockets import eventually
from vorhand.store.interface import AppendOutcome, StoreUnavailable
from vorhand.store.opening import open_store_to_read, using
from vorhand.store.redis import keys
from vorhand.store.redis.link import pairs

STORED, UNKNOWN = AppendOutcome.STORED, AppendOutcome.UNKNOWN


@pytest.fixture
def replica(server, tmp_path):
    with RedisServer(tmp_path / "replica", replicaof=f"{HOST} {server.port}") as replica:
        wait_until(lambda: server.call("WAIT", 1, 50), "the replica follows")
        yield replica


@pytest.fixture(params=["sentinel", "cluster"])
def group(request, tmp_path):
    """Each master has one replica, so a failover leaves none."""
    is_sentinel = request.param == "sentinel"
    with SentinelGroup(tmp_path, replicas=1) if is_sentinel else RedisCluster(tmp_path) as group:
        yield group


def going_on_with(replicas, group):
    """The URL of an operator who lets play go on without the replicas that are down."""
    return f"{group.url}?min_replicas={replicas}"


def one_per_shard():
    appends = {}
    while len(appends) < len(keys.SHARDS):
        append = first()
        appends[keys.shard_of(append.owner)] = append
    return [appends[shard] for shard in keys.SHARDS]


def master_of_first_shard(group):
    """It also carries the hints. In a cluster its slot lies in the last third."""
    return group.masters[-1]


async def test_nothing_is_told_until_the_replica_has_it(server, replica, connect):
    store, other = await connect(server.url), await connect(server.url)
    start = first()
    second = following(start)
    assert await store.commit([start]) == [STORED]
    replica.freeze()
    assert await store.commit([second]) == [UNKNOWN]
    assert server.call("LLEN", keys.log(start.owner)) == 2
    repeat, *reads = await asyncio.gather(
        other.commit([second]),
        entries_of(other, start.owner),
        store.export(start.owner),
        return_exceptions=True,
    )
    assert repeat == [UNKNOWN]
    assert {type(read) for read in reads} == {StoreUnavailable}
    replica.thaw()
    await settle(other, [second])
    assert replica.call("LRANGE", keys.log(start.owner), 0, -1) == [start.entry, second.entry]


async def test_a_replica_that_joins_later_counts_at_once(server, connect, request):
    store = await connect(server.url)
    assert await store.commit([first()]) == [STORED]
    request.getfixturevalue("replica").freeze()
    assert await store.commit([first()]) == [UNKNOWN]


async def test_a_full_master_with_a_replica_can_be_read(server, replica, connect):
    store, start = await connect(server.url), first()
    await store.commit([start])
    server.call("CONFIG", "SET", "maxmemory", 1)
    assert await entries_of(store, start.owner) == [start.entry]


@pytest.mark.parametrize("remedy", ["it returns", "it is forgotten"])
async def test_a_plain_url_does_not_hide_that_a_replica_is_missing(
    server, replica, connect, remedy
):
    store, start = await connect(server.url), first()
    await settle(store, [start])
    replica.kill()
    server.kill()
    server.start()
    second = following(start)
    for each in (store, await connect(server.url)):
        assert await each.commit([second]) == [UNKNOWN]
    if remedy == "it returns":
        replica.start()
    else:
        server.call("DEL", "vorhand:{0}:replicas")
    await settle(store, [second])


async def test_behind_a_plain_url_a_second_replica_must_confirm_too(
    server, replica, connect, tmp_path
):
    store = await connect(server.url)
    with RedisServer(tmp_path / "second", replicaof=f"{HOST} {server.port}"):
        await eventually(lambda: server.call("GET", "vorhand:{0}:replicas") == b"2")
        await settle(store, [first()])
    assert await store.commit([first()]) == [UNKNOWN]


@pytest.mark.parametrize("waiver", ["min_replicas", "vouched"])
async def test_on_request_play_goes_on_without_a_dead_replica_unless_redis_forbids_it(
    server, replica, connect, waiver
):
    await connect(server.url)
    url = server.url if waiver == "vouched" else going_on_with(0, server)
    store, start = await connect(url, vouched=waiver == "vouched"), first()
    await store.commit([start])
    replica.kill()
    await settle(store, [following(start)])
    server.call("CONFIG", "SET", "min-replicas-to-write", 1)
    assert await store.commit([start]) == [UNKNOWN]
    with pytest.raises(StoreUnavailable):
        await entries_of(store, start.owner)


@pytest.mark.parametrize("fault", ["kill", "freeze"])
async def test_a_failover_in_mid_play_loses_nothing(group, connect, fault):
    store, old_master = await connect(going_on_with(0, group)), master_of_first_shard(group)
    rounds = [one_per_shard()]
    await settle(store, rounds[0])

    async def play(count):
        for _ in range(count):
            rounds.append([following(append) for append in rounds[-1]])
            await settle(store, rounds[-1])

    async with listening(store) as hints:
        await anext(hints)
        await play(5)
        asyncio.get_running_loop().call_later(0.003, getattr(old_master, fault))
        await play(50)
        assert None in await hear_own_hint(store, hints)
    assert old_master not in group.masters
    if fault == "kill":
        old_master.start()
    old_master.thaw()
    await play(20)
    for log in zip(*rounds, strict=True):
        assert await entries_of(store, log[0].owner) == [append.entry for append in log]


async def test_a_replaced_master_that_still_has_a_replica_acknowledges_nothing(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=2) as group:
        store, old_master, log = await connect(going_on_with(1, group)), group.master, [first()]
        await settle(store, log)
        group.sentinels[0].call("SENTINEL", "FAILOVER", SERVICE)
        async with asyncio.timeout(PATIENCE):
            while group.master is old_master or old_master.replica_ports():
                log.append(following(log[-1]))
                await settle(store, log[-1:])
        stored = group.master.call("LRANGE", keys.log(log[0].owner), 0, -1)
        assert stored == [append.entry for append in log]


@pytest.mark.parametrize("fault", ["kill", "freeze"])
async def test_one_of_two_replicas_is_enough_only_on_request(tmp_path, connect, fault):
    with SentinelGroup(tmp_path, replicas=2) as group:
        getattr(group.replicas_of(group.master)[0], fault)()
        await settle(await connect(going_on_with(1, group)), [first()])
        assert await (await connect(group.url)).commit([first()]) == [UNKNOWN]


@pytest.mark.parametrize("lost", ["replica", "master"])
async def test_whichever_dies_the_other_acknowledges_nothing_alone(group, connect, lost):
    store, start = await connect(group.url), one_per_shard()[0]
    await settle(store, [start])
    master = master_of_first_shard(group)
    dead = master if lost == "master" else group.replicas_of(master)[0]
    daring = await connect(going_on_with(0, group))
    dead.kill()
    # Once this is stored, everyone has given the dead one up.
    await settle(daring, one_per_shard())
    second = following(start)
    assert await store.commit([second]) == [UNKNOWN]
    for sentinel in getattr(group, "sentinels", ()):
        sentinel.kill()
        sentinel.start()
    restarted = await connect(group.url)
    assert await restarted.commit([second]) == [UNKNOWN]
    # In a cluster the other masters wait for a dead master too, and may say so first.
    with pytest.raises(StoreUnavailable, match=r"(0 of \d|1 of 2) replicas"):
        await restarted.check()
    dead.start()
    group.hurry()
    await settle(store, [second])
    assert store.alarms == set()


async def test_a_backup_needs_no_replica(tmp_path):
    with SentinelGroup(tmp_path, replicas=1) as group:
        group.servers[1].kill()
        wait_until(
            lambda: all(
                "s_down" in str(s.call("SENTINEL", "REPLICAS", SERVICE)) for s in group.sentinels
            ),
            "the sentinels know",
        )
        async with using(open_store_to_read(redis_url=group.url, data=tmp_path)) as store:
            assert await store.export("table:any") is None


async def test_sentinels_that_have_forgotten_the_replica_let_no_master_act_alone(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=0) as group:
        assert await (await connect(group.url)).commit([first()]) == [UNKNOWN]


async def test_a_replica_counts_only_if_it_would_have_the_moves_after_a_restart(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=1) as group:
        master, replica = group.servers
        store = await connect(group.url)
        await settle(store, [first() for _ in range(50)])
        # It copies its master anew, and takes long to write that copy to its own file.
        replica.call("CONFIG", "SET", "rdb-key-save-delay", 10_000_000)
        replica.call("REPLICAOF", "NO", "ONE")
        replica.call("SET", "other", "history")
        replica.call("REPLICAOF", HOST, master.port)
        wait_until(lambda: b"aof_rewrite_in_progress:1" in replica.call("INFO"), "it writes")
        wait_until(master.replica_ports, "it follows")
        assert await store.commit([first()]) == [UNKNOWN]
        replica.call("CONFIG", "SET", "appendonly", "no", "rdb-key-save-delay", 0)
        with pytest.raises(StoreUnavailable, match=f"{replica.port} would lose games"):
            await store.check()
        replica.call("CONFIG", "SET", "appendonly", "yes")
        await settle(store, [first()])


async def test_a_master_cut_off_from_a_live_replica_acknowledges_nothing_until_that_dies(
    group, connect
):
    master = master_of_first_shard(group)
    (replica,) = group.replicas_of(master)
    await settle(await connect(group.url), one_per_shard())
    store = await connect(going_on_with(0, group))
    replica.call("CONFIG", "SET", "masterauth", "wrong")
    master.call("CLIENT", "KILL", "TYPE", "replica")
    append = one_per_shard()[0]
    assert await store.commit([append]) == [UNKNOWN]
    assert master.replica_ports() == []
    with pytest.raises(StoreUnavailable, match="0 of 1 replicas"):
        await entries_of(store, append.owner)
    replica.kill()
    await settle(store, [append])


async def test_a_cluster_waits_for_a_replica_that_has_had_no_write_yet(tmp_path, connect):
    with RedisCluster(tmp_path, repl_ping_replica_period=3600) as group:
        master = master_of_first_shard(group)
        (replica,) = group.replicas_of(master)
        replica.call("CONFIG", "SET", "masterauth", "wrong")
        master.call("CLIENT", "KILL", "TYPE", "replica")
        assert "loading" in str(master.call("CLUSTER", "SHARDS"))
        assert await (await connect(going_on_with(0, group))).commit(one_per_shard()[:1]) == [
            UNKNOWN
        ]


async def test_sentinel_waits_for_an_only_replica_that_does_not_follow(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=1) as group:
        (replica,) = group.replicas_of(group.master)
        # As a former master that has come back: it follows nobody, and yet could be promoted.
        replica.call("CONFIG", "SET", "masterauth", "wrong")
        replica.call("REPLICAOF", "NO", "ONE")
        replica.call("CLIENT", "KILL", "TYPE", "normal")

        def is_seen_as_master(sentinel):
            (report,) = sentinel.call("SENTINEL", "REPLICAS", SERVICE)
            return pairs(report)["role-reported"] == b"master"

        wait_until(lambda: all(map(is_seen_as_master, group.sentinels)), "the sentinels know")
        assert await (await connect(going_on_with(0, group))).commit([first()]) == [UNKNOWN]


async def test_a_lone_master_needs_a_majority_of_sentinels(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=0) as group:
        only_the_last = f"redis+sentinel://{group.sentinels[2].address}/{SERVICE}?min_replicas=0"
        group.sentinels[0].kill()
        await settle(await connect(only_the_last), [first()])
        group.sentinels[1].kill()
        assert await (await connect(going_on_with(0, group))).commit([first()]) == [UNKNOWN]


async def test_a_shard_pauses_while_its_slot_moves_and_then_follows_it(tmp_path, connect):
    with RedisCluster(tmp_path) as cluster:
        store, starts = await connect(cluster.url), one_per_shard()
        await settle(store, starts)
        source, target = master_of_first_shard(cluster), cluster.masters[0]
        slot = source.call("CLUSTER", "KEYSLOT", keys.log(starts[0].owner))
        source_id, target_id = source.call("CLUSTER", "MYID"), target.call("CLUSTER", "MYID")
        target.call("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
        source.call("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
        for key in source.call("CLUSTER", "GETKEYSINSLOT", slot, 100):
            source.call("MIGRATE", HOST, target.port, key, 0, 5000)
        seconds = [following(start) for start in starts]
        assert (await store.commit(seconds))[:2] == [UNKNOWN, STORED]
        for master in (target, source):
            master.call("CLUSTER", "SETSLOT", slot, "NODE", target_id)
        await settle(store, seconds)
        assert await entries_of(store, starts[0].owner) == [starts[0].entry, seconds[0].entry]
