"""The page on a slow phone: a quarter of the CPU, and slow 4G."""

import asyncio
import shutil
import statistics
import tempfile
import time

from playwright.async_api import async_playwright

from tests.browser.deals import HEARTS
from tests.browser.visitor import Visitors
from tests.support.server_process import ServerProcess
from tests.support.sockets import PATIENCE, play_on
from vorhand_protocol.client import Client

SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
# From the finger leaving the glass to the first frame in which the card is on its way.
TIME_NEXT_TAP = """card => {
    window.tapped = new Promise(resolve => addEventListener("pointerup", tap => {
        const look = () => document.querySelector(`[data-laid=${card}]`)
            ? resolve(performance.now() - tap.timeStamp)
            : requestAnimationFrame(look);
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""
CARDS_TIMED = 5


async def slow_down(page):
    tools = await page.context.new_cdp_session(page)
    await tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    await tools.send("Network.enable")
    await tools.send("Network.emulateNetworkConditions", SLOW_4G)


async def phone_profile():
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder, deals=[HEARTS]) as server:
        async with async_playwright() as playwright, Client(server.url) as host:
            opened = await host.open("North", computers=1)
            others = asyncio.create_task(play_on(host, lambda view: view.review))
            browser = await playwright.chromium.launch(
                executable_path=shutil.which("chromium-headless-shell")
            )
            phone = await Visitors(browser).arrive(
                "about:blank", "South", before=slow_down, reduced_motion="no-preference"
            )
            tapped_link = time.monotonic()
            await phone.page.goto(
                f"{server.url}/#/t/{opened.table}/{opened.key}", wait_until="commit"
            )
            await phone.move("sit").wait_for()
            link_to_table = time.monotonic() - tapped_link
            await phone.sit_down()
            taps = [await time_a_card(phone) for _ in range(CARDS_TIMED)]
            others.cancel()
            await browser.close()
    return {"link to table": link_to_table, "tap to card": statistics.median(taps)}


async def time_a_card(phone):
    prompt = phone.page.locator("[data-prompt]")
    async with asyncio.timeout(PATIENCE):
        while await prompt.get_attribute("data-prompt") != "card_prompt":
            await phone.make("pass")
    # People do not tap while the cards are still sliding.
    await asyncio.sleep(1)
    [card, *_] = await phone.hand("[aria-disabled=false]")
    await phone.page.evaluate(TIME_NEXT_TAP, card)
    await phone.pick(card)
    return await phone.page.evaluate("window.tapped")
