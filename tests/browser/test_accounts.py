"""Accounts, profiles, ratings and seasons."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.accounts.evenings import evening, save_season
from tests.accounts.people import NEW_PASSWORD, PASSWORD, sign_up
from tests.browser.room_visitors import follow, look_at
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.sockets import is_finished, play_together
from vorhand.accounts import ratings
from vorhand.accounts.approvals import grant_approval

MARKUP = "<img src=x> Grünewald-Hohenzollern von und zu Altenburg"


async def arrive_as(visitors, site, secret, path, device=PHONE, **options):
    async def before(page):
        await page.add_init_script(f"localStorage['vorhand.secret'] ??= '\"{secret}\"'")

    return await visitors.arrive(f"{site.url}#/{path}", device=device, before=before, **options)


async def submit(visitor, button, **fields):
    form = visitor.page.locator("form", has=visitor.button(button))
    for name, value in fields.items():
        await form.locator(f"[name={name.replace('_', '-')}]").fill(value)
    await visitor.press(form.locator("[type=submit]"))


async def downloaded(visitor, button):
    async with visitor.page.expect_download() as download:
        await visitor.press(visitor.button(button))
    return Path(await (await download.value).path()).read_text(encoding="utf-8")  # noqa: ASYNC240


async def test_a_guest_signs_up_logs_in_elsewhere_recovers_and_leaves(visitors, site):
    _, players = await site.table(rounds=2)
    await play_together(players, is_finished)
    phone = await arrive_as(visitors, site, players[1].secret, "")
    await follow(phone, "Profile")
    await phone.sees("North and South")
    await follow(phone, "Create account")
    await submit(phone, "Create account", username="Anna", new_password="short", nickname="Anna B.")
    await phone.sees("too easy to guess")
    await look_at(phone, "sign-up")
    await submit(phone, "Create account", new_password=PASSWORD)
    code = await phone.page.locator("code").inner_text()
    await look_at(phone, "code")
    assert code in await downloaded(phone, "Save as file")
    await phone.press(phone.button("I have kept it"))
    await phone.sees("Anna B.", "h1")

    desk = await visitors.arrive(f"{site.url}#/log-in", device=DESKTOP, locale="de-DE")
    await submit(desk, "Anmelden", username="anna", current_password=NEW_PASSWORD)
    await desk.sees("stimmt nicht")
    await look_at(desk, "log-in")
    await submit(desk, "Anmelden", current_password=PASSWORD)
    await desk.sees("North und South")
    await follow(desk, "Konto")
    await desk.sees("Auf 2 Geräten")
    await look_at(desk, "account")
    await desk.press(desk.button("Abmelden").last)
    await desk.sees("Du spielst als Gast")

    await follow(desk, "Anmelden")
    await follow(desk, "Passwort vergessen?")
    await submit(
        desk, "Neues Passwort setzen", username="anna", off=code, new_password=NEW_PASSWORD
    )
    await desk.press(desk.button("Ich habe ihn notiert"))
    await phone.sees("You have been logged out", "body")
    await phone.sees("You are playing as a guest")

    await follow(desk, "Konto")
    await submit(desk, "Passwort ändern", current_password=NEW_PASSWORD, new_password=PASSWORD)
    await desk.press(desk.button("Ich habe ihn notiert"))
    await follow(desk, "Konto")
    data = json.loads(await downloaded(desk, "Meine Daten herunterladen"))
    assert (data["account"]["user"], len(data["tables"][0]["rows"])) == ("Anna", 6)
    await desk.press(desk.button("Konto löschen"))
    await submit(desk, "Konto löschen", current_password=PASSWORD)
    await desk.sees("Du spielst als Gast")


async def test_a_season_is_edited_and_shared_and_ratings_lead_to_profiles(visitors, site):
    _, players = await site.table(rounds=2, public=True)
    await play_together(players, is_finished)
    keeper = await sign_up(site, "wart", players[0].secret, name="Anna", listed=True)
    await grant_approval(site.hub.rooms, keeper.profile)
    sockets = {"Anna": keeper, MARKUP: await sign_up(site, "long", name=MARKUP, listed=True)}
    rooms = []
    for title, points in [
        ("Oktober", {"Anna": 1312, MARKUP: 980, "Clara": 644, "Dora": 455}),
        ("November", {"Anna": 402, MARKUP: 1105, "Clara": 871}),
        ("Dezember", {"Anna": 1250, MARKUP: 760, "Dora": 1020}),
    ]:
        rooms.append((await evening(keeper, f"Vereinsabend {title}", points, sockets)).room)
    await save_season(keeper, rooms[:1])
    await ratings.catch_up(site.store)

    phone = await arrive_as(visitors, site, keeper.secret, "profile", locale="de-DE")
    await phone.sees("Rang 1 von 4")
    await look_at(phone, "profile")
    await follow(phone, "Gruppen")
    await follow(phone, "Winter")
    await phone.press(phone.button("Bearbeiten"))
    await phone.choose("best")
    await phone.dialog.locator("select").select_option("2")
    for box in await phone.dialog.get_by_role("checkbox").all():
        await box.check()
    await look_at(phone, "edit-season")
    await submit(phone, "Speichern", off="Winterrunde")
    await expect(phone.page.locator("tbody strong").first).to_have_text("2562")
    await look_at(phone, "season")
    await phone.press(phone.button("Teilen"))

    desk = await visitors.arrive(await phone.shared_link(), device=DESKTOP)
    await desk.sees("The best 2 results count")
    await expect(desk.button("Edit")).to_have_count(0)
    await look_at(desk, "season-desktop")
    csv = await downloaded(desk, "CSV")
    assert csv.startswith("\ufeffRank,") and "1,Anna,2562,3,1312,402,1250" in csv
    await desk.page.emulate_media(media="print")
    await expect(desk.page.locator("nav")).to_be_hidden()
    await look_at(desk, "season-print")
    await desk.page.emulate_media(media="screen")
    await follow(desk, "Vereinsabend Oktober")
    await desk.sees("Vereinsabend Oktober", "h1")
    await desk.page.go_back()
    await follow(desk, "Ratings")
    await follow(desk, "Anna")
    await desk.sees("From public tables and finished tournaments")
    await look_at(desk, "public-profile")

    await phone.close_dialog()
    await phone.press(phone.button("Bearbeiten"))
    await phone.choose("total")
    await submit(phone, "Speichern")
    await expect(phone.page.locator("tbody strong").first).to_have_text("2964")
    await follow(phone, "Rangliste")
    await phone.sees(MARKUP)
    await look_at(phone, "ratings")
