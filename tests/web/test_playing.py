"""Whole tables over real sockets."""

import asyncio
import gc
import weakref

import pytest
from msgspec.structs import replace

from tests.support.refusals import refused
from tests.support.sockets import (
    eventually,
    in_mid_trick,
    is_finished,
    next_deal,
    play_on,
    play_together,
    take_turn,
    until,
)
from vorhand.tables import waiting
from vorhand.web.socket.sockets import SOCKETS
from vorhand_protocol import errors, moves
from vorhand_protocol.table import Options


def position(view):
    return replace(view, since=0, online=(), spectators=0)


@pytest.mark.parametrize(("seats", "sqlite"), [(3, False), (4, False), (5, False), (4, True)])
async def test_a_series_ends_with_a_list_that_adds_up(start_site, seats, sqlite):
    site = await start_site(sqlite=sqlite)
    _, players = await site.table(seats=seats, rounds=2)
    views = await play_together(players, is_finished)
    rows = await players[1].rows()
    assert [row.dealer for row in rows] == [*range(seats)] * 2
    totals = dict.fromkeys(range(seats), 0)
    for row in (row for row in rows if row.result):
        lost = row.result.score < 0
        for player in totals:
            own = row.result.score + (-50 if lost else 50)
            totals[player] += own if player == row.declarer else lost * 120 // seats
    assert all({line.player: line.total for line in view.standings} == totals for view in views)
    assert (await players[0].review(2)).row == rows[1]


async def test_computers_fill_the_empty_seats_and_play(site):
    host = await site.client()
    await host.open("North", Options(seats=4, rounds=2), computers=2)
    await host.act(moves.AddComputer())
    view = await play_on(host, is_finished)
    assert [player.computer for player in view.players] == [False, True, True, True]
    assert any(row.declarer not in (None, 0) for row in await host.rows())


async def test_a_second_tab_has_the_same_seat_and_can_play_at_once(site):
    opened, players = await site.table()
    await play_together(players, in_mid_trick)
    first = players[players[0].view.turn]
    second = await site.client(first.secret)
    await second.enter(opened.table)
    assert second.view == first.view
    await second.act(moves.Play(second.view.prompt.cards[0]))
    assert (await until(first, lambda view: len(view.trick) == 2)).hand == second.view.hand


