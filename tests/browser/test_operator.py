"""The operator's page, and what its switches do to everybody else's."""

import json

import pytest
from playwright.async_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.house import is_flawless
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.commands import report_of
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_moves import AddEntrant, StartSeries

MARKUP = "<img src=x> Störenfried (Nord)"


async def link_to(server):
    where = ["--data", server.folder / "data", "--url", server.url]
    return (await report_of("operator", *where, "--json"))["link"]


async def enter(visitors, server, **options):
    operator = await visitors.arrive(await link_to(server), "Chair", **options)
    await operator.press(operator.page.locator("main [type=submit]"))
    await operator.page.locator(".figures").wait_for()
    return operator


async def follow(visitor, name):
    await visitor.press(visitor.page.get_by_role("link", name=name).first)


async def set_switch(operator, label, *, on):
    box = operator.page.get_by_role("checkbox", name=label)
    await operator.press(box)
    await expect(box).to_be_checked(checked=on)


async def test_the_link_works_once_and_no_request_carries_it(visitors, fair_server):
    link, requests = await link_to(fair_server), []
    operator = await visitors.arrive(fair_server.url, "Chair")
    operator.page.on("request", requests.append)
    await operator.page.goto("about:blank")
    await operator.page.goto(link)
    await operator.press(operator.button("Enter as operator"))
    await operator.sees("Working")
    assert operator.page.url == f"{fair_server.url}/#/operator"
    sent = [(each.url, await each.all_headers()) for each in requests]
    assert sent and link.rpartition("/")[2] not in repr(sent)

    second = await visitors.arrive(link, "Second")
    await second.press(second.button("Enter as operator"))
    await second.sees("has been used")
    await second.page.goto(f"{fair_server.url}/#/operator/settings")
    await second.sees("vorhand operator --url")

    await operator.page.goto(fair_server.url)
    await follow(operator, "Operator")
    await follow(operator, "Settings")
    await operator.press(operator.button("End my access"))
    await operator.confirm()
    await operator.sees("vorhand operator --url")


async def test_the_operator_finds_erases_closes_and_deletes(visitors, fair_server):
    troll = await visitors.arrive(fair_server.url, MARKUP)
    east = await visitors.join(await troll.open_table(), "East")
    operator = await enter(visitors, fair_server)
    await operator.sees(MARKUP)

    await follow(operator, "Find")
    await operator.page.get_by_label("Name, user name or link").fill("stören")
    await operator.press(operator.button("Find"))
    await follow(operator, "Störenfried")
    async with operator.page.expect_download() as saving:
        await operator.press(operator.button("Download their data"))
    [table] = json.loads((await (await saving.value).path()).read_text())["tables"]
    assert table["names"] == [MARKUP]
    await operator.press(operator.button("Erase this person"))
    await operator.confirm()
    await expect(east.page.locator("main")).not_to_contain_text("Störenfried")

    await follow(operator, "Status")
    await operator.press(
        operator.page.locator(".listing", has=operator.page.get_by_text("East", exact=True))
    )
    await follow(operator, "Table ·")
    await operator.press(operator.button("Close for good"))
    await operator.confirm()
    await east.sees("The operator has closed this table")
    await operator.sees("Closed")
    await operator.press(operator.button("Delete"))
    await operator.confirm()
    await east.sees("This table does not exist")

    await follow(operator, "Log")
    acts = ["Deleted", "Closed", "Erased", "Downloaded data", "Entered"]
    await expect(operator.page.locator(".acts b")).to_have_text(acts)


async def test_open_pages_hide_what_is_switched_off(visitors, fair_server):
    operator = await enter(visitors, fair_server)
    home, seated = [await visitors.arrive(fair_server.url, name) for name in ("North", "East")]
    await seated.open_table()
    await seated.open("chat")
    await home.press(home.page.locator(".way").first)
    offered = (
        home.page.get_by_text("Quick match"),
        home.dialog.get_by_label("Stake"),
        home.dialog.get_by_role("checkbox", name="Public"),
        seated.page.locator("dialog .chat-form"),
    )
    await follow(operator, "Settings")
    for on in (False, True):
        for label in ("Public tables", "Free chat", "Stakes"):
            await set_switch(operator, label, on=on)
        for each in offered:
            await expect(each).to_have_count(int(on))


async def test_a_closed_club_admits_by_invitation(visitors, fair_server):
    operator = await enter(visitors, fair_server)
    anna = await visitors.arrive(fair_server.url, "Anna")
    table = await anna.open_table()
    await follow(operator, "Settings")
    await set_switch(operator, "Members only", on=True)
    await set_switch(operator, "Sign-ups", on=False)
    await anna.sees("for members only")
    await expect(anna.page.locator("[href='#/sign-up']")).to_have_count(0)
    await is_flawless(anna)

    await operator.press(operator.button("Invite someone"))
    await anna.page.goto(await operator.shared_link())
    await send_login(anna)
    await anna.page.locator(".recovery-code").wait_for()
    await anna.page.goto(table)
    await anna.reaches("waiting")

    other_phone = await visitors.arrive(table, "Anna")
    await follow(other_phone, "Log in")
    await send_login(other_phone)
    await other_phone.reaches("waiting")


async def test_the_operator_approves_a_director_and_restores_their_access(visitors, fair_server):
    async with RoomClient(fair_server.url) as lost_phone:
        await lost_phone.open_room("Autumn Cup", "Doris", RoomSettings(format="cards"))
        for move in (*map(AddEntrant, ("Anna", "Berta", "Carl")), StartSeries(1)):
            await lost_phone.room_act(move)
    operator = await enter(visitors, fair_server)
    await follow(operator, "Settings")
    await set_switch(operator, "Members only", on=True)
    await follow(operator, "Find")
    await operator.page.get_by_label("Name, user name or link").fill("doris")
    await operator.press(operator.button("Find"))
    await follow(operator, "Doris")
    await set_switch(operator, "May direct rated tournaments", on=True)
    await follow(operator, "Autumn Cup")
    await operator.press(operator.button("New director’s link"))
    await operator.confirm()

    await operator.page.goto(await operator.shared_link())
    await expect(operator.button("Help to direct")).to_be_visible()
    # With members only, a plain link to the results would be refused.
    room = operator.page.url.partition("#/room/")[2][:20]
    await operator.page.goto(f"{fair_server.url}/#/room/{room}/standings")
    async with operator.page.expect_download() as saving:
        await follow(operator, "CSV file")
    assert "Berta" in (await (await saving.value).path()).read_text()


async def send_login(visitor):
    await visitor.page.locator("[name=username]").fill("anna")
    await visitor.page.locator("[type=password]").fill(PASSWORD)
    await visitor.press(visitor.page.locator("main [type=submit]"))


@pytest.mark.parametrize(("device", "locale"), [(PHONE, "de-DE"), (DESKTOP, "en-GB")])
async def test_every_screen_is_flawless(visitors, fair_server, device, locale):
    await (await visitors.arrive(fair_server.url, MARKUP * 3)).open_table()
    operator = await enter(visitors, fair_server, device=device, locale=locale)
    for target, loaded in (
        ("nav [href='#/operator']", ".entries"),
        (".listing", "[type=checkbox]"),
        (".listing", ".wrapping"),
        ("[href$=find]", "form"),
        ("[href$=settings]", ".toggle"),
        ("[href$=log]", ".acts"),
    ):
        await operator.press(operator.page.locator(target).first)
        await operator.page.locator(loaded).first.wait_for()
        await is_flawless(operator)
