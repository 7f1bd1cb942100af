"""A game, a score sheet and a tournament, each in Chromium, Firefox and WebKit."""

import asyncio

import pytest

from tests.browser.engines.chromium import chromium_tab
from tests.browser.engines.firefox import firefox_tab
from tests.browser.engines.webkit import webkit_tab
from vorhand_protocol import moves
from vorhand_protocol.client import Client
from vorhand_protocol.view import CardPrompt

NAMES = ("Anna", "Ben", "Clara")


@pytest.fixture(scope="module")
def playwright_browser(request, engine):
    return request.getfixturevalue("chromium") if engine == "chromium" else None


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def engine(request):
    return request.param


@pytest.fixture(scope="module")
async def open_tab(engine, playwright_browser, server, tmp_path_factory):
    """One for all of an engine's tests, since starting a browser costs more than a test."""
    folder = tmp_path_factory.mktemp(engine)
    opening = {
        "chromium": chromium_tab(playwright_browser),
        "firefox": firefox_tab(folder),
        "webkit": webkit_tab(folder),
    }
    async with opening[engine] as tab:
        await tab.visit(server.url)
        # Cards are still dealt and gathered in motion, but nothing stays in view for long.
        await tab.evaluate("""localStorage["vorhand.settings"] = '{"pace": 0.2}'""")
        yield tab


@pytest.fixture
async def tab(open_tab):
    yield open_tab
    assert await open_tab.take_errors() == []


async def test_an_error_on_the_page_is_noticed(tab, server):
    await tab.visit(server.url)
    await tab.evaluate("new Promise((done) => setTimeout(() => (setTimeout(done), null.length)))")
    assert len(await tab.take_errors()) == 1


async def defend(client):
    async for view in client.views():
        if view.phase == "result":
            return
        if isinstance(view.prompt, CardPrompt):
            await client.act(moves.Play(view.prompt.cards[0]))
        elif view.prompt:
            await client.act(moves.Pass())
        elif "ready" in view.offers:
            await client.act(moves.Ready())


async def take_every_trick(tab):
    """For forehand in the deal HEARTS."""
    await tab.sees("18", "[data-move=bid]")
    await tab.look_at("bidding")
    await tab.press("[data-move=bid]")
    await tab.press("[data-move=pick_up]")
    for card in ("S7", "D7"):
        await tab.press(f"[data-prompt=declare_prompt] [data-card={card}]")
    await tab.press("[value=hearts]")
    await tab.look_at("declaring")
    await tab.press("[data-move=declare]")
    for card in ("CJ", "SJ", "HA", "HT", "HK", "HQ", "H9", "H8", "CA", "CT"):
        await tab.press(f"[data-prompt=card_prompt] [data-card={card}]")
        await tab.shows(f"[data-card={card}]")
        if card == "SJ":
            await tab.look_at("trick")


async def test_a_whole_game(tab, server):
    async with Client(server.url) as dealer, Client(server.url) as middlehand:
        opened = await dealer.open("Anna")
        await tab.visit(f"{server.url}/#/t/{opened.table}/{opened.key}")
        await tab.fill("[name=name]", "Ben")
        await tab.look_at("invitation")
        await tab.press("[data-move=sit]")
        await tab.shows("[data-move=sit]")
        await middlehand.enter(opened.table, opened.key)
        await middlehand.act(moves.Sit("Clara"))
        async with asyncio.TaskGroup() as group:
            group.create_task(defend(dealer))
            group.create_task(defend(middlehand))
            await take_every_trick(tab)

        # With 2, game 3, schneider 4, schwarz 5, times 10. The list adds 50 for a game won.
        await tab.sees("+50", ".score")
        await tab.look_at("result")
        await tab.reload()
        await tab.press("[data-dialog=list]")
        await tab.shows("dialog .totals td", "0", "100", "0")
        await tab.look_at("list")


async def write_game(tab, declarer, *values, worth):
    await tab.press("dialog .people label", declarer)
    for value in values:
        await tab.press(f"dialog [value={value}]")
    await tab.sees(worth, "dialog [type=submit]")
    await tab.look_at("game-form")
    await tab.press("dialog [type=submit]")
    await tab.shows("dialog[open]")


async def test_a_score_sheet(tab, server):
    await tab.visit(server.url)
    await tab.sees("Score sheet")
    await tab.look_at("home")
    await tab.press("a[href='#/sheet']")
    for number, name in enumerate(NAMES, 1):
        await tab.fill(f"[aria-label='Player {number}']", name)
    await tab.look_at("new-sheet")
    await tab.press("[type=submit]", "Start the sheet")

    await tab.press(".sheet-foot .primary")
    await write_game(tab, "Ben", "grand", worth="+48")
    await tab.press(".sheet-foot .primary")
    await write_game(tab, "Clara", "hearts", "lost", worth="−40")
    # 50 for a game won or lost, and 40 for each defender of a lost one.
    await tab.shows(".list .totals td", "40", "138", "−90")
    await tab.reload()
    await tab.shows(".list .totals td", "40", "138", "−90")
    await tab.look_at("sheet")


async def test_a_tournament_with_real_cards(tab, server):
    await tab.visit(f"{server.url}/#/rooms")
    await tab.press("[value=cards]")
    for label, text in {"Name of the tournament": "Cup", "Your name": "Doris"}.items():
        await tab.fill("label", text, label)
    await tab.select("Series", "1")
    await tab.select("Rounds in each", "1")
    await tab.look_at("new-room")
    await tab.press("[type=submit]", "Open the tournament")
    await tab.press("button", "Add players")
    await tab.fill("dialog textarea", "\n".join(NAMES))
    await tab.press("dialog [type=submit]")
    await tab.press("button", "Add these players")
    await tab.sees("3 players", ".room-progress")
    await tab.look_at("room")
    await tab.press("[data-move=start_series]")
    await tab.press("dialog.question .primary")

    await tab.press("nav a", "Tables")
    await tab.press("[data-table='1'] a", "List")
    games = [
        ("Anna", ["grand"], "+48"),
        ("Ben", ["clubs"], "+24"),
        ("Clara", ["hearts", "lost"], "−40"),
    ]
    for number, (declarer, values, worth) in enumerate(games, 1):
        await tab.press("button", f"Write down game {number}")
        await write_game(tab, declarer, *values, worth=worth)
    await tab.look_at("room-list")
    await tab.press("[data-move=confirm_list]")
    await tab.sees("This list is final")
    await tab.press("nav a", "Standings")
    await tab.sees("Final results")
    await tab.shows(".ranking tbody :is(.typed, .sum)", "Anna", "138", "Ben", "114", "Clara", "−90")
    await tab.look_at("standings")
