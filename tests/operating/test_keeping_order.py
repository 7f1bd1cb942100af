"""What the operator sees, and does to people, tables and rooms, while the server runs."""

import asyncio

import pytest

from tests.accounts.people import is_signed_out, sign_up
from tests.bounds.visitors import everything_in
from tests.operating.operators import acts_of, guest, have_met, operator_at, refusal_of
from tests.support.rooms import open_room, start
from tests.support.sockets import (
    NAMES,
    PATIENCE,
    eventually,
    in_mid_trick,
    is_finished,
    next_deal,
    play_together,
    until,
)
from vorhand.hosting.logs import peers
from vorhand.hosting.rooms.storage import UNPLAYED
from vorhand.operating.acts import log_act
from vorhand.store.interface import Alarm, Append, SetField, SetRank, StoreUnavailable
from vorhand.tournaments.state import entrant_key
from vorhand_protocol.errors import NotAllowed, Refused
from vorhand_protocol.moves import Rematch


async def at_a_table(site, name, bare=None):
    bare = bare or await guest(site)
    bare.opened = await bare.ask("open", name=name)
    await bare.enter(bare.opened["table"])
    return bare


async def names_found(operator, text):
    return sorted(each["names"][0] for each in (await operator.ask("find", text=text))["people"])


async def test_the_status_has_the_stores_size_and_last_backup(site):
    operator = await operator_at(site)
    status = await operator.ask("get_server_status")
    assert (status["troubles"], status["last_backup"], status["processes"]) == ([], None, 1)
    assert status["store_size"] > 0
    await site.store.note_backup(1_700_000_000_000)
    assert (await operator.ask("get_server_status"))["last_backup"] == 1_700_000_000_000


async def test_the_status_is_there_while_the_store_is_away(start_on_store, monkeypatch):
    site = await start_on_store(tick=0.02)
    operator = await operator_at(site)

    async def away(*_, **__):
        raise StoreUnavailable("The disk is gone.")

    for method in ("check", "summary", "read_ranking", "read_fields", "read_records"):
        monkeypatch.setattr(site.store, method, away)
    await eventually(lambda: site.hub.logs.health.trouble and site.hub.logs.health.is_away)
    status = await operator.ask("get_server_status")
    assert (status["troubles"], status["store_size"]) == (["The disk is gone."], None)


async def test_who_is_online_and_the_alarms_come_from_every_process(start_site, monkeypatch):
    here, there = await start_site(tick=0.05), await start_site(tick=0.05)
    await have_met(here, there)
    operator, anna = await operator_at(here), await at_a_table(there, "Anna")
    # A socket closes once nothing holds it.
    _held = await guest(here, anna.secret), await sign_up(there, "berta")
    there.store.alarms.add(Alarm("damaged", "A page is damaged."))
    await eventually(lambda: there.hub.logs.health.alarms)

    status = await operator.ask("get_server_status")
    assert (status["processes"], status["silent"], status["people"]) == (2, 0, 3)
    assert [(it["code"], it["message"]) for it in status["alarms"]] == [
        ("damaged", "A page is damaged.")
    ]
    online = {tuple(each["person"]["names"]): each["place"] for each in status["online"]}
    table = {"kind": "table", "id": anna.opened["table"], "name": "Anna"}
    assert online == {("Anna",): table, ("Shown berta",): None, (): None}

    monkeypatch.setattr(peers, "REPORTS_WITHIN", 0.05)
    monkeypatch.setattr(there.hub.logs.peers, "own_report", lambda: None)
    status = await operator.ask("get_server_status")
    assert (status["silent"], status["people"]) == (1, 2)


