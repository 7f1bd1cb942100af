"""On a full store, the operator can still get in, see why, and make room."""

import contextlib
import os
import subprocess
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import pytest

from tests.accounts.evenings import asked
from tests.moderation.people import seat
from tests.operating.operators import acts_of, guest, operator_at, refusal_of
from tests.support.commands import command_line, plain_environment, report_of
from tests.support.server_process import ServerProcess
from tests.support.sockets import Site, eventually, eventually_stored
from vorhand.store.interface import SetField
from vorhand.store.opening import open_store, using


async def fill_with_places(site):
    person = await guest(site)
    table, _ = await seat(person, names=["Quirinia"])
    room = await asked(person, "open_room", name="Cup", director="Quirinia", settings={})
    sheet = await asked(person, "open_sheet", names=["Anna", "Berta", "Clara"], options={})
    return person, {"table": table, "room": room["room"], "sheet": sheet["sheet"]}


async def is_gone(operator, kind, place):
    return refusal_of(await operator.ask("get_place", kind=kind, place=place)) == "no_such_table"


async def enter_and_delete(site, link, person, places, why):
    operator = await guest(site)
    await asked(operator, "become_operator", key=link.strip().rpartition("/")[2])
    assert why in str((await asked(operator, "get_server_status"))["troubles"])
    await asked(operator, "silence", person=person.identity, days=1)
    await asked(operator, "erase_person", person=person.identity)
    assert "Quirinia" not in str(await asked(operator, "export_person", person=person.identity))
    assert refusal_of(await (await guest(site)).ask("open", name="Late")) == "unavailable"
    for kind, place in places.items():
        await asked(operator, "delete_place", kind=kind, place=place)
        await eventually_stored(partial(is_gone, operator, kind, place))
    assert [kind for kind, _ in await acts_of(operator)].count("delete") == len(places)


async def until_ready_is(site, status):
    async def has_it():
        async with site.http.get("/readyz") as response:
            return response.status == status

    await eventually_stored(has_it)


async def test_at_redis_s_maxmemory(start_site, shared_redis):
    site = await start_site(tick=0.02)
    person, places = await fill_with_places(site)
    shared_redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        await until_ready_is(site, 503)
        await site.stop()
        site = await start_site(tick=0.02)
        await until_ready_is(site, 503)
        made = await report_of("operator", "--redis", shared_redis.url, "--json")
        await enter_and_delete(site, made["link"], person, places, "memory")
    finally:
        shared_redis.call("CONFIG", "SET", "maxmemory", 0)


async def test_answers_are_true_and_a_banned_seat_is_freed_later(start_site, shared_redis):
    site = await start_site(tick=0.02)
    (person, places), operator = await fill_with_places(site), await operator_at(site)
    live = await site.hub.tables.get(places["table"])
    shared_redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        await until_ready_is(site, 503)
        await asked(operator, "ban", person=person.identity, days=1, remove_chat=True)
        for request, fields in [
            ("close_place", {"kind": "table", "place": places["table"]}),
            ("close_place", {"kind": "room", "place": places["room"]}),
            ("rename_place", {"kind": "room", "place": places["room"], "name": "Pokal"}),
            ("restore_director", {"room": places["room"]}),
        ]:
            assert refusal_of(await operator.ask(request, **fields)) == "unavailable"
        assert [kind for kind, _ in await acts_of(operator)] == ["enter", "ban"]
    finally:
        shared_redis.call("CONFIG", "SET", "maxmemory", 0)
    await eventually(lambda: live.table.seat_of(person.identity) is None)
    assert not live.table.closed


async def test_a_banned_seat_is_freed_after_a_restart_too(start_site, shared_redis):
    site = await start_site(tick=0.02)
    (person, places), operator = await fill_with_places(site), await operator_at(site)
    shared_redis.call("CONFIG", "SET", "maxmemory", 1)
    try:
        await until_ready_is(site, 503)
        await asked(operator, "ban", person=person.identity, days=1)
        await site.stop()
        site = await start_site(tick=0.02)
        await until_ready_is(site, 503)
    finally:
        shared_redis.call("CONFIG", "SET", "maxmemory", 0)
    live = await site.hub.tables.get(places["table"])
    await eventually(lambda: live.table.seat_of(person.identity) is None)


@pytest.fixture
def small_disk(tmp_path):
    """A file system at `tmp_path/data`, for commands that start with `enter`."""
    (folder := tmp_path / "data").mkdir()
    script = 'mount -t tmpfs -o size=28m none "$0" && echo mounted && cat'
    with contextlib.ExitStack() as stack:
        holder = None
        with contextlib.suppress(FileNotFoundError):
            command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, folder]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            holder = stack.enter_context(subprocess.Popen(command, **pipes))
        if holder is None or not holder.stdout.readline():
            pytest.skip("needs Linux's user namespaces")
        yield SimpleNamespace(
            enter=["nsenter", "-U", "-m", "--preserve-credentials", "-t", str(holder.pid)],
            outside=Path(f"/proc/{holder.pid}/root{folder}"),
        )


def fill(file):
    with contextlib.suppress(OSError), file.open("ab", buffering=0) as ballast:
        for _ in range(30):
            ballast.write(bytes(2**20))


async def test_on_sqlite_s_full_disk_and_play_resumes(tmp_path, small_disk):
    server = ServerProcess(tmp_path, "--daily-backups", 0)
    server.command[:0] = small_disk.enter
    async with aiohttp.ClientSession(server.url) as http:
        site = SimpleNamespace(http=http)
        site.bare = lambda secret: Site.bare(site, secret)
        with server:
            person, places = await fill_with_places(site)
        # One large table, as a flood would leave it.
        (copy := tmp_path / "copy").mkdir()
        data = small_disk.outside / "vorhand.sqlite3"
        (copy / data.name).write_bytes(data.read_bytes())
        async with using(open_store(redis_url=None, data=copy)) as store:
            await store.change(f"table:{places['table']}", [SetField("r", "f", os.urandom(2**21))])
        data.write_bytes((copy / data.name).read_bytes())
        fill(small_disk.outside / "ballast")

        with server:
            await until_ready_is(site, 503)
            command = [*small_disk.enter, *command_line("operator", "--data", tmp_path / "data")]
            link = subprocess.check_output(command, env=plain_environment(), text=True)  # noqa: ASYNC221
            await enter_and_delete(site, link, person, places, "is full")
            await until_ready_is(site, 200)
            await asked(await guest(site), "open", name="Anna")
