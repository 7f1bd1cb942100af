"""The system's clock is set under running servers, or between two starts."""

import asyncio

import pytest

from tests.faults.audit import audit, read_true_times
from tests.faults.setups import first_deal, stored
from tests.faults.stage import Stage
from tests.faults.tables import SHORTEST_CLOCK
from tests.support.sockets import PATIENCE, eventually, until
from vorhand.hosting import clock
from vorhand.hosting.logs.peer_messages import ClockReport
from vorhand.hosting.logs.shared_clock import SharedClock
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options

HOUR = 3600


@pytest.mark.parametrize(("seconds", "restarting"), [(-HOUR, 0), (-HOUR, 2), (HOUR, 1)])
async def test_a_player_has_the_full_time_and_then_a_computer_moves(tmp_path, seconds, restarting):
    async with (
        Stage(tmp_path, servers=2) as stage,
        first_deal(stage.servers, Options(clock=SHORTEST_CLOCK)) as (table, players),
        stage.store() as store,
    ):
        for server in stage.servers:
            server.set_clock(seconds)
        for server in stage.servers[:restarting]:
            server.kill()
        await asyncio.gather(*(server.come_up() for server in stage.servers[:restarting]))
        entries = await stored(store, table, lambda log: [each.by for each in log].count(2) > 1)
        times = await read_true_times(store, table)
        assert list(audit(entries, {}, [], must_finish=False, true_times=times)) == []
        expected = clock.now_ms() + seconds * 1000
        await until(players[1], lambda view: abs(view.since - expected) < 600_000)
        assert stage.logged_errors() == []


@pytest.fixture
def system_clock(monkeypatch):
    """Sets it ahead by so many seconds, for this process."""
    monkeypatch.setattr(clock, "_offset_ns", clock._offset_ns)
    monkeypatch.setattr("vorhand.hosting.logs.shared_clock.FOLLOW_AFTER_SECONDS", 0)
    true_time_ns = clock.time.time_ns
    return lambda ahead: monkeypatch.setattr("time.time_ns", lambda: true_time_ns() + ahead * 10**9)


def test_a_step_waits_for_tournaments_and_for_all_other_processes(system_clock):
    shared, steps = SharedClock(), []
    shared.on_step.append(steps.append)
    system_clock(HOUR)
    for _ in range(3):
        shared.follow_system([], lambda: False)
        shared.follow_system([ClockReport(would_follow=True), ClockReport()], lambda: True)
    assert steps == []
    shared.follow_system([ClockReport(would_follow=True)], lambda: True)
    assert [round(step / 60_000) for step in steps] == [60]


async def test_a_clock_set_years_ahead_deletes_nothing(start_site, system_clock, monkeypatch):
    monkeypatch.setattr("vorhand.hosting.privacy.retention.SWEEP_EVERY", 0.01)
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0)
    site = await start_site(tick=0.01)
    async with Client(site.url) as guest:
        opened = await guest.open("Anna")
    system_clock(1000 * 24 * HOUR)
    await eventually(site.hub.logs.clock.recent_advance_ms)
    await asyncio.sleep(0.5)
    assert await site.store.export(f"table:{opened.table}")
    monkeypatch.setattr("vorhand.hosting.logs.shared_clock.DISTRUST_FOR_SECONDS", 0)
    await eventually(lambda: opened.table not in site.hub.tables.by_id)
    assert await site.store.export(f"table:{opened.table}") is None


async def test_a_server_that_starts_years_ahead_deletes_nothing(
    start_site, system_clock, monkeypatch
):
    monkeypatch.setattr("vorhand.hosting.privacy.retention.SWEEP_EVERY", 0.01)
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0)
    earlier = await start_site()
    async with Client(earlier.url) as guest:
        opened = await guest.open("Anna")
    await earlier.aclose()
    system_clock(1000 * 24 * HOUR)
    clock.step(clock.system_lead_ms())
    site = await start_site()
    # What is written at the wrong time does not vouch for it.
    async with Client(site.url) as guest:
        await guest.open("Ben")
    await asyncio.sleep(0.5)
    assert await site.store.export(f"table:{opened.table}")
    monkeypatch.setattr("vorhand.hosting.logs.shared_clock.DISTRUST_FOR_SECONDS", 0)
    async with asyncio.timeout(PATIENCE):
        while await site.store.export(f"table:{opened.table}"):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
