"""Who gets in, who may do what, and who is the same person."""

import pytest

from tests.operating.operators import guest
from tests.support.groups import Device, booking

DETAILS = {"club": "Pik Ass", "pass_number": "P-4711", "categories": ["Damen"]}


async def stranger(site, keeper):
    return Device(await guest(site), keeper.group)


async def line_of(device, name):
    return next(each for each in (await device.view())["members"] if each["name"] == name)


async def test_a_stranger_sees_only_what_the_invitation_shows(site, anna):
    other, key = await stranger(site, anna), (await anna.view())["invitation"]
    for request in ("follow_group", "get_group_table", "get_group_ledger", "delete_group"):
        assert await other.refusal(request) == "no_such_table"
    assert await other.refusal("join_group", key="k" * 22, name="Dora") == "no_such_table"
    shown = await other.ask("follow_group", key=key)
    assert (shown["name"], shown["members"]) == ("Regulars", 3)
    assert [each["name"] for each in shown["free_names"]] == ["Berta", "Clara"]
    assert await other.refusal("join_group", key=key, member=0) == "name_taken"
    assert await other.refusal("join_group", key=key, name="ANNA") == "name_taken"
    # A second Berta must not get the first one's results and debts.
    assert await other.refusal("join_group", key=key, name="berta") == "name_taken"
    assert (await other.ask("join_group", key=key, member=1))["view"]["me"] == 1
    await anna.act("replace_invitation")
    assert await (await stranger(site, anna)).refusal("follow_group", key=key) == "no_such_table"


async def test_a_personal_link_works_once_and_a_lost_phone_is_shut_out(site, anna):
    key = (await anna.ask("make_member_link", member=0))["key"]
    phone, thief = await stranger(site, anna), await stranger(site, anna)
    assert (await phone.ask("join_group", key=key))["view"]["is_keeper"]
    assert await thief.refusal("join_group", key=key) == "no_such_table"
    await phone.act("unlink_member", member=0)
    assert await anna.refusal("follow_group") == "no_such_table"
    assert (await anna.send("get_my_groups"))["groups"] == []


async def test_a_removed_keeper_comes_back_by_no_link_that_they_had(site, anna):
    dora = await anna.invite(site, "Dora")
    await anna.act("edit_member", member=3, is_keeper=True)
    key = (await dora.ask("make_member_link", member=0))["key"]
    await anna.act("remove_member", member=3)
    invitation = (await anna.view())["invitation"]
    assert await dora.refusal("join_group", key=invitation, name="Dorle") == "shut_out"
    assert await (await stranger(site, anna)).refusal("join_group", key=key) == "no_such_table"


@pytest.mark.parametrize("how", ["removed", "shut out", "leaves"])
async def test_a_device_that_has_gone_cannot_write_off_its_debts(site, anna, sheet, how):
    berta, clara = [await anna.link(site, name) for name in ("Berta", "Clara")]
    link = await berta.start("sheet", ["Anna", "Berta", "Clara"])
    await berta.write(link, -48, 0, 0)
    revision = (await berta.send("follow_sheet", sheet=link["source"]))["view"]["revision"]
    assert await clara.refusal_to("remove_member", member=1) == "not_keeper"
    await berta.send("follow_sheet", sheet=link["source"], key=link["key"])

    move = "unlink_member" if how == "shut out" else "remove_member"
    await (berta if how == "leaves" else anna).act(move, member=1)
    for request, fields in (
        ("edit_sheet", {"revision": revision, "move": {"type": "remove_line", "number": 1}}),
        ("follow_sheet", {"sheet": link["source"], "key": link["key"]}),
    ):
        assert (await berta.socket.ask(request, id=request, **fields))["type"] == "error"
    await clara.write(await clara.ask("enter_evening", evening=1), 0, 0, 0)
    # Anna's link has been replaced, and she needs none.
    await anna.write(sheet, 0, 0, 0)
    assert (await anna.ledger())[0] == {"Anna": 40, "Berta": -80, "Clara": 40}


