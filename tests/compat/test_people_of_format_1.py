"""Format 1 knew a sheet's writers only in its log, and took a login's uploads for a guest's.

North has opened a table, a room, and a sheet that is in its second evening. East wrote a line on
the first. South has an account, and uploaded a list under each of two further logins.
"""

import json
from pathlib import Path

import pytest

from tests.accounts.people import PASSWORD, is_turned_away
from tests.compat.visitor import Visitor, secret_of
from tests.hosting.test_personal_data import stored_text
from tests.support.commands import report_of
from tests.support.sockets import eventually_stored
from vorhand.accounts.account import read_account
from vorhand.hosting.privacy.retention import Retention
from vorhand_protocol import moves

FOLDER = Path(__file__).parent / "writers-and-logins"
LINKS = json.loads((FOLDER / "links.json").read_bytes())
FIRST, SECOND = LINKS["uploads"]


@pytest.fixture
async def site(start_site, tmp_path):
    await report_of(
        "restore", FOLDER / "format-1.backup", "--keep-logins", "--data", tmp_path, "--json"
    )
    return await start_site(sqlite=True, retention=Retention(days=None))


async def listed(visitor):
    return [each["sheet"] for each in (await visitor.ask("get_my_sheets"))["sheets"]]


async def test_writers_find_their_sheets_and_players_invite_without_a_link(site):
    async with Visitor(site.url, "North") as north, Visitor(site.url, "East") as east:
        await eventually_stored(lambda: listed(east))
        assert await listed(east) == LINKS["evenings"][:1]
        assert (await east.ask("follow_sheet", sheet=LINKS["evenings"][1]))["may_write"]
        assert await listed(north) == await listed(east) == LINKS["evenings"][1:]
        shown = [
            await each.ask("follow_sheet", sheet=LINKS["evenings"][0]) for each in (north, east)
        ]
        assert [each["is_owner"] for each in shown] == [True, False]
        await north.enter(LINKS["table"])
        await east.enter(LINKS["table"], (await north.ask("get_keys", of="table"))["key"])
        await east.act(moves.Sit("Emil"))
        assert [each.room for each in await north.my_rooms()] == [LINKS["room"]]


async def test_the_writer_whom_only_the_log_knew_keeps_the_names(site):
    async with Visitor(site.url, "North") as north, Visitor(site.url, "East") as east:
        await north.erase_me()
        for sheet in LINKS["evenings"]:
            view = (await east.ask("follow_sheet", sheet=sheet))["view"]
            assert [each["name"] for each in view["players"]] == ["", "Emil", "Sven"]


async def test_uploads_are_traced_when_their_login_is_seen_even_after_the_deletion(site):
    async with Visitor(site.url, "South", FIRST["session"]) as south:
        assert await listed(south) == [FIRST["sheet"]]
        await south.ask("delete_account", password=PASSWORD)
    assert "Udo" not in await stored_text(site.store)
    assert await is_turned_away(site, SECOND["session"])
    assert "Veit" not in await stored_text(site.store)


async def test_old_logins_count_as_used_when_the_account_is_first_seen(site, let_days_pass):
    let_days_pass(1000)
    phone = await site.bare(secret_of("South"))

    async def has_noted_use():
        return (await read_account(site.store, profile)).used

    profile = (await phone.ask("get_account"))["account"]["profile"]
    await eventually_stored(has_noted_use)
    let_days_pass(89)
    assert not await is_turned_away(site, FIRST["session"])
    let_days_pass(2)
    assert await is_turned_away(site, SECOND["session"])
