"""Every screen of a room: accessible, whole, safe from what people type, and light when full."""

import os
import re
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from tests.browser.checks import all_faults, layout_faults
from tests.browser.room_visitors import fill, follow, go_to, look_at
from tests.browser.test_screens import HOSTILE_NAMES
from tests.browser.visitor import DESKTOP, PHONE
from vorhand_protocol import room_moves as moves
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.room_pages import ListQuery
from vorhand_protocol.sheet import ScoreEntry

NAMES = ("Hans-Joachim Müller", "Erika Brandt", "Uwe", "Gisela Schön", "Karl Otto", "Ilse", "Udo")
PRIZE_SKAT = RoomSettings(
    "cards", team_size=2, entry_fee=500, lost_game_fees=(50, 100), prize_shares=(50, 30, 20)
)


async def write_games(director, table, count):
    for game in range(1, count + 1):
        page = await director.read(ListQuery(1, table))
        scores = [0, 0, 0]
        scores[game * table % 3] = -48 if game % 5 == 0 else 18 + 6 * game
        await director.room_act(moves.WriteGame(1, table, game, page.revision, ScoreEntry(scores)))


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("label", "device", "locale", "names", "check"),
    [
        ("de", PHONE, "de-DE", NAMES, all_faults),
        ("en", DESKTOP, "en-GB", NAMES, layout_faults),
        ("hostile", PHONE, "en-GB", (*HOSTILE_NAMES, *NAMES[:3]), layout_faults),
    ],
    ids=["phone-german", "desktop-english", "hostile-names"],
)
async def test_every_screen_of_a_room(visitors, server, label, device, locale, names, check):
    is_hostile = label == "hostile"
    visitor = await visitors.arrive(f"{server.url}/#/rooms", device=device, locale=locale)
    page = visitor.page

    async def stop(screen, shows, path=None):
        if path is not None:
            await page.goto(f"{server.url}/#/room/{opened.room}/{path}")
        await page.locator(shows).first.wait_for()
        await look_at(visitor, f"{label}-{screen}", check)

    async def unfold_all():
        await page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")

    async def stop_in_dialog(screen, opener):
        await visitor.press(page.locator(opener).first)
        await visitor.dialog.wait_for()
        await unfold_all()
        await stop(screen, "dialog")
        await visitor.close_dialog()

    async def print_out(what, shows):
        await stop(f"print-{what}", shows, f"print/{what}")
        printed = await page.pdf(format="A4")
        if folder := os.environ.get("VORHAND_SCREENSHOTS"):
            (Path(folder) / f"room-{label}-{what}.pdf").write_bytes(printed)
        return len(re.findall(rb"/Type /Page\b", printed))

    await stop("new", "form")
    await unfold_all()
    await stop("new-unfolded", "form")
    async with RoomClient(server.url) as director:
        title = names[1] if is_hostile else "Preisskat der Herz-Buben"
        opened = await director.open_room(title, names[0], PRIZE_SKAT)
        for number, name in enumerate(names):
            team = names[number // 2] if is_hostile else f"Tandem {number // 2 + 1}"
            await director.room_act(moves.AddEntrant(name, team))
        await stop("invited", "[data-move=join]", f"join/{opened.keys.invitation}")
        await page.goto(f"{server.url}/#/room/{opened.room}/direct/{opened.keys.director}")
        await page.locator("[name=name]").fill(names[3])
        await visitor.press(page.locator("form:not(:has([data-move])) [type=submit]"))
        await stop("entry", ".shared-link")
        await stop_in_dialog("add-players", ".board:has(.entrants) .actions button")
        await stop("projector-entry", ".arrivals li", "show")
        assert await print_out("links", ".slips .qr") == 1

        await director.room_act(moves.StartSeries(1))
        await director.room_act(
            moves.Announce(names[0] if is_hostile else "Um acht gibt es Suppe.")
        )
        await director.room_act(moves.Penalise(1, 50, names[1] if is_hostile else "Zu spät"))
        await write_games(director, 1, 12)
        await write_games(director, 2, 9)
    await stop("overview", ".chart", "")
    await stop("standings", ".teams tbody tr", "standings")
    await stop("tables", ".table-card", "tables")
    await stop("players", ".entrants li", "players")
    await stop_in_dialog("entrant", ".entrants button")
    await stop("log", ".acts li", "log")
    await stop("list", ".table-list tbody tr", "list/1/1")
    await stop_in_dialog("correction", ".table-list button")
    await stop_in_dialog("paper-totals", ".list-board > button:last-of-type")
    await stop("projector", ".hall-side .ranking tbody tr", "show")
    # A list of 48 games fills exactly one side.
    assert await print_out("lists", ".blank-list") == 2
    assert await print_out("cards", ".slips li") == 1
    assert await print_out("results", ".printed-results") == 1
    await visitor.sees(names[0])


async def test_two_thousand_players_are_shown_a_page_at_a_time(visitors, server):
    async with RoomClient(server.url) as director, aiohttp.ClientSession() as http:
        opened = await director.open_room("Championship", "Doris", RoomSettings("cards"))
        await http.post(
            f"{server.url}/api/rooms/{opened.room}/entrants",
            data="\n".join(f"Player no. {number:04}" for number in range(2000)),
            headers={"Authorization": f"Bearer {opened.keys.director}"},
            raise_for_status=True,
        )
        await director.room_act(moves.StartSeries(1))
        frames = []

        async def weigh_frames(page):
            page.on("websocket", lambda socket: socket.on("framereceived", frames.append))

        link = f"{server.url}/#/room/{opened.room}/standings"
        visitor = await visitors.arrive(link, before=weigh_frames)
        lines = visitor.page.locator(".ranking tbody tr")
        await expect(lines).to_have_count(50)
        totals = [moves.PaperTotal(999, 9, 0), *[moves.PaperTotal(0, 0, 0)] * 3]
        await director.room_act(moves.TypeTotals(1, 477, totals))
    await expect(lines.first).to_contain_text("1449")
    await visitor.press(visitor.button("Next"))
    await visitor.sees("51\N{EN DASH}100 of 2000")
    await fill(visitor, {"Search for a name": "no. 1234"})
    await expect(lines).to_have_count(1)
    await follow(visitor, "Table", ".ranking")
    await visitor.sees("Player no. 1234", ".table-list")
    await go_to(visitor, "Tables")
    await visitor.sees("of 500")
    await look_at(visitor, "many-tables", layout_faults)
    assert sum(map(len, frames)) < 150_000

    await go_to(visitor, "Standings")
    await follow(visitor, "Print")
    await expect(visitor.page.locator(".printed-results tbody tr")).to_have_count(2000)


async def test_a_wrong_link_says_so(visitors, server):
    visitor = await visitors.arrive(f"{server.url}/#/room/{'0' * 20}")
    await visitor.sees("This tournament does not exist")
