"""Sweeps, run as if months had passed."""

import asyncio
import logging

import pytest

from tests.support.commands import complaint_of
from tests.support.retention import sweep
from tests.support.sockets import PATIENCE, eventually, is_finished, play_together
from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.log_tail import encode_entry
from vorhand.hosting.privacy import retention
from vorhand.hosting.tables import storage
from vorhand.store.interface import Append, SetRank
from vorhand_protocol import moves
from vorhand_protocol.table import Options


@pytest.fixture(autouse=True)
def short_wait_for_peers(monkeypatch):
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0.01)


async def owners(site):
    return {storage.table_id_of(owner) async for owner in site.store.owners()}


async def deserted_table(site):
    return (await site.hub.tables.open("someone", "North", Options(), 0))[0]


async def deserted_list(start_site, *, sqlite=False):
    """A finished series with chat and an onlooker, on a server that has been restarted since."""
    site = await start_site(sqlite=sqlite)
    opened, players = await site.table(rounds=1)
    guest = await site.client()
    await guest.enter(opened.table, opened.key)
    await guest.act(moves.AskToLook(0, "Shoulder"))
    await guest.say("a guest's line", "Shoulder")
    await players[0].say("a player's line")
    await play_together(players, is_finished)
    rows = await players[0].rows()
    await site.aclose()
    return await start_site(sqlite=sqlite), opened, rows, players[0].secret, guest.secret


@pytest.mark.parametrize("sqlite", [False, True])
async def test_lists_stay_while_guests_and_unplayed_tables_go(start_site, sqlite):
    site, opened, rows, player_secret, guest_secret = await deserted_list(start_site, sqlite=sqlite)
    unplayed, owner = await deserted_table(site), storage.owner_of(opened.table)
    before = await site.store.export(owner)
    await sweep(site, 89)
    await sweep(site, 10_000, days=None)
    assert await owners(site) == {opened.table, unplayed}
    assert await site.store.export(owner) == before

    await sweep(site, 10_000)
    assert await owners(site) == {opened.table}
    after = await site.store.export(owner)
    assert after.entries == before.entries
    assert "Shoulder" not in repr(after)
    assert keys.identity_of(guest_secret) not in repr(after.scores)
    north = await site.client(player_secret)
    await north.enter(opened.table)
    assert [player.name for player in north.view.players] == ["North", "East", "South"]
    assert (await north.rows(), north.chat) == (rows, {})
    assert [part.names for part in await north.my_data()] == [("North",)]


async def test_lists_go_only_when_asked_and_that_is_logged(start_site, shared_redis, caplog):
    caplog.set_level(logging.INFO)
    site, opened, *_ = await deserted_list(start_site)
    await sweep(site, 364, days_for_lists=365)
    assert await owners(site) == {opened.table}
    await sweep(site, 366, days_for_lists=365)
    assert not await owners(site)
    assert set(shared_redis.call("KEYS", "*")) == {b"vorhand:{0}:format", b"vorhand:{0}:mark"}
    assert "deleted an abandoned table with 3 games" in caplog.text


async def test_a_recent_move_keeps_a_table_that_was_opened_long_ago(site):
    table_id = await deserted_table(site)
    await site.store.change(storage.owner_of(table_id), [SetRank(storage.IN_USE, 1)])
    await sweep(site, 0)
    assert await owners(site) == {table_id}


async def test_a_table_stays_while_someone_is_at_it_on_any_process(start_site):
    one, other = await start_site(), await start_site()
    attended, _ = await one.table(deal=False)
    live = await other.hub.tables.get(attended.table)
    await eventually(lambda: live.facts.presence.online)
    for _ in range(5):
        await deserted_table(one)
    await sweep(other, 100)
    await asyncio.gather(sweep(one, 200), sweep(other, 200))
    assert await owners(one) == {attended.table}


async def test_a_move_during_the_sweep_wins(site, monkeypatch):
    table_id = await deserted_table(site)
    delete = site.store.delete

    async def delete_after_a_move(owner, after):
        [first] = (await site.store.read_log(owner, 0, 1)).entries
        again = encode_entry(storage.decode_entry(first))
        await site.store.commit([Append(owner, 1, after, again, [SetRank(storage.IN_USE, None)])])
        return await delete(owner, after)

    monkeypatch.setattr(site.store, "delete", delete_after_a_move)
    await sweep(site, 100)
    assert await owners(site) == {table_id}


async def test_a_damaged_table_is_left_alone(site):
    owner = storage.owner_of(keys.new_id())
    await site.store.commit([Append(owner, 0, b"", b"x" * 40, [SetRank(storage.IN_USE, 1)])])
    await sweep(site, 100, days_for_lists=90)
    assert await site.store.export(owner)


async def test_a_server_sweeps_by_itself(start_site, monkeypatch):
    first = await start_site()
    table_id = await deserted_table(first)
    # A new server believes its clock as far as the store has been in use.
    in_use = storage.owner_of(await deserted_table(first))
    await first.store.change(in_use, [SetRank(storage.IN_USE, now_ms() + 90 * DAY_MS - 60_000)])
    monkeypatch.setattr(retention, "now_ms", lambda: now_ms() + 91 * DAY_MS)
    await start_site()
    async with asyncio.timeout(PATIENCE):
        while await first.store.export(storage.owner_of(table_id)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_lists_cannot_be_kept_for_less_than_other_tables():
    assert "--retention-days" in await complaint_of("serve", "--delete-lists-after-days", 30)
