"""Real games of the International Skat Server, against what that server made of them."""

import re

import pytest

from tests.support.games import shared_games
from vorhand.records.errors import BadRecord
from vorhand.records.replay import replay_record


def recorded(name):
    for line in shared_games(name).read_text().splitlines():
        words = re.search(r"\]R\[(.*?)\]", line)[1].split()
        numbers = {key: int(value) for key, value in (w.split(":") for w in words if ":" in w)}
        yield line, words, numbers


def test_games_played_out_have_the_recorded_value():
    for line, words, numbers in recorded("iss-played-out.sgf"):
        game = replay_record(line).game
        result = game.result
        if "passed" in words:
            assert (game.auction.winner, result) == (None, None), line
        else:
            found = game.declarer, result.score, result.points, result.tricks, result.count.matadors
            assert found == tuple(numbers[key] for key in "dvptm"), line


def test_games_ended_early_have_the_recorded_winner():
    for line, words, numbers in recorded("iss-ended-early.sgf"):
        game = replay_record(line).game
        if "penalty" in words:
            assert game.result is None, line
        else:
            assert (game.declarer, game.result.score > 0) == (numbers["d"], "win" in words), line


def test_no_game_survives_the_loss_of_a_card():
    for line, *_ in recorded("iss-played-out.sgf"):
        for card in re.finditer(r" [012] [CSHD][ATKQJ987](?= )", line):
            with pytest.raises(BadRecord):
                replay_record(line[: card.start()] + line[card.end() :])
