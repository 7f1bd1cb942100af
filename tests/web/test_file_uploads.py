"""Files of records by POST, and where uploads are read."""

import asyncio
import bz2
import os

import pytest

from tests.support.records import THROWN_AWAY
from tests.support.refusals import refused
from tests.support.rooms import open_room, post_list
from vorhand.web.http import file_jobs, file_reader
from vorhand_protocol.errors import OverLimit, Unavailable
from vorhand_protocol.files import MAX_RECORDS, MAX_RECORDS_BYTES

SENDER = {"Authorization": f"Bearer {'s' * 22}"}


async def post_records(site, data):
    return await (await site.http.post("/records", data=data, headers=SENDER)).json()


async def test_records_are_unpacked_and_numbered_by_their_lines(site):
    file = bz2.compress(f"table .5 bo start\n\ntable .5 bo end {THROWN_AWAY}\r\n".encode())
    assert await post_records(site, file) == {"records": [{"line": 3, "record": THROWN_AWAY}]}


async def test_files_of_records_have_bounds(site):
    too_large = b"x" * (MAX_RECORDS_BYTES + 1)
    for file, problem in [
        (too_large, "too_large"),
        (bz2.compress(too_large), "too_large_unpacked"),
        (bz2.compress(THROWN_AWAY.encode())[:-9], "damaged"),
        (b"\n" * MAX_RECORDS_BYTES, "too_many_rows"),
        (b"x\n" * (MAX_RECORDS + 1), "too_many_rows"),
    ]:
        assert (await post_records(site, file))["reason"]["problem"] == problem


async def test_an_entry_list_is_not_read_by_the_process_that_runs_the_tables(site, monkeypatch):
    monkeypatch.delattr(file_jobs, "read_entries")
    opened, _, _ = await open_room(site)
    _, answer = await post_list(site, opened, "Anna\nBerta")
    assert answer["added"] == 2


@pytest.fixture
def reader():
    yield (reader := file_reader.FileReader())
    reader.close()


async def test_files_are_read_in_another_process_which_may_die(reader):
    with refused(Unavailable()):
        await reader.read(os._exit, 1)
    assert await reader.read(os.getppid) == os.getpid()


async def test_only_so_many_files_wait(reader, monkeypatch):
    monkeypatch.setattr(file_reader, "MOST_WAITING", 2)
    *read, last = await asyncio.gather(
        *(reader.read(abs, -1) for _ in range(3)), return_exceptions=True
    )
    assert (read, last.reason) == ([1, 1], OverLimit("messages"))
