import pytest

from tests.skat.table import Table, cards, contract, refused
from vorhand.skat.house import bock, ramsch
from vorhand.skat.house.presets import PRESETS, check_rules
from vorhand.skat.result import Declaration, Taken, played_out
from vorhand.skat.value import BID_VALUES, bid_values, count
from vorhand_protocol import errors
from vorhand_protocol.house_rules import HouseRules, Stretch
from vorhand_protocol.moves import Agree, Concede, Double, Exchange, Kontra, Pass, Push, TakeBack
from vorhand_protocol.view import CardPrompt, DoublePrompt, GrandHandPrompt

FOREHAND, MIDDLEHAND, REARHAND = range(3)
OLD_PACK, PUB = PRESETS["old_pack"][0], PRESETS["pub"][0]
ALL_CLUBS = "CJ SJ HJ DJ CA CT CK CQ C9 C7"
SPADES = "SA ST SK SQ S9 S8 S7 HA HT HK"


def result(game, matadors, points, rules=OLD_PACK, bid=18, doublings=()):
    tricks = 1 if game.startswith("null") else 5
    stake = Declaration(contract(game), bid, matadors, rules, doublings)
    return played_out(stake, Taken(points, tricks, 120 - points, 10 - tricks))


def clubs_by_forehand(game="clubs hand", calls="18 yes pass pass", **rules):
    return Table(ALL_CLUBS, SPADES, skat="D8 D7", **rules).bid(calls).declare(game)


def play_first_cards(table):
    while table.game.stage == "playing":
        table.play(table.prompt.cards[0])
    return table


def reasons(table):
    return [reason for reason, _ in table.game.doublings]


class TestOldPack:
    def test_a_grand_ouvert_with_four_is_worth_360(self):
        counted = count(contract("grand ouvert"), 4, rules=OLD_PACK)
        assert (counted.base, counted.value, "ouvert" in counted.levels) == (36, 360, False)

    def test_the_bid_ladder_follows_the_values_in_force(self):
        assert set(bid_values(OLD_PACK)) ^ set(BID_VALUES) == {252, 264, 288, 324, 360}
        assert set(bid_values(HouseRules(revolution=True))) - set(BID_VALUES) == {92}
        assert bid_values(HouseRules(spitze=True))[-1] == 288

    @pytest.mark.parametrize(
        ("game", "matadors", "points", "bid", "score"),
        [
            ("spades hand", -3, 50, 18, -55),
            ("spades", -3, 50, 18, -88),
            ("null hand", 0, 11, 18, -35),
            ("diamonds hand", 1, 70, 40, -45),
        ],
    )
    def test_lost_hand_games_are_not_doubled(self, game, matadors, points, bid, score):
        assert result(game, matadors, points, bid=bid).score == score


class TestKontra:
    def test_a_game_lost_with_kontra_and_re_costs_eight_times_its_value(self):
        lost = result("hearts", 1, 50, PUB, doublings=("kontra", "re"))
        assert (lost.score, lost.doublings) == (-160, ("lost", "kontra", "re"))

    def test_doublings_never_help_to_reach_the_bid(self):
        assert result("hearts", 1, 70, PUB, bid=24, doublings=("kontra",)).score == -120

    def test_re_is_asked_for_right_after_and_play_waits(self):
        table = clubs_by_forehand(kontra=True).play("CJ").move(REARHAND, Kontra())
        assert (table.game.turn, table.prompt) == (FOREHAND, DoublePrompt(0))
        table.move(FOREHAND, Double())
        assert (table.game.turn, reasons(table)) == (MIDDLEHAND, ["kontra", "re"])
        assert play_first_cards(table).result.score == 4 * table.result.count.value

    def test_a_defenders_own_first_card_ends_the_chance_even_if_taken_back(self):
        table = clubs_by_forehand(kontra=True).play("CJ S7")
        assert ["kontra" in table.offers(p) for p in range(3)] == [False, False, True]
        table.move(MIDDLEHAND, TakeBack()).move(FOREHAND, Agree()).move(REARHAND, Agree())
        assert "kontra" not in table.offers(MIDDLEHAND)

    def test_a_concession_cannot_cut_off_the_chance(self):
        table = clubs_by_forehand(kontra=True).move(FOREHAND, Concede())
        table.move(MIDDLEHAND, Pass()).move(REARHAND, Double())
        assert table.result.doublings == ("lost", "kontra")

    def test_nor_can_a_fast_card_when_it_lasts_through_the_first_trick(self):
        table = clubs_by_forehand(kontra=True, kontra_through_first_trick=True).play("CJ S7")
        assert (table.game.turn, table.prompt) == (MIDDLEHAND, DoublePrompt(0))
        table.move(MIDDLEHAND, Pass())
        assert "kontra" in table.offers(REARHAND)
        assert "kontra" not in table.play("C8").offers(REARHAND)

    @pytest.mark.parametrize(
        ("calls", "entitled"),
        [("pass pass 18", ()), ("pass 18 yes pass", (2,)), ("18 yes pass pass", (1, 2))],
    )
    def test_it_may_need_a_bid(self, calls, entitled):
        table = clubs_by_forehand(calls=calls, kontra=True, kontra_needs_bid=True)
        assert tuple(p for p in range(3) if "kontra" in table.offers(p)) == entitled

    def test_further_doublings_end_at_sixteen_times(self):
        table = clubs_by_forehand(kontra=True, further_doublings=True).move(MIDDLEHAND, Kontra())
        table.move(FOREHAND, Double()).move(MIDDLEHAND, Pass()).move(REARHAND, Double())
        table.move(FOREHAND, Double())
        assert reasons(table) == ["kontra", "re", "supra", "hirsch"]
        assert isinstance(table.prompt, CardPrompt)


