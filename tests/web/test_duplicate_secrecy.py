"""The two-deal test for duplicate. One table has played a deal, and another has yet to.

In two worlds the deal differs but for one hand, and so do the play and the result. All that
anyone outside the first table can reach must be the same in both.
"""

import asyncio
import random
import re
from types import SimpleNamespace

import pytest

from tests.support.games import random_deal
from tests.support.rehearsal import SeededShuffler
from tests.support.rooms import finished, open_room, play_to_the_end, start
from tests.support.sockets import eventually, next_deal, play_together, take_turn, until
from tests.support.tries import begin, enter_and_begin, open_tries, play_up_to
from vorhand.hosting.rooms import service
from vorhand.tables.state import Table
from vorhand.tournaments.state import Room
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand_protocol import moves, room_moves, room_pages
from vorhand_protocol.game import Deal

pytestmark = pytest.mark.usefixtures("brisk_rooms")

# Values that differ between any two rooms.
INCIDENTAL = {"room", "at", "since", "now", "ends_at", "start_at", "closes_at", "key", "keys", "id"}
UNLIMITED = WebSettings(Limits(messages=Rate(10_000, 10_000)))
QUERIES = [
    *(
        {"type": f"{name}_query"}
        for name in ("standings", "teams", "entrants", "tables", "acts", "race")
    ),
    *({"type": "list_query", "series": 1, "table": table} for table in (1, 2)),
    *({"type": "board_query", "series": 1, "game": game} for game in (1, 2, 3)),
]


def essence(value):
    if isinstance(value, dict):
        return {key: essence(each) for key, each in value.items() if key not in INCIDENTAL}
    return [essence(each) for each in value] if isinstance(value, list) else value


async def all_that_is_reached(site, opened, secret, key, table_ids, games=(1,)):
    socket = await site.bare(secret)
    await socket.ask("follow_room", room=opened.room, key=key)
    for query in QUERIES:
        await socket.ask("read_room", query=query)
    strike = {"type": "strike_game", "series": 1, "table": 1, "game": 1}
    await socket.ask("room_act", move=strike)
    for table_id in table_ids:
        await socket.enter(table_id)
        await socket.ask("get_rows")
        await socket.ask("get_receipts")
        await socket.ask("export_list", of="table")
        for number in games:
            await socket.ask("get_review", number=number)
            game = {"type": "table_game", "table": table_id, "number": number}
            for type in ("get_replay", "get_analysis", "export_games"):
                await socket.ask(type, game=game)
    for type in ("get_my_data", "get_lobby", "get_my_rooms", "get_profile"):
        await socket.ask(type)
    # A move's id is random, so only their number can be compared.
    return [
        each | {"moves": len(each["moves"])} if each["type"] == "receipts" else each
        for each in socket.received
        if each["type"] != "change"
    ]


async def all_over_http(site, opened):
    reached = []
    for query in QUERIES:
        page, fields = query["type"].removesuffix("_query"), query.keys() - {"type"}
        path = f"/api/rooms/{opened.room}/{page}"
        reached.append(
            await (await site.http.get(path, params={k: query[k] for k in fields})).json()
        )
    return [*reached, await (await site.http.get(f"/api/rooms/{opened.room}/results.csv")).text()]


async def world(start_site, monkeypatch, *, is_twin):
    deal = random_deal(random.Random(1))
    if is_twin:
        own, second, third = deal.hands
        deal = Deal((own, third[2:] + deal.skat, second), third[:2])
    # The same lot in both worlds, which lie in different stores.
    monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda _: "seed"))
    site = await start_site(UNLIMITED, sqlite=is_twin, shuffler=SeededShuffler(0, [deal]))
    opened, director, players = await open_room(site, 6, format="duplicate")
    ahead, behind = await start(director, players)
    table_ids = [table[0].part.seat.table_id for table in (ahead, behind)]
    await next_deal(ahead)
    await next_deal(behind)
    if is_twin:
        for seat in (2, 0, 1):
            await take_turn(ahead[seat], moves.Pass())
    views = await play_together(ahead, lambda view: view.review)
    assert (views[0].review.row.result is None) == is_twin
    live = await site.hub.rooms.get(opened.room)
    await eventually(lambda: live.room.sitting(1, 1).games)

    seed = site.hub.tables.by_id[table_ids[0]].table.review.proof.seed
    reached = [
        await all_that_is_reached(site, opened, None, None, table_ids),
        await all_that_is_reached(site, opened, director.secret, opened.keys.director, table_ids),
        await all_that_is_reached(site, opened, behind[1].secret, None, table_ids),
        [part.rows for part in await ahead[0].my_data()],
    ]
    reached.append(await all_over_http(site, opened))
    await site.aclose()
    # Both worlds have one seed, so that their commitments agree.
    return essence(reached), seed in repr(reached)


async def test_nobody_outside_a_table_can_tell_two_deals_apart(start_site, monkeypatch):
    real = await world(start_site, monkeypatch, is_twin=False)
    assert real == await world(start_site, monkeypatch, is_twin=True)
    reached, has_seed = real
    assert "'why': 'sealed'" in repr(reached) and "'phase': 'auction'" in repr(reached)
    assert not has_seed


