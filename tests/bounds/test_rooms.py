"""What a room does by itself costs its director's address, and no other."""

import asyncio

import pytest

from tests.bounds.visitors import ELSEWHERE, HALL, behind_proxy, limit_of
from tests.support.rooms import open_room
from tests.support.sockets import eventually
from vorhand.accounts.approvals import grant_approval
from vorhand.hosting.keys import identity_of
from vorhand.hosting.limits import pacing, payers
from vorhand.hosting.limits.pacing import Pace
from vorhand.web.limits import Rate
from vorhand.web.services import SERVICES
from vorhand_protocol.room_pages import StandingsQuery

UNHURRIED = {"messages": Rate(1e6, 1e6), "time_share": 1000.0}
UNATTENDED = {"series": 1, "rounds": 1, "clock": 1, "time_bank": 0, "grace": 0}


@pytest.fixture
def no_reserves(monkeypatch):
    monkeypatch.setattr(payers, "RESERVES_PER_ADDRESS", 0)


async def started_room(site, headers, entrants=4, **settings):
    """Its director's socket and its id. No entrant has a device."""
    director = await site.bare(headers=headers)
    room = await director.ask("open_room", name="Cup", director="Chair", settings=settings)
    await director.ask("follow_room", room=room["room"], key=room["keys"]["director"])
    moves = [{"type": "add_entrant", "name": f"Player {n}"} for n in range(entrants)]
    for move in (*moves, {"type": "start_series", "series": 1}):
        assert (await director.ask("room_act", move=move))["type"] == "done"
    return director, room["room"]


@pytest.mark.usefixtures("no_reserves")
async def test_tables_where_nobody_plays_rest_once_their_director_has_stored_too_much(start_site):
    # A room of one round stores about 63,000 bytes, and must fit.
    site = await start_site(behind_proxy(storage=Rate(0, 90_000), **UNHURRIED))
    _, greedy = await started_room(site, HALL, **UNATTENDED | {"rounds": 24})
    address = site.server.app[SERVICES].payers.addresses["203.0.113.7"]
    await eventually(address.is_in_debt)
    _, other = await started_room(site, ELSEWHERE, **UNATTENDED)
    greedy, other = await site.hub.rooms.get(greedy), await site.hub.rooms.get(other)
    table = await site.hub.tables.get(greedy.room.table_id(1, 1))
    length = table.tail.length
    await eventually(lambda: other.room.phase == "finished")
    assert table.tail.length <= length + 1 and greedy.room.phase == "playing"
    assert not site.server.app[SERVICES].payers.addresses["203.0.113.8"].is_in_debt()


@pytest.mark.usefixtures("no_reserves")
async def test_an_addresss_rooms_open_only_so_many_tables(start_site):
    site = await start_site(behind_proxy(room_tables=Rate(0, 3), **UNHURRIED))
    rooms = [
        await site.hub.rooms.get((await started_room(site, headers, 8))[1])
        for headers in (HALL, HALL, ELSEWHERE)
    ]
    await eventually(lambda: not site.hub.rooms.orders.running)
    assert [bool(room.overview.table_id(1, 1)) for room in rooms] == [True, False, True]


@pytest.mark.usefixtures("no_reserves")
async def test_a_process_that_saw_no_director_still_tells_their_rooms_apart(start_site):
    settings = behind_proxy(room_tables=Rate(0, 1), **UNHURRIED)
    site, rooms = await start_site(settings), []
    for headers in (HALL, HALL, ELSEWHERE):
        director = await site.bare(headers=headers)
        room = await director.ask("open_room", name="Cup", director="Chair")
        await director.ask("follow_room", room=room["room"])
        for name in ("Anna", "Berta", "Clara"):
            await director.ask("room_act", move={"type": "add_entrant", "name": name})
        rooms.append(room["room"])
    await site.aclose()
    site, opened = await start_site(settings), []
    for room in rooms:
        live = await site.hub.rooms.get(room)
        await live.perform("", "", lambda draft: draft.set_head(next_at=1))
        await eventually(lambda live=live: live.room.series and not site.hub.rooms.orders.running)
        opened.append(bool(live.overview.table_id(1, 1)))
    assert opened == [True, False, True]


