"""Whoever leaves a group, or stops being its keeper, keeps no way to change its figures."""

import asyncio

import pytest

from tests.accounts.evenings import Evening as Tournament
from tests.accounts.people import PASSWORD
from tests.groups.test_members import stranger
from tests.operating.operators import guest, operator_at, refusal_of
from tests.support.commands import report_of
from tests.support.groups import Device, act_at_table, open_group, play_null_hand, sit_down
from tests.support.sockets import PATIENCE, eventually_stored
from vorhand.hosting.groups import shutting_out
from vorhand.hosting.groups.storage import SHUTTING_OUT
from vorhand.hosting.keys import identity_of
from vorhand.hosting.logs import own_keys
from vorhand.store.interface import StoreUnavailable

THREE = ["Anna", "Berta", "Clara"]
PASSED = {"type": "write_line", "entry": {"type": "passed_entry"}}


async def may_write(device, link):
    shown = await device.socket.ask("follow_sheet", sheet=link["source"], key=link["key"])
    return shown.get("may_write", False)


async def refusal_at_table(device, move, **fields):
    await device.socket.catch_up()
    act = {"prompt": device.socket.view["offers_id"], "move": {"type": move, **fields}}
    return refusal_of(await device.socket.ask("act", id=move, **act))


@pytest.mark.parametrize("how", ["removed", "shut out", "leaves", "erased"])
async def test_no_link_to_a_sheet_works_on_whoever_brings_it(site, anna, sheet, how):
    berta, clara = [await anna.link(site, name) for name in ("Berta", "Clara")]
    unopened = await berta.ask("enter_evening", evening=0)
    second_browser, scribe = await stranger(site, anna), await stranger(site, anna)
    assert await may_write(second_browser, unopened)
    await scribe.write(sheet, 0, 0, 0)
    assert await may_write(clara, await clara.ask("enter_evening", evening=0))

    if how == "erased":
        await berta.send("erase_me")
    else:
        move = "unlink_member" if how == "shut out" else "remove_member"
        await (berta if how == "leaves" else anna).act(move, member=1)
    for device in (berta, second_browser, await stranger(site, anna)):
        # Anna's link may have been sent to everyone.
        assert not await may_write(device, unopened) and not await may_write(device, sheet)
    # Those who write tonight go on, without opening the sheet again.
    for revision, device in enumerate((anna, clara, scribe), 2):
        await device.send("edit_sheet", revision=revision, move=PASSED)
    for device in (anna, clara, scribe):
        assert await may_write(device, sheet)


@pytest.mark.parametrize("by", ["operator", "command"])
async def test_nor_after_an_erasure_in_a_pause_or_with_no_server(
    start, tmp_path, let_days_pass, by
):
    site = await start(sqlite=True, tick=0.01)
    anna = await open_group(site, "Anna", "Berta", "Clara")
    await anna.start("sheet", THREE)
    berta = await anna.link(site, "Berta")
    link = await berta.ask("enter_evening", evening=0)
    assert await may_write(await stranger(site, anna), link)
    if by == "operator":
        operator = await operator_at(site)
        site.hub.logs.health.set_away(True)
        answer = await operator.ask("erase_person", person=identity_of(berta.socket.secret))
        assert answer["type"] == "done"
        site.hub.logs.health.set_away(False)
    else:
        await berta.send("sign_up", user="berta", password=PASSWORD, name="Berta")
        await site.aclose()
        await report_of("account", "erase", "berta", "--yes", "--data", tmp_path, "--json")
        site = await start(sqlite=True, tick=0.01)
    let_days_pass(1 / 24)

    async def is_done():
        return not await site.store.read_ranking(SHUTTING_OUT, 1)

    await eventually_stored(is_done)
    assert not await may_write(await stranger(site, anna), link)


async def test_a_removed_member_cannot_come_back_as_someone_else(site, anna):
    await anna.invite(site, "Berta")
    view = await anna.view()
    # Nobody has had a link as Clara.
    await anna.act("remove_member", member=2)
    assert (await anna.view())["invitation"] == view["invitation"]
    await anna.act("remove_member", member=1)
    other = await stranger(site, anna)
    assert await other.refusal("join_group", key=view["invitation"], name="X") == "no_such_table"
    assert (await anna.view())["calendar_key"] != view["calendar_key"]


