"""A browser tab of phone size, which offers the same steps in every engine."""

import asyncio
import json
import os
import time
from abc import ABC, abstractmethod
from pathlib import Path

from tests.browser.checks import FIND_LAYOUT_FAULTS
from tests.support.sockets import PATIENCE

WIDTH, HEIGHT = 360, 640
LONGEST_ANIMATION = 0.6
IN_THE_PAGE = Path(__file__).with_suffix(".js").read_text()


class Tab(ABC):
    @abstractmethod
    async def load(self, url): ...

    @abstractmethod
    async def evaluate(self, expression): ...

    @abstractmethod
    async def click(self, x, y): ...

    @abstractmethod
    async def type(self, text): ...

    @abstractmethod
    async def picture(self): ...

    @abstractmethod
    async def take_errors(self):
        """What the page has thrown or logged as an error since the last call."""

    async def visit(self, url):
        """Loads the page anew, even if only the fragment differs."""
        await self.load("about:blank")
        await self.load(url)
        await self.evaluate(f"(\n{IN_THE_PAGE})")

    async def reload(self):
        await self.visit(await self.evaluate("location.href"))

    async def call(self, function, *arguments):
        return await self.evaluate(f"({function})(...{json.dumps(arguments)})")

    async def press(self, selector, text=""):
        """Clicks the last element that matches and holds the text, once it is free and at rest."""

        async def try_to_hit():
            aim = await self.call("tab.aim", selector, text)
            if isinstance(aim, str):
                return aim
            await self.click(*aim)
            return "hit" if await self.call("tab.isHit") else "missed"

        await _repeat(try_to_hit, lambda outcome: outcome == "hit", f"{selector} {text}")

    async def fill(self, selector, text, label=""):
        await self.press(selector, label)
        await self.evaluate("document.activeElement.select()")
        await self.type(text)

    async def select(self, label, value):
        await self.sees(label, "label")
        await self.call("tab.select", label, value)

    async def shows(self, selector, *texts):
        """Waits until the elements that match have exactly these texts."""
        await self._wait_for_texts(selector, lambda shown: shown == list(texts))

    async def sees(self, text, within="main"):
        await self._wait_for_texts(within, lambda shown: any(text in each for each in shown))

    async def look_at(self, screen):
        """Checks a screen's layout. VORHAND_SCREENSHOTS names a folder for its picture."""
        size = {"width": WIDTH, "height": HEIGHT}
        await _repeat(lambda: self.call(FIND_LAYOUT_FAULTS, size), lambda found: not found, screen)
        if folder := os.environ.get("VORHAND_SCREENSHOTS"):
            await asyncio.sleep(LONGEST_ANIMATION)
            path = Path(folder) / f"{screen}-{type(self).__name__}.png"
            path.write_bytes(await self.picture())

    async def _wait_for_texts(self, selector, condition):
        await _repeat(lambda: self.call("tab.texts", selector), condition, selector)


async def _repeat(step, is_good, subject):
    end = time.monotonic() + PATIENCE
    while not is_good(outcome := await step()):
        assert time.monotonic() < end, f"{subject}: {outcome}"
        await asyncio.sleep(0.1)
