"""What faults happen to: Redis, server processes that reach it through taps, and a balancer."""

import asyncio
import contextlib
import json
from collections import Counter

from tests.faults.relay import Relay
from tests.faults.tap import Tap
from tests.support.redis_servers import (
    HOST,
    RedisCluster,
    RedisServer,
    SentinelGroup,
    free_port,
    wait_until,
)
from tests.support.server_process import ServerProcess
from vorhand.store.redis import RedisStore

TOPOLOGIES = {"single": RedisServer, "sentinel": SentinelGroup, "cluster": RedisCluster}
START_TRIES = 60


class Server(ServerProcess):
    def __init__(self, folder, taps, *arguments, tell_first):
        super().__init__(folder, *arguments, port=free_port())
        self.taps = taps
        setup = {"taps": {tap.redis_port: tap.port for tap in taps}, "tell_first": tell_first}
        program = self.command.index("vorhand")
        self.command[program : program + 1] = ["tests.faults.launcher", json.dumps(setup)]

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
    def __init__(self, folder, topology="single", servers=3, *, bot_delay=0.2, tell_first=False):
        self.folder = folder
        self.topology = topology
        self.redis = TOPOLOGIES[topology](folder / "redis")
        self.nodes = getattr(self.redis, "servers", [self.redis])
        self.servers = []
        self._server_count = servers
        self._arguments = ("--redis", self.redis.url, "--bot-delay", bot_delay)
        self._tell_first = tell_first

    async def __aenter__(self):
        async with contextlib.AsyncExitStack() as stack:
            stack.enter_context(self.redis)
            for sentinel in getattr(self.redis, "sentinels", ()):
                # Or a former master would take ten seconds to be made a replica.
                sentinel.call("SENTINEL", "DEBUG", "INFO-PERIOD", 500, "PUBLISH-PERIOD", 400)
            for _ in range(self._server_count):
                taps = [await stack.enter_async_context(Tap(node.port)) for node in self.nodes]
                server = Server(self.folder, taps, *self._arguments, tell_first=self._tell_first)
                stack.callback(server.kill)
                self.servers.append(server)
            await asyncio.gather(*(server.come_up() for server in self.servers))
            self.balancer = Relay(server.port for server in self.servers)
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
        store = await RedisStore.open(self.redis.url)
        try:
            yield store
        finally:
            await store.close()

    def logged_errors(self):
        return [line for server in self.servers for line in server.logged_errors()]
