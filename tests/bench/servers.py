"""Each server under test with the driver attached, and its CPU as the system counts it."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support.ports import free_port
from tests.support.redis_servers import RedisServer
from tests.support.server_process import ServerProcess

HERE = Path(__file__).parent
US, COLYSEUS, STORING_COLYSEUS = "Vorhand", "Colyseus, StateView", "Colyseus, StateView, storing"
PEERS = {
    STORING_COLYSEUS: ("colyseus", ["node", HERE / "peers/colyseus.mjs"], ["view"]),
    COLYSEUS: ("colyseus", ["node", HERE / "peers/colyseus.mjs"], ["view"]),
    "Colyseus, plain messages": ("colyseus", ["node", HERE / "peers/colyseus.mjs"], ["plain"]),
    "boardgame.io": ("boardgame", ["node", HERE / "peers/boardgame.mjs"], []),
    "aiohttp, no game": ("bare", [sys.executable, HERE / "bare_server.py"], []),
}
# With Redis's `appendfsync`. The first is what deploy/ sets.
VORHANDS = {US: "always", "Vorhand, everysec": "everysec", "Vorhand, SQLite": None}


@contextlib.contextmanager
def started(*command):
    environment = os.environ | {"NODE_ENV": "production"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(list(map(str, command)), text=True, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


class Driver:
    def __init__(self, stack, kind, port):
        self._process = stack.enter_context(started("node", HERE / "peers/driver.mjs", kind, port))

    def begin(self, do, **arguments):
        print(json.dumps({"do": do, **arguments}), file=self._process.stdin, flush=True)

    def result(self):
        return json.loads(self._process.stdout.readline())

    def __call__(self, do, **arguments):
        self.begin(do, **arguments)
        return self.result()


@dataclass
class Rig:
    stack: contextlib.ExitStack
    server: ServerProcess | subprocess.Popen
    redis: RedisServer | None
    drive: Driver

    def cpu_seconds(self):
        """Of the server and its Redis, their children included."""
        processes = [psutil.Process(each.pid) for each in (self.server, self.redis) if each]
        return sum(sum(process.cpu_times()[:4]) for process in processes)

    def memory(self):
        return psutil.Process(self.server.pid).memory_info().rss

    def cost_of_a_move(self, seconds, rate=None):
        """Microseconds of CPU, and milliseconds to all seats at p99. None if the server lags."""
        before = self.cpu_seconds()
        played = self.drive("play", seconds=seconds, rate=rate)
        if rate and played["moves"] < 0.9 * rate * seconds:
            return None, None
        return (self.cpu_seconds() - before) / played["moves"] * 1e6, played["p99_ms"]


@contextlib.contextmanager
def rig(name, *serve_options, checkout=None):
    with contextlib.ExitStack() as stack:
        folder, redis = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
        if name in PEERS:
            (kind, program, options), port = PEERS[name], free_port()
            if name == STORING_COLYSEUS:
                redis = stack.enter_context(RedisServer(folder / "redis", appendfsync=VORHANDS[US]))
                options = [*options, redis.url]
            server = stack.enter_context(started(*program, port, *options))
            assert server.stdout.readline() == "listening\n"
        else:
            options = []
            if fsync := VORHANDS[name]:
                redis = stack.enter_context(RedisServer(folder / "redis", appendfsync=fsync))
                options = ["--redis", redis.url, *["--redis-is-durable"] * (fsync != "always")]
            server = ServerProcess(folder, *options, *serve_options)
            if checkout:
                server.command[0] = checkout / ".venv/bin/python"
            stack.enter_context(server)
            kind, port = "vorhand", server.port
        yield Rig(stack, server, redis, Driver(stack, kind, port))
