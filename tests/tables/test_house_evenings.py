"""Whole series under random combinations of house rules."""

import random

import pytest
from msgspec.structs import replace

from tests.support.refusals import refused
from tests.support.rehearsal import Rehearsal, random_game_move, random_rules
from vorhand.bots.player import choose
from vorhand.bots.seats import knowledge_in
from vorhand.skat.cards import points_of
from vorhand.skat.house.presets import PRESETS
from vorhand.tables.lists import accounts_if, seen_by, series_of, settlement_if
from vorhand_protocol import errors, moves
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import HouseRules, Stretch
from vorhand_protocol.table import Options

PUB = PRESETS["pub"][0]
GRAND_HAND = moves.Declare(Contract("grand", hand=True))


def play_game(table, next_move):
    """Plays one game, and returns its review and the doublings that the table showed last."""
    table.deal()
    for _ in range(600):
        shown = [doubled.reason for doubled in table.view().doublings]
        table.act(*next_move())
        if (review := table.view().review) is not None:
            return review, shown
    raise AssertionError("the game does not end")


def check_explanation(review, shown):
    row, rules = review.row, review.rules
    if result := row.result:
        counted, won = result.count, result.verdict == "won"
        assert counted.value == counted.base * max(abs(counted.matadors) + len(counted.levels), 1)
        assert (
            result.charged >= max(result.bid, counted.value) and result.charged % counted.base == 0
        )
        assert result.score == (1 if won else -1) * result.charged * 2 ** len(result.doublings)
        is_spared = rules.lost_hand_not_doubled and result.contract.hand
        assert ("lost" in result.doublings) == (not won and not is_spared)
        # A Kontra against a concession is the game's last move.
        assert [d for d in result.doublings if d != "lost"] in (shown, [*shown, "kontra"])
        assert sorted(row.scores, key=abs) == [0, 0, result.score]
    elif ramsch := row.ramsch:
        won = [[trick.cards for trick in review.tricks if trick.winner == p] for p in range(3)]
        points = [sum(map(points_of, tricks)) for tricks in won]
        skat, factor = 120 - sum(points), 2 ** len(shown)
        if 10 in map(len, won):
            expected = [120 * factor * bool(tricks) for tricks in won]
        else:
            if rules.skat_to_last_trick:
                points[review.tricks[-1].winner], skat = points[review.tricks[-1].winner] + skat, 0
            loss = -(max(points) + skat) * factor * (1 if all(won) else 2)
            expected = [loss * (own == max(points) > min(points)) for own in points]
        assert list(row.scores) == expected
        assert max(map(abs, row.scores)) == ramsch.charged * 2 ** len(ramsch.doublings)
    else:
        assert (row.kind, rules.all_pass) == ("passed", None)


@pytest.mark.parametrize("seed", range(40))
def test_every_game_ends_and_its_score_equals_its_explanation(seed):
    chance = random.Random(seed)
    table = Rehearsal(seed=seed, seats=3 + seed % 3, rules=random_rules(chance))
    for _ in range(15):
        check_explanation(*play_game(table, lambda: random_game_move(table, chance)))


def bots_move(table, *, stand_in=False):
    seat = table.view().turn
    return seat, choose(
        knowledge_in(table.facts.state, seat, table.facts.presence), stand_in=stand_in
    )


def test_computers_play_by_any_rules_and_stand_ins_never_double():
    made = {False: set(), True: set()}
    for seed in range(40):
        table = Rehearsal(seed=seed, rules=random_rules(random.Random(seed)))

        def next_move(table=table):
            stand_in = table.view().turn == 0
            seat, move = bots_move(table, stand_in=stand_in)
            made[stand_in].add("unseen" if move == moves.Push() else type(move))
            return seat, move

        for _ in range(12):
            check_explanation(*play_game(table, next_move))
    daring = {moves.Kontra, moves.Double, "unseen"}
    assert daring <= made[False] and daring.isdisjoint(made[True])


def test_computers_lose_less_at_ramsch_than_random_players():
    chance, table = random.Random(1), Rehearsal(rules=HouseRules(all_pass="schieberamsch"))

    def next_move():
        if table.view().phase == "auction":
            return table.on_turn(), moves.Pass()
        return bots_move(table) if table.view().turn == 0 else random_game_move(table, chance, 0)

    for _ in range(150):
        play_game(table, next_move)
    totals = {line.player: line.total for line in table.view().standings}
    assert totals[0] > max(totals[1], totals[2]) / 2


def lose_a_grand(table):
    table.deal()
    if table.view().phase == "auction":
        table.play(moves.Pass(), moves.Pass(), moves.Bid(18))
    person = table.on_turn()
    table.play(GRAND_HAND)
    table.act(person, moves.Concede())
    while table.view().question:
        table.play(moves.Pass())
    return table.view().review.row


def test_a_lost_grand_brings_bock_then_schieberamsch_where_grand_hand_is_dealt_again():
    table = Rehearsal(rules=PUB, scoring="plain")
    lose_a_grand(table)
    assert table.view().upcoming == (Stretch(3, bocks=1), Stretch(3, ramsch=True))
    for _ in range(3):
        table.pass_in()
        assert "bock" in play_game(table, lambda: bots_move(table))[0].row.ramsch.doublings
    dealer = table.view().dealer
    assert "bock" not in lose_a_grand(table).result.doublings
    assert (table.view().dealer, table.view().upcoming[0]) == (dealer, Stretch(3, ramsch=True))
    table.pass_in()
    assert (table.view().ramsch, table.view().question) == (True, "push")


def test_a_bierlachs_ends_when_someone_reaches_the_target():
    table = Rehearsal(scoring="bierlachs")
    while table.view().phase != "finished":
        before = min((line.total for line in table.view().standings), default=0)
        lose_a_grand(table)
    assert before > -301 >= table.view().standings[-1].total


def test_a_list_can_be_seen_by_another_way_of_scoring_and_keeps_its_own():
    table = Rehearsal()
    row = lose_a_grand(table)
    plain = seen_by(row, "plain")
    *_, accounts = accounts_if([row], "plain", 1)
    settlement = settlement_if(series_of(table.state.table), accounts, "plain")
    assert [line.total for line in plain.standings] == [0, 0, row.result.score]
    assert sum(payment.cents for payment in settlement.payments) == -2 * row.result.score
    table.act("north", moves.SetOptions(Options(scoring="plain")))
    assert table.view().standings == row.standings != plain.standings


def test_a_standing_group_carries_its_balances_until_they_are_paid():
    table, owed = Rehearsal(scoring="plain", stake=1), 0
    for _ in range(2):
        owed -= 2 * lose_a_grand(table).result.score
        table.act("north", moves.Finish())
        table.act("south", moves.Rematch())
    settlement = table.view().settlement
    assert (settlement.carried[-1].player, settlement.carried[-1].cents) == (1, -owed)
    table.act("north", moves.SettleUp())
    assert table.view().settlement.payments == ()


def test_nobody_is_dealt_into_rules_changed_after_they_were_ready():
    table = Rehearsal()
    for person in ("east", "south"):
        table.act(person, moves.Ready())
    with refused(errors.RuleNeeds("after_bock", "bock")):
        table.act("north", moves.SetOptions(Options(rules=replace(PUB, bock=()))))
    table.act("north", moves.SetOptions(Options(rules=PUB)))
    table.act("north", moves.Ready())
    assert table.view().phase == "waiting"
