"""Other tables' p99 with and without a greedy address, and the store's growth against its bound."""

import asyncio
import os
import sqlite3
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing

import click
from redis import Redis

from tests.bench.greedy.client import HABITS, Greedy
from tests.bench.servers import rig
from tests.bounds.any_message import KINDS
from tests.bounds.visitors import storage_in_all
from vorhand.web.limits import Limits

STORES = {"redis": "Vorhand", "sqlite": "Vorhand, SQLite"}
TABLES, MOVES_A_SECOND = 300, 1000
WARM_UP, LONGEST_WITHOUT = 5, 60
MOST_SLOWDOWN = 2


def store_size(server):
    if server.redis is None:
        # The file's size lags behind by what is in its write-ahead log.
        file = server.server.folder / "data/vorhand.sqlite3"
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True)) as database:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            return database.execute(query).fetchone()[0]
    with Redis.from_url(server.redis.url) as redis:
        return redis.info("memory")["used_memory"]


def be_greedy(url, seconds, habits):
    # It would have a machine of its own.
    os.nice(19)
    greedy = Greedy(url)
    asyncio.run(greedy.run(seconds, habits))
    return greedy.answers, len(greedy.kinds_sent)


@click.command(context_settings={"show_default": True})
@click.option("--seconds", default=300, help="For which the greedy client keeps at it.")
@click.option("--store", type=click.Choice(list(STORES)), default="redis")
@click.option(
    "--habit", "habits", type=click.Choice(list(HABITS)), multiple=True, help="Instead of all."
)
def main(seconds, store, habits):
    quiet = min(seconds, LONGEST_WITHOUT)
    with rig(STORES[store], "--trusted-proxy", "127.0.0.1") as server:
        server.drive("open", count=TABLES)
        server.drive("play", seconds=WARM_UP)
        server.drive("play", seconds=WARM_UP, rate=MOVES_A_SECOND)
        at_first = store_size(server)
        alone = server.drive("play", seconds=quiet, rate=MOVES_A_SECOND)
        before, began = store_size(server), time.monotonic()
        with ProcessPoolExecutor(1) as process:
            greedy = process.submit(be_greedy, server.server.url, seconds, habits or list(HABITS))
            beside = server.drive("play", seconds=seconds, rate=MOVES_A_SECOND)
            answers, kinds = greedy.result()
        by_others = (before - at_first) / alone["moves"] * beside["moves"]
        growth, took = store_size(server) - before - by_others, time.monotonic() - began
        afterwards = server.drive("play", seconds=quiet, rate=MOVES_A_SECOND)
        faults = (log := server.server.log.read_text()).count("Traceback")
        if faults:
            print(log, file=sys.stderr)

    per_second, burst = storage_in_all(Limits())
    first, during, last = (stretch["p99_ms"] for stretch in (alone, beside, afterwards))
    # The lower one, since rooms that were set going may still slow the last stretch.
    bound, slowdown = burst + per_second * took, during / min(first, last)
    p99 = f"{during:.1f} ms, against {first:.1f} before and {last:.1f} after: {slowdown:.2f}×"
    lines = (
        ("Other tables' p99", p99, f"≤ {MOST_SLOWDOWN}×", slowdown <= MOST_SLOWDOWN),
        (
            "The store's growth",
            f"{growth / 1e6:.1f} MB",
            f"≤ {bound / 1e6:.1f} MB",
            growth <= bound,
        ),
        ("Faults in the server's log", faults, 0, not faults),
    )
    if not habits:
        lines += (("Kinds of message sent", kinds, len(KINDS), kinds == len(KINDS)),)
    print("| Measure | Figure | Target |\n|---|--:|---|")
    for measure, figure, target, is_met in lines:
        print(f"| {measure} | {figure} | {target}: {'met' if is_met else '**missed**'} |")
    print("\nAnswers:", ", ".join(f"{count:,} {what}" for what, count in answers.most_common()))
    sys.exit(not all(is_met for *_, is_met in lines))


if __name__ == "__main__":
    main()