@pytest.mark.parametrize(
    ("spent", "is_approved"),
    [
        ("storage", True),
        ("storage", False),
        ("rows", False),
        ("uploads", False),
        ("room_tables", False),
    ],
)
async def test_a_director_goes_on_when_someone_at_their_address_has_spent_a_pool(
    start_site, spent, is_approved
):
    site = await start_site(behind_proxy(**UNHURRIED))
    secret, many = "d" * 22, payers.RESERVES_PER_ADDRESS
    director = await site.bare(secret, headers=HALL)
    others = [await site.bare(headers=HALL) for _ in range(many + 1)]
    # Before the director come many rooms of one secret, or for an approved one many secrets.
    earlier, later = (others, []) if is_approved else ([others[0]] * many, others[1:])
    rooms = [
        await opener.ask("open_room", name="Cup", director="Chair")
        for opener in (*earlier, director, *later)
    ]
    own, one_too_many = rooms.pop(len(earlier)), rooms[-1]
    if is_approved:
        await grant_approval(site.hub.rooms, identity_of(secret))
        await director.ask("follow_room", room=own["room"])
    site.server.app[SERVICES].payers.addresses["203.0.113.7"].pool(spent, "").overdraw(1e12)

    async def status_of_import(room):
        headers = HALL | {"Authorization": f"Bearer {room['keys']['director']}"}
        names = "\n".join(f"Player {number}" for number in range(400))
        path = f"/api/rooms/{room['room']}/entrants"
        return (await site.http.post(path, data=names, headers=headers)).status

    assert await status_of_import(one_too_many) == (200 if spent == "room_tables" else 429)
    assert await status_of_import(own) == 200
    await director.ask("follow_room", room=own["room"], key=own["keys"]["director"])
    started = await director.ask("room_act", move={"type": "start_series", "series": 1})
    assert started["type"] == "done"
    live = await site.hub.rooms.get(own["room"])
    await eventually(lambda: live.overview.table_id(1, 100))


async def test_pages_that_an_address_watches_are_made_in_its_turn(start_site, monkeypatch):
    site = await start_site(behind_proxy(**UNHURRIED))
    director, room = await started_room(site, None, format="cards")
    watchers = [await site.bare(headers=headers) for headers in (HALL, ELSEWHERE)]
    for limit, watcher in enumerate(watchers, 10):
        await watcher.ask("follow_room", room=room)
        await watcher.ask("watch_room", queries=[{"type": "standings_query", "limit": limit}])
        watcher.received.clear()
    halls, admits = site.server.app[SERVICES].payers.addresses["203.0.113.7"].requests, Pace._admits
    with monkeypatch.context() as resting:
        resting.setattr(Pace, "_admits", lambda pace, fee: pace is not halls and admits(pace, fee))
        await director.ask("room_act", move={"type": "edit_entrant", "entrant": 0, "name": "New"})
        await watchers[1].next("room_update")
        await asyncio.wait_for(watchers[0].catch_up(), 60)
        assert "room_update" not in [message["type"] for message in watchers[0].received]
    await watchers[0].next("room_update")


async def test_only_a_rooms_table_takes_the_shortest_clock(site):
    director, room = await started_room(site, None, clock=1)
    await eventually(lambda: not site.hub.rooms.orders.running)
    table = await site.hub.tables.get((await site.hub.rooms.get(room)).room.table_id(1, 1))
    assert table.table.options.clock == 1
    assert limit_of(await director.ask("open", name="Me", options={"clock": 4})) == "malformed"


@pytest.mark.usefixtures("no_reserves")
async def test_long_entry_lists_count_as_rows(start_site):
    site = await start_site(behind_proxy(rows=Rate(0, 2000), **UNHURRIED))
    opened, _, _ = await open_room(site)
    path, names = (
        f"/api/rooms/{opened.room}/entrants?preview=1",
        map("Player {}".format, range(400)),
    )
    sender, data = {"Authorization": f"Bearer {opened.keys.director}"}, "\n".join(names)
    answers = [
        (await site.http.post(path, data=data, headers=sender | headers)).status
        for headers in (HALL, HALL, ELSEWHERE)
    ]
    assert answers == [200, 429, 200]


async def test_standings_are_worked_out_in_slices_that_readers_share(start_site, monkeypatch):
    site = await start_site(behind_proxy(**UNHURRIED))
    _, room = await started_room(site, None, 12, format="cards")
    live = await site.hub.rooms.get(room)
    monkeypatch.setattr(pacing, "SLICE", -1)
    first = asyncio.create_task(live.page(StandingsQuery()))
    await asyncio.sleep(0)
    assert not first.done()
    second = await live.page(StandingsQuery())
    assert await first == second
    assert [line.rank for line in second.lines] == [*range(1, 13)]
