"""`python -m tests.bench.stored_size`: what a finished game takes in each store, all included."""

import asyncio
import contextlib
import random
import re
import sqlite3
import sys
import tempfile
from pathlib import Path

import click
from msgspec import msgpack

from tests.bench.features.tables import seat_three, three_people
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess
from vorhand.cli.load_run import random_answer
from vorhand.store.folding import fold_of
from vorhand.store.interface import ENTRY_ID_SIZE
from vorhand.store.opening import open_store_to_read, using
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand_protocol import moves

SECONDS_AFTER_THE_END = 60
TARGET = 1500
# Games at each table, and whether the series ends with them.
SERIES = ((36, True), (36, False), (12, True), (12, False), (3, True))
USUAL_THOUGHT_MS = 3000


async def play_table(url, games, ends):
    async def play_seat(client, chance):
        async for view in client.views():
            if view.review and view.deal == games:
                return
            if view.prompt:
                await client.act(random_answer(view.prompt, view, chance))
            elif "ready" in view.offers:
                # As much randomness as the page adds.
                await client.act(moves.Ready(chance.randbytes(32).hex()))

    async with three_people(url) as players:
        await seat_three(players, games // 3 if ends else None)
        await asyncio.gather(*(play_seat(player, random.Random()) for player in players))


def bytes_in_use(folder, redis):
    if redis:
        redis.call("SCRIPT", "FLUSH", "SYNC")
        return int(re.search(rb"used_memory:(\d+)", redis.call("INFO", "memory"))[1])
    with contextlib.closing(sqlite3.connect(folder / "data" / DATA_FILE)) as database:
        count, free, size = (
            database.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (count - free) * size


async def added_by_thinking(folder, redis):
    """How much larger the folded logs would be if their moves were seconds apart."""
    added, chance = 0, random.Random(1)
    async with using(open_store_to_read(redis_url=redis and redis.url, data=folder / "data")) as it:
        async for owner in it.owners():
            entries, slow, waited = (await it.export(owner)).entries, [], 0
            for stored in entries if owner.startswith("table:") else ():
                by, move_id, at, *rest = msgpack.decode(stored[ENTRY_ID_SIZE:])
                waited += round(chance.expovariate(1 / USUAL_THOUGHT_MS))
                slow.append(
                    stored[:ENTRY_ID_SIZE] + msgpack.encode([by, move_id, at + waited, *rest])
                )
            if slow:
                added += packed_size(slow) - packed_size(entries)
    return added


def packed_size(entries):
    return sum(map(len, fold_of(1, entries).parts.values()))


async def bytes_a_game(on_redis, tables, games, ends, played_by, turn):
    with contextlib.ExitStack() as stack:
        folder, redis = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if on_redis:
            redis = stack.enter_context(RedisServer(folder / "redis", appendfsync="always"))
            # It takes 24 KB for each kind of command at its first use.
            redis.call("CONFIG", "SET", "latency-tracking", "no")
        server = ServerProcess(folder, *(("--redis", redis.url) if redis else ()))
        async with turn:
            server.command[0] = played_by
            with server:
                pass
            empty = bytes_in_use(folder, redis)
            stack.enter_context(server)
            await asyncio.gather(*(play_table(server.url, games, ends) for _ in range(tables)))
            if played_by != sys.executable:
                server.stop()
                server.command[0] = sys.executable
                server.start()
        await asyncio.sleep(SECONDS_AFTER_THE_END)
        # Its connections count in Redis's memory too.
        server.stop()
        size = bytes_in_use(folder, redis) - empty
        return (size + await added_by_thinking(folder, redis)) / (tables * games)


async def report(tables, released):
    cases = {
        f"Series of {games}, {'ended' if ends else 'open'}": (games, ends, sys.executable)
        for games, ends in SERIES
    }
    for games in (36, 12) if released else ():
        cases[f"Series of {games}, migrated"] = games, True, released / ".venv/bin/python"
    # One case plays at a time, while the earlier ones wait out their minute.
    turn = asyncio.Lock()
    runs = {
        name: asyncio.gather(*(bytes_a_game(each, tables, *case, turn) for each in (True, False)))
        for name, case in cases.items()
    }
    print("| Bytes a finished game | Redis | SQLite |\n|---|--:|--:|")
    for name, run in runs.items():
        cells = (f"{size:,.0f}{': **missed**' * (size > TARGET)}" for size in await run)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=40, help="That play at once, in each case.")
@click.option(
    "--released",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A checkout of 0.1.0, with its .venv, to play the games that are then migrated.",
)
def main(tables, released):
    asyncio.run(report(tables, released))


if __name__ == "__main__":
    main()
