"""Starting, entering and adding evenings, and what reaches the group from them."""

import asyncio

import pytest

from tests.accounts.evenings import evening, save_season
from tests.accounts.people import PASSWORD
from tests.operating.operators import guest, operator_at, switch
from tests.support.groups import Device, act_at_table, open_group, play_null_hand, sit_down
from vorhand.hosting.groups import catching_up
from vorhand.hosting.keys import identity_of
from vorhand_protocol.errors import Refused, Unavailable
from vorhand_protocol.moves import Pass


async def test_two_who_start_at_once_on_two_servers_get_the_same_table(start, anna):
    dora = await anna.invite(await start(), "Dora")
    first, second = await asyncio.gather(
        *(each.ask("start_evening", kind="table", evening=0) for each in (anna, dora))
    )
    assert first["source"] == second["source"]
    assert (await anna.view())["next_evening"] == 1


async def test_followers_hear_of_a_change(site, anna):
    dora = await anna.invite(site, "Dora")
    await anna.start("table")
    assert (await dora.socket.next("group_changed"))["group"] == anna.group


async def test_an_evening_starts_with_last_times_settings_and_those_who_come(anna, sheet):
    await anna.start("table", table={"seats": 4, "rounds": 2, "stake": 1})
    await anna.act("change_group", usual={"stake": 3})
    entered = await anna.start("table")
    await anna.socket.enter(entered["source"])
    assert [anna.socket.view["options"][it] for it in ("seats", "rounds", "stake")] == [4, 2, 3]

    async def names_at_next_sheet():
        link = await anna.start("sheet")
        shown = await anna.send("follow_sheet", sheet=link["source"], key=link["key"])
        return [player["name"] for player in shown["view"]["players"]]

    assert await names_at_next_sheet() == ["Anna", "Berta", "Clara"]
    await anna.act("add_member", name="Dora")
    await anna.act("set_date", at=10**13)
    for member in (3, 2, 0):
        await anna.act("say_coming", at=10**13, coming="yes", member=member)
    assert await names_at_next_sheet() == ["Anna", "Clara", "Dora"]


async def test_a_member_writes_while_it_is_on_and_later_only_reads(
    site, anna, sheet, let_days_pass
):
    async def may_write(name):
        member = await anna.invite(site, name)
        key = (await member.ask("enter_evening", evening=0))["key"]
        return (await member.send("follow_sheet", sheet=sheet["source"], key=key))["may_write"]

    assert await may_write("Dora")
    let_days_pass(1)
    await anna.write(sheet, 0, 18, 0, number=1)
    assert not await may_write("Emil")
    [line] = (await anna.view())["evenings"]
    assert (line["corrected"], line["winners"]) == (True, [2])


async def test_the_call_link_reaches_only_members_and_a_guest_keeps_their_result(site, anna):
    await anna.act("change_group", call_link="https://call.example/skat")
    assert await anna.refusal_to("change_group", call_link="javascript:alert(1)") == "malformed"
    berta, visitor = await anna.link(site, "Berta"), Device(await guest(site), anna.group)
    table = await anna.start("table")
    await sit_down([anna, berta], 0)
    await visitor.socket.enter(table["source"], table["key"])
    await act_at_table(visitor, "sit", name="Anna")
    place = {"kind": "table", "source": table["source"]}
    assert (await berta.send("get_group_of", **place))["call_link"] == "https://call.example/skat"
    assert (await visitor.send("get_group_of", **place))["call_link"] == ""
    await play_null_hand([anna, berta, visitor], is_won=False)
    assert await anna.totals() == {"Anna": 40, "Anna (2)": 40, "Berta": -120}
    await visitor.ask("join_group", key=(await anna.view())["invitation"], name="Annika")
    assert await anna.totals() == {"Anna": 40, "Annika": 40, "Berta": -120}