async def test_people_and_places_are_found_by_name_link_and_id(site):
    operator, anna = await operator_at(site), await at_a_table(site, "Anna Schröder")
    await at_a_table(site, "Johanna")
    berta = await sign_up(site, "b.user", name="Berta", listed=True)
    room, _, _ = await open_room(site, 2)

    assert await names_found(operator, "ANNA") == ["Anna Schröder", "Johanna"]
    assert await names_found(operator, "player 1") == ["Player 1"]
    assert await names_found(operator, "chair") == ["Chair"]
    for text in ("B.User", "bert", f"{site.url}#/player/{berta.profile}"):
        assert await names_found(operator, text) == ["Berta"]
    assert await names_found(operator, anna.identity) == ["Anna Schröder"]
    for text in (" ", "nobody", "a" * 22, "0" * 20):
        found = await operator.ask("find", text=text)
        assert (found["people"], found["places"], found["is_complete"]) == ([], [], True)

    table = {"kind": "table", "id": anna.opened["table"], "name": "Anna Schröder"}
    link = f"{site.url}#/t/{table['id']}/{anna.opened['key']}"
    assert (await operator.ask("find", text=link))["places"] == [table]
    assert (await operator.ask("get_person", person=anna.identity))["places"] == [table]
    for text in ("cup", room.room):
        found = await operator.ask("find", text=text)
        assert found["places"] == [{"kind": "room", "id": room.room, "name": "Cup"}]


async def test_a_person_is_exported_and_erased_while_they_play(site):
    operator = await operator_at(site)
    anna = await at_a_table(site, "Annabell", await sign_up(site, "annabell"))
    await anna.ask("say", text="Annabell was here")
    friend = await guest(site)
    await friend.enter(anna.opened["table"], anna.opened["key"])

    exported = await operator.ask("export_person", id="same", person=anna.profile)
    assert exported == await anna.ask("get_my_data", id="same")
    assert exported["tables"][0]["names"] == ["Annabell"]

    assert (await operator.ask("erase_person", person=anna.profile))["type"] == "done"
    assert await is_signed_out(anna)
    async with asyncio.timeout(PATIENCE):
        while friend.view["players"][0]["name"] == "Annabell":
            await friend.receive()
    assert "annabell" not in repr(await everything_in(site.store)).lower()
    subject = f"person:{anna.profile}"
    assert (await acts_of(operator))[1:] == [("export", subject), ("erase", subject)]


async def test_a_closed_table_keeps_its_list_and_takes_nothing_more(start_on_store):
    site = await start_on_store()
    operator = await operator_at(site)
    opened, players = await site.table(public=True, stake=1)
    await play_together(players, lambda view: view.review)
    before = players[0].view
    await next_deal(players)
    table = {"kind": "table", "place": opened.table}
    shown = await operator.ask("get_place", **table)
    assert [each["names"] for each in shown["people"]] == [[name] for name in NAMES[:3]]

    for _ in range(2):
        assert (await operator.ask("close_place", **table))["type"] == "done"
    for player in players:
        view = await until(player, is_finished)
        assert (view.standings, view.settlement) == (before.standings, before.settlement)
        assert view.closed and set(view.offers) <= {"settle_up"}
    with pytest.raises(Refused):
        await players[0].act(Rematch())
    with pytest.raises(Refused) as refusal:
        await players[0].say("Still here")
    assert refusal.value.reason == NotAllowed("table_closed")
    lobby = await operator.ask("get_lobby")
    assert lobby["open"] == lobby["playing"] == []
    assert refusal_of(await operator.enter(opened.table)) == "no_such_table"

    await site.stop()
    site = await start_on_store()
    operator, reader = await guest(site, operator.secret), await site.client()
    assert (await operator.ask("get_place", **table))["state"] == "closed"
    await reader.enter(opened.table, opened.key)
    assert [row.number for row in await reader.rows()] == [1]


async def test_a_table_is_closed_in_mid_trick_and_deleted_from_another_process(start_site):
    here, there = await start_site(), await start_site()
    await have_met(here, there)
    operator, watcher = await operator_at(here), await guest(there)
    opened, players = await there.table()
    await watcher.enter(opened.table, opened.key)
    await play_together(players, in_mid_trick)
    table = {"kind": "table", "place": opened.table}

    await operator.ask("close_place", **table)
    view = await until(players[0], is_finished)
    assert (view.prompt, view.trick) == (None, ())
    assert (await operator.ask("delete_place", **table))["type"] == "done"
    assert refusal_of(await watcher.next("error")) == "no_such_table"
    assert await here.store.export(f"table:{opened.table}") is None
    assert refusal_of(await operator.ask("delete_place", **table)) == "no_such_table"
    subject = f"table:{opened.table}"
    assert (await acts_of(operator))[1:] == [("close", subject), ("delete", subject)]


