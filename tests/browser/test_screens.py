"""Every screen: accessible, whole on the display, and safe from what people type."""

import pytest
from playwright.async_api import expect

from tests.browser.checks import all_faults, layout_faults
from tests.browser.playing import leave_it_to_forehand, start_hearts, three_at_a_table
from tests.browser.room_visitors import look_at
from tests.browser.sheet_keepers import begin, new_sheet
from tests.browser.tour import tour
from tests.browser.visitor import DESKTOP, PHONE, PHONE_SIDEWAYS, SMALL_PHONE, TABLET

HOSTILE_NAMES = ("<img src=x onerror=alert(1)>", "W" * 200, "🃏😀" * 40, "\u202eمرحبا بالعالم")


async def faults_on_tour(visitors, server, check, **browser):
    faults = {}

    async def stop(visitor, screen):
        if found := await check(visitor.page):
            faults[screen] = found

    await tour(visitors, server.url, stop, **browser)
    return faults


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("device", "locale", "deck"),
    [(PHONE, "de-DE", "german"), (DESKTOP, "en-GB", "french")],
    ids=["phone-german", "desktop-english"],
)
async def test_every_screen_passes_axe_and_fits(visitors, server, device, locale, deck):
    browser = {"device": device, "locale": locale, "settings": {"deck": deck}}
    assert await faults_on_tour(visitors, server, all_faults, **browser) == {}


@pytest.mark.parametrize(
    ("device", "locale"),
    [(SMALL_PHONE, "en-GB"), (PHONE_SIDEWAYS, "de-DE"), (TABLET, "en-GB"), (DESKTOP, "de-DE")],
    ids=["small-english", "sideways-german", "tablet-english", "desktop-german"],
)
async def test_hostile_names_and_chat_stay_text_and_break_nothing(visitors, server, device, locale):
    browser = {"device": device, "locale": locale, "settings": {"deck": "tournament"}}
    assert (
        await faults_on_tour(visitors, server, layout_faults, names=HOSTILE_NAMES, **browser) == {}
    )


async def test_the_german_tools_leave_room_for_ones_own_seat(visitors, server):
    north, east, south = await three_at_a_table(visitors, server.url, locale="de-DE")
    await start_hearts(east, south, north)
    seat = await east.page.locator(".seat.near").bounding_box()
    tool = await east.page.locator("[data-dialog=sort]").bounding_box()
    assert seat["x"] + seat["width"] <= tool["x"]
    roles = [south.seat(seat).locator(".role") for seat in range(3)]
    assert [await role.inner_text() for role in roles] == ["Your partner", "Declarer", "Defender"]
    await east.open("chat")
    chat, trick = await east.dialog.bounding_box(), await east.page.locator(".stage").bounding_box()
    assert chat["y"] + chat["height"] <= trick["y"] + 1


async def test_the_first_page_is_light_and_from_one_host(visitors, server):
    requests = []

    async def note_requests(page):
        page.on("request", lambda request: requests.append(request))

    # Over plain HTTP browsers ask for gzip only, which is the heavier case.
    origin = f"http://skat.test:{server.port}"
    visitor = await visitors.arrive(origin, before=note_requests)
    await visitor.page.locator(".lobby").wait_for()
    sizes = [await request.sizes() for request in requests]
    assert all(request.url.startswith(origin) for request in requests)
    # Close above its size, since one careless import pulls in a later page's texts.
    assert 20_000 < sum(s["responseHeadersSize"] + s["responseBodySize"] for s in sizes) < 129_000


async def test_language_follows_the_browser_and_settings_last(visitors, server):
    visitor = await visitors.arrive(f"{server.url}/#/t/{'0' * 20}", locale="de-AT")
    page = visitor.page
    await visitor.sees("Diesen Tisch gibt es nicht")
    await page.goto(f"{server.url}/#/guide")
    await visitor.sees("Mit zwei, Spiel drei, mal Herz")

    await page.get_by_role("link", name="Startseite").tap()
    await visitor.press(visitor.button("Einstellungen"))
    for choice in ("german", "dark", "en"):
        await visitor.choose(choice)
    await page.reload()
    await expect(page.locator("html[lang=en][data-theme=dark]")).to_be_attached()
    await page.get_by_role("link", name="Learn Skat").tap()
    await page.get_by_role("link", name="Skat in five minutes").tap()
    await visitor.sees("In a grand, only the Unters are trumps")
    await visitor.sees("Acorns 12")


@pytest.mark.parametrize("device", [PHONE, PHONE_SIDEWAYS], ids=["upright", "sideways"])
async def test_a_notice_leaves_a_dialogs_close_button_free(visitors, server, device):
    visitor = await visitors.arrive(server.url, "Anna", device)
    await visitor.open_table()
    await visitor.open("menu", "invite")
    await visitor.press(visitor.dialog.get_by_role("button", name="Copy link"))
    toast = visitor.dialog.locator(".toast")
    await toast.evaluate("toast => toast.prepend('A long notice. '.repeat(6))")
    notice = await toast.bounding_box()
    close = await visitor.dialog.locator(".dialog-head button").bounding_box()
    assert notice["x"] + notice["width"] <= close["x"]


async def test_ones_own_clock_leaves_the_question_free_on_a_small_phone(visitors, server):
    north, east, south = await three_at_a_table(
        visitors, server.url, table={"clock": 60}, device=SMALL_PHONE
    )
    await leave_it_to_forehand(east, south, north)
    await east.make("hand")
    await east.choose("hearts")
    assert await layout_faults(east.page) == []
    await east.make("declare")
    await east.is_asked("card")
    question = await east.page.locator(".status").bounding_box()
    clock = await east.page.get_by_role("timer").bounding_box()
    assert clock["y"] >= question["y"] + question["height"]


async def test_similar_names_differ_on_the_keys_of_a_sheet(visitors, server):
    async with new_sheet(server, ("Hans-Joachim Müller", "Hans-Joachim Meier", "Clara")) as mate:
        keeper = await visitors.arrive(mate.link(server.url), device=SMALL_PHONE, locale="de-DE")
    await begin(keeper)
    surname = keeper.dialog.locator(".people").get_by_text("Meier", exact=True)
    assert await surname.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert await layout_faults(keeper.page) == []


async def test_the_last_trick_shows_long_names_whole(visitors, server):
    names = ["Annemarie Schmidt", "Hans-Joachim Müller", "Hans-Jürgen Müller"]
    north = await visitors.arrive(server.url, names[0], SMALL_PHONE)
    link = await north.open_table()
    east, south = [await visitors.join(link, name) for name in names[1:]]
    await start_hearts(east, south, north)
    for player, card in ((east, "CJ"), (south, "H7"), (north, "DJ")):
        await player.play(card)
    await east.is_asked("card")
    await north.open("last_trick")
    labels = north.dialog.locator(".last-trick li > :last-child")
    await expect(labels).to_have_text([*names[1:], names[0]])
    await look_at(north, "last-trick", layout_faults)
    is_cut = "label => [label, ...label.children].some(n => n.scrollWidth > n.clientWidth)"
    assert not any([await label.evaluate(is_cut) for label in await labels.all()])
