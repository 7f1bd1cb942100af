"""What is still to come, has open money or is in use outlasts any retention period."""

import logging

import pytest

from tests.accounts.evenings import Evening, asked, evening, save_season
from tests.accounts.people import PASSWORD, sign_up
from tests.sheets.test_hosted import edit, follower, line, opened
from tests.support.retention import sweep
from tests.support.rooms import open_room, start
from tests.support.sockets import eventually, eventually_stored, is_finished, play_together
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.privacy.retention import Retention
from vorhand.store.interface import Append, SetRank
from vorhand_protocol import moves, room_moves

POINTS = {"Anna": 900, "Berta": 800, "Clara": 700}


class Server:
    """Everybody goes home before each sweep."""

    def __init__(self, start_site, site):
        self._start_site, self.site = start_site, site

    async def left_after(self, days, kind, **periods):
        await self.site.aclose()
        site = self.site = await self._start_site(retention=Retention(days=None))
        await sweep(site, days, **periods)
        owners = [owner.partition(":") async for owner in site.store.owners()]
        return {its_id for its_kind, _, its_id in owners if its_kind == kind}


@pytest.fixture
async def server(start_site, monkeypatch, caplog):
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0.01)
    caplog.set_level(logging.INFO)
    return Server(start_site, await start_site(tick=0.05, retention=Retention(days=None)))


def deletions(caplog):
    lines = [each for each in caplog.records if each.getMessage().startswith("deleted")]
    return {each.table: each.getMessage() for each in lines}


async def test_a_room_is_kept_until_long_after_its_start(server, caplog):
    coming, *_ = await open_room(server.site, start_at=now_ms() + 120 * DAY_MS)
    empty, *_ = await open_room(server.site)
    assert await server.left_after(89, "room") == {coming.room, empty.room}
    assert await server.left_after(91, "room") == {coming.room}
    assert await server.left_after(209, "room") == {coming.room}
    assert await server.left_after(211, "room") == set()
    assert deletions(caplog).keys() == {f"room:{coming.room}", f"room:{empty.room}"}


async def test_a_room_with_entrants_is_kept_like_a_list_and_with_their_fees_for_ever(server):
    entered, *_ = await open_room(server.site, 2)
    paid, director, _ = await open_room(server.site, 2, entry_fee=500)
    await director.room_act(room_moves.MarkPaid(0, True))
    played = await evening(await server.site.bare(), "Played", POINTS)
    owing = await evening(await server.site.bare(), "Owing", POINTS, entry_fee=500)
    with_money = {paid.room, owing.room}
    assert await server.left_after(10_000, "room") == {entered.room, played.room, *with_money}
    assert await server.left_after(10_000, "room", days_for_lists=365) == with_money


async def test_a_paused_tournament_keeps_its_tables(server):
    _, director, players = await open_room(server.site, 3)
    await start(director, players)
    await director.room_act(room_moves.SetPaused(True))
    assert await server.left_after(100, "table") == {players[0].part.seat.table_id}
    assert await server.left_after(1000, "table", days_for_lists=365) == set()


async def test_a_season_keeps_its_rooms_until_the_last_has_ended(server, let_days_pass):
    keeper = await sign_up(server.site, "wart")
    first, _ = [await evening(keeper, title, POINTS) for title in ("In the season", "Apart")]
    last = await Evening(keeper).open("Last", dict.fromkeys(POINTS))
    await save_season(keeper, [first.room, last.room])
    let_days_pass(80)
    await last.play(POINTS)
    assert await server.left_after(20, "room", days_for_lists=90) == {first.room, last.room}
    assert await server.left_after(200, "room", days_for_lists=90) == set()


async def test_a_table_goes_only_once_its_money_is_paid(server):
    table, players = await server.site.table(rounds=1, stake=1)
    await play_together(players, is_finished)
    assert players[0].view.settlement.payments
    assert await server.left_after(400, "table", days_for_lists=365) == {table.table}
    host = await server.site.client(players[0].secret)
    await host.enter(table.table)
    await host.act(moves.SettleUp())
    assert await server.left_after(800, "table", days_for_lists=365) == set()


async def test_only_the_evening_that_holds_the_open_money_is_kept(server, caplog):
    writer, link, _ = await opened(server.site, stake=1.0)
    await edit(writer, 0, line())
    latest = (await writer.ask("next_evening", revision=1))["sheet"]
    assert await server.left_after(400, "sheet", days_for_lists=365) == {latest}
    assert deletions(caplog) == {
        f"sheet:{link['sheet']}": "deleted a sheet with 1 lines, as abandoned"
    }
    writer, _ = await follower(server.site, link | {"sheet": latest})
    await edit(writer, 0, {"type": "settle_up"})
    assert await server.left_after(800, "sheet", days_for_lists=365) == set()


async def test_looking_at_something_is_using_it(server, let_days_pass):
    site, visitor = server.site, await server.site.bare()
    sheet = await asked(visitor, "open_sheet", names=[*POINTS])
    room = await asked(visitor, "open_room", name="Cup", director="Chair", settings={})
    table = await asked(visitor, "open", name="Anna")
    let_days_pass(60)
    await asked(visitor, "follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
    await asked(visitor, "follow_room", room=room["room"])
    await visitor.enter(table["table"])
    await visitor.catch_up()

    async def are_both_noted():
        return len(await site.store.read_ranking("followed", 9)) == 2

    await eventually_stored(are_both_noted)
    for days, count in ((89, 1), (91, 0)):
        for kind in ("sheet", "room", "table"):
            assert len(await server.left_after(days, kind)) == count


async def test_an_open_page_keeps_its_sheet_and_hears_of_a_deletion_elsewhere(server, start_site):
    reader, link, _ = await opened(server.site)
    await sweep(server.site, 100)
    assert await server.site.store.export(f"sheet:{link['sheet']}")
    elsewhere = await start_site()
    await sweep(elsewhere, 200)
    assert (await reader.next("error"))["reason"]["type"] == "no_such_table"


async def test_a_damaged_room_or_sheet_is_left_alone(server):
    for owner, ranking in (("room:a", "unplayed-rooms"), ("sheet:b", "blank-sheets")):
        await server.site.store.commit([Append(owner, 0, b"", b"x" * 40, [SetRank(ranking, 1)])])
    assert await server.left_after(100, "room") == {"a"}
    assert await server.left_after(100, "sheet") == {"b"}


async def test_what_people_delete_is_logged_without_their_names(server, caplog):
    keeper = await sign_up(server.site, "wart", name="Waltraud")
    room = (await evening(keeper, "Waltraud's cup", POINTS)).room
    season = await save_season(keeper, [room])
    sheet = (await asked(keeper, "open_sheet", names=["Waltraud", "B", "C"]))["sheet"]
    table = (await asked(keeper, "open", name="Waltraud"))["table"]
    await asked(keeper, "delete_account", password=PASSWORD)
    expected = {table, f"sheet:{sheet}", f"room:{room}", f"season:{season}"}
    expected = {*expected, f"account:{keeper.profile}", f"person:{keeper.profile}"}
    await eventually(lambda: deletions(caplog).keys() == expected)
    assert "Waltraud" not in caplog.text