class TestRamsch:
    @pytest.mark.parametrize(
        ("points", "without_trick", "options", "scores"),
        [
            ((0, 55, 55), [0], {}, (0, -130, -130)),
            ((20, 50, 40), [], {}, (0, -60, 0)),
            ((0, 70, 40), [], {}, (0, -80, 0)),
            ((20, 48, 42), [], {"skat_to": 2}, (0, 0, -52)),
            ((36, 36, 36), [], {}, (0, 0, 0)),
            ((0, 0, 110), [0, 1], {}, (0, 0, 120)),
            ((0, 0, 110), [0, 1], {"doublings": ("push", "bock")}, (0, 0, 480)),
            ((0, 0, 110), [0], {}, (0, 0, -240)),
        ],
    )
    def test_scores(self, points, without_trick, options, scores):
        skat = 120 - sum(points)
        assert ramsch.scored(points, skat, without_trick=without_trick, **options).scores == scores

    def test_it_is_played_when_all_pass_and_cannot_be_shortened(self):
        table = Table(ALL_CLUBS, SPADES, skat="C8 D7", all_pass="ramsch").bid("pass pass pass")
        assert table.offers(FOREHAND) == ()
        assert play_first_cards(table).game.ramsch_result.scores == (120, 0, 0)

    @pytest.mark.parametrize(("low", "winner"), [(False, FOREHAND), (True, MIDDLEHAND)])
    def test_the_ten_may_rank_low(self, low, winner):
        table = Table("DT", "DQ", "D9", all_pass="ramsch", ten_ranks_low=low)
        assert table.bid("pass pass pass").play("DT DQ D9").game.turn == winner

    def test_grand_hand_may_be_offered_first(self):
        table = Table(all_pass="ramsch", grand_hand_first=True).bid("pass pass pass pass")
        assert isinstance(table.prompt, GrandHandPrompt)
        with refused(errors.IllegalContract()):
            table.declare("clubs hand")
        table.declare("grand hand")
        assert (table.game.declarer, table.game.turn) == (MIDDLEHAND, FOREHAND)

    def test_each_knock_doubles(self):
        table = Table(all_pass="ramsch", knocking=True).bid("pass pass pass")
        table.move(FOREHAND, Double()).move(MIDDLEHAND, Pass()).move(REARHAND, Double())
        assert reasons(table) == ["knock", "knock"]


class TestSchieberamsch:
    @staticmethod
    def table(**rules):
        return Table(SPADES, skat="CJ D7", all_pass="schieberamsch", **rules).bid("pass pass pass")

    def test_a_jack_may_travel_unseen_and_the_push_doubles(self):
        table = self.table().move(FOREHAND, Push()).pick_up()
        assert (table.game.hands[MIDDLEHAND][10:], reasons(table)) == (cards("CJ D7"), ["push"])

    def test_no_jack_may_be_laid_away_unless_the_table_allows_it(self):
        with refused(errors.JackPushed()):
            self.table().pick_up().move(FOREHAND, Push(cards("CJ D7")))
        table = self.table(jacks_may_be_pushed=True).pick_up().move(FOREHAND, Push(cards("CJ SA")))
        assert (table.game.skat, reasons(table)) == (cards("CJ SA"), [])

    @pytest.mark.parametrize("pushed", ["", "SA", "SA SA", "SA ST SK"])
    def test_whoever_picked_up_lays_two_cards_away(self, pushed):
        with refused(errors.WrongDiscards(2)):
            self.table().pick_up().move(FOREHAND, Push(cards(pushed)))

    def test_every_push_may_double(self):
        table = self.table(every_push_doubles=True).pick_up().move(FOREHAND, Push(cards("SA ST")))
        assert reasons(table) == ["push"]


