"""A club of 200 at which everyone plays a tournament every week, and one ten times as old."""

import asyncio
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace

from tests.bench.features.history import store_of
from tests.bench.features.timing import milliseconds
from tests.compat.visitor import Visitor
from vorhand.groups import members
from vorhand.groups.state import BookedEntry, Member
from vorhand.hosting.groups import storage
from vorhand.hosting.hub import Hub, Settings
from vorhand.hosting.keys import new_id
from vorhand_protocol.group_moves import Booking

MEMBERS, BOOKINGS_A_WEEK, LAST_DAY = 200, 3, date(2030, 12, 27)


async def _first_evening(keeper, group):
    settings = {"format": "cards", "series": 1}
    start = {"kind": "room", "evening": 0, "members": [*range(MEMBERS)], "room": settings}
    room = await keeper.ask("start_evening", group=group, **start)
    await keeper.ask("follow_room", room=room["source"])
    await keeper.ask("room_act", move={"type": "start_series", "series": 1})
    for table in range(1, MEMBERS // 4 + 1):
        totals = [{"game_points": 300 + 10 * table + n, "won": 8, "lost": 1} for n in range(4)]
        move = {"type": "type_totals", "series": 1, "table": table, "totals": totals}
        await keeper.ask("room_act", move=move)
    assert (await keeper.ask("follow_group", group=group))["view"]["years"]


def _enrol_all(draft):
    for number in range(1, MEMBERS):
        members.enrol(draft, f"Member {number}", Member(devices=(f"device {number}",)))


def _add_week(source, draft):
    first, week = draft.group.evenings[0], len(draft.group.evenings)
    day, played = str(LAST_DAY - timedelta(weeks=week)), first.results.members
    results = replace(first.results, members=played[week % MEMBERS :] + played[: week % MEMBERS])
    draft.put_evening(week, replace(first, source=source, day=day, results=results))
    for payer in played[:BOOKINGS_A_WEEK]:
        draft.put_entry(
            len(draft.group.entries), BookedEntry(0, (Booking("payment", 500, day, payer),))
        )


async def _add_weeks(store, group, weeks):
    """Copies the tournament that was really played, and passes its results round."""
    hub = Hub(store, Settings())
    document = await hub.logs.documents.get(storage.GROUP, group)
    room = replace(await store.export(document.state.evenings[0].owner), scores={})
    while len(document.state.evenings) < weeks:
        await store.restore(f"room:{(source := new_id())}", room)
        await storage.perform(document, "", "", partial(_add_week, source))
    await hub.close()


async def groups(server):
    async with Visitor(server.server.url, "North") as keeper:
        money = {"lost_game_fee": 50}
        group = (await keeper.ask("open_group", name="Club", keeper="North", money=money))["group"]
    async with store_of(server) as store:
        await storage.change_in_store(store, storage.owner_of(group), _enrol_all)
    await asyncio.to_thread(server.server.start)
    async with Visitor(server.server.url, "North") as keeper:
        await _first_evening(keeper, group)
    for years in (10, 100):
        async with store_of(server) as store:
            await _add_weeks(store, group, 52 * years)
        await asyncio.to_thread(server.server.start)
        async with Visitor(server.server.url, "North") as keeper:
            ask, size = partial(keeper.ask, group=group), f"group of {MEMBERS}, {years} years"
            cold = milliseconds(server, partial(ask, "follow_group"), 1)
            yield f"Opening a {size}, after a restart", await cold
            for feature, request, fields in (
                ("Opening a", "follow_group", {}),
                ("A year's table of a", "get_group_table", {"year": LAST_DAY.year}),
                ("All-time table of a", "get_group_table", {}),
                ("Records of a", "get_group_records", {}),
                ("Ledger of a", "get_group_ledger", {}),
            ):
                yield (
                    f"{feature} {size}",
                    await milliseconds(server, partial(ask, request, **fields)),
                )
            lines = (await ask("get_group_table"))["lines"]
            assert [line["played"] for line in lines] == [52 * years] * MEMBERS