@pytest.mark.parametrize(
    "leak",
    [
        (Room, "games_open", lambda room, *where: room.sitting(*where).games),
        (Table, "games_open", property(lambda table: table.games_finished)),
        (Table, "is_sealed_to", lambda table, identity: False),
    ],
)
async def test_a_planted_leak_is_caught(start_site, monkeypatch, leak):
    monkeypatch.setattr(*leak)
    real = await world(start_site, monkeypatch, is_twin=False)
    assert real != await world(start_site, monkeypatch, is_twin=True)


async def world_of_tries(start_site, monkeypatch, *, is_twin):
    """Anna has played all deals. Only the first, which Bernd has too, is the same in both."""
    deals = [random_deal(random.Random(seed)) for seed in ((1, 4, 5) if is_twin else (1, 2, 3))]
    monkeypatch.setattr(service, "secrets", SimpleNamespace(token_hex=lambda _: "seed"))
    site = await start_site(UNLIMITED, sqlite=is_twin, shuffler=SeededShuffler(0, deals))
    opened, director = await open_tries(site, public=True)
    anna, bernd = [await enter_and_begin(site, opened, name) for name in ("Anna", "Bernd")]
    await play_up_to(anna, 1)
    await play_up_to(anna, 3, seed=1 + is_twin)
    await play_up_to(bernd, 1)
    await director.room_act(room_moves.Join("Chair"))
    await begin(director)
    await eventually(lambda: anna.part.seat.finished)
    seeds = [(await anna.review(number)).proof.seed for number in (2, 3)]

    tables = [player.part.seat.table_id for player in (anna, bernd)]
    reached = [
        await all_that_is_reached(site, opened, secret, key, tables, games=(1, 2, 3))
        for secret, key in (
            (None, None),
            (director.secret, opened.keys.director),
            (bernd.secret, None),
        )
    ]
    reached.append(await all_over_http(site, opened))
    await site.aclose()
    return essence(reached), any(seed in repr(reached) for seed in seeds)


async def test_nobody_can_tell_apart_two_deals_that_they_have_yet_to_try(start_site, monkeypatch):
    real = await world_of_tries(start_site, monkeypatch, is_twin=False)
    assert real == await world_of_tries(start_site, monkeypatch, is_twin=True)
    (stranger, director, bernd, _), has_seed = real
    assert ["'type': 'replay'" in repr(each) for each in (stranger, director, bernd)] == [0, 0, 1]
    assert not has_seed


@pytest.mark.parametrize(
    "leak",
    [
        (Room, "games_open", lambda room, *where: room.sitting(*where).games),
        (Table, "is_sealed_to", lambda table, identity: False),
    ],
)
async def test_a_planted_leak_of_a_try_is_caught(start_site, monkeypatch, leak):
    monkeypatch.setattr(*leak)
    real = await world_of_tries(start_site, monkeypatch, is_twin=False)
    assert real != await world_of_tries(start_site, monkeypatch, is_twin=True)


async def test_a_table_gets_a_deals_cards_only_when_all_have_played_it(site):
    _, director, players = await open_room(site, 6, format="duplicate")
    ahead, behind = await start(director, players)
    await next_deal(ahead)
    await next_deal(behind)
    socket, table = await site.bare(ahead[0].secret), ahead[0].part.seat.table_id
    await socket.enter(table)
    own_hand = set(socket.view["hand"])
    for seat in (2, 0, 1):
        await take_turn(ahead[seat], moves.Pass())
    await until(ahead[0], lambda view: view.review)
    await socket.ask("get_review", number=1)
    await socket.ask("get_rows")
    await socket.ask("get_my_data")
    await socket.enter(table)
    game = {"type": "table_game", "table": table, "number": 1}
    for type in ("get_replay", "get_analysis", "export_games"):
        assert (await socket.ask(type, game=game))["type"] == "error"
    told = repr(socket.received)
    assert set(re.findall(r"'([CSHD][789TJQKA])'", told)) == own_hand

    await director.room_act(room_moves.SetPaused(True))
    await until(ahead[0], lambda view: view.tournament.paused)
    await play_together(behind, lambda view: view.review)
    review = (await until(ahead[0], lambda view: not view.tournament.held)).review
    assert [len(hand) for hand in review.deal.hands] == [10] * 3
    assert review == await ahead[0].review(1) and review.proof.seed not in told

    await director.room_act(room_moves.SetPaused(False))
    await next_deal(ahead)
    await play_together(ahead, lambda view: view.tournament.held)
    exported = await socket.ask("export_games", game=game)
    assert (len(exported["records"]) + exported["left_out"], exported["next"]) == (1, None)


async def test_a_removed_player_is_shown_out_and_afterwards_all_may_compare(site):
    _, director, players = await open_room(site, 6, format="duplicate")
    (gone, *others), second = await start(director, players)
    await director.room_act(room_moves.RemoveEntrant(gone.part.entrant))
    await until(others[0], lambda view: view.seats[0].stand_in)
    await asyncio.gather(*map(play_to_the_end, [*others, *second]))
    await finished(director)
    assert gone.view.deal == 0

    board = await director.read(room_pages.BoardQuery(1, 2))
    assert (board.boards, board.count) == (3, 2)
    deals = set()
    for line in board.lines:
        table = await site.hub.tables.get(line.table_id)
        await eventually(lambda table=table: not table.table.is_held)
        await director.enter(line.table_id)
        deals.add((await director.review(2)).deal)
    assert len(deals) == 1
