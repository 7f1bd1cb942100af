"""Every example of the three rule texts, through the calculator or the sheet."""

import pytest

from tests.sheets.keeping import PUB, Keeper, game
from tests.support.refusals import refused
from vorhand.skat.calculator import calculated
from vorhand.skat.house.presets import PRESETS
from vorhand_protocol import errors
from vorhand_protocol.calculator import Calculate, DescribedGame
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import ISKO, HouseRules
from vorhand_protocol.sheet import PassedEntry, RamschEntry, ScoreEntry

OLD_PACK = PRESETS["old_pack"][0]
SUITS = ("diamonds", "hearts", "spades", "clubs")


def contract_of(words):
    name, *more = words.split()
    announced = next((word for word in more if word.startswith("sch")), None)
    if "ouvert" in more and name != "null":
        announced = "schwarz"
    hand = "hand" in more or announced is not None
    return Contract(name, hand, announced, "ouvert" in more, "spitze" in more)


def calculate(words, held, outcome="won", *, rules=ISKO, seats=3, chance=None, **facts):
    """`held` is the matadors or the cards, and `outcome` a word or the card points."""
    cards = tuple(held.split()) if isinstance(held, str) else None
    facts["points" if isinstance(outcome, int) else "outcome"] = outcome
    described = DescribedGame(contract_of(words), 0 if cards else held, **facts)
    return calculated(Calculate("", described, cards, rules, 0, seats, chance))


def tournament(answer):
    return answer.credits[0]


@pytest.mark.parametrize(
    ("words", "held", "outcome", "bid", "score"),
    [
        ("clubs hand", "CJ SJ", "won", 18, 48),
        ("grand", "CJ SJ HJ DJ", "won_schneider", 18, 144),
        ("grand", "CJ SJ DJ", "won", 18, 72),
        ("clubs ouvert", 2, "won_schwarz", 18, 108),
        ("grand ouvert", 4, "won_schwarz", 264, 264),
        ("grand schwarz", 4, "won_schwarz", 18, 240),
        ("grand hand", 4, "won_schneider", 18, 168),
        ("diamonds", "SJ", "won", 18, 18),
        ("diamonds", "SJ HJ DJ", "won", 18, 18),
        ("diamonds", 3, "won", 36, 36),
        ("clubs", "CJ SJ", "won", 36, 36),
        ("clubs", "CJ SJ", "lost", 18, -72),
        ("clubs", 3, "won", 48, 48),
        ("grand", 1, "won", 48, 48),
        ("clubs", -1, "won", 24, 24),
        ("spades", -1, "won", 18, 22),
        ("hearts", "CJ SJ", "won", 30, 30),
        ("hearts", "CJ SJ HJ", "won", 30, 40),
        ("hearts", -2, "won", 30, 30),
        ("spades", "HJ", "won", 30, 33),
        ("hearts hand", 1, "won_schneider", 18, 40),
        ("spades schneider", -3, "won_schneider", 18, 77),
        ("spades schneider", -3, 89, 18, -154),
        ("spades schneider", -3, 20, 18, -154),
        ("clubs ouvert", 2, 120, 18, -216),
        ("spades", 2, 61, 18, 33),
        ("spades", 2, 60, 18, -66),
        ("spades", 2, 89, 18, 33),
        ("spades", 2, 90, 18, 44),
        ("spades", 2, 31, 18, -66),
        ("spades", 2, 30, 18, -88),
        ("spades", 2, "lost_schwarz", 18, -110),
        ("null", 0, "won", 23, 23),
        ("null", 0, "lost", 18, -46),
        ("null hand", 0, "won", 35, 35),
        ("null ouvert", 0, "won", 24, 46),
        ("null ouvert hand", 0, "won", 59, 59),
        # Overbids, and their rescue by schneider.
        ("clubs hand", "HJ", "won", 46, 48),
        ("clubs hand", "CJ HJ", "won", 46, -96),
        ("clubs hand", "CJ HJ", "won_schneider", 46, 48),
        ("hearts", "CJ HJ", "won", 30, -60),
        ("hearts", "CJ HJ", "won_schneider", 30, 30),
        ("hearts", "CJ HJ", "conceded", 30, -60),
        ("spades hand", "HJ", "won", 44, 44),
        ("spades hand", "CJ HJ", "won", 44, -88),
        ("spades hand", "CJ HJ", "won_schneider", 44, 44),
        ("hearts", "CJ", 70, 24, -60),
        ("diamonds hand", "CJ", 70, 40, -90),
    ],
)
def test_values(words, held, outcome, bid, score):
    assert calculate(words, held, outcome, bid=bid).result.score == score


@pytest.mark.parametrize(
    ("name", "highest"),
    [
        ("diamonds", [126, 153, 162]),
        ("hearts", [140, 170, 180]),
        ("spades", [154, 187, 198]),
        ("clubs", [168, 204, 216]),
        ("grand", [168, 240, 264]),
    ],
)
def test_the_highest_values(name, highest):
    games = (name, f"{name} schwarz", f"{name} ouvert")
    matadors = 11 if name in SUITS else 4
    assert [calculate(each, matadors, "won_schwarz").result.score for each in games] == highest


