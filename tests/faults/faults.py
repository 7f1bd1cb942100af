"""The faults. Each heals what it broke, and returns how many things it hit: 0 if it missed."""

import asyncio
import contextlib
import resource
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.faults.relay import Pipe
from tests.support.redis_servers import wait_until

# Seconds for which a fault waits for something to hit.
LIE_IN_WAIT = 5.0
LARGEST_DISK_MIB = 512
SECONDS_OFF = (3, 90, 3600, 86_400)


async def kill_server(stage, chance):
    return await _replace(stage, chance, lambda server: server.kill())


async def terminate_server(stage, chance):
    return await _replace(stage, chance, lambda server: server.stop())


async def freeze_server(stage, chance):
    server = _server_in_use(stage, chance)
    sockets = stage.sockets_on(server)
    server.freeze()
    # Unnoticed; given up by the other servers; and given up by its clients too.
    await asyncio.sleep(chance.choices([1, 5, 11], [3, 3, 1])[0])
    server.thaw()
    return sockets


async def isolate_server(stage, chance):
    """One server loses the store, and the others play on."""
    server = _server_in_use(stage, chance)
    for tap in server.taps:
        tap.is_blocked = True
    lost = await _during(chance.uniform(1, 4), lambda: sum(map(_commits_sent, server.taps)))
    for tap in server.taps:
        tap.is_blocked = False
    return lost


