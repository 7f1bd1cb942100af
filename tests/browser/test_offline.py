"""The installed page: opening without a connection, games entered meanwhile, and new builds."""

import asyncio
import contextlib
import shutil

import pytest
from playwright.async_api import expect

from tests.accounts.people import sign_up
from tests.browser.bad_line import BadLine
from tests.browser.checks import layout_faults
from tests.browser.room_visitors import enter, follow, go_to, look_at, submit
from tests.browser.sheet_keepers import begin_game, has_totals, new_sheet, save
from tests.browser.test_accounts import arrive_as
from tests.support.rooms import open_room
from tests.support.server_process import ForkedServer
from vorhand.web import app
from vorhand_protocol import room_moves
from vorhand_protocol.room_pages import ListQuery
from vorhand_protocol.sheet import PassedEntry

INSTALLED = {"service_workers": "allow"}


async def is_installed(page):
    await page.wait_for_function("() => navigator.serviceWorker.controller")


async def has_waiting(visitor, count):
    await expect(visitor.page.locator(".waiting-lines li")).to_have_count(count)


async def stored_text(page):
    return await page.evaluate("JSON.stringify(localStorage)")


async def test_a_sheet_is_kept_through_a_reload_without_the_server_and_its_restart(
    visitors, tmp_path
):
    visitors.expects_lost_connections = True
    with ForkedServer(tmp_path) as server:
        async with new_sheet(server) as mate:
            keeper = await visitors.arrive(mate.link(server.url), **INSTALLED)
        await begin_game(keeper, "Anna", "grand")
        await save(keeper)
        await is_installed(keeper.page)
        await asyncio.to_thread(server.kill)
        await begin_game(keeper, "Ben", "hearts")
        await save(keeper)

        # As from the home screen.
        await keeper.page.goto(server.url)
        await keeper.sees("1 game is not sent yet")
        await look_at(keeper, "offline-start")
        await keeper.press(keeper.page.get_by_role("link", name="Anna, Ben"))
        await has_totals(keeper, 98, 0, 0)
        await begin_game(keeper, "Clara", "spades")
        await save(keeper)
        await has_waiting(keeper, 2)
        await look_at(keeper, "offline-sheet", layout_faults)
        await asyncio.to_thread(server.start)
        await has_totals(keeper, 98, 70, 72)
        await has_waiting(keeper, 0)
        await keeper.page.close()
    visitors.excuse("ERR_CONNECTION_REFUSED")


@contextlib.asynccontextmanager
async def list_on_a_bad_line(visitors, site, others=2, **options):
    visitors.expects_lost_connections = True
    opened, director, mates = await open_room(site, others, format="cards", series=1, rounds=2)
    async with BadLine(site.server.port) as line:
        link = f"{line.url}#/room/{opened.room}/join/{opened.keys.invitation}"
        keeper = await enter(visitors, link, "Anna", **options)
        await director.room_act(room_moves.StartSeries(1))
        await keeper.page.wait_for_function("() => localStorage['vorhand.choices']")
        yield keeper, director, mates, line
        await keeper.page.close()


async def write_down(keeper, number, game):
    await keeper.press(keeper.button(f"Write down game {number}"))
    await keeper.press(keeper.dialog.locator(".people input").first)
    await keeper.choose(game)
    await submit(keeper)
    await expect(keeper.page.locator("dialog[open]")).to_have_count(0)


async def values_on(director):
    return [sum(game.scores) for game in (await director.read(ListQuery(1, 1))).games]


_IS_LAST_WAITING_LINE_CLEAR = """() => {
    const line = document.querySelector(".waiting-lines li:last-child");
    line.scrollIntoView({ block: "end" });
    const button = document.querySelector(".next-game");
    return button.getBoundingClientRect().top >= line.getBoundingClientRect().bottom;
}"""


