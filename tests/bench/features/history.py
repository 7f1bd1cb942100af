"""A long history: the profile made from it, and its backup."""

import asyncio
import contextlib
import re

from tests.bench.features.tables import seat_three, three_people
from tests.bench.features.timing import command, milliseconds, store_options
from tests.compat.visitor import Visitor
from tests.support.redis_servers import RedisServer
from tests.support.sockets import is_finished, play_together
from vorhand.hosting.keys import new_id
from vorhand.hosting.tables import storage
from vorhand.store.opening import open_store

ROUNDS = 12
GAMES_A_TABLE = 3 * ROUNDS


@contextlib.asynccontextmanager
async def store_of(server):
    await asyncio.to_thread(server.server.stop)
    url = server.redis and server.redis.url
    store = await open_store(redis_url=url, data=server.server.folder / "data")
    yield store
    await store.close()


def _backup_and_restore(server, games):
    folder = server.server.folder
    file, copy = folder / f"{games}.backup", folder / f"restored-{games}"
    with contextlib.ExitStack() as stack:
        source, target = store_options(server), ("--data", copy)
        if server.redis:
            empty = stack.enter_context(RedisServer(copy, appendfsync="always"))
            target = ("--redis", empty.url)
        yield f"`backup`, {games:,} games", command("backup", file, *source)
        yield f"`restore`, {games:,} games", command("restore", file, *target)
        if server.redis:
            size = int(re.search(rb"used_memory:(\d+)", empty.call("INFO", "memory"))[1])
        else:
            size = sum(each.stat().st_size for each in copy.iterdir())
        yield f"Size of the store, {games:,} games", f"{size / 1e6:,.0f} MB"


async def history(server):
    """Copies one table that was really played until its players have so many games."""
    async with three_people(server.server.url) as players:
        table, tables = await seat_three(players, ROUNDS), 1
        await play_together(players, is_finished)
    holdings = None
    for games in (1000, 10_000):
        async with store_of(server) as store:
            # A running server would fold it within a minute.
            await store.fold([storage.owner_of(table)], 0)
            # From before the first look, which leaves a digest with each table.
            holdings = holdings or await store.export(storage.owner_of(table))
            while tables * GAMES_A_TABLE < games:
                tables += await store.restore(storage.owner_of(new_id()), holdings)
        for line in _backup_and_restore(server, games):
            yield line
        export = command("player", "export", table, "North", *store_options(server))
        yield f"`player export`, {games:,} games", export
        await asyncio.to_thread(server.server.start)
        async with Visitor(server.server.url, "North", players[0].secret) as north:

            async def look(north=north, games=games):
                assert (await north.ask("get_profile"))["statistics"]["games"] >= games

            yield f"Profile of {games:,} games, first look", await milliseconds(server, look, 1)
            yield f"Profile of {games:,} games, later", await milliseconds(server, look)
            preview = milliseconds(server, lambda north=north: north.ask("preview_erasure"), 1)
            yield f"What an erasure would remove, of {games:,} games", await preview
