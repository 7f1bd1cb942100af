"""What faults happen to: a store, server processes that reach it through taps, and a balancer."""

import asyncio
import contextlib
import itertools
import json
import re
import shutil
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from tests.faults.balancer import Balancer
from tests.faults.tap import Tap
from tests.support.ports import HOST, free_port
from tests.support.redis_servers import RedisCluster, RedisServer, SentinelGroup, wait_until
from tests.support.server_process import ServerProcess
from vorhand.store.opening import open_store_to_read

TOPOLOGIES = {
    "sqlite": None,
    "single": RedisServer,
    "pair": partial(SentinelGroup, replicas=1),
    "sentinel": SentinelGroup,
    "cluster": RedisCluster,
}
START_TRIES = 60
# A server is right to report this.
_BACKUP_WITHOUT_ROOM = re.compile("daily backup failed: .*(No space left|File too large)")


class Server(ServerProcess):
    def __init__(self, folder, taps, *arguments, tell_first):
        super().__init__(folder, *arguments, port=free_port())
        self.taps = taps
        self._clock = folder / f"clock-{self.port}"
        self.set_clock(0)
        setup = {
            "taps": {tap.redis_port: tap.port for tap in taps},
            "clock": str(self._clock),
            "tell_first": tell_first,
        }
        program = self.command.index("vorhand")
        self.command[program : program + 1] = ["tests.faults.launcher", json.dumps(setup)]

    def set_clock(self, seconds_ahead):
        """For this process alone."""
        draft = self._clock.with_suffix(".new")
        draft.write_text(str(seconds_ahead))
        draft.replace(self._clock)

    async def come_up(self):
        """As a supervisor would: a server refuses to start while its store is away."""
        for _ in range(START_TRIES):
            with contextlib.suppress(RuntimeError):
                return await asyncio.to_thread(self.start)
            await asyncio.sleep(1)
        raise RuntimeError(f"the server does not start: see {self.log}")

    def logged_errors(self):
        lines = self.log.read_text().splitlines()
        return [line for line in lines if '"level": "error"' in line or "Traceback" in line]


class Stage:
    def __init__(
        self,
        folder,
        topology="single",
        servers=3,
        *,
        bot_delay=0.2,
        tell_first=False,
        disk=None,
        min_replicas=None,
    ):
        """`disk` is a small file system for the store's files, which a fault may fill."""
        self.folder = folder
        self.topology = topology
        self.disk = disk and Path(tempfile.mkdtemp(dir=disk))
        self._data = (self.disk or folder) / "store"
        self.redis = TOPOLOGIES[topology] and TOPOLOGIES[topology](self._data)
        self.nodes = getattr(self.redis, "servers", [self.redis]) if self.redis else []
        self.servers = []
        self._server_count = servers if self.redis else 1
        waiver = "" if min_replicas is None else f"?min_replicas={min_replicas}"
        store = ("--redis", self.redis.url + waiver) if self.redis else ("--data", self._data)
        self._arguments = (*store, "--bot-delay", bot_delay)
        self._tell_first = tell_first
        self._orders = []
        self.was_full = False

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            if self.disk:
                stack.callback(shutil.move, self.disk, self.folder / "disk")
            if self.redis:
                stack.enter_context(self.redis)
            if len(self.nodes) > 1:
                self.redis.hurry()
            for _ in range(self._server_count):
                taps = [await stack.enter_async_context(Tap(node.port)) for node in self.nodes]
                server = Server(self.folder, taps, *self._arguments, tell_first=self._tell_first)
                stack.callback(server.kill)
                self.servers.append(server)
            await asyncio.gather(*(server.come_up() for server in self.servers))
            self.balancer = Balancer(server.port for server in self.servers)
            await stack.enter_async_context(self.balancer)
            self.url = f"http://{HOST}:{self.balancer.port}"
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    @property
    def taps(self):
        return [tap for server in self.servers for tap in server.taps]

    @property
    def masters(self):
        return getattr(self.redis, "masters", self.nodes)

    def seen(self, what, node=None):
        taps = [tap for tap in self.taps if node is None or tap.redis_port == node.port]
        return sum((tap.seen for tap in taps), Counter())[what]

    def sockets_on(self, server):
        return sum(pipe.port == server.port for pipe in self.balancer.open_pipes())

    def next_order(self, count, chance):
        """In which order so many nodes die, and in which they return. Each comes in turn."""
        if not self._orders:
            self._orders = list(itertools.product(itertools.permutations(range(count)), repeat=2))
            chance.shuffle(self._orders)
        return self._orders.pop()

    async def play_resumes(self):
        """Or one pause would follow the other, with no moves between them that could be lost."""
        await self.whole_masters()
        enough = self.seen("commits written") + 20
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(5):
                while self.taps and self.seen("commits written") < enough:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    def times_paused(self):
        return sum(server.log.read_text().count("the store is away") for server in self.servers)

    async def whole_masters(self):
        """The masters, once every other node is a replica that has caught up."""

        def is_whole():
            masters = self.masters
            online = sum(m.call("INFO", "replication").count(b"state=online") for m in masters)
            return len(masters) + online == len(self.nodes) and (
                self.topology != "cluster"
                or all(b"cluster_state:ok" in node.call("CLUSTER", "INFO") for node in self.nodes)
            )

        await asyncio.to_thread(wait_until, is_whole, "Redis is whole again")
        return self.masters

    @contextlib.asynccontextmanager
    async def store(self):
        """A connection of the harness's own, past servers and taps."""
        await self.whole_masters()
        store = await open_store_to_read(redis_url=self.redis and self.redis.url, data=self._data)
        try:
            yield store
        finally:
            await store.close()

    def logged_errors(self):
        errors = [line for server in self.servers for line in server.logged_errors()]
        return [e for e in errors if not (self.was_full and _BACKUP_WITHOUT_ROOM.search(e))]
