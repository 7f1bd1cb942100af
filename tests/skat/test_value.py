import pytest

from tests.skat.table import cards, contract, scored
from vorhand.skat.cards import TRUMPS_IN
from vorhand.skat.value import BASE_VALUES, BID_VALUES, CONTRACTS, count, matadors_of

JACKS = "CJ SJ HJ DJ"


def every_value(game):
    return {
        count(played, matadors, schneider, schwarz).value
        for played in CONTRACTS
        if played.game == game
        for matadors in range(1, max(len(TRUMPS_IN[game]), 1) + 1)
        for schneider, schwarz in ((False, False), (True, False), (True, True))
    }


def test_base_values():
    assert BASE_VALUES == {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}


@pytest.mark.parametrize(
    ("game", "holding", "matadors"),
    [
        ("clubs", "CJ SJ", 2),
        ("grand", "CJ SJ DJ", 2),
        ("hearts", "CJ HJ", 1),
        ("hearts", "CJ SJ HJ", 3),
        ("hearts", "SJ HJ DJ", -1),
        ("hearts", "HJ", -2),
        ("hearts", "CJ SJ HJ DJ HA HT HQ", 6),
        ("hearts", "HK SA", -6),
        ("hearts", "CJ SJ HJ DJ HA HT HK HQ H9 H8 H7", 11),
        ("hearts", "CA SA", -11),
        ("grand", "CJ SJ HJ DJ CA", 4),
        ("grand", "CA", -4),
        ("null", JACKS, 0),
    ],
)
def test_matadors(game, holding, matadors):
    assert matadors_of(game, cards(holding)) == matadors


@pytest.mark.parametrize(
    ("game", "holding", "points", "tricks", "score"),
    [
        ("diamonds", "SJ", 61, 5, 18),
        ("diamonds", "CJ", 61, 5, 18),
        ("spades", "SJ", 61, 5, 22),
        ("clubs", "SJ", 61, 5, 24),
        ("clubs", "CJ", 61, 5, 24),
        ("hearts", "CJ SJ", 61, 5, 30),
        ("spades", "HJ", 61, 5, 33),
        ("clubs", "CJ SJ", 61, 5, 36),
        ("diamonds", "CJ SJ HJ", 61, 5, 36),
        ("hearts", "CJ SJ HJ", 61, 5, 40),
        ("clubs", "CJ SJ HJ", 61, 5, 48),
        ("grand", "CJ", 61, 5, 48),
        ("clubs hand", "CJ SJ", 61, 5, 48),
        ("spades hand", "DJ", 61, 5, 55),
        ("grand", "CJ SJ DJ", 61, 5, 72),
        ("grand", "CJ SJ HJ", 61, 5, 96),
        ("spades", "CJ SJ", 89, 8, 33),
        ("spades", "CJ SJ", 90, 8, 44),
        ("hearts hand", "CJ", 90, 8, 40),
        ("spades hand schneider", "DJ", 90, 8, 77),
        ("grand", JACKS, 90, 8, 144),
        ("clubs ouvert", "CJ SJ", 120, 10, 108),
        ("grand hand schwarz", JACKS, 120, 10, 240),
        ("grand ouvert", JACKS, 120, 10, 264),
        # A trick without points saves from schwarz.
        ("clubs", "CJ", 120, 9, 36),
        ("clubs", "CJ", 120, 10, 48),
        ("clubs hand schneider", "CJ", 120, 10, 72),
    ],
)
def test_a_won_game_scores_its_value(game, holding, points, tricks, score):
    assert scored(game, holding, points=points, tricks=tricks).score == score


@pytest.mark.parametrize(
    ("game", "holding", "points", "tricks", "score"),
    [
        ("clubs", "CJ SJ", 60, 5, -72),
        ("spades", "SJ", 60, 5, -44),
        ("diamonds", "CJ", 60, 5, -36),
        ("spades hand", "DJ", 60, 5, -110),
        ("clubs", "CJ", 31, 2, -48),
        ("clubs", "CJ", 30, 2, -72),
        # Schwarz goes by tricks: an empty trick prevents it, and points in the skat do not.
        ("clubs", "CJ", 0, 1, -72),
        ("clubs", "CJ", 22, 0, -96),
    ],
)
def test_a_lost_game_costs_twice_its_value(game, holding, points, tricks, score):
    result = scored(game, holding, points=points, tricks=tricks)
    assert (result.verdict, result.score) == ("too_few_points", score)


