"""What players see while the store is away, and afterwards."""

import asyncio

import pytest

from tests.faults.audit import read_entries
from tests.faults.setups import bare_socket, first_deal
from tests.faults.tables import SHORTEST_CLOCK
from tests.support.sockets import until
from vorhand.hosting.clock import now_ms
from vorhand.hosting.keys import identity_of
from vorhand.hosting.tables.command import Command
from vorhand_protocol import moves
from vorhand_protocol.table import Options

OUTAGES = {
    "dead": (lambda redis: redis.kill(), lambda redis: redis.start()),
    "full": (
        lambda redis: redis.call("CONFIG", "SET", "maxmemory", 1),
        lambda redis: redis.call("CONFIG", "SET", "maxmemory", 0),
    ),
}


@pytest.mark.parametrize("outage", OUTAGES)
async def test_all_see_the_pause_and_play_resumes_with_a_full_clock(stage, outage):
    begin, end = OUTAGES[outage]
    async with first_deal(stage.servers, Options(clock=SHORTEST_CLOCK)) as (table, players):
        begin(stage.redis)
        move = asyncio.create_task(players[2].act(moves.Pass()))
        for player in players:
            await until(player, lambda view: view.paused)
        await asyncio.sleep(SHORTEST_CLOCK)
        assert not move.done()
        ended = now_ms()
        end(stage.redis)
        await move
        for player in players:
            view = await until(player, lambda view: not view.paused and view.turn == 0)
            assert view.since >= ended
        async with stage.store() as store:
            entries = await read_entries(store, table)
    assert [entry for entry in entries if entry.by == 2] == []


async def test_a_stored_move_repeated_at_a_server_that_is_behind_is_not_refused(stage):
    ahead, behind = stage.servers[:2]
    async with (
        first_deal([ahead, behind, ahead], Options()) as (table, players),
        bare_socket(behind, players[0].secret) as bare,
    ):
        behind.taps[0].is_blocked = True
        await until(players[1], lambda view: view.paused)
        await players[2].act(moves.Pass())
        prompt = (await until(players[0], lambda view: view.prompt)).prompt.id
        move_id = await players[0].act(moves.Pass())

        await bare.enter(table)
        assert bare.view["paused"]
        asyncio.get_running_loop().call_later(0.5, setattr, behind.taps[0], "is_blocked", False)
        answer = await bare.ask("act", move_id, prompt=prompt, move={"type": "pass"})
        assert answer.get("ack") == move_id


async def test_whoever_leaves_while_their_move_is_stored_is_not_greeted_again(site):
    host, leaver, other = [await site.client() for _ in range(3)]
    opened = await host.open("Anna")
    for guest in (leaver, other):
        await guest.enter(opened.table, opened.key)
    live = site.hub.tables.by_id[opened.table]
    [viewer] = [each for each in live.audience if each.identity == identity_of(leaver.secret)]
    live.submit(Command(viewer.identity, "sit", leaver.view.offers_id, moves.Sit("Ben"), viewer))
    live.leave(viewer)
    await until(host, lambda view: view.seats[1])
    # Answers come in order, so any view has arrived by now.
    await leaver.lobby()
    assert leaver.view.seat is None
