import pytest

from tests.support.refusals import refused
from tests.support.rehearsal import Rehearsal
from vorhand.skat.deal import commitment_to, shuffle_and_deal
from vorhand_protocol import errors, moves
from vorhand_protocol.game import Contract
from vorhand_protocol.table import Options

FOREHAND_PLAYS = (moves.Pass(), moves.Pass(), moves.Bid(18))
GRAND_HAND = moves.Declare(Contract("grand", hand=True))


def forehand_loses(table):
    table.deal()
    table.play(*FOREHAND_PLAYS, GRAND_HAND, moves.Concede())
    return table.view().review.row


def totals(table):
    return {line.player: line.total for line in table.view().standings}


def test_a_series_of_one_round_at_three_seats_has_no_fourth_deal():
    table = Rehearsal(rounds=1)
    table.pass_in(3)
    assert (table.view().phase, table.view().deal) == ("finished", 3)
    with refused(errors.NotOffered()):
        table.act("north", moves.Ready())


@pytest.mark.parametrize(
    ("seats", "first", "second"),
    [(3, (1, 2, 0), (2, 0, 1)), (4, (1, 2, 3), (2, 3, 0)), (5, (1, 2, 4), (2, 3, 0))],
)
def test_the_deal_moves_on_after_a_passed_in_game_too(seats, first, second):
    table = Rehearsal(seats=seats)
    table.pass_in()
    assert table.view().review.row.playing == first
    table.deal()
    assert (table.view().dealer, table.view().playing) == (1, second)


@pytest.mark.parametrize(("seats", "bonus"), [(3, 40), (4, 30), (5, 24)])
def test_everyone_else_gains_from_a_lost_game(seats, bonus):
    table = Rehearsal(seats=seats)
    score = forehand_loses(table).result.score
    assert totals(table) == {**dict.fromkeys(range(seats), bonus), 1: score - 50}


def test_the_dealer_who_sits_out_sees_what_a_spectator_sees():
    table = Rehearsal(seats=4)
    table.deal()
    table.play(*FOREHAND_PLAYS, moves.PickUp())
    dealer, spectator = table.view("north"), table.view("watcher")
    differing = {f for f in dealer.__struct_fields__ if getattr(dealer, f) != getattr(spectator, f)}
    assert differing == {"seat", "offers"}


def test_after_two_passes_every_view_shows_the_bid_18():
    table = Rehearsal()
    table.deal()
    table.play(*FOREHAND_PLAYS)
    assert {table.view(person).bid for person in ("north", "east", "south", "watcher")} == {18}


def test_a_null_ouvert_shows_the_ten_cards_kept():
    table = Rehearsal()
    table.deal()
    table.play(*FOREHAND_PLAYS, moves.PickUp())
    twelve = table.view("east").hand
    table.play(moves.Declare(Contract("null", ouvert=True), twelve[:2]))
    assert sorted(table.view("north").open_hand) == sorted(twelve[2:])


def test_a_jump_bid_is_not_held_by_a_yes_meant_for_the_bid_before():
    table = Rehearsal()
    table.deal()
    table.play(moves.Bid(18))
    asked_18 = table.view("east").prompt.id
    table.play(moves.Hold(), moves.Bid(264))
    with refused(errors.Stale()):
        table.act("east", moves.Hold(), prompt=asked_18)


def test_offers_and_claims_never_make_a_card_stale():
    table = Rehearsal()
    table.deal()
    table.play(*FOREHAND_PLAYS, GRAND_HAND)
    table.play(moves.Play(table.view("east").hand[0]))
    prompt = table.view("south").prompt
    table.act("north", moves.Concede())
    table.act("east", moves.Claim())
    table.act("south", moves.Play(prompt.cards[0]), prompt=prompt.id)
    assert (len(table.view().trick), table.view().proposal) == (2, None)


def test_the_last_trick_can_be_seen_until_one_plays_the_next_card():
    table = Rehearsal()
    table.deal()
    table.play(*FOREHAND_PLAYS, GRAND_HAND)
    for _ in range(4):
        person = table.on_turn()
        table.act(person, moves.Play(table.view(person).prompt.cards[0]))
    assert table.view(person).last_trick is None
    assert len(table.view(table.on_turn()).last_trick.cards) == 3


def test_running_points_are_off_by_default():
    table = Rehearsal()
    table.deal()
    table.play(*FOREHAND_PLAYS, GRAND_HAND)
    assert table.view("east").points is None


def test_the_next_deal_waits_until_everyone_has_read_the_result():
    table = Rehearsal(seats=4)
    table.pass_in()
    for person in ("north", "east", "south"):
        table.act(person, moves.Ready())
    assert table.view().phase == "result"
    table.act("west", moves.Ready())
    assert table.view().phase == "auction"


def test_a_deal_follows_from_the_seed_committed_to_and_everyones_entropy():
    table = Rehearsal(seats=4)
    commitment = table.view().commitment
    table.act("west", moves.StepAway())
    for person, entropy in (("south", "cc"), ("north", "aa"), ("east", "bb")):
        table.act(person, moves.Ready(entropy))
    table.play(moves.Pass(), moves.Pass(), moves.Pass())
    review = table.view().review
    assert review.proof.entropy == ("aa", "bb", "cc", "")
    assert commitment_to(review.proof.seed) == commitment != table.view().commitment
    assert shuffle_and_deal(review.proof) == review.deal


def test_an_open_series_ends_with_the_round_in_which_the_last_one_is_called():
    table = Rehearsal()
    table.pass_in(4)
    table.act("south", moves.CallLastRound())
    table.pass_in(1)
    assert table.view().phase == "result"
    table.pass_in(1)
    assert (table.view().phase, table.view().round) == ("finished", 2)


def test_a_rematch_starts_a_fresh_list():
    table = Rehearsal(rounds=1)
    forehand_loses(table)
    table.pass_in(2)
    table.act("east", moves.Rematch())
    view = table.view()
    assert (view.phase, view.first_deal, view.standings, view.round) == ("waiting", 4, (), 1)


def test_people_join_and_leave_between_rounds_and_keep_their_totals():
    table = Rehearsal()
    forehand_loses(table)
    with refused(errors.NotOffered()):
        table.act("south", moves.Leave())
    with refused(errors.OptionsConflict("seats")):
        table.act("north", moves.SetOptions(Options(seats=4)))
    table.pass_in(2)
    table.act("south", moves.Leave())
    table.act("guest", moves.Sit("Guest"))
    table.pass_in(3)
    table.act("north", moves.SetOptions(Options(seats=4)))
    table.act("south", moves.Sit("south"))
    assert forehand_loses(table).seated == (0, 1, 3, 2)
    assert (totals(table)[2], totals(table)[3]) == (40 + 30, 30)


def test_the_series_cannot_be_shortened_to_before_now():
    table = Rehearsal(rounds=3)
    table.pass_in(4)
    with refused(errors.OptionsConflict("rounds")):
        table.act("north", moves.SetOptions(Options(rounds=1)))
