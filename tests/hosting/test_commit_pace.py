"""Moves wait to share a commit only under load. The clock stands still, and a wait has no end."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from tests.support.sockets import PATIENCE, eventually, take_turn, until
from vorhand.hosting import tasks
from vorhand.hosting.limits.pacing import UNDER_WAY, Pace, Turns, timed
from vorhand.hosting.logs import commit_pace
from vorhand.hosting.logs.commit_pace import AWAKE_FOR, COUNTED_FOR, MANY_TABLES, CommitPace
from vorhand.hosting.tasks import spawn, spawn_routine
from vorhand_protocol import moves


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(commit_pace, "STORED_WITHIN", 3600)
    clock = SimpleNamespace(now=0, slept=[])
    monkeypatch.setattr(commit_pace, "time", SimpleNamespace(sleep=clock.slept.append))
    return clock


def paced(clock, tables, moves_each=1, seconds=COUNTED_FOR, *, may_sleep=False):
    pace = CommitPace(lambda: clock.now)
    if not may_sleep:
        pace.stay_awake()
    for table in [*range(tables)] * moves_each:
        pace.count_move(str(table))
    clock.now += seconds
    return pace


async def waits(pace):
    due = spawn(pace.until_due())
    for _ in range(5):
        await asyncio.sleep(0)
    return due.cancel()


@pytest.mark.parametrize(
    ("tables", "moves_each", "seconds", "is_load"),
    [
        (1, 1000, COUNTED_FOR, False),
        (MANY_TABLES - 1, 1000, COUNTED_FOR, False),
        (MANY_TABLES, 1, COUNTED_FOR, True),
        (10 * MANY_TABLES, 1, 20 * COUNTED_FOR, False),
    ],
)
async def test_only_many_tables_at_once_are_load(clock, tables, moves_each, seconds, is_load):
    assert await waits(paced(clock, tables, moves_each, seconds)) == is_load


async def test_waiting_ends_with_the_load(clock):
    pace = paced(clock, MANY_TABLES)
    assert await waits(pace)
    clock.now += 2 * COUNTED_FOR
    assert not await waits(pace)


async def test_hurrying_holds_for_one_batch(clock):
    pace = paced(clock, MANY_TABLES)
    pace.hurry()
    assert [await waits(pace), await waits(pace)] == [False, True]


async def test_a_batch_goes_by_itself_when_its_time_has_come(clock, monkeypatch):
    monkeypatch.setattr(commit_pace, "STORED_WITHIN", 0.05)
    pace = paced(clock, MANY_TABLES)
    assert await waits(pace)
    await asyncio.wait_for(pace.until_due(), PATIENCE)


@pytest.fixture
def nothing_under_way(monkeypatch):
    """Earlier tests may have left tasks behind, in their own event loops."""
    monkeypatch.setattr(tasks, "_running", set())
    UNDER_WAY.clear()


def waiting_for_a_turn():
    pace = Pace(0.001, lambda: False)
    pace.charge(1, time.monotonic())
    return asyncio.create_task(pace.wait_to_begin(0, Turns()))


@pytest.mark.parametrize(
    ("begin_work", "sleeps"),
    [
        (lambda: spawn_routine(asyncio.sleep(60)), True),
        (lambda: spawn(asyncio.sleep(60)), False),
        (lambda: asyncio.create_task(timed(asyncio.sleep(60))), False),
        (waiting_for_a_turn, False),
    ],
    ids=["a routine", "a task", "a request", "a request in line"],
)
async def test_only_a_process_with_no_other_work_sleeps(
    clock, nothing_under_way, begin_work, sleeps
):
    work = begin_work()
    await waits(paced(clock, MANY_TABLES, may_sleep=True))
    work.cancel()
    assert bool(clock.slept) == sleeps


async def test_moves_from_other_processes_keep_it_awake_for_a_while(clock, nothing_under_way):
    await waits(paced(clock, MANY_TABLES))
    assert clock.slept == []
    await waits(paced(clock, 100 * MANY_TABLES, seconds=AWAKE_FOR))
    assert len(clock.slept) == 1


async def test_the_wait_leaves_time_for_the_batch_itself(clock, nothing_under_way):
    pace = paced(clock, MANY_TABLES, may_sleep=True)
    for _ in range(80):
        pace.hurry()
        await pace.until_due()
        clock.now += 1000
        pace.note_batch_done()
    for table in range(1000 * 10 * MANY_TABLES + 1):
        pace.count_move(str(table))
    await spawn(pace.until_due(arrived_during_batch=True))
    await spawn(pace.until_due())
    assert clock.slept == pytest.approx([3600 - 1000 - 1000, 3600 - 1000], abs=1)


async def test_under_load_moves_share_a_commit_and_requests_do_not_wait(site, clock, monkeypatch):
    tables = [(await site.table())[1] for _ in range(2)]
    for players in tables:
        for player in players:
            await until(player, lambda view: view.phase == "auction")
    committer, batches = site.hub.logs.committer, []
    await committer.finish(PATIENCE)
    commit = committer._commit
    monkeypatch.setattr(
        committer, "_commit", lambda: batches.append(len(committer._appends)) or commit()
    )
    committer.pace = paced(clock, MANY_TABLES)
    bidders = [player for players in tables for player in players if player.view.prompt]
    passes = [asyncio.create_task(take_turn(player, moves.Pass())) for player in bidders]
    await eventually(lambda: len(committer._preparing) == 2)
    assert batches == []

    async with asyncio.timeout(PATIENCE):
        await (await site.client()).open("Ada")
        await asyncio.gather(*passes)
    assert batches[0] == 3
