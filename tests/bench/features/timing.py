"""Wall time and CPU time of a request, a page or a command."""

import asyncio
import contextlib
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import psutil
from playwright.async_api import async_playwright

from tests.support.commands import LONGEST_COMMAND, command_line, plain_environment

# Seconds between requests. Refusals by the limit on messages would be timed otherwise.
PAUSE = 0.2


def _cpu_seconds(server):
    """Of the server, its workers and its Redis. psutil counts only in hundredths."""
    roots = [psutil.Process(each.pid) for each in (server.server, server.redis) if each]
    nanoseconds = 0
    for process in [each for root in roots for each in (root, *root.children(recursive=True))]:
        # Those of its children that have ended.
        nanoseconds += sum(process.cpu_times()[2:4]) * 1e9
        for thread in Path(f"/proc/{process.pid}/task").glob("*/schedstat"):
            with contextlib.suppress(OSError):
                nanoseconds += int(thread.read_text().split()[0])
    return nanoseconds / 1e9


async def milliseconds(server, work, times=3):
    """The median wall time, and in brackets the server's CPU time."""
    walls, cpus = [], []
    for _ in range(times):
        await asyncio.sleep(PAUSE)
        cpu, started = _cpu_seconds(server), time.perf_counter()
        await work()
        walls.append(time.perf_counter() - started)
        cpus.append(_cpu_seconds(server) - cpu)
    return f"{statistics.median(walls) * 1000:,.1f} ms ({statistics.median(cpus) * 1000:,.1f})"


@contextlib.asynccontextmanager
async def browser_page():
    async with async_playwright() as playwright:
        executable = shutil.which("chromium-headless-shell")
        async with await playwright.chromium.launch(executable_path=executable) as browser:
            yield await browser.new_page(locale="en-GB")


async def page_load(server, page, path, selector):
    """From asking for the page until it shows `selector`."""

    async def load():
        await page.goto("about:blank")
        await page.goto(f"{server.server.url}/#/{path}", wait_until="commit")
        await page.wait_for_function("selector => document.querySelector(selector)", arg=selector)

    return await milliseconds(server, load)


def command(*arguments):
    """Its wall time, its CPU time in brackets, and its peak memory."""
    started, peak, before = time.perf_counter(), 0, sum(psutil.Process().cpu_times()[2:4])
    line, environment = command_line(*arguments), plain_environment()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(line, env=environment, **quiet) as process:
        while process.poll() is None:
            if time.perf_counter() - started > LONGEST_COMMAND:
                process.kill()
            with contextlib.suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    assert process.returncode == 0, arguments
    cpu = sum(psutil.Process().cpu_times()[2:4]) - before
    return f"{time.perf_counter() - started:.2f} s ({cpu:.2f}), {peak / 1e6:.0f} MB"


def store_options(server):
    if server.redis:
        return "--redis", server.redis.url
    return "--data", server.server.folder / "data"
