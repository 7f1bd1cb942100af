"""Commands that only read work on data of format 1 that no server has opened since."""

import json
from pathlib import Path

import pytest

from tests.bounds.visitors import everything_in
from tests.compat.visitor import Visitor
from tests.support.commands import report_of
from vorhand.cli.stores import using
from vorhand.hosting.retention import Retention
from vorhand.store.opening import open_store_to_read

HERE = Path(__file__).parent


@pytest.mark.parametrize("sqlite", [True, False], ids=["SQLite", "Redis"])
async def test_exports_and_backups_change_nothing_and_give_what_a_server_gives(
    start_site, shared_redis, tmp_path, sqlite
):
    url = None if sqlite else shared_redis.url
    store = ("--data", tmp_path) if sqlite else ("--redis", url)
    await report_of("restore", HERE / "format-1/vorhand.backup", *store, "--json")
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
