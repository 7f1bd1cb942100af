"""Commands that only read work on data of format 1 that no server has opened since."""

import json
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from tests.bounds.visitors import everything_in
from tests.compat.visitor import Visitor
from tests.support.commands import report_of
from vorhand.hosting.privacy.retention import Retention
from vorhand.hosting.tables import storage
from vorhand.store.opening import open_store_to_read, using

HERE = Path(__file__).parent


@pytest.mark.parametrize("sqlite", [True, False], ids=["SQLite", "Redis"])
async def test_exports_and_backups_change_nothing_and_give_what_a_server_gives(
    start_site, shared_redis, tmp_path, sqlite
):
    url = None if sqlite else shared_redis.url
    store = ("--data", tmp_path) if sqlite else ("--redis", url)
    await report_of("restore", HERE / "format-1/vorhand.backup", "--keep-logins", *store, "--json")
    table = json.loads((HERE / "format-1/finished_series_of_three.json").read_bytes())["link"]

    async def stored():
        async with using(open_store_to_read(redis_url=url, data=tmp_path)) as opened:
            return await everything_in(opened)

    before = await stored()
    exported = await report_of("player", "export", table["table"], "North", *store)
    assert await report_of("account", "export", "north", *store) == exported
    saved = await report_of("backup", tmp_path / "new.backup", *store, "--json")
    assert saved["items"] == len(before)
    assert await stored() == before

    site = await start_site(sqlite=sqlite, retention=Retention(days=None))
    [part] = [each for each in exported["tables"] if each["table"] == table["table"]]
    async with Visitor(site.url, "North") as north:
        await north.enter(table["table"])
        assert part["rows"] == (await north.ask("get_rows"))["rows"] != []
    assert exported["sheets"]
    assert exported["rooms"]


async def test_an_export_gives_each_game_the_stake_that_only_the_log_knew(tmp_path):
    folder = HERE / "changing-company"
    await report_of("restore", folder / "format-1.backup", "--data", tmp_path, "--json")
    table = json.loads((folder / "links.json").read_bytes())["table"]
    [part] = (await report_of("player", "export", table, "North", "--data", tmp_path))["tables"]
    assert [row["stake"] for row in part["rows"][:4]] == [1, 1, 1, 2]


async def test_a_full_store_shows_a_sheet(start_site, shared_redis, monkeypatch):
    # The server would otherwise index its sheets as it starts.
    monkeypatch.setattr("vorhand.hosting.sheets.personal_data.index_format_1", AsyncMock())
    await report_of(
        "restore", HERE / "format-1/vorhand.backup", "--redis", shared_redis.url, "--json"
    )
    sheet = json.loads((HERE / "format-1/sheet_of_two_evenings.json").read_bytes())["link"]
    reader = await (await start_site(retention=Retention(days=None))).bare()
    with full(shared_redis):
        shown = await reader.ask(
            "follow_sheet", sheet=sheet["evenings"][0], key=sheet["keys"]["read"]
        )
    assert shown["view"]["lines"]


async def test_a_full_store_shows_a_tables_list_with_the_stakes_that_only_the_log_knew(
    start_site, shared_redis
):
    folder = HERE / "changing-company"
    await report_of("restore", folder / "format-1.backup", "--redis", shared_redis.url, "--json")
    table = json.loads((folder / "links.json").read_bytes())["table"]
    site = await start_site(retention=Retention(days=None))
    async with Visitor(site.url, "North") as north:
        with full(shared_redis):
            await north.enter(table)
            shown = await north.ask("get_rows", series=1)
            exported = await north.ask("export_list", of="table", series=1)
        assert [row["stake"] for row in shown["rows"][:4]] == [1, 1, 1, 2]

        await site.hub.tables.by_id[table].reread()
        stored = await storage.read_rows(site.store, storage.owner_of(table), 1, 4)
        assert [row.stake for row in stored] == [1, 1, 1, 2]
        assert (await north.ask("export_list", of="table", series=1))["csv"] == exported["csv"]


@contextmanager
def full(redis):
    redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        yield
    finally:
        redis.call("CONFIG", "SET", "maxmemory", 0)
