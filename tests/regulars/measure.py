"""The figures in docs/accounts.md: `python -m tests.regulars.measure`."""

import asyncio
import contextlib
import random
import secrets
import tempfile
import time
from pathlib import Path

from aiohttp.test_utils import TestServer

from tests.regulars.evenings import asked
from tests.support.redis_servers import RedisServer
from tests.support.sockets import Site, is_finished, play_together
from vorhand.event_loop import run_loop
from vorhand.hosting import archive
from vorhand.hosting.hub import Settings
from vorhand.hosting.keys import new_table_id
from vorhand.regulars.rating_model import Finisher, RatedSeries, rated
from vorhand.regulars.sessions import Pass
from vorhand.store.opening import open_store
from vorhand.web.app import GATE, create_app
from vorhand.web.gate import Access

GAMES, SOCKETS = 10_000, 15_000


@contextlib.contextmanager
def timed(what):
    started, used = time.perf_counter(), time.process_time()
    yield
    print(
        f"{what}: {time.perf_counter() - started:.2f} s, {time.process_time() - used:.2f} s of CPU"
    )


async def time_profile(site, rounds):
    """Copies one table that was really played until its players have GAMES games."""
    opened, players = await site.table(rounds=rounds)
    await play_together(players, is_finished)
    holdings = await site.store.export(archive.owner_of(opened.table))
    for _ in range(GAMES // (3 * rounds)):
        await site.store.restore(archive.owner_of(new_table_id()), holdings)
    bare = await site.bare(players[0].secret)
    for look in ("first", "later"):
        with timed(f"  profile, tables of {3 * rounds} games, {look} look"):
            assert (await asked(bare, "get_profile"))["statistics"]["games"] >= GAMES


async def measure(folder, redis_url):
    store = await open_store(redis_url=redis_url, data=folder)
    server = TestServer(create_app(store, Settings(), Access()))
    await server.start_server()
    async with Site(server, store) as site:
        regulars = server.app[GATE].regulars
        passes = [Pass(secrets.token_hex(32), print) for _ in range(SOCKETS)]
        with timed(f"  checking {SOCKETS} secrets at once"):
            await asyncio.gather(*map(regulars.sessions.check, passes))
        with timed("  ten password hashes"):
            for _ in range(10):
                await regulars.passwords.hash("grand mit vieren")
        for rounds in (12, 2):
            await time_profile(site, rounds)


def time_replay():
    def table():
        return tuple(
            Finisher(str(p), random.randrange(2000), 0, 0) for p in random.sample(range(2000), 4)
        )

    played = [RatedSeries(n, "room", 1, tuple(table() for _ in range(10))) for n in range(1000)]
    with timed("rating 10,000 lists anew"):
        rated({}, played)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, RedisServer(Path(name)) as redis:
        for label, url in (("Redis", redis.url), ("SQLite", None)):
            print(label)
            run_loop(measure(Path(name) / label, url))
    time_replay()
