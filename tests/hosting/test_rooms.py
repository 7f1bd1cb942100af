"""Rooms go on whichever process dies, and keep no more about people than they must."""

import asyncio

import pytest

from tests.support.rooms import (
    finished,
    join,
    open_room,
    play_to_the_end,
    post_list,
    room_client,
    start,
)
from tests.support.sockets import PATIENCE, eventually, play_together
from vorhand.hosting.clock import now_ms
from vorhand.hosting.rooms.reading import load_room
from vorhand.hosting.rooms.storage import ROOM_RESULTS, ROOMS_DUE
from vorhand.store.redis import keys
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import TableBroken


async def stored_room(store, room_id, condition):
    """Reads the store, so that no process is made to follow the room."""
    async with asyncio.timeout(PATIENCE):
        while not condition(room := (await load_room(store, room_id))[0]):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return room


async def test_a_tournament_starts_and_ends_with_nobody_connected(start_site):
    first = await start_site()
    opened, *_ = await open_room(first, series=2, grace=0, start_at=now_ms() + 10**7)
    await post_list(first, opened, "\n".join("ABCDEFG"))
    live = await first.hub.rooms.get(opened.room)
    await live.perform("", "", lambda draft: draft.set_head(next_at=now_ms() + 1000))
    await first.aclose()
    second, _ = await start_site(), await start_site()
    room = await stored_room(second.store, opened.room, lambda room: room.phase == "finished")
    assert [[len(at.games) for at in series.sittings] for series in room.series] == [[4, 3]] * 2
    assert await second.store.read_ranking(ROOMS_DUE, 1) == []
    assert len(await second.store.read_ranking(ROOM_RESULTS, 9)) == 1


async def test_tables_open_though_the_process_that_seated_them_died(start_site, monkeypatch):
    first = await start_site()
    opened, director, players = await open_room(first, 3)
    monkeypatch.setattr(first.hub.rooms.orders, "deliver", lambda room_id: None)
    await director.room_act(moves.StartSeries(1))
    await first.aclose()
    player = await room_client(await start_site(), players[0].secret)
    await player.follow_room(opened.room)
    assert await asyncio.wait_for(player.go_to_next_table(), PATIENCE) == 1


async def test_results_arrive_once_though_the_process_that_stored_them_died(
    start_site, monkeypatch
):
    first = await start_site()
    opened, director, players = await open_room(first, 3)
    [table] = await start(director, players)
    monkeypatch.setattr(first.hub.rooms.results, "collect", lambda live: None)
    await play_together(table, lambda view: view.phase == "finished")
    rows = await table[0].rows()
    await first.aclose()
    second, _ = await start_site(), await start_site()
    room = await stored_room(second.store, opened.room, lambda room: room.phase == "finished")
    assert [sum(game.scores) for game in room.sitting(1, 1).games] == [
        sum(row.scores) for row in rows
    ]
    assert room.sitting(1, 1).revision == 3


@pytest.mark.parametrize("damage", ["entry", "key"])
@pytest.mark.faults
async def test_a_tournament_goes_on_once_a_table_with_a_damaged_log_is_abandoned(
    site, shared_redis, damage
):
    _, director, players = await open_room(site, 6, series=2)
    unlucky, others = await start(director, players)
    live = site.hub.tables.by_id[unlucky[0].part.seat.table_id]
    if damage == "entry":
        shared_redis.call("RPUSH", keys.log(live.owner), "twelve bytes, then nonsense")
        await live.reread()
        assert live.ended == TableBroken()
    else:
        # To the server this looks like an outage, of one table and without end.
        shared_redis.call("SET", keys.log(live.owner), "nonsense")

    await play_together(others, lambda view: view.phase == "finished")
    assert (director.room.phase, director.room.series) == ("playing", 1)
    await director.room_act(moves.AbandonTable(1, 1, "Damaged"))
    await asyncio.gather(*(play_to_the_end(player, after=1) for player in players))
    await finished(director)
    assert sorted(line.games for line in await director.standings()) == [3] * 3 + [6] * 3


async def test_players_on_two_processes_play_one_tournament(start_site):
    sites = await start_site(), await start_site()
    opened, director, _ = await open_room(sites[0], series=2)
    players = await asyncio.gather(*(join(sites[n % 2], opened, f"Player {n}") for n in range(9)))
    await director.room_act(moves.StartSeries(1))
    await asyncio.gather(*map(play_to_the_end, players))
    await finished(director)
    lines = await players[1].standings()
    assert lines == await director.standings() and {line.games for line in lines} == {6}
    assert len({line.name for line in lines}) == 9


async def test_a_person_gets_and_erases_their_data_and_the_results_stay(site):
    _, director, players = await open_room(site, 3)
    await start(director, players)
    await director.room_act(moves.Penalise(1, 10, "Player 1 was rude"))
    socket = await site.bare(players[1].secret)
    [data] = (await socket.ask("get_my_data"))["rooms"]
    assert (data["entrant"], data["texts"]) == (1, ["Player 1", "Player 1 was rude"])
    await director.watch(query := pages.StandingsQuery())
    await players[1].erase_me()
    await eventually(lambda: director.pages[query].lines[-1].name == "")
    assert director.pages[query].lines[-1].total == -10
    held = [await site.store.export(owner) async for owner in site.store.owners()]
    assert "Player 1" not in repr(held) and "Player 2" in repr(held)
    assert (await socket.ask("get_my_data"))["rooms"] == []
