"""A host takes their table back."""

from playwright.async_api import expect

from tests.browser.checks import layout_faults
from tests.browser.room_visitors import look_at
from tests.compat.visitor import Visitor
from tests.support.sockets import until
from vorhand_protocol import moves
from vorhand_protocol.table import Options


async def test_a_host_whose_browser_forgot_their_name_is_asked_for_it(visitors, server):
    async with Visitor(server.url, "Nora") as host, Visitor(server.url, "Emil") as deputy:
        opened = await host.open("Nora", Options())
        await deputy.enter(opened.table, opened.key)
        await deputy.act(moves.Sit("Emil"))
        await host.act(moves.Leave())

        async def as_host(page):
            await page.add_init_script(f"localStorage['vorhand.secret'] ??= '\"{host.secret}\"'")

        nora = await visitors.arrive(f"{server.url}/#/t/{opened.table}", before=as_host)
        await expect(nora.move("reclaim")).to_be_disabled()
        await nora.page.locator(".request [name=name]").fill("Nora")
        await look_at(nora, "reclaim", layout_faults)
        await nora.make("reclaim")
        await nora.confirm()
        await expect(nora.move("reclaim")).to_have_count(0)
        view = await until(deputy, lambda view: view.seats.count(None) == 1 and view.host == 0)
        assert view.players[view.own_host].name == "Nora"
