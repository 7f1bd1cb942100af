"""Tables of format 1 are migrated and folded in the background, and show the same afterwards."""

import asyncio
import itertools
import json
from pathlib import Path

import pytest

from tests.bounds.visitors import everything_in
from tests.compat.comparing import as_recorded
from tests.compat.observing import observe
from tests.support.commands import report_of
from tests.support.sockets import PATIENCE, eventually_stored
from vorhand.hosting.privacy.retention import Retention
from vorhand.hosting.tables import folding, migration, storage
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import UNFOLDED, Holdings, SetRank, StoreUnavailable
from vorhand.store.opening import open_store, using

HERE = Path(__file__).parent


async def restored(folder, backup):
    await report_of("restore", HERE / backup, "--keep-logins", "--data", folder, "--json")
    return await open_store(redis_url=None, data=folder)


async def tables_in(store):
    held = await everything_in(store)
    return {owner: its for owner, its in held.items() if owner.startswith("table:")}


async def migrate(store):
    async with asyncio.timeout(PATIENCE):
        while await migration.migrate_some(store):
            await folding.fold_due(store)


@pytest.mark.parametrize("sqlite", [True, False], ids=["SQLite", "Redis"])
async def test_a_server_migrates_by_itself_and_everything_opens_whole(
    start_site, shared_redis, tmp_path, monkeypatch, sqlite
):
    monkeypatch.setattr("vorhand.accounts.account.SESSION_UNUSED_MS", float("inf"))
    where = ("--data", tmp_path) if sqlite else ("--redis", shared_redis.url)
    await report_of("restore", HERE / "format-1/vorhand.backup", "--keep-logins", *where, "--json")
    site = await start_site(sqlite=sqlite, retention=Retention(days=None), tick=0.05)

    async def is_done():
        left = [*storage.RANKINGS_OF_FORMAT_1, UNFOLDED]
        return not any([await site.store.read_ranking(ranking, 1, up_to=None) for ranking in left])

    await eventually_stored(is_done)
    tables = (await tables_in(site.store)).values()
    assert len(tables) > 10
    for held in tables:
        assert held.folded == len(held.entries)
        assert migration.ROWS not in held.records
        assert storage.IN_USE in held.scores
    for file in sorted(HERE.glob("format-1/*.json")):
        recorded = json.loads(file.read_bytes())
        found = await observe(site.url, recorded["kind"], recorded["link"])
        assert as_recorded(found, recorded) == recorded, file.stem


async def test_a_migration_that_is_stopped_at_any_write_ends_the_same_when_run_again(tmp_path):
    backup = "changing-company/format-1.backup"
    async with using(restored(tmp_path / "whole", backup)) as store:
        [(owner, old)] = (await tables_in(store)).items()
        *_, records = await read_table(store, owner)
        await migrate(store)
        expected = await tables_in(store)
        assert expected[owner].entries == old.entries
        assert expected[owner].scores[storage.IN_USE] == old.scores["in-use"]
        assert await storage.read_rows(store, owner, 1, 99) == tuple(records.rows.values())

    for stop_after in itertools.count(1):
        async with using(restored(tmp_path / str(stop_after), backup)) as store:
            stop_at_write(store, stop_after)
            try:
                await migrate(store)
            except StoreUnavailable:
                await folding.fold_due(store)
                await migrate(store)
                assert await tables_in(store) == expected
            else:
                break
    assert stop_after == 4


def stop_at_write(store, number):
    writes = itertools.count(1)

    def stopping(write):
        async def write_and_stop(*arguments):
            await write(*arguments)
            if next(writes) == number:
                raise StoreUnavailable

        return write_and_stop

    store.change, store.fold = stopping(store.change), stopping(store.fold)


async def test_a_later_use_stays_and_an_unreadable_table_keeps_all_it_has(tmp_path):
    async with using(restored(tmp_path, "changing-company/format-1.backup")) as store:
        [owner] = await tables_in(store)
        await store.change(owner, [SetRank(storage.IN_USE, 2**50)])
        broken = [b"x" * 40], {migration.ROWS: {"1": b"a row"}}
        await store.restore("table:broken", Holdings(*broken, {"dormant": 5}))
        await migrate(store)
        assert (await store.export(owner)).scores[storage.IN_USE] == 2**50
        assert await store.export("table:broken") == Holdings(*broken, {storage.DORMANT: 5})
