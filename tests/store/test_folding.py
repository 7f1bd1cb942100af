"""A folded log reads and takes appends like any other, whatever happens between a fold's steps."""

import asyncio
import random
import sqlite3
from contextlib import closing
from hashlib import sha256

import pytest
from msgspec.structs import replace

from tests.store.damaging import leaf_pages, spoil
from tests.store.logs import entries_of, first, following, id_of, new_entry, new_owner
from vorhand.store import folding
from vorhand.store.folding import FOLDED_AT_ONCE, PART
from vorhand.store.interface import (
    ENTRY_ID_SIZE,
    UNFOLDED,
    Append,
    AppendOutcome,
    Holdings,
    LogSlice,
    SetRank,
    StoreDamaged,
    StoreUnavailable,
)
from vorhand.store.redis import keys, scripts
from vorhand.store.sqlite import writing
from vorhand.store.sqlite.folder import DATA_FILE

STORED, CONFLICT = AppendOutcome.STORED, AppendOutcome.CONFLICT
AGAIN_AT = 99


async def log_of(store, length, folded=0):
    owner, entries = new_owner(), [new_entry(b"%d" % n) for n in range(length)]
    await store.restore(owner, Holdings(entries, {}, {UNFOLDED: 1}, folded))
    return owner, entries


def next_append(owner, entries):
    return Append(owner, len(entries), entries[-1][:ENTRY_ID_SIZE], new_entry())


@pytest.mark.parametrize("folded", [1, PART - 1, PART, PART + 1, 2 * PART + 5])
async def test_every_read_gives_what_was_written_before_and_after_the_next_fold(store, folded):
    owner, entries = await log_of(store, folded + 3, folded)
    chance = random.Random(folded)
    for folded_now in (folded, len(entries)):
        held = await store.export(owner)
        assert (held.entries, held.folded) == (entries, folded_now)
        for start in (0, PART - 1, PART, folded - 1, folded, folded + 2, folded + 3):
            for count in (1, 2, PART + 1):
                found = await store.read_log(owner, start, count)
                assert found == LogSlice(start, entries[start : start + count])
        assert await store.read_log(owner, -4, 4) == LogSlice(folded - 1, entries[-4:])
        positions = sorted({*chance.choices(range(folded), k=9), folded, folded + 2})
        found = await store.read_entries(owner, [*positions, folded + 3])
        assert found == [entries[position] for position in positions]
        await store.fold([owner], AGAIN_AT)


async def test_a_long_log_stays_due_until_all_of_it_is_folded(store):
    owner, entries = await log_of(store, FOLDED_AT_ONCE + 1)
    await store.fold([owner], AGAIN_AT)
    assert await store.export(owner) == Holdings(entries, {}, {UNFOLDED: 1}, FOLDED_AT_ONCE)
    await store.fold([owner], AGAIN_AT)
    assert await store.export(owner) == Holdings(entries, {}, {}, len(entries))


async def test_a_retry_learns_its_outcome_though_its_position_is_folded(store, other_store):
    appends = [first(SetRank("due", 1))]
    for _ in range(3):
        appends.append(following(appends[-1], SetRank("due", len(appends) + 1)))
    for append in appends:
        await store.commit([append])
    await other_store.fold([appends[0].owner], AGAIN_AT)
    for append in appends:
        assert await store.commit([append]) == [STORED]
        assert await store.commit([replace(append, entry=new_entry())]) == [CONFLICT]
    assert await store.read_ranking("due", 1) == [(appends[0].owner, 4)]
    after = following(appends[-1])
    for position in (1, 3, 5):
        assert await store.commit([replace(after, position=position)]) == [CONFLICT]
    assert await store.commit([after]) == [STORED]
    assert await entries_of(store, after.owner) == [each.entry for each in (*appends, after)]


async def test_folds_appends_and_backups_at_once_lose_nothing(store, other_store):
    owner, entries = await log_of(store, PART - 10)
    for _ in range(20):
        append = next_append(owner, entries)
        *_, outcomes, held = await asyncio.gather(
            store.fold([owner], AGAIN_AT),
            other_store.fold([owner], AGAIN_AT),
            store.commit([append]),
            other_store.export(owner),
        )
        assert outcomes == [STORED]
        assert held.entries in (entries, [*entries, append.entry])
        entries.append(append.entry)
    assert await entries_of(store, owner) == entries


async def test_a_deleted_log_leaves_no_part_behind(store):
    owner, entries = await log_of(store, 5, 5)
    assert await store.delete(owner, entries[-1][:ENTRY_ID_SIZE])
    await store.fold([owner], AGAIN_AT)
    assert [each async for each in store.owners()] == []
    start = replace(first(), owner=owner)
    assert await store.commit([start]) == [STORED]
    assert await store.export(owner) == Holdings([start.entry], {}, {})


