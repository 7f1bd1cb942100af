import asyncio

import pytest

from tests.support.refusals import refused
from tests.support.sockets import eventually, play_together, take_turn, until
from vorhand_protocol import errors, moves
from vorhand_protocol.house_rules import HouseRules
from vorhand_protocol.table import Options


@pytest.mark.parametrize("key", [None, "x" * 22])
async def test_a_private_table_without_its_key_looks_like_no_table(site, key):
    opened, _ = await site.table()
    stranger = await site.client()
    for table in (opened.table, "0" * 20):
        with refused(errors.NoSuchTable()):
            await stranger.enter(table, key)


async def test_the_watch_key_grants_no_seat_and_no_invitation(site):
    host, guest, watcher = [await site.client() for _ in range(3)]
    opened = await host.open("North")
    watch_key = (await guest.enter(opened.table, opened.key)).watch_key
    assert (await watcher.enter(opened.table, watch_key)).watch_key == watch_key != opened.key
    assert "sit" in guest.view.offers
    with refused(errors.NotOffered()):
        await watcher.act(moves.Sit("Watcher"))


async def test_a_seat_link_lets_another_device_in_and_takes_the_hand_from_the_first(site):
    opened, players = await site.table()
    hand, key = players[1].view.hand, "k" * 22
    await players[1].act(moves.IssueSeatLink(1, key))
    tablet = await site.client()
    await tablet.enter(opened.table, key)
    await tablet.act(moves.UseSeatLink(key))
    assert (tablet.view.hand, tablet.view.players[1].name) == (hand, "East")
    assert (await until(players[1], lambda view: view.seat is None)).hand == ()
    assert [listing.table for listing in (await tablet.lobby()).mine] == [opened.table]
    assert (await players[1].lobby()).mine == ()


async def test_secrets_are_stored_hashed_and_names_outside_the_log(site):
    opened, players = await site.table()
    watch_key = (await players[0].enter(opened.table, opened.key)).watch_key
    await players[1].act(moves.IssueSeatLink(1, "k" * 22))
    holdings = await site.store.export(f"table:{opened.table}")
    for secret in (opened.key, watch_key, "k" * 22, *(player.secret for player in players)):
        assert secret not in repr(holdings)
    assert b"East" not in b"".join(holdings.entries)


async def test_the_lobby_lists_attended_public_tables_and_ones_own(site):
    private, players = await site.table()
    full, _ = await site.table(public=True)
    host, visitor = await site.client(), await site.client()
    waiting = await host.open("North", Options(public=True))
    lobby = await players[1].lobby()
    listed = [[each.table for each in part] for part in (lobby.open, lobby.playing, lobby.mine)]
    assert listed == [[waiting.table], [full.table], [private.table]]
    await visitor.enter(waiting.table)
    await host.__aexit__()
    await until(visitor, lambda view: not view.online[0])
    assert (await visitor.lobby()).open == ()


async def test_a_finished_table_is_no_longer_among_ones_own(site):
    _, players = await site.table(deal=False)
    await players[0].act(moves.Finish())
    assert (await players[2].lobby()).mine == ()


async def test_seven_who_ask_for_a_quick_match_at_once_fill_two_tables(site):
    people = [await site.client() for _ in range(7)]
    found = await asyncio.gather(*(each.quick_match("Player") for each in people))
    tables = [opened.table for opened in found]
    assert sorted(map(tables.count, set(tables))) == [1, 3, 3]
    assert all(each.view.seat is not None for each in people)


@pytest.mark.parametrize("terms", [{"stake": 1}, {"rules": HouseRules(kontra=True)}])
async def test_a_quick_match_seats_nobody_at_terms_that_they_have_not_seen(site, terms):
    host, guest = await site.client(), await site.client()
    waiting = await host.open("North", Options(public=True, **terms))
    assert (await guest.quick_match("East")).table != waiting.table


async def test_spectators_chat_does_not_reach_players_during_a_game(site):
    opened, players = await site.table()
    spectators = [await site.client() for _ in range(2)]
    for spectator in spectators:
        await spectator.enter(opened.table, opened.key)
    await spectators[0].say("Forehand has nothing", name="Kibitzer")
    await players[0].say("  Good\ncards\u202e ")
    await players[1].enter(opened.table)
    for seat in (2, 0, 1):
        await take_turn(players[seat], moves.Pass())
    await spectators[0].say("Bad luck", name="Kibitzer")

    def heard(client):
        return [(line.name, line.text) for line in client.chat.values()]

    everyone = [*players, *spectators]
    await eventually(lambda: all(("Kibitzer", "Bad luck") in heard(each) for each in everyone))
    public = [("North", "Good cards"), ("Kibitzer", "Bad luck")]
    assert [heard(player) for player in players] == [public] * 3
    assert heard(spectators[1]) == [("Kibitzer", "Forehand has nothing"), *public]


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "🃏" * 200, "=1+1", "{a}:b"])
async def test_names_stay_text(site, name):
    host = await site.client()
    await host.open(name)
    assert host.view.players[0].name == (await host.lobby()).mine[0].seats[0].name == name


async def test_a_chat_line_sent_again_after_a_lost_answer_shows_once(site):
    opened, players = await site.table()
    for message_id in ("first", "first", "second"):
        tab = await site.bare(players[0].secret)
        await tab.enter(opened.table)
        await tab.ask("say", id=message_id, text="Hello")
    await players[1].enter(opened.table)
    await eventually(lambda: len(players[1].chat) == 2)


async def test_a_table_leaves_ones_own_list_on_request_and_returns_with_its_next_round(site):
    opened, (north, east, south) = await site.table(rounds=2)
    stranger = await site.client()
    for person in (east, east, stranger):
        await person.unlist_table(opened.table)
    listed = [len((await person.lobby()).mine) for person in (north, east, stranger)]
    assert listed == [1, 0, 0]
    assert await stranger.my_data() == []
    await play_together([north, east, south], lambda view: view.round == 2)
    assert [listing.table for listing in (await east.lobby()).mine] == [opened.table]
