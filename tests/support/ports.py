"""Ports for servers that are told where to listen."""

import os
import random
import socket
from contextlib import suppress

HOST = "127.0.0.1"

# Below the ephemeral range, so that no outgoing connection takes a port during a restart.
# Each worker of a parallel run has ports of its own.
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
_unused = list(range(10_000 + _WORKER, 30_000, _WORKERS))
random.Random().shuffle(_unused)


def free_port() -> int:
    while _unused:
        port = _unused.pop()
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port
    raise OSError("No port is left")
