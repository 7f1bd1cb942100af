"""Rooms of the format "anytime" on a server in the test's own process."""

import asyncio

from tests.support.rooms import join, open_room
from tests.support.sockets import PATIENCE, is_finished, play_on
from vorhand_protocol import room_moves


async def open_tries(site, **settings):
    """The opened room and its director."""
    settings = {"format": "anytime", "deals": 3, "opponents": "beginner", **settings}
    opened, director, _ = await open_room(site, **settings)
    return opened, director


async def begin(player):
    await player.room_act(room_moves.BeginTry())
    async with asyncio.timeout(PATIENCE):
        await player.go_to_next_table()
    return player


async def enter_and_begin(site, opened, name, secret=None):
    return await begin(await join(site, opened, name, secret))


async def play_up_to(player, deals, seed=0):
    """Until the room has that many of the player's games."""
    await play_on(
        player, lambda view: is_finished(view) or (view.review and view.deal == deals), seed
    )
    async with asyncio.timeout(PATIENCE):
        await player.wait_until(lambda: player.part.boards == deals)
