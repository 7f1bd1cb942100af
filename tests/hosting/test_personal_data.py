"""People get and erase their own data, and the operator does it for those who cannot."""

from unittest.mock import AsyncMock

import aiohttp
import pytest

from tests.support.commands import complaint_of, report_of
from tests.support.server_process import ForkedServer
from tests.support.sockets import eventually, is_finished, play_together, until
from vorhand.hosting.logs.records import read_names
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.tables import personal_data, storage
from vorhand.store.interface import Append
from vorhand.store.transfer import everything_in
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.errors import Refused
from vorhand_protocol.table import Options

SEAT_KEY = "a-key-for-another-device"


async def stored_text(store):
    return repr([owned async for owned in everything_in(store)])


def names(view):
    return [player.name for player in view.players]


def faces(view):
    return [player.face for player in view.players]


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_person_is_found_and_erased_wherever_they_were(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    played, (north, east, south) = await site.table(rounds=1)
    await play_together([north, east, south], is_finished)
    await east.say("typed at my table")
    await east.set_face(7)
    await until(north, lambda view: faces(view) == [None, 7, None])
    await north.say("typed by someone else")
    rows, standings = await north.rows(), north.view.standings
    looked, (host, *_) = await site.table()
    await east.enter(looked.table, looked.key)
    await east.act(moves.AskToLook(0, "Shoulder"))
    chatted, _ = await site.table(deal=False)
    await east.enter(chatted.table, chatted.key)
    await east.say("typed in passing", "Passer-by")

    mine = {part.table: part for part in await east.my_data()}
    assert mine.keys() == {played.table, looked.table, chatted.table}
    assert (mine[played.table].names, list(mine[played.table].rows)) == (("East",), rows)
    assert [line.text for line in mine[played.table].chat] == ["typed at my table"]
    assert (mine[played.table].face, mine[looked.table].face) == (7, None)
    assert (mine[looked.table].names, mine[looked.table].players) == (("Shoulder",), ())
    assert [line.name for line in mine[chatted.table].chat] == ["Passer-by"]

    await east.erase_me()
    await until(north, lambda view: names(view) == ["North", "", "South"])
    await until(host, lambda view: view.seats[0].onlooker and not view.seats[0].onlooker.name)
    await eventually(lambda: [line.name for line in north.chat.values()] == ["North"])
    assert (await north.rows(), north.view.standings) == (rows, standings)
    assert names(host.view) == ["North", "East", "South"]
    stored = await stored_text(site.store)
    assert not [text for text in ("my table", "Shoulder", "Passer-by") if text in stored]
    assert "face:" not in stored
    assert faces(north.view) == [None] * 3
    assert await east.my_data() == []


async def test_a_face_is_a_players_own_and_is_kept_once_for_each_column(start_site):
    one, other = await start_site(), await start_site()
    opened, (north, east, _) = await one.table()
    guest = await other.client()
    await guest.enter(opened.table, opened.key)
    with pytest.raises(Refused):
        await guest.set_face(1)
    await north.set_face(0)
    await east.set_face(2)
    await east.set_face(3)
    await until(guest, lambda view: faces(view) == [0, 3, None])

    await east.act(moves.IssueSeatLink(1, SEAT_KEY))
    await until(guest, lambda view: "use_seat_link" in view.offers)
    await guest.act(moves.UseSeatLink(SEAT_KEY))
    await guest.set_face(4)
    await north.set_face(None)
    await until(north, lambda view: faces(view) == [None, 4, None])
    stored = await read_names(one.store, storage.owner_of(opened.table))
    assert sorted(stored.values()) == ["4", "East", "North", "South"]


async def test_other_processes_forget_too_and_the_game_goes_on(start_site):
    one, other = await start_site(), await start_site()
    _, players = await one.table(rounds=1)
    await players[1].say("soon gone")
    elsewhere = await other.client(players[1].secret)
    await elsewhere.erase_me()
    await until(players[0], lambda view: names(view) == ["North", "", "South"])
    await eventually(lambda: not players[0].chat)
    await play_together(players, is_finished)


@pytest.mark.parametrize("by_first_device", [True, False])
async def test_a_name_can_be_erased_from_either_end_of_a_seat_link(site, by_first_device):
    opened, (north, east, _) = await site.table(deal=False)
    await east.say("from the first device")
    await east.act(moves.IssueSeatLink(1, SEAT_KEY))
    phone = await site.client()
    await phone.enter(opened.table, SEAT_KEY)
    await phone.act(moves.UseSeatLink(SEAT_KEY))
    await phone.say("from the second device")
    await (east if by_first_device else phone).erase_me()
    await until(north, lambda view: names(view) == ["North", "", "South"])
    assert "East" not in await stored_text(site.store)


async def test_whoever_had_a_column_before_cannot_erase_its_next_holder(site):
    opened, (_, east, _) = await site.table(deal=False)
    await east.act(moves.Leave())
    newcomer = await site.client()
    await newcomer.enter(opened.table, opened.key)
    await newcomer.act(moves.Sit("Newcomer"))
    assert [part.names for part in await east.my_data()] == [()]
    await east.erase_me()
    assert "Newcomer" in await stored_text(site.store)


async def test_a_damaged_log_does_not_prevent_erasing(site):
    table_id, _ = await site.hub.tables.open("someone", "Unlucky", Options(), 0)
    owner = storage.owner_of(table_id)
    [first] = (await site.store.read_log(owner, 0, 1)).entries
    await site.store.commit([Append(owner, 1, first[:12], b"x" * 40)])
    await personal_data.erase(Erasure(site.store, "someone", announce := AsyncMock()))
    announce.assert_awaited_once_with(f"table:{table_id}")
    assert "Unlucky" not in await stored_text(site.store)


async def test_long_lists_and_many_tables_come_in_pages(site, monkeypatch):
    monkeypatch.setattr(personal_data, "ROWS_PER_PART", 2)
    monkeypatch.setattr("vorhand.hosting.privacy.export.PARTS_PER_PAGE", 1)
    opened, players = await site.table(rounds=1)
    await play_together(players, is_finished)
    rows = await players[0].rows()
    await players[0].open("North")
    parts = await players[0].my_data()
    assert len(parts) == 3
    assert [row for part in parts if part.table == opened.table for row in part.rows] == rows


async def test_requests_are_limited_and_cursors_checked(site):
    bare = await site.bare()
    answer = await bare.ask("get_my_data", cursor="anything")
    assert answer["reason"]["type"] == "malformed"
    answers = [await bare.ask(request) for request in ("get_my_data", "erase_me") * 15]
    assert {"type": "over_limit", "limit": "messages"} in [each.get("reason") for each in answers]


async def test_the_operator_acts_on_a_link_and_a_name(site, shared_redis):
    opened, (north, east, _) = await site.table()
    namesake = await site.client()
    await namesake.enter(opened.table, opened.key)
    await namesake.say("me too", "South")
    second = await (await site.client(east.secret)).open("East again")
    link = f"https://skat.example/#/t/{opened.table}/{opened.key}"
    store = ("--redis", shared_redis.url)

    exported = await report_of("player", "export", link, "East", *store)
    assert {part["table"] for part in exported["tables"]} == {opened.table, second.table}
    assert "--which 2 (column 3)" in await complaint_of("player", "export", link, "South", *store)
    assert "Nobody" in await complaint_of("player", "export", link, "Nobody", *store)
    assert "Aborted" in await complaint_of("player", "erase", link, "East", *store)
    erased = await report_of("player", "erase", link, "East", "--yes", "--json", *store)
    assert erased == {"tables": 2}
    await until(north, lambda view: names(view) == ["North", "", "South"])


async def test_notices_are_announced_and_served_as_text(tmp_path):
    imprint = tmp_path / "imprint.txt"
    imprint.write_text("<b>Skatclub Grün</b>\n", encoding="utf-8-sig")
    heard = []
    with ForkedServer(tmp_path, "--imprint", imprint) as server:
        async with Client(server.url, listener=heard.append), aiohttp.ClientSession() as http:
            await eventually(lambda: heard)
            served = await http.get(f"{server.url}/imprint")
            assert (served.content_type, await served.text()) == (
                "text/plain",
                "<b>Skatclub Grün</b>\n",
            )
            assert (await http.get(f"{server.url}/privacy")).status == 404
    assert heard[0].notices == ("imprint",)
    imprint.write_text("Grün", encoding="cp1252")
    assert "UTF-8" in await complaint_of("serve", "--imprint", imprint)
    imprint.write_text("")
    assert "empty" in await complaint_of("serve", "--privacy", imprint)


async def test_own_data_names_the_level_of_each_computer(site):
    north = await site.client()
    await north.open("North", computers=2, level="beginner")
    [part] = await north.my_data()
    assert [player.level for player in part.players] == [None, "beginner", "beginner"]
