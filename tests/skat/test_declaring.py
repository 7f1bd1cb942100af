import pytest

from tests.skat.table import Table, cards, contract, refused
from vorhand_protocol.errors import (
    CardNotHeld,
    IllegalContract,
    NotOffered,
    NullBelowBid,
    WrongDiscards,
)

HAND = "CJ SJ CA CT CK C9 SA S7 H7 D7"


def won_at(bid):
    return Table(HAND, skat="HA DT").forehand_wins_at(bid)


def nulls_offered(table):
    return [w.count.value for w in table.prompt.contracts if w.contract.game == "null"]


def test_any_two_cards_may_be_discarded_and_their_points_count():
    game = won_at(18).pick_up().declare("clubs", discarding="CJ DT").game
    assert set(game.hands[0]) == set(cards("SJ CA CT CK C9 SA S7 H7 D7 HA"))
    assert game.taken().points == 12


def test_a_discarded_jack_still_counts_for_the_matadors():
    assert (
        won_at(18).pick_up().declare("clubs", discarding="CJ SJ").game.declaration().matadors == 2
    )


@pytest.mark.parametrize("discards", ["", "H7", "H7 D7 S7", "H7 H7", "H7 H7 D7"])
def test_one_three_or_twice_the_same_card_cannot_be_discarded(discards):
    table = won_at(18).pick_up()
    with refused(WrongDiscards(2)):
        table.declare("clubs", discards)
    assert table.game == won_at(18).pick_up().game


def test_only_ones_own_cards_can_be_discarded():
    with refused(CardNotHeld("DA")):
        won_at(18).pick_up().declare("clubs", discarding="H7 DA")


def test_a_hand_game_has_no_discards():
    with refused(WrongDiscards(0)):
        won_at(18).declare("clubs hand", discarding="H7 D7")


@pytest.mark.parametrize(
    "game", ["clubs hand", "clubs schneider", "grand schwarz", "grand ouvert", "null hand"]
)
def test_nothing_is_announced_after_picking_up(game):
    with refused(IllegalContract()):
        won_at(18).pick_up().declare(game, discarding="H7 D7")


@pytest.mark.parametrize("game", ["clubs", "null", "null hand schneider"])
def test_without_the_skat_only_a_hand_game_can_be_named(game):
    with refused(IllegalContract()):
        won_at(18).declare(game)


def test_the_skat_is_picked_up_once_and_the_declaration_is_final():
    with refused(NotOffered()):
        won_at(18).pick_up().pick_up()
    with refused(NotOffered()):
        won_at(18).declare("clubs hand").declare("grand hand")


@pytest.mark.parametrize(
    ("bid", "after_picking_up", "hand"),
    [
        (23, [23, 46], [35, 59]),
        (24, [46], [35, 59]),
        (36, [46], [59]),
        (46, [46], [59]),
        (48, [], [59]),
        (60, [], []),
    ],
)
def test_only_nulls_that_reach_the_bid_are_offered(bid, after_picking_up, hand):
    assert nulls_offered(won_at(bid)) == hand
    assert nulls_offered(won_at(bid).pick_up()) == after_picking_up


def test_a_null_below_the_bid_is_refused():
    with refused(NullBelowBid(23, 24)):
        won_at(24).pick_up().declare("null", discarding="HA DT")


def test_a_suit_game_is_never_too_low():
    assert won_at(264).declare("diamonds hand").game.contract == contract("diamonds hand")


def test_null_ouvert_opens_the_ten_cards_kept():
    game = won_at(18).pick_up().declare("null ouvert", discarding="HA DT").game
    assert game.shown
    assert game.hands[0] == cards(HAND)


def test_the_worth_of_a_hand_game_does_not_betray_the_skat():
    prompts = [Table(HAND, skat=skat).forehand_wins_at(18).prompt for skat in ("HJ DJ", "H8 D8")]
    assert prompts[0] == prompts[1]
