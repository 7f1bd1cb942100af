"""Folding a table changes nothing that anyone can see, and comes by itself."""

import asyncio
import random

import pytest

from tests.compat.observing import observe_table
from tests.compat.visitor import Visitor
from tests.support.sockets import (
    NAMES,
    eventually_stored,
    in_mid_trick,
    is_finished,
    play_together,
    until,
)
from vorhand.hosting.clock import now_ms
from vorhand.hosting.tables import folding, storage
from vorhand.hosting.tables.loading import read_table
from vorhand.store.interface import UNFOLDED, AppendOutcome, SetRank, StoreDamaged
from vorhand.store.redis import keys
from vorhand_protocol import moves
from vorhand_protocol.table import Options


async def is_folded(store, table):
    held = await store.export(storage.owner_of(table))
    return held.folded == len(held.entries) and UNFOLDED not in held.scores


async def everything_shown(site, opened):
    seen = await observe_table(site.url, opened.table, opened.key, NAMES[:2])
    async with Visitor(site.url, "North") as north:
        await north.enter(opened.table)
        seen["list"] = (await north.ask("export_list", of="table", series=1))["csv"]
        seen["data"] = await north.my_data()
        seen["profile"] = await north.ask("get_profile")
    return seen


@pytest.mark.parametrize(("sqlite", "seed"), [(False, 1), (True, 2)], ids=["Redis", "SQLite"])
async def test_a_table_shows_the_same_whenever_it_is_folded_or_loaded(start_site, sqlite, seed):
    site, chance = await start_site(sqlite=sqlite), random.Random(seed)
    players = [await site.enter_async_context(Visitor(site.url, name)) for name in NAMES[:3]]
    opened = await players[0].open("North", Options(rounds=1, stake=1))
    for player, name in zip(players[1:], NAMES[1:], strict=False):
        await player.enter(opened.table, opened.key)
        await player.act(moves.Sit(name))
    owner, rows = storage.owner_of(opened.table), {}

    async def fold_and_compare():
        before, held = await everything_shown(site, opened), await site.store.export(owner)
        await site.store.fold([owner], 0)
        assert await is_folded(site.store, opened.table)
        assert (await site.store.export(owner)).entries == held.entries
        assert await everything_shown(site, opened) == before
        state, *_ = await read_table(site.store, owner)
        assert state == site.hub.tables.by_id[opened.table].facts.state
        assert await storage.read_rows(site.store, owner, 1, len(rows)) == tuple(rows.values())

    for deal in range(1, 5):
        if deal == 4:
            await players[0].act(moves.Rematch())
            for player in players:
                await until(player, lambda view: not is_finished(view))
        if chance.random() < 0.5:
            await play_together(players, lambda v, n=deal: v.deal == n and (v.review or v.trick))
            await fold_and_compare()
        await play_together(players, lambda view, n=deal: view.deal == n and view.review)
        rows[deal] = players[0].view.review.row
        if deal == 4 or chance.random() < 0.3:
            await fold_and_compare()


async def test_games_are_folded_by_themselves_in_an_open_series_and_at_its_end(
    start_site, monkeypatch
):
    monkeypatch.setattr(storage, "FOLD_AFTER_MS", 0)
    site = await start_site(tick=0.02)
    opened, players = await site.table()
    await play_together(players, lambda view: view.review)
    await eventually_stored(lambda: is_folded(site.store, opened.table))
    await players[0].act(moves.Finish())
    await until(players[0], is_finished)
    await eventually_stored(lambda: is_folded(site.store, opened.table))


async def test_later_games_do_not_put_off_the_fold_and_a_clock_set_back_does_not_either(site):
    opened, players = await site.table()
    await play_together(players, lambda view: view.review)
    [(owner, due)] = await site.store.read_ranking(UNFOLDED, 9)
    assert due <= now_ms() + 50_000
    await play_together(players, lambda view: view.review and view.deal == 2)
    await folding.fold_due(site.store)
    assert await site.store.read_ranking(UNFOLDED, 9) == [(owner, due)]
    await site.store.change(owner, [SetRank(UNFOLDED, due + 3_600_000)])
    await folding.fold_due(site.store)
    assert await is_folded(site.store, opened.table)


async def test_a_damaged_table_holds_up_no_other(site, shared_redis):
    tables = [(await site.table())[0].table for _ in range(3)]
    damaged, *_ = owners = [storage.owner_of(table) for table in tables]
    await site.store.fold([damaged], 0)
    shared_redis.call("HSET", f"{keys.log(damaged)}/folded", 0, "rubbish")
    for owner in owners:
        await site.store.change(owner, [SetRank(UNFOLDED, 0)])
    await folding.fold_due(site.store)
    assert [await is_folded(site.store, table) for table in tables[1:]] == [True, True]
    assert await site.store.read_ranking(UNFOLDED, 9) == []
    with pytest.raises(StoreDamaged):
        await site.store.export(damaged)


async def test_a_move_whose_outcome_was_unknown_counts_once_though_others_played_on_and_folded(
    start_site,
):
    cut_off, other = await start_site(), await start_site()
    opened, players = await other.table()
    await play_together(players, in_mid_trick)
    [mover] = [player for player in players if player.view.prompt]
    socket = await cut_off.bare(mover.secret)
    await socket.enter(opened.table)
    commit, is_back = cut_off.store.commit, asyncio.Event()

    async def losing_the_reply(appends):
        cut_off.store.commit = commit
        await commit(appends)
        await (await other.hub.tables.get(opened.table)).reread()
        await is_back.wait()
        return [AppendOutcome.UNKNOWN]

    cut_off.store.commit = losing_the_reply
    prompt = socket.view["prompt"]
    move = {"prompt": prompt["id"], "move": {"type": "play", "card": prompt["cards"][0]}}
    answer = asyncio.create_task(socket.ask("act", "once", **move))
    await until(mover, lambda view: len(view.trick) == 2)
    await play_together(players, lambda view: view.review)
    await other.store.fold([storage.owner_of(opened.table)], 0)
    is_back.set()
    assert (await answer)["ack"] == "once"
    while socket.view["review"] is None:
        await socket.receive()

    # A process that knows the move only from the folded log.
    again = await (await start_site()).bare(mover.secret)
    await again.enter(opened.table)
    assert (await again.ask("act", "once", **move))["ack"] == "once"
    assert (await mover.receipts()).count("once") == 1
