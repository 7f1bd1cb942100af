"""A rude guest, a player who reports and blocks them, and the operator who deals with it."""

import secrets

import aiohttp
import pytest
from playwright.async_api import expect

from tests.accounts.people import PASSWORD
from tests.browser.house import is_flawless
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.commands import report_of
from tests.support.sockets import BareSocket

RUDE = "<img src=x> Rude"


@pytest.fixture
def enter_as_operator(visitors, fair_server):
    async def enter(device, **options):
        where = ("--data", fair_server.folder / "data", "--url", fair_server.url)
        link = (await report_of("operator", *where, "--json"))["link"]
        operator = await visitors.arrive(link, "Betreiber", device, **options)
        await operator.press(operator.page.locator("[type=submit]"))
        return operator

    return enter


async def test_a_line_is_reported_and_its_writer_blocked_silenced_and_banned(
    visitors, fair_server, enter_as_operator
):
    anna = await visitors.arrive(fair_server.url, "Anna")
    rude = await visitors.join(await anna.open_table(), RUDE)
    await rude.open("chat")
    await rude.say("You play like a fool")
    await anna.open("chat")
    await anna.sees("like a fool", ".chat-lines")
    await is_flawless(anna)
    await anna.press(anna.button("Report or block"))
    await anna.dialog.get_by_label("What happened?").fill("All evening")
    await is_flawless(anna)
    await anna.press(anna.dialog.locator("[type=submit]"))
    await anna.sees("The operator has your report", "body")
    await anna.press(anna.button("Report or block"))
    await anna.press(anna.dialog.get_by_role("button", name=f"Block {RUDE}", exact=True))
    await expect(anna.page.locator(".chat-lines li")).to_have_count(0)
    await anna.close_dialog()
    await anna.open("menu", "settings")
    await anna.sees("Blocked people", "dialog")
    await is_flawless(anna)
    await anna.press(anna.button("Unblock"))
    await expect(anna.button("Unblock")).to_have_count(0)
    await anna.close_dialog()
    await anna.open("chat")
    await anna.sees("like a fool", ".chat-lines")

    operator = await enter_as_operator(PHONE)
    await operator.press(operator.page.get_by_role("link", name="Reports"))
    await operator.sees(f"{RUDE}: You play like a fool", "blockquote")
    await operator.sees("Anna: All evening")
    await is_flawless(operator)
    await operator.press(operator.page.locator("blockquote a"))
    await operator.press(operator.button("Silence"))
    await operator.dialog.get_by_label("Reason").fill("Insults")
    await operator.dialog.get_by_label("Also delete").check()
    await is_flawless(operator)
    await operator.press(operator.dialog.locator("[type=submit]"))
    await rude.sees("Reason: Insults", "dialog.question")
    await is_flawless(rude)
    await rude.confirm()
    await expect(rude.page.locator(".chat-form")).to_have_count(0)
    await expect(anna.page.locator(".chat-lines li")).to_have_count(0)

    await operator.press(operator.button("Ban"))
    await operator.press(operator.dialog.locator("[type=submit]"))
    await rude.sees("has banned you")
    await rude.page.reload()
    await expect(rude.button("Download my data")).to_be_visible()
    await rude.sees("This lasts until")
    await is_flawless(rude)
    await is_flawless(operator)
    await operator.press(operator.button("Lift the ban"))
    await rude.reaches("waiting")

    await operator.press(operator.page.get_by_role("link", name="Reports"))
    await operator.press(operator.button("Close report"))
    await operator.sees("No open reports")
    await operator.sees("Silenced")


