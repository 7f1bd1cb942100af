"""Tournaments through faults."""

from tests.faults.faults import kinds_for
from tests.faults.harness import play_through
from tests.faults.rooms import Rooms
from tests.faults.schedule import Schedule
from tests.faults.stage import Stage
from tests.faults.tournament import play_through_a_kill


async def test_rooms_lose_double_fork_and_stall_nothing(tmp_path):
    kinds = kinds_for("single")
    report = await play_through(
        Stage(tmp_path, servers=2, bot_delay=0.02),
        Rooms(2, rate=60, seed=1),
        Schedule(kinds, 3, seed=1),
    )
    assert report.findings == []
    assert report.figures["rooms"] >= 2 and report.figures["penalties"] > 0


async def test_a_tournament_on_two_workers_outlives_one_of_them(tmp_path):
    report = await play_through_a_kill(tmp_path, players=21, series=2, rounds=2)
    assert (report["games"], report["ranked"]) == (84, 21)
    assert report["lost"] == report["errors"] == report["logged_errors"] == 0
    assert 0 < report["killed_after_games"] < 84
