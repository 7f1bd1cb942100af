"""The analysis of finished games, the second opinion, and hints."""

import bz2
import json
from random import Random

import pytest
from click.testing import CliRunner
from msgspec import msgpack

from tests.bots.finished_games import finished, review_of
from tests.records.writing import GRAND, record
from tests.support.games import plausible_move, shared_games
from vorhand.bots import levels
from vorhand.bots.seats import knowledge_at
from vorhand.cli import main
from vorhand.coach.analysis import analyse, second_opinion
from vorhand.records.replay import replay_record
from vorhand_protocol.analysis import Analysis, Outlook
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Pass

BRIEF = 0.02


def beginner(game):
    return levels.choose(knowledge_at(game, game.turn), "beginner", seed=0)


def check(game):
    solved = analyse(game)
    before = solved.opening
    for step in solved.steps:
        # The best card keeps the value, and so no card is better than that.
        assert step.choices[0].outlook == before
        assert (step.card, step.outlook) in [(c.card, c.outlook) for c in step.choices]
        before = step.outlook
    if game.result.ending == "played":
        assert before.wins == (game.result.verdict == "won")
        assert before.points in (None, game.result.points) or len(solved.steps) < 30
    winners = [solved.opening.wins, *(step.outlook.wins for step in solved.steps)]
    changes = [index for index in range(len(solved.steps)) if winners[index] != winners[index + 1]]
    assert solved.turning_step == (changes[-1] if changes else None)
    return solved


@pytest.mark.parametrize("seed", range(20))
def test_a_random_game_and_its_review_are_analysed_alike(seed):
    random = Random(seed)
    game = finished(seed, lambda game: plausible_move(game, random))
    solved = check(game) if game.result else None
    assert analyse(review_of(game)) == solved
    assert msgpack.decode(msgpack.encode(solved), type=Analysis | None) == solved


def test_recorded_games_are_analysed():
    for line in shared_games("iss-ended-early.sgf").read_text(encoding="utf-8").splitlines():
        game = replay_record(line).game
        if game.contract:
            check(game)


@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(all_pass="ramsch")])
def test_there_is_nothing_to_analyse_without_a_declarer(rules):
    game = finished(1, lambda game: Pass() if game.stage == "auction" else beginner(game), rules)
    assert analyse(game) is analyse(review_of(game)) is second_opinion(game, 0) is None


def test_the_second_opinion_tells_hindsight_from_mistakes():
    verdicts = set()
    for seed in range(8):
        game = finished(seed, beginner)
        steps = analyse(game).steps if game.result else ()
        for number, step in list(enumerate(steps))[6:]:
            opinion = second_opinion(game, number, budget_seconds=BRIEF / 4)
            costs = step.outlook != step.choices[0].outlook
            if opinion.verdict == "mistake":
                shown = opinion.missed or opinion
                assert shown.chance - shown.played_chance > 5
            else:
                assert opinion.verdict == ("hindsight" if costs else "fine")
                assert opinion.reason is opinion.missed is None
                assert opinion.chance - opinion.played_chance <= 10
            verdicts.add(opinion.verdict)
        assert second_opinion(game, len(steps)) is second_opinion(game, -1) is None
    assert verdicts == {"fine", "hindsight", "mistake"}


def test_the_command_reports_each_record(tmp_path):
    best = analyse(replay_record(record(GRAND)).game).opening
    assert best == Outlook(best.points, True)
    file = tmp_path / "games.sgf"
    file.write_text("\n".join([record(GRAND), "nonsense", record("1 p 2 p 0 p", game_id="8")]))
    run = CliRunner().invoke(main, ["analyse", str(file), "--json"])
    solved, bad, passed = map(json.loads, run.stdout.splitlines())
    assert (solved["id"], solved["best_points"]) == ("7", best.points)
    assert "error" in bad and run.exit_code == 1
    assert (passed["id"], passed["best_points"]) == ("8", None)
    assert (
        f"wins with {best.points} points" in CliRunner().invoke(main, ["analyse", str(file)]).stdout
    )
    file.write_bytes(bz2.compress(file.read_bytes()))
    packed = CliRunner().invoke(main, ["analyse", str(file), "--json"])
    assert json.loads(packed.stdout.splitlines()[0])["best_points"] == best.points