def test_the_ladder_is_the_63_values_that_the_calculator_can_reach():
    ladder = """18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72 77 80 81 84
    88 90 96 99 100 108 110 117 120 121 126 130 132 135 140 143 144 150 153 154 156 160 162 165 168
    170 176 180 187 192 198 204 216 240 264"""
    reached = {
        calculate(f"{name} {level}", matadors, outcome).result.count.value
        for name in (*SUITS, "grand")
        for level in ("", "hand", "schneider", "schwarz", "ouvert")
        for matadors in range(1, 12 if name in SUITS else 5)
        for outcome in ("won", "won_schneider", "won_schwarz")
    }
    nulls = ("null", "null hand", "null ouvert", "null ouvert hand")
    only_null = {calculate(null, 0).result.score for null in nulls} - reached
    assert only_null == {23, 35, 46, 59}
    assert sorted(reached | only_null) == [*map(int, ladder.split())]


def test_spades_hand_without_three_lost():
    assert calculate("spades hand", -3, "lost", rules=OLD_PACK).result.score == -55
    answer = calculate("spades hand", -3, "lost")
    assert (answer.result.score, tournament(answer).declarer) == (-110, -160)


def test_the_old_grand_ouvert():
    assert calculate("grand ouvert", 4, "won_schwarz", rules=OLD_PACK).result.score == 360


@pytest.mark.parametrize(("bid", "cost"), [(18, -86), (24, -98), (30, -110), (48, -146)])
def test_the_least_that_giving_up_costs(bid, cost):
    costs = [tournament(calculate(suit, 1, "conceded", bid=bid)).declarer for suit in SUITS]
    assert max(costs) == cost


def test_what_a_diamonds_for_18_brings_everyone():
    assert tournament(calculate("diamonds", 1)).declarer == 68
    assert tournament(calculate("diamonds", 1, "lost")).defender == 40
    credits = calculate("diamonds", 1, "lost", seats=4).credits
    assert {c.scoring: (c.declarer, c.defender, c.sitting_out) for c in credits} == {
        "seeger-fabian": (-86, 30, 30),
        "seeger-fabian-2001": (-86, 40, 0),
        "plain": (-36, 0, 0),
        "bierlachs": (-36, 0, 0),
    }


@pytest.mark.parametrize("seats", [3, 4])
def test_break_even(seats):
    assert round(calculate("diamonds", 1, seats=seats).odds.tournament * 100, 1) == 55.8
    assert round(calculate("grand ouvert", 4, seats=seats).odds.tournament * 100, 1) == 64.8
    assert calculate("diamonds", 1, bid=20).odds is None


def test_kontra():
    odds = calculate("grand", -1, chance=0.816).odds
    assert odds.kontra == pytest.approx(2 / 3)
    # The text's 21.6 comes from a chance that it rounds to 81.6 %.
    assert odds.kontra_gain == pytest.approx(21.504)
    assert round(calculate("grand", -1, chance=0.8164).odds.kontra_gain, 1) == 21.6
    lost = calculate("grand", 1, "lost", calls=2, rules=PUB)
    assert (lost.result.score, tournament(lost).defender) == (-8 * 48, 40)


def test_the_six_game_list():
    keeper = Keeper().write(
        game(0, "grand", 3),
        game(1, "spades", -1, "lost"),
        game(2),
        game(0, outcome="lost"),
        game(2, "null", 0),
        game(2, matadors=-1),
    )
    assert keeper.scores() == [96, -44, 18, -36, 23, 18]
    assert (keeper.totals("plain"), keeper.totals()) == ([60, -44, 59], [100, -54, 289])
    assert keeper.write(PassedEntry()).totals() == [100, -54, 289]


def test_the_total_of_1067():
    own = [*[48] * 10, 46, 23, -36, -36, -40]
    keeper = Keeper(4).write(*(ScoreEntry((score, 0, 0)) for score in own), dealer=3)
    keeper.write(*[ScoreEntry((-36, 0, 0))] * 6, dealer=0)
    assert (keeper.totals("plain")[0], keeper.totals()[0]) == (437, 1067)


def test_ramsch_by_the_pack():
    ramsches = [((60, 30, 20), ()), ((70, 40, 0), (2,)), ((0, 0, 110), (0, 1))]
    keeper = Keeper(rules=PUB).write(*(RamschEntry(*each) for each in ramsches))
    assert keeper.scores() == [-70, -160, 120]


@pytest.mark.parametrize(
    ("words", "foul", "points", "theirs", "score"),
    [
        ("clubs", "declarer", 40, 20, -72),
        ("clubs", "declarer", 61, 20, 36),
        ("clubs", "defenders", 0, 0, 36),
        ("clubs", "defenders", 20, 60, -72),
        ("null", "declarer", 0, 0, -46),
        ("null", "defenders", 0, 0, 23),
    ],
)
def test_a_foul_is_a_simple_loss_unless_the_game_was_decided(words, foul, points, theirs, score):
    matadors = 0 if words == "null" else 2
    result = calculate(words, matadors, points, foul=foul, defenders_points=theirs).result
    assert (result.score, result.ending) == (score, "foul")


def test_spitze():
    rules = HouseRules(spitze=True)
    assert calculate("clubs spitze", 1, rules=rules).result.score == 36
    assert calculate("clubs spitze", 1, rules=rules, spitze_missed=True).result.score == -72


def test_what_the_texts_forbid_is_refused():
    with refused(errors.NullBelowBid(23, 24)):
        calculate("null", 0, bid=24)
    with refused(errors.NullBelowBid(46, 48)):
        calculate("null ouvert", 0, bid=48)
    with refused(errors.IllegalBid(18)):
        calculate("grand", 4, bid=256)
    with refused(errors.IllegalContract()):
        calculated(
            Calculate("", DescribedGame(Contract("clubs", announced="schneider"), 1, 18, "won"))
        )
    with refused(errors.BadEntry("cards")):
        calculate("clubs", "CJ CJ")
