"""Erasure, hand-over, retention and restores, in a group that others use too."""

import pytest

from tests.accounts.people import PASSWORD
from tests.operating.operators import guest, operator_at
from tests.privacy.test_later_facts import club  # noqa: F401 (a fixture)
from tests.privacy.test_stored_kinds import stored_under
from tests.support.commands import report_of
from tests.support.groups import Device, booking, open_group, play_null_hand, sit_down
from tests.support.retention import sweep
from vorhand.hosting.keys import identity_of


async def test_an_erased_member_leaves_only_figures(site, anna, sheet):
    await anna.act("edit_member", member=1, details={"pass_number": "P-4711"})
    await anna.start("room", ["Berta"])
    berta = await anna.link(site, "Berta")
    await berta.act("book", booking=booking("payment", 98, 0, 1), note="For Berta")
    [data] = (await berta.send("get_my_data"))["groups"]
    assert (data["texts"], data["balance"], data["results"][0][1]) == (
        ["Berta", "For Berta"],
        98,
        98,
    )
    await anna.next_sheet(sheet)
    await berta.send("erase_me")
    stored = await stored_under(site, "")
    assert "Berta" not in stored and "P-4711" not in stored
    assert await berta.refusal("follow_group") == "no_such_table"
    assert await anna.ledger() == ({"": 98, "Clara": -98}, {}, 0)


@pytest.mark.parametrize("by", ["herself", "operator", "command"])
async def test_a_latecomer_is_erased_from_a_sheet_that_the_group_has_not_read(start, tmp_path, by):
    site = await start(sqlite=True)
    anna = await open_group(site, "Anna", "Berta", "Clara")
    sheet = await anna.start("sheet", ["Anna", "Berta", "Clara"])
    dora = await anna.invite(site, "Dora")
    seats = [{"player": 0}, {"player": 1}, {"player": 2}, {"name": "Dora"}]
    await anna.edit_sheet(sheet, "set_seats", seats=seats)
    await anna.write(sheet, 18, 0, 0)
    if by == "herself":
        await dora.send("erase_me")
    elif by == "operator":
        operator = await operator_at(site)
        # As on a full store, where the operator can still erase.
        site.hub.logs.health.set_away(True)
        answer = await operator.ask("erase_person", person=identity_of(dora.socket.secret))
        assert answer["type"] == "done"
        site.hub.logs.health.set_away(False)
    else:
        await dora.send("sign_up", user="doris", password=PASSWORD, name="Doris")
        await site.aclose()
        await report_of("account", "erase", "doris", "--yes", "--data", tmp_path, "--json")
        site = await start(sqlite=True)
        anna.socket = await guest(site, anna.socket.secret)
    assert "Dora" not in (await anna.names()).values()
    assert "Dora" not in await stored_under(site, "")


async def test_a_guests_name_goes_with_the_one_on_the_sheet(site, anna, sheet):
    seats = [{"player": 0}, {"player": 1, "name": "Quirin"}, {"player": 2}]
    await anna.edit_sheet(sheet, "set_seats", seats=seats)
    assert "Quirin" in await anna.totals()
    visitor = Device(await guest(site), None)
    await visitor.send("follow_sheet", sheet=sheet["source"], key=sheet["key"])
    await visitor.send("erase_me", own_names=["Quirin"])
    assert "Quirin" not in await stored_under(site, "")


async def test_the_group_outlives_its_keeper(site, anna):
    dora = await anna.invite(site, "Dora")
    await anna.send("erase_me")
    assert (await dora.view())["is_keeper"]


async def test_a_guest_who_logs_in_is_one_member_with_their_account(site, anna, sheet):
    await anna.send("sign_up", user="anna", password=PASSWORD, name="Anna")
    phone = await anna.invite(site, "Berta")
    await phone.send("log_in", user="anna", password=PASSWORD, take_along=True)
    assert await anna.totals() == {"Anna": 98, "Clara": 0}


async def test_retention_leaves_a_groups_lists_and_replays(start, site, anna, monkeypatch):
    monkeypatch.setattr("vorhand.hosting.tables.expiry.WAIT_FOR_PEERS", 0)
    await anna.act("change_group", usual={})
    players = [anna, await anna.link(site, "Berta"), await anna.link(site, "Clara")]
    table = await anna.start("table")
    await sit_down(players, 0)
    await play_null_hand(players, is_won=True)
    sheet = await anna.start("sheet", ["Anna", "Berta", "Clara"])
    await anna.write(await anna.next_sheet(sheet), 18, 0, 0)
    await anna.start("room", ["Berta"])
    await anna.act("book", booking=booking("income", 1))
    await site.aclose()

    site = await start()
    await sweep(site, 1000, days_for_lists=365)
    anna.socket = await guest(site, anna.socket.secret)
    assert await anna.totals() == {"Berta": 85 + 68, "Anna": 0, "Clara": 0}
    assert [each["is_gone"] for each in (await anna.view())["evenings"]] == [False] * 3
    await anna.send(
        "get_replay", game={"type": "table_game", "table": table["source"], "number": 1}
    )
    await anna.ask("delete_group")
    await site.aclose()

    site = await start()
    await sweep(site, 2000, days_for_lists=365)
    assert await stored_under(site, "") == ""


async def test_the_operator_finds_renames_and_deletes_a_group(site, anna):
    operator, place = await operator_at(site), {"kind": "group", "place": anna.group}
    [found] = (await operator.ask("find", text=f"https://skat.example/#/group/{anna.group}"))[
        "places"
    ]
    assert (found["kind"], found["name"]) == ("group", "Regulars")
    await operator.ask("rename_place", **place, name="Plain")
    assert (await operator.ask("get_place", **place))["place"]["name"] == "Plain"
    await operator.ask("delete_place", **place)
    assert await anna.refusal("follow_group") == "no_such_table"


@pytest.mark.parametrize(
    ("club", "is_deleted"), [("redis", False), ("sqlite", True)], indirect=["club"]
)
async def test_a_restore_brings_back_the_books_but_no_one_erased(club, is_deleted):  # noqa: F811
    site = await club.start()
    anna = await open_group(site, "Anna", "Berta", "Clara", usual={"stake": 1})
    berta, clara = await anna.link(site, "Berta"), await anna.link(site, "Clara")
    await anna.write(await anna.start("sheet", ["Anna", "Berta", "Clara"]), 48, 0, 0)
    await anna.act("book", booking=booking("income", 100))
    await club.back_up()
    await anna.act("book", booking=booking("income", 5))
    await berta.send("erase_me")
    await anna.act("unlink_member", member=2)
    if is_deleted:
        await anna.ask("delete_group")
    site = await club.go_back()
    for each in (anna, berta, clara):
        each.socket = await guest(site, each.socket.secret)
    assert await anna.ledger() == ({"": 196, "Anna": -98, "Clara": -98}, {}, 100)
    assert "Berta" not in await stored_under(site, "")
    assert await berta.refusal("follow_group") == "no_such_table"
    # Devices can follow only where a later source still has the group.
    assert await clara.refusal("follow_group") == (None if is_deleted else "no_such_table")
