"""Tournament rooms over sockets."""

import asyncio

from tests.support.refusals import refused
from tests.support.rooms import (
    finished,
    join,
    open_room,
    play_to_the_end,
    post_list,
    room_client,
    start,
)
from tests.support.sockets import eventually, next_deal, until
from vorhand.hosting.clock import now_ms
from vorhand.hosting.rooms.storage import owner_of
from vorhand_protocol import room_moves as moves
from vorhand_protocol import room_pages as pages
from vorhand_protocol.errors import NoSuchTable
from vorhand_protocol.room_errors import RoomRefusal, SettingUnfit
from vorhand_protocol.sheet import ScoreEntry


async def test_seven_play_two_series_with_a_no_show_and_a_correction(site):
    opened, director, players = await open_room(site, 6, series=2, grace=4)
    await director.room_act(moves.AddEntrant("No Show"))
    await director.watch(live := pages.StandingsQuery())
    await director.room_act(moves.StartSeries(1))
    await asyncio.gather(*map(play_to_the_end, players))
    await finished(director)
    lines = await director.standings()
    assert [line.placed for line in lines] == [True] * 6 + [False]
    assert (lines[-1].name, lines[-1].total) == ("No Show", 0)

    its_list = await director.read(pages.ListQuery(1, 1))
    game = next(game for game in its_list.games if (game.dealer + 1) % 4 not in game.absent)
    entry, declarer = ScoreEntry((9600, 0, 0)), game.seated[(game.dealer + 1) % 4]
    await director.room_act(moves.WriteGame(1, 1, game.game, its_list.revision, entry, "Misread"))
    assert director.pages[live].lines[0].entrant == declarer and director.pages[live].final
    latest = (await players[0].read(pages.ActsQuery())).lines[0]
    assert (latest.kind, latest.by, latest.text) == ("corrected", "Chair", "Misread")
    assert [(each.room, each.phase) for each in await players[0].my_rooms()] == [
        (opened.room, "finished")
    ]


async def test_links_grant_what_they_say_and_neither_keys_nor_names_are_in_the_log(site):
    opened, director, [player] = await open_room(site, 1, check_in=True)
    await director.room_act(moves.AddEntrant("Listed  <b>One</b>"))
    await director.room_act(moves.MarkPaid(1))
    await director.room_act(moves.Announce("Doors at seven"))
    watcher = await room_client(site)
    assert await watcher.follow_room(opened.room) is None
    assert watcher.room.announcements[0].text == "Doors at seven"
    with refused(RoomRefusal("not_invited")):
        await watcher.room_act(moves.Join("Gate Crasher"))
    assert {(e.key, e.paid) for e in (await player.read(pages.EntrantsQuery())).lines} == {
        (None, None)
    }
    with refused(NoSuchTable()):
        await watcher.follow_room(opened.room, "x" * 22)

    listed = (await director.read(pages.EntrantsQuery())).lines[1]
    with refused(RoomRefusal("already_entered")):
        await player.follow_room(opened.room, listed.key)
    await watcher.follow_room(opened.room, listed.key)
    assert (watcher.part.name, watcher.part.status, listed.paid) == (
        "Listed <b>One</b>",
        "present",
        True,
    )
    assert await player.follow_room(opened.room, opened.keys.director) == opened.keys
    await player.room_act(moves.BecomeDirector("Deputy"))
    assert player.room.directors == ("Chair", "Deputy")

    held = await site.store.export(owner_of(opened.room))
    assert not any(
        key in repr(held) for key in (listed.key, opened.keys.director, opened.keys.invitation)
    )
    assert not any(text in repr(held.entries) for text in ("Listed", "Player", "Doors", "Deputy"))


async def test_the_director_sees_who_holds_a_table_up_and_who_shares_an_address(site):
    _, director, players = await open_room(site, 3)
    [table] = await start(director, players)
    await next_deal(table)
    await director.watch(query := pages.TablesQuery())
    on_turn = table[table[0].view.turn].part.entrant
    await eventually(lambda: director.pages[query].lines[0].waiting_for == (on_turn,))
    [line], [public] = director.pages[query].lines, (await players[0].read(query)).lines
    assert (line.games, line.of_games, sorted(*line.same_address)) == (0, 3, [0, 1, 2])
    assert public.same_address == ()
    await director.enter(line.table_id)
    assert (director.view.hand, director.view.offers) == ((), ())
    assert [each.name for each in director.view.players] == [each.name for each in line.seats]


async def test_players_chat_only_between_games_and_get_no_hints(site):
    _, director, players = await open_room(site, 3)
    [table] = await start(director, players)
    await table[0].say("Good cards")
    await next_deal(table)
    with refused(RoomRefusal("quiet")):
        await table[0].say("Lead hearts")
    socket = await site.bare(table[table[0].view.turn].secret)
    await socket.enter(table[0].part.seat.table_id)
    assert (await socket.ask("get_hint"))["reason"] == {"type": "not_offered"}


