"""The system's real `redis-server` on loopback: alone, under Sentinel, or as a cluster."""

import secrets
import signal
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import redis

from tests.support.ports import HOST, free_port

SERVICE = "vorhand"
SLOTS = 16384


def wait_until(condition: Callable[[], object], what: str, timeout: float = 60) -> None:
    deadline = time.monotonic() + timeout
    while time.monotonic() < deadline:
        with suppress(redis.ConnectionError, redis.TimeoutError):
            if condition():
                return
        time.sleep(0.02)
    raise TimeoutError(f"Gave up waiting until {what}")


class _Running:
    def start(self) -> None:
        raise NotImplementedError

    def kill(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()


class RedisServer(_Running):
    """Settings are those of redis.conf, with underscores for hyphens. Restarts keep the port."""

    def __init__(self, folder: Path, **settings: object) -> None:
        self.folder = folder
        self.port = free_port()
        self.frozen = False
        self._password = str(settings.get("requirepass", ""))
        self._process: subprocess.Popen[bytes] | None = None
        settings = {
            "bind": HOST,
            "port": self.port,
            "dir": f'"{folder.resolve()}"',
            "logfile": "redis.log",
            "save": '""',
            "appendonly": "yes",
            "appendfsync": "always",
            "repl_diskless_sync_delay": 0,
        } | settings
        folder.mkdir(parents=True, exist_ok=True)
        # A file, because Sentinel records each server's new role in it.
        self._config = folder.resolve() / "redis.conf"
        self._config.write_text(
            "".join(f"{name.replace('_', '-')} {value}\n" for name, value in settings.items())
        )

    @property
    def address(self) -> str:
        return f"{HOST}:{self.port}"

    @property
    def url(self) -> str:
        credentials = f":{self._password}@" if self._password else ""
        return f"redis://{credentials}{self.address}"

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def answering(self) -> bool:
        return self.running and not self.frozen

    def call(self, *command: str | bytes | int) -> Any:
        """Runs one command and returns its raw reply."""
        connection: Any = redis.Connection(  # type: ignore[no-untyped-call]
            host=HOST, port=self.port, password=self._password, protocol=2, driver_info=None
        )
        try:
            connection.send_command(*command)
            return connection.read_response()
        finally:
            connection.disconnect()

    def replica_ports(self) -> list[int]:
        """The replicas that follow this server, if it is a master."""
        role = self.call("ROLE")
        return [int(replica[1]) for replica in role[2]] if role[0] == b"master" else []

    def start(self) -> None:
        assert not self.running
        self._process = subprocess.Popen(self._command_line(), stdin=subprocess.DEVNULL)
        wait_until(lambda: not self.running or self.call("PING"), "Redis answers")
        assert self.running, f"Redis did not start: see {self.folder / 'redis.log'}"

    def stop(self) -> None:
        self.thaw()
        self._end(signal.SIGTERM)

    def kill(self) -> None:
        self._end(signal.SIGKILL)

    def freeze(self) -> None:
        self._signal(signal.SIGSTOP)
        self.frozen = True

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)
        self.frozen = False

    def _command_line(self) -> list[str]:
        return ["redis-server", str(self._config)]

    def _signal(self, number: int) -> None:
        if self._process:
            self._process.send_signal(number)

    def _end(self, number: int) -> None:
        self._signal(number)
        if self._process:
            self._process.wait()
        self.frozen = False