async def test_in_german_a_name_on_the_front_page_is_reported_and_replaced(
    visitors, fair_server, enter_as_operator
):
    german = {"locale": "de-DE"}
    rude = await visitors.arrive(fair_server.url, settings={"name": "Betreiber (Admin)"}, **german)
    await rude.press(rude.button("Schnelles Spiel"))
    await rude.sees("für den des Betreibers halten", "body")
    await rude.page.locator(".hero [name=name]").fill("Übler Name")
    await rude.press(rude.button("Schnelles Spiel"))
    await rude.reaches("waiting")

    reader = await visitors.arrive(fair_server.url, **german)
    await reader.sees("Übler Name", ".lobby")
    await is_flawless(reader)
    await reader.press(reader.button("Melden oder blockieren"))
    await reader.dialog.get_by_label("Übler Name").check()
    await is_flawless(reader)
    await reader.press(reader.dialog.locator("[type=submit]"))

    operator = await enter_as_operator(DESKTOP, **german)
    await operator.press(operator.page.get_by_role("link", name="Meldungen"))
    await operator.page.locator("blockquote a").wait_for()
    await is_flawless(operator)
    await operator.press(operator.page.locator("blockquote a"))
    await operator.press(operator.button("Umbenennen"))
    await operator.press(operator.dialog.locator("[type=submit]"))
    await rude.sees("deinen Namen in Spieler geändert", "dialog.question")
    await rude.confirm()
    assert "Übler" not in await rude.page.evaluate("localStorage['vorhand.settings']")
    await expect(reader.page.locator(".reportable b")).to_have_text("Spieler")
    await is_flawless(operator)

    await operator.page.goto(rude.page.url)
    await operator.sit_down()
    await operator.say("Guten Abend")
    await rude.sees("Betreiber", ".operator-badge")
    await reader.sees("Betreiber", ".listing .operator-badge")
    await is_flawless(rude)
    await is_flawless(reader)
    await rude.open("chat")
    await rude.sees("Betreiber", ".chat-lines .operator-badge")
    await is_flawless(rude)


async def test_a_phone_shows_a_long_line_and_a_long_reason_whole(
    visitors, fair_server, enter_as_operator
):
    long = "Das ist eine lange Rede. " * 7
    anna = await visitors.arrive(fair_server.url, "Anna", DESKTOP)
    rude = await visitors.join(await anna.open_table(), "Rude", DESKTOP)
    await rude.say(long)
    await anna.press(anna.page.locator(".chat-lines").get_by_role("button", name="Report or block"))
    await anna.press(anna.dialog.locator("[type=submit]"))
    await anna.sees("The operator has your report", "body")

    operator = await enter_as_operator(PHONE, locale="de-DE")
    is_whole = "text => text.scrollHeight <= text.clientHeight && text.clientWidth > 200"
    await operator.press(operator.page.get_by_role("link", name="Meldungen"))
    assert await operator.page.locator("blockquote p").evaluate(is_whole)
    await operator.press(operator.page.locator("blockquote a"))
    for act in ("Stummschalten", "Sperren"):
        await operator.press(operator.button(act))
        await operator.dialog.get_by_label("Grund").fill(long)
        await operator.press(operator.dialog.locator("[type=submit]"))
        await expect(operator.dialog).to_have_count(0)
    assert await operator.page.locator(".in-force p", has_text=long).last.evaluate(is_whole)
    await rude.sees("has banned you")
    await expect(rude.dialog).to_have_count(0)


async def test_a_profile_and_a_tournament_are_reported(visitors, fair_server, enter_as_operator):
    async with aiohttp.ClientSession(fair_server.url) as http, http.ws_connect("/ws") as socket:
        rude = BareSocket(socket)
        await rude.send("hello", version=1, secret=secrets.token_hex(16))
        member = await rude.ask(
            "sign_up", user="rude", password=PASSWORD, name="Rude Name", listed=True
        )
        room = await rude.ask("open_room", name="Rude Cup", director="Chair", settings={})
    for path, choice in (
        (f"player/{member['account']['profile']}", "Rude Name"),
        (f"room/{room['room']}", "name or announcements"),
    ):
        reader = await visitors.arrive(f"{fair_server.url}/#/{path}")
        await reader.button("Report or block").scroll_into_view_if_needed()
        await is_flawless(reader)
        await reader.press(reader.button("Report or block"))
        await reader.dialog.get_by_label(choice).check()
        await reader.press(reader.dialog.locator("[type=submit]"))
        await reader.sees("The operator has your report", "body")
    operator = await enter_as_operator(DESKTOP)
    await operator.press(operator.page.get_by_role("link", name="Reports"))
    await expect(operator.page.locator("blockquote")).to_have_text(["Chair: Rude Cup", "Rude Name"])
