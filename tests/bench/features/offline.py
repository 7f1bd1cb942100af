"""Games entered on the page while there is no connection."""

from tests.bench.features.timing import browser_page, milliseconds
from tests.browser.bad_line import BadLine
from tests.browser.sheet_keepers import has_totals, new_sheet, write_quickly
from tests.browser.visitor import Visitor

_WAITING = "count => document.querySelectorAll('.waiting-lines li').length === count"


async def offline(server):
    for games in (12, 120):
        async with new_sheet(server.server) as mate, BadLine(server.server.port) as line:
            async for figure in _entered_offline(server, mate, line, games):
                yield figure


async def _entered_offline(server, mate, line, games):
    async with browser_page() as page:
        keeper = Visitor(page, "", touches=False)

        async def write():
            await write_quickly(keeper, 0, "grand")

        async def send():
            # As the browser does when the network is back.
            await page.evaluate("dispatchEvent(new Event('online'))")
            await page.wait_for_function(_WAITING, arg=0, timeout=120_000)

        await page.goto(mate.link(line.url))
        await write()
        await page.wait_for_function(_WAITING, arg=0)
        with line.down():
            for _ in range(games - 3):
                await write()
            yield f"Page: enter a game offline, {games} waiting", await milliseconds(server, write)
        yield f"Page: send {games} waiting games", await milliseconds(server, send, 1)
        await has_totals(keeper, 98 * (games + 1), 0, 0)
