import pytest

from tests.skat.table import Table, cards, refused
from vorhand.skat.cards import DECK, ORDER_IN, POINTS, TRUMPS_IN, points_of
from vorhand.skat.deal import FOREHAND, MIDDLEHAND, REARHAND
from vorhand.skat.tricks import playable, winning_index
from vorhand_protocol.errors import CardNotHeld, MustFollow, NotYourTurn
from vorhand_protocol.moves import Play


@pytest.mark.parametrize(
    ("rank", "each", "in_the_pack"),
    [
        ("A", 11, 44),
        ("T", 10, 40),
        ("K", 4, 16),
        ("Q", 3, 12),
        ("J", 2, 8),
        ("9", 0, 0),
        ("8", 0, 0),
        ("7", 0, 0),
    ],
)
def test_card_points(rank, each, in_the_pack):
    of_rank = [card for card in DECK if card[1] == rank]
    assert [POINTS[card] for card in of_rank] == [each] * 4
    assert points_of(of_rank) == in_the_pack


def test_the_pack_has_32_cards_and_120_points():
    assert (len(set(DECK)), points_of(DECK)) == (32, 120)


def test_ace_and_ten_are_21_of_a_suits_28_points_or_30_with_the_jack():
    suits = ("HA HT", "HA HT HK HQ H9 H8 H7", "HA HT HK HQ HJ H9 H8 H7")
    assert [points_of(cards(suit)) for suit in suits] == [21, 28, 30]


@pytest.mark.parametrize("game", ["clubs", "spades", "hearts", "diamonds"])
def test_a_suit_game_has_eleven_trumps(game):
    suit = tuple(game[0].upper() + rank for rank in "ATKQ987")
    assert TRUMPS_IN[game] == cards("CJ SJ HJ DJ") + suit


def test_a_grand_has_four_trumps_and_a_null_none():
    assert (TRUMPS_IN["grand"], TRUMPS_IN["null"]) == (cards("CJ SJ HJ DJ"), ())


@pytest.mark.parametrize(
    ("game", "order"),
    [
        ("hearts", "SA ST SK SQ S9 S8 S7"),
        ("grand", "SA ST SK SQ S9 S8 S7"),
        ("null", "SA SK SQ SJ ST S9 S8 S7"),
    ],
)
def test_the_order_of_a_plain_suit(game, order):
    assert order in " ".join(ORDER_IN[game])


@pytest.mark.parametrize(
    ("game", "trick", "winner"),
    [
        ("hearts", "SK ST S9", "ST"),
        ("hearts", "S7 CA DA", "S7"),
        ("hearts", "SA H7 ST", "H7"),
        ("hearts", "SA HA DJ", "DJ"),
        ("hearts", "HJ SJ HA", "SJ"),
        ("grand", "DA CA D7", "DA"),
        ("grand", "CA DJ CT", "DJ"),
        ("grand", "DJ HJ CJ", "CJ"),
        ("null", "ST SJ S9", "SJ"),
        ("null", "SJ SQ CJ", "SQ"),
        ("null", "D7 CJ CA", "D7"),
    ],
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(game, trick, winner):
    assert cards(trick)[winning_index(game, cards(trick))] == winner


@pytest.mark.parametrize(
    ("game", "led", "hand", "allowed"),
    [
        ("spades", "HA", "HJ H7 C7", "H7"),
        ("hearts", "SA", "SJ C7 D7", "SJ C7 D7"),
        ("hearts", "H7", "SJ C7 D7", "SJ"),
        ("hearts", "CJ", "H7 CA", "H7"),
        ("grand", "CJ", "DJ CA", "DJ"),
        ("grand", "CJ", "H7 CA", "H7 CA"),
        ("null", "SA", "SJ C7", "SJ"),
        ("null", "CJ", "SJ C7", "C7"),
        ("hearts", "SA HT", "CJ H7 D7", "CJ H7 D7"),
        ("hearts", "SK", "SA S7 H7", "SA S7"),
    ],
)
def test_one_must_follow_suit_but_need_not_trump_or_beat(game, led, hand, allowed):
    assert playable(game, cards(hand), cards(led)) == cards(allowed)


def test_forehand_leads_whoever_declares_and_the_winner_leads_next():
    table = Table("H7", "HA", "H8").bid("pass 18 pass").declare("grand hand")
    assert (table.game.declarer, table.game.turn) == (REARHAND, FOREHAND)
    assert table.play("H7 HA H8").game.turn == MIDDLEHAND


def test_a_refused_card_comes_with_its_reason():
    table = Table("HA", "H7 HJ C7", "H8").forehand_wins_at(18).declare("spades hand").play("HA")
    with refused(MustFollow("hearts")):
        table.play("HJ")
    with refused(CardNotHeld("H8")):
        table.play("H8")
    with refused(NotYourTurn()):
        table.move(REARHAND, Play("H8"))
