"""What processes on one store hear of each other's tables."""

import pytest

from tests.support.sockets import eventually, in_mid_trick, play_together, until
from vorhand.hosting.logs import peers
from vorhand.hosting.tables import service
from vorhand_protocol import moves


@pytest.fixture
async def sites(start_site):
    sites = [await start_site(tick=0.05) for _ in range(3)]
    await eventually(lambda: all(len(site.hub.logs.peers.others) == 2 for site in sites))
    return sites


async def watcher_on(site, opened):
    watcher = await site.client()
    await watcher.enter(opened.table, opened.key)
    return watcher


async def test_only_those_that_follow_a_table_hear_of_its_play(sites):
    home, follower, stranger = sites
    opened, players = await home.table()
    watcher = await watcher_on(follower, opened)
    await until(players[0], lambda view: view.spectators == 1)
    heard = {follower: [], stranger: []}
    for site, messages in heard.items():
        site.hub.logs.peers.on_message.append(lambda _, it, into=messages: into.append(it))
    await players[0].say("Gut Blatt!")
    await play_together(players, in_mid_trick)
    await until(watcher, in_mid_trick)
    assert any(it.entries for it in heard[follower]) and any(it.chat for it in heard[follower])
    assert not any(it.entries or it.chat for it in heard[stranger])


async def test_a_lost_last_message_is_noticed_at_the_next_heartbeat(sites, monkeypatch):
    home, follower, _ = sites
    monkeypatch.setattr(service, "REREAD_EVERY_TICKS", 10**9)
    opened, players = await home.table(deal=False)
    watcher = await watcher_on(follower, opened)
    await until(players[0], lambda view: view.spectators == 1)
    send, lost = peers.send_to_peers, []

    async def send_all_but_chat(store, process, message, to):
        if message.chat:
            lost.append(message)
        else:
            await send(store, process, message, to)

    monkeypatch.setattr(peers, "send_to_peers", send_all_but_chat)
    await players[0].say("Gut Blatt!")
    await eventually(lambda: watcher.chat)
    assert len(lost) == 1


async def test_a_table_that_is_dropped_and_loaded_at_once_is_still_shared(sites):
    home, follower, _ = sites
    opened, players = await home.table(deal=False)
    first = await follower.hub.tables.get(opened.table)
    await eventually(lambda: first.attendance.is_attended_elsewhere)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(follower.hub.logs.peers, "tell_following", lambda table: None)
        first.end(None)
    watcher = await watcher_on(follower, opened)
    await until(watcher, lambda view: view.online == (True, True, True))
    await players[0].act(moves.Ready())
    await until(watcher, lambda view: view.seats[0].ready)


async def test_a_process_without_viewers_leaves_a_table_to_another(sites, monkeypatch):
    home, other, _ = sites
    monkeypatch.setattr(service, "HANDED_OVER_AFTER", 0.1)
    opened, _ = await home.table(clock=60)
    visiting = await other.hub.tables.get(opened.table)
    assert visiting.automatic_moves.has_work
    await eventually(lambda: visiting.ended)
    await eventually(lambda: not home.hub.tables.by_id[opened.table].attendance.elsewhere)
