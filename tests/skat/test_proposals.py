"""Who may concede, claim or take back, and who must agree."""

import pytest

from tests.skat.table import Table, refused
from vorhand_protocol.errors import NotOffered
from vorhand_protocol.moves import Agree, Claim, Concede, Decline, TakeBack, Withdraw

DECLARER, LEFT, RIGHT = 0, 1, 2
TWO_TRICKS = "CA C9 C7  SA S9 S7"


def grand(skat="H8 D8"):
    table = Table("CJ SJ CA CT SA ST HA HT DA H7", "C9 CK S9 SK H9 HK", "C7 C8 S7 S8 HQ", skat)
    return table.forehand_wins_at(18).declare("grand hand")


@pytest.mark.parametrize("played", ["", "CA", "CA C9 C7"])
def test_the_declarer_concedes_alone_with_nine_cards_or_more(played):
    assert grand().play(played).move(DECLARER, Concede()).result.score == -192


@pytest.mark.parametrize("defender", [LEFT, RIGHT])
def test_with_eight_cards_one_defender_must_agree(defender):
    table = grand().play("CA C9 C7  SA").move(DECLARER, Concede())
    assert table.game.stage == "playing"
    assert table.move(defender, Agree()).result.ending == "declarer_conceded"


def test_one_defenders_yes_outweighs_the_others_no():
    table = grand().play(TWO_TRICKS).move(DECLARER, Concede())
    assert table.move(LEFT, Decline()).move(RIGHT, Agree()).result.verdict == "gave_up"


def test_both_defenders_concede_and_the_declarer_accepts():
    table = grand().move(RIGHT, Concede()).play("CA C9 C7").move(LEFT, Concede())
    assert table.game.stage == "playing"
    assert table.move(DECLARER, Agree()).result.score == 96


def test_the_declarer_may_play_on_instead():
    table = grand().move(LEFT, Concede()).move(RIGHT, Concede()).play("CA")
    assert table.game == grand().play("CA").game


def test_a_defenders_offer_changes_nothing_for_the_others():
    before, after = grand(), grand().move(LEFT, Concede())
    assert after.game.pending is None
    assert all(after.offers(other) == before.offers(other) for other in (DECLARER, RIGHT))


def test_a_concession_does_not_tell_which_defender_gave_up_first():
    left_first = grand().move(LEFT, Concede()).move(RIGHT, Concede())
    assert left_first.game == grand().move(RIGHT, Concede()).move(LEFT, Concede()).game


def test_a_withdrawn_offer_does_not_count():
    table = grand().move(LEFT, Concede()).move(LEFT, Withdraw()).move(RIGHT, Concede())
    assert table.game.pending is None


def test_a_claim_shows_the_cards_and_needs_both_defenders():
    table = grand().play(TWO_TRICKS).move(DECLARER, Claim()).move(LEFT, Agree())
    assert (table.game.shown, table.game.stage) == (True, "playing")
    result = table.move(RIGHT, Agree()).result
    assert (result.ending, result.tricks, result.score) == ("claimed", 10, 144)


def test_after_a_declined_claim_play_goes_on_with_open_cards():
    table = grand().move(DECLARER, Claim()).move(LEFT, Agree()).move(RIGHT, Decline())
    assert (table.game.shown, table.game.pending, table.game.stage) == (True, None, "playing")


def test_a_defenders_card_declines_a_claim_but_the_declarers_does_not():
    table = grand().move(DECLARER, Claim()).play("CA")
    assert "agree" in table.offers(RIGHT)
    assert "agree" not in table.play("C9").offers(RIGHT)


def test_a_proposal_cannot_be_repeated_before_the_next_card():
    table = grand().move(DECLARER, Claim()).move(LEFT, Decline())
    with refused(NotOffered()):
        table.move(DECLARER, Claim())
    assert "claim" in table.play("CA").offers(DECLARER)


def test_a_defender_cannot_claim_and_nobody_agrees_with_themselves():
    with refused(NotOffered()):
        grand().move(LEFT, Claim())
    with refused(NotOffered()):
        grand().move(DECLARER, Claim()).move(DECLARER, Agree())


def test_a_take_back_undoes_ones_last_card_and_all_since():
    table = grand().play("CA C9 C7  SA").move(LEFT, TakeBack())
    assert table.move(DECLARER, Agree()).move(RIGHT, Agree()).game == grand().play("CA").game


def test_any_card_ends_a_request_to_take_back():
    table = grand().play("CA C9").move(LEFT, TakeBack()).move(DECLARER, Agree()).play("C7")
    assert table.game == grand().play("CA C9 C7").game


def test_there_is_nothing_to_take_back_before_ones_first_card():
    assert "take_back" not in grand().play("CA").offers(LEFT)


def test_offers_do_not_betray_that_the_skat_has_won_the_game():
    tricks = "CA CK C7  CT C9 C8  SA SK S7  ST S9 S8"
    rich, poor = grand(skat="DT DK").play(tricks), grand(skat="D7 D8").play(tricks)
    assert poor.game.taken().points < 61 <= rich.game.taken().points
    assert all(rich.offers(position) == poor.offers(position) for position in range(3))
