"""Small steps for tests that place each player on a server of their choice."""

import asyncio
import contextlib

import aiohttp

from tests.faults.audit import read_entries
from tests.faults.witness import Witness
from tests.support.sockets import PATIENCE, BareSocket, until
from vorhand_protocol import VERSION, moves


async def stored(store, table, condition):
    """The log, once it meets the condition."""
    async with asyncio.timeout(PATIENCE):
        while not condition(entries := await read_entries(store, table)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return entries


@contextlib.asynccontextmanager
async def bare_socket(server, secret):
    async with aiohttp.ClientSession() as http, http.ws_connect(f"{server.url}/ws") as socket:
        bare = BareSocket(socket)
        await bare.send("hello", version=VERSION, secret=secret)
        await bare.next("welcome")
        yield bare


@contextlib.asynccontextmanager
async def first_deal(places, options):
    """A table's id, and a player by way of each place's `url`. Computers fill the other seats.

    Seat 2 is the first to speak.
    """
    async with contextlib.AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Witness(place.url)) for place in places]
        opened = await players[0].open(
            "Anna", options, options.seats - len(players), level="beginner"
        )
        for guest in players[1:]:
            await guest.enter(opened.table, opened.key)
            await guest.act(moves.Sit("Gast"))
        for player in players:
            await player.act(moves.Ready(), await until(player, lambda view: all(view.seats)))
        for player in players:
            await until(player, lambda view: view.phase == "auction")
        yield opened.table, players
