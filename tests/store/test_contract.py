"""What every store promises."""

import asyncio
import random

import pytest
from msgspec.structs import replace

from tests.store.logs import entries_of, first, following, id_of, listening, new_entry, new_owner
from tests.store.model import Model, random_call
from vorhand.store.interface import (
    AppendOutcome,
    Holdings,
    LogSlice,
    SetField,
    SetRank,
    StoreUnavailable,
)

STORED, CONFLICT = AppendOutcome.STORED, AppendOutcome.CONFLICT


async def test_an_append_stores_its_entry_with_its_changes(store):
    binary = bytes(range(256))
    append = first(SetField("names", "Jürgen ♣", binary), SetRank("due", 7), body=binary)
    assert await store.commit([append]) == [STORED]
    assert await entries_of(store, append.owner) == [append.entry]
    assert await store.read_records([append.owner], "names") == [{"Jürgen ♣": binary}]
    assert await store.read_ranking("due", 10) == [(append.owner, 7)]


@pytest.mark.parametrize(
    "mistake",
    [{"after": b"x" * 12}, {"after": b""}, {"position": 2}, {"position": 0}],
    ids=str,
)
async def test_an_append_that_does_not_follow_writes_nothing(store, mistake):
    start = first()
    await store.commit([start])
    wrong = replace(following(start, SetField("r", "f", b"v"), SetRank("due", 1)), **mistake)
    assert await store.commit([wrong]) == [CONFLICT]
    assert await store.export(start.owner) == Holdings([start.entry], {}, {})


async def test_a_log_can_only_start_at_its_start(store):
    appends = [following(first()), replace(first(), position=1), replace(first(), after=b"x" * 12)]
    assert await store.commit(appends) == [CONFLICT] * 3
    assert [owner async for owner in store.owners()] == []


async def test_a_repeat_is_stored_and_changes_nothing_even_after_the_log_has_grown(store):
    start = first(SetRank("due", 1))
    second = following(start, SetRank("due", 2))
    third = following(second, SetRank("due", 3))
    for append in (start, start, second, third, third, second, start):
        assert await store.commit([append]) == [STORED]
    assert await store.export(start.owner) == Holdings(
        [start.entry, second.entry, third.entry], {}, {"due": 3}
    )


async def test_each_append_of_a_batch_has_its_own_outcome(store):
    appends = [following(first()) if n % 7 == 0 else first(SetRank("r", n)) for n in range(300)]
    assert await store.commit(appends) == [CONFLICT if n % 7 == 0 else STORED for n in range(300)]


async def test_asking_for_nothing_gives_nothing(store):
    owner = new_owner()
    await store.change(owner, [])
    assert await store.commit([]) == []
    assert await store.read_records([], "r") == []
    assert await store.read_fields(owner, "r", []) == []
    assert await store.read_log(owner, -5, 5) == LogSlice(0, [])
    assert await store.export(owner) is None


async def test_slices_of_a_log(store):
    owner, entries = new_owner(), [new_entry() for _ in range(5)]
    await store.restore(owner, Holdings(entries, {}, {}))
    assert await store.read_log(owner, 1, 2) == LogSlice(1, entries[1:3])
    assert await store.read_log(owner, -2, 2**62) == LogSlice(3, entries[3:])
    assert await store.read_log(owner, -9, 2) == LogSlice(0, entries[:2])
    assert await store.read_log(owner, 0, 0) == LogSlice(0, [])
    assert await store.read_log(owner, 8, 2) == LogSlice(8, [])


async def test_an_empty_value_is_not_a_missing_one(store):
    owner = new_owner()
    await store.change(owner, [SetField("r", "empty", b""), SetRank("due", 0)])
    assert await store.read_fields(owner, "r", ["empty", "missing"]) == [b"", None]
    assert await store.read_ranking("due", 1, up_to=0) == [(owner, 0)]


async def test_a_ranking_merges_all_shards_and_keeps_large_scores_exact(store):
    ranked = [(new_owner(), 2**53 - n) for n in range(60)] + [(new_owner(), -(2**53))]
    await asyncio.gather(*(store.change(owner, [SetRank("r", score)]) for owner, score in ranked))
    assert await store.read_ranking("r", 100) == ranked
    assert await store.read_ranking("r", 5, up_to=2**53 - 10) == ranked[10:15]