async def test_a_rooms_list_is_kept_through_a_reload_and_two_tabs(visitors, site):
    async with list_on_a_bad_line(visitors, site, **INSTALLED) as (keeper, director, _, line):
        await is_installed(keeper.page)
        with line.down():
            await write_down(keeper, 1, "grand")
            await keeper.page.reload()
            await write_down(keeper, 2, "hearts")
            await has_waiting(keeper, 2)
            await look_at(keeper, "offline-list")
            await keeper.page.set_viewport_size({"width": 360, "height": 400})
            assert await keeper.page.evaluate(_IS_LAST_WAITING_LINE_CLEAR)
            tab = await keeper.page.context.new_page()
            await tab.goto(keeper.page.url)
            await expect(tab.locator(".waiting-lines li")).to_have_count(2)
        await keeper.sees("2 of 6 games")
        await expect(tab.locator(".list-board")).to_contain_text("2 of 6 games")
        await has_waiting(keeper, 0)
        assert await values_on(director) == [48, 20]
        await tab.close()
    visitors.excuse("net::ERR_")


async def test_a_game_that_a_tablemate_has_written_meanwhile_is_shown_again(visitors, site):
    async with list_on_a_bad_line(visitors, site) as (keeper, director, mates, line):
        with line.down():
            await write_down(keeper, 1, "grand")
            await write_down(keeper, 2, "hearts")
            await go_to(keeper, "Standings")
            await follow(keeper, "2 games wait")
            revision = (await director.read(ListQuery(1, 1))).revision
            await mates[0].room_act(room_moves.WriteGame(1, 1, 1, revision, PassedEntry()))
        await keeper.sees("Someone else has just changed this list", ".waiting-lines")
        await look_at(keeper, "list-clash")
        await keeper.press(keeper.button("Discard"))
        await has_waiting(keeper, 1)
        assert await values_on(director) == [0]
        await keeper.press(keeper.button("Check game"))
        await submit(keeper)
        await keeper.sees("2 of 6 games")
        assert await values_on(director) == [0, 20]


async def test_a_game_is_held_if_the_round_begins_with_other_people(visitors, site):
    async with list_on_a_bad_line(visitors, site, others=3) as (keeper, director, mates, line):
        for game in (1, 2, 3):
            revision = (await director.read(ListQuery(1, 1))).revision
            await mates[1].room_act(room_moves.WriteGame(1, 1, game, revision, PassedEntry()))
        await director.room_act(room_moves.RemoveEntrant(0))
        await keeper.sees("3 of 7 games")
        with line.down():
            await write_down(keeper, 4, "grand")
            await write_down(keeper, 5, "hearts")
        await keeper.sees("Other people sit at the table", ".waiting-lines")
        assert await values_on(director) == [0, 0, 0, 48]
        await keeper.press(keeper.button("Check game"))
        await expect(keeper.dialog.locator(".people input:checked")).to_have_count(0)


async def test_who_was_shut_out_still_sees_their_games_until_they_erase_their_data(
    visitors, server
):
    visitors.expects_lost_connections = True
    async with new_sheet(server) as owner, BadLine(server.port) as line:
        keeper = await visitors.arrive(owner.link(line.url))
        await keeper.page.wait_for_function("() => localStorage['vorhand.choices']")
        with line.down():
            await begin_game(keeper, "Anna", "grand")
            await save(keeper)
            await owner.replace_links()
        await keeper.sees("You can no longer write here")
        await keeper.sees("Anna · Grand")
        await look_at(keeper, "shut-out")
        assert await owner.values() == []

        async with new_sheet(server, ("Xaver", "Yvonne", "Zoe")) as other:
            await keeper.page.goto(other.link(line.url))
            await keeper.sees("Xaver deals")
        assert all([name in await stored_text(keeper.page) for name in ("Anna", "Xaver")])
        await keeper.page.goto(f"{line.url}#/")
        await keeper.press(keeper.button("Settings"))
        await keeper.press(keeper.button("Delete my data"))
        await submit(keeper)
        await keeper.page.locator(".toast").first.wait_for()
        assert not any([name in await stored_text(keeper.page) for name in ("Anna", "Xaver")])
        await keeper.page.close()


