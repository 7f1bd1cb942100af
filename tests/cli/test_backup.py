"""`vorhand backup` and `vorhand restore`."""

import asyncio
import contextlib
import gzip
import io
import random
import subprocess

import pytest

from tests.store.damaging import leaf_pages, spoil
from tests.store.logs import first
from tests.support.commands import command_line, complaint_of, plain_environment, report_of, vorhand
from tests.support.redis_servers import RedisCluster, RedisServer
from tests.support.server_process import ForkedServer
from tests.support.sockets import eventually, is_finished, play_on
from vorhand.hosting.clock import now_ms
from vorhand.store import backup_file, backups
from vorhand.store.backup_file import BadBackup, Owned
from vorhand.store.interface import FORMAT_VERSION, Holdings, SetField
from vorhand.store.opening import open_store, using
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand.store.transfer import everything_in
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options


def some_owners(count):
    """Of kinds that no release knows, with and without a log."""
    chance = random.Random(count)
    return [
        Owned(
            f"{chance.choice(['club', 'cup'])}:{number}",
            Holdings(
                [chance.randbytes(30) for _ in range(number % 4)],
                {"größe": {"a": chance.randbytes(9), "": b""}},
                {"best": -number, "latest": 2**50 + number},
            ),
        )
        for number in range(count)
    ]


def write_backup(file, owners):
    with backup_file.writing(file) as add:
        for owned in owners:
            add(owned)
    return file


def by_owner(owners):
    return {owned.owner: owned.holdings for owned in owners}


def contents(file):
    with file.open("rb") as source:
        return by_owner(backup_file.read(source))


def sqlite(folder):
    return using(open_store(redis_url=None, data=folder))


async def held_in(folder):
    async with sqlite(folder) as store:
        return by_owner([owned async for owned in everything_in(store)])


@pytest.mark.parametrize("redis_kind", [RedisServer, RedisCluster])
async def test_everything_survives_a_round_trip_through_both_stores(tmp_path, redis_kind):
    owners = some_owners(100)
    file = write_backup(tmp_path / "club.backup", owners)
    with redis_kind(tmp_path / "redis") as redis:
        for store in (("--data", tmp_path / "data"), ("--redis", redis.url)):
            assert (await report_of("restore", file, *store, "--json"))["restored"] == 100
            saved = await report_of("backup", file, *store, "--json")
            assert (saved["format"], saved["items"], saved["entries"]) == (FORMAT_VERSION, 100, 150)
            assert contents(file) == by_owner(owners)
    assert file.stat().st_mode & 0o777 == 0o600


async def test_a_running_club_moves_from_sqlite_to_redis_in_mid_trick(tmp_path):
    file = tmp_path / "club.backup"
    with ForkedServer(tmp_path, "--bot-delay", 0) as old:
        async with Client(old.url) as before:
            opened = await before.open("North", Options(rounds=1), computers=2, level="beginner")
            view = await play_on(before, lambda view: view.prompt and view.trick)
            await report_of("backup", file, "--data", tmp_path / "data", "--json")
            refusal = await complaint_of("restore", file, "--data", tmp_path / "data")
            assert "Another Vorhand" in refusal
            await play_on(before, is_finished)
    with RedisServer(tmp_path / "redis") as redis:
        await report_of("restore", file, "--redis", redis.url, "--json")
        with ForkedServer(tmp_path, "--redis", redis.url, "--bot-delay", 0) as new:
            async with Client(new.url, before.secret) as after:
                await after.enter(opened.table)
                assert (after.view.hand, after.view.trick) == (view.hand, view.trick)
                await play_on(after, is_finished)


def test_no_cut_and_no_flipped_bit_changes_the_data_unnoticed(tmp_path):
    owners = some_owners(5)
    whole = write_backup(tmp_path / "club.backup", owners).read_bytes()

    def read(data):
        source = io.BytesIO(data)
        source.name = "club.backup"
        return list(backup_file.read(source))

    for length in range(len(whole)):
        with pytest.raises(BadBackup):
            read(whole[:length])
    for bit in range(8 * len(whole)):
        flipped = bytearray(whole)
        flipped[bit // 8] ^= 1 << bit % 8
        # gzip's header has a date and other bytes that mean nothing.
        with contextlib.suppress(BadBackup):
            assert read(flipped) == owners


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda whole: whole[:-1], "cut short or damaged"),
        (lambda whole: whole + whole, "follows its end"),
        (lambda whole: b"", "not a Vorhand backup"),
        (lambda whole: b"SQLite format 3\0", "not a Vorhand backup"),
        (lambda whole: gzip.compress(b"some other archive"), "not a Vorhand backup"),
    ],
)
async def test_a_bad_file_is_refused_before_anything_is_written(tmp_path, change, message):
    file = write_backup(tmp_path / "club.backup", some_owners(100))
    file.write_bytes(change(file.read_bytes()))
    assert message in await complaint_of("restore", file, "--data", tmp_path / "data")
    assert not (tmp_path / "data").exists()


async def test_a_newer_backup_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(backup_file, "FORMAT_VERSION", FORMAT_VERSION + 1)
    file = write_backup(tmp_path / "club.backup", some_owners(1))
    assert "Upgrade Vorhand" in await complaint_of("restore", file, "--data", tmp_path / "data")
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("changed", ["the backup's", "another"])
async def test_other_data_is_never_overwritten_and_mixed_only_on_request(tmp_path, changed):
    owners, data = some_owners(40), tmp_path / "data"
    file = write_backup(tmp_path / "club.backup", owners)
    async with sqlite(data) as store:
        owner = owners[-1].owner if changed == "the backup's" else "club:other"
        await store.change(owner, [SetField("newer", "field", b"value")])
    before = await held_in(data)
    assert "--merge" in await complaint_of("restore", file, "--data", data)
    assert await held_in(data) == before
    merged = await report_of("restore", file, "--data", data, "--merge", "--json")
    assert merged["kept_instead"] == (changed == "the backup's")
    assert await held_in(data) == by_owner(owners) | before


@pytest.mark.faults
async def test_a_killed_restore_can_be_repeated(tmp_path):
    owners = some_owners(3000)
    file = write_backup(tmp_path / "club.backup", owners)
    with RedisServer(tmp_path / "redis") as redis:
        restore = ("restore", file, "--redis", redis.url, "--json")
        killed = await asyncio.create_subprocess_exec(
            *command_line(*restore), env=plain_environment(), stdout=subprocess.DEVNULL
        )
        await eventually(lambda: redis.call("DBSIZE") > 10)
        with contextlib.suppress(ProcessLookupError):
            killed.kill()
        await killed.wait()
        second = await report_of(*restore)
        assert second["already_there"] > 0
        assert second["already_there"] + second["restored"] == len(owners)
        await report_of("backup", file, "--redis", redis.url, "--json")
    assert contents(file) == by_owner(owners)


def test_a_failed_backup_leaves_the_earlier_one(tmp_path):
    file = write_backup(tmp_path / "club.backup", some_owners(3))
    with pytest.raises(ConnectionError), backup_file.writing(file):
        raise ConnectionError
    assert (list(tmp_path.iterdir()), contents(file)) == ([file], by_owner(some_owners(3)))


@pytest.mark.parametrize("newcomers", [0, 50])
async def test_an_emptied_store_does_not_replace_a_good_backup(tmp_path, newcomers):
    file = write_backup(tmp_path / "club.backup", some_owners(20))
    backup = ("backup", file, "--data", tmp_path / "data")
    async with sqlite(tmp_path / "data") as store:
        await store.commit([first() for _ in range(newcomers)])
    assert "--allow-smaller" in await complaint_of(*backup)
    assert contents(file) == by_owner(some_owners(20))
    assert len(contents(tmp_path / "club.backup.new")) == newcomers
    await report_of(*backup, "--allow-smaller", "--json")
    assert len(contents(file)) == newcomers
    assert list(tmp_path.glob("club.*")) == [file]


async def test_a_store_that_has_lost_a_little_replaces_its_backup_and_notes_when(tmp_path):
    file = write_backup(tmp_path / "club.backup", some_owners(20))
    async with sqlite(tmp_path / "data") as store:
        for owned in some_owners(20)[:14]:
            await store.restore(owned.owner, owned.holdings)
        before = now_ms()
        assert (await report_of("backup", file, "--data", tmp_path / "data", "--json"))[
            "items"
        ] == 14
        assert (await store.summary()).last_backup >= before


@pytest.mark.faults
async def test_a_damaged_store_is_saved_as_far_as_it_can_be_and_mended_from_earlier(tmp_path):
    data, file = tmp_path / "data", tmp_path / "club.backup"
    owners = [
        Owned(f"table:{n}", Holdings([bytes(200)] * 60, {"r": {"f": b"v"}}, {})) for n in range(9)
    ]
    await report_of("restore", write_backup(file, owners), "--data", data, "--json")
    spoil(data / DATA_FILE, leaf_pages(data / DATA_FILE)["entries"][1])
    for _ in range(2):
        assert "lacks all or part of: table:0." in await complaint_of(
            "backup", file, "--data", data
        )
        assert contents(file) == by_owner(owners[1:])
    for source in (file, tmp_path / "club.backup.before-damage"):
        await report_of("restore", source, "--data", tmp_path / "new", "--merge", "--json")
    assert await held_in(tmp_path / "new") == by_owner(owners)


async def test_a_server_on_sqlite_keeps_a_week_of_backups_and_the_last_before_a_loss(tmp_path):
    folder = tmp_path / "data/backups"
    folder.mkdir(parents=True)
    for day in range(1, 9):
        write_backup(folder / f"2020-01-0{day}.backup", some_owners(20))
    async with sqlite(tmp_path / "data") as store:
        await store.commit([first()])
    with ForkedServer(tmp_path) as server:
        await eventually(lambda: "no longer in the store" in server.log.read_text())
    *earlier, todays = sorted(folder.iterdir())
    assert [file.name for file in earlier] == [
        *(f"2020-01-0{day}.backup" for day in range(3, 8)),
        "2020-01-08.backup.before-loss",
    ]
    assert contents(todays) == await held_in(tmp_path / "data")
    async with sqlite(tmp_path / "data") as store:
        assert (await store.summary()).last_backup
        for day in range(1, 10):
            await backups.add_daily(store, folder / f"2999-01-0{day}.backup", 7)
    assert {file.name for file in folder.iterdir()} == {
        *(f"2999-01-0{day}.backup" for day in range(3, 10)),
        "2020-01-08.backup.before-loss",
    }


async def test_slips_of_the_hand_do_no_harm(tmp_path):
    data, file = tmp_path / "data", tmp_path / "club.backup"
    assert "no Vorhand data" in await complaint_of("backup", file, "--data", data)
    assert not list(tmp_path.iterdir())
    await held_in(data)
    database = data / "vorhand.sqlite3"
    assert "is not a backup" in await complaint_of("backup", database, "--data", data)
    assert "No such file" in await complaint_of("backup", tmp_path / "no" / "b", "--data", data)


async def test_data_can_be_rescued_from_a_redis_that_would_lose_it(tmp_path):
    file = tmp_path / "club.backup"
    with RedisServer(tmp_path / "redis", appendonly="no") as redis:
        await report_of("backup", file, "--redis", redis.url, "--json")
        assert "appendonly yes" in await complaint_of("restore", file, "--redis", redis.url)


async def test_backup_and_restore_speak_the_systems_language(tmp_path):
    owners = [Owned(f"table:{n}", Holdings([b"move"] * 600, {}, {})) for n in range(2)]
    file = write_backup(tmp_path / "stick.backup", [*owners, *some_owners(2)[1:]])
    data = ("--data", tmp_path / "data")
    restored = (await vorhand("restore", file, *data, LANGUAGE="de")).stdout
    assert "2 Tische, 1 weiterer Datensatz (Einträge: 1.201). Wiederhergestellt: 3." in restored
    assert "Gäste behalten ihre Plätze" in restored and "spätere Sperren fehlen" in restored
    for language, words in {"de": "Gesichert in", "en": "1 other item with 1,201 log"}.items():
        assert words in (await vorhand("backup", file, *data, LANGUAGE=language)).stdout
    made_at = backup_file.made_at(file).astimezone()
    again = await vorhand("restore", file, *data, "--no-search", LANGUAGE="de")
    assert f"({made_at:%d.%m.%Y, %T} Uhr)" in again.stdout
    unplugged = await vorhand("backup", tmp_path / "no stick" / "file", *data, LANGUAGE="de")
    assert "Steckt der Stick" in unplugged.stderr
    other = write_backup(tmp_path / "other.backup", owners)
    assert "nichts geschrieben" in (await vorhand("restore", other, *data, LANGUAGE="de")).stderr
