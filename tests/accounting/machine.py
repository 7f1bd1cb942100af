"""What the random evenings share: a real server that can be restarted, and reads files back."""

import asyncio
import functools
import os
from pathlib import Path

import uvloop
from aiohttp.test_utils import TestServer
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine

from tests.accounting.accountant import SCORINGS
from tests.support.folders import folder_in_memory
from tests.support.sockets import Site
from vorhand.hosting.hub import Settings
from vorhand.store.opening import open_store
from vorhand.web.app import create_app
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings

SETTINGS = settings(
    max_examples=int(os.environ.get("VORHAND_TEST_EVENINGS", "12")),
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
STAKES = st.sampled_from([1, 0.25, None, 0.1, 1 / 3, 10])
WAYS = st.sampled_from(SCORINGS)
# Picks one of whatever there is to choose from at that step.
PICKS = st.integers(0, 59)


def picked(things, pick):
    things = list(things)
    return things[pick % len(things)]


def in_loop(step):
    """Hypothesis calls plain functions."""

    @functools.wraps(step)
    def run(self, **arguments):
        return self.runner.run(step(self, **arguments))

    return run


class ServedMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.runner = asyncio.Runner(loop_factory=uvloop.new_event_loop)
        self.folder = folder_in_memory()
        self.runner.run(self.start_server())

    async def start_server(self):
        store = await open_store(redis_url=None, data=Path(self.folder.name))
        # An evening passes in a second here.
        ample = Rate(10_000, 10_000)
        access = WebSettings(Limits(messages=ample, repeats=ample, seats=ample, rows=ample))
        server = TestServer(create_app(store, Settings(bot_delay=0), access))
        await server.start_server()
        self.site = Site(server, store)

    async def restart_server(self):
        await self.site.aclose()
        await self.start_server()

    def teardown(self):
        self.runner.run(self.site.aclose())
        self.runner.close()
        self.folder.cleanup()

    async def imported(self, csv):
        """The link to a new sheet that is read from this file."""
        headers = {"Authorization": "Bearer " + "s" * 22}
        async with self.site.http.post("/sheets", data=csv.encode(), headers=headers) as response:
            answer = await response.json()
        assert answer["type"] == "sheet_opened", (answer, csv)
        return {"sheet": answer["sheet"], "key": answer["key"]}

    async def check_file(self, csv, evening, people_by_name):
        reader = await self.site.bare()
        view = (await answered(reader, "follow_sheet", **await self.imported(csv)))["view"]
        people = [people_by_name[player["name"]] for player in view["players"]]
        evening.check_standings(view["standings"], people)
        evening.check_money(view["settlement"], people)
        lines = (await answered(reader, "get_sheet_rows"))["rows"]
        for line, game in zip(lines, evening.games, strict=True):
            row = line["row"]
            seated, playing = ([people[p] for p in row[key]] for key in ("seated", "playing"))
            assert (seated, playing) == (game.seated, game.playing)
            assert row["scores"] == [game.scores.get(person, 0) for person in playing]
            assert (row["scoring"], row["stake"]) == (game.scoring, game.stake)
        await reader.socket.close()
        return view, [line["rules"] or view["options"]["rules"] for line in lines]


async def answered(socket, request, **fields):
    answer = await socket.ask(request, id=os.urandom(8).hex(), **fields)
    assert answer["type"] != "error", (request, fields, answer)
    return answer
