"""Wall time of a request or a command."""

import asyncio
import contextlib
import statistics
import subprocess
import time

import psutil

from tests.support.commands import command_line, plain_environment


async def milliseconds(work, times=5):
    """The median."""
    samples = []
    for _ in range(times):
        # Within the limit on messages, whose refusals would be timed otherwise.
        await asyncio.sleep(0.5 * (times > 1))
        started = time.perf_counter()
        await work()
        samples.append(time.perf_counter() - started)
    return f"{statistics.median(samples) * 1000:,.1f} ms"


def command(*arguments):
    """Its time and its peak memory."""
    started, peak = time.perf_counter(), 0
    line, environment = command_line(*arguments), plain_environment()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen(line, env=environment, **quiet) as process:
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
    assert process.returncode == 0, arguments
    return f"{time.perf_counter() - started:.2f} s, {peak / 1e6:.0f} MB"
