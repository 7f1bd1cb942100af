"""From the start of a new installation's server until its first hint."""

import os
import time
from unittest import mock

from tests.compat.visitor import Visitor
from tests.support.server_process import ServerProcess
from tests.support.sockets import until
from vorhand_protocol import moves


async def _until_first_hint(folder):
    started = time.perf_counter()
    with ServerProcess(folder, "--bot-delay", 0) as server:
        async with Visitor(server.url, "North") as north:
            await north.open("North", computers=2, level="beginner")
            await north.act(moves.Ready())
            await until(north, lambda view: view.prompt)
            await north.ask("get_hint")
            return f"{time.perf_counter() - started:.2f} s"


async def first_hint(folder):
    # The first server finds this folder empty and compiles into it, as `vorhand compile` would.
    with mock.patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder / "compiled")):
        for state in ("nothing compiled", "compiled"):
            yield f"`serve` until the first hint, {state}", await _until_first_hint(folder)
