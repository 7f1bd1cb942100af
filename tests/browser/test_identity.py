"""A browser whose script storage is cleared, as Safari does, is still the same person."""

import asyncio

from playwright.async_api import expect

from tests.accounts.people import PASSWORD, sign_up
from tests.browser.room_visitors import follow, look_at
from tests.browser.test_accounts import submit
from tests.browser.visitor import DESKTOP
from tests.sheets.test_hosted import names_in
from tests.support.sockets import eventually_stored

NAMES = ("Anna", "Ben", "Clara")
SECRET = "JSON.parse(localStorage['vorhand.secret'] ?? 'null')"


def in_the_lan(site):
    """Browsers trust loopback as they trust HTTPS, but not this name."""
    return site.url.replace("127.0.0.1", "skat.test")


async def cookie_catches_up(visitor):
    async def has_the_secret():
        secret, cookies = await visitor.page.evaluate(SECRET), await visitor.page.context.cookies()
        return secret and [each for each in cookies if each["value"].split(":")[0] == secret]

    await eventually_stored(has_the_secret)


async def come_back_cleared(visitor, url):
    await cookie_catches_up(visitor)
    await visitor.page.evaluate("localStorage.clear(); sessionStorage.clear()")
    await visitor.page.goto("about:blank")
    await visitor.page.goto(url)


async def start_sheet(visitor, url, names=NAMES):
    await visitor.page.goto(f"{url}#/sheet")
    for number, name in enumerate(names):
        await visitor.page.locator(".seat-fields input").nth(number).fill(name)
    await visitor.press(visitor.page.locator("form [type=submit]"))
    await visitor.sees(names[0], ".sheet-foot")


async def link_to_sheet(visitor, kind):
    await visitor.press(visitor.button("Share"))
    await visitor.choose(kind)
    link = await visitor.shared_link()
    await visitor.close_dialog()
    return link


async def log_in(visitor, url, *, take_along=False):
    await visitor.page.goto(f"{url}#/log-in")
    if take_along:
        await visitor.page.get_by_label("Move my sheets").check()
        await look_at(visitor, "take-along")
    await submit(visitor, "Log in", username="anna", current_password=PASSWORD)
    await visitor.sees("Shown anna", "h1")


async def log_out(visitor, url):
    await visitor.page.goto(f"{url}#/account")
    await visitor.press(visitor.button("Log out").last)
    await visitor.sees("You are playing as a guest")


async def test_a_guest_has_seat_table_and_sheet_back_and_can_share_them(site, visitors):
    url = in_the_lan(site)
    north = await visitors.arrive(url, "North")
    await north.open_table()
    await start_sheet(north, url)
    await come_back_cleared(north, url)
    assert await north.page.evaluate("document.cookie") == ""
    await north.sees("Anna, Ben")
    await look_at(north, "own-lists")

    await follow(north, "Anna, Ben")
    friend = await visitors.arrive(await link_to_sheet(north, "write"))
    for writer in (north, friend):
        await expect(writer.page.locator(".sheet-foot .primary")).to_be_visible()
    await north.page.goto(url)
    await follow(north, "North")
    await visitors.join(await north.shared_link(), "East")
    await north.sees("East", ".seating")


async def test_a_guest_directs_their_tournament_again(site, visitors):
    url = in_the_lan(site)
    chair = await visitors.arrive(f"{url}#/rooms", device=DESKTOP)
    await chair.page.locator("[name=name]").fill("Chair")
    await chair.page.get_by_label("Name of the tournament").fill("Winter cup")
    await chair.press(chair.page.locator("form [type=submit]"))
    await chair.sees("Winter cup", "h1")
    await come_back_cleared(chair, url)
    await chair.sees("Your tournaments")
    await look_at(chair, "own-lists-desktop")
    await follow(chair, "Winter cup")
    await expect(chair.button("Add players")).to_be_visible()