async def fold_with(store, owner, meanwhile):
    """Has something happen in Redis between a fold's read and its write."""
    run = store._run

    async def interrupted(script, *arguments):
        if script is scripts.FOLD:
            store._run = run
            await meanwhile()
        return await run(script, *arguments)

    store._run = interrupted
    await store.fold([owner], AGAIN_AT)


async def test_whatever_happens_between_reading_and_writing_a_fold(server, connect):
    store, other = await connect(server.url), await connect(server.url)

    async def append():
        added = next_append(owner, entries)
        await other.commit([added])
        entries.append(added.entry)

    async def append_and_fold():
        await append()
        await other.fold([owner], AGAIN_AT)

    async def delete():
        assert await other.delete(owner, entries[-1][:ENTRY_ID_SIZE])

    async def restore_unfolded():
        await delete()
        await other.restore(owner, Holdings(entries, {}, {UNFOLDED: 1}))

    async def restore_another():
        await delete()
        entries[-1] = new_entry()
        await other.restore(owner, Holdings(entries, {}, {UNFOLDED: 1}, PART + 1))

    for meanwhile, scores, folded in [
        (append, {UNFOLDED: AGAIN_AT}, PART + 5),
        (append_and_fold, {}, PART + 6),
        (restore_unfolded, {UNFOLDED: 1}, 0),
        (restore_another, {UNFOLDED: 1}, PART + 1),
        (delete, None, None),
    ]:
        owner, entries = await log_of(store, PART + 5, PART + 1)
        await fold_with(store, owner, meanwhile)
        expected = None if scores is None else Holdings(entries, {}, scores, folded)
        assert await store.export(owner) == expected, meanwhile.__name__
    assert server.call("KEYS", f"*{owner}*") == []


async def test_a_full_redis_folds(server, connect):
    store = await connect(server.url)
    owner, entries = await log_of(store, 50)
    server.call("CONFIG", "SET", "maxmemory", 1)
    await store.fold([owner], AGAIN_AT)
    assert await store.export(owner) == Holdings(entries, {}, {}, 50)


async def test_a_fold_that_fails_halfway_changes_nothing_in_sqlite(connect, monkeypatch):
    store = await connect()
    owner, entries = await log_of(store, 50, 10)

    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(writing, "_apply", fail)
    with pytest.raises(StoreUnavailable):
        await store.fold([owner], AGAIN_AT)
    assert await store.export(owner) == Holdings(entries, {}, {UNFOLDED: 1}, 10)


def test_no_changed_or_missing_byte_of_a_part_goes_unnoticed():
    entries = [new_entry() for _ in range(8)]
    part = folding.fold_of(0, entries).parts[0]
    changed = [
        part[:at] + bytes([part[at] ^ 1 << bit]) + part[at + 1 :]
        for at in range(len(part))
        for bit in range(8)
    ]
    for damaged in (None, *changed, *(part[:at] for at in range(len(part)))):
        try:
            found = folding.Excerpt("table:1", range(8), 8, {0: damaged}, []).entries()
        except StoreDamaged:
            continue
        assert found == entries


@pytest.mark.parametrize("kind", ["redis", "sqlite"])
async def test_a_damaged_part_is_reported_and_never_written_over(server, connect, tmp_path, kind):
    store = await connect(server.url if kind == "redis" else None)
    owner, entries = await log_of(store, 9, 5)
    if kind == "redis":
        server.call("HSET", f"{keys.log(owner)}/folded", 0, "rubbish")
    else:
        with closing(sqlite3.connect(tmp_path / "data" / DATA_FILE)) as database, database:
            database.execute("UPDATE folded SET part = x'00'")
    for call in (store.fold([owner], 0), store.read_log(owner, 0, 9), store.export(owner)):
        with pytest.raises(StoreDamaged):
            await call
    assert [alarm.kind for alarm in store.alarms] == ["damaged"]
    assert (await store.read_log(owner, 5, 9)).entries == entries[5:]
    assert await store.delete(owner, entries[-1][:ENTRY_ID_SIZE])


async def test_damage_among_sqlites_parts_spares_the_logs_that_have_none(connect, tmp_path):
    store, account = await connect(), first(body=b"")
    await store.commit([account])
    owner, _ = await log_of(store, 5, 5)
    await store.close()
    file = tmp_path / "data" / DATA_FILE
    for name, pages in leaf_pages(file).items():
        if "folded" in name:
            spoil(file, pages[0])
    store = await connect()
    assert await store.export(account.owner) == Holdings([id_of(account)], {}, {})
    with pytest.raises(StoreDamaged):
        await store.export(owner)


def test_the_sample_without_which_no_stored_part_can_be_read_is_unchanged():
    assert sha256(folding.SAMPLE).hexdigest().startswith("24bd4d90ae99ece0")
