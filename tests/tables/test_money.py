"""What was played stays as it was played, whoever comes or goes and whatever the host changes."""

from msgspec.structs import replace

from tests.sheets.keeping import Keeper, game
from tests.support.rehearsal import Rehearsal
from vorhand.tables.names import distinct_names
from vorhand_protocol import moves
from vorhand_protocol.game import Contract
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.sheet import (
    PassedEntry,
    ScoreEntry,
    SetSeats,
    SetSheetOptions,
    SheetOptions,
    SheetSeat,
)
from vorhand_protocol.table import Payment


def lose_a_null(table):
    """Forehand loses 70."""
    table.deal()
    table.play(moves.Pass(), moves.Pass(), moves.Bid(18), moves.Declare(Contract("null", True)))
    table.play(moves.Concede())


def change(table, **options):
    table.act("north", moves.SetOptions(replace(table.view().options, **options)))


def cents(view):
    return [b.cents for b in sorted(view.settlement.balances, key=lambda each: each.player)]


def test_a_newcomer_pays_for_their_own_games_and_does_not_win_with_none():
    table = Rehearsal(scoring="plain", stake=1)
    for _ in range(12):
        lose_a_null(table)
    change(table, seats=4)
    table.act("west", moves.Sit("west"))
    lose_a_null(table)
    assert cents(table.view()) == [70, -210, 70, 70]
    assert [(s.player, s.total, s.rank) for s in table.view().standings][-1] == (3, 0, 4)


def test_on_a_sheet_a_newcomer_gets_one_ramsch_and_a_leaver_stays_settled():
    keeper = Keeper(scoring="plain", stake=1).write(*[game(0, "grand", outcome="lost")] * 12)
    keeper.move(SetSeats((*map(SheetSeat, range(3)), SheetSeat(name="New"))))
    keeper.write(ScoreEntry((-152, 0, 0), ramsch=True))
    assert cents(keeper.view) == [-2760, 1304, 1304, 152]
    keeper.move(SetSeats(tuple(map(SheetSeat, (1, 2, 3)))))
    assert cents(keeper.write(game(3, "hearts")).view) == [-2760, 1284, 1284, 192]


def test_played_games_keep_their_stake_and_scoring():
    table = Rehearsal(stake=1)
    lose_a_null(table)
    before = table.view()
    change(table, stake=10, scoring="plain")
    table.act("north", moves.Finish())
    assert cents(table.view()) == cents(before) == [160, -320, 160]
    assert table.view().standings == before.standings


def test_no_stand_in_plays_for_a_stake_that_its_player_has_not_accepted():
    table = Rehearsal(stake=1)
    lose_a_null(table)
    table.act("east", moves.StepAway())
    change(table, stake=10)
    for person in ("north", "south"):
        table.act(person, moves.Ready())
    assert (table.view().phase, table.view().seats[1].must_agree) == ("result", True)
    change(table, stake=1)
    for person in ("north", "south"):
        table.act(person, moves.Ready())
    assert table.view().phase == "auction"


def test_a_rematch_for_money_waits_for_whoever_has_gone_home():
    table = Rehearsal(stake=1)
    lose_a_null(table)
    table.act("east", moves.StepAway())
    table.act("north", moves.Finish())
    table.act("south", moves.Rematch())
    for person in ("north", "south"):
        table.act(person, moves.Ready())
    assert table.view().phase == "waiting"
    table.act("east", moves.Ready())
    assert table.view().phase == "auction"


def test_a_correction_goes_by_the_rules_of_its_time_unless_told_otherwise():
    keeper = Keeper().write(game(1, hand=True, outcome="lost"))
    keeper.move(SetSheetOptions(SheetOptions(HouseRules(lost_hand_not_doubled=True))))
    corrected = game(2, hand=True, outcome="lost")
    assert keeper.write(corrected, number=1).scores() == [-54]
    assert keeper.write(corrected, number=1, current_terms=True).scores() == [-27]


