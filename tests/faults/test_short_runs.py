"""Each kind of fault once on each kind of store, and the proof that the harness can fail."""

import pytest

from tests.faults.faults import KINDS, kill_everything, kinds_for
from tests.faults.harness import play_through
from tests.faults.schedule import Schedule
from tests.faults.stage import Stage
from tests.faults.tables import Tables


@pytest.mark.parametrize("topology", ["sqlite", "single", "sentinel", "cluster"])
async def test_nothing_is_lost_doubled_forked_or_stuck(tmp_path, topology):
    kinds = kinds_for(topology)
    if topology in ("sentinel", "cluster"):
        # Replicas change nothing about the faults that strike a server.
        kinds = [kind for kind in kinds if kind.needs != ("servers",)]
    report = await play_through(
        Stage(tmp_path, topology, bot_delay=0.02),
        Tables(12, rate=100, seed=1),
        Schedule(kinds, len(kinds), seed=1),
    )
    assert report.findings == []
    assert len(report.figures["kinds"]) == len(kinds)
    assert report.figures["acknowledged_moves"] > 0
    assert report.figures["folded_entries"] > report.figures["acknowledged_moves"] / 2


async def test_a_server_that_tells_before_it_stores_is_caught(tmp_path):
    # With one server and no races, the loss is the fault's doing alone.
    report = await play_through(
        Stage(tmp_path, servers=1, bot_delay=0.02, tell_first=True),
        Tables(12, rate=200, seed=1, stuck_after=2),
        Schedule([kind for kind in KINDS if kind.strike is kill_everything], 1, seed=1),
    )
    assert report.verdicts["lost"] > 0
    assert report.verdicts["forked"] > 0