async def test_a_pause_and_a_latecomer_reach_the_table(site):
    opened, director, players = await open_room(site, 3, rounds=2)
    [table] = await start(director, players)
    await next_deal(table)
    await director.room_act(moves.SetPaused(True))
    await until(table[0], lambda view: view.tournament.paused)
    late = await join(site, opened, "Late Comer")
    await director.room_act(moves.Admit(late.part.entrant))
    await director.room_act(moves.SetPaused(False))
    await asyncio.gather(*map(play_to_the_end, [*table, late]))
    assert [len(row.seated) for row in await late.rows()] == [3] * 3 + [4] * 4
    assert late.view.players[3].name == "Late Comer"


async def test_namesakes_are_called_the_same_on_every_page_and_at_their_tables(site):
    opened, director, _ = await open_room(site)
    players = [await join(site, opened, "Hans") for _ in range(6)]
    await start(director, players)

    async def all_are_called(names):
        await eventually(lambda: [player.part.name for player in players] == names)
        for query in (pages.StandingsQuery(), pages.EntrantsQuery(), pages.RaceQuery()):
            lines = (await director.read(query)).lines
            assert {line.entrant: line.name for line in lines} == dict(enumerate(names))
        for player in players:
            theirs = [names[entrant] for entrant in player.view.tournament.entrants]
            await until(
                player, lambda view, theirs=theirs: [p.name for p in view.players] == theirs
            )

    numbered = ["Hans", *(f"Hans ({number})" for number in range(2, 7))]
    await all_are_called(numbered)
    await director.room_act(moves.EditEntrant(0, "Johannes"))
    await all_are_called(["Johannes", *numbered[:5]])


async def test_a_room_cannot_be_opened_to_start_in_the_past(site):
    with refused(SettingUnfit("start_at")):
        await open_room(site, start_at=now_ms() - 3_600_000)


async def test_a_stand_in_plays_at_once_for_someone_who_is_replaced(site):
    opened, director, players = await open_room(site, 3, rounds=2, time_bank=3600)
    [table] = await start(director, players)
    await next_deal(table)
    turn, substitute = table[0].view.turn, await join(site, opened, "Substitute")
    await director.room_act(moves.ReplaceEntrant(table[turn].part.entrant, substitute.part.entrant))
    await until(table[turn - 1], lambda view: view.turn != turn)


async def test_a_result_costs_nothing_for_those_who_watch_no_page(site):
    opened, director, _ = await open_room(site, 3, format="cards", rounds=2)
    await director.room_act(moves.StartSeries(1))
    idle, watching = await site.bare(), await site.bare()
    for socket in (idle, watching):
        await socket.ask("follow_room", room=opened.room)
    await watching.ask("watch_room", queries=[{"type": "standings_query", "limit": 1}])
    idle.received.clear()
    await director.room_act(moves.WriteGame(1, 1, 1, 0, ScoreEntry((48, 0, 0))))
    assert [line["total"] for line in (await watching.next("room_update"))["page"]["lines"]] == [98]
    await idle.catch_up()
    assert idle.received == [{"type": "pong"}]


async def test_a_repeated_act_counts_once_and_bad_ones_get_their_reasons(site):
    opened, director, _ = await open_room(site, 3)
    await director.room_act(moves.StartSeries(1))
    socket = await site.bare(director.secret)
    penalty = {"type": "penalise", "entrant": 0, "points": 10}
    assert (await socket.ask("room_act", move=penalty))["reason"]["type"] == "out_of_order"
    await socket.ask("follow_room", room=opened.room)
    for _ in range(2):
        assert (await socket.ask("room_act", "once", move=penalty))["type"] == "done"
    assert (await director.standings())[-1].penalty == 10
    for type, fields, why in [
        ("room_act", {"move": penalty | {"entrant": 3}}, "no_such_entrant"),
        ("room_act", {"move": {"type": "start_series", "series": 2}}, "wrong_phase"),
        ("read_room", {"query": {"type": "board_query", "series": 1, "game": 1}}, "wrong_format"),
        (
            "watch_room",
            {"queries": [{"type": "list_query", "series": 1, "table": 2}]},
            "no_such_list",
        ),
    ]:
        assert (await socket.ask(type, **fields))["reason"]["why"] == why


async def test_a_full_room_takes_someone_new_for_each_who_is_removed(site):
    opened, director, _ = await open_room(site)
    await post_list(site, opened, "\n".join(["Name", *(f"Anna N{n}" for n in range(2000))]))
    with refused(RoomRefusal("room_full")):
        await join(site, opened, "Newcomer")
    await director.room_act(moves.RemoveEntrant(7))
    assert (await join(site, opened, "Newcomer")).room.entrants == 2000
