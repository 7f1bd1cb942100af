"""Files in the layouts of real groups and clubs, from outside the project."""

import json

import pytest
from click.testing import CliRunner

from tests.support.lists import shared_lists, totals_of
from vorhand.cli import main
from vorhand.records.entry_list import read_entries

EVENING = {"Ute": 122, "Jan": 19, "Kai": 202}
THREE = ["Ute Falk", "Jan Roos", "Kai Lenz"]


@pytest.mark.parametrize(
    ("name", "totals"),
    [
        ("running-totals.csv", EVENING),
        ("running-totals-in-every-column.csv", EVENING),
        ("column-that-is-no-player.csv", EVENING),
        ("declarer-column.csv", EVENING),
        ("workbook.xlsx", EVENING),
        ("rows-under-the-sum.csv", {"Ute": 208, "Jan": -94, "Kai": 126}),
    ],
)
def test_score_lists(name, totals):
    assert totals_of(shared_lists(name).read_bytes()) == totals


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("entrants-unheaded-names.csv", THREE),
        ("entrants-under-a-title.txt", THREE),
        ("entrants-in-one-line.txt", [*THREE, "Ida Voss"]),
    ],
)
@pytest.mark.parametrize("with_teams", [False, True])
def test_entry_lists(name, names, with_teams):
    entries, layout = read_entries(shared_lists(name).read_bytes(), with_teams)
    assert [(entry.name, entry.team) for entry in entries] == [(name, None) for name in names]
    assert layout.is_sure


@pytest.mark.parametrize(("name", "score"), [("shown-cards.sgf", 144), ("archive.sgf.bz2", 33)])
def test_records(name, score):
    run = CliRunner().invoke(main, ["replay", str(shared_lists(name)), "--json"])
    assert (run.exit_code, json.loads(run.stdout)["score"]) == (0, score)
