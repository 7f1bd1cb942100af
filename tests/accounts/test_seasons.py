"""A club's table over several tournaments."""

import pytest

from tests.accounts.evenings import Evening, asked, evening, save_season
from tests.accounts.people import PASSWORD, problem_of, sign_up
from vorhand.accounts import seasons
from vorhand.groups.matching import Appearance
from vorhand.groups.season import season_lines
from vorhand_protocol.seasons import SeasonPlan
from vorhand_protocol.table import Totals

EVENINGS = [
    {"Anna": 1000, "Berta": 900, "Clara": 300},
    {"Anna": -100, "Berta": 800, "Dora": 1200},
    {"Anna": 1101, "Berta": 400, "Clara": 600},
]


def appearance(identity, name, total, won, lost, by_link=False):
    return Appearance(name, identity, by_link), Totals(total=total, won=won, lost=lost)


def lines_of(rooms, method="total", count=1):
    return season_lines(SeasonPlan("Winter", method, count, ()), rooms)


@pytest.mark.parametrize(
    ("method", "count", "expected"),
    [
        ("total", 1, [(1, "Berta", 2100), (2, "Anna", 2001), (3, "Dora", 1200), (4, "Clara", 900)]),
        ("best", 2, [(1, "Anna", 2101), (2, "Berta", 1700), (3, "Dora", 1200), (4, "Clara", 900)]),
        (
            "average",
            2,
            [(1, "Berta", 700), (2, "Anna", 667), (3, "Clara", 450), (None, "Dora", 1200)],
        ),
    ],
)
def test_each_way_of_counting(method, count, expected):
    rooms = [[appearance(None, *result, 0, 0) for result in each.items()] for each in EVENINGS]
    lines = lines_of(rooms, method, count)
    assert [(line.rank, line.name, line.score) for line in lines] == expected
    [anna] = [line for line in lines if line.name == "Anna"]
    assert (anna.points, anna.dropped) == ((1000, -100, 1101), (1,) if method == "best" else ())


def test_ties_go_to_wins_then_losses_and_are_otherwise_shared():
    results = {"D": (4, 0), "C": (5, 2), "B": (5, 1), "A": (5, 1)}
    lines = lines_of([[appearance(None, name, 500, *games) for name, games in results.items()]])
    assert [(line.rank, line.name) for line in lines] == [(1, "A"), (1, "B"), (3, "C"), (4, "D")]


def test_people_are_known_by_identity_then_by_name_and_namesakes_stay_apart():
    first = [("x", "Hans", 1), ("y", "Hans", 10), (None, "Grete", 100), (None, "", 1000)]
    second = [(None, "Hans", 50_000), ("x", "Johannes", 2), ("z", "GRETE", 200), (None, "", 2000)]
    lines = lines_of([[appearance(*each, 0, 0) for each in room] for room in (first, second)])
    assert {line.points for line in lines} == {
        *((1, 2), (10, None), (100, 200), (None, 50_000)),
        *((1000, None), (None, 2000)),
    }


def test_namesakes_on_paper_keep_their_lines_and_are_told_apart():
    rooms = [[appearance(None, "Hans", total, 0, 0) for total in (10, 1)]] * 3
    assert [(line.name, line.score) for line in lines_of(rooms)] == [("Hans", 30), ("Hans (2)", 3)]


def test_a_borrowed_phone_takes_nothing_from_its_owner_and_gives_them_nothing():
    own, borrowed = appearance("x", "Anna", 1, 0, 0), appearance("x", "Berta", 10, 0, 0, True)
    renamed, on_another = appearance("x", "Anni", 1, 0, 0), appearance("y", "Berta", 10, 0, 0, True)
    rooms = [[own], [borrowed], [renamed], [on_another]]
    assert [(line.name, line.score) for line in lines_of(rooms)] == [("Berta", 20), ("Anni", 2)]


async def test_one_phone_that_opens_two_peoples_links_makes_two_lines(site):
    keeper, phone, rooms = await sign_up(site, "wart"), await site.bare(), []
    points = {"Anna": 900, "Berta": 600, "Clara": 400}
    for name in ("Anna", "Berta"):
        its_evening = await Evening(keeper).open("Friday", dict.fromkeys(points))
        await its_evening.open_link(name, phone)
        rooms.append((await its_evening.play(points)).room)
    table = await asked(keeper, "get_season", season=await save_season(keeper, rooms))
    assert {line["name"]: line["points"] for line in table["lines"]} == {
        name: [total, total] for name, total in points.items()
    }


@pytest.mark.parametrize("sqlite", [False, True])
async def test_anyone_with_the_link_reads_a_table_that_follows_its_rooms(start_site, sqlite):
    site = await start_site(sqlite=sqlite)
    keeper, reader, guest = await sign_up(site, "wart"), await site.bare(), await site.bare()
    first = await evening(
        keeper, "=Friday", {"Anna": 900, "=1+1": 601, "Clara": 400}, {"Clara": guest}
    )
    second = await Evening(keeper).open("Saturday", dict.fromkeys(["Anna", "=1+1", "Dora"]))
    season = await save_season(keeper, [second.room, first.room], method="average")
    table = await asked(reader, "get_season", season=season)
    assert [(room["name"], bool(room["at"])) for room in table["rooms"]] == [
        ("=Friday", True),
        ("Saturday", False),
    ]
    assert (table["yours"], table["lines"][0]["points"]) == (False, [900, None])

    await second.play({"Anna": 350, "=1+1": 700, "Dora": 500})
    await asked(guest, "erase_me")
    exported = await asked(reader, "export_season", season=season, language="de")
    assert [row.split(";") for row in exported["csv"].lstrip("\ufeff").splitlines()] == [
        ["Rang", "Name", "Punkte", "Turniere", "'=Friday", "Saturday"],
        ["1", "'=1+1", "650,5", "2", "601", "700"],
        ["2", "Anna", "625", "2", "900", "350"],
        ["3", "Dora", "500", "1", "", "500"],
        ["4", "", "400", "1", "400", ""],
    ]