async def test_a_table_that_cannot_be_read_can_be_deleted(site):
    operator, table = await operator_at(site), {"kind": "table", "place": "b" * 20}
    await site.store.commit([Append(f"table:{'b' * 20}", 0, b"", b"no entry of any table")])
    assert (await operator.ask("get_place", **table))["state"] == "broken"
    assert refusal_of(await operator.ask("close_place", **table)) == "table_broken"
    await operator.ask("delete_place", **table)
    assert refusal_of(await operator.ask("get_place", **table)) == "no_such_table"


async def test_a_room_that_cannot_be_read_does_not_stop_the_search(site):
    operator, owner = await operator_at(site), f"room:{'b' * 20}"
    changes = [SetField("names", entrant_key(0), b"Annabell"), SetRank(UNPLAYED, 1)]
    await site.store.commit([Append(owner, 0, b"", b"no entry of any room", changes)])
    await at_a_table(site, "Anna")
    assert await names_found(operator, "anna") == ["Anna"]


async def test_a_room_is_closed_and_deleted_with_its_tables(site):
    operator = await operator_at(site)
    opened, director, players = await open_room(site, 3)
    await start(director, players)
    room = {"kind": "room", "place": opened.room}
    table = {"kind": "table", "place": players[0].part.seat.table_id}
    assert (await operator.ask("get_place", **table))["room"] == opened.room
    for request in ("close_place", "delete_place"):
        assert refusal_of(await operator.ask(request, **table)) == "part_of_a_room"

    await operator.ask("close_place", **room)
    await eventually(lambda: director.room.phase == "finished")
    assert (await operator.ask("get_place", **room))["state"] == "closed"
    await operator.ask("delete_place", **room)
    for place in (room, table):
        assert refusal_of(await operator.ask("get_place", **place)) == "no_such_table"
    subject = f"room:{opened.room}"
    assert (await acts_of(operator))[1:] == [("close", subject), ("delete", subject)]


async def test_a_rooms_title_and_teams_are_renamed_also_once_it_is_closed(site):
    operator, anna = await operator_at(site), await guest(site)
    opened = await anna.ask("open_room", name="Rude", director="Anna", settings={"team_size": 2})
    await anna.ask("follow_room", room=opened["room"])
    for name, team in (("A", "Ruder"), ("B", "Rudest"), ("C", "Aces")):
        await anna.ask("room_act", move={"type": "add_entrant", "name": name, "team": team})
    room = {"kind": "room", "place": opened["room"]}
    assert (await operator.ask("get_place", **room))["teams"] == ["Aces", "Ruder", "Rudest"]

    await operator.ask("rename_place", **room, name="Team", team="Ruder")
    await operator.ask("close_place", **room)
    await operator.ask("rename_place", **room, name="Team", team="Rudest")
    await operator.ask("rename_place", **room, name="Cup")
    stale = await operator.ask("rename_place", **room, name="Other", team="Ruder")
    assert refusal_of(stale) == "no_such_subject"
    page = (await anna.ask("read_room", query={"type": "entrants_query"}))["page"]
    assert [each["team"] for each in page["lines"]] == ["Team", "Team (2)", "Aces"]
    assert (await operator.ask("get_place", **room))["place"]["name"] == "Cup"
    assert "Rude" not in repr(await everything_in(site.store))
    kinds = [kind for kind, _ in await acts_of(operator)]
    assert kinds == ["enter", "rename", "close", "rename", "rename"]