def test_namesakes_are_numbered_past_names_that_look_numbered():
    given = ["Ute", "", "ute", "Ute (2)", "", "Ute"]
    assert distinct_names(given) == ["Ute", "", "ute (3)", "Ute (2)", "", "Ute (4)"]


def test_a_bierlachs_begun_in_mid_list_starts_from_nothing():
    table = Rehearsal(scoring="plain")
    for _ in range(3):
        lose_a_null(table)
    change(table, scoring="bierlachs", target=101)
    for _ in range(3):
        lose_a_null(table)
        assert not table.state.table.finished
    # With no game between them, these changes do not begin another.
    change(table, scoring="plain")
    change(table, scoring="bierlachs")
    lose_a_null(table)
    assert table.state.table.finished
    table.act("north", moves.Rematch())
    for _ in range(4):
        lose_a_null(table)
    assert table.state.table.finished


def test_on_a_sheet_other_games_neither_hasten_nor_put_off_the_end_of_a_bierlachs():
    lost = game(1, "grand", outcome="lost")
    keeper = Keeper(scoring="plain").write(*[game(0, "grand", outcome="lost")] * 4)
    keeper.write(*[game(1, "grand")] * 4)
    keeper.move(SetSheetOptions(SheetOptions(scoring="bierlachs")))
    assert not keeper.view.bierlachs_lost and not keeper.write(*[lost] * 3).view.bierlachs_lost
    assert keeper.write(lost).totals() == [-384, -192, 0]
    assert (keeper.view.bierlachs_lost, keeper.view.bierlachs_losers) == (True, (1,))
    assert keeper.ledger.view({}, "bierlachs").bierlachs_losers == (0,)


def test_a_leaver_pays_alone_and_stays_settled():
    keeper = Keeper(4, scoring="plain", stake=1).write(game(1, "grand"))
    keeper.move(SetSeats(tuple(map(SheetSeat, range(3)))))
    keeper.move(moves.SettlePlayer(3))
    assert keeper.view.settlement.payments == (Payment(0, 1, 48), Payment(2, 1, 48))
    keeper.write(game(0, "hearts"))
    assert keeper.view.settlement.payments == (Payment(2, 1, 68), Payment(0, 1, 8))
    keeper.move(moves.SettleUp(paid=False))
    assert Payment(3, 1, 48) in keeper.view.settlement.payments


def test_at_a_table_a_leaver_pays_alone_and_is_not_charged_again():
    table = Rehearsal(scoring="plain", stake=1)
    lose_a_null(table)
    for move in (moves.Finish(), moves.Rematch()):
        table.act("north", move)
    assert "settle_player" not in table.view().offers
    table.act("east", moves.Leave())
    table.act("north", moves.SettlePlayer(1))
    assert table.view().settlement.payments == () and "settle_player" not in table.view().offers
    # Clearing what was carried would now pay it back.
    table.act("north", moves.SettleUp())
    table.act("west", moves.Sit("west"))
    lose_a_null(table)
    own_game = (Payment(3, 0, 70), Payment(3, 2, 70))
    table.act("north", moves.Finish())
    table.act("north", moves.SettleUp())
    table.act("north", moves.SettleUp(paid=False))
    assert set(table.view().settlement.payments) == set(own_game)
    table.act("north", moves.Rematch())
    assert set(table.view().settlement.payments) == set(own_game)


def test_on_a_sheet_a_passed_in_deal_that_was_a_game_gets_the_bock_due():
    keeper = Keeper(rules=HouseRules(bock=("grand_lost",))).write(game(1, "grand", outcome="lost"))
    keeper.write(PassedEntry(), bocks=1).write(game(0, "hearts"))
    assert keeper.write(game(1, "hearts"), number=2).scores() == [-96, 40, 40]
    assert keeper.write(game(1, "grand"), number=1).scores() == [48, 20, 20]