@pytest.mark.parametrize(
    ("game", "points", "tricks", "score"),
    [
        ("clubs hand schneider", 89, 8, -120),
        ("clubs hand schneider", 30, 2, -120),
        ("clubs hand schneider", 0, 0, -120),
        ("clubs hand schwarz", 120, 9, -168),
        ("clubs hand schwarz", 0, 0, -168),
        ("clubs ouvert", 120, 9, -192),
    ],
)
def test_a_missed_announcement_loses_at_its_level_and_no_higher(game, points, tricks, score):
    result = scored(game, "CJ", points=points, tricks=tricks)
    assert (result.verdict, result.score) == ("announcement_missed", score)


@pytest.mark.parametrize(
    ("game", "holding", "bid", "lost", "rescued_by_schneider"),
    [
        ("hearts", "CJ", 24, -60, 30),
        ("hearts", "CJ HJ", 30, -60, 30),
        ("spades hand", "CJ HJ", 44, -88, 44),
        ("clubs hand", "CJ HJ", 46, -96, 48),
        ("diamonds hand", "CJ", 40, -90, -90),
    ],
)
def test_an_overbid_loses_the_multiple_that_reaches_the_bid(
    game, holding, bid, lost, rescued_by_schneider
):
    result = scored(game, holding, bid=bid, points=70)
    assert (result.verdict, result.score) == ("overbid", lost)
    assert scored(game, holding, bid=bid, points=90).score == rescued_by_schneider


def test_an_overbid_shows_why():
    result = scored("diamonds hand", "CJ", bid=40)
    assert (result.count.matadors, result.count.levels) == (1, ("game", "hand"))
    assert (result.count.value, result.bid, result.charged) == (27, 40, 45)


@pytest.mark.parametrize(("bid", "score"), [(18, -60), (30, -60), (33, -80)])
def test_a_loss_is_the_larger_of_the_value_and_what_the_bid_needs(bid, score):
    assert scored("hearts", "CJ", bid=bid, points=30).score == score


@pytest.mark.parametrize(
    ("game", "value"),
    [("null", 23), ("null hand", 35), ("null ouvert", 46), ("null ouvert hand", 59)],
)
def test_a_null_has_a_fixed_value_and_no_levels(game, value):
    won, lost = scored(game, JACKS, points=0, tricks=0), scored(game, JACKS, points=0, tricks=1)
    assert (won.score, won.count.levels, won.count.matadors) == (value, (), 0)
    assert (lost.score, lost.verdict) == (-2 * value, "took_a_trick")


def test_the_levels_are_counted_in_their_spoken_order():
    spoken = "game hand schneider schneider_announced schwarz schwarz_announced ouvert"
    assert count(contract("grand ouvert"), 4).levels == tuple(spoken.split())


@pytest.mark.parametrize(
    ("game", "picked_up", "hand", "ouvert"),
    [
        ("diamonds", 126, 153, 162),
        ("hearts", 140, 170, 180),
        ("spades", 154, 187, 198),
        ("clubs", 168, 204, 216),
        ("grand", 168, 240, 264),
    ],
)
def test_the_highest_values(game, picked_up, hand, ouvert):
    all_trumps = " ".join(TRUMPS_IN[game])
    games = (game, f"{game} hand schwarz", f"{game} ouvert")
    scores = [scored(played, all_trumps, points=120, tricks=10).score for played in games]
    assert scores == [picked_up, hand, ouvert]


@pytest.mark.parametrize("game", BASE_VALUES)
def test_multipliers_run_from_2_to_18_and_in_a_grand_to_11(game):
    highest = 11 if game == "grand" else 18
    assert every_value(game) == {BASE_VALUES[game] * n for n in range(2, highest + 1)}


def test_which_games_have_which_value_up_to_90():
    table = """
        18 D2, 20 H2, 22 S2, 23 N, 24 C2, 27 D3, 30 H3, 33 S3, 35 N, 36 D4 C3, 40 H4, 44 S4, 45 D5,
        46 N, 48 C4 G2, 50 H5, 54 D6, 55 S5, 59 N, 60 H6 C5, 63 D7, 66 S6, 70 H7, 72 D8 C6 G3,
        77 S7, 80 H8, 81 D9, 84 C7, 88 S8, 90 D10 H9"""

    def games_worth(value):
        yield from ["N"] * (value in every_value("null"))
        for game, base in BASE_VALUES.items():
            if value in every_value(game):
                yield f"{game[0].upper()}{value // base}"

    rows = [[str(value), *games_worth(value)] for value in BID_VALUES if value <= 90]
    assert rows == [row.split() for row in table.split(",")]