async def test_an_open_table_on_any_process_hears_of_a_new_call_link(start, site, anna):
    place = {"kind": "table", "source": (await anna.start("table"))["source"]}
    pages = [await anna.link(site, "Berta"), await anna.link(await start(), "Clara")]

    async def shown():
        return {(await page.send("get_group_of", **place))["call_link"] for page in pages}

    assert await shown() == {""}
    for link in ("https://call.example/skat", "https://call.example/other", ""):
        await anna.act("change_group", call_link=link)
        for page in pages:
            await page.socket.next("group_of_changed")
        assert await shown() == {link}


async def test_nobody_owes_a_computer(site, anna):
    berta = await anna.link(site, "Berta")
    await anna.start("table")
    await sit_down([anna, berta], 0)
    await act_at_table(anna, "add_computer")

    async def passes(*_, **__):
        return Pass()

    site.hub.bots.choose = passes
    for device in (anna, berta):
        await act_at_table(device, "ready")
    await anna.socket.catch_up()
    while not anna.socket.view["prompt"]:
        await anna.socket.receive()
    await act_at_table(anna, "pass")
    await act_at_table(berta, "bid", value=18)
    await act_at_table(berta, "declare", contract={"game": "null", "hand": True})
    await act_at_table(berta, "concede")
    assert await anna.totals() == {"Anna": 40, "Berta": -120}
    assert await anna.ledger() == ({"Anna": 160, "Berta": -160}, {}, 0)


@pytest.mark.parametrize("cut_short", [False, True])
async def test_a_run_of_sheets_is_added_whole_and_its_money_counts_once(
    anna, monkeypatch, cut_short
):
    opened = await anna.send("open_sheet", names=["Anna", "Berta", "Clara"], options={"stake": 1})
    links = [{"source": opened["sheet"], "key": opened["key"]}]
    for number in range(4):
        await anna.write(links[-1], 48, 0, 0)
        links.append(await anna.next_sheet(links[-1]))
        if number == 0:
            await anna.edit_sheet(links[-1], "clear_carried")
    monkeypatch.setattr(catching_up, "EVENINGS_AT_ONCE", 2)
    if cut_short:
        perform, tries = catching_up.storage.perform, iter([False, True])

        async def fail_once(*arguments):
            if next(tries, False):
                raise Refused(Unavailable())
            await perform(*arguments)

        monkeypatch.setattr(catching_up.storage, "perform", fail_once)
    assert await anna.refusal("add_evening", kind="sheet", **links[2]) == (
        "unavailable" if cut_short else None
    )
    assert await anna.totals() == {"Berta": 4 * 98, "Anna": 0, "Clara": 0}
    shown = await anna.send("follow_sheet", sheet=links[-1]["source"])
    carried = {each["player"]: each["cents"] for each in shown["view"]["settlement"]["carried"]}
    assert carried == {0: -294, 1: 588, 2: -294}
    assert await anna.ledger() == ({"Anna": -294, "Berta": 588, "Clara": -294}, {}, 0)


async def test_only_ones_own_can_be_added_and_a_removed_evening_can_come_back(site, anna, sheet):
    other = await open_group(site, "Zoe")
    watch_key = (await anna.send("follow_sheet", sheet=sheet["source"], key=sheet["key"]))[
        "watch_key"
    ]
    adding = {"kind": "sheet", "source": sheet["source"]}
    assert await other.refusal("add_evening", **adding) == "no_such_table"
    assert await other.refusal("add_evening", **adding, key=watch_key) == "not_yours"
    before = await anna.table(), await anna.ledger()
    await anna.act("remove_evening", evening=0)
    assert (await anna.table(), await anna.ledger()) == ({}, ({}, {}, 0))
    assert await anna.refusal("add_evening", **adding, day="2026-02-30") == "malformed"
    await anna.ask("add_evening", **adding, day="2019-02-01")
    assert (await anna.table(2019), await anna.ledger()) == before