async def test_only_its_keeper_changes_a_season_and_only_with_own_rooms(site, monkeypatch):
    monkeypatch.setattr(seasons, "MAX_SEASONS", 1)
    keeper, other, guest = (
        await sign_up(site, "wart"),
        await sign_up(site, "anna"),
        await site.bare(),
    )
    room = (await Evening(keeper).open("Friday", {"Anna": other})).room
    season, unused = await save_season(keeper, [room]), "0" * 20
    plan = {"name": "Mine", "method": "total", "count": 1, "rooms": []}
    for sender, target, rooms, problem in [
        (guest, unused, [], "no_account"),
        (other, season, [], "not_your_season"),
        (other, unused, [room], "no_such_tournament"),
        (keeper, season, [unused], "no_such_tournament"),
        (keeper, unused, [], "too_many_seasons"),
    ]:
        answer = await sender.ask("save_season", season=target, plan=plan | {"rooms": rooms})
        assert problem_of(answer) == problem
    assert problem_of(await other.ask("delete_season", season=season)) == "not_your_season"
    assert (await asked(other, "get_my_seasons"))["rooms"] == []
    own = await asked(keeper, "get_my_seasons")
    assert (own["seasons"][0]["season"], own["rooms"][0]["room"]) == (season, room)
    assert (await asked(keeper, "get_my_data"))["seasons"] == own["seasons"]

    await asked(keeper, "delete_account", password=PASSWORD)
    assert problem_of(await guest.ask("get_season", season=season)) == "no_such_season"


@pytest.mark.parametrize(
    ("first", "second"), [(["Berta"], ["Anna"]), (["Berta"], []), ([], ["Anna"])]
)
def test_entering_a_friend_on_ones_own_phone_is_no_change_of_name(first, second):
    def room(on_phone, others):
        points = {"Anna": 1, "Berta": 10, "Anni": 100}
        named = [("x", on_phone), *((None, name) for name in others)]
        return [appearance(device, name, points[name], 0, 0) for device, name in named]

    lines = lines_of([room("Anna", first), room("Berta", second), room("Anni", [])])
    assert {line.name: line.score for line in lines} == {
        "Anni": 101 + len(second),
        "Berta": 10 + 10 * len(first),
    }


@pytest.mark.parametrize(
    ("who", "lines"),
    [("me", {"Berta": [900, 600]}), ("another", {"Anna": [900, None], "Berta": [None, 600]})],
)
async def test_a_wholly_new_name_on_a_phone_gets_a_question(site, who, lines):
    keeper, phone, others = await sign_up(site, "wart"), await site.bare(), {"C": 400, "D": 450}
    first = await evening(keeper, "Friday", {"Anna": 900, **others}, {"Anna": phone})
    second = await Evening(keeper).open("Saturday", dict.fromkeys(others))
    await asked(phone, "follow_room", room=second.room, key=second.keys["invitation"])
    join = {"type": "join", "name": "Berta", "who": "ask"}
    assert (await phone.ask("room_act", move=join))["reason"] == {
        "type": "known_as",
        "name": "Anna",
    }
    await asked(phone, "room_act", move=join | {"name": "anna Alt"})
    await asked(phone, "room_act", move=join | {"who": who})
    await second.play({"Berta": 600, **others})
    # Too late to choose: the result is known.
    await asked(phone, "room_act", move={"type": "this_is_me"})
    season = await save_season(keeper, [first.room, second.room])
    table = await asked(keeper, "get_season", season=season)
    assert {e["name"]: e["points"] for e in table["lines"] if e["name"] not in others} == lines


@pytest.mark.parametrize("listed", [[], ["Anni"]], ids=["entering", "taking a listed entry"])
async def test_whoever_says_that_they_have_a_new_name_keeps_their_line_from_a_namesake(
    site, listed
):
    keeper, phone, others = await sign_up(site, "wart"), await site.bare(), {"C": 400, "D": 450}
    first = await evening(keeper, "Friday", {"Anna": 900, **others}, {"Anna": phone})
    players = dict.fromkeys([*others, *listed]) | {"Anna": await site.bare()}
    second = await Evening(keeper).open("Saturday", players)
    await asked(phone, "follow_room", room=second.room, key=second.keys["invitation"])
    await asked(phone, "room_act", move={"type": "join", "name": "Anni", "who": "me"})
    await second.play({"Anni": 600, "Anna": 700, **others})
    season = await save_season(keeper, [first.room, second.room])
    table = await asked(keeper, "get_season", season=season)
    lines = {e["name"]: e["points"] for e in table["lines"] if e["name"] not in others}
    assert lines == {"Anni": [900, 600], "Anna": [None, 700]}


async def test_one_phone_that_takes_two_listed_entries_by_invitation_makes_two_lines(site):
    keeper, phone, rooms = await sign_up(site, "wart"), await site.bare(), []
    for name, total in (("Anna", 900), ("Berta", 600)):
        points = {name: total, "Clara": 400, "Dora": 450}
        its_evening = await Evening(keeper).open("Friday", dict.fromkeys(points))
        await asked(phone, "follow_room", room=its_evening.room, key=its_evening.keys["invitation"])
        await asked(phone, "room_act", move={"type": "join", "name": name})
        rooms.append((await its_evening.play(points)).room)
    table = await asked(keeper, "get_season", season=await save_season(keeper, rooms))
    points = {line["name"]: line["points"] for line in table["lines"]}
    assert (points["Anna"], points["Berta"]) == ([900, None], [None, 600])