@pytest.mark.parametrize("opener", ["the one who goes", "an outsider"])
async def test_an_added_sheet_is_closed_to_whoever_goes_and_taken_from_nobody_else(
    site, anna, opener
):
    berta, zoe = await anna.link(site, "Berta"), await stranger(site, anna)
    first, owner = (zoe, zoe) if opener == "an outsider" else (berta, anna)
    opened = await first.send("open_sheet", names=["Anna", "Berta", "Clara"], options={"stake": 1})
    link = {"source": opened["sheet"], "key": opened["key"]}
    await berta.write(link, -48, 0, 0)
    await anna.ask("add_evening", kind="sheet", **link)
    await anna.act("remove_member", member=1)
    answer = await berta.socket.ask("follow_sheet", sheet=link["source"], key=link["key"])
    assert answer["type"] == "error"
    await anna.write(await anna.ask("enter_evening", evening=0), 0, 0, 0)
    assert (await anna.ledger())[0] == {"Anna": 138, "Berta": -276, "Clara": 138}
    await owner.send("follow_sheet", sheet=link["source"])
    await owner.send("replace_sheet_links")


async def test_only_a_keeper_changes_what_is_not_their_own(site, anna, sheet):
    dora = await anna.invite(site, "Dora")
    for move, fields in {
        "change_group": {"name": "Mine"},
        "replace_invitation": {},
        "edit_member": {"member": 3, "is_keeper": True},
        "remove_member": {"member": 1},
        "unlink_member": {"member": 0},
        "admit_member": {"member": 1},
        "merge_members": {"member": 3, "into": 0},
        "unmerge_member": {"member": 1},
        "split_member": {"member": 1, "name": "Other", "evenings": [0]},
        "assign_player": {"evening": 0, "player": 1, "member": 3},
        "edit_evening": {"evening": 0, "day": "2020-01-01"},
        "remove_evening": {"evening": 0},
        "book": {"booking": booking("payment", 5, 1, 2)},
        "set_date": {"at": None},
    }.items():
        assert await dora.refusal_to(move, **fields) == "not_keeper", move
    assert await dora.refusal("make_member_link", member=0) == "not_keeper"
    assert await dora.refusal("delete_group") == "not_keeper"
    assert await anna.refusal_to("remove_member", member=0) == "last_keeper"
    assert await anna.refusal_to("edit_member", member=0, is_keeper=False) == "last_keeper"


async def test_a_pass_number_is_for_keepers_and_categories_have_their_own_table(site, anna, sheet):
    for member in (1, 2):
        await anna.act("edit_member", member=member, details=DETAILS)
    berta, clara = await anna.invite(site, "Berta"), await anna.link(site, "Clara")
    assert (await line_of(anna, "Berta"))["details"] == DETAILS | {"categories": ["women"]}
    assert (await line_of(clara, "Clara"))["details"]["pass_number"] == "P-4711"
    # Anyone with the invitation could have said that they are Berta.
    await berta.act("edit_member", member=1, details={"club": "Herz", "categories": ["women"]})
    await berta.ask("export_group", of="members")
    await berta.send("get_my_data")
    assert "P-4711" not in repr(berta.socket.received)
    assert (await line_of(anna, "Berta"))["details"]["pass_number"] == "P-4711"
    table = await berta.table(category="women")
    assert {name: line[0] for name, line in table.items()} == {"Berta": 1, "Clara": 2}


async def test_a_merge_can_be_undone_with_all_that_it_brought(site, anna, sheet):
    before = await anna.table(), await anna.ledger()
    await anna.act("merge_members", member=0, into=1)
    assert await anna.totals() == {"Berta": 98, "Clara": 0}
    assert (await anna.table())["Berta"][2] == 1
    assert await anna.ledger() == ({"Berta": 98, "Clara": -98}, {}, 0)
    await anna.act("unmerge_member", member=0)
    assert (await anna.table(), await anna.ledger()) == before
    assert [each["is_keeper"] for each in (await anna.view())["members"]] == [True, False, False]


@pytest.mark.parametrize("merges", [[(1, 2)], [(1, 2), (2, 3)], [(0, 3)], [(1, 3), (2, 3)]])
@pytest.mark.parametrize("first_undone", [0, -1])
async def test_undoing_merges_leaves_the_register_as_it_was(anna, sheet, merges, first_undone):
    await anna.act("edit_member", member=1, details={"club": "Pik Ass", "pass_number": "4711"})
    await anna.act("edit_member", member=2, details={"club": "Pik Ass"})
    await anna.act("add_member", name="Dora", details={"club": "Pik Ass"})
    await anna.act("book", booking=booking("debt", 100, 3))
    await anna.act("remove_member", member=3)
    await anna.act("set_date", at=10**13)
    await anna.act("say_coming", at=10**13, coming="yes", member=1)
    before = (await anna.view())["members"]
    for member, into in merges:
        await anna.act("merge_members", member=member, into=into)
    stays = (await anna.view())["members"][into]
    assert stays["details"]["pass_number"] == ("4711" if merges[0][0] == 1 else "")
    for member, _ in merges[:: first_undone or 1]:
        await anna.act("unmerge_member", member=member)
    assert (await anna.view())["members"] == before


