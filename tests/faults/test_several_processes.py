"""One table on several processes, which come and go."""

import asyncio

import psutil
import pytest

from tests.faults.audit import audit
from tests.faults.setups import bare_socket, first_deal, stored
from tests.faults.tables import SHORTEST_CLOCK, Tables
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess
from tests.support.sockets import PATIENCE, eventually, until
from vorhand.store.redis import RedisStore
from vorhand.tables.log import replayed
from vorhand.tables.waiting import seat_on_turn
from vorhand_protocol import moves
from vorhand_protocol.table import Options


def workers_of(server):
    return {p for p in psutil.Process(server.pid).children() if _is_worker(p)}


def _is_worker(process):
    try:
        return "--multiprocessing-fork" in process.cmdline()
    except psutil.Error:
        return False


def awaits_the_host(entries):
    state = None
    for entry in entries:
        state = replayed(state, entry)
    return seat_on_turn(state) == 0


def by_server(entries):
    return [(entry.by, entry.move) for entry in entries if isinstance(entry.by, int)]


async def test_two_workers_play_on_while_each_is_killed_and_replaced(tmp_path):
    tables, wind_down = Tables(4, rate=100, seed=1), asyncio.Event()
    with (
        RedisServer(tmp_path / "redis") as redis,
        ServerProcess(tmp_path, "--redis", redis.url, "--workers", 2, "--bot-delay", 0) as server,
    ):
        playing = asyncio.create_task(tables.play(server.url, wind_down))
        await eventually(lambda: sum(len(each.acknowledged) for each in tables.histories) > 40)
        first_workers = workers_of(server)
        assert len(first_workers) == 2
        for worker in first_workers:
            worker.kill()
            await eventually(lambda dead=worker: len(workers_of(server) - {dead}) == 2)
        wind_down.set()
        await playing
        # Each worker that has computer players must take them along when it ends.
        async with first_deal([server], Options()) as (_, [host]):
            await until(host, lambda view: view.prompt)
        store = await RedisStore.open(redis.url)
        findings, figures = await tables.check(store, ids_hold_times=False)
        await store.close()
        server.process.terminate()
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 0
    assert findings == []
    assert figures["reconnections"] > 0


@pytest.mark.parametrize("process_dies", [True, False])
async def test_computers_move_once_with_nobody_connected(stage, process_dies):
    async with first_deal(stage.servers[:1], Options()) as (table, _):
        if process_dies:
            stage.servers[0].kill()
    async with stage.store() as store:
        entries = await stored(store, table, awaits_the_host)
    assert by_server(entries)
    assert list(audit(entries, {}, [], must_finish=False)) == []


@pytest.mark.parametrize("process_dies", [True, False])
async def test_a_clock_runs_out_once(stage, process_dies):
    """Either every process follows the table, or the only one that did is dead."""
    places = stage.servers[:1] * 3 if process_dies else stage.servers
    async with first_deal(places, Options(clock=SHORTEST_CLOCK)) as (table, _):
        if process_dies:
            stage.servers[0].kill()
        async with stage.store() as store:
            await stored(store, table, by_server)
            # Time for the processes that lost the race to repeat it, if they would.
            await asyncio.sleep(1)
            entries = await stored(store, table, by_server)
    assert by_server(entries).count((2, moves.StepAway())) == 1
    assert list(audit(entries, {}, [], must_finish=False)) == []


async def test_chat_and_presence_cross_processes_and_presence_ends_with_its_process(stage):
    async with first_deal(stage.servers, Options()) as (_, players):
        for player in players:
            await until(player, lambda view: view.online == (True, True, True))
        await players[1].say("Gut Blatt!")
        await eventually(lambda: all(player.chat for player in players))
        assert {line.text for player in players for line in player.chat.values()} == {"Gut Blatt!"}
        stage.servers[1].kill()
        await until(players[0], lambda view: view.online == (True, False, True))


async def test_sigterm_finishes_a_commit_and_then_sends_the_client_on(stage):
    server = stage.servers[0]
    [tap] = server.taps

    def terminate_in_mid_commit(pipe):
        tap.drop_reply = None
        server.process.terminate()
        pipe.cut()

    async with (
        first_deal(stage.servers, Options()) as (table, players),
        bare_socket(server, players[2].secret) as bare,
    ):
        await bare.enter(table)
        tap.drop_reply = terminate_in_mid_commit
        answer = await bare.ask("act", "m", prompt=players[2].view.prompt.id, move={"type": "pass"})
        assert (answer.get("ack"), await bare.close_code()) == ("m", 1012)
        assert await asyncio.to_thread(server.process.wait) == 0
        await until(players[1], lambda view: view.turn == 0)