async def test_of_two_racing_appends_exactly_one_wins(store, other_store):
    tips = [first() for _ in range(30)]
    await store.commit(tips)
    for _ in range(5):
        ours = [following(tip, SetField("r", "by", b"us")) for tip in tips]
        theirs = [following(tip, SetField("r", "by", b"them")) for tip in tips]
        outcomes = await asyncio.gather(store.commit(ours), other_store.commit(theirs[::-1]))
        results = list(zip(outcomes[0], outcomes[1][::-1], strict=True))
        assert all(set(result) == {STORED, CONFLICT} for result in results)
        tips = [ours[n] if won is STORED else theirs[n] for n, (won, _) in enumerate(results)]
        records = await store.read_records([tip.owner for tip in tips], "r")
        assert records == [{"by": tip.changes[0].value} for tip in tips]


async def test_a_delete_and_an_append_never_both_win(store, other_store):
    for _ in range(10):
        start = first()
        await store.commit([start])
        deleted, (outcome,) = await asyncio.gather(
            other_store.delete(start.owner, id_of(start)), store.commit([following(start)])
        )
        assert deleted == (outcome is CONFLICT)


async def test_thousands_of_tables_load_at_once_and_are_each_listed_once(store):
    appends = [first(SetField("names", "n", b"%d" % n)) for n in range(5000)]
    for start in range(0, len(appends), 500):
        assert set(await store.commit(appends[start : start + 500])) == {STORED}
    logs, records = await asyncio.gather(
        asyncio.gather(*(entries_of(store, append.owner) for append in appends)),
        asyncio.gather(*(store.read_records([append.owner], "names") for append in appends)),
    )
    assert logs == [[append.entry] for append in appends]
    assert records == [[{"n": append.changes[0].value}] for append in appends]
    assert sorted([owner async for owner in store.owners()]) == sorted(a.owner for a in appends)


async def test_a_cancelled_call_leaves_the_others_their_own_replies(store):
    appends = [first() for _ in range(20)]
    await store.commit(appends)
    reads = [asyncio.create_task(entries_of(store, append.owner)) for append in appends]
    for read in reads[::2]:
        await asyncio.sleep(0)
        read.cancel()
    assert await asyncio.gather(*reads[1::2]) == [[append.entry] for append in appends[1::2]]


async def test_a_long_log_is_restored_exported_and_deleted_whole(store):
    owner = new_owner()
    holdings = Holdings(
        [new_entry() for _ in range(10_000)], {"chat": {"1": b"hi"}, "names": {"a": b""}}, {"r": -3}
    )
    assert await store.restore(owner, holdings)
    assert not await store.restore(owner, Holdings([new_entry()], {}, {}))
    assert not await store.delete(owner, holdings.entries[-2][:12])
    assert await store.export(owner) == holdings
    assert await store.delete(owner, holdings.entries[-1][:12])
    assert await store.export(owner) is None
    assert await store.read_ranking("r", 1) == []
    assert await store.read_records([owner], "chat") == [{}]


async def test_hints_reach_every_listener_in_order(store, other_store):
    async with listening(store) as ours, listening(other_store) as theirs:
        assert [await anext(ours), await anext(theirs)] == [None, None]
        for hint in (b"\x00\xff", b""):
            await store.notify(hint)
        for hints in (ours, theirs):
            assert [await anext(hints), await anext(hints)] == [b"\x00\xff", b""]


async def test_a_hint_for_one_listener_reaches_no_other(store, other_store):
    async with listening(store, "us") as ours, listening(other_store, "them") as theirs:
        assert [await anext(ours), await anext(theirs)] == [None, None]
        await store.notify(b"for them", "them")
        await store.notify(b"for all")
        assert [await anext(theirs), await anext(theirs)] == [b"for them", b"for all"]
        assert await anext(ours) == b"for all"


async def test_a_closed_store_is_unavailable(store):
    await store.close()
    assert await store.commit([first()]) == [AppendOutcome.UNKNOWN]
    with pytest.raises(StoreUnavailable):
        await store.read_log(new_owner(), 0, 1)


@pytest.mark.parametrize("seed", range(2))
async def test_random_calls_agree_with_the_model(store, seed):
    model, chance = Model(), random.Random(seed)
    for step in range(300):
        name, arguments, keywords = random_call(chance, model)
        expected = getattr(model, name)(*arguments, **keywords)
        assert await getattr(store, name)(*arguments, **keywords) == expected, (step, name)
        if step % 30 == 29:
            assert sorted([owner async for owner in store.owners()]) == model.owners()
            for owner in model.owners():
                assert await store.export(owner) == model.export(owner)


async def test_a_store_tells_its_health_its_size_and_its_last_backup(store, other_store):
    await store.check()
    before = await store.summary()
    await store.commit([first(body=bytes(3_000_000))])
    await other_store.note_backup(1_700_000_000_123)
    after = await store.summary()
    assert (before.last_backup, after.last_backup) == (None, 1_700_000_000_123)
    assert after.size > before.size + 2_000_000
    await store.check()
    assert store.alarms == set()
