"""The sheet's bookkeeping: dealer, Bock rounds, corrections, seats and balances."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.sheets.keeping import PUB, Keeper, game, random_evening
from tests.support.refusals import refused
from vorhand.sheets import changes, moves
from vorhand.sheets.ledger import Ledger
from vorhand.sheets.lines import MAX_GAMES_QUEUED
from vorhand.sheets.state import Sheet
from vorhand.skat import value
from vorhand_protocol import errors
from vorhand_protocol.house_rules import HouseRules, Stretch
from vorhand_protocol.sheet import (
    ClearCarried,
    PassedEntry,
    RamschEntry,
    RemoveLine,
    ScoreEntry,
    SetSeats,
    SetSheetOptions,
    SheetOptions,
    SheetSeat,
    WriteLine,
)

BOCK = HouseRules(bock=("grand_lost", "sixty_all"))
LOST_GRAND = game(0, "grand", outcome="lost")


@pytest.mark.parametrize(("seats", "playing"), [(3, (1, 2, 0)), (4, (1, 2, 3)), (5, (1, 2, 4))])
def test_the_deal_goes_round_also_when_passed_in(seats, playing):
    rows = Keeper(seats).write(*[PassedEntry()] * (seats + 1)).ledger.rows
    assert [row.dealer for row in rows] == [*range(seats), 0]
    assert (rows[0].playing, rows[-2].round, rows[-1].round) == (playing, 1, 2)


def test_a_dealer_set_by_hand_is_carried_on_from():
    assert Keeper(4).write(game(0), dealer=2).view.dealer == 3


def test_a_bock_round_and_the_ramsch_round_after_it():
    keeper = Keeper(rules=PUB).write(LOST_GRAND)
    assert keeper.view.upcoming == (Stretch(3, 1), Stretch(3, ramsch=True))
    keeper.write(game(0), PassedEntry(), game(1, calls=2, outcome="lost"), game(2))
    dealer = keeper.view.dealer
    keeper.write(game(1, "grand", hand=True))
    assert (keeper.view.dealer, keeper.view.upcoming) == (dealer, (Stretch(3, ramsch=True),))
    keeper.write(RamschEntry((0, 55, 55), (0,)), RamschEntry((0, 110, 0), (0, 2), pushes=1))
    assert keeper.scores() == [-96, 36, 0, -288, 36, 72, -260, 240]
    assert keeper.ledger.rows[-2].scores == (0, -130, -130)


def test_only_a_counted_sixty_all_starts_a_bock_round():
    assert Keeper(rules=BOCK).write(game(0, outcome="lost")).view.upcoming == ()
    assert Keeper(rules=BOCK).write(game(0, outcome=None, points=60)).view.upcoming


def test_a_correction_moves_the_bock_round_but_not_bocks_set_by_hand():
    keeper = Keeper(rules=BOCK).write(game(0, "grand"), game(1), game(2, outcome="lost"))
    keeper.write(game(0), bocks=0).write(game(1))
    before = keeper.ledger.sheet.lines
    keeper.write(LOST_GRAND, number=1)
    assert keeper.scores() == [-96, 36, -72, 18, 18]
    assert keeper.ledger.rows[2].result.doublings == ("lost", "bock")
    keeper.write(game(0, "grand"), number=1)
    assert keeper.ledger.sheet.lines == (replace(before[0], is_corrected=True), *before[1:])


def test_a_bock_set_by_hand_says_so_and_can_be_reset():
    keeper = Keeper(rules=BOCK).write(LOST_GRAND).write(game(1), bocks=0)
    assert [(row.bocks, row.tracked_bocks) for row in keeper.ledger.page(1, 9)] == [
        (0, None),
        (0, 1),
    ]
    keeper.write(game(1), number=2, bocks="tracked")
    assert (keeper.scores(), keeper.ledger.page(2, 1)[0].tracked_bocks) == ([-96, 36], None)


def dealers(keeper):
    return [row.dealer for row in keeper.ledger.rows], keeper.view.dealer


def test_a_forgotten_game_moves_the_deal_on_and_everyone_keeps_their_points():
    keeper = Keeper(rules=PUB).write(
        game(1), RamschEntry((70, 50, 0), (2,)), ScoreEntry((0, 23, 0))
    )
    before = keeper.totals("plain")
    keeper.write(PassedEntry(), number=2, insert=True)
    assert (dealers(keeper), keeper.totals("plain")) == (([0, 1, 2, 0], 1), before)
    assert keeper.ledger.page(3, 1)[0].entry == RamschEntry((50, 0, 70), (1,))
    keeper.move(RemoveLine(2))
    assert (dealers(keeper), keeper.totals("plain")) == (([0, 1, 2], 0), before)
    assert keeper.view.corrections == 2


def test_the_deal_stays_from_a_dealer_set_by_hand_or_a_game_that_the_new_dealer_played():
    keeper = Keeper().write(game(1)).write(game(1), dealer=2)
    assert dealers(keeper.write(game(1), number=2, insert=True)) == ([0, 1, 2], 0)
    keeper = Keeper(4).write(game(1), game(2, "hearts"))
    keeper.write(game(3, "clubs"), number=2, insert=True)
    assert (keeper.scores(), dealers(keeper)) == ([18, 24, 20], ([0, 1, 1], 2))


def test_a_later_change_of_the_rules_rescores_nothing(monkeypatch):
    keeper = Keeper(rules=BOCK).write(game(0, "grand"), game(1, "hearts", 7))
    monkeypatch.setitem(value.BASE_VALUES, "hearts", 1000)
    value.count.cache_clear()
    keeper.write(LOST_GRAND, number=1)
    stored = msgspec.msgpack.decode(msgspec.msgpack.encode(keeper.ledger.sheet), type=Sheet)
    value.count.cache_clear()
    assert [sum(row.scores) for row in Ledger(stored).rows] == [-96, 160]


def test_turning_bock_off_drops_the_rounds_to_come_and_keeps_those_played():
    keeper = Keeper(rules=BOCK).write(LOST_GRAND, game(1))
    keeper.move(SetSheetOptions(SheetOptions()))
    keeper.write(game(2)).write(game(1, "hearts"), number=2)
    assert keeper.scores() == [-96, 40, 18]


def test_the_queue_of_bock_games_is_bounded():
    keeper = Keeper(rules=BOCK).write(*[LOST_GRAND] * 200)
    assert keeper.view.upcoming[0].games <= MAX_GAMES_QUEUED + 3


def test_people_come_and_go():
    keeper = Keeper().write(game(0, outcome="lost"))
    keeper.move(SetSeats((SheetSeat(1), SheetSeat(name="A"), SheetSeat(2), SheetSeat(name="B"))))
    assert (keeper.view.seated, keeper.view.dealer) == ((1, 3, 2, 4), 1)
    assert keeper.write(game(3, outcome="lost")).totals() == [-86, 70, 70, -86, 30]


def test_bierlachs_ends_at_its_target():
    keeper = Keeper(scoring="bierlachs").write(game(0, "grand", 4), game(0, "grand", 4))
    assert (keeper.totals(), keeper.view.bierlachs_lost) == ([0, -240, -240], False)
    assert keeper.write(game(0, "grand", 2)).view.bierlachs_lost


def test_balances_are_carried_to_the_next_evening_until_paid():
    keeper = Keeper(scoring="plain", stake=0.5).write(game(0, "grand"))
    keeper.ledger.update(keeper.ledger.next_evening("before"))
    payments = keeper.write(game(1, "hearts")).view.settlement.payments
    assert [(p.payer, p.payee, p.cents) for p in payments] == [(2, 0, 34), (1, 0, 4)]
    keeper.move(ClearCarried())
    assert keeper.view.settlement.carried == ()


@pytest.mark.parametrize(
    ("move", "problem"),
    [
        (WriteLine(game(0)), "sits_out"),
        (WriteLine(game(1), dealer=7), "player"),
        (WriteLine(game(1), number=1), "line"),
        (RemoveLine(1), "line"),
        (WriteLine(game(1, "grand", 5)), "matadors"),
        (WriteLine(game(1, "clubs", 0)), "matadors"),
        (WriteLine(game(1, "null", 1)), "matadors"),
        (WriteLine(game(1, "null", 0, "won_schwarz")), "outcome"),
        (WriteLine(game(1, outcome=None)), "outcome"),
        (WriteLine(game(1, points=60)), "points"),
        (WriteLine(game(1, calls=3)), "rule_off"),
        (WriteLine(RamschEntry((10, 10, 10))), "points"),
        (WriteLine(RamschEntry((60, 50, 10), (2,))), "points"),
        (WriteLine(RamschEntry((60, 50, 10), knocks=1)), "rule_off"),
        (WriteLine(ScoreEntry((18, 18, 0))), "scores"),
        (SetSeats((SheetSeat(0), SheetSeat(0), SheetSeat(1))), "player"),
        (SetSeats((SheetSeat(0), SheetSeat(), SheetSeat(1))), "player"),
    ],
)
def test_what_cannot_have_happened_is_refused(move, problem):
    with refused(errors.BadEntry(problem)):
        Keeper(4, rules=PUB).move(move)


def test_a_move_names_the_state_it_answers():
    with refused(errors.Stale()):
        moves.decide(Keeper().write(game(0)).ledger, 0, WriteLine(game(0)))


def test_a_full_sheet_can_still_be_corrected(monkeypatch):
    monkeypatch.setattr(moves, "MAX_LINES", 1)
    keeper = Keeper().write(game(0))
    with refused(errors.SheetFull("lines", 1)):
        keeper.write(game(0))
    assert keeper.write(game(1, "hearts"), number=1).scores() == [20]


@pytest.mark.parametrize("seed", range(30))
def test_a_corrected_sheet_equals_a_fair_copy(seed):
    keeper = random_evening(seed)
    sheet = keeper.ledger.sheet
    copy = Keeper(rules=PUB)
    for line in sheet.lines:
        copy.ledger.update(replace(copy.ledger.sheet, head=replace(sheet.head, seated=line.seated)))
        copy.write(line.entry, dealer=line.dealer)
    assert copy.ledger.rows == keeper.ledger.rows


def test_no_writer_can_use_up_a_sheets_changes_and_unused_terms_do_not_pile_up(monkeypatch):
    def evening():
        keeper = Keeper()
        keeper.ledger.update(replace(keeper.ledger.sheet, revision=10_000))
        for stake in range(1, 41):
            keeper.move(SetSheetOptions(SheetOptions(stake=stake / 10)))
            if stake % 10 != 1:
                keeper.move(RemoveLine(len(keeper.ledger.rows)))
            keeper.write(game(stake % 3))
        return keeper.ledger

    whole = evening()
    monkeypatch.setattr(changes, "MAX_EARLIER_TERMS", 6)
    trimmed = evening()
    assert [row.stake for row in trimmed.rows] == [1, 2, 3, 4]
    assert (trimmed.rows, trimmed.view({})) == (whole.rows, whole.view({}))
    assert len(trimmed.sheet.earlier_terms) <= 6 < len(whole.sheet.earlier_terms)