@pytest.fixture
def new_build(tmp_path):
    """The same page, with its stylesheet under another name."""
    folder = tmp_path / "static"
    shutil.copytree(app.STATIC, folder, ignore=shutil.ignore_patterns("*.gz", "*.br"))
    [style] = folder.glob("assets/style-*.css")
    style.rename(style.with_name("style-NEW.css"))
    for path in (folder / "index.html", folder / "assets/service-worker.js"):
        text = path.read_text().replace(style.name, "style-NEW.css")
        path.write_text(text.replace('{"name":"', '{"name":"new-'))
    return folder


_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    for (let tries = 0; tries < 900 && !["activated", "redundant"].includes(worker.state); tries++)
        await new Promise((wake) => setTimeout(wake, 50));
    return worker.state;
}"""
# The page gets its answer only once the worker has left, as with a slow connection.
_LOOK_LATE = """{
    const workers = navigator.serviceWorker;
    window.registration = workers.getRegistration.bind(workers);
    workers.getRegistration = async () => {
        for (let tries = 0; tries < 400 && await registration(); tries++)
            await new Promise((wake) => setTimeout(wake, 100));
        setTimeout(() => { window.hasLooked = true; });
        return registration();
    };
    const register = workers.register.bind(workers);
    workers.register = (...given) => (window.registering = register(...given));
}"""
_IS_INSTALLED = """async () => {
    await registration();
    await window.registering?.catch(() => {});
    return Boolean(await registration());
}"""


async def test_a_new_build_comes_whole_and_only_between_games(
    visitors, site, new_build, monkeypatch
):
    guest = await visitors.arrive(site.url, "North", **INSTALLED)
    page, new_style = guest.page, guest.page.locator("link[href$='style-NEW.css']")
    await is_installed(page)
    manifest = await page.evaluate(
        "async () => (await fetch(document.querySelector('[rel=manifest]').href)).json()"
    )
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        assert (await site.http.get(icon["src"])).content_type == "image/png"
    await guest.open_table()
    await page.evaluate("window.isFirstLoad = true")

    # In a rolling upgrade, an old server may be asked for a new file.
    monkeypatch.setattr(app, "STATIC", new_build)
    style = (new_build / "assets/style-NEW.css").rename(new_build / "later")
    assert await page.evaluate(_UPDATE) == "redundant"
    style.rename(new_build / "assets/style-NEW.css")
    assert await page.evaluate(_UPDATE) == "activated"
    await guest.open("menu")
    assert await page.evaluate("window.isFirstLoad")
    await guest.close_dialog()

    await page.evaluate("location.hash = '#/'")
    await new_style.wait_for(state="attached")

    # A server without the worker, such as an earlier release, gets its address back.
    (new_build / "assets/service-worker.js").unlink()
    await page.add_init_script(_LOOK_LATE)
    await page.reload()
    await page.wait_for_function("() => window.hasLooked")
    assert not await page.evaluate(_IS_INSTALLED)
    await page.close()
    visitors.excuse("404")


async def test_logging_out_asks_before_it_deletes_games_that_wait(visitors, site):
    person = await sign_up(site, "anna")
    visitor = await arrive_as(visitors, site, person.secret, "account")
    entry = {"id": "a", "list": "#/sheet/gone", "order": 1, "revision": 0, "typed": "Xaver"}
    await visitor.page.evaluate(
        """entry => {
            localStorage["vorhand.waiting.a"] = JSON.stringify(entry);
            localStorage["vorhand.copies"] = JSON.stringify([["#/sheet/gone", { title: "Xaver" }]]);
        }""",
        entry,
    )
    await visitor.page.reload()
    await visitor.press(visitor.page.get_by_role("button", name="Log out", exact=True))
    await visitor.sees("1 game is not sent yet", "dialog.question")
    await visitor.confirm()
    await visitor.page.wait_for_function("() => !JSON.stringify(localStorage).includes('Xaver')")