async def test_a_sheet_is_found_and_deleted_with_all_its_evenings(site):
    operator, anna = await operator_at(site), await guest(site)
    opened = await anna.ask("open_sheet", names=["Rude", "B", "C"])
    evenings = [opened["sheet"]]
    for _ in range(2):
        shown = await anna.ask("follow_sheet", sheet=evenings[-1])
        evenings.append(
            (await anna.ask("next_evening", revision=shown["view"]["revision"]))["sheet"]
        )
    await anna.ask("follow_sheet", sheet=evenings[2])
    places = [{"kind": "sheet", "id": each, "name": "Rude, B, C"} for each in evenings]
    link = f"{site.url}#/sheet/{evenings[1]}/{opened['key']}"
    assert (await operator.ask("find", text=link))["places"] == [places[1]]
    assert (await operator.ask("get_person", person=anna.identity))["places"] == [places[2]]
    sheet = {"kind": "sheet", "place": evenings[1]}
    [writer] = (await operator.ask("get_place", **sheet))["people"]
    assert writer["id"] == anna.identity

    assert (await operator.ask("delete_place", **sheet))["type"] == "done"
    assert refusal_of(await anna.next("error")) == "no_such_table"
    assert "sheet:" not in repr(list(await everything_in(site.store)))
    assert (await acts_of(operator))[1:] == [("delete", f"sheet:{evenings[1]}")]


async def test_a_season_is_found_renamed_and_deleted(site):
    operator, anna = await operator_at(site), await sign_up(site, "anna")
    season = {"kind": "season", "place": "c" * 20}
    plan = {"name": "Rude", "method": "total", "count": 1, "rooms": []}
    await anna.ask("save_season", season=season["place"], plan=plan)
    place = {"kind": "season", "id": season["place"], "name": "Rude"}
    assert (await operator.ask("find", text=f"#/season/{place['id']}"))["places"] == [place]
    assert (await operator.ask("get_person", person=anna.profile))["places"] == [place]
    assert (await operator.ask("get_place", **season))["people"][0]["user"] == "anna"

    await operator.ask("rename_place", **season, name="League")
    assert (await anna.ask("get_season", season=place["id"]))["plan"]["name"] == "League"
    await operator.ask("delete_place", **season)
    assert (await anna.ask("get_my_seasons"))["seasons"] == []
    assert refusal_of(await operator.ask("rename_place", **season, name="X")) == "no_such_table"
    assert [kind for kind, _ in await acts_of(operator)] == ["enter", "rename", "delete"]


async def test_a_director_gets_a_new_link_and_the_old_one_is_void(site):
    operator, (opened, _, _) = await operator_at(site), await open_room(site)
    key = (await operator.ask("restore_director", room=opened.room))["key"]
    phone = await guest(site)
    stale = await phone.ask("follow_room", room=opened.room, key=opened.keys.director)
    assert refusal_of(stale) == "no_such_table"
    await phone.ask("follow_room", room=opened.room, key=key)
    move = {"type": "become_director", "name": "Chair again"}
    assert (await phone.ask("room_act", move=move))["type"] == "done"
    shown = await operator.ask("get_place", kind="room", place=opened.room)
    assert [each["names"] for each in shown["people"]] == [["Chair"], ["Chair again"]]
    assert refusal_of(await operator.ask("restore_director", room="0" * 20)) == "no_such_table"
    assert (await acts_of(operator))[1:] == [("restore_director", f"room:{opened.room}")]


async def test_only_those_approved_open_rated_rooms(site):
    operator, anna = await operator_at(site), await sign_up(site, "anna")

    async def opens():
        room = await anna.ask("open_room", name="Cup", director="Anna", settings={"rated": True})
        return room["type"] == "room_opened"

    assert not await opens()
    for approved in (True, False):
        await operator.ask("approve_director", person=anna.profile, approved=approved)
        assert await opens() == approved
        assert (await operator.ask("get_person", person=anna.profile))["approved"] == approved
        listed = (await operator.ask("get_operator_settings"))["approved"]
        assert [each["user"] for each in listed] == ["anna"] * approved
    assert [kind for kind, _ in await acts_of(operator)] == [
        "enter",
        "approve",
        "withdraw_approval",
    ]


async def test_the_log_loses_no_act_made_at_once_and_is_read_in_pages(site):
    operator = await operator_at(site)
    for _ in range(6):
        await asyncio.gather(*(log_act(site.store, operator.identity, "invite") for _ in range(10)))
    newest = (await operator.ask("get_operator_acts"))["acts"]
    older = (await operator.ask("get_operator_acts", before=newest[-1]["number"]))["acts"]
    assert [act["number"] for act in newest + older] == list(range(61, 0, -1))
    assert (await operator.ask("get_operator_acts", before=1))["acts"] == []
