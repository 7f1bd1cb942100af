"""Sheets on real servers: links, live followers, restarts, uploads, personal data, retention."""

import asyncio
import dataclasses
import json
import secrets

import pytest

from tests.sheets.test_csv import FORMS, TOTALS
from tests.sheets.test_layouts import TWO_WAYS
from tests.support.lists import totals_of
from tests.support.retention import sweep
from tests.support.sockets import NAMES, PATIENCE, eventually, is_finished, play_together
from vorhand.hosting.sheets import service
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand_protocol.sheet import MAX_LINES, MAX_UPLOAD_BYTES

SENDER = {"Authorization": "Bearer " + "s" * 22}


def line(declarer=0, outcome="won", **place):
    game = {"contract": {"game": "grand"}, "matadors": 1, "outcome": outcome}
    entry = {"type": "game_entry", "declarer": declarer, "game": game}
    return {"type": "write_line", "entry": entry, **place}


async def follower(site, link, secret=None):
    socket = await site.bare(secret)
    return socket, await socket.ask("follow_sheet", **link)


async def opened(site, secret=None, **options):
    socket = await site.bare(secret)
    answer = await socket.ask("open_sheet", names=NAMES[:3], options=options)
    link = {"sheet": answer["sheet"], "key": answer["key"]}
    shown = await socket.ask("follow_sheet", **link)
    return socket, link, link | {"key": shown["watch_key"]}


async def edit(socket, revision, move, **fields):
    answer = await socket.ask("edit_sheet", revision=revision, move=move, **fields)
    return answer["reason"]["type"] if answer["type"] == "error" else answer["type"]


async def shown_until(socket, condition):
    async with asyncio.timeout(PATIENCE):
        while not condition((shown := await socket.next("sheet"))["view"]):
            pass
    return shown


def names_in(view):
    return [player["name"] for player in view["players"]]


async def test_a_reader_on_another_server_sees_every_edit_and_cannot_write(start_site):
    first, second = await start_site(), await start_site()
    writer, link, watch = await opened(first)
    reader, shown = await follower(second, watch)
    assert (shown["may_write"], shown["watch_key"]) == (False, watch["key"])
    for revision, (move, kept) in enumerate([(line(), 0), (line(1), 1), (line(2, number=2), 1)]):
        assert await edit(writer, revision, move) == "done"
        assert (await reader.next("sheet"))["kept"] == kept
    rows = (await reader.ask("get_sheet_rows"))["rows"]
    assert [each["row"]["declarer"] for each in rows] == [0, 2]
    assert await edit(reader, 3, line()) == "not_offered"
    assert (await reader.ask("next_evening", revision=3))["reason"]["type"] == "not_offered"
    _, refusal = await follower(second, link | {"key": "x" * 22})
    assert refusal["reason"]["type"] == "no_such_table"
    assert await edit(await first.bare(), 3, line()) == "out_of_order"


async def test_of_two_writers_on_two_servers_one_wins_each_race(start_site):
    sites = await start_site(), await start_site()
    one, link, _ = await opened(sites[0])
    other, _ = await follower(sites[1], link)
    for revision in range(10):
        answers = await asyncio.gather(*(edit(each, revision, line()) for each in (one, other)))
        assert sorted(answers) == ["done", "stale"]
    assert (await follower(sites[0], link))[1]["view"]["lines"] == 10


@pytest.mark.parametrize("sqlite", [False, True])
async def test_a_sheet_outlasts_its_server_and_a_repeat_counts_once(
    start_site, monkeypatch, sqlite
):
    monkeypatch.setattr(service, "SHEET", dataclasses.replace(service.SHEET, checkpoint_every=3))
    site, secret = await start_site(sqlite=sqlite), secrets.token_hex(16)
    writer, link, watch = await opened(site, secret)
    for revision in range(7):
        await edit(writer, revision, line(revision % 3), id=f"edit{revision}")
    rows = (await writer.ask("get_sheet_rows"))["rows"]
    stored = await site.store.export(f"sheet:{link['sheet']}")
    assert link["key"] not in repr(stored) and watch["key"] not in repr(stored)
    assert NAMES[0] not in repr(stored.entries)
    await site.aclose()
    writer, _ = await follower(await start_site(sqlite=sqlite), link, secret)
    assert await edit(writer, 6, line(), id="edit6") == "done"
    assert (await writer.ask("get_sheet_rows"))["rows"] == rows


async def test_each_reader_chooses_a_way_of_scoring(site):
    writer, _, watch = await opened(site)
    await edit(writer, 0, line())
    reader, shown = await follower(site, watch | {"scoring": "bierlachs"})
    [row] = (await reader.ask("get_sheet_rows"))["rows"]
    assert [each["total"] for each in shown["view"]["standings"]] == [0, -48, -48]
    assert row["row"]["standings"] == shown["view"]["standings"]


async def test_the_next_evening_has_the_same_keys_names_and_the_balances(site):
    writer, link, watch = await opened(site, scoring="plain", stake=1.0)
    await edit(writer, 0, line())
    answers = [await writer.ask("next_evening", revision=1) for _ in range(2)]
    assert answers[0]["sheet"] == answers[1]["sheet"] != link["sheet"]
    assert await edit(writer, 2, line()) == "not_offered"
    view = (await follower(site, watch | {"sheet": answers[0]["sheet"]}))[1]["view"]
    assert (view["previous"], view["lines"], names_in(view)) == (link["sheet"], 0, [*NAMES[:3]])
    assert [each["cents"] for each in view["settlement"]["carried"]] == [96, -48, -48]


async def test_a_blank_name_changes_nothing(site):
    writer, link, _ = await opened(site)
    seats = [{"player": 0, "name": "\u202e"}, {"player": 1}, {"player": 2}]
    assert await edit(writer, 0, {"type": "set_seats", "seats": seats}) == "malformed"
    assert (await follower(site, link))[1]["view"]["revision"] == 0


