from random import Random

import pytest

from tests.bots.self_play import computer, games_of, knowledge_of, points_per_series, random_cards
from tests.skat.table import Table, cards, contract
from tests.support.games import plausible_move, random_deal
from vorhand.bots.bidding import highest_bid
from vorhand.bots.player import choose
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.moves import Agree, Bid, Concede, Declare, Pass, PickUp, Play, TakeBack

CLUBS = "CJ SJ CA CK C9 C8 SA S7 H7 D7"


def answer(table, position, *, stand_in=False):
    return choose(knowledge_of(table.game, position), stand_in=stand_in)


def test_every_move_is_legal_wherever_random_play_leads():
    random = Random(1)
    for _ in range(600):
        game = Game.dealt(random_deal(random))
        while game.stage != "over":
            for stand_in in (False, True):
                make_move(game, game.turn, choose(knowledge_of(game, game.turn), stand_in=stand_in))
            game = make_move(game, game.turn, plausible_move(game, random))


@pytest.mark.parametrize(
    ("hand", "skat"),
    [
        ("CJ SJ HJ DJ CA CT CK CQ C9 C8", "C7 SA"),
        ("CJ SJ HJ DJ CA SA HA DA CT CK", "CQ C9"),
        ("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8", "H9 D9"),
    ],
)
@pytest.mark.parametrize("bid", [18, 264])
def test_extreme_hands_and_bids_still_get_a_legal_declaration(hand, skat, bid):
    table = Table(hand, skat=skat).forehand_wins_at(bid)
    for game in (table.game, table.pick_up().game):
        make_move(game, 0, computer(game))


def test_in_self_play_most_deals_are_played_and_most_games_won():
    results = [game.result for _, game in games_of([computer] * 3, 600) if game.result]
    verdicts = [result.verdict for result in results]
    assert len(results) > 0.85 * 600
    assert verdicts.count("won") > 0.72 * len(results)
    assert verdicts.count("overbid") < 0.02 * len(results)
    assert len({result.contract.game for result in results}) == 6


def test_it_clearly_beats_players_who_bid_alike_but_play_at_random():
    rival = random_cards(Random(2))
    own, *others = points_per_series([computer, rival, rival], 600)
    assert own > max(others) + 800


@pytest.mark.parametrize(
    ("hand", "limit"),
    [
        (CLUBS, 36),
        ("CK CQ C8 ST SQ S9 HK H9 DQ D8", 0),
        ("C7 C8 CT S7 S9 H7 H8 D7 D9 DA", 23),
        ("C7 C8 CT S7 S9 H7 H8 D7 D9 DJ", 59),
    ],
)
def test_how_far_it_bids(hand, limit):
    assert highest_bid(cards(hand), forehand=False) == limit


def test_it_bids_step_by_step_and_a_stand_in_passes():
    table = Table(middlehand=CLUBS).bid("18 yes")
    assert (answer(table, 1), answer(table, 1, stand_in=True)) == (Bid(20), Pass())
    assert answer(Table(CLUBS).bid("18"), 0, stand_in=True) == Pass()


def test_it_picks_up_and_lays_away_a_ten_without_its_ace():
    table = Table(CLUBS, skat="DT C7").forehand_wins_at(18)
    assert answer(table, 0) == PickUp()
    move = answer(table.pick_up(), 0)
    assert move.contract == contract("clubs") and "DT" in move.discards


def test_it_plays_hand_when_it_needs_no_skat():
    table = Table("CJ SJ HJ DJ CA CT SA ST HA H7").forehand_wins_at(18)
    assert answer(table, 0) == Declare(contract("grand hand"))


def test_the_declarer_draws_trumps():
    table = Table(CLUBS).forehand_wins_at(18).declare("clubs hand")
    assert answer(table, 0) in (Play("CJ"), Play("SJ"))


@pytest.mark.parametrize(("trick", "card"), [("H7 HA", "HT"), ("HA H9", "H8")])
def test_a_defender_smears_to_the_partner_and_not_to_the_declarer(trick, card):
    first, second = trick.split()
    table = Table(first, second, "HT H8 S7 S8 S9 D7 D8 D9 C7 C8").forehand_wins_at(18)
    assert answer(table.declare("grand hand").play(trick), 2) == Play(card)


def test_in_a_null_the_declarer_ducks_as_high_as_it_can():
    table = Table("HQ", "H7 HJ HA C7 C8 C9 S7 S8 S9 D7").bid("18 pass pass").declare("null hand")
    assert answer(table.play("HQ"), 1) == Play("HJ")


@pytest.mark.parametrize("stand_in", [False, True])
def test_it_accepts_concessions_and_take_backs_before_it_plays(stand_in):
    def table():
        return Table(CLUBS).forehand_wins_at(18).declare("clubs hand")

    conceded = table().move(1, Concede()).move(2, Concede())
    assert answer(conceded, 0, stand_in=stand_in) == Agree()
    assert answer(table().play("CJ").move(0, TakeBack()), 1, stand_in=stand_in) == Agree()