async def test_a_season_becomes_a_groups_table(anna):
    await anna.send("sign_up", user="anna", password=PASSWORD, name="Anna")
    points = [{"Anna": 900, "Berta": 800, "Dora": 700}, {"anna": 500, "Dora": 600, "Emil": 1000}]
    rooms = [(await evening(anna.socket, "Cup", each)).room for each in points]
    season = await save_season(anna.socket, rooms, method="best")
    await anna.ask("add_evening", kind="season", source=season)
    lines = (await anna.send("get_season", season=season))["lines"]
    table = await anna.table(None, "best", 1)
    assert [line[:2] for line in table.values()] == [(it["rank"], it["score"]) for it in lines]
    assert [*table] == ["Emil", "Anna", "Berta", "Dora"]
    assert {each["title"] for each in (await anna.view())["evenings"]} == {"Cup"}


async def test_ticked_members_bring_their_details_into_the_room(anna):
    details = {"club": "Pik Ass", "pass_number": "4711", "categories": ["youth"]}
    await anna.act("edit_member", member=1, details=details)
    room = await anna.start("room", ["Berta"])
    await anna.send("follow_room", room=room["source"])
    [line] = (await anna.send("read_room", query={"type": "entrants_query"}))["page"]["lines"]
    assert (line["name"], line["details"]) == ("Berta", details)


async def test_results_outlast_a_deleted_sheet(site, anna, sheet):
    before = await anna.table(), await anna.ledger()
    await (await operator_at(site)).ask("delete_place", kind="sheet", place=sheet["source"])
    assert (await anna.table(), await anna.ledger()) == before
    assert (await anna.view())["evenings"][0]["is_gone"]


async def test_it_is_up_to_date_even_if_that_cannot_be_stored(anna, sheet, monkeypatch):
    async def refuse(*_):
        raise Refused(Unavailable())

    monkeypatch.setattr(catching_up.storage, "perform", refuse)
    assert await anna.totals() == {"Berta": 98, "Anna": 0, "Clara": 0}


async def test_with_stakes_switched_off_it_goes_on_without(site, anna):
    await switch(site, await operator_at(site), stakes=False)
    anna.socket = await guest(site, anna.socket.secret)
    assert await anna.refusal_to("change_group", money={"lost_game_fee": 50}) == "no_stakes"
    assert (
        await anna.refusal("start_evening", kind="table", evening=0, table={"stake": 1})
        == "no_stakes"
    )
    await anna.socket.enter((await anna.start("table"))["source"])
    assert anna.socket.view["options"]["stake"] is None


@pytest.mark.parametrize("beside", [None, {"public": False}, {"public": True}])
async def test_only_an_evenings_own_settings_say_whether_it_is_public(site, anna, beside):
    async def refusal(kind, other, **fields):
        settings = {kind: {"public": True}, other: beside}
        return await anna.refusal("start_evening", kind=kind, evening=0, **settings, **fields)

    assert await refusal("room", "table", name="Administrator") == "name_reserved"
    # Without a name of its own, the room would be listed under the group's.
    await anna.act("change_group", name="Administrator")
    assert await refusal("room", "table") == "name_reserved"
    operator = await operator_at(site)
    await operator.ask("silence", person=identity_of(anna.socket.secret), days=7)
    assert await refusal("room", "table", name="Cup") == "silenced"
    await switch(site, operator, public_tables=False)
    anna.socket = await guest(site, anna.socket.secret)
    assert {await refusal("table", "room"), await refusal("room", "table")} == {"no_public_tables"}
    await anna.start("sheet", ["Anna", "Berta", "Clara"], table=beside, room=beside)


async def test_a_page_left_open_since_last_week_starts_a_new_evening(anna, sheet, let_days_pass):
    let_days_pass(7)
    assert (await anna.ask("start_evening", kind="sheet", evening=0))["evening"] == 1


async def test_the_next_sheet_seats_those_of_the_latest_one_even_if_it_was_added(anna):
    for names, day in (("Clara Anna Berta", "2020-02-02"), ("Anna Berta Clara", "2020-01-01")):
        opened = await anna.send("open_sheet", names=names.split())
        link = {"source": opened["sheet"], "key": opened["key"]}
        await anna.write(link, 18, 0, 0)
        await anna.ask("add_evening", kind="sheet", **link, day=day)
    assert (await anna.view())["last_seated"] == [2, 0, 1]
