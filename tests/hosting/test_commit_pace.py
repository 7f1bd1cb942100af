"""Moves wait to share a commit only under load. The clock stands still, and a wait has no end."""

import asyncio
from types import SimpleNamespace

import pytest

from tests.support.sockets import PATIENCE, eventually, take_turn, until
from vorhand.hosting.logs import commit_pace
from vorhand.hosting.logs.commit_pace import COUNTED_FOR, MANY_TABLES, CommitPace
from vorhand_protocol import moves


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(commit_pace, "COMMIT_EVERY", 3600)
    return SimpleNamespace(now=0)


def paced(clock, tables, moves_each=1, seconds=COUNTED_FOR):
    pace = CommitPace(lambda: clock.now)
    for table in [*range(tables)] * moves_each:
        pace.count_move(str(table))
    clock.now += seconds
    return pace


async def waits(pace):
    due = asyncio.create_task(pace.until_due())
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
    monkeypatch.setattr(commit_pace, "COMMIT_EVERY", 1.01 * COUNTED_FOR)
    pace = paced(clock, MANY_TABLES)
    assert await waits(pace)
    await asyncio.wait_for(pace.until_due(), PATIENCE)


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
