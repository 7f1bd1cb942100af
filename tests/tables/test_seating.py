import pytest

from tests.support.refusals import refused
from tests.support.rehearsal import Rehearsal
from vorhand.tables.waiting import Presence, clock_runs_out, seat_for_bot
from vorhand_protocol import errors, moves
from vorhand_protocol.table import Options

KEY = "k" * 22
HOST_MOVES = [
    moves.AddComputer(),
    moves.Remove(0),
    moves.SwapSeats(0, 1),
    moves.SetOptions(Options(seats=5)),
    moves.Finish(),
]


@pytest.mark.parametrize("move", HOST_MOVES)
@pytest.mark.parametrize("person", ["east", "guest", "watcher"])
def test_only_the_host_has_the_hosts_powers(move, person):
    table = Rehearsal(seats=4, seated=3)
    with refused(errors.NotOffered()):
        table.act(person, move)
    table.act("north", move)


def test_the_hosts_powers_stay_at_the_table_when_the_host_leaves():
    table = Rehearsal()
    table.act("north", moves.Leave())
    table.act("guest", moves.Sit("Guest"))
    assert table.view().host == 1


def test_a_watch_link_grants_no_seat_unless_the_table_is_public():
    table = Rehearsal(seated=2)
    with refused(errors.NotOffered()):
        table.act("watcher", moves.Sit("Watcher"))
    table.act("north", moves.SetOptions(Options(public=True)))
    table.act("watcher", moves.Sit("Watcher"))
    assert table.view("watcher").seat == 2


def test_nobody_holds_two_seats():
    table = Rehearsal(seated=2)
    table.act("east", moves.IssueSeatLink(1, KEY))
    for move in (moves.Sit("Again"), moves.UseSeatLink(KEY), moves.AskToLook(1, "Again")):
        with refused(errors.NotOffered()):
            table.act("north", move)


def test_a_seat_moves_to_another_device_in_mid_game_once():
    table = Rehearsal()
    table.deal()
    hand = table.view("east").hand
    table.act("east", moves.IssueSeatLink(1, KEY))
    with refused(errors.WrongKey()):
        table.act("tablet", moves.UseSeatLink("x" * 22))
    table.act("tablet", moves.UseSeatLink(KEY))
    assert (table.view("tablet").hand, table.view("east").hand) == (hand, ())
    assert not table.view().seats[1].reissued
    with refused(errors.NotOffered()):
        table.act("thief", moves.UseSeatLink(KEY))


def test_a_reissued_link_is_seen_by_all_and_shows_no_hand():
    table = Rehearsal()
    with refused(errors.WrongSeat()):
        table.act("south", moves.IssueSeatLink(1, KEY))
    table.act("north", moves.IssueSeatLink(1, KEY))
    assert table.view("south").seats[1].link_by == 0
    table.deal()
    with refused(errors.WrongSeat()):
        table.act("north", moves.IssueSeatLink(2, KEY))
    table.act("south", moves.IssueSeatLink(2, "s" * 22))
    with refused(errors.WrongKey()):
        table.act("new phone", moves.UseSeatLink(KEY))
    table.play(moves.Pass(), moves.Pass(), moves.Pass())
    table.act("new phone", moves.UseSeatLink(KEY))
    assert table.view("south").seats[1].reissued


def test_an_onlooker_sees_the_hand_only_with_leave_and_everyone_knows():
    table = Rehearsal()
    table.deal()
    table.act("watcher", moves.AskToLook(2, "Kibitzer"))
    assert table.view("watcher").hand == ()
    table.act("south", moves.AllowLook())
    seen = table.view("watcher")
    assert (seen.hand, seen.prompt) == (table.view("south").hand, None)
    assert table.view("north").seats[2].onlooker.name == "Kibitzer"
    with refused(errors.NotYourTurn()):
        table.act("watcher", moves.Pass())
    table.act("watcher", moves.EndLook())
    with refused(errors.OverLimit("looks")):
        table.act("watcher", moves.AskToLook(0, "South has both black jacks"))


def test_a_stand_in_may_be_asked_for_sooner_if_the_player_is_offline():
    table = Rehearsal()
    table.deal()
    with refused(errors.WrongSeat()):
        table.act("north", moves.AskStandIn(1))
    table.now += 10_000
    with refused(errors.TooSoon(50)):
        table.act("north", moves.AskStandIn(2))
    table.show(Presence(frozenset({"north"})))
    table.act("north", moves.AskStandIn(2))
    assert seat_for_bot(table.state, table.facts.presence) == 2


def test_a_stand_in_is_marked_on_the_list_and_gives_the_seat_back():
    table = Rehearsal()
    table.deal()
    table.act("south", moves.StepAway())
    table.act(2, moves.Pass())
    table.act("south", moves.ComeBack())
    table.play(moves.Pass(), moves.Pass())
    assert table.view().review.row.stand_ins == (2,)
    table.pass_in()
    assert table.view().review.row.stand_ins == ()


def test_stand_ins_wait_when_everyone_has_left():
    table = Rehearsal()
    table.deal()
    table.act("south", moves.StepAway())
    assert seat_for_bot(table.state, Presence()) is None
    assert seat_for_bot(table.state, Presence(frozenset({"south"}))) is None


def test_computers_do_not_deal_to_themselves():
    table = Rehearsal(computers=2)
    table.act("north", moves.StepAway())
    assert table.view().phase == "waiting"


def test_the_clock_starts_anew_after_an_outage_and_on_coming_back_to_an_idle_table():
    table = Rehearsal(clock=20)
    table.deal()
    assert clock_runs_out(table.state, Presence()) == table.now + 20_000
    assert clock_runs_out(table.state, Presence(resumed=table.now + 5)) == table.now + 20_005
    table.now += 20_000
    table.act(2, moves.StepAway())
    assert clock_runs_out(table.state, Presence()) is None
    table.now += 60_000
    table.act("south", moves.ComeBack())
    assert clock_runs_out(table.state, Presence()) == table.now + 20_000
