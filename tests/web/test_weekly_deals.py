"""A group's deals of the week."""

import asyncio
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from tests.operating.operators import guest, refusal_of
from tests.support.groups import open_group
from tests.support.rooms import finished, room_client
from tests.support.tries import begin, play_up_to
from vorhand.groups.state import Evening, Results
from vorhand.groups.weekly_points import by_places
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.groups import weekly
from vorhand_protocol import room_moves
from vorhand_protocol.group import MoneyTerms
from vorhand_protocol.room import RoomSettings

pytestmark = pytest.mark.usefixtures("brisk_rooms")

WEEK_MS = 7 * DAY_MS


async def joined(site, group, key, **who):
    device = await guest(site)
    assert (await device.ask("join_group", group=group, key=key, **who))["type"] == "group_shown"
    return device


async def in_room(site, device, entered):
    player = await room_client(site, device.secret)
    await player.follow_room(entered["source"])
    return player


async def test_each_member_has_one_try_a_week_on_whichever_phone(
    start_site, let_days_pass, monkeypatch
):
    monkeypatch.setattr(
        weekly, "RoomSettings", lambda *a, **k: RoomSettings(*a, **k, deals=3, opponents="beginner")
    )
    # Times count from a Thursday.
    let_days_pass(7 - Fraction(now_ms() % WEEK_MS, DAY_MS))
    thursday = round(now_ms() / DAY_MS) * DAY_MS
    sites = [await start_site(), await start_site()]
    anna = await guest(sites[0])
    terms = {"time_zone": "Etc/GMT-1", "money": {"lost_game_fee": 50}}
    opened = await anna.ask("open_group", name="Regulars", keeper="Anna", **terms)
    group = opened["group"]
    bernd = await joined(sites[1], group, opened["invitation"], name="Bernd")
    assert refusal_of(await anna.ask("enter_weekly_deals", group=group)) == "not_offered"
    await anna.ask("group_act", group=group, move={"type": "change_group", "weekly": True})

    asking = (each.ask("enter_weekly_deals", group=group) for each in (anna, bernd))
    hers, his = await asyncio.gather(*asking)
    assert (hers["source"], hers["evening"], hers["key"]) == (his["source"], 0, None)
    first, second = await in_room(sites[0], anna, hers), await in_room(sites[1], bernd, his)
    assert first.room.ends_at == thursday + 4 * DAY_MS - 3_600_000
    await begin(second)
    before = (await bernd.ask("follow_group", group=group))["view"]
    await play_up_to(await begin(first), 1)

    await anna.ask("group_act", group=group, move={"type": "remove_evening", "evening": 0})
    assert (await bernd.ask("enter_weekly_deals", group=group))["source"] == his["source"]

    link = await anna.ask("make_member_link", group=group, member=0)
    phone = await joined(sites[1], group, link["key"])
    first = await in_room(sites[1], phone, await phone.ask("enter_weekly_deals", group=group))
    assert (first.part.name, first.part.boards, first.room.entrants) == ("Anna", 1, 2)
    await play_up_to(await begin(first), 3)
    view = (await bernd.ask("follow_group", group=group))["view"]
    assert view["evenings"] == before["evenings"]
    assert (await bernd.ask("get_group_evening", group=group, evening=0))["results"] == []
    await play_up_to(second, 2, seed=1)

    for site in sites:
        await site.aclose()
    let_days_pass(4)
    site = await start_site(tick=0.02)
    bernd = await guest(site, bernd.secret)
    await finished(await in_room(site, bernd, his))
    assert (await bernd.ask("enter_weekly_deals", group=group))["source"] != his["source"]
    view = (await bernd.ask("follow_group", group=group))["view"]
    lines = [
        (it["is_weekly"], it["is_on"], it["players"], it["winners"]) for it in view["evenings"]
    ]
    assert lines == [(True, True, 0, []), (True, False, 1, [0])]
    assert (await bernd.ask("get_group_table", group=group))["lines"] == []
    weeks = await bernd.ask("get_group_table", group=group, weekly=True)
    assert [(it["member"], it["score"], it["wins"]) for it in weeks["lines"]] == [(0, 1, 1)]
    exported = await bernd.ask("export_group", group=group, weekly=True)
    assert exported["csv"].splitlines()[1].startswith("1,Anna,1,1,1,1,")
    assert (await bernd.ask("get_group_ledger", group=group))["kitty_due"] == 0


@pytest.mark.parametrize(("month", "hour"), [(3, 22), (10, 23)])
async def test_the_week_in_which_the_clocks_change_ends_at_midnight(
    start_site, let_days_pass, month, hour
):
    now = datetime.now(UTC)
    last = datetime(now.year + 1, month, 31, hour, tzinfo=UTC)
    midnight = last - timedelta(last.isoweekday() % 7)
    let_days_pass((midnight - now) / timedelta(1) - 3)
    anna = await open_group(site := await start_site(), time_zone="Europe/Berlin")
    for unknown in ("Europe", "Europe/Altenburg", "/UTC"):
        assert await anna.refusal_to("change_group", time_zone=unknown) == "malformed"
    await anna.act("change_group", weekly=True)
    player = await in_room(site, anna.socket, await anna.ask("enter_weekly_deals"))
    assert player.room.ends_at == midnight.timestamp() * 1000


async def test_a_tournament_with_the_same_deals_counts_with_the_weeks(start_site):
    anna = await open_group(site := await start_site())
    entered = await anna.start(
        "room", [], room={"format": "anytime", "deals": 3, "opponents": "beginner"}
    )
    player = await in_room(site, anna.socket, entered)
    await player.room_act(room_moves.Join("Anna"))
    await play_up_to(await begin(player), 3)
    await player.room_act(room_moves.CallTime(1))
    await finished(player)
    assert await anna.totals() == {}
    assert (await anna.table(weekly=True))["Anna"][:2] == (1, 1)


def test_a_week_gives_points_for_places_and_a_merged_member_only_the_first_try():
    # Members 0 and 3 are one person now, and the winning try was the later one.
    results = Results(
        players=(4, 0, 1, 2, 3),
        members=(3, 1, 2, None, 0),
        ranks=(1, 2, 2, 4, 5),
        totals=(90, 5, 5, -40, -60),
        won=(0,) * 5,
        lost=(0,) * 5,
    )
    week = by_places(Evening("room", "", 1, "", MoneyTerms(), 0, results), [0, 1, 2, 0])
    assert (week.members, week.ranks, week.totals) == ((1, 2, None, 0), (1, 1, 3, 4), (3, 3, 2, 1))
