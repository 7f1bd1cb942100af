from random import Random

import pytest

from tests.records.writing import AUCTION, DEAL, GRAND, PICKED_UP, TRICKS, random_record, record
from vorhand.records.errors import BadRecord
from vorhand.records.replay import replay_record
from vorhand.skat.game import Game
from vorhand.skat.turns import make_move
from vorhand_protocol.game import Contract

DECLARED = f"{PICKED_UP} 0 G.H8.D7"


def after_tricks(count):
    return " ".join([DECLARED, *TRICKS.split()[: 6 * count]])


def test_a_game_is_scored_from_its_moves_whatever_its_result_says():
    line = record(GRAND).replace("R[]", "R[d:1 loss v:-48 p:3 t:1]")
    game = replay_record(line).game
    result = game.result
    assert (game.declarer, result.score, result.points, result.tricks) == (0, 96, 99, 9)


def test_random_games_come_back_as_they_were_played():
    random = Random(1)
    for _ in range(500):
        line, game, moves = random_record(random)
        replay = replay_record(line)
        assert (replay.deal, list(replay.moves), replay.game) == (game.deal, moves, game)


@pytest.mark.parametrize(
    ("spelled", "contract"),
    [
        ("HH", Contract("hearts", hand=True)),
        ("SSH", Contract("spades", hand=True, announced="schneider")),
        ("SS", Contract("spades", hand=True, announced="schneider")),
        ("CZH", Contract("clubs", hand=True, announced="schwarz")),
        ("GO", Contract("grand", hand=True, announced="schwarz", ouvert=True)),
        ("DOZSH", Contract("diamonds", hand=True, announced="schwarz", ouvert=True)),
        ("NOH.CA.CA.??", Contract("null", hand=True, ouvert=True)),
        ("s w D7.H8 0 NO.CA.CT.CA.S7", Contract("null", ouvert=True)),
        ("s w ??.?? 0 N 0 CA.CT", Contract("null")),
    ],
)
def test_declarations(spelled, contract):
    assert replay_record(record(f"{AUCTION} 0 {spelled} 0 RE")).game.contract == contract


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        (f"{DECLARED} 0 RE", -144),
        (f"{after_tricks(3)} 0 RE", -144),
        (f"{after_tricks(3)} 0 SC 0 RE", -144),
        (f"{after_tricks(3)} 1 RE 0 RE", -144),
        (f"{after_tricks(8)} 0 RE", 96),
        (f"{after_tricks(3)} w TI.0", -144),
        (f"{after_tricks(3)} 0 SC 0 SC 1 RE 2 RE", 120),
        (f"{after_tricks(3)} 0 SC 0 CT 2 RE 1 CK 1 RE", 120),
        (f"{after_tricks(3)} 1 RE 0 SC 2 RE", 120),
        (f"{after_tricks(3)} 0 SC 1 RE w LE.2", 72),
        (f"{DECLARED} 2 RE 0 CJ 2 RE 1 RE", 72),
        (f"{DECLARED} w LE.1", 72),
        (f"{DECLARED} 1 RE w LE.1", 72),
        (f"{DECLARED} 2 RE w TI.1", 72),
        (f"{DECLARED} 0 ?? w LE.2", 72),
        (f"{PICKED_UP} 0 G w LE.0", -144),
        (f"{PICKED_UP} 0 G 0 RE", -144),
        (f"{PICKED_UP} 0 G 1 RE 2 RE", 72),
        (f"{PICKED_UP} 0 G.??.?? w LE.1", 72),
        ("1 18 2 RE 0 y 1 p 2 p 0 GH 1 RE", 96),
        (f"{DECLARED} 0 SC 1 RE {TRICKS}", 96),
        (f"{GRAND} w LE.0", 96),
    ],
)
def test_resigning_leaving_and_showing_become_moves_of_the_rules(moves, score):
    replay = replay_record(record(moves))
    game = Game.dealt(replay.deal)
    for position, move in replay.moves:
        game = make_move(game, position, move)
    assert (game, game.result.score) == (replay.game, score)


def test_on_iss2_the_first_defender_resigns_for_both():
    assert replay_record(record(f"{DECLARED} 2 RE", server="ISS2")).game.result.score == 72


def test_a_declarer_who_resigns_before_declaring_loses_the_cheapest_game():
    assert replay_record(record(f"{PICKED_UP} 0 RE")).game.result.score == -54


