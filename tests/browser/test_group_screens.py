"""A group's pages on the smallest phone, with names that are hard to show."""

import secrets

from playwright.async_api import expect

from tests.accounts.evenings import asked, evening
from tests.browser.checks import layout_faults
from tests.browser.group_keepers import Program, open_tab
from tests.browser.room_visitors import fill, follow, look_at, submit
from tests.browser.sheet_keepers import game, new_sheet, save
from tests.browser.test_accounts import arrive_as
from tests.browser.test_screens import HOSTILE_NAMES, SMALL_PHONE
from vorhand.hosting.clock import DAY_MS, now_ms


async def test_open_pages_follow_a_date_that_has_passed_and_a_new_call_link(
    visitors, site, let_days_pass
):
    socket = await site.bare(secret := secrets.token_hex(16))
    keeper = Program(socket, (await asked(socket, "open_group", name="Pub", keeper="Ute"))["group"])
    await keeper.act("set_date", at=(first := now_ms() + DAY_MS), repeat="weekly")
    phone = await arrive_as(visitors, site, secret, f"group/{keeper.group}", SMALL_PHONE)
    date = phone.page.locator("p:has(.own-line) b").first
    passed = await date.text_content()
    let_days_pass(2)
    await phone.choose("yes")
    await expect(date).not_to_have_text(passed)
    await expect(phone.page.locator("[data-coming]")).to_have_count(0)
    await phone.choose("yes")
    await phone.sees("Coming (1)")
    assert (await keeper.view())["next_date"]["at"] // 1000 == (first + 7 * DAY_MS) // 1000

    table = await keeper.ask("start_evening", evening=0, kind="table")
    await phone.page.goto(f"{site.url}#/t/{table['source']}/{table['key']}")
    await phone.sees("To the group")
    await keeper.act("change_group", call_link="https://call.example/skat")
    await expect(phone.page.locator('a[href="https://call.example/skat"]')).to_be_visible()


async def test_earlier_evenings_are_added_and_any_name_fits(visitors, site):
    socket = await site.bare(secret := secrets.token_hex(16))
    terms = {"name": HOSTILE_NAMES[1], "keeper": HOSTILE_NAMES[0], "money": {"winnings": "kitty"}}
    keeper = Program(socket, (await asked(socket, "open_group", **terms))["group"])
    await keeper.act("set_date", at=7 * 10**12, place=HOSTILE_NAMES[1])
    await evening(socket, "Herbstskat", {"Anna": 900, "Ben": 800, HOSTILE_NAMES[0]: 700})
    async with new_sheet(site, HOSTILE_NAMES, scoring="plain", stake=1) as mate:
        await mate.write(game(1))
    newcomer = await visitors.arrive(mate.link(site.url), device=SMALL_PHONE)
    await expect(newcomer.button("Mark as paid")).to_be_visible()
    path = f"group/{keeper.group}/evenings"
    phone = await arrive_as(visitors, site, secret, path, SMALL_PHONE, locale="de-DE")

    await phone.press(phone.button("Früheren Abend nachtragen"))
    await phone.sees("Herbstskat", "dialog")
    await look_at(phone, "group-earlier")
    await phone.press(phone.button("Übernehmen: Herbstskat"))
    await phone.sees("Sieg: Anna")
    await phone.press(phone.button("Früheren Abend nachtragen"))
    await fill(phone, {"Oder der Link": mate.link(site.url)})
    await save(phone)
    await phone.sees("Echte Karten")

    await open_tab(phone, "money")
    await expect(phone.page.locator(".kitty .debts b")).to_have_text(
        ["0,48\N{NO-BREAK SPACE}€"] * 3
    )
    await newcomer.sees("A group keeps this list's money")
    await look_at(newcomer, "group-sheet-for-a-guest", layout_faults)
    await expect(newcomer.button("Mark as paid")).to_have_count(0)
    [sheet] = [it["source"] for it in (await keeper.view())["evenings"] if it["kind"] == "sheet"]
    await keeper.act("remove_evening", evening=1)
    await expect(newcomer.button("Mark as paid")).to_be_visible()
    await keeper.ask("add_evening", kind="sheet", source=sheet)
    await newcomer.sees("A group keeps this list's money")
    # Nor does the copy that opens without a connection ask for the money.
    await newcomer.page.route_web_socket("**/ws*", lambda socket: socket.close())
    await newcomer.page.reload()
    await newcomer.sees("A group keeps this list's money")
    await newcomer.page.close()
    newcomer = await visitors.arrive(site.url, device=SMALL_PHONE)
    invitation = (await keeper.view())["invitation"]
    await newcomer.page.goto(f"{site.url}#/group/{keeper.group}/join/{invitation}")
    await fill(newcomer, {"Your name": "Ben"})
    await newcomer.press(newcomer.button("Join"))
    await newcomer.sees("If that is you, choose it from the list")
    await newcomer.page.close()
    for tab in ("money", "table", "members", "evenings"):
        await open_tab(phone, tab)
        await look_at(phone, f"group-hostile-{tab}", layout_faults)
    await follow(phone, "Echte Karten")
    await phone.press(phone.button("Wer war wer?"))
    await look_at(phone, "group-hostile-who", layout_faults)
    await phone.close_dialog()
    await follow(phone, "Übersicht")
    await phone.choose("yes")
    await phone.sees("Dabei (1)")
    await look_at(phone, "group-hostile-overview", layout_faults)
    await phone.press(phone.button("Ändern: Echte Karten"))
    await look_at(phone, "group-hostile-seats", layout_faults)
    await phone.close_dialog()

    await open_tab(phone, "members")
    await phone.press(phone.button("Liste einlesen"))
    await fill(phone, {"Namen, einer": "Name;Verein\nIlse Kern;Herz Dame\nAnna;Pik Sieben"})
    await submit(phone)
    await phone.press(phone.button("Diese Spieler eintragen"))
    await phone.sees("Mitglieder (3)")
    await expect(phone.page.get_by_role("link", name="Ilse Kern")).to_contain_text("Herz Dame")
