"""Every release opens the data of every earlier format whole, and plays on."""

import contextlib
import json
import shutil
from pathlib import Path

import pytest

from tests.compat.observing import as_recorded, observe, secret_of
from tests.support.commands import report_of
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess
from tests.support.sockets import is_finished, play_together, until
from vorhand.store.interface import FORMAT_VERSION
from vorhand_protocol import moves
from vorhand_protocol.client import Client

HERE = Path(__file__).parent


@pytest.mark.parametrize("source", ["SQLite file", "backup to SQLite", "backup to Redis"])
@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
async def test_stored_data_opens_whole_and_plays_on(tmp_path, version, source):
    folder = HERE / f"format-{version}"
    tables = [json.loads(file.read_bytes()) for file in sorted(folder.glob("*.json"))]
    assert tables
    with contextlib.ExitStack() as stack:
        store = ("--data", tmp_path / "data")
        if source == "backup to Redis":
            store = ("--redis", stack.enter_context(RedisServer(tmp_path / "redis")).url)
        if source == "SQLite file":
            (tmp_path / "data").mkdir()
            shutil.copy(folder / "vorhand.sqlite3", tmp_path / "data")
        else:
            await report_of("restore", folder / "vorhand.backup", *store, "--json")
        # The data grows older than any retention period.
        options = (*store, "--retention-days", 0, "--bot-delay", 0)
        url = stack.enter_context(ServerProcess(tmp_path, *options)).url

        async with Client(url, secret_of("North")) as north:
            assert {part.table for part in await north.my_data()} == {t["table"] for t in tables}
            assert len((await north.lobby()).mine) == sum(map(is_running, tables))
        for recorded in tables:
            link = {field: recorded[field] for field in ("table", "key", "viewers")}
            assert as_recorded(link | await observe(url, **link), recorded) == recorded
            await play_to_the_end(url, recorded)


def is_running(recorded):
    return recorded[f"view of {recorded['viewers'][0]}"]["phase"] != "finished"


async def play_to_the_end(url, recorded):
    seated = [
        name for name in recorded["viewers"] if recorded[f"view of {name}"]["seat"] is not None
    ]
    async with contextlib.AsyncExitStack() as stack:
        players = [await stack.enter_async_context(Client(url, secret_of(n))) for n in seated]
        for player in players:
            await player.enter(recorded["table"])
        if None in players[0].view.seats:
            await players[0].act(moves.AddComputer())
        if not is_running(recorded):
            await players[0].act(moves.Rematch())
        for player in players:
            await until(player, lambda view: not is_finished(view))
        await play_together(players, is_finished)
        assert players[0].view.review.row.number > len(recorded["rows"])


def test_only_additions_are_passed_over():
    recorded = {"hand": ["CJ"], "offers": ["claim"], "seats": [{"player": 0}]}
    later = {"hand": ["CJ"], "offers": ["kontra", "claim"], "seats": [{"player": 0, "new": 1}]}
    assert as_recorded(later | {"new": 1}, recorded) == recorded
    for loss in ({"hand": []}, {"hand": ["CJ", "SJ"]}, {"offers": []}, {"seats": [{}]}):
        assert as_recorded(later | loss, recorded) != recorded
