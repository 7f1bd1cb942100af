"""A hint is a legal move, with just the figures that its sentence names."""

import re
from pathlib import Path
from random import Random
from typing import get_args

from msgspec import msgpack
from msgspec.structs import asdict, replace

from tests.bots.finished_games import finished
from tests.coach.claims import Seat, holds_for_cards
from tests.coach.hand_claims import is_about
from tests.coach.ramsch_claims import holds_in_ramsch
from tests.skat.table import Table
from tests.support.games import plausible_move
from vorhand.bots.seats import knowledge_at
from vorhand.coach.analysis import second_opinion
from vorhand.coach.hints import hint
from vorhand.coach.position import Position
from vorhand.coach.reasons import reason_for
from vorhand.skat.house.presets import PRESETS
from vorhand.skat.turns import make_move
from vorhand_protocol.analysis import Hint, ReasonCode
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.moves import Bid, Declare, Pass, Play

TEXTS = Path(__file__).parents[2] / "client_web/src/text"
FIELDS = {"game": "contract", "otherChance": "other_chance", "otherWorth": "other_worth"}


def figures_named(language):
    """By reason, the fields of `Why` that the page's sentence prints."""
    reasons = (TEXTS / language / "hints.ts").read_text().split("  reasons: {")[1]
    _, *parts = re.split(r"\n    (\w+): \(", reasons)
    return {
        code: {FIELDS.get(name, name) for name in re.findall(r"\bf\.(\w+)", sentence)} - {"card"}
        for code, sentence in zip(parts[::2], parts[1::2], strict=True)
    }


NAMED = figures_named("en")


def checked_hint(game):
    given = hint(knowledge_at(game, game.turn), budget_seconds=0.002)
    why = given.why
    make_move(game, game.turn, given.move)
    assert msgpack.decode(msgpack.encode(given), type=Hint) == given
    assert NAMED[why.code] <= {field for field, value in asdict(why).items() if value is not None}
    assert 0 <= (why.other_chance or 0) <= (why.chance or 0) <= 100
    assert min(why.worth or 0, why.other_worth or 0) > -2000
    if why.code.endswith("worth_bidding"):
        lead = why.worth - why.other_worth
        assert lead <= 0 if given.move == Pass() else lead >= 0
    if given.reason and game.stage == "auction" and why.contract:
        assert is_about(given.reason, why.contract.game)
    if given.reason and isinstance(given.move, Play):
        assert given.reason.card == given.move.card
        claim = given.move.card, given.reason.other, given.reason
        if game.is_ramsch:
            assert holds_in_ramsch(game, *claim)
        else:
            assert holds_for_cards(Seat(game, Random(0)), *claim)
    return given


def test_every_reason_has_a_sentence_with_the_same_figures_in_both_languages():
    assert NAMED.keys() == set(get_args(ReasonCode))
    assert figures_named("de") == NAMED


def test_hints_bring_their_figures_however_the_game_goes():
    codes, themes, random = set(), set(), Random(1)

    def move_in(game):
        given = checked_hint(game)
        codes.add(given.why.code)
        themes.add(given.reason and given.reason.theme)
        follows = game.agenda or random.random() < 0.8
        return given.move if follows else plausible_move(game, random)

    for seed in range(8):
        finished(seed, move_in, PRESETS["pub" if seed % 2 else "tournament"][0])
    assert codes >= {"worth_bidding", "not_worth_bidding", "skat_is_better", "best_game"}
    assert codes >= {"only_card", "best_chance", "most_points", "as_good_as_any"}
    assert themes >= {None, "bidding", "drawing_trumps", "smearing", "keeping_cards"}


def test_a_weak_hand_is_passed_without_figures():
    given = checked_hint(Table(middlehand="CK CQ C8 SK SQ HK HQ H9 DK D9").game)
    assert (given.move, given.why.code) == (Pass(), "no_game")


def test_the_reason_for_a_call_is_about_the_game_of_its_figures():
    five_spades = knowledge_at(Table(middlehand="CT HJ SJ D7 ST S7 DT C8 DQ S9").game, 1)
    assert reason_for(five_spades, Bid(18), Pass(), "spades").code == "good_suit"
    assert reason_for(five_spades, Bid(18), Pass(), "grand") is None
    assert reason_for(five_spades, Pass(), Bid(18), "grand").code == "weak_grand"
    knowledge = knowledge_at(Table(middlehand="C7 C8 C9 S7 S8 S9 HK HQ D7 D8").game, 1)
    reason = reason_for(knowledge, Pass(), Bid(18), "null")
    assert (reason.code, reason.suit) == ("null_has_gaps", "hearts")
    assert reason_for(knowledge, Pass(), Bid(18), "clubs").code == "few_trumps"


def test_a_card_in_a_ramsch_gets_its_reason():
    start = Table(
        forehand="CT CK S9 SK HK HQ DK DQ CJ SJ",
        middlehand="SA ST HA HT DA DT HJ DJ SQ H9",
        skat="CQ C9",
    ).game
    moves = Pass(), Pass(), Pass(), Play("CT"), Play("DA")
    given = checked_hint(Position(start.deal, moves, HouseRules(all_pass="ramsch")).game())
    assert (given.reason.code, given.reason.other) == ("ramsch_stay_under", "CA")


def test_a_null_hand_that_is_bid_too_high_for_the_skat_gets_a_real_figure_for_it():
    why = checked_hint(Table("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8").forehand_wins_at(59).game).why
    assert why.code == "hand_is_better" and -400 < why.other_worth < 0


def test_an_announcement_does_not_get_the_plain_games_figures():
    why = checked_hint(Table("CJ SJ HJ DJ CA CT CK SA ST HA").forehand_wins_at(18).game).why
    assert (why.code, why.chance, why.worth) == ("safe_to_announce", None, None)


def test_a_spitze_gets_no_chances():
    start = Table("CJ SJ HJ DJ CA CT SA ST HA C7").forehand_wins_at(18).game
    for spitze in (False, True):
        game = replace(start, rules=HouseRules(spitze=True))
        game = make_move(game, 0, Declare(Contract("clubs", hand=True, spitze=spitze)))
        game = make_move(game, 0, Play("CJ"))
        assert (second_opinion(game, 0, budget_seconds=0.002) is None) == spitze