async def test_a_player_who_also_watches_gets_just_the_own_seat(site):
    opened, players = await site.table()
    watch_key = (await players[1].enter(opened.table, opened.key)).watch_key
    tab = await site.client(players[1].secret)
    await tab.enter(opened.table, watch_key)
    assert tab.view == players[1].view


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_restart_brings_everyone_back_to_the_same_position(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    _, players = await site.table(seats=4, rounds=1)
    before, port = await play_together(players, in_mid_trick), site.server.port
    await site.stop()
    await start_site(sqlite=sqlite, port=port)
    for player, old in zip(players, before, strict=True):
        view = await until(player, lambda view, old=old: view.since > old.since)
        assert position(view) == position(old)
    await play_together(players, is_finished)


async def test_a_deserted_table_leaves_memory_and_can_be_continued(start_site):
    site = await start_site(tick=0.02, deserted_after=0)
    host = await site.client()
    opened = await host.open("North", computers=2)
    before = await play_on(host, lambda view: view.prompt and view.deal == 2)
    await host.__aexit__()
    await eventually(lambda: not site.hub.tables.by_id)
    host = await site.client(host.secret)
    [listing] = (await host.lobby()).mine
    assert (listing.table, listing.seats[0].name) == (opened.table, "North")
    await host.enter(listing.table)
    assert host.view == before


async def test_a_repeated_move_is_acknowledged_again_and_counts_once(start_site):
    site = await start_site()
    opened, players = await site.table()
    move = {"id": "once", "prompt": players[2].view.prompt.id, "move": {"type": "pass"}}
    for server in (site, site, await start_site()):
        tab = await server.bare(players[2].secret)
        await tab.enter(opened.table)
        assert (await tab.ask("act", **move))["ack"] == "once"
    assert (await players[2].receipts()).count("once") == 1
    assert tab.view["turn"] == 0


async def test_a_repeat_does_not_count_even_if_it_names_the_prompt_of_now(site):
    opened, players = await site.table()
    move_id = await players[2].act(moves.Bid(18))
    await take_turn(players[1], moves.Hold())
    prompt = (await until(players[2], lambda view: view.prompt)).prompt.id
    tab = await site.bare(players[2].secret)
    await tab.enter(opened.table)
    answer = await tab.ask("act", move_id, prompt=prompt, move={"type": "bid", "value": 20})
    assert answer["ack"] == move_id
    assert tab.view["bid"] == 18


async def test_of_two_tabs_answering_one_prompt_only_one_counts(start_site):
    site, other = await start_site(), await start_site()
    opened, players = await site.table()
    tab = await other.client(players[2].secret)
    await tab.enter(opened.table)
    outcomes = await asyncio.gather(
        players[2].act(moves.Bid(18)), tab.act(moves.Bid(20)), return_exceptions=True
    )
    assert [each.reason for each in outcomes if isinstance(each, Exception)] == [errors.Stale()]
    await until(tab, lambda view: view.bid)
    await until(players[2], lambda view: view.bid == tab.view.bid)


async def test_a_refusal_gives_its_reason_and_disturbs_nobody(site):
    opened, players = await site.table()
    neighbour = await site.bare(players[0].secret)
    await neighbour.enter(opened.table)
    heard, before = len(neighbour.received), players[2].view
    with refused(errors.IllegalBid(18)):
        await players[2].act(moves.Bid(19))
    with refused(errors.NotYourTurn()):
        await players[1].act(moves.Pass(), before)
    with refused(errors.Stale()):
        await players[2].act(moves.Pass(), replace(before, prompt=replace(before.prompt, id=0)))
    with refused(errors.NotOffered()):
        await players[2].act(moves.Claim())
    await neighbour.catch_up()
    assert (neighbour.received[heard:], players[2].view) == ([{"type": "pong"}], before)


async def test_everyone_sees_who_is_disconnected(site):
    _, players = await site.table()
    await players[1].__aexit__()
    await until(players[0], lambda view: view.online == (True, False, True))


async def test_a_stand_in_passes_and_gives_the_seat_back_on_return(site, monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_OFFLINE_MS", 0)
    opened, players = await site.table()
    await players[2].__aexit__()
    await until(players[0], lambda view: not view.online[2])
    await players[0].act(moves.AskStandIn(2))
    await take_turn(players[0], moves.Pass())
    assert players[0].view.calls[2].kind == "pass"
    await take_turn(players[1], moves.Pass())
    assert players[1].view.review.row.stand_ins == (2,)
    back = await site.client(players[2].secret)
    await back.enter(opened.table)
    await until(back, lambda view: not view.seats[2].stand_in)
    await next_deal([*players[:2], back])


async def test_the_table_goes_on_when_the_clock_runs_out_in_the_auction(site):
    _, players = await site.table(clock=5)
    view = await until(players[0], lambda view: view.prompt)
    assert (view.seats[2].stand_in, view.calls[2].kind) == (True, "pass")


async def test_a_crowd_of_spectators_sees_the_game_and_then_all_hands(site):
    opened, players = await site.table(rounds=1)
    watch_key = (await players[0].enter(opened.table, opened.key)).watch_key
    crowd = [await site.client() for _ in range(120)]
    playing = asyncio.create_task(play_together(players, is_finished))
    for spectator in crowd:
        await spectator.enter(opened.table, watch_key)
        assert (spectator.view.hand, spectator.view.seat) == ((), None)
    await playing
    for spectator in crowd:
        view = await until(spectator, lambda view: is_finished(view) and view.spectators == 120)
        assert view.review == players[0].view.review


async def test_the_first_to_enter_a_table_is_told_everything_once(site):
    host = await site.bare()
    opened = await host.ask("open", name="North")
    await host.enter(opened["table"])
    await host.ask("act", prompt=1, move={"type": "ready"})
    await host.catch_up()
    kinds = [message["type"] for message in host.received]
    assert kinds == ["welcome", "opened", "entered", "snapshot", "chat", "change", "pong"]


async def test_a_cancelled_wait_for_a_reread_holds_up_nobody(site):
    opened, _ = await site.table()
    live = site.hub.tables.by_id[opened.table]
    live.reread()
    cancelled, other = live.reread(), live.reread()
    cancelled.cancel()
    await other
    await eventually(lambda: not live.is_busy)


async def test_a_deserted_table_is_freed_without_the_collector(start_site):
    site = await start_site(tick=0.02, deserted_after=0)
    gc.disable()
    try:
        opened, players = await site.table()
        freed = weakref.ref(site.hub.tables.by_id[opened.table])
        for player in players:
            await player.__aexit__()
        await eventually(lambda: freed() is None)
    finally:
        gc.enable()


async def test_a_dropped_socket_is_freed_without_the_collector(site):
    # As in a real server.
    site.server.runner.server.handler_cancellation = False
    gc.disable()
    try:
        bare = await site.bare()
        await bare.ask("get_lobby")
        [freed] = [weakref.ref(each._socket) for each in site.server.app[SOCKETS].connections]
        bare.socket._conn.transport.abort()
        await eventually(lambda: freed() is None)
    finally:
        gc.enable()
