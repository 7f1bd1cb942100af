"""Every reason is true of its position, and does not hold the other way round."""

import re
from contextlib import suppress
from itertools import combinations, cycle, permutations
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from msgspec.structs import asdict, replace

from tests.bots.finished_games import positions_of
from tests.coach.claims import Seat, holds_for_cards
from tests.coach.games import BEGINNER
from tests.coach.hand_claims import holds_before_play, is_about
from tests.coach.ramsch_claims import holds_in_ramsch
from tests.skat.table import Table
from tests.support.games import plausible_move, turn_moves
from vorhand.bots.seats import knowledge_at
from vorhand.coach.reasons import reason_against, reason_for, reasons_for
from vorhand.skat.cards import GAME_TYPES
from vorhand.skat.turns import make_move
from vorhand_protocol.errors import Refused
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, Hold, Pass, PickUp, Play
from vorhand_protocol.reasons import Goal, TableReasonCode

ROOT = Path(__file__).parents[2]
CODES = set(get_args(TableReasonCode))
# At least so many games are played, and then more until every reason has been met.
LEAST_GAMES, MOST_GAMES = 30, 500


def pairs_of(game, random):
    moves = [m for m in turn_moves(game) if not (isinstance(m, Declare) and m.contract.spitze)]
    if game.stage == "auction":
        moves = [*moves[:2], *moves[6:7]]
    elif game.picked_up and game.stage == "declaring":
        own = BEGINNER(game)
        contracts = list(dict.fromkeys(move.contract for move in moves))
        discards = random.sample(list(combinations(game.hands[game.turn], 2)), 6)
        contract = own.contract if random.random() < 0.8 else contracts[-1]
        moves = [own, *(Declare(contract, pair) for pair in discards)]
        moves += [Declare(each, own.discards) for each in contracts]
    elif game.stage == "declaring":
        moves = [PickUp(), *random.sample(moves[1:], 3), BEGINNER(game)]
    else:
        moves = random.sample(moves, min(len(moves), 5))
    return permutations(dict.fromkeys(moves), 2)


def self_play(seed):
    """Beginners, who in every third game stray, and in another third must play a null.

    Every seventh game is a Ramsch, and in every sixth a Spitze is announced if it can be.
    """
    random, is_ramsch, has_spitze = Random(seed), seed % 7 == 6, seed % 6 == 2
    rules = HouseRules(all_pass="ramsch", ten_ranks_low=seed % 2 == 0, spitze=has_spitze)

    def move_in(game):
        if is_ramsch and game.stage == "auction":
            return Pass()
        if has_spitze and isinstance(move := BEGINNER(game), Declare):
            move = replace(move, contract=replace(move.contract, spitze=True))
            with suppress(Refused):
                make_move(game, game.turn, move)
                return move
        if seed % 3 == 1 and game.stage == "declaring" and game.auction.bid <= 35:
            return Declare(Contract("null", hand=True, ouvert=seed % 4 == 1))
        strays = seed % 3 == 0 and random.random() < 0.5
        return plausible_move(game, random) if strays else BEGINNER(game)

    return [game for game in positions_of(seed, move_in, rules) if game.turn is not None]


def checked_reasons(seeds):
    for seed in seeds:
        random = Random(seed)
        games_in_mind = cycle(Random(seed).sample([*GAME_TYPES, *[None] * 4], 10))
        for game in self_play(seed):
            knowledge = knowledge_at(game, game.turn)
            seat = Seat(game, random) if game.contract else None
            goal, pairs = random.choice(get_args(Goal)), pairs_of(game, random)
            in_mind = next(games_in_mind) if game.stage == "auction" else None
            found = {pair: list(reasons_for(knowledge, *pair, in_mind, goal)) for pair in pairs}
            for (better, worse), reasons in found.items():
                bid = getattr(worse, "value", getattr(better, "value", game.auction.bid))
                for reason in reasons:
                    if seat:
                        holds = holds_for_cards(seat, better.card, worse.card, reason)
                    elif game.is_ramsch:
                        holds = holds_in_ramsch(game, better.card, worse.card, reason)
                    else:
                        hand = game.hands[game.turn]
                        holds = holds_before_play(hand, bid, better, worse, reason, in_mind)
                        assert not in_mind or is_about(reason, in_mind), (hand, in_mind, reason)
                    assert holds, (seed, game, better, worse, reason)
                    assert about(reason) not in map(about, found[worse, better]), (game, reason)
                    yield reason


