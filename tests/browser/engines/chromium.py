"""Chromium, driven by Playwright."""

from contextlib import asynccontextmanager

from tests.browser.engines.tab import HEIGHT, WIDTH, Tab


class ChromiumTab(Tab):
    def __init__(self, page):
        self._page = page
        self._errors = []
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))
        page.on("pageerror", lambda error: self._errors.append(str(error)))

    async def load(self, url):
        await self._page.goto(url)

    async def evaluate(self, expression):
        return await self._page.evaluate(expression)

    async def click(self, x, y):
        await self._page.mouse.click(x, y)

    async def type(self, text):
        await self._page.keyboard.type(text)

    async def picture(self):
        return await self._page.screenshot()

    async def take_errors(self):
        errors, self._errors = self._errors, []
        return errors


@asynccontextmanager
async def chromium_tab(browser):
    screen = {"width": WIDTH, "height": HEIGHT}
    async with await browser.new_context(viewport=screen, locale="en-US") as profile:
        yield ChromiumTab(await profile.new_page())
