"""A store that was emptied or set back raises an alarm, and opens no closed club."""

import shutil

import pytest

from tests.accounts.evenings import asked
from tests.operating.operators import guest, operator_at, switch
from tests.operating.test_damage import opens_a_table
from tests.support.commands import report_of
from tests.support.redis_servers import RedisCluster
from tests.support.sockets import eventually
from vorhand.store.interface import Mark
from vorhand.store.opening import open_store, using
from vorhand.store.redis import keys
from vorhand.store.sqlite.folder import DATA_FILE


class Club:
    """Servers that remember in one folder, and their store as an accident would treat it."""

    def __init__(self, start_site, redis, folder):
        self._start_site, self._redis, self._folder = start_site, redis, folder
        self.options = ("--redis", redis.url) if redis else ("--data", folder)

    def start(self, **settings):
        settings = {"tick": 0.02, "data": self._folder, **settings}
        return self._start_site(sqlite=not self._redis, **settings)

    def empty(self):
        if self._redis:
            self._redis.call("FLUSHALL")
        else:
            (self._folder / DATA_FILE).unlink()

    def snapshot(self):
        """Gives the function that goes back to it."""
        if redis := self._redis:
            redis.call("EVAL", COPY_ALL, 0)
            return lambda: redis.call("SWAPDB", 0, 1)
        shutil.copy(self._folder / DATA_FILE, self._folder / "copy")
        return lambda: shutil.copy(self._folder / "copy", self._folder / DATA_FILE)


COPY_ALL = "for _, k in ipairs(redis.call('KEYS', '*')) do redis.call('COPY', k, k, 'DB', 1) end"


@pytest.fixture(params=["redis", "sqlite"])
def club(request, start_site, shared_redis, tmp_path):
    return Club(start_site, shared_redis if request.param == "redis" else None, tmp_path)


def alarms_at(site):
    return [each.message for each in {*site.hub.logs.health.alarms, *site.store.alarms}]


async def close_the_club(club):
    site = await club.start()
    await switch(site, await operator_at(site), members_only=True, stakes=False)
    return site


async def test_a_store_emptied_while_the_server_is_down(club, caplog):
    await (await close_the_club(club)).stop()
    club.empty()
    site = await club.start()
    assert await opens_a_table(await guest(site)) == "members_only"
    await eventually(lambda: site.hub.logs.health.alarms and not site.hub.logs.health.is_paused)
    assert any(it.levelname == "ERROR" and "emptied" in it.message for it in caplog.records)
    [alarm] = (await asked(await operator_at(site), "get_server_status"))["alarms"]
    assert "emptied" in alarm["message"] and alarm["code"] == "emptied"
    await site.stop()

    # The switches are in the store again, so they hold for a server that remembers nothing.
    site = await club.start(data=None)
    operator = await operator_at(site)
    switches = (await asked(operator, "get_operator_settings"))["switches"]
    assert (switches["members_only"], switches["stakes"], switches["sign_ups"]) == (1, 0, 1)
    await switch(site, operator, members_only=False)
    await site.stop()
    site = await club.start()
    assert (await opens_a_table(await guest(site)), alarms_at(site)) == ("yes", [])


async def test_a_server_that_stops_before_its_first_tick_says_why_it_is_closed(club, caplog):
    site = await club.start()
    await switch(site, await operator_at(site), members_only=True, sign_ups=False)
    await site.stop()
    club.empty()
    caplog.set_level("INFO")
    for words in ("was emptied", "Only members get in"):
        caplog.clear()
        await (await club.start(tick=3600)).stop()
        assert any(words in it and "`vorhand operator`" in it for it in caplog.messages)


async def test_redis_flushed_under_servers_that_have_written_nothing(
    start_site, shared_redis, tmp_path
):
    club = Club(start_site, shared_redis, tmp_path)
    await (await close_the_club(club)).stop()
    sites = [await club.start(data=None) for _ in range(2)]
    club.empty()
    await eventually(lambda: all(map(alarms_at, sites)))
    for site in sites:
        assert await opens_a_table(await guest(site)) == "members_only"


async def test_a_store_that_went_back_by_a_few_moves(club):
    site = await club.start()
    await opens_a_table(await guest(site))
    await site.stop()
    go_back = club.snapshot()
    site = await club.start()
    await opens_a_table(await guest(site))
    await site.stop()
    assert not alarms_at(site)
    go_back()
    assert "earlier state" in alarms_at(await club.start())[0]


async def test_a_restore_is_meant_and_still_opens_nothing(club, tmp_path):
    site, file = await club.start(), tmp_path / "old.backup"
    await opens_a_table(await guest(site))
    await site.stop()
    await report_of("backup", file, *club.options, "--json")
    await (await close_the_club(club)).stop()
    club.empty()
    await report_of("restore", file, *club.options, "--json")
    site = await club.start()
    assert (await opens_a_table(await guest(site)), alarms_at(site)) == ("members_only", [])


@pytest.mark.parametrize("reason", ["told", "no folder"])
async def test_a_server_that_cannot_remember_is_closed_on_an_empty_store(club, tmp_path, reason):
    (tmp_path / "file").touch()
    told = {"data": None, "expects_data": True}
    settings = told if reason == "told" else {"data": tmp_path / "file/data"}
    site = await club.start(**settings)
    assert await opens_a_table(await guest(site)) == "members_only"
    [alarm] = (await asked(await operator_at(site), "get_server_status"))["alarms"]
    assert "cannot tell" in alarm["message"] and alarm["code"] == "new_or_emptied"
    await switch(site, await operator_at(site), members_only=False)
    await site.stop()
    site = await club.start(**settings)
    assert (await opens_a_table(await guest(site)), alarms_at(site)) == ("yes", [])


async def test_each_shard_of_a_cluster_has_its_mark(tmp_path):
    with RedisCluster(tmp_path) as cluster:
        async with using(open_store(redis_url=cluster.url, data=tmp_path)) as store:
            known = await store.mark()
            await store._ask(7, "UNLINK", keys.mark(7))
            follows = list(map(Mark.follows, await store.mark(), known))
    assert follows == [shard != 7 for shard in keys.SHARDS]