class Sentinel(RedisServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, appendonly="no")
        self.id = secrets.token_hex(20)

    def watch(
        self, servers: list[RedisServer], sentinels: list["Sentinel"], password: object
    ) -> None:
        """Names everyone in advance, which saves the seconds that discovery takes."""
        master, *replicas = servers
        lines = [
            f"myid {self.id}",
            f"monitor {SERVICE} {HOST} {master.port} 2",
            f"down-after-milliseconds {SERVICE} 1000",
            f"failover-timeout {SERVICE} 2000",
            *([f"auth-pass {SERVICE} {password}"] if password else []),
            *(f"known-replica {SERVICE} {HOST} {replica.port}" for replica in replicas),
            *(
                f"known-sentinel {SERVICE} {HOST} {other.port} {other.id}"
                for other in sentinels
                if other is not self
            ),
        ]
        with self._config.open("a") as config:
            config.writelines(f"sentinel {line}\n" for line in lines)

    def master_port(self) -> int:
        return int(self.call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", SERVICE)[1])

    def sees_everyone(self) -> bool:
        watched = [
            self.call("SENTINEL", "MASTER", SERVICE),
            *self.call("SENTINEL", "REPLICAS", SERVICE),
            *self.call("SENTINEL", "SENTINELS", SERVICE),
        ]
        return all(report[report.index(b"runid") + 1] for report in watched) and not any(
            b"disconnected" in report[report.index(b"flags") + 1] for report in watched
        )

    def _command_line(self) -> list[str]:
        return [*super()._command_line(), "--sentinel"]


class _Group(_Running):
    servers: list[RedisServer]

    def replicas_of(self, master: RedisServer) -> list[RedisServer]:
        ports = master.replica_ports()
        return [server for server in self.servers if server.port in ports]

    def kill(self) -> None:
        for server in self.servers:
            server.kill()

    def hurry(self) -> None:
        """Or the sentinels would take ten seconds to make a former master a replica."""
        for sentinel in getattr(self, "sentinels", ()):
            sentinel.call("SENTINEL", "DEBUG", "INFO-PERIOD", 500, "PUBLISH-PERIOD", 400)

    def _server_at(self, port: int) -> RedisServer:
        return next(server for server in self.servers if server.port == port)


def _wait_for_replicas(master: RedisServer, count: int) -> None:
    wait_until(lambda: master.call("WAIT", count, 50) >= count, "the replicas follow")


class SentinelGroup(_Group):
    """A master with its replicas, which all get `settings`, and three sentinels."""

    def __init__(self, folder: Path, replicas: int = 2, **settings: object) -> None:
        self._password = settings.get("requirepass")
        if self._password:
            settings["masterauth"] = self._password
        master = RedisServer(folder / "server-0", **settings)
        self.servers = [master] + [
            RedisServer(folder / f"server-{n + 1}", replicaof=f"{HOST} {master.port}", **settings)
            for n in range(replicas)
        ]
        self.sentinels = [Sentinel(folder / f"sentinel-{n}") for n in range(3)]
        for sentinel in self.sentinels:
            sentinel.watch(self.servers, self.sentinels, self._password)

    @property
    def url(self) -> str:
        credentials = f":{self._password}@" if self._password else ""
        addresses = ",".join(sentinel.address for sentinel in self.sentinels)
        return f"redis+sentinel://{credentials}{addresses}/{SERVICE}"

    @property
    def master(self) -> RedisServer:
        """The current master, as the first sentinel that answers sees it."""
        return self._server_at(next(s for s in self.sentinels if s.answering).master_port())

    @property
    def masters(self) -> list[RedisServer]:
        return [self.master]

    def start(self) -> None:
        for server in self.servers:
            server.start()
        _wait_for_replicas(self.servers[0], len(self.servers) - 1)
        for sentinel in self.sentinels:
            sentinel.start()
        wait_until(lambda: all(s.sees_everyone() for s in self.sentinels), "the sentinels watch")

    def kill(self) -> None:
        for sentinel in self.sentinels:
            sentinel.kill()
        super().kill()


class RedisCluster(_Group):
    """Three masters with one replica each, which all get `settings`."""

    def __init__(self, folder: Path, **settings: object) -> None:
        self._bus_ports = [free_port() for _ in range(6)]
        defaults: dict[str, object] = {
            "cluster_enabled": "yes",
            "cluster_node_timeout": 1000,
            # With so short a node timeout, the default would soon bar replicas from taking over.
            "cluster_replica_validity_factor": 0,
        }
        self.servers = [
            RedisServer(folder / f"server-{n}", cluster_port=port, **(defaults | settings))
            for n, port in enumerate(self._bus_ports)
        ]

    @property
    def url(self) -> str:
        return "redis+cluster://" + ",".join(server.address for server in self.servers)

    @property
    def masters(self) -> list[RedisServer]:
        """The current masters in slot order, as the first server that answers sees them."""
        ranges = sorted(next(s for s in self.servers if s.answering).call("CLUSTER", "SLOTS"))
        return [self._server_at(port) for port in dict.fromkeys(r[2][1] for r in ranges)]

    def start(self) -> None:
        masters, replicas = self.servers[:3], self.servers[3:]
        for epoch, server in enumerate(self.servers, 1):
            server.start()
            server.call("CLUSTER", "SET-CONFIG-EPOCH", epoch)
        for n, master in enumerate(masters):
            master.call("CLUSTER", "ADDSLOTSRANGE", SLOTS * n // 3, SLOTS * (n + 1) // 3 - 1)
        for n, server in enumerate(self.servers):
            for other, bus_port in zip(self.servers[:n], self._bus_ports, strict=False):
                server.call("CLUSTER", "MEET", HOST, other.port, bus_port)
        self._wait_until_all_list(b"master", 6)
        for master, replica in zip(masters, replicas, strict=True):
            replica.call("CLUSTER", "REPLICATE", master.call("CLUSTER", "MYID"))
        self._wait_until_all_list(b"slave", 3)
        for master in masters:
            _wait_for_replicas(master, 1)
        wait_until(
            lambda: all(b"cluster_state:ok" in s.call("CLUSTER", "INFO") for s in self.servers),
            "the cluster is up",
        )

    def _wait_until_all_list(self, role: bytes, count: int) -> None:
        wait_until(
            lambda: all(s.call("CLUSTER", "NODES").count(role) == count for s in self.servers),
            "the nodes know each other",
        )
