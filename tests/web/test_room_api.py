"""Rooms over HTTP."""

import csv
from unittest.mock import ANY

from tests.support.rooms import open_room, post_list
from vorhand.web.limits import Limits, Rate
from vorhand.web.settings import WebSettings
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import MAX_ENTRANTS
from vorhand_protocol.room_pages import EntrantsQuery
from vorhand_protocol.sheet import ScoreEntry

LIST = "Vorname;Name;Mannschaft\r\nJörg;Müller;Herz\r\nJörg;Müller;Pik\r\n=1+1;;Herz\r\n"


async def test_an_entry_list_is_previewed_entered_once_and_gives_personal_links(site):
    opened, director, _ = await open_room(site, team_size=2)
    data = LIST.encode("cp1252")
    status, answer = await post_list(site, opened, data, query="?preview=1")
    assert (status, answer["entries"][0]) == (
        200,
        {"name": "Jörg Müller", "team": "Herz", "details": ANY},
    )
    assert (await director.read(EntrantsQuery())).count == 0
    assert (await post_list(site, opened, data))[1]["added"] == 3
    assert (await post_list(site, opened, data))[1]["skipped"] == 3
    lines = (await director.read(EntrantsQuery())).lines
    assert [line.team for line in lines] == ["Herz", "Pik", "Herz"]
    assert len({line.key for line in lines} - {None}) == 3


async def test_a_list_that_is_refused_enters_nobody(site):
    opened, director, _ = await open_room(site, team_size=2)
    crowd = "\n".join(f"Player {number}" for number in range(MAX_ENTRANTS + 1))
    for data, key, word in [
        ("A\nB", opened.keys.invitation, "not_director"),
        ("A;X\nB;X\nC;X", None, "team_full"),
        (crowd, None, "room_full"),
        ("a\n" * 2**19, None, "too_many_rows"),
        (b"PK\x03\x04\x00\x00", None, "damaged"),
        ("\n\n", None, "no_names"),
    ]:
        status, answer = await post_list(site, opened, data, key=key)
        assert status == 400 and word in answer["error"].values()
    assert (await director.read(EntrantsQuery())).count == 0


async def test_a_list_with_doubtful_columns_is_previewed_but_enters_nobody_unasked(site):
    opened, director, _ = await open_room(site)
    data = "Eva Roth;Groß Gerau\nMax Ott;Sankt Wendel"
    _, preview = await post_list(site, opened, data, query="?preview=1")
    assert [column["role"] for column in preview["layout"]["columns"]] == ["name", "name"]
    assert (await post_list(site, opened, data))[1]["error"]["problem"] == "which_columns"
    await post_list(site, opened, data, query='?answers={"columns":["name","skip"]}')
    lines = (await director.read(EntrantsQuery())).lines
    assert [line.name for line in lines] == ["Eva Roth", "Max Ott"]


async def test_a_clubs_website_reads_standings_lists_and_csv(site):
    money = {"entry_fee": 500, "lost_game_fees": (50,), "prize_shares": (100,)}
    opened, director, _ = await open_room(site, format="cards", **money)
    await post_list(site, opened, "=1+1\n=2+2\n=3+3")
    await director.room_act(moves.StartSeries(1))
    totals = (moves.PaperTotal(48, 1, 0), moves.PaperTotal(-36, 0, 1), moves.PaperTotal(0, 0, 0))
    await director.room_act(moves.TypeTotals(1, 1, totals))

    async def get(path, status=200):
        answer = await site.http.get(
            f"/api/rooms/{opened.room}{path}", headers={"Origin": "https://club.example"}
        )
        assert (answer.status, answer.headers["Access-Control-Allow-Origin"]) == (status, "*")
        return await (answer.text("utf-8-sig") if "csv" in path else answer.json())

    assert (await get(""))["phase"] == "finished"
    page = await get("/standings?offset=1&limit=1")
    assert (page["count"], [line["total"] for line in page["lines"]]) == (3, [40])
    assert [each["total"] for each in (await get("/list?series=1&table=1"))["players"]] == [
        138,
        -86,
        40,
    ]
    assert {(line["key"], line["paid"]) for line in (await get("/entrants"))["lines"]} == {
        (None, None)
    }
    for path in ("/teams", "/tables", "/acts", "/race"):
        await get(path)
    for path in ("/standings?limit=0", "/standings?limt=5", "/list", "/list?series=2&table=1"):
        assert "error" in await get(path, 400)
    _, first, _, last = csv.reader(
        (await get("/results.csv?language=de")).splitlines(), delimiter=";"
    )
    assert first[1].startswith("'=") and (first[3], first[9], last[8]) == ("138", "15,50", "0,50")
    assert (await site.http.get(f"/api/rooms/{'0' * 20}")).status == 404


async def test_the_csv_gives_no_prizes_before_the_end(site):
    opened, director, _ = await open_room(site, 3, format="cards", pot=1000, prize_shares=(100,))
    await director.room_act(moves.StartSeries(1))
    await director.room_act(moves.WriteGame(1, 1, 1, 0, ScoreEntry((48, 0, 0))))

    async def prizes():
        answer = await site.http.get(f"/api/rooms/{opened.room}/results.csv")
        return [row["Prize"] for row in csv.DictReader((await answer.text()).splitlines())]

    assert await prizes() == [""] * 3
    await director.room_act(moves.ConfirmList(1, 1, 1))
    assert await prizes() == ["10.00", "0.00", "0.00"]


async def test_the_api_has_a_rate_limit(start_site):
    site = await start_site(WebSettings(Limits(api=Rate(0.001, 2))))
    opened, *_ = await open_room(site)
    asking = (
        site.http.get(f"/api/rooms/{opened.room}", headers={"Via": "proxy"}) for _ in range(3)
    )
    assert [(await answer).status for answer in asking] == [200, 200, 429]
