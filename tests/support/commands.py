"""The `vorhand` command, run as an operator runs it."""

import asyncio
import json
import os
import subprocess
import sys


def command_line(*arguments):
    return [sys.executable, "-m", "vorhand", *map(str, arguments)]


def plain_environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("VORHAND_")}


async def vorhand(*arguments):
    return await asyncio.to_thread(
        subprocess.run,
        command_line(*arguments),
        env=plain_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


async def report_of(*arguments):
    """The JSON that a command prints when it succeeds."""
    done = await vorhand(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


async def complaint_of(*arguments):
    """The plain message with which a command fails."""
    done = await vorhand(*arguments)
    assert done.returncode != 0, done.stdout
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr
