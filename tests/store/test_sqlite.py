"""The data folder: its lock, its privacy, and what survives a crash or a full disk."""

import asyncio
import resource
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import pytest

from tests.store.logs import entries_of, first, following, new_owner
from vorhand.store.interface import (
    FORMAT_VERSION,
    AppendOutcome,
    Holdings,
    SetField,
    SetRank,
    StoreUnavailable,
    StoreUnfit,
)
from vorhand.store.opening import open_store_to_read
from vorhand.store.sqlite.folder import DATA_FILE

ROOT = Path(__file__).parents[2]
WRITER = """
import asyncio, pathlib, sys
from tests.store.logs import first, following
from vorhand.store.interface import AppendOutcome, SetRank
from vorhand.store.sqlite import SqliteStore

async def write():
    store = await SqliteStore.open(pathlib.Path(sys.argv[1]))
    append = first()
    while await store.commit([append]) == [AppendOutcome.STORED]:
        print(append.owner, append.entry.hex(), flush=True)
        append = following(append, SetRank("length", append.position + 2))

asyncio.run(write())
"""


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    return tmp_path / "data"


@asynccontextmanager
async def writing_process(folder: Path):
    """Prints each entry once it is stored, until it is killed."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", WRITER, folder, stdout=asyncio.subprocess.PIPE, cwd=ROOT
    )
    try:
        yield process.stdout
    finally:
        process.kill()
        await process.communicate()


@contextmanager
def files_limited_to(size: int):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.faults
async def test_a_killed_process_frees_the_folder_and_has_lost_nothing(connect, folder):
    async with writing_process(folder) as output:
        told = [(await output.readline()).decode().split() for _ in range(50)]
        with pytest.raises(StoreUnfit, match="Another Vorhand is using"):
            await connect()
    holdings = await (await connect()).export(told[0][0])
    assert [entry.hex() for entry in holdings.entries[:50]] == [entry for _, entry in told]
    assert holdings.scores == {"length": len(holdings.entries)}


async def test_closing_frees_the_folder_and_keeps_the_data(connect):
    store, append = await connect(), first(SetField("r", "f", b"v"))
    await store.commit([append])
    with pytest.raises(StoreUnfit, match="Another Vorhand is using"):
        await connect()
    await store.close()
    reopened = await connect()
    assert await reopened.export(append.owner) == Holdings([append.entry], {"r": {"f": b"v"}}, {})


@pytest.mark.parametrize("exists", [False, True])
async def test_only_the_owner_can_read_the_data(connect, folder, exists):
    if exists:
        folder.mkdir(0o755)
    await (await connect()).commit([first()])
    assert {path.stat().st_mode & 0o077 for path in [folder, *folder.iterdir()]} == {0}


@pytest.mark.faults
async def test_a_full_disk_stores_nothing_by_halves_and_play_goes_on_afterwards(connect):
    store, start = await connect(), first()
    await store.commit([start])
    large = following(start, SetRank("due", 1), body=bytes(9_000_000))
    with files_limited_to(8_000_000):
        assert await store.commit([large]) == [AppendOutcome.UNKNOWN]
        with pytest.raises(StoreUnavailable):
            await store.change(new_owner(), [SetField("r", "f", large.entry)])
        assert await store.export(start.owner) == Holdings([start.entry], {}, {})
    assert await store.commit([large]) == [AppendOutcome.STORED]
    await store.check()
    assert await entries_of(store, start.owner) == [start.entry, large.entry]


async def test_the_check_fails_while_commits_do(connect, monkeypatch):
    monkeypatch.setattr("vorhand.store.sqlite.store._SECONDS_A_FAILURE_COUNTS", 600)
    store = await connect()
    with files_limited_to(8_000_000):
        await store.commit([first(body=bytes(9_000_000))])
    with pytest.raises(StoreUnavailable):
        await store.check()


async def test_a_file_deleted_under_the_server_takes_no_more_moves(connect, folder):
    store = await connect()
    (folder / DATA_FILE).unlink()
    with pytest.raises(StoreUnavailable, match="deleted or replaced"):
        await store.check()
    assert await store.commit([first()]) == [AppendOutcome.UNKNOWN]
    assert [alarm.kind for alarm in store.alarms] == ["behind"]


async def test_a_newer_format_is_refused(connect, folder):
    await (await connect()).close()
    with closing(sqlite3.connect(folder / DATA_FILE)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (FORMAT_VERSION,)
        database.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    with pytest.raises(StoreUnfit, match="Upgrade Vorhand"):
        await connect()


async def test_a_file_that_is_no_database_is_refused_and_left_alone(connect, folder):
    folder.mkdir()
    (folder / DATA_FILE).write_text("shopping list " * 100)
    with pytest.raises(StoreUnfit, match="not a database"):
        await connect()
    assert (folder / DATA_FILE).read_text() == "shopping list " * 100


async def test_a_file_in_place_of_the_folder_is_refused(connect, folder):
    folder.touch()
    with pytest.raises(StoreUnfit, match="cannot be used"):
        await connect()


async def test_erased_text_leaves_the_files_of_a_running_server(connect, folder, monkeypatch):
    def is_in_files():
        # Read by another process, since closing a file here would drop SQLite's locks on it.
        return subprocess.call(["grep", "-rq", "Hildegard", folder]) == 0

    store, start = await connect(), first(SetField("names", "0", b"Hildegard" * 1000))
    await store.commit([start])
    monkeypatch.setattr("vorhand.store.sqlite.store._SECONDS_BETWEEN_WIPES", 0)
    await store.check()
    backup = await open_store_to_read(redis_url=None, data=folder)
    await store.change(start.owner, [SetField("names", "0", None)])
    await store.check()
    assert is_in_files()
    await backup.close()
    await store.check()
    assert not is_in_files()
