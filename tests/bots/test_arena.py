"""Measuring players, and fitting them."""

import json
import os
import shutil
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner

from tests.bench.xskat.benchmark import games_against_xskat
from tests.bench.xskat.program import XSKAT
from vorhand.bots.arena import deals_from, estimate, lead_of, list_points, player_at
from vorhand.bots.expert.model import load_model
from vorhand.bots.expert.payoffs import lead_from
from vorhand.cli import main


def arena(*arguments):
    run = CliRunner().invoke(main, ["arena", *map(str, arguments), "--json"])
    assert run.exit_code == 0, run.output
    return {line["part"]: line for line in map(json.loads, run.stdout.splitlines())}


def test_leads_follow_the_list():
    assert list_points(1, 24) == [0, 74, 0] and list_points(1, -48) == [40, -98, 40]
    assert list_points(None, 0) == [0, 0, 0]
    for score in (24, -48):
        assert lead_of(1, list_points(1, score)) == lead_from(score)
    assert str(estimate([1, 3] * 50)) == "+2.0 ± 0.2"


def test_rotation_cancels_the_luck_between_equals():
    found = arena("beginner", "beginner", "--deals", 10)
    assert {part: line["lead"] for part, line in found.items()} == {
        "all": 0,
        "bidding": 0,
        "cards": 0,
    }


def test_the_club_player_plays_its_cards_better_than_the_beginner():
    cards = arena("club", "beginner", "--deals", 200, "--part", "cards")["cards"]
    assert cards["lead"] > cards["margin"]


def test_bad_input_is_refused():
    for arguments in (["master", "club"], ["club", "club", "--deals", "1"]):
        assert CliRunner().invoke(main, ["arena", *arguments]).exit_code == 2


def test_training_writes_a_model_of_the_committed_shape_and_resumes(tmp_path, monkeypatch):
    from tools.training.__main__ import train

    monkeypatch.setattr("tools.training.__main__.DEALS_PER_STEP", 16)
    file, again = tmp_path / "model.npz", tmp_path / "again.npz"
    options = ["--steps", "2", "--checkpoint", str(tmp_path / "run.npz"), "--out"]
    for out in (file, again):
        assert CliRunner().invoke(train, [*options, str(out)]).exit_code == 0
    assert all(map(np.array_equal, load_model(file), load_model(again)))
    assert [nets.shape for nets in load_model(file)] == [nets.shape for nets in load_model()]


@pytest.mark.skipif(
    not (
        shutil.which(XSKAT[0])
        and shutil.which("gcc")
        and os.access("/usr/include/X11/Xlib.h", os.R_OK)
    ),
    reason="needs xskat, gcc and libx11-dev",
)
def test_xskat_scores_every_game_as_our_rules_do(tmp_path):
    games = list(
        games_against_xskat(deals_from(1, 150), player_at("beginner", 0, Random(0)), tmp_path)
    )
    assert len(games) == 150