async def test_what_was_played_during_a_wrong_merge_goes_back_with_its_name(anna):
    await anna.act("merge_members", member=1, into=2)
    opened = await anna.send("open_sheet", names=["Anna", "Berta", "Dora"])
    link = {"source": opened["sheet"], "key": opened["key"]}
    await anna.write(link, 48, 0, 0)
    await anna.ask("add_evening", kind="sheet", **link)
    assert await anna.totals() == {"Clara": 98, "Anna": 0, "Dora": 0}
    await anna.act("unmerge_member", member=1)
    assert await anna.totals() == {"Berta": 98, "Anna": 0, "Dora": 0}


async def test_a_split_moves_those_evenings_and_no_later_one(anna, sheet):
    await anna.act("split_member", member=1, name="Berta B.", evenings=[0])
    await anna.write(await anna.next_sheet(sheet), 18, 0, 0)
    await anna.view()
    assert await anna.totals() == {"Berta B.": 98, "Berta": 68, "Anna": 0, "Clara": 0}
    owed = {"Berta B.": 196, "Berta": 136, "Anna": -166, "Clara": -166}
    assert await anna.ledger() == (owed, {}, 0)


async def test_a_name_corrected_on_the_sheet_moves_the_result(anna, sheet):
    async def rename(name):
        seats = [{"player": 0}, {"player": 1, "name": name}, {"player": 2}]
        await anna.edit_sheet(sheet, "set_seats", seats=seats)
        return next(iter(await anna.totals()))

    await anna.act("add_member", name="Dora")
    assert await rename("Berta Brandt") == "Berta"
    assert await rename("Dorra") == "Dorra"
    assert await rename("Dora") == "Dora"
    assert "Dorra" not in (await anna.names()).values()


async def test_a_newcomer_with_an_old_members_name_gets_none_of_their_sheet(anna, sheet):
    await anna.act("edit_member", member=1, name="Berta the elder")
    await anna.act("add_member", name="Berta")
    idle = await anna.next_sheet(sheet)
    await anna.write(await anna.next_sheet(idle), 18, 0, 0)
    assert await anna.totals() == {"Berta the elder": 166, "Anna": 0, "Clara": 0}


async def test_whoever_leaves_keeps_their_debts_and_may_come_back(site, anna, sheet):
    clara, key = await anna.invite(site, "Clara"), (await anna.view())["invitation"]
    await clara.act("remove_member", member=2)
    assert (await line_of(anna, "Clara"))["status"] == "former"
    assert (await clara.ask("join_group", key=key, name="Clara"))["view"]["my_balance"] == -98


async def test_a_member_fills_only_their_own_share_of_the_register(site, anna, monkeypatch):
    monkeypatch.setattr("vorhand.groups.members.MAX_ADDED", 1)
    monkeypatch.setattr("vorhand.groups.members.MAX_MEMBERS", 6)
    dora = await anna.invite(site, "Dora")
    await dora.act("add_member", name="Emil")
    assert await dora.refusal_to("add_member", name="Fritz") == "too_many_members"
    await anna.act("add_member", name="Fritz")
    assert await anna.refusal_to("add_member", name="Gerda") == "too_many_members"
    await anna.act("remove_member", member=4)
    await anna.act("add_member", name="Gerda")


async def test_a_keeper_sends_the_clubs_list(site, anna):
    rows = "Name;Verein;Passnummer\nBerta;Pik Ass;11\nHans Meier;Pik Ass;12\nHans Meier;Herz;13\n"

    async def send(device, **params):
        headers = {"Authorization": f"Bearer {device.socket.secret}"}
        path = f"/api/groups/{anna.group}/members"
        answer = await (
            await site.http.post(path, data=rows, headers=headers, params=params)
        ).json()
        return answer.get("error") or [answer[it] for it in ("added", "skipped", "completed")]

    assert (await send(await anna.invite(site, "Dora")))["problem"] == "not_keeper"
    assert await send(anna, preview=1) == await send(anna) == [2, 1, 1]
    assert await send(anna) == [0, 3, 0]
    numbers = {it["name"]: it["details"]["pass_number"] for it in (await anna.view())["members"]}
    assert [numbers[it] for it in ("Berta", "Hans Meier", "Hans Meier (2)")] == ["11", "12", "13"]
