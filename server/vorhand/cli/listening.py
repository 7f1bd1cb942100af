"""The socket of a server, and the addresses that it shows."""

import ipaddress
import socket
import sys

import click
import segno

from vorhand.web.addresses import addresses_for_others
from vorhand.web.server import BACKLOG


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def urls_for_others(host: str, port: int) -> list[str]:
    address = ipaddress.ip_address(host)
    hosts = addresses_for_others() if address.is_unspecified else [host] * (not address.is_loopback)
    return [url_of(each, port) for each in hosts]


def own_url(host: str, port: int) -> str:
    """Loopback if possible: a browser stores keys by URL, so it must not vary by network."""
    if ipaddress.ip_address(host).is_unspecified:
        return url_of("::1" if ":" in host else "127.0.0.1", port)
    return url_of(host, port)


def print_qr_code(url: str) -> None:
    # The compact form needs block characters; the other is drawn with colours alone.
    has_blocks = sys.stdout.encoding.lower() == "utf-8"
    segno.make(url, micro=False).terminal(compact=has_blocks)
    click.echo()
