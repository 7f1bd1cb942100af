"""Whatever a deputy does with a private table, its host gets it back."""

import pytest

from tests.support.refusals import refused
from tests.support.rehearsal import Rehearsal
from vorhand.tables.roles import may_enter
from vorhand.tables.waiting import Presence, seat_for_bot
from vorhand_protocol import errors, moves
from vorhand_protocol.table import Options

KEY = "k" * 22
RECLAIM = moves.Reclaim("north")
REMOVAL = [("east", moves.Remove(0))]
BY_LINK = [("east", moves.IssueSeatLink(0, KEY)), ("guest", moves.UseSeatLink(KEY))]
TAKEOVERS = {
    "a computer": [*REMOVAL, ("east", moves.AddComputer())],
    "a newcomer": [*REMOVAL, ("guest", moves.Sit("guest"))],
    "finishing": [*REMOVAL, ("east", moves.Finish())],
    "a link": BY_LINK,
    "a link passed on": [
        *BY_LINK,
        ("guest", moves.IssueSeatLink(0, KEY)),
        ("tablet", moves.UseSeatLink(KEY)),
    ],
    "going public": [("east", moves.SetOptions(Options(public=True))), *REMOVAL],
}


def taken_over(steps, games=0):
    table = Rehearsal()
    table.pass_in(games)
    table.act("north", moves.StepAway())
    for person, move in steps:
        table.act(person, move)
    return table


def is_host(table, person):
    view = table.view(person)
    return view.seat is not None and (view.host, view.own_host) == (
        view.seat,
        view.seats[view.seat].player,
    )


@pytest.mark.parametrize("games", [0, 3])
@pytest.mark.parametrize("takeover", TAKEOVERS)
def test_the_host_takes_the_table_back(takeover, games):
    table = taken_over(TAKEOVERS[takeover], games)
    assert may_enter(table.state.table, "north", None, honours_public=False)
    for person in ("east", "guest", "watcher"):
        with refused(errors.NotOffered()):
            table.act(person, RECLAIM)
    table.act("north", RECLAIM)
    assert is_host(table, "north")
    view = table.view("north")
    assert table.state.table.humans() == {0: "north", 1: "east", 2: "south"}
    assert view.players[view.own_host].name == "north" and "reclaim" not in view.offers
    assert view.own_host == 0 or not games


def test_a_game_under_way_is_played_out_even_if_its_players_have_gone():
    table = taken_over(TAKEOVERS["a newcomer"])
    table.deal()
    table.show(Presence())
    table.act("north", RECLAIM)
    assert (table.view("north").seat, table.view("north").hand) == (None, ())
    for _ in range(3):
        table.now += 10_000
        seat = table.view().turn
        table.act("north", moves.AskStandIn(seat))
        assert seat_for_bot(table.state, Presence()) == seat
        table.act(seat, moves.Pass())
    view = table.view("north")
    assert is_host(table, "north") and view.own_host not in view.review.row.seated


def test_nobody_else_can_void_the_invitation_meanwhile():
    table = taken_over(TAKEOVERS["a computer"])
    with refused(errors.NotOffered()):
        table.act("east", moves.Remove(2, shut_out=True))


def test_a_host_who_sat_down_as_a_guest_can_still_take_over():
    table = taken_over([*TAKEOVERS["a newcomer"], ("south", moves.Leave())])
    table.act("north", moves.Sit("north"))
    assert not is_host(table, "north")
    table.act("north", RECLAIM)
    assert is_host(table, "north")


def test_the_claim_follows_the_hosts_own_link_and_outlasts_a_first_return():
    table = taken_over(TAKEOVERS["going public"])
    table.act("north", RECLAIM)
    table.act("north", moves.IssueSeatLink(0, KEY))
    table.act("tablet", moves.UseSeatLink(KEY))
    table.act("tablet", moves.Leave())
    assert "reclaim" in table.view("tablet").offers
    assert "reclaim" not in table.view("north").offers


def test_whoever_leaves_a_public_table_of_their_own_has_no_claim():
    table = Rehearsal(public=True)
    table.act("north", moves.Leave())
    assert "reclaim" not in table.view("north").offers
