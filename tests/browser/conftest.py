import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.deals import HEARTS
from tests.browser.visitor import PATIENCE_MS, Visitors
from tests.support.server_process import ForkedServer

SWITCHES = [
    *("--host-resolver-rules=MAP skat.test 127.0.0.1", "--no-proxy-server"),
    *("--disable-gpu", "--in-process-gpu"),
    # A test's page is gone before optimising its scripts pays off.
    "--js-flags=--no-opt,--no-maglev",
]
# Pages are still styled, laid out and hit-tested. Only a screenshot needs their pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Deals HEARTS in each table's first three games. Tests that stop a server bring their own."""
    folder = tmp_path_factory.mktemp("server")
    with ForkedServer(folder, "--bot-delay", 0, deals=[HEARTS] * 3) as process:
        yield process


@pytest.fixture
def fair_server(tmp_path):
    with ForkedServer(tmp_path, "--bot-delay", 0) as process:
        yield process


@pytest.fixture(autouse=True)
def servers_outlive_pages(request):
    """What starts first stops last. A page that lost its server would log an error."""
    for name in {"site", "fair_server"}.intersection(request.fixturenames):
        request.getfixturevalue(name)


@pytest.fixture(scope="session")
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"),
            args=SWITCHES if os.environ.get("VORHAND_SCREENSHOTS") else [*SWITCHES, NO_PIXELS],
        )
        yield browser
        await browser.close()


@pytest.fixture
async def visitors(chromium):
    """Opens pages, each in a browser profile of its own. Any console error fails the test."""
    opened = Visitors(chromium, draws_cards=bool(os.environ.get("VORHAND_SCREENSHOTS")))
    yield opened
    errors = opened.console_errors()
    for profile in chromium.contexts:
        await profile.close()
    assert errors == []
