"""A list's money counts once, under the terms and on the day that it was played."""

from datetime import UTC, datetime
from functools import partial

import pytest

from tests.compat.test_money_of_format_1 import FOLDER, LINKS
from tests.compat.visitor import secret_of
from tests.operating.operators import guest, refusal_of
from tests.support.commands import report_of
from tests.support.groups import Device, act_at_table, booking, open_group, play_null_hand, sit_down
from tests.support.sockets import eventually
from vorhand.hosting.keys import identity_of
from vorhand.hosting.privacy import kept_for
from vorhand.hosting.privacy.erasure import erase_everywhere
from vorhand.hosting.privacy.kinds import Erasure

KITTY = {"winnings": "kitty", "lost_game_fee": 50}
# Berta loses 48: 40, -98 and 40 list points.
OWED = {"Anna": 138, "Berta": -276, "Clara": 138}


async def own_sheet(anna):
    opened = await anna.send("open_sheet", names=["Anna", "Berta", "Clara"], options={"stake": 1})
    link = {"source": opened["sheet"], "key": opened["key"]}
    await anna.write(link, -48, 0, 0)
    return link


@pytest.mark.parametrize(
    ("days_ago", "is_paid", "ledger"),
    [
        (7, False, (OWED, {}, 0)),
        (7, True, ({}, {}, 0)),
        (0, False, ({}, {"Berta": -326}, 0)),
        (0, True, ({}, {"Berta": -50}, 0)),
    ],
)
async def test_the_kitty_gets_nothing_of_an_earlier_day_or_of_what_the_winners_were_paid(
    anna, let_days_pass, days_ago, is_paid, ledger
):
    await anna.act("change_group", money=KITTY)
    link = await own_sheet(anna)
    if is_paid:
        await anna.edit_sheet(link, "settle_up")
    let_days_pass(days_ago)
    await anna.ask("add_evening", kind="sheet", **link)
    assert await anna.ledger() == ledger


async def test_the_evening_after_an_added_one_has_the_groups_terms(anna, let_days_pass):
    await anna.act("change_group", money=KITTY)
    link = await anna.next_sheet(await own_sheet(anna))
    let_days_pass(7)
    await anna.ask("add_evening", kind="sheet", **link)
    await anna.write(link, -48, 0, 0)
    assert await anna.ledger() == (OWED, {"Berta": -326}, 0)


async def test_a_run_of_evenings_becomes_a_group_with_what_its_last_one_shows(anna):
    first = await own_sheet(anna)
    second = await anna.next_sheet(first)
    await anna.edit_sheet(second, "clear_carried")
    await anna.write(second, -48, 0, 0)
    third = await anna.next_sheet(second)
    await anna.edit_sheet(first, "go_back", before=2)
    await anna.write(first, -48, 0, 0, dealer=0)
    await anna.ask("add_evening", kind="sheet", **third)
    for times in (2, 3):
        shown = await anna.send("follow_sheet", sheet=third["source"])
        carried = shown["view"]["settlement"]["carried"]
        owed = {name: times * cents for name, cents in OWED.items()}
        assert {[*OWED][each["player"]]: each["cents"] for each in carried} == owed
        assert await anna.ledger() == (owed, {}, 0)
        await anna.write(first, -48, 0, 0, dealer=0)


async def test_a_list_is_in_one_ledger_and_tells_anyone_so(site, anna):
    link, zoe = await own_sheet(anna), await open_group(site, "Zoe")

    async def told():
        answer = await zoe.send("get_group_of", kind="sheet", source=link["source"])
        return answer["group"], answer["name"], answer["ledger"]

    assert await told() == (None, "", "list")
    await anna.ask("add_evening", kind="sheet", **link)
    assert await told() == (None, "", "group")
    assert await zoe.refusal("add_evening", kind="sheet", **link) == "in_another_group"
    await anna.ask("delete_group")
    assert await told() == (None, "", "deleted")
    await zoe.ask("add_evening", kind="sheet", **link)
    assert await zoe.ledger() == (OWED, {}, 0)


async def own_source(anna, kind):
    if kind == "sheet":
        return await own_sheet(anna)
    if kind == "table":
        opened = await anna.send("open", name="Anna")
        return {"source": opened["table"], "key": opened["key"]}
    return {"source": (await anna.send("open_room", name="Cup", director="Anna"))["room"]}


@pytest.mark.parametrize("kind", ["sheet", "table", "room"])
async def test_an_open_page_on_any_process_hears_where_its_money_is(start, site, anna, kind):
    link = await own_source(anna, kind)
    pages = [await guest(site), await guest(await start())]

    async def told():
        asked = [await it.ask("get_group_of", kind=kind, source=link["source"]) for it in pages]
        return {each["ledger"] for each in asked}

    assert await told() == {"list"}
    add = partial(anna.ask, "add_evening", kind=kind, **link)
    remove = partial(anna.act, "remove_evening", evening=0)
    delete = partial(anna.ask, "delete_group")
    for change, ledger in ((add, "group"), (remove, "list"), (add, "group"), (delete, "deleted")):
        await change()
        for page in pages:
            await page.next("group_of_changed")
        assert await told() == {ledger}


async def test_it_hears_so_too_if_the_other_process_ends_without_a_word(start, site, anna):
    link, other = await own_sheet(anna), await start()
    await eventually(lambda: other.hub.logs.peers.others)
    page = await guest(other)
    await page.ask("get_group_of", kind="sheet", source=link["source"])
    await site.store.change(f"sheet:{link['source']}", [kept_for.mark(f"group:{anna.group}")])
    await site.stop()
    await page.next("group_of_changed")