class TestBock:
    SIXTY_ALL = result("hearts", 1, 60, PUB)
    WON = result("hearts", 1, 70, PUB)

    @pytest.mark.parametrize(
        ("outcome", "triggers"),
        [
            (WON, set()),
            (SIXTY_ALL, {"sixty_all"}),
            (result("grand", 1, 60, PUB), {"sixty_all", "grand_lost"}),
            (result("grand hand", 1, 70, PUB), {"grand_hand_won"}),
            (result("hearts", 1, 70, PUB, doublings=("kontra",)), {"kontra_won"}),
            (result("hearts", 1, 50, PUB, doublings=("kontra", "re")), {"kontra_and_re"}),
        ],
    )
    def test_triggers(self, outcome, triggers):
        assert bock.triggers_of(outcome) == triggers

    def test_a_game_triggers_one_round_at_most_and_a_ramsch_round_follows(self):
        upcoming = bock.after_game((), PUB, 4, "game", result("grand", 1, 60, PUB))
        assert upcoming == (Stretch(4, bocks=1), Stretch(4, ramsch=True))

    def test_further_rounds_queue_or_multiply(self):
        running = (Stretch(3, bocks=1),)
        queueing = HouseRules(bock=("sixty_all",))
        assert bock.after_game(running, queueing, 3, "game", self.SIXTY_ALL) == (Stretch(5, 1),)
        multiplying = HouseRules(bock=("sixty_all",), bocks_multiply=True)
        overlapped = bock.after_game(running, multiplying, 3, "game", self.SIXTY_ALL)
        assert overlapped == (Stretch(2, bocks=2), Stretch(1, bocks=1))

    def test_a_passed_in_game_uses_none_up_but_a_ramsch_does(self):
        running = (Stretch(2, bocks=1),)
        assert bock.after_game(running, PUB, 3, "passed", None) == running
        assert bock.after_game(running, PUB, 3, "ramsch", None) == (Stretch(1, bocks=1),)

    def test_a_grand_hand_does_not_count_toward_a_ramsch_round(self):
        running = (Stretch(2, ramsch=True),)
        assert bock.after_game(running, PUB, 3, "game", self.WON) == running


class TestSpitze:
    def test_it_adds_one_to_the_multiplier(self):
        table = play_first_cards(clubs_by_forehand("clubs hand spitze", spitze=True))
        assert (table.result.count.levels[-1], table.result.score) == ("spitze", (9 + 5) * 12)

    def test_it_is_lost_once_the_lowest_trump_has_gone_early(self):
        table = clubs_by_forehand("clubs hand spitze", spitze=True).play("C7 S7 C8")
        assert (table.result.verdict, table.result.score) == ("spitze_missed", -2 * (9 + 3) * 12)

    def test_conceding_it_loses_even_with_61(self):
        table = clubs_by_forehand("clubs hand spitze", spitze=True)
        for _ in range(27):
            table.play(table.prompt.cards[0])
        assert table.move(FOREHAND, Concede()).move(REARHAND, Agree()).result.score < 0

    def test_it_needs_the_card(self):
        table = Table(ALL_CLUBS, spitze=True).forehand_wins_at(18).pick_up()
        with refused(errors.SpitzeNeeds("C7")):
            table.declare("clubs spitze", "C7 C9")


def test_in_a_revolution_the_defenders_exchange_and_it_is_worth_92():
    table = Table("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8", revolution=True).forehand_wins_at(92)
    table.declare("null hand ouvert revolution")
    _, middle, rear = table.game.hands
    assert set(table.prompt.partners) == set(rear)
    with refused(errors.CardNotHeld("C7")):
        table.move(MIDDLEHAND, Exchange(("C7", *middle[1:])))
    table.move(MIDDLEHAND, Exchange(middle[:5] + rear[:5]))
    table.move(REARHAND, Exchange(table.game.hands[REARHAND]))
    assert set(table.game.hands[REARHAND]) == {*middle[5:], *rear[5:]}
    table.move(MIDDLEHAND, Concede()).move(REARHAND, Concede()).move(FOREHAND, Agree())
    assert table.result.score == 92


@pytest.mark.parametrize("game", ["clubs hand spitze", "null hand ouvert revolution"])
def test_house_games_are_off_by_default(game):
    with refused(errors.IllegalContract()):
        clubs_by_forehand(game)


@pytest.mark.parametrize(
    ("rules", "rule", "needs"),
    [
        ({"further_doublings": True}, "further_doublings", "kontra"),
        ({"bock": ("kontra_won",)}, "kontra_won", "kontra"),
        ({"knocking": True}, "knocking", "ramsch"),
        ({"all_pass": "ramsch", "every_push_doubles": True}, "every_push_doubles", "schieberamsch"),
        ({"after_bock": "ramsch"}, "after_bock", "bock"),
    ],
)
def test_contradictory_rules_are_refused_with_the_reason(rules, rule, needs):
    with refused(errors.RuleNeeds(rule, needs)):
        check_rules(HouseRules(**rules))
