"""Runs a coroutine on the fastest event loop that the platform has, with room for its sockets."""

import asyncio
import contextlib
import socket
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

Result = TypeVar("Result")
OPEN_FILES = 65536
ACCEPTED_AT_ONCE = 32


def run_loop(main: Coroutine[Any, Any, Result]) -> Result:
    if sys.platform == "win32":
        return asyncio.run(main)
    import resource

    import uvloop

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    # macOS has a ceiling of its own below the hard limit.
    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    return uvloop.run(main)


def with_copies(listener: socket.socket) -> list[socket.socket]:
    """uvloop accepts one connection per listener and turn of the loop. With copies, clients that
    reconnect after a restart share their round trips to the store, which halves the time.
    """
    copies = 0 if sys.platform == "win32" else ACCEPTED_AT_ONCE - 1
    return [listener, *[listener.dup() for _ in range(copies)]]
