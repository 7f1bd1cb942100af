"""Grades over the socket, and the progress that one's own games make."""

import asyncio

import psutil
import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import problem_of
from tests.coach.test_learning import findings
from tests.support import sockets
from tests.support.replays import dealing_the_record, game_at, play_the_record, recorded
from tests.support.sockets import eventually, play_on, play_together
from vorhand_protocol import moves


@pytest.fixture(autouse=True)
def time_to_compile(monkeypatch):
    monkeypatch.setattr(sockets, "PATIENCE", 280)


class QuickGrader:
    """Stands in for the worker, and finds one mistake in every game."""

    def __init__(self, site):
        self.asked, self.may_finish = 0, asyncio.Event()
        self.may_finish.set()
        site.hub.bots.grade = self.grade

    async def grade(self, review, auction, position):
        self.asked += 1
        await self.may_finish.wait()
        return findings()


async def own_game(start_site):
    site = await start_site(shuffler=dealing_the_record())
    opened, players = await play_the_record(site)
    bare = await site.bare(players[0].secret)
    position = (await asked(bare, "get_replay", game=game_at(opened.table)))["own_position"]
    return site, opened, bare, position


async def test_a_game_is_graded_while_the_computers_play_on(start_site):
    site, opened, bare, position = await own_game(start_site)
    grade = (await asked(bare, "get_grade", game=game_at(opened.table), position=position))["grade"]
    [kept] = (await asked(bare, "get_my_data"))["learner"]["games"]
    assert sum(kept["losses"].values()) == sum(each["cost"] for each in grade["mistakes"])

    analyst = psutil.Process(site.hub.bots._analyst._context.process.pid)
    assert analyst.nice() == 19
    analyst.suspend()
    reader = await site.bare()
    await reader.send("get_grade", id="held", game=recorded(), position=position)
    player = await site.client()
    await player.open("West", computers=2, level="club")
    await play_on(player, lambda view: view.review)
    analyst.resume()
    assert (await reader.next("graded"))["grade"] == grade


async def test_only_ones_own_seat_counts_and_only_once(start_site):
    site, opened, bare, position = await own_game(start_site)
    QuickGrader(site)
    game, stranger = game_at(opened.table, key=opened.key), await site.bare()
    await asked(stranger, "get_grade", game=game, position=position)
    await asked(bare, "get_grade", game=game, position=(position + 1) % 3)
    await asked(stranger, "get_grade", game=recorded(), position=position)
    assert (await asked(stranger, "get_my_data"))["learner"] is None
    before = await asked(bare, "get_progress")
    assert before["games"] == 0
    assert before["ungraded"] == [{"table": opened.table, "number": 1, "position": position}]
    for _ in range(2):
        await asked(bare, "get_grade", game=game, position=position)
    after = await asked(bare, "get_progress")
    assert (after["games"], after["mistakes_to_solve"], after["ungraded"]) == (1, 1, [])
    running = await bare.ask("get_grade", game=game_at(opened.table, 2), position=position)
    assert problem_of(running) == "no_such_game"


async def test_a_stand_ins_game_and_a_deal_played_again_do_not_count(start_site):
    site = await start_site(shuffler=dealing_the_record())
    QuickGrader(site)
    opened, players = await site.table()
    await players[0].act(moves.StepAway())
    await play_together(players[1:], lambda view: view.review)
    bare = await site.bare(players[0].secret)
    rerun = await asked(
        bare, "replay_deal", game=game_at(opened.table), position=0, name="N", level="beginner"
    )
    again = await site.client(players[0].secret)
    await again.enter(rerun["table"])
    await play_on(again, lambda view: view.review)
    for table in (opened.table, rerun["table"]):
        position = (await asked(bare, "get_replay", game=game_at(table)))["own_position"]
        await asked(bare, "get_grade", game=game_at(table), position=position)
    progress = await asked(bare, "get_progress")
    assert (progress["games"], progress["ungraded"]) == (0, [])


async def test_a_grade_that_comes_after_an_erasure_is_not_kept(start_site):
    site, opened, bare, position = await own_game(start_site)
    grader = QuickGrader(site)
    grader.may_finish.clear()
    await bare.send("get_grade", id="late", game=game_at(opened.table), position=position)
    await eventually(lambda: grader.asked)
    await asked(bare, "erase_me")
    grader.may_finish.set()
    await bare.next("graded")
    assert (await asked(bare, "get_my_data"))["learner"] is None
