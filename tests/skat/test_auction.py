import pytest

from tests.skat.table import Table, refused
from vorhand.skat.deal import FOREHAND, MIDDLEHAND, REARHAND
from vorhand.skat.value import BID_VALUES
from vorhand_protocol.errors import IllegalBid, NotOffered, NotYourTurn
from vorhand_protocol.moves import Bid


@pytest.mark.parametrize(
    ("calls", "revolution", "jumps"),
    [
        ("18", False, False),
        ("20", False, True),
        ("90 yes 96", False, False),
        ("90 yes 96", True, True),
        ("90 yes 92", True, False),
    ],
)
def test_a_bid_jumps_by_the_ladder_of_the_rules_in_force(calls, revolution, jumps):
    assert Table(revolution=revolution).bid(calls).prompt.jumps == jumps


def test_the_63_bids():
    ladder = """
        18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72 77 80 81 84 88 90
        96 99 100 108 110 117 120 121 126 130 132 135 140 143 144 150 153 154 156 160 162 165 168
        170 176 180 187 192 198 204 216 240 264"""
    assert list(BID_VALUES) == [int(value) for value in ladder.split()]
    assert len(BID_VALUES) == 63


@pytest.mark.parametrize(
    ("calls", "declarer", "bid"),
    [
        ("18 yes 20 yes 22 pass  23 yes pass", MIDDLEHAND, 23),
        ("18 yes 20 yes 22 yes 23 yes 24 yes 27 yes 30 yes pass  pass", FOREHAND, 30),
        ("18 pass  pass", MIDDLEHAND, 18),
        ("18 pass  20 pass", REARHAND, 20),
        ("pass  18 yes pass", FOREHAND, 18),
        ("pass  18 pass", REARHAND, 18),
        ("18 yes pass  48 yes pass", FOREHAND, 48),
        ("pass  pass  18", FOREHAND, 18),
        ("264 yes pass  pass", FOREHAND, 264),
    ],
)
def test_whoever_bid_or_held_the_most_declares(calls, declarer, bid):
    game = Table().bid(calls).game
    assert (game.stage, game.turn, game.auction.bid) == ("declaring", declarer, bid)


def test_three_passes_end_the_game_without_a_result():
    game = Table().bid("pass pass pass").game
    assert (game.stage, game.result) == ("over", None)


@pytest.mark.parametrize("value", BID_VALUES)
def test_any_higher_value_may_be_bid(value):
    assert Table().bid(str(value)).prompt.value == value


@pytest.mark.parametrize(
    ("calls", "value", "lowest"),
    [
        ("", 17, 18),
        ("", 19, 18),
        ("", 47, 18),
        ("", 69, 18),
        ("", 256, 18),
        ("", 360, 18),
        ("20 yes", 20, 22),
        ("24 pass", 23, 27),
        ("pass pass", 20, 18),
        ("264 yes", 264, None),
    ],
)
def test_other_bids_are_refused(calls, value, lowest):
    table = Table().bid(calls)
    with refused(IllegalBid(lowest)):
        table.bid(str(value))


@pytest.mark.parametrize(("calls", "call"), [("", "yes"), ("18", "20"), ("pass pass", "yes")])
def test_one_says_and_the_other_hears(calls, call):
    table = Table().bid(calls)
    with refused(NotOffered()):
        table.bid(call)


def test_a_pass_is_final():
    table = Table().bid("pass 18 yes")
    with refused(NotYourTurn()):
        table.move(MIDDLEHAND, Bid(20))