async def test_a_sheet_that_is_taken_out_does_not_ask_for_what_the_ledger_has(anna):
    second = await anna.next_sheet(first := await own_sheet(anna))
    await anna.ask("add_evening", kind="sheet", **second)
    await anna.act("remove_evening", evening=1)
    run = first, second, await anna.next_sheet(second)

    async def ledgers():
        asked = [await anna.send("get_group_of", kind="sheet", source=it["source"]) for it in run]
        return [each["ledger"] for each in asked]

    # The later two carry the first one's amounts.
    assert (await ledgers(), await anna.ledger()) == (["group"] * 3, (OWED, {}, 0))
    await anna.act("remove_evening", evening=0)
    assert (await ledgers(), await anna.ledger()) == (["list"] * 3, ({}, {}, 0))


async def test_a_payment_in_the_ledger_cannot_be_marked_on_the_sheet_too(anna):
    link = await anna.next_sheet(await own_sheet(anna))
    await anna.ask("add_evening", kind="sheet", **link)
    for payee in (0, 2):
        await anna.act("book", booking=booking("payment", 138, 1, payee))
    for move, fields in (
        ("settle_up", {}),
        ("settle_player", {"player": 1}),
        ("clear_carried", {}),
    ):
        assert await anna.refusal_on_sheet(link, move, **fields) == "paid_in_group_ledger"
    assert await anna.ledger() == ({}, {}, 0)
    await anna.ask("delete_group")
    assert await anna.refusal_on_sheet(link, "settle_up") is None


async def test_going_back_cannot_pay_what_the_ledger_has_booked(anna):
    link = await own_sheet(anna)
    await anna.edit_sheet(link, "settle_up")
    await anna.edit_sheet(link, "settle_up", paid=False)
    await anna.ask("add_evening", kind="sheet", **link)
    for payee in (0, 2):
        await anna.act("book", booking=booking("payment", 138, 1, payee))
    assert await anna.refusal_on_sheet(link, "go_back", before=3) == "paid_in_group_ledger"
    assert await anna.refusal_on_sheet(link, "go_back", before=2) is None
    assert await anna.ledger() == ({}, {}, 0)


async def test_a_groups_table_is_paid_in_the_ledger_until_it_is_taken_out(site, anna):
    devices = [anna, await anna.link(site, "Berta"), await anna.link(site, "Clara")]
    await sit_down(devices, (await anna.start("table"))["evening"])
    await play_null_hand(devices, is_won=False)
    await act_at_table(anna, "finish")
    await anna.socket.catch_up()
    act = {"prompt": anna.socket.view["offers_id"], "move": {"type": "settle_up"}}
    assert refusal_of(await anna.socket.ask("act", id="1", **act)) == "paid_in_group_ledger"
    assert (await anna.ledger())[0] == {"Anna": 160, "Berta": -320, "Clara": 160}
    await anna.act("remove_evening", evening=0)
    assert refusal_of(await anna.socket.ask("act", id="2", **act)) is None


async def test_a_list_begun_after_midnight_on_new_years_eve_counts_for_the_old_year(
    start, let_days_pass
):
    now = datetime.now(UTC)
    half_past_midnight = datetime(now.year + 1, 12, 31, 23, 30, tzinfo=UTC)
    let_days_pass((half_past_midnight - now).total_seconds() / 86_400)
    anna = await open_group(await start(), "Anna", "Berta", "Clara", time_zone="Europe/Berlin")
    await anna.write(await anna.start("sheet", ["Anna", "Berta", "Clara"]), 48, 0, 0)
    assert (await anna.view())["evenings"][0]["day"] == f"{now.year + 1}-12-31"


async def test_someone_erased_before_their_table_is_read_stays_one_person(site, anna):
    devices = [anna, await anna.link(site, "Berta"), await anna.link(site, "Clara")]
    await anna.act("book", booking=booking("payment", 20, 1, 0))
    await sit_down(devices, (await anna.start("table"))["evening"])
    await play_null_hand(devices, is_won=False)
    await act_at_table(anna, "finish")
    # As a restore does it, which does not read the table first.
    services, berta = site.services, identity_of(devices[1].socket.secret)
    await erase_everywhere(services.stored_kinds, Erasure(site.hub.store, berta, services.announce))
    assert await anna.ledger() == ({"Anna": 140, "": -300, "Clara": 160}, {}, 0)
    assert [*(await anna.names()).values()] == ["Anna", "", "Clara"]


@pytest.mark.parametrize(
    ("kind", "owed"), [("sheet", [50, -160, 130, -20]), ("table", [350, -980, 350, 280])]
)
async def test_lists_of_format_1_bring_what_they_show_as_open(start, tmp_path, kind, owed):
    await report_of("restore", FOLDER / "format-1.backup", "--data", tmp_path, "--json")
    north = Device(await guest(await start(sqlite=True), secret_of("North")), None)
    north.group = (await north.send("open_group", name="Regulars", keeper="North"))["group"]
    key = LINKS["key"] if kind == "sheet" else None
    await north.ask("add_evening", kind=kind, source=LINKS[kind], key=key)
    by_name = dict(zip(["North", "East", "South", "West"], owed, strict=True))
    assert await north.ledger() == (by_name, {}, 0)