async def test_the_cookie_follows_logging_in_logging_out_and_erasing(site, visitors):
    url = in_the_lan(site)
    await sign_up(site, "anna")
    phone = await visitors.arrive(url, "Anna")
    await start_sheet(phone, url)
    await log_in(phone, url)
    await come_back_cleared(phone, url)
    await phone.open_table()
    table, key = (await phone.shared_link()).split("/")[-2:]
    await log_out(phone, url)
    assert key not in await phone.page.evaluate("JSON.stringify(localStorage)")
    await come_back_cleared(phone, url)
    await phone.sees("Anna, Ben")
    await expect(phone.page.locator(f'a[href*="{table}"]')).to_have_count(0)

    erased = await phone.page.evaluate(SECRET)
    await phone.page.goto(f"{url}#/account")
    await phone.press(phone.button("Delete my data"))
    await phone.sees("All names on the score sheet that only you", "dialog")
    await phone.press(phone.dialog.locator("[type=submit]"))
    await phone.sees("Your data has been deleted", "body")
    await come_back_cleared(phone, url)
    await cookie_catches_up(phone)
    assert erased not in repr(await phone.page.context.cookies())


async def test_a_password_field_says_when_the_network_can_read_it(site, visitors):
    phone = await visitors.arrive(f"{in_the_lan(site)}#/log-in")
    await phone.sees("This connection is not encrypted")
    await look_at(phone, "not-encrypted")
    await phone.page.goto(f"{site.url}#/log-in")
    await phone.sees("Password")
    await expect(phone.page.locator("main")).not_to_contain_text("not encrypted")


async def test_two_tabs_of_a_new_browser_end_up_as_one_person(site, visitors):
    url, held, both = in_the_lan(site), [], asyncio.Event()
    first = await visitors.arrive("about:blank")
    context = first.page.context

    async def hold_the_first_two(route):
        held.append(route)
        if len(held) == 2:
            both.set()
        await both.wait()
        await route.continue_()

    await context.route("**/identity", hold_the_first_two)
    second = await context.new_page()
    await asyncio.gather(first.page.goto(url), second.goto(url))
    await start_sheet(first, url)
    await second.reload()
    await expect(second.locator("main")).to_contain_text("Anna, Ben")
    await second.close()
    await come_back_cleared(first, url)
    await first.sees("Anna, Ben")


async def test_a_failure_to_ask_makes_no_new_person_and_a_strict_proxy_stops_nobody(site, visitors):
    url = in_the_lan(site)
    phone = await visitors.arrive(url)
    await start_sheet(phone, url)
    await cookie_catches_up(phone)
    await phone.page.route("**/identity", lambda route: route.fulfill(status=502), times=2)
    await come_back_cleared(phone, url)
    await phone.sees("Anna, Ben")

    async def withhold(page):
        await page.route("**/identity", lambda route: route.fulfill(status=404))

    await start_sheet(await visitors.arrive(url, before=withhold), url)
    visitors.excuse("Failed to load resource")


async def test_a_sheet_is_taken_along_and_the_dialog_asks_whose_name_goes(site, visitors):
    await sign_up(site, "anna")
    phone = await visitors.arrive(site.url)
    await start_sheet(phone, site.url)
    sheet, key = (await link_to_sheet(phone, "watch")).split("/")[-2:]
    friend = await site.bare()
    await friend.ask("follow_sheet", sheet=sheet, key=key)
    await start_sheet(phone, site.url, ("Uta", "Udo", "Ulf"))
    await log_in(phone, site.url, take_along=True)

    desk = await visitors.arrive(f"{site.url}#/log-in", device=DESKTOP, locale="de-DE")
    await submit(desk, "Anmelden", username="anna", current_password=PASSWORD)
    await desk.sees("Shown anna", "h1")
    await follow(desk, "Konto")
    await desk.sees("Auf 3 Geräten")
    await look_at(desk, "devices-desktop")
    await phone.page.goto(f"{site.url}#/account")
    await phone.sees("On 3 devices")
    await look_at(phone, "devices")
    await phone.press(phone.button("Delete account"))
    await phone.sees("the score sheet that others use too", "dialog")
    await look_at(phone, "erasure")
    await desk.press(desk.button("Andere Geräte abmelden"))
    await desk.sees("Nur auf diesem Gerät")
    await phone.sees("You are playing as a guest")

    await desk.press(desk.button("Konto löschen"))
    await desk.dialog.get_by_label("Anna").check()
    await look_at(desk, "erasure-desktop")
    await submit(desk, "Konto löschen", current_password=PASSWORD)
    assert names_in((await friend.next("sheet"))["view"]) == ["", "Ben", "Clara"]
