"""Corrections that rewrite much of a long sheet."""

import asyncio
from itertools import groupby

import pytest

from tests.bounds.visitors import ELSEWHERE, HALL, behind_proxy, limit_of, log_of
from tests.sheets.test_hosted import edit, line, shown_until
from vorhand.hosting.limits import pacing
from vorhand.hosting.sheets import service
from vorhand.records import list_export
from vorhand.sheets import ledger
from vorhand.web.limits import Rate

LINES = 1500
INSERTED = {"type": "write_line", "entry": {"type": "passed_entry"}, "number": 1, "insert": True}


async def long_sheet(site, headers=None):
    writer = await site.bare(headers=headers)
    rows = "".join(f"{number};0;0;0\n" for number in range(1, LINES))
    upload = await site.http.post(
        "/sheets",
        data=f"Nr;A;B;C\n{rows}{LINES};0;18;0\n",
        headers={"Authorization": "Bearer " + "s" * 22},
    )
    opened = await upload.json()
    link = {"sheet": opened["sheet"], "key": opened["key"]}
    assert (await writer.ask("follow_sheet", **link))["view"]["lines"] == LINES
    return writer, link


async def test_loading_reads_and_replays_little_after_many_large_corrections(
    start_site, monkeypatch
):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6)))
    writer, link = await long_sheet(site)
    for revision in range(9):
        assert await edit(writer, revision, INSERTED) == "done"
    rows = (await writer.ask("get_sheet_rows"))["rows"]

    elsewhere, read, replayed = await start_site(), [], []
    read_log, changed = elsewhere.store.read_log, service.changed

    async def counting(*where):
        read.extend((found := await read_log(*where)).entries)
        return found

    monkeypatch.setattr(elsewhere.store, "read_log", counting)
    monkeypatch.setattr(service, "changed", lambda *given: replayed.append(1) or changed(*given))
    reader = await elsewhere.bare()
    assert (await reader.ask("follow_sheet", **link))["view"]["revision"] == 9
    assert (await reader.ask("get_sheet_rows"))["rows"] == rows
    assert len(replayed) == 1
    assert read == (await log_of(site, f"sheet:{link['sheet']}"))[-2:]


async def test_an_address_may_redo_only_so_many_rows_and_can_still_write_on(start_site):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6), rows=Rate(0, 8000)))
    writer, link = await long_sheet(site, HALL)
    answers = [await edit(writer, min(revision, 2), INSERTED) for revision in range(3)]
    assert answers == ["done", "done", "over_limit"]
    assert await edit(writer, 2, line(declarer=1, dealer=0)) == "done"
    other = await site.bare(headers=ELSEWHERE)
    await other.ask("follow_sheet", **link)
    assert limit_of(await other.ask("export_list", of="sheet")) == "exported"


@pytest.mark.parametrize(
    ("module", "for_each_row"), [(ledger, "with_deal"), (list_export, "described")]
)
async def test_others_get_the_event_loop_while_a_long_list_is_worked_through(
    start_site, monkeypatch, module, for_each_row
):
    site = await start_site(behind_proxy(messages=Rate(1e6, 1e6)))
    work, turn, turns_of_rows = getattr(module, for_each_row), 0, []

    async def count_turns():
        nonlocal turn
        while True:
            turn += 1
            await asyncio.sleep(0)

    monkeypatch.setattr(pacing, "SLICE", -1)
    monkeypatch.setattr(module, for_each_row, lambda *a: turns_of_rows.append(turn) or work(*a))
    counting = asyncio.create_task(count_turns())
    writer, _ = await long_sheet(site)
    assert await edit(writer, 0, INSERTED) == "done"
    assert await edit(writer, 1, {"type": "settle_up", "paid": True}) == "done"
    assert limit_of(await writer.ask("export_list", of="sheet")) == "exported"
    counting.cancel()
    assert len(turns_of_rows) > LINES
    assert max(len([*rows]) for _, rows in groupby(turns_of_rows)) == 1


async def test_a_crowd_of_readers_all_see_the_last_edit_and_the_writer_before_its_answer(site):
    opener = await site.bare()
    opened = await opener.ask("open_sheet", names=["A", "B", "C"])
    readers = [await site.bare() for _ in range(40)]
    for reader in readers:
        await reader.ask("follow_sheet", sheet=opened["sheet"], key=opened["key"])
    for revision, writer in enumerate(readers[::8]):
        assert await edit(writer, revision, line()) == "done"
        assert writer.received[-2]["view"]["revision"] == revision + 1
    for reader in readers:
        if reader is not writer:
            await shown_until(reader, lambda view: view["revision"] == 5)
