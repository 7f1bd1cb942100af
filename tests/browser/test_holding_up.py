"""Tabs in the background, breaks, hosts who leave, screens that lock, and links for phones."""

from playwright.async_api import expect

from tests.browser.bad_line import BadLine
from tests.browser.interceptor import Interceptor
from tests.browser.room_visitors import look_at
from tests.browser.visitor import DESKTOP
from tests.support.rooms import UNHURRIED
from tests.support.sockets import take_turn, until
from vorhand_protocol import moves, room_moves
from vorhand_protocol.client import Client
from vorhand_protocol.room import RoomSettings
from vorhand_protocol.room_client import RoomClient
from vorhand_protocol.table import Options

# A browser without a screen hides no tab, shows no notification and locks nothing.
PHONE_PARTS = """
window.isHidden = false;
Object.defineProperty(document, "hidden", { get: () => isHidden });
window.hide = (is) => { isHidden = is; document.dispatchEvent(new Event("visibilitychange")); };
window.shown = [];
window.Notification = { permission: "granted", requestPermission: async () => "granted" };
Object.defineProperty(navigator.serviceWorker, "ready", { value: Promise.resolve({
    showNotification: async (title) => shown.push({ title, close() { this.isClosed = true; } }),
    getNotifications: async () => shown,
}) });
window.locks = [];
window.isScreenOn = () => locks.some((lock) => !lock.released);
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
} } });
"""


def as_phone(page):
    return page.add_init_script(PHONE_PARTS)


async def notified(visitor, title):
    await visitor.page.wait_for_function(
        "title => shown.some(each => each.title === title && !each.isClosed)", arg=title
    )


async def table_hosted_by(visitors, url, others, **options):
    """The visitor deals, and the others sit from forehand on."""
    north = await visitors.arrive(url, "North", before=as_phone)
    *_, table, key = (await north.open_table(**options)).split("/")
    for number, other in enumerate(others):
        await other.enter(table, key)
        await other.act(moves.Sit(f"Player {number}"))
    for other in others:
        await until(other, lambda view: None not in view.seats)
        await other.act(moves.Ready())
    await north.reaches("auction")
    return north


async def test_a_hidden_tab_reconnects_and_signals_the_turn(visitors, server):
    visitors.expects_lost_connections = True
    async with (
        BadLine(server.port) as line,
        Client(server.url) as east,
        Client(server.url) as south,
    ):
        north = await table_hosted_by(visitors, line.url, [east, south])
        await north.open("menu", "settings")
        await north.dialog.get_by_label("Notify me").check()
        await look_at(north, "notify-setting")
        await north.page.evaluate("hide(true)")
        with line.down():
            await until(south, lambda view: not view.online[0])
            await take_turn(south, moves.Pass())
        await expect(north.page).to_have_title("● Your turn – Vorhand")
        await notified(north, "Your turn")
        await north.page.evaluate("hide(false)")
        await north.page.wait_for_function("() => shown.every(each => each.isClosed)")


async def test_a_hidden_player_is_told_of_the_series(visitors, server):
    async with RoomClient(server.url) as director:
        settings = RoomSettings(**UNHURRIED, format="cards")
        opened = await director.open_room("Cup", "Chair", settings)
        link = f"{server.url}#/room/{opened.room}/join/{opened.keys.invitation}"
        player = await visitors.arrive(link, before=as_phone, settings={"notify": True})
        await player.page.get_by_label("Your name").fill("Anna")
        await player.make("join")
        await expect(player.page.locator("form [data-move=join]")).to_have_count(0)
        await player.page.evaluate("hide(true)")
        for name in ("Ben", "Clara"):
            async with RoomClient(server.url) as other:
                await other.follow_room(opened.room, opened.keys.invitation)
                await other.room_act(room_moves.Join(name))
        await director.room_act(room_moves.StartSeries(1))
        await notified(player, "Series 1 · Table 1")

        assert not await player.page.evaluate("isScreenOn()")
        await player.page.goto(f"{server.url}#/room/{opened.room}/show")
        await player.page.wait_for_function("() => isScreenOn()")
        await expect(player.page.locator(".only-here")).to_be_visible()
        await player.page.set_viewport_size(DESKTOP["viewport"])
        await look_at(player, "projector-only-here")


async def test_a_break_outlasts_a_reload(visitors, server):
    async with Client(server.url) as east, Client(server.url) as south:
        north = await table_hosted_by(visitors, server.url, [east, south])
        await north.open("menu")
        await north.make("step_away")
        await north.move("come_back").wait_for()
        await north.page.reload()
        await north.move("come_back").wait_for()
        await take_turn(south, moves.Pass())
        view = await until(east, lambda view: view.prompt)
        assert view.seats[0].stand_in and view.calls[0].kind == "pass"


async def test_the_screen_stays_on_while_sitting_out_and_for_the_projector(visitors, server):
    async with Client(server.url) as east, Client(server.url) as south, Client(server.url) as west:
        north = await table_hosted_by(visitors, server.url, [east, south, west], seats=4)
        page, table = north.page, north.page.url
        assert 0 not in east.view.playing
        await page.wait_for_function("() => isScreenOn()")
        # The browser ends the lock when the page is hidden.
        await page.evaluate("locks.at(-1).release(), hide(false)")
        await page.wait_for_function("() => isScreenOn()")
        await page.goto(f"{server.url}#/")
        await page.wait_for_function("() => !isScreenOn()")
        await page.goto(table.replace("#/t/", "#/show/"))
        await page.wait_for_function("() => isScreenOn()")


async def test_the_next_person_gets_the_powers_of_a_host_who_closed_the_page(visitors, server):
    async with Client(server.url) as host:
        opened = await host.open("North", Options())
        east = await visitors.join(f"{server.url}#/t/{opened.table}/{opened.key}", "East")
        await expect(east.move("add_computer")).to_have_count(0)
    await east.make("add_computer")
    await expect(east.move("add_computer")).to_have_count(0)


async def test_a_link_made_on_the_servers_machine_is_one_for_phones_or_says_how(visitors, server):
    interceptor = Interceptor()
    host = await visitors.arrive(server.url, "North", before=interceptor.attach)
    assert (await host.open_table()).startswith(server.url)
    await host.sees("start Vorhand with “vorhand hall”", ".shared-link")
    await look_at(host, "only-here")

    def as_if_open_to_the_network(message):
        if message["type"] == "welcome":
            message["network_address"] = "192.0.2.7"

    interceptor.incoming = as_if_open_to_the_network
    await host.page.reload()
    assert (await host.shared_link()).startswith(f"http://192.0.2.7:{server.port}/#/t/")
    await expect(host.page.locator(".only-here")).to_have_count(0)
