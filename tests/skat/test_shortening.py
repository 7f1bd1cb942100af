"""What a concession or a claim is worth."""

import pytest

from tests.skat.table import Table, cards, stake
from vorhand.skat.result import (
    Taken,
    cheapest_loss,
    claimed,
    declarer_conceded,
    defenders_conceded,
    fouled,
)
from vorhand_protocol.moves import Agree, Concede

NOTHING = Taken(0, 0, 0, 0)


def standing(text):
    """From "61 in 4, 20 in 2": points and tricks, the declarer's first."""
    return Taken(*(int(word) for word in text.replace(",", "").split() if word != "in"))


@pytest.mark.parametrize(
    ("game", "bid", "so_far", "score"),
    [
        ("clubs", 18, "0 in 0, 0 in 0", -48),
        ("clubs hand", 18, "0 in 0, 0 in 0", -72),
        ("clubs hand schneider", 18, "0 in 0, 0 in 0", -120),
        ("clubs ouvert", 18, "0 in 0, 0 in 0", -192),
        ("clubs", 40, "0 in 0, 0 in 0", -96),
        ("clubs", 18, "0 in 0, 89 in 8", -48),
        ("clubs", 18, "0 in 0, 90 in 8", -72),
        ("clubs", 18, "60 in 4, 0 in 0", -48),
        ("null", 18, "0 in 0, 100 in 9", -46),
        # A game that is already won stays won.
        ("clubs", 18, "61 in 4, 0 in 0", 24),
        ("clubs", 18, "90 in 7, 0 in 0", 36),
        ("clubs hand schneider", 18, "90 in 7, 0 in 0", 60),
        ("clubs", 36, "90 in 7, 0 in 0", 36),
        # 61 points are not enough for an announcement, or for a bid that needs schneider.
        ("clubs hand schneider", 18, "89 in 7, 0 in 0", -120),
        ("clubs hand schwarz", 18, "120 in 9, 0 in 0", -168),
        ("clubs", 36, "89 in 7, 0 in 0", -72),
    ],
)
def test_the_declarer_concedes(game, bid, so_far, score):
    result = declarer_conceded(stake(game, "CJ", bid), standing(so_far))
    assert (result.ending, result.score) == ("declarer_conceded", score)


@pytest.mark.parametrize(
    ("game", "bid", "so_far", "score"),
    [
        ("clubs", 18, "0 in 0, 0 in 0", 24),
        ("clubs", 18, "89 in 8, 0 in 0", 24),
        ("clubs", 18, "90 in 8, 0 in 0", 36),
        ("clubs", 18, "0 in 0, 59 in 3", 24),
        ("clubs hand schneider", 18, "0 in 0, 30 in 2", 60),
        ("clubs ouvert", 18, "0 in 0, 0 in 0", 96),
        ("null ouvert", 18, "0 in 0, 100 in 5", 46),
        # With the level that the bid needs, while that is possible.
        ("clubs", 36, "0 in 0, 30 in 2", 36),
        ("clubs", 36, "0 in 0, 31 in 2", -72),
        ("clubs", 48, "0 in 0, 0 in 0", 48),
        ("clubs", 48, "0 in 0, 0 in 1", -96),
        ("clubs", 50, "0 in 0, 0 in 0", -120),
        # A game that is already lost stays lost.
        ("clubs", 18, "0 in 0, 60 in 3", -48),
        ("clubs", 18, "0 in 0, 90 in 6", -72),
    ],
)
def test_the_defenders_concede(game, bid, so_far, score):
    result = defenders_conceded(stake(game, "CJ", bid), standing(so_far))
    assert (result.ending, result.score) == ("defenders_conceded", score)


@pytest.mark.parametrize(
    ("game", "so_far", "points", "tricks", "score"),
    [
        ("clubs", "20 in 2, 31 in 2", 89, 8, 24),
        ("clubs", "20 in 2, 30 in 2", 90, 8, 36),
        ("clubs", "20 in 2, 0 in 0", 120, 10, 48),
        ("clubs", "20 in 2, 60 in 4", 60, 6, -48),
        ("null", "20 in 0, 30 in 2", 20, 0, 23),
    ],
)
def test_a_claim_gives_the_rest_to_the_declarer_and_in_a_null_away(
    game, so_far, points, tricks, score
):
    result = claimed(stake(game, "CJ"), standing(so_far))
    assert (result.points, result.tricks, result.score) == (points, tricks, score)


@pytest.mark.parametrize(
    ("holding", "bid", "game", "score"),
    [
        ("CJ", 18, "diamonds", -36),
        ("CJ", 24, "clubs", -48),
        ("CJ HJ", 30, "hearts", -60),
        ("CJ", 48, "clubs", -96),
        ("CJ SJ HJ", 18, "diamonds", -72),
        ("HA", 18, "hearts", -100),
    ],
)
def test_the_cheapest_loss_is_twice_the_bid_unless_the_matadors_cost_more(
    holding, bid, game, score
):
    result = cheapest_loss(cards(holding), bid, NOTHING)
    assert (result.contract.game, result.score) == (game, score)


@pytest.mark.parametrize(
    ("game", "holding", "bid", "score"),
    [
        ("hearts", "SJ", 40, -80),
        ("hearts", "SJ", 30, 30),
        ("hearts", "CJ", 40, 40),
        ("grand hand schwarz", "SJ", 18, -336),
        # Without 7, the trumps that are sure to be lost hold 33 points.
        ("hearts", "HQ", 90, -180),
        ("hearts", "HK", 80, 80),
    ],
)
def test_a_level_that_the_missing_trumps_deny_is_never_awarded(game, holding, bid, score):
    assert defenders_conceded(stake(game, holding, bid), NOTHING).score == score
    assert fouled(stake(game, holding, bid), NOTHING, by_declarer=False).score == score


@pytest.mark.parametrize(
    ("forehand", "middlehand", "skat", "game", "bid", "score"),
    [
        ("SJ HA HT HK HQ H9 H8 CA SA DA", "CJ", "D7 D8", "hearts hand", 50, -100),
        # With 1 through the skat, while the highest trump in play is a defender's.
        ("HJ HA HT HK HQ H9 H8 CA SA DA", "SJ", "CJ D8", "hearts hand", 50, -100),
        # Only one of a defender's two jacks can fall under the declarer's.
        ("CJ CA CT CK SA ST SK HA HT DA", "SJ HJ", "DJ D7", "grand hand schwarz", 18, -336),
        ("CJ CA CT CK SA ST SK HA HT DA", "SJ H7", "DJ D7", "grand hand schwarz", 18, 168),
    ],
)
def test_online_the_cards_decide_which_level_is_within_reach(
    forehand, middlehand, skat, game, bid, score
):
    table = Table(forehand, middlehand + " C7 C8 C9 S7 S8 S9 D9 DQ", "", skat)
    table.forehand_wins_at(bid).declare(game)
    table.move(1, Concede()).move(2, Concede()).move(0, Agree())
    assert table.result.score == score
