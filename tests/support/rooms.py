"""Rooms on a server in the test's own process."""

import asyncio

from tests.support.sockets import PATIENCE, eventually, is_finished, play_on
from vorhand_protocol import room_moves
from vorhand_protocol.errors import Refused, Stale
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient

# No clock runs out, however slow the machine.
UNHURRIED = {"series": 1, "rounds": 1, "clock": 3600, "grace": 3600, "break_time": 0}


async def room_client(site, secret=None):
    return await site.enter_async_context(RoomClient(site.url, secret))


async def open_room(site, players=0, **settings):
    """The opened room, its director, and its players by entrant number."""
    director = await room_client(site)
    opened = await director.open_room("Cup", "Chair", RoomSettings(**UNHURRIED | settings))
    return opened, director, [await join(site, opened, f"Player {n}") for n in range(players)]


async def join(site, opened, name, secret=None):
    player = await room_client(site, secret)
    await player.follow_room(opened.room, opened.keys.invitation)
    await player.room_act(room_moves.Join(name))
    return player


async def start(director, players):
    """The players by table and seat, once all have entered their tables."""
    await director.room_act(room_moves.StartSeries(1))
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(player.go_to_next_table() for player in players))
    seated = sorted(players, key=lambda player: player.part.seat.seat)
    tables = range(1, director.room.tables + 1)
    return [[player for player in seated if player.part.seat.table == n] for n in tables]


async def play_to_the_end(player, after=0):
    series = after
    while series := await player.go_to_next_table(series):
        async with asyncio.timeout(2 * PATIENCE):
            while not is_finished(player.view):
                try:
                    await play_on(player, is_finished, player.part.entrant)
                except Refused as refusal:
                    # A table does not wait long for `ready`.
                    assert refusal.reason == Stale()


async def finished(client):
    await eventually(lambda: client.room.phase == "finished")


async def post_list(site, opened, data, *, key=None, query=""):
    headers = {"Authorization": f"Bearer {key or opened.keys.director}"}
    answer = await site.http.post(
        f"/api/rooms/{opened.room}/entrants{query}", data=data, headers=headers
    )
    return answer.status, await answer.json()
