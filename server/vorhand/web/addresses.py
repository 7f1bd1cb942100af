"""Which address a request comes from, as far as that can be believed."""

import ipaddress
import logging
import re
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

log = logging.getLogger(__name__)
Network = ipaddress.IPv4Network | ipaddress.IPv6Network
# Of containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL_ADAPTER = re.compile(
    r"(?i)^(docker|br-|veth|virbr|lx[cd]|vboxnet|vmnet|u?tun|tap|wg|zt)"
    r"|virtualbox|vmware|hyper-v|vpn|wireguard|wintun|tailscale|zerotier"
)
_PROXY_HEADERS = {"x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded", "via"}
_ADDRESS: web.RequestKey[str | None] = web.RequestKey("address")


class Addresses:
    def __init__(self, proxies: tuple[Network, ...]) -> None:
        self._proxies = proxies
        self._has_unmarked_proxy = False

    def of(self, request: web.Request) -> str | None:
        """The address that limits go by. None on the server's own machine, for load tests."""
        if _ADDRESS not in request:
            request[_ADDRESS] = self._find(request)
        return request[_ADDRESS]

    def _find(self, request: web.Request) -> str | None:
        if comes_directly_from(request, ()) and self._is_really_local(request):
            return None
        peer = _parse(request.remote or "")
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        # From the right, since a client can put anything on the left.
        while self._is_proxy(peer) and forwarded:
            earlier = _parse(forwarded.pop())
            if earlier is None:
                break
            peer = earlier
        return _limit_key(peer)

    def of_peer(self, host: str) -> str | None:
        """The address before any request. None for a proxy or this machine, which many share."""
        peer = _parse(host)
        return (
            None if peer is None or peer.is_loopback or self._is_proxy(peer) else _limit_key(peer)
        )

    def _is_proxy(self, peer: ipaddress.IPv4Address | ipaddress.IPv6Address | None) -> bool:
        return peer is not None and any(peer in proxy for proxy in self._proxies)

    def _is_really_local(self, request: web.Request) -> bool:
        """False behind a tunnel or a proxy that adds no header, which only the Host header shows.

        A visitor can forge that header, so once one such socket is seen no request counts as local.
        """
        if self._has_unmarked_proxy:
            return False
        if _calls_own_machine(request):
            return True
        if request.path == "/ws":
            self._has_unmarked_proxy = True
            log.warning(
                "A proxy on this machine does not say who its visitors are, so they all count as "
                "one address. Have it set X-Forwarded-For, and name it with --trusted-proxy."
            )
        return False


def comes_directly_from(request: web.Request, networks: tuple[Network, ...]) -> bool:
    """From the server's own machine or one of the networks, and through no proxy."""
    peer = _parse(request.remote or "")
    return (
        peer is not None
        and (peer.is_loopback or any(peer in network for network in networks))
        and not _PROXY_HEADERS & set(map(str.lower, request.headers))
    )


def _calls_own_machine(request: web.Request) -> bool:
    transport = request.transport
    listening = None if transport is None else transport.get_extra_info("sockname")
    try:
        called = urlsplit(f"//{request.host}")
        page = urlsplit(request.headers.get("Origin", "//localhost"))
        is_own_port = listening is None or (called.port or 80) == listening[1]
    except ValueError:
        return False
    return is_own_port and _is_local(called.hostname or "") and _is_local(page.hostname or "")


def _is_local(host: str) -> bool:
    address = _parse(host)
    return host == "localhost" if address is None else address.is_loopback or address.is_unspecified


def _limit_key(peer: ipaddress.IPv4Address | ipaddress.IPv6Address | None) -> str:
    if isinstance(peer, ipaddress.IPv6Address):
        # One subscriber gets a whole /64, and could take a new address for each request.
        return str(ipaddress.ip_network((peer, 64), strict=False))
    return str(peer)


# Opening a socket looks at its address several times, and a restart opens thousands at once.
@lru_cache(maxsize=512)
def _parse(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(text.strip())
    except ValueError:
        return None
    return (isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped) or address


def addresses_for_others() -> list[str]:
    """This machine's addresses that other devices may reach, the likeliest first."""
    own = [
        (bool(_VIRTUAL_ADAPTER.search(card.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for card in ifaddr.get_adapters()
        for ip in card.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [ip for _, _, ip in sorted(own)]
