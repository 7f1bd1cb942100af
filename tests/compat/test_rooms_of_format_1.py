"""Format 1's printed links open what they did, and its ratings stay.

North opened two rated rooms. In each, Anna entered by the invitation, Berta opened her personal
link, and Clara is on the list without a device. The online one has yet to start. The one with real
cards has played the first of two series.
"""

import json
from pathlib import Path

import pytest

from tests.compat.visitor import Visitor, secret_of
from tests.support.commands import report_of
from tests.support.refusals import refused
from vorhand.accounts import ratings
from vorhand.accounts.approvals import grant_approval
from vorhand.hosting.keys import identity_of
from vorhand.hosting.privacy.retention import Retention
from vorhand_protocol import room_moves as moves
from vorhand_protocol.errors import NoSuchTable
from vorhand_protocol.room_errors import RoomRefusal
from vorhand_protocol.room_pages import ActsQuery, TablesQuery

FOLDER = Path(__file__).parent / "printed-links"
LINKS = json.loads((FOLDER / "links.json").read_bytes())
ONLINE, CARDS = LINKS["online"], LINKS["cards"]


@pytest.fixture
async def site(start_site, tmp_path):
    await report_of("restore", FOLDER / "format-1.backup", "--data", tmp_path, "--json")
    return await start_site(sqlite=True, retention=Retention(days=None))


async def visit(site, name, room=None, key=None):
    visitor = await site.enter_async_context(Visitor(site.url, name))
    if room:
        await visitor.follow_room(room["room"], key)
    return visitor


async def ratings_now(site):
    await ratings.rebuild(site.store)
    visitors = [await visit(site, name) for name in ("Anna", "Berta")]
    return [(await each.ask("get_profile"))["rating"] for each in visitors]


async def let_clara_win(director, series):
    seats = (await director.read(TablesQuery(series=series))).lines[0].seats
    totals = tuple(moves.PaperTotal(150 + 250 * seat.entrant, 5, 0) for seat in seats)
    await director.room_act(moves.TypeTotals(series, 1, totals))


async def test_printed_links_work_but_take_no_seat_in_play(site):
    anna, berta, clara = ONLINE["personal"]
    north = await visit(site, "North", ONLINE)
    await north.room_act(moves.ReplaceLink("directors"))
    for key in (ONLINE["invitation"], north.part.keys.invitation):
        assert (await visit(site, "Dora", ONLINE, key)).part.may_join
    assert (await visit(site, "Tablet", ONLINE, berta)).part.name == "Berta"
    await north.room_act(moves.StartSeries(1))
    assert (await visit(site, "Clara", ONLINE, clara)).part.name == "Clara"
    for key in (anna, berta, clara):
        with refused(RoomRefusal("link_used")):
            await visit(site, "Stranger", ONLINE, key)

    await north.room_act(moves.ReplaceLink("invitation"))
    with refused(NoSuchTable()):
        await visit(site, "Dora", ONLINE, ONLINE["invitation"])


async def test_ratings_stay_and_an_unapproved_director_moves_them_no_more(site):
    north = await visit(site, "North", CARDS)
    assert north.room.settings.rated and not north.room.counts
    await let_clara_win(north, 1)
    await north.room_act(moves.StartSeries(2))
    await let_clara_win(north, 2)
    await visit(site, "Tablet", CARDS, CARDS["personal"][1])
    assert await ratings_now(site) == [LINKS["Anna"], LINKS["Berta"]]
    assert "rating_withdrawn" in [act.kind for act in (await north.read(ActsQuery())).lines]


async def test_a_rated_room_counts_on_once_its_opener_is_approved(site):
    await grant_approval(site.hub.rooms, identity_of(secret_of("North")))
    north = await visit(site, "North", CARDS)
    await north.room_act(moves.StartSeries(2))
    await let_clara_win(north, 2)
    assert [rating["series"] for rating in await ratings_now(site)] == [2, 2]
