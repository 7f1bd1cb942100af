"""What the operator sets for the web server on the command line."""

from dataclasses import dataclass, field
from pathlib import Path

from vorhand.web.addresses import Network
from vorhand.web.limits import Limits
from vorhand_protocol.personal import Notice

# What the client's build writes.
STATIC = Path(__file__).parent / "static"


@dataclass(frozen=True)
class WebSettings:
    limits: Limits = field(default_factory=Limits)
    # Proxies whose X-Forwarded-For is believed.
    proxies: tuple[Network, ...] = ()
    # Who may read /metrics, besides the server's own machine.
    scrapers: tuple[Network, ...] = ()
    # Pages besides the server's own that may open sockets, such as https://club.example.
    origins: tuple[str, ...] = ()
    # The operator's legal texts, such as the privacy notice.
    notices: dict[Notice, str] = field(default_factory=dict)
    # Whether it listens on all of the machine's IPv4 addresses.
    listens_to_network: bool = False
