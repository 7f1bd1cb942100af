"""Reads the URL of a single Redis, a Sentinel group or a cluster."""

import re
from dataclasses import dataclass, field, replace
from typing import Any, Literal
from urllib.parse import unquote, urlsplit

from redis.asyncio.connection import SSLConnection, parse_url

from vorhand.store.interface import StoreUnfit

_FORMS = (
    "The Redis URL must look like redis://[user:password@]host[:port][/db], rediss://…, "
    "unix:///path, redis+sentinel://[user:password@]host:port[,host:port…]/service[/db] or "
    "redis+cluster://[user:password@]host:port[,host:port…]. Percent-encode special characters "
    "in a password, and any other @."
)

Address = tuple[str, int]


@dataclass(frozen=True)
class Endpoint:
    """One server, as the arguments of a redis-py connection."""

    options: dict[str, Any] = field(repr=False)

    @property
    def address(self) -> Address:
        """The host, or a socket's path, and the port."""
        host = self.options.get("path") or self.options.get("host", "localhost")
        return host, self.options.get("port", 6379)

    @property
    def uses_tls(self) -> bool:
        return self.options.get("connection_class") is SSLConnection

    def at(self, address: Address) -> "Endpoint":
        if address == self.address:
            return self
        return Endpoint(self.options | {"host": address[0], "port": address[1]})

    def __str__(self) -> str:
        return self.options.get("path") or "{}:{}".format(*self.address)


@dataclass(frozen=True)
class RedisUrl:
    kind: Literal["single", "sentinel", "cluster"]
    # How to connect to a data server. With Sentinel or a cluster, its address is found later.
    server: Endpoint
    # The sentinels, or some of the cluster's nodes.
    seeds: tuple[Endpoint, ...] = ()
    service: str = ""
    # How many replicas must confirm a write while others are down. None means all replicas.
    min_replicas: int | None = None

    @property
    def database(self) -> int:
        return int(self.server.options.get("db", 0))

    @property
    def location(self) -> str:
        hosts = ",".join(sorted(map(str, self.seeds))) or str(self.server)
        return f"redis:{self.service or hosts}/{self.database}"

    def with_database(self, database: int) -> "RedisUrl":
        return replace(self, server=Endpoint(self.server.options | {"db": database}))


def read_url(url: str) -> RedisUrl:
    try:
        return _read(url)
    except ValueError:
        # The error may quote any part of the URL, and so the password.
        raise StoreUnfit(_FORMS) from None


def _read(url: str) -> RedisUrl:
    schemes, _, rest = url.partition("://")
    # `urlsplit` may refuse a list of hosts that holds an IPv6 address.
    authority = re.split(r"[/?#]", rest)[0]
    parts = urlsplit(f"//{rest.removeprefix(authority)}")
    if "@" in parts.path + parts.query + parts.fragment:
        raise ValueError("part of the password would be taken for the host")
    scheme, _, kind = schemes.lower().partition("+")
    if not kind:
        if scheme != "unix":
            _database_in(parts.path)
        options: dict[str, Any] = dict(parse_url(url))
        min_replicas = _take_min_replicas(options)
        return RedisUrl("single", Endpoint(options), min_replicas=min_replicas)
    if scheme == "unix":
        raise ValueError("a socket leads to one server only")
    credentials, _, hosts = authority.rpartition("@")
    options = dict(parse_url(f"{scheme}://{credentials}@?{parts.query}"))
    min_replicas = _take_min_replicas(options)
    if kind == "cluster" and not _database_in(parts.path):
        server = Endpoint(options)
        return RedisUrl(
            "cluster", server, _endpoints(server, hosts, 6379), min_replicas=min_replicas
        )
    service, _, database = parts.path.removeprefix("/").partition("/")
    if kind == "sentinel" and service:
        login = {name: options.pop(f"sentinel_{name}", None) for name in ("username", "password")}
        sentinels = _endpoints(Endpoint(options | login | {"db": 0}), hosts, 26379)
        server = Endpoint({"db": _database_in(database)} | options)
        return RedisUrl("sentinel", server, sentinels, unquote(service), min_replicas)
    raise ValueError("no known form")


def _take_min_replicas(options: dict[str, Any]) -> int | None:
    given: str | None = options.pop("min_replicas", None)
    if given is not None and not given.isdecimal():
        raise StoreUnfit("In the Redis URL, min_replicas must be 0, 1 or another whole number.")
    return None if given is None else int(given)


def _database_in(path: str) -> int:
    return int(path.strip("/") or 0)


def _endpoints(template: Endpoint, hosts: str, default_port: int) -> tuple[Endpoint, ...]:
    endpoints = []
    for host in hosts.split(","):
        parts = urlsplit(f"//{host}")
        if not parts.hostname:
            raise ValueError("no host")
        endpoints.append(template.at((parts.hostname, parts.port or default_port)))
    return tuple(endpoints)