def about(reason):
    """Two pairs of discards may each do the same for a different suit or card."""
    return reason.code if reason.card and reason.other else reason


@pytest.fixture(scope="module")
def given():
    met = {}
    for seed in range(MOST_GAMES):
        met |= {reason.code: reason for reason in checked_reasons([seed])}
        if seed >= LEAST_GAMES and met.keys() == CODES:
            break
    return met


def test_every_reason_is_met_in_self_play_and_its_claim_holds(given):
    assert given.keys() == CODES


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_sentence_names_only_what_its_reason_brings(given, language):
    text = (ROOT / f"client_web/src/text/{language}/reasons.ts").read_text(encoding="utf-8")
    _, *parts = re.split(r"\n    (\w+): \(", text.split("  reasons: {")[1])
    sentences = dict(zip(parts[::2], parts[1::2], strict=True))
    assert sentences.keys() == CODES
    for code, reason in given.items():
        named = {
            name.replace("Count", "_count") for name in re.findall(r"\bf\.(\w+)", sentences[code])
        }
        assert named <= {field for field, value in asdict(reason).items() if value is not None}, (
            code
        )


def test_the_reference_says_what_each_reason_claims():
    page = (ROOT / "docs/protocol/coaching.md").read_text(encoding="utf-8")
    assert {code for code in CODES if f"`{code}`" not in page} == set()


def hearts_by_forehand(*cards):
    game = Table(
        forehand="CJ SJ HA HT HK H9 CA C7 S7 D7", middlehand="HJ H8 CT C8 SA SK S8 DK DQ D8"
    ).forehand_wins_at(18)
    game = make_move(game.game, 0, Declare(Contract("hearts", hand=True)))
    for card in cards:
        game = make_move(game, game.turn, Play(card))
    return game


def test_the_declarer_is_told_how_many_trumps_are_out():
    knowledge = knowledge_at(hearts_by_forehand(), 0)
    reason = reason_against(knowledge, Play("CJ"), [Play("SJ"), Play("CA"), Play("S7")])
    assert (reason.code, reason.count, reason.other) == ("draw_trumps", 5, "CA")


def test_points_are_no_reason_where_only_tricks_count():
    knowledge = knowledge_at(hearts_by_forehand("CA"), 1)
    codes = [
        [each.code for each in reasons_for(knowledge, Play("C8"), Play("CT"), goal=goal)]
        for goal in ("win", "one_trick")
    ]
    assert ["give_few_points" in each for each in codes] == [True, False]


def test_equal_cards_get_no_reason():
    knowledge = knowledge_at(hearts_by_forehand(), 0)
    assert reason_for(knowledge, Play("CJ"), Play("SJ")) is None
    assert reason_for(knowledge, Play("S7"), Play("D7")) is None


def test_a_false_claim_is_caught():
    game = hearts_by_forehand()
    seat, reason = Seat(game, Random(0)), reason_for(knowledge_at(game, 0), Play("CJ"), Play("CA"))
    assert holds_for_cards(seat, "CJ", "CA", reason)
    assert not holds_for_cards(seat, "CJ", "CA", replace(reason, count=4))
    assert not holds_for_cards(seat, "CJ", "CA", replace(reason, code="trumps_are_gone"))


def test_a_bid_that_rests_on_a_missing_jack_is_distrusted():
    game = Table(forehand="DJ HA HT HK H9 H8 CA C7 S7 D7").game
    for bid, code in ((27, "distrust_without"), (44, "beyond_value")):
        knowledge = knowledge_at(make_move(game, 1, Bid(bid)), 0)
        assert reason_for(knowledge, Pass(), Hold()).code == code


def test_a_grand_hand_is_bid_as_a_grand_and_not_as_its_longest_suit():
    game = Table(forehand="CJ SJ HJ HA HT HK CA CT SA D7").game
    reason = reason_for(knowledge_at(make_move(game, 1, Bid(44)), 0), Hold(), Pass())
    assert (reason.code, reason.value) == ("good_grand", 96)
