"""Plays a small data set of the current format: `python -m tests.compat.generate`.

Run it once for each new format version. A released set is never generated again.
"""

import asyncio
import contextlib
import gzip
import json
import secrets
import sqlite3
import tempfile
from pathlib import Path

from tests.compat.observing import observe
from tests.compat.scenarios.account import grade_a_game, set_up_account
from tests.compat.scenarios.group import set_up_group
from tests.compat.scenarios.operator import set_up_operator
from tests.compat.scenarios.rooms import ROOMS, set_up_room
from tests.compat.scenarios.sheet import set_up_sheet
from tests.compat.scenarios.tables import TABLES, set_up_table
from tests.compat.visitor import secret_of
from tests.support.commands import report_of
from tests.support.server_process import ServerProcess
from vorhand.accounts.approvals import store_approval
from vorhand.accounts.throttle import forget_full_budgets
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.keys import identity_of
from vorhand.store.interface import FORMAT_VERSION
from vorhand.store.opening import open_store
from vorhand.store.sqlite.folder import DATA_FILE


async def record(url, operators_key):
    tables = {scenario.__name__: await set_up_table(url, scenario) for scenario in TABLES}
    await grade_a_game(url)
    rooms = {scenario.__name__: await set_up_room(url, scenario) for scenario in ROOMS}
    links = {
        "table": tables,
        "room": rooms,
        "sheet": {"sheet_of_two_evenings": await set_up_sheet(url)},
        "group": {"group": await set_up_group(url)},
        "account": {"account": await set_up_account(url, [r["room"] for r in rooms.values()])},
        "operator": {"operator": await set_up_operator(url, operators_key)},
    }
    return {
        name: await observe(url, kind, link) for kind in links for name, link in links[kind].items()
    }


async def forget_throttles(data):
    """They would refuse a login on a machine whose clock is behind this one's."""
    store = await open_store(redis_url=None, data=data)
    await forget_full_budgets(store, now_ms() + DAY_MS)
    await store.close()


async def fold_every_other_table(data):
    """So that the set has folded logs, and logs that are not."""
    store = await open_store(redis_url=None, data=data)
    tables = [owner async for owner in store.owners() if owner.startswith("table:")]
    await store.fold(tables[::2], 0)
    await store.close()


async def prepare(data):
    """Approves North as an organiser, and gives the key for an operator."""
    store = await open_store(redis_url=None, data=data)
    await store_approval(store, identity_of(secret_of("North")))
    await store.leave_token(key := secrets.token_urlsafe(32))
    await store.close()
    return key


def as_lines(seen):
    lines = [
        f"{json.dumps(key)}: {json.dumps(part, separators=',:')}" for key, part in seen.items()
    ]
    return "{\n" + ",\n".join(lines) + "\n}\n"


def generate(folder):
    with tempfile.TemporaryDirectory() as scratch:
        key = asyncio.run(prepare(data := Path(scratch) / "data"))
        with ServerProcess(scratch, "--bot-delay", 0) as server:
            recordings = asyncio.run(record(server.url, key))
        asyncio.run(forget_throttles(data))
        asyncio.run(fold_every_other_table(data))
        folder.mkdir()
        asyncio.run(report_of("backup", folder / "vorhand.backup", "--data", data, "--json"))
        with contextlib.closing(sqlite3.connect(data / DATA_FILE)) as database:
            database.execute("VACUUM")
        (folder / f"{DATA_FILE}.gz").write_bytes(gzip.compress((data / DATA_FILE).read_bytes()))
    for name, seen in recordings.items():
        (folder / f"{name}.json").write_text(as_lines(seen))


if __name__ == "__main__":
    generate(Path(__file__).parent / f"format-{FORMAT_VERSION}")
