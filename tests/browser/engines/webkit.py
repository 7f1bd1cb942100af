"""WebKitGTK, through its driver: https://www.w3.org/TR/webdriver2/"""

import base64
import socket
import subprocess
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from tests.browser.engines.actions import clicking, typing
from tests.browser.engines.programs import running
from tests.browser.engines.tab import HEIGHT, WIDTH, Tab
from tests.support.ports import HOST, free_port
from tests.support.sockets import eventually

# Leave compositing on: without it, a screenshot of a page at rest never returns.
# Paint on the CPU: with no graphics card, WebKit's GPU thread can crash in Mesa's stand-in for one.
VARIABLES = {"NO_AT_BRIDGE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
# Or the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"

# The driver passes no errors on, and runs no script before the page has loaded.
COLLECT_ERRORS = """(() => {
    const errors = (window.pageErrors = []);
    console.error = (...parts) => errors.push(parts.join(" "));
    addEventListener("error", (event) => errors.push(event.message ?? "a file is missing"), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
})()"""


class WebKitTab(Tab):
    def __init__(self, http):
        self._http = http
        self._session = "/session"
        self._errors = []

    async def start(self):
        self._session += "/" + (await self._ask("POST", "", capabilities={}))["sessionId"]
        toolbar = await self.evaluate("outerHeight - innerHeight")
        await self._ask("POST", "/window/rect", width=WIDTH, height=HEIGHT + toolbar)

    async def load(self, url):
        self._errors = await self.take_errors()
        await self._ask("POST", "/url", url=url)
        await self.evaluate(COLLECT_ERRORS)

    async def evaluate(self, expression):
        return await self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    async def click(self, x, y):
        await self._ask("POST", "/actions", actions=clicking(x, y))

    async def type(self, text):
        await self._ask("POST", "/actions", actions=typing(text))

    async def picture(self):
        return base64.b64decode(await self._ask("GET", "/screenshot"))

    async def take_errors(self):
        errors, self._errors = self._errors, []
        return errors + await self.evaluate("window.pageErrors?.splice(0) ?? []")

    async def _ask(self, method, path, **body):
        async with self._http.request(method, self._session + path, json=body or None) as response:
            answer = await response.json()
        assert response.ok, answer
        return answer["value"]


@asynccontextmanager
async def webkit_tab(folder):
    style = folder / ".config/gtk-3.0/gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text(NARROW_TOOLBAR)
    port = free_port()
    address = (f"--host={HOST}", f"--port={port}")
    with (
        _virtual_screen(folder) as screen,
        running("WebKitWebDriver", *address, home=folder, DISPLAY=screen, **VARIABLES),
    ):
        await eventually(lambda: _is_listening(port))
        async with aiohttp.ClientSession(f"http://{HOST}:{port}") as http:
            tab = WebKitTab(http)
            await tab.start()
            yield tab


@contextmanager
def _virtual_screen(folder):
    """Xvfb picks a free screen and prints its number."""
    switches = ("-displayfd", 1, "-nolisten", "tcp")
    with running("Xvfb", *switches, home=folder, stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