@pytest.mark.parametrize(
    "moves",
    ["1 p 2 p 0 p", "w LE.1", "1 18 w TI.0", f"{AUCTION} w TI.0", f"{AUCTION} 0 s w LE.2"],
)
def test_without_a_declaration_there_is_no_result(moves):
    game = replay_record(record(moves)).game
    assert (game.stage, game.result) == ("over", None)


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("0 18", "move 2, '0 18': forehand is out of turn: middlehand is to bid or pass"),
        ("1 19", "a bid must be a game value of 18 or more"),
        ("1 20 0 y 1 20", "a bid must be a game value of 22 or more"),
        ("1 264 0 y 1 264", "no higher bid exists"),
        ("1 p 2 p 0 20", "after two passes forehand plays at 18 or passes"),
        ("1 y", "not possible now: middlehand is to bid or pass"),
        ("1 18 0 20", "not possible now: forehand is to hold or pass"),
        ("1 " + "9" * 5000, "there is no such move"),
        ("3 18", "seat 0, 1 or 2"),
        ("w LE.3", "only seat 0, 1 or 2 can time out or leave"),
        (f"w {DEAL}", "the server has nothing to show now"),
        (f"{AUCTION} 1 s", "middlehand is out of turn"),
        (f"{AUCTION} w H8.D7", "the server has nothing to show now"),
        (f"{AUCTION} 0 s w H8.DA", "the skat that was dealt is H8.D7"),
        (f"{AUCTION} 0 s w H8.H8", "the skat that was dealt is H8.D7"),
        (f"{AUCTION} 0 s w H8", "the skat that was dealt is H8.D7"),
        (f"{AUCTION} 0 s 0 G.H8.D7", "the server must show it first"),
        (f"{AUCTION} 0 G", "cannot be declared without picking up"),
        (f"{AUCTION} 0 GH.H7.D8", "a hand game has no discards"),
        (f"{AUCTION} 0 GHH", "there is no such move"),
        (f"{AUCTION} 0 NHS", "cannot be declared"),
        (f"{AUCTION} 0 ??", "no card is due"),
        (f"{PICKED_UP} 0 GH", "move 8, '0 GH': that game cannot be declared after picking up"),
        (f"{PICKED_UP} 0 GO.H8.D7", "cannot be declared after picking up"),
        (f"{PICKED_UP} 0 G.H8", "exactly 2 different cards must be discarded"),
        (f"{PICKED_UP} 0 G.H8.H8", "exactly 2 different cards must be discarded"),
        (f"{PICKED_UP} 0 G.H8.D7.H7", "exactly 2 different cards must be discarded"),
        (f"{PICKED_UP} 0 G 0 CJ", "exactly 2 different cards must be discarded"),
        (f"{PICKED_UP} 0 G 1 H8.D7", "middlehand is out of turn"),
        (f"{PICKED_UP} 0 G.H8.DA", "forehand does not hold DA"),
        (f"{PICKED_UP} 0 G.H8.D6", "'D6' is not a card"),
        ("1 24 0 y 1 p 2 p 0 s w H8.D7 0 N.CA.CT", "worth 23, less than the bid of 24"),
        (f"{DECLARED} 0 H8", "forehand does not hold H8"),
        (f"{DECLARED} 1 C9", "middlehand is out of turn: forehand is to play a card"),
        (f"{DECLARED} 0 HA 1 HJ", "move 10, '1 HJ': hearts were led and middlehand holds one"),
        (f"{DECLARED} 1 SC", "only the declarer can show the cards"),
        (f"{DECLARED} 1 ??", "no card is due"),
        (f"{DECLARED} 0 ?? 1 HJ", "play goes on after a hidden card"),
        (f"{DECLARED} 0 RE 0 CJ", "the game is already over"),
        (f"{GRAND} 1 DA", "the game is already over"),
        ("1 p 2 p 0 p 0 18", "the game is already over"),
        (f"{AUCTION} 0 NH 0 CA 1 C9 2 C7 0 H7", "the game is already over"),
        ("", "the record stops after move 1, but middlehand is to bid or pass"),
        (after_tricks(9), "the record stops after move 35, but forehand is to play a card"),
        (f"{DECLARED} 1 RE 1 RE", "the record stops"),
    ],
    ids=lambda text: text[-30:],
)
def test_an_illegal_move_is_named_with_its_reason(moves, message):
    with pytest.raises(BadRecord, match=message):
        replay_record(record(moves))


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        (DEAL[3:], "the deal must have 32 cards, not 31"),
        (DEAL + ".CJ", "the deal must have 32 cards, not 33"),
        (DEAL.replace("D7", "SJ"), "SJ is dealt more than once"),
        (DEAL.replace("D7", "D6"), "'D6' is not a card"),
        (DEAL.replace("D7", "??"), "the deal has hidden cards"),
    ],
)
def test_the_deal_must_be_32_different_cards(deal, message):
    with pytest.raises(BadRecord, match=f"move 1: {message}"):
        replay_record(record("1 p 2 p 0 p", deal=deal))
