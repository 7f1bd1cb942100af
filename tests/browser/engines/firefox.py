"""Firefox, which speaks WebDriver BiDi itself: https://www.w3.org/TR/webdriver-bidi/"""

import base64
import itertools
import json
from contextlib import asynccontextmanager

import aiohttp

from tests.browser.engines.actions import clicking, typing
from tests.browser.engines.programs import running
from tests.browser.engines.tab import HEIGHT, WIDTH, Tab
from tests.support.sockets import PATIENCE, eventually

PREFERENCES = {
    # Firefox's own services reach nobody without names. The tests' servers need none.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.connectivity-service.enabled": False,
    # As on a phone, scrollbars take no width.
    "ui.useOverlayScrollbars": 1,
    # The rest saves time: no spare processes, no start page, fewer frames.
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
    "browser.startup.page": 0,
    "browser.newtabpage.enabled": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 15,
}


class FirefoxTab(Tab):
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self._errors = []
        self._context = None

    async def start(self):
        await self._ask("session.new", capabilities={})
        await self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = (await self._ask("browsingContext.create", type="tab"))["context"]
        screen = {"width": WIDTH, "height": HEIGHT}
        await self._ask("browsingContext.setViewport", context=self._context, viewport=screen)

    async def load(self, url):
        await self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    async def evaluate(self, expression):
        answer = await self._ask(
            "script.evaluate",
            expression=f"Promise.resolve({expression}).then((value) => JSON.stringify([value]))",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])[0]

    async def click(self, x, y):
        await self._ask("input.performActions", context=self._context, actions=clicking(x, y))

    async def type(self, text):
        await self._ask("input.performActions", context=self._context, actions=typing(text))

    async def picture(self):
        answer = await self._ask("browsingContext.captureScreenshot", context=self._context)
        return base64.b64decode(answer["data"])

    async def take_errors(self):
        # Log entries are read while an answer is awaited.
        await self.evaluate("0")
        errors, self._errors = self._errors, []
        return errors

    async def _ask(self, method, **params):
        id = next(self._ids)
        await self._socket.send_json({"id": id, "method": method, "params": params})
        while (message := await self._socket.receive_json(timeout=2 * PATIENCE)).get("id") != id:
            if message["type"] == "event" and message["params"]["level"] == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@asynccontextmanager
async def firefox_tab(folder):
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    switches = ("--headless", "--profile", folder, "--remote-debugging-port=0")
    with running("firefox-esr", *switches, home=folder, MOZ_CRASHREPORTER_DISABLE="1"):
        address = folder / "WebDriverBiDiServer.json"
        await eventually(lambda: address.exists() and address.stat().st_size)
        url = "ws://{ws_host}:{ws_port}/session".format(**json.loads(address.read_text()))
        async with aiohttp.ClientSession() as http, http.ws_connect(url) as socket:
            tab = FirefoxTab(socket)
            await tab.start()
            yield tab
