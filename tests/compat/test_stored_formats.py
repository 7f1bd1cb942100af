"""Every release opens the data of every earlier format whole, and goes on with it."""

import asyncio
import gzip
import json
from pathlib import Path

import pytest

from tests.compat.comparing import as_recorded
from tests.compat.going_on import WAYS_TO_GO_ON, go_on_as_operator
from tests.compat.observing import observe
from tests.support.commands import report_of
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.privacy.retention import Retention

HERE = Path(__file__).parent


@pytest.fixture(params=["SQLite file", "backup to SQLite", "backup to Redis"])
def serve(request, start_site, shared_redis, tmp_path):
    """Gives the address of a server on a folder's data."""

    async def start(folder):
        sqlite = request.param != "backup to Redis"
        if request.param == "SQLite file":
            [packed] = folder.glob("*.gz")
            (tmp_path / packed.stem).write_bytes(gzip.decompress(packed.read_bytes()))
        else:
            store = ("--data", tmp_path) if sqlite else ("--redis", shared_redis.url)
            await report_of("restore", folder / "vorhand.backup", "--keep-logins", *store, "--json")
        # The data grows older than any retention period. A short tick brings ratings sooner.
        return (await start_site(sqlite=sqlite, retention=Retention(days=None), tick=0.2)).url

    return start


@pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
async def test_stored_data_opens_whole_and_goes_on(serve, monkeypatch, folder):
    monkeypatch.setattr("vorhand.accounts.account.SESSION_UNUSED_MS", float("inf"))
    recordings = {file.stem: json.loads(file.read_bytes()) for file in folder.glob("*.json")}
    recordings.pop("operator", None)
    assert recordings
    url = await serve(folder)
    for name, recorded in sorted(recordings.items()):
        found = await observe(url, recorded["kind"], recorded["link"])
        assert as_recorded(found, recorded) == recorded, name
    for kind, go_on in WAYS_TO_GO_ON.items():
        of_kind = [recorded for recorded in recordings.values() if recorded["kind"] == kind]
        await asyncio.gather(*(go_on(url, recorded) for recorded in of_kind))


@pytest.mark.parametrize(
    "file", sorted(HERE.glob("format-*/operator.json")), ids=lambda file: file.parent.name
)
async def test_the_operators_records_open_whole_and_still_hold(serve, let_days_pass, file):
    recorded = json.loads(file.read_bytes())
    # Back to the next day, since accesses, invitations and sanctions expire.
    let_days_pass((recorded["link"]["at"] - now_ms()) / DAY_MS + 1)
    url = await serve(file.parent)
    assert as_recorded(await observe(url, "operator", recorded["link"]), recorded) == recorded
    await go_on_as_operator(url, recorded)


def test_only_additions_and_the_order_of_offers_are_passed_over():
    recorded = {"hand": ["CJ"], "offers": ["claim", "concede"], "seats": [{"player": 0}]}
    later = recorded | {
        "offers": ["concede", "kontra", "claim"],
        "seats": [{"player": 0, "new": 1}],
    }
    assert as_recorded(later | {"new": 1}, recorded) == recorded
    for loss in ({"hand": []}, {"hand": ["CJ", "SJ"]}, {"offers": ["claim"]}, {"seats": [{}]}):
        assert as_recorded(later | loss, recorded) != recorded
