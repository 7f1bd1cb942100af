"""How much one socket and one address may ask. The limits lie well above real play."""

from typing import NamedTuple, get_args

from vorhand.hosting.limits.allowances import Rate as Rate
from vorhand.hosting.limits.payers import Payer, Resource
from vorhand_protocol.errors import Malformed, OverLimit, Refused

MAX_FRAME_BYTES = 4096
# Unsent bytes at which a client counts as having stopped reading.
MAX_BACKLOG_BYTES = 512 * 1024
# A socket is cut off once its messages over the rate outnumber its accepted ones by this many.
MAX_IGNORED_REFUSALS = 200
# Rows of each list that are not counted against `Limits.rows`, so that an evening's list is free.
FREE_ROWS = 100
# The most rows that one request is charged: less than the burst, so that any list can be read.
MOST_ROWS = 20_000


class Limits(NamedTuple):
    # Per socket.
    messages: Rate = Rate(20, 100)
    # Per person.
    chat: Rate = Rate(0.5, 5)
    analyses: Rate = Rate(0.5, 40)
    analyses_waiting: int = 32
    # Per player at a table: moves between games that could be repeated for ever.
    repeats: Rate = Rate(0.1, 60)
    # Per address at a table, for spectators: taking a seat, asking to see a hand, and chatting.
    seats: Rate = Rate(0.05, 30)
    looks: Rate = Rate(1 / 60, 6)
    asides: Rate = Rate(0.5, 10)
    # Per address: a hall of 400 may bring several devices each and open all tables at once.
    sockets_per_address: int = 2000
    connections: Rate = Rate(100, 4000)
    tables: Rate = Rate(0.2, 500)
    uploads: Rate = Rate(0.1, 20)
    api: Rate = Rate(20, 500)
    guesses: Rate = Rate(1, 500)
    analyses_per_address: Rate = Rate(1, 200)
    reports: Rate = Rate(1 / 300, 30)
    # Tables that the address's rooms open: a tournament of 2,000 has 500 in each series.
    room_tables: Rate = Rate(0.5, 1500)
    # Bytes written to the store.
    storage: Rate = Rate(8_000, 96_000_000)
    # Rows of long lists that the server works through for the address.
    rows: Rate = Rate(100, 30_000)
    # The address's share of the event loop's time: this for moves, and as much for other requests.
    time_share: float = 0.1
    # Connections that are not WebSockets. A browser opens up to six.
    plain_per_address: int = 2500
    # Per process: connections that are not WebSockets, and those that are.
    plain: int = 10_000
    sockets: int = 50_000
    # Seconds without a sign of life before a socket is pinged. Three times that drops it.
    silence: float = 15.0
    # Seconds for a request's headers to arrive. Proxies keep an idle connection for two minutes.
    first_request_within: float = 15.0
    next_request_within: float = 150.0

    def pools(self) -> dict[Resource, Rate]:
        """The limits that the people at one address draw on together."""
        pools = {kind: getattr(self, kind) for kind in get_args(Resource)}
        return pools | {"analyses": self.analyses_per_address}


def spend_on_rows(payer: Payer, rows: int, times: int = 1) -> None:
    """Call it before working through a list of so many rows, so many times."""
    cost = min((rows - FREE_ROWS) * times, MOST_ROWS)
    if cost > 0 and not payer.take("rows", cost):
        raise Refused(OverLimit("messages"))


def malformed(error: object) -> Malformed:
    """Cut short, since a decoder's message may quote all that the client sent."""
    return Malformed(str(error)[:200])