async def half_open_sockets(stage, chance):
    pipes = stage.balancer.open_pipes()
    victims = chance.sample(pipes, -(-len(pipes) // 20))
    for pipe in victims:
        pipe.silence()
    return len(victims)


async def restart_redis(stage, chance):
    """Where there are replicas, the master returns before, during or after a failover."""
    master = chance.choice(await stage.whole_masters())
    connections = _connections_to(stage, master)
    master.kill()
    await asyncio.sleep(chance.uniform(0.1, 2))
    await asyncio.to_thread(master.start)
    return connections


async def freeze_redis(stage, chance):
    """A master that has been replaced meanwhile wakes up to writes, and does not know."""
    master = chance.choice(await stage.whole_masters())
    master.freeze()
    held = await _during(chance.uniform(1, 4), lambda: stage.seen("commits sent", master))
    master.thaw()
    return held


async def lose_master(stage, chance):
    """The master dies with writes that no replica has, and stays dead until it is replaced."""
    master = chance.choice(await stage.whole_masters())
    replicas = stage.redis.replicas_of(master)
    # A wrong password keeps the replicas away, and yet fit to take over.
    for replica in replicas:
        replica.call("CONFIG", "SET", "masterauth", "wrong")
    master.call("CLIENT", "KILL", "TYPE", "replica")
    doomed = await _during(0.3, lambda: stage.seen("commits written", master))
    master.kill()
    for replica in replicas:
        replica.call("CONFIG", "SET", "masterauth", "")
    await asyncio.to_thread(wait_until, lambda: master not in stage.masters, "a replica takes over")
    await asyncio.to_thread(master.start)
    return doomed


async def kill_in_any_order(stage, chance):
    """A master and its replicas die one by one and return one by one, with time to play between."""
    master = chance.choice(await stage.whole_masters())
    nodes = [master, *stage.redis.replicas_of(master)]
    dying, returning = stage.next_order(len(nodes), chance)
    for index in dying:
        nodes[index].kill()
        # Too short to be noticed, or long enough for a failover.
        await asyncio.sleep(chance.choice([0, 0.3, 3, 3]))
    if chance.random() < 0.5:
        for sentinel in getattr(stage.redis, "sentinels", ()):
            sentinel.kill()
            await asyncio.to_thread(sentinel.start)
        stage.redis.hurry()
    for index in returning:
        await asyncio.to_thread(nodes[index].start)
        if index != returning[-1]:
            await asyncio.sleep(chance.choice([0, 1, 5, 5]))
    return len(nodes)


async def drop_replies(stage, chance):
    """Redis writes, and the server meets a closed connection or silence."""
    drop = chance.choice([Pipe.cut, Pipe.silence])
    for tap in stage.taps:
        tap.drop_reply = drop
    dropped = await _during(chance.uniform(0.2, 1), lambda: stage.seen("replies dropped"))
    for tap in stage.taps:
        tap.drop_reply = None
    return dropped


async def cut_subscriptions(stage, chance):
    pipes = [pipe for tap in stage.taps for pipe in tap.open_pipes() if pipe.is_subscription]
    for pipe in pipes:
        chance.choice([pipe.cut, pipe.silence])()
    return len(pipes)


async def fill_store(stage, chance):
    master = chance.choice(await stage.whole_masters())
    master.call("CONFIG", "SET", "maxmemory", 1)
    refused = await _during(chance.uniform(0.5, 2), lambda: stage.seen("commits refused"))
    master.call("CONFIG", "SET", "maxmemory", 0)
    return refused


async def fill_disk(stage, chance):
    """Redis ends when it cannot write, and is restarted once there is room."""
    masters = await stage.whole_masters()
    paused, stage.was_full = stage.times_paused(), True
    with _full(stage.disk) if stage.disk else _unable_to_write(masters, stage.servers):
        await asyncio.sleep(chance.uniform(2, 4))
    await asyncio.sleep(1)
    for node in stage.nodes:
        if not node.running:
            await asyncio.to_thread(node.start)
    return stage.times_paused() - paused


async def set_clock(stage, chance):
    """On one server's machine or on all, which may then restart. It stays so until the next."""
    seconds = chance.choice([-1, 1]) * chance.choice(SECONDS_OFF)
    servers = chance.choice([stage.servers, stage.servers, [_server_in_use(stage, chance)]])
    sockets = sum(map(stage.sockets_on, servers))
    for server in servers:
        server.set_clock(seconds)
    if chance.random() < 0.3:
        for server in servers:
            server.kill()
        await asyncio.gather(*(server.come_up() for server in servers))
    await asyncio.sleep(chance.choice([1, 6]))
    return sockets


async def kill_everything(stage, chance):
    """First a master, so that the servers hold moves that they cannot store, and then they."""
    master = chance.choice(await stage.whole_masters())
    sockets = len(stage.balancer.open_pipes())
    master.kill()
    await asyncio.sleep(0.5)
    for server in stage.servers:
        server.kill()
    await asyncio.to_thread(master.start)
    await stage.whole_masters()
    await asyncio.gather(*(server.come_up() for server in stage.servers))
    return sockets


class Kind(NamedTuple):
    strike: Callable
    # What its number counts.
    hits: str
    # What it needs to itself. Faults that need different things overlap.
    needs: tuple[str, ...]

    @property
    def name(self):
        return self.strike.__name__


_SERVERS, _STORE = ("servers",), ("store",)
KINDS = [
    Kind(kill_server, "sockets", _SERVERS),
    Kind(terminate_server, "sockets", _SERVERS),
    Kind(freeze_server, "sockets", _SERVERS),
    Kind(isolate_server, "commits lost on the way", _SERVERS),
    Kind(half_open_sockets, "sockets", _SERVERS),
    Kind(set_clock, "sockets", _SERVERS),
    Kind(restart_redis, "connections", _STORE),
    Kind(freeze_redis, "commits held up", _STORE),
    Kind(lose_master, "commits that no replica had", _STORE),
    Kind(kill_in_any_order, "nodes", _STORE),
    Kind(drop_replies, "replies to stored commits", _STORE),
    Kind(cut_subscriptions, "subscriptions", _STORE),
    Kind(fill_store, "commits refused", _STORE),
    Kind(fill_disk, "pauses of a server", _STORE),
    Kind(kill_everything, "sockets", _SERVERS + _STORE),
]


def kinds_for(topology):
    if topology == "sqlite":
        own = kill_server, terminate_server, freeze_server, half_open_sockets, set_clock, fill_disk
        return [kind._replace(needs=_SERVERS) for kind in KINDS if kind.strike in own]
    with_replicas = lose_master, kill_in_any_order
    return [kind for kind in KINDS if topology != "single" or kind.strike not in with_replicas]


@contextlib.contextmanager
def _full(disk):
    ballast = disk / "ballast"
    try:
        with contextlib.suppress(OSError), ballast.open("wb", buffering=0) as file:
            for _ in range(LARGEST_DISK_MIB):
                file.write(bytes(2**20))
        yield
    finally:
        ballast.unlink()


@contextlib.contextmanager
def _unable_to_write(masters, servers):
    """The nearest to a full disk that needs none: the system refuses to let files grow."""
    # A server on SQLite keeps room for its log.
    pids, size = [each.pid for each in masters or servers], 1 if masters else 2**16
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
    yield
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


async def _replace(stage, chance, end):
    server = _server_in_use(stage, chance)
    sockets = stage.sockets_on(server)
    await asyncio.to_thread(end, server)
    await server.come_up()
    return sockets


def _server_in_use(stage, chance):
    return chance.choices(stage.servers, [stage.sockets_on(s) + 0.01 for s in stage.servers])[0]


def _commits_sent(tap):
    return tap.seen["commits sent"]


def _connections_to(stage, node):
    return sum(len(tap.open_pipes()) for tap in stage.taps if tap.redis_port == node.port)


async def _during(seconds, count):
    """How much `count` grows in that time, or a little longer if it has not grown at all."""
    before, deadline = count(), time.monotonic() + LIE_IN_WAIT
    await asyncio.sleep(seconds)
    while count() == before and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    return count() - before