@pytest.mark.parametrize("how", ["edit_member", "unmerge_member"])
async def test_a_former_keeper_writes_only_what_any_member_may(
    site, anna, sheet, let_days_pass, how
):
    berta = await anna.link(site, "Berta")
    if how == "edit_member":
        await anna.act("edit_member", member=1, is_keeper=True)
    else:
        await anna.act("merge_members", member=0, into=1)
    await anna.act("add_member", name="Dora")
    await berta.write(own := await berta.start("sheet", ["Berta", "Clara", "Dora"]), 0, 0, 0)
    let_days_pass(7)
    unopened = await berta.ask("enter_evening", evening=0)
    tonight = await berta.start("sheet")
    await anna.act(how, **{"member": 1, "is_keeper": False} if "edit" in how else {"member": 0})
    assert not await may_write(berta, unopened) and not await may_write(berta, own)
    assert await may_write(berta, tonight)
    assert (await anna.send("follow_sheet", sheet=own["source"]))["is_owner"]


async def test_at_a_table_they_lose_their_seat_and_the_invitation(site, anna):
    devices = berta, _, clara = [
        await anna.link(site, "Berta"),
        anna,
        await anna.link(site, "Clara"),
    ]
    started = await berta.start("table")
    await sit_down(devices, started["evening"])
    await play_null_hand(devices, is_won=False)
    await act_at_table(berta, "finish")
    await act_at_table(berta, "issue_seat_link", seat=0, key="s" * 22)
    await anna.act("remove_member", member=1)
    for move in ("come_back", "rematch", "leave"):
        assert await refusal_at_table(berta, move) == "not_offered"
    other = await stranger(site, anna)
    for key in (started["key"], "s" * 22):
        answer = await other.socket.ask("enter", table=started["source"], key=key)
        assert refusal_of(answer) == "no_such_table"
    # The others have the table, and can free the seat.
    await act_at_table(clara, "rematch")
    await act_at_table(anna, "remove", seat=0)
    for move in ("sit", "reclaim"):
        assert await refusal_at_table(berta, move, name="Berta") == "not_offered"
    assert (await anna.ledger())[0] == {"Anna": -320, "Berta": 160, "Clara": 160}


@pytest.mark.parametrize("targets", [(1, 0), (0, 1)])
async def test_of_two_keepers_who_go_at_once_the_one_who_stays_loses_nothing(
    start, site, anna, sheet, targets
):
    devices = [anna, await anna.link(await start(), "Berta"), await anna.link(site, "Clara")]
    await anna.act("edit_member", member=1, is_keeper=True)
    await sit_down(devices, (table := await anna.start("table"))["evening"])
    both = zip(devices, targets, strict=False)
    refusals = await asyncio.gather(*(it.refusal_to("remove_member", member=n) for it, n in both))
    assert refusals.count(None) == 1
    stays = devices[1 - targets[refusals.index(None)]]
    await stays.socket.enter(table["source"])
    assert await refusal_at_table(stays, "ready") is None
    assert (await stays.send("follow_sheet", sheet=sheet["source"]))["is_owner"]


async def test_another_process_finishes_removals_that_were_cut_short(
    start, site, anna, sheet, monkeypatch, let_days_pass
):
    async def fail(*_):
        raise StoreUnavailable

    gone = [await anna.link(site, name) for name in ("Berta", "Clara")]
    links = [await each.ask("enter_evening", evening=0) for each in gone]
    assert all([await may_write(*each) for each in zip(gone, links, strict=True)])
    with monkeypatch.context() as broken:
        broken.setattr(shutting_out, "_in_all_sources", fail)
        for member in (1, 2):
            assert await anna.refusal_to("remove_member", member=member) == "unavailable"
        await site.stop()
    let_days_pass(1 / 24)
    other = await start(tick=0.01)
    returned = Device(await guest(other, anna.socket.secret), anna.group)
    async with asyncio.timeout(PATIENCE):
        while await other.store.read_ranking(SHUTTING_OUT, 1):
            await returned.view()
    for device, link in zip(gone, links, strict=True):
        assert not await may_write(Device(await guest(other, device.socket.secret), ""), link)
    assert await may_write(returned, sheet)


