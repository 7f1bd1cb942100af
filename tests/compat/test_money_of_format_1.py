"""Format 1 settled on the totals. Its lists open with the money worked out game by game.

At the table, East loses 70 among three at 1 ct, then 70 among four at 2 ct; after a rematch, 70
again, and the next auction has begun. On the sheet, at 1 ct, East loses 70 among three, South wins
20 among four, and two more evenings have been started.
"""

import json
from pathlib import Path

import pytest

from tests.compat.scenarios.rooms import write_game
from tests.compat.visitor import Visitor
from tests.sheets.keeping import game
from tests.support.commands import report_of
from vorhand.hosting.privacy.retention import Retention
from vorhand_protocol import moves
from vorhand_protocol.room_pages import ListQuery

FOLDER = Path(__file__).parent / "changing-company"
LINKS = json.loads((FOLDER / "links.json").read_bytes())


@pytest.fixture
async def start(start_site, tmp_path):
    await report_of("restore", FOLDER / "format-1.backup", "--data", tmp_path, "--json")
    return lambda: start_site(sqlite=True, retention=Retention(days=None))


def cents(balances):
    return [each["cents"] for each in sorted(balances, key=lambda each: each["player"])]


async def test_a_table_gets_its_earlier_series_and_each_games_stake(start):
    # As stored, and after a move in format 2.
    for move in (moves.StepAway(), moves.ComeBack()):
        site = await start()
        async with Visitor(site.url, "North") as north:
            await north.enter(LINKS["table"])
            first, second = [await north.ask("get_rows", series=number) for number in (1, 2)]
            await north.act(move)
        await site.stop()
        assert [row["stake"] for row in first["rows"]] == [1, 1, 1, 2]
        assert cents(first["settlement"]["balances"]) == [210, -560, 210, 140]
        assert cents(second["settlement"]["carried"]) == [210, -560, 210, 140]
        assert cents(second["settlement"]["balances"]) == [140, -420, 140, 140]


async def test_a_sheet_carries_what_its_earlier_evenings_now_show(start):
    async with Visitor((await start()).url, "North") as north:
        shown = await north.ask("follow_sheet", sheet=LINKS["sheet"], key=LINKS["key"])
    assert cents(shown["view"]["settlement"]["carried"]) == [50, -160, 130, -20]


async def test_a_rooms_games_are_corrected_with_the_bocks_of_their_deal(start_site, tmp_path):
    """A lost Grand, then in its Bock round a passed-in deal and a lost game."""
    folder = FOLDER.with_name("bock-room")
    await report_of("restore", folder / "format-1.backup", "--data", tmp_path, "--json")
    site = await start_site(sqlite=True, retention=Retention(days=None))
    async with Visitor(site.url, "North") as north:
        await north.follow_room(json.loads((folder / "links.json").read_bytes())["room"])
        assert [line.bocks for line in (await north.read(ListQuery(1, 1))).games] == [0, 1, 1]
        for number in (1, 2, 3):
            await write_game(north, 1, number, game(0, "hearts"))
        lines = (await north.read(ListQuery(1, 1))).games
    assert [line.scores for line in lines] == [(20, 0, 0), (40, 0, 0), (40, 0, 0)]
