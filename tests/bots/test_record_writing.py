"""A review written as an ISS record replays to the same game."""

from random import Random

import pytest

from tests.bots.finished_games import finished, positions_of, review_of
from tests.records.writing import AUCTION, record
from tests.support.games import plausible_move, shared_games
from vorhand.records.iss import id_of
from vorhand.records.replay import replay_record
from vorhand.records.writing import can_be_recorded, record_of
from vorhand.skat.turns import make_move
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.moves import Agree, Claim, Pass


def random_game(seed, rules=ISKO):
    random = Random(seed)
    return finished(seed, lambda game: plausible_move(game, random), rules)


def test_random_games_come_back_whole():
    for seed in range(1000):
        review = review_of(random_game(seed))
        assert can_be_recorded(review)
        assert review_of(replay_record(record_of(review)).game) == review


@pytest.mark.parametrize("name", ["iss-played-out.sgf", "iss-ended-early.sgf"])
def test_recorded_games_come_back_whole(name):
    for line in shared_games(name).read_text(encoding="utf-8").splitlines():
        game = replay_record(line).game
        if game.opening_hands:
            assert review_of(replay_record(record_of(review_of(game))).game) == review_of(game)


def test_a_claim_comes_back_at_its_value():
    for seed in range(200):
        random = Random(seed)
        states = list(positions_of(seed, lambda game, random=random: plausible_move(game, random)))
        if playing := [game for game in states if game.stage == "playing"]:
            game = random.choice(playing)
            game = make_move(game, game.declarer, Claim())
            for defender in game.pending.awaiting:
                game = make_move(game, defender, Agree())
            line = record_of(review_of(game))
            assert f"v:{game.result.score} " in line
            assert replay_record(line).game.result == game.result


@pytest.mark.parametrize(
    ("declaring", "written"),
    [
        ("0 s w H8.D7 0 NO.CA.CT", "0 NO.CA.CT.CJ.SJ.SA.ST.HA.HT.D8.H7.H8.D7 "),
        ("0 GO", "0 GHZO.CJ.SJ.CA.CT.SA.ST.HA.HT.D8.H7 "),
        ("0 GH", "0 GH "),
    ],
)
def test_an_ouvert_carries_its_open_hand(declaring, written):
    game = replay_record(record(f"{AUCTION} {declaring} 0 RE")).game
    assert written in record_of(review_of(game))


def test_names_stay_text():
    review = review_of(random_game(1))
    line = record_of(review, ["a]MV[1 p", "two\nlines\u2028", "Jürgen]ID[9] ;)"])
    assert (
        len(line.splitlines()) == 1 and "Jürgen" in line and id_of(line) == str(review.row.number)
    )
    assert review_of(replay_record(line).game) == review


def test_a_ramsch_has_no_record():
    random = Random(1)

    def move_in(game):
        return Pass() if game.stage == "auction" else plausible_move(game, random)

    assert not can_be_recorded(review_of(finished(1, move_in, HouseRules(all_pass="ramsch"))))