async def test_an_online_tables_list_exports_and_comes_back(site):
    table, players = await site.table(seats=4, rounds=1)
    view, *_ = await play_together(players, is_finished)
    guest = await site.bare()
    await guest.enter(table.table, table.key)
    file = (await guest.ask("export_list", of="table", language="de"))["csv"]
    assert totals_of(file) == {NAMES[each.player]: each.total for each in view.standings}


async def test_an_uploaded_list_becomes_a_sheet_that_goes_on(site):
    answer = await (await site.http.post("/sheets", data=FORMS["windows"], headers=SENDER)).json()
    writer, shown = await follower(site, {"sheet": answer["sheet"], "key": answer["key"]})
    assert names_in(shown["view"]) == [*TOTALS]
    await edit(writer, 0, line(1))
    assert totals_of((await writer.ask("export_list", of="sheet"))["csv"]) == TOTALS | {"Ben": 44}


async def test_a_list_that_can_be_read_in_two_ways_is_stored_only_once_it_is_answered(site):
    async def post(**parameters):
        query = {name: json.dumps(value) for name, value in parameters.items()}
        return await (
            await site.http.post("/sheets", data=TWO_WAYS, params=query, headers=SENDER)
        ).json()

    question = (await post())["reason"]
    assert [owner async for owner in site.store.owners()] == []
    answers = question["alternatives"][1]["answers"]
    assert (question["type"], answers) == ("list_unclear", {"reading": "running-totals"})
    answer = await post(answers=answers, options={"scoring": "plain", "stake": 1})
    _, shown = await follower(site, {"sheet": answer["sheet"], "key": answer["key"]})
    assert [each["cents"] for each in shown["view"]["settlement"]["balances"]] == [78, -12, -66]
    assert (await post(answers={"reading": "backwards"}))["reason"]["type"] == "malformed"


async def test_uploads_are_checked(start_site):
    site = await start_site(WebSettings(Limits(uploads=Rate(0, 1))))

    async def refusal(data=FORMS["plain"], path="/sheets", headers=SENDER):
        response = await site.http.post(path, data=data, headers=headers)
        return response.status, (await response.json()).get("reason")

    place = {"type": "bad_list", "problem": "not_a_score", "row": 2, "column": 2, "cell": "x"}
    assert await refusal("A,B,C\n,x,\n") == (400, place)
    assert (await refusal("x" * (MAX_UPLOAD_BYTES + 1)))[1]["problem"] == "too_large"
    assert (await refusal("A,B,C\n" + "0\n" * (MAX_LINES + 1)))[1]["type"] == "sheet_full"
    assert (await refusal(headers={}))[1]["type"] == "malformed"
    assert (await refusal(path="/sheets?scoring=x"))[1]["type"] == "malformed"
    foreign = await site.http.post("/sheets", headers=SENDER | {"Origin": "https://other.test"})
    assert foreign.status == 403
    proxied = SENDER | {"X-Forwarded-Proto": "https"}
    assert [(await refusal(headers=proxied))[0] for _ in range(2)] == [200, 429]
    assert len([owner async for owner in site.store.owners()]) == 1


async def test_typed_names_are_handed_out_and_erased_everywhere(start_site):
    first, second = await start_site(), await start_site()
    writer, link, _ = await opened(first)
    other, _ = await follower(second, link)
    seats = [{"player": 0}, {"player": 1, "name": "Own"}, {"player": 2}]
    await edit(other, 0, {"type": "set_seats", "seats": seats})
    await edit(other, 1, line())
    mine = await writer.ask("get_my_data")
    assert mine["sheets"] == [{"sheet": link["sheet"], "names": [NAMES[0], NAMES[2]]}]
    await writer.ask("erase_me", own_names=[NAMES[0]])
    view = (await shown_until(other, lambda view: "" in names_in(view)))["view"]
    assert (names_in(view), view["lines"]) == (["", "Own", NAMES[2]], 1)
    assert (await writer.ask("get_my_data"))["sheets"] == []


@pytest.mark.parametrize("sqlite", [False, True])
async def test_blank_sheets_are_swept_and_lists_only_if_the_operator_says(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    (idle, _, _), (writer, link, _) = await opened(site), await opened(site)
    await edit(writer, 0, line())

    async def left_after(days, **periods):
        await sweep(site, days, **periods)
        return [owner async for owner in site.store.owners()]

    for socket in (idle, writer):
        await socket.socket.close()
    await eventually(
        lambda: not any(d.listeners for d in site.hub.logs.documents.by_owner.values())
    )
    assert len(await left_after(89)) == 2
    assert await left_after(91) == [f"sheet:{link['sheet']}"]
    assert await left_after(400, days_for_lists=365) == []


async def test_a_preview_gives_the_row_that_the_move_writes_and_stores_nothing(site):
    writer, _, _ = await opened(site, rules={"bock": ["grand_lost"]})
    passed = {"type": "write_line", "entry": {"type": "passed_entry"}}
    moves = [line(0, "lost"), passed, line(1, number=2), line(2, number=1, insert=True, bocks=2)]
    for revision, (move, value) in enumerate(zip(moves, [-96, 0, 96, 192], strict=True)):
        preview = await writer.ask("preview_line", revision=revision, move=move)
        assert await edit(writer, revision, move) == "done"
        row = (await writer.ask("get_sheet_rows"))["rows"][move.get("number", 0) - 1]["row"]
        assert sum(preview["scores"]) == value
        assert all(preview[name] == row[name] for name in ("playing", "scores", "result", "ramsch"))
    assert (await writer.ask("preview_line", revision=0, move=line()))["reason"]["type"] == "stale"
