"""A single Redis that is killed, frozen, full or damaged."""

import asyncio

import pytest

from tests.store.logs import (
    PATIENCE,
    entries_of,
    first,
    following,
    hear_own_hint,
    id_of,
    listening,
    settle,
)
from tests.support.ports import HOST
from vorhand.store.interface import (
    AppendOutcome,
    Holdings,
    SetField,
    SetRank,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.store.redis import keys

STORED, UNKNOWN = AppendOutcome.STORED, AppendOutcome.UNKNOWN


def calls(server, command: str) -> int:
    statistics = server.call("INFO", "commandstats").decode()
    return int(statistics.partition(f"cmdstat_{command}:calls=")[2].partition(",")[0] or 0)


async def test_what_was_stored_survives_a_kill_and_the_store_goes_on(server, connect):
    store, start = await connect(server.url), first(SetRank("due", 1))
    second = following(start)
    assert await store.commit([start]) == [STORED]
    server.kill()
    assert await store.commit([second]) == [UNKNOWN]
    with pytest.raises(StoreUnavailable):
        await store.read_ranking("due", 1)
    server.start()
    assert await store.commit([second]) == [STORED]
    assert await store.export(start.owner) == Holdings([start.entry, second.entry], {}, {"due": 1})
    assert store.alarms == set()


@pytest.mark.parametrize("found_by", ["commit", "check"])
async def test_the_loss_of_one_confirmed_commit_raises_the_alarm_once(server, connect, found_by):
    store, busy, start = await connect(server.url), await connect(server.url), first()
    await store.commit([start])
    [file] = server.folder.glob("appendonlydir/*.incr.aof")
    earlier = file.read_bytes()
    await store.commit([following(start)])
    server.kill()
    file.write_bytes(earlier)
    server.start()
    for _ in range(5):
        await busy.commit([first()])
    if found_by == "commit":
        assert await store.commit([first()]) == [UNKNOWN]
    else:
        with pytest.raises(StoreUnavailable, match="has lost moves"):
            await store.check()
    assert (store.alarms.pop().kind, busy.alarms) == ("behind", set())
    assert await store.commit([first()]) == [STORED]
    await store.check()
    assert store.alarms == set()


async def test_a_restart_between_calls_goes_unnoticed_but_by_listeners(server, connect):
    store, start = await connect(server.url), first()
    await store.commit([start])
    async with listening(store) as hints:
        await anext(hints)
        server.stop()
        server.start()
        assert await hear_own_hint(store, hints) == [None]
    assert await store.commit([following(start)]) == [STORED]


async def test_forgotten_scripts_are_loaded_again(server, connect):
    store, start = await connect(server.url), first()
    server.call("SCRIPT", "FLUSH")
    assert await store.commit([start]) == [STORED]
    server.call("SCRIPT", "FLUSH")
    assert await entries_of(store, start.owner) == [start.entry]


async def test_a_batch_is_one_script_call_and_without_replicas_waits_for_none(server, connect):
    store = await connect(server.url)
    await store.commit([first() for _ in range(100)])
    assert (calls(server, "evalsha"), calls(server, "wait")) == (1, 0)


async def test_a_frozen_redis_fails_all_callers_and_a_late_write_counts_once(server, connect):
    store, start = await connect(server.url), first()
    second = following(start)
    await store.commit([start])
    server.freeze()
    outcomes, *reads = await asyncio.gather(
        store.commit([second]),
        *(entries_of(store, start.owner) for _ in range(5000)),
        return_exceptions=True,
    )
    assert outcomes == [UNKNOWN]
    assert {type(read) for read in reads} == {StoreUnavailable}
    server.thaw()
    await settle(store, [second])
    assert await entries_of(store, start.owner) == [start.entry, second.entry]


async def test_a_full_redis_refuses_whole_appends_and_still_opens_reads_and_deletes(
    server, connect
):
    store, kept, dropped = await connect(server.url), first(SetRank("due", 1)), first()
    await store.commit([kept, dropped])
    server.call("CONFIG", "SET", "maxmemory", 1)
    store = await connect(server.url)
    refused = following(kept, SetRank("due", None), SetField("r", "f", b"v"))
    assert await store.commit([refused]) == [UNKNOWN]
    with pytest.raises(StoreUnavailable, match="maxmemory"):
        await store.check()
    assert await store.export(kept.owner) == Holdings([kept.entry], {}, {"due": 1})
    assert await store.delete(dropped.owner, id_of(dropped))
    server.call("CONFIG", "SET", "maxmemory", 0)
    assert await store.commit([refused]) == [STORED]


async def test_running_out_of_memory_in_a_batch_splits_no_append(server, connect):
    store = await connect(server.url)
    server.call("CONFIG", "SET", "maxmemory", 4_000_000)
    outcomes = {}
    async with asyncio.timeout(PATIENCE):
        while UNKNOWN not in outcomes.values():
            batch = [first(SetField("r", "f", bytes(5000)), SetRank("due", 1)) for _ in range(40)]
            outcomes |= zip((a.owner for a in batch), await store.commit(batch), strict=True)
    assert STORED in outcomes.values()
    for owner, outcome in outcomes.items():
        held = await store.export(owner)
        assert (held.entries and held.records and held.scores) if outcome is STORED else not held


@pytest.mark.parametrize(
    "key_of",
    [
        keys.log,
        lambda owner: keys.record(owner, "r"),
        lambda owner: keys.ranking(keys.shard_of(owner), "rare"),
    ],
    ids=["log", "record", "ranking"],
)
async def test_a_damaged_key_stops_one_append_whole_and_no_other(server, connect, key_of):
    store = await connect(server.url)
    damaged = first(SetRank("due", 1), SetField("r", "f", b"v"), SetRank("rare", 1))
    server.call("SET", key_of(damaged.owner), "junk")
    assert await store.commit([first(), damaged, first()]) == [
        STORED,
        AppendOutcome.DAMAGED,
        STORED,
    ]
    assert [alarm.kind for alarm in store.alarms] == ["damaged"]
    server.call("DEL", key_of(damaged.owner))
    assert await store.export(damaged.owner) is None
    assert await store.read_ranking("due", 1) == []


async def test_a_damaged_log_fails_only_its_own_reader(server, connect):
    store, damaged, sound = await connect(server.url), first(), first()
    await store.commit([sound])
    server.call("SET", keys.log(damaged.owner), "junk")
    failure, entries = await asyncio.gather(
        entries_of(store, damaged.owner), entries_of(store, sound.owner), return_exceptions=True
    )
    assert (type(failure), entries) == (StoreDamaged, [sound.entry])


async def test_deleting_leaves_no_key_behind(server, connect):
    store, append = await connect(server.url), first(SetField("r", "f", b"v"), SetRank("due", 1))
    await store.commit([append])
    await store.delete(append.owner, id_of(append))
    await store.close()
    assert server.call("KEYS", "*") == [b"vorhand:{0}:format"]


def test_keys_stay_where_stored_data_has_them():
    assert keys.log("table:00000000000000000000") == "vorhand:{5}:log:table:00000000000000000000"


async def test_a_cut_subscription_is_renewed(server, connect):
    store = await connect(server.url)
    async with listening(store) as hints:
        await anext(hints)
        assert server.call("CLIENT", "KILL", "TYPE", "pubsub") == 1
        assert await hear_own_hint(store, hints) == [None]


async def test_a_half_open_subscription_is_renewed(server, connect):
    transports = []

    async def relay(client_reader, client_writer):
        server_reader, server_writer = await asyncio.open_connection(HOST, server.port)
        transports.extend([client_writer.transport, server_writer.transport])
        await asyncio.gather(copy(client_reader, server_writer), copy(server_reader, client_writer))

    async def copy(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)

    async with await asyncio.start_server(relay, HOST, 0) as proxy:
        store = await connect(f"redis://{HOST}:{proxy.sockets[0].getsockname()[1]}")
        try:
            async with listening(store) as hints:
                await anext(hints)
                for transport in transports[-2:]:
                    transport.pause_reading()
                assert await hear_own_hint(store, hints) == [None]
        finally:
            for transport in transports:
                transport.abort()
