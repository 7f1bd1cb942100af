import pytest
from msgspec.structs import replace

from vorhand.skat.scoring import with_deal

ANNA, BEN, CLARA, DORA, EMIL = range(5)


def with_game(standings, seated, declarer, score):
    playing = sorted(seated, key=lambda player: player != declarer)[:3]
    return with_deal(standings, seated, playing, "game" if score else "passed", (score, 0, 0))


def listed(seats, *games):
    standings = ()
    for declarer, score in games:
        standings = with_game(standings, range(seats), declarer, score)
    return standings


def totals(standings):
    return [line.total for line in sorted(standings, key=lambda line: line.player)]


def test_six_games_at_a_table_of_three():
    games = (ANNA, 96), (BEN, -44), (CLARA, 18), (ANNA, -36), (CLARA, 23), (CLARA, 18)
    assert [
        (line.rank, line.player, line.game_points, line.won, line.lost, line.bonus, line.total)
        for line in listed(3, *games)
    ] == [
        (1, CLARA, 59, 3, 0, 80, 289),
        (2, ANNA, 60, 1, 1, 40, 100),
        (3, BEN, -44, 0, 1, 40, -54),
    ]


def test_437_points_from_12_wins_and_3_losses_with_6_lost_by_others_make_1067():
    own = [(ANNA, 48)] * 11 + [(ANNA, 33), (ANNA, -36), (ANNA, -40), (ANNA, -48)]
    best = listed(4, *own, *[(BEN, -36), (CLARA, -36), (DORA, -36)] * 2)[0]
    assert (best.game_points, best.won, best.lost, best.total) == (437, 12, 3, 1067)


@pytest.mark.parametrize(("seats", "bonus"), [(3, 40), (4, 30), (5, 24)])
def test_a_loss_pays_everyone_else_at_the_table_and_a_win_nobody(seats, bonus):
    assert totals(listed(seats, (ANNA, -36))) == [-86] + [bonus] * (seats - 1)
    assert totals(listed(seats, (ANNA, 18))) == [68] + [0] * (seats - 1)


@pytest.mark.parametrize(
    ("score", "total"), [(-36, -86), (-48, -98), (-60, -110), (-96, -146), (-110, -160)]
)
def test_a_loss_costs_50_more(score, total):
    assert totals(listed(3, (ANNA, score)))[ANNA] == total


def test_a_passed_in_deal_scores_nothing():
    before = listed(3, (BEN, 18))
    assert listed(3, (BEN, 18), (None, 0)) == tuple(replace(line, games=2) for line in before)


def test_a_tie_goes_to_more_wins():
    standings = listed(3, (ANNA, 96), (BEN, 23), (BEN, 23))
    assert [(line.player, line.total, line.rank) for line in standings[:2]] == [
        (BEN, 146, 1),
        (ANNA, 146, 2),
    ]


def test_then_to_fewer_losses():
    standings = listed(3, (ANNA, 144), (ANNA, -36), (BEN, 18))
    assert [(line.player, line.total, line.rank) for line in standings[:2]] == [
        (BEN, 108, 1),
        (ANNA, 108, 2),
    ]


def test_players_still_level_share_a_rank():
    assert [line.rank for line in listed(4, (ANNA, 18), (BEN, 18))] == [1, 1, 3, 3]


def test_someone_who_has_left_keeps_their_line_and_gains_nothing():
    standings = with_game(listed(4, (DORA, 18)), (ANNA, BEN, EMIL), ANNA, -36)
    assert {line.player: line.total for line in standings} == {
        ANNA: -86,
        BEN: 40,
        CLARA: 0,
        DORA: 68,
        EMIL: 40,
    }
