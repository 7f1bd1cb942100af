"""A server in the test's own process, and clients of it: typed ones, and bare sockets."""

import asyncio
import contextlib
import itertools
import random
import secrets

import aiohttp
import msgpack

from vorhand.cli.load_run import random_answer
from vorhand.web.services import SERVICES
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.table import Options

NAMES = ("North", "East", "South", "West", "Fifth")
PATIENCE = 60


class BareSocket:
    """A client written from the protocol page, with the reference msgpack and plain dicts."""

    def __init__(self, socket):
        self.socket = socket
        self.view = None
        self.received = []
        self._ids = (f"m{number}" for number in itertools.count())

    async def send(self, type, **fields):
        await self.socket.send_bytes(msgpack.packb({"type": type, **fields}))

    async def receive(self):
        message = msgpack.unpackb(await self.socket.receive_bytes(timeout=PATIENCE))
        self.received.append(message)
        if message["type"] == "snapshot":
            self.view = message["view"]
        elif message["type"] == "change":
            self.view = self.view | message["fields"]
        return message

    async def next(self, type):
        async with asyncio.timeout(PATIENCE):
            while (message := await self.receive())["type"] != type:
                pass
        return message

    async def ask(self, type, id=None, **fields):
        id = id or next(self._ids)
        await self.send(type, id=id, **fields)
        async with asyncio.timeout(PATIENCE):
            while id not in ((message := await self.receive()).get("id"), message.get("ack")):
                pass
        return message

    async def enter(self, table, key=None):
        answer = await self.ask("enter", table=table, key=key)
        if answer["type"] == "entered":
            await self.next("chat")
        return answer

    async def catch_up(self):
        await self.send("ping")
        await self.next("pong")

    async def close_code(self):
        async with asyncio.timeout(PATIENCE):
            async for _ in self.socket:
                pass
        return self.socket.close_code


class Site(contextlib.AsyncExitStack):
    def __init__(self, server, store):
        super().__init__()
        self.server, self.store = server, store
        self.url = str(server.make_url("/"))
        self.services = server.app[SERVICES]
        self.hub = self.services.hub
        self.http = aiohttp.ClientSession(self.url, connector=aiohttp.TCPConnector(limit=0))
        self.push_async_callback(self.stop)
        self.push_async_callback(self.http.close)
        self._is_stopped = False

    async def stop(self):
        if not self._is_stopped:
            self._is_stopped = True
            await self.server.close()
            await self.store.close()

    async def client(self, secret=None, **options):
        return await self.enter_async_context(Client(self.url, secret, **options))

    async def bare(self, secret=None, *, hello=True, **options):
        bare = BareSocket(await self.http.ws_connect("/ws", **options))
        if hello:
            await bare.send("hello", version=1, secret=secret or secrets.token_hex(16))
            await bare.next("welcome")
        return bare

    async def table(self, *, deal=True, **options):
        """A full table of people: its link, and their clients by seat."""
        options = Options(**options)
        players = [await self.client() for _ in range(options.seats)]
        opened = await players[0].open(NAMES[0], options)
        for player, name in zip(players[1:], NAMES[1:], strict=False):
            await player.enter(opened.table, opened.key)
            await player.act(moves.Sit(name))
        if deal:
            await next_deal(players)
        return opened, players


async def until(client, condition):
    async with asyncio.timeout(PATIENCE):
        async for view in client.views():
            if condition(view):
                break
    return view


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def eventually_stored(read):
    """Until the awaited `read()` gives something true."""
    async with asyncio.timeout(PATIENCE):
        while not await read():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def next_deal(players):
    for player in players:
        await until(player, lambda view: "ready" in view.offers)
        await player.act(moves.Ready())
    for player in players:
        await until(player, lambda view: view.phase == "auction")


async def take_turn(player, move):
    await until(player, lambda view: view.prompt)
    await player.act(move)


async def play_on(client, condition, seed=0):
    """Plays one seat at random until its view meets the condition."""
    chance = random.Random(seed)
    async with asyncio.timeout(PATIENCE):
        async for view in client.views():
            if condition(view):
                break
            if view.prompt:
                await client.act(random_answer(view.prompt, view, chance))
            elif "ready" in view.offers:
                await client.act(moves.Ready())
    return view


async def play_together(players, condition):
    seats = [play_on(player, condition, seed) for seed, player in enumerate(players)]
    return await asyncio.gather(*seats)


def in_mid_trick(view):
    return sum(view.tricks_won) == 2 and len(view.trick) == 1


def is_finished(view):
    return view.phase == "finished"
