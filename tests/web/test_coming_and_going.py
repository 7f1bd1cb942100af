"""People who close the page, or take a break, and come back."""

from dataclasses import replace

import pytest

from tests.support.sockets import until
from vorhand.hosting.tables import absences
from vorhand.web.services import SERVICES
from vorhand.web.socket import sockets
from vorhand_protocol import moves
from vorhand_protocol.table import Options


@pytest.fixture
def no_patience(monkeypatch):
    monkeypatch.setattr(absences, "ABSENT_AFTER", 0.05)


async def come_again(site, player, table):
    again = await site.client(player.secret)
    await again.enter(table)
    return again


async def test_a_break_lasts_until_its_player_ends_it(site):
    opened, players = await site.table()
    await players[2].act(moves.StepAway())
    await players[2].__aexit__()
    again = await come_again(site, players[2], opened.table)
    # A move that entering had set off would be stored before this one.
    await again.act(moves.IssueSeatLink(2, "k" * 22))
    assert again.view.seats[2].stand_in
    await again.act(moves.ComeBack())
    assert not again.view.seats[2].stand_in


async def test_the_next_person_is_host_while_the_host_is_gone(start_site, no_patience):
    site = await start_site()
    host, guest = await site.client(), await site.client()
    opened = await host.open("North", Options())
    await guest.enter(opened.table, opened.key)
    await guest.act(moves.Sit("East"))
    assert "add_computer" not in guest.view.offers
    await host.__aexit__()
    await until(guest, lambda view: view.host == 1)
    await guest.act(moves.AddComputer())
    await guest.act(moves.Ready())
    assert guest.view.phase == "waiting" and not guest.view.seats[0].stand_in

    host = await come_again(site, host, opened.table)
    await until(host, lambda view: "remove" in view.offers)
    assert "remove" not in (await until(guest, lambda view: view.host == 0)).offers


async def two_strangers_of_whom_one_leaves(site):
    leaver, stayer = await site.client(), await site.client()
    for each in (leaver, stayer):
        opened = await each.quick_match("Player")
        await each.act(moves.Ready())
    await leaver.__aexit__()
    await until(stayer, lambda view: not view.online[0])
    return opened.table, stayer


async def test_a_quick_match_deals_nobody_in_with_someone_who_has_just_left(site):
    table, _ = await two_strangers_of_whom_one_leaves(site)
    newcomer = await site.client()
    assert (await newcomer.lobby()).open == ()
    assert (await newcomer.quick_match("Newcomer")).table != table


async def test_who_stays_away_from_a_public_table_frees_the_seat(site, no_patience):
    table, stayer = await two_strangers_of_whom_one_leaves(site)
    await until(stayer, lambda view: view.seats[0] is None and view.host == 1)
    assert (await (await site.client()).quick_match("Newcomer")).table == table


@pytest.mark.parametrize(
    ("listens", "headers", "told"),
    [(True, {}, "192.0.2.7"), (False, {}, None), (True, {"X-Forwarded-For": "192.0.2.9"}, None)],
)
async def test_only_the_servers_own_machine_is_told_its_address(
    site, monkeypatch, listens, headers, told
):
    monkeypatch.setattr(sockets, "addresses_for_others", lambda: ["192.0.2.7"])
    services = site.server.app[SERVICES]
    monkeypatch.setattr(
        services, "settings", replace(services.settings, listens_to_network=listens)
    )
    [welcome] = (await site.bare(headers=headers)).received
    assert welcome.get("network_address") == told