async def test_a_key_asked_for_just_before_the_removal_is_not_given(site, anna, sheet, monkeypatch):
    berta, issue = await anna.link(site, "Berta"), own_keys.issue

    async def issue_late(*arguments):
        await anna.act("remove_member", member=1)
        return await issue(*arguments)

    monkeypatch.setattr(own_keys, "issue", issue_late)
    assert await berta.refusal("enter_evening", evening=0) == "no_such_table"


async def test_a_phone_that_is_let_in_again_gets_its_seat_back(site, anna):
    devices = _, berta, _ = [anna, await anna.link(site, "Berta"), await anna.link(site, "Clara")]
    await sit_down(devices, (await anna.start("table"))["evening"])
    await anna.act("unlink_member", member=1)
    assert await berta.refusal("enter_evening", evening=0) == "no_such_table"
    assert await refusal_at_table(berta, "come_back") == "not_offered"
    await berta.ask("join_group", key=(await anna.ask("make_member_link", member=1))["key"])
    await berta.ask("enter_evening", evening=0)
    await act_at_table(berta, "come_back")
    await play_null_hand(devices, is_won=False)
    assert (await anna.ledger())[0] == {"Anna": 160, "Berta": -320, "Clara": 160}


async def test_in_a_game_under_way_their_moves_are_refused(site, anna):
    devices = [anna, await anna.link(site, "Berta"), await anna.link(site, "Clara")]
    await sit_down(devices, (await anna.start("table"))["evening"])
    for device in devices:
        await act_at_table(device, "ready")
    # Berta is forehand, so her turn comes last.
    await anna.act("remove_member", member=1)
    for device in (devices[2], anna):
        await act_at_table(device, "pass")
    socket = devices[1].socket
    await socket.catch_up()
    answer = await socket.ask("act", id="1", prompt=3, move={"type": "pass"})
    assert refusal_of(answer) == "not_offered"


@pytest.mark.parametrize("move", ["remove_member", "edit_member"])
async def test_a_tournament_passes_to_a_keeper(site, anna, move):
    berta = await anna.link(site, "Berta")
    await anna.act("edit_member", member=1, is_keeper=True)
    started = await berta.start("room", THREE, room={"format": "cards", "series": 1})
    room, as_anna = Tournament(berta.socket), Tournament(anna.socket)
    room.room = as_anna.room = started["source"]
    await berta.send("follow_room", room=room.room)
    await room.act("start_series", series=1)
    await room.write({"Anna": 900, "Berta": 500, "Clara": 700})
    await anna.act(move, member=1, **{"is_keeper": False} if move == "edit_member" else {})
    penalty = {"type": "penalise", "entrant": 0, "points": 800, "reason": "x"}
    answer = await berta.socket.ask("room_act", id="p", move=penalty)
    assert answer["reason"]["why"] == "not_director"
    await anna.send("follow_room", room=room.room)
    await as_anna.write({"Anna": 920, "Berta": 500, "Clara": 700})
    assert (await anna.totals())["Anna"] == 920


async def test_an_unopened_directors_link_ends(site, anna):
    opening = {"name": "Cup", "director": "Anna", "settings": {"format": "cards", "series": 1}}
    opened, room = await anna.send("open_room", **opening), Tournament(anna.socket)
    room.room = opened["room"]
    await anna.send("follow_room", room=room.room)
    for name in THREE:
        await room.act("add_entrant", name=name)
    await room.act("start_series", series=1)
    await room.write({"Anna": 900, "Berta": 500, "Clara": 700})
    await anna.ask("add_evening", kind="room", source=room.room)
    await anna.act("remove_member", member=1)
    berta = await stranger(site, anna)
    await berta.socket.ask("follow_room", room=room.room, key=opened["keys"]["director"])
    answer = await berta.socket.ask("room_act", move={"type": "become_director", "name": "B"})
    assert answer["type"] == "error"


async def test_a_coming_tournament_gets_a_new_invitation(site, anna):
    berta = await anna.link(site, "Berta")
    await anna.start("room", THREE, room={"format": "cards", "series": 1})
    entered = await berta.ask("enter_evening", evening=0)
    await anna.act("remove_member", member=1)
    assert (await anna.ask("enter_evening", evening=0))["key"] not in (None, entered["key"])
