"""How much one socket and one address may ask. The limits lie well above real play."""

import ipaddress
import time
from typing import NamedTuple

from aiohttp import web

MAX_FRAME_BYTES = 4096
# Unsent bytes at which a client counts as having stopped reading.
MAX_BACKLOG_BYTES = 512 * 1024
# Messages refused in a row for their rate, after which the socket is cut off.
MAX_IGNORED_REFUSALS = 200

Network = ipaddress.IPv4Network | ipaddress.IPv6Network


class Rate(NamedTuple):
    per_second: float
    burst: float


class Limits(NamedTuple):
    # Per socket.
    messages: Rate = Rate(20, 100)
    # Per person.
    chat: Rate = Rate(0.5, 5)
    analyses: Rate = Rate(0.5, 40)
    # Per address: a hall of 400 may bring several devices each and open all tables at once.
    sockets_per_address: int = 2000
    connections: Rate = Rate(100, 4000)
    tables: Rate = Rate(0.2, 500)
    uploads: Rate = Rate(0.1, 20)
    api: Rate = Rate(20, 500)
    guesses: Rate = Rate(1, 500)
    analyses_per_address: Rate = Rate(1, 200)
    # Per process.
    analyses_waiting: int = 32
    sockets: int = 50_000
    # Seconds without a sign of life before a socket is pinged. After twice more it is dropped.
    silence: float = 15.0


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = rate.burst
        self._at = time.monotonic()

    def left(self) -> float:
        now, (per_second, burst) = time.monotonic(), self._rate
        self._tokens = min(burst, self._tokens + (now - self._at) * per_second)
        self._at = now
        return self._tokens

    def take(self, cost: float = 1) -> bool:
        if self.left() < cost:
            return False
        self._tokens -= cost
        return True

    def is_full(self) -> bool:
        return self.left() >= self._rate.burst


class Allowances:
    """A token bucket for each key. Full ones can be forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_key: dict[str, Allowance] = {}

    def __getitem__(self, key: str) -> Allowance:
        if key not in self._by_key:
            self._by_key[key] = Allowance(self._rate)
        return self._by_key[key]

    def forget_full(self) -> None:
        self._by_key = {key: each for key, each in self._by_key.items() if not each.is_full()}


def address_of(request: web.Request, proxies: tuple[Network, ...]) -> str | None:
    """The address that limits go by; None for the server's own machine, which load tests use."""
    peer = _parse(request.remote or "")
    forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    if comes_directly_from(request, ()):
        return None
    # From the right, since a client can put anything on the left.
    while peer is not None and any(peer in proxy for proxy in proxies) and forwarded:
        earlier = _parse(forwarded.pop())
        if earlier is None:
            break
        peer = earlier
    if isinstance(peer, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(ipaddress.ip_network((peer, 64), strict=False))
    return str(peer)


def comes_directly_from(request: web.Request, networks: tuple[Network, ...]) -> bool:
    """From the server's own machine or one of the networks, and through no proxy."""
    peer = _parse(request.remote or "")
    return (
        peer is not None
        and (peer.is_loopback or any(peer in network for network in networks))
        and not _PROXY_HEADERS & set(map(str.lower, request.headers))
    )


_PROXY_HEADERS = {"x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via"}


def _parse(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped) or address
