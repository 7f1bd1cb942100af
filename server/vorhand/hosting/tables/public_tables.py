"""The public tables of this process at which a player is present."""

from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from msgspec.structs import replace

from vorhand.hosting.tables import storage
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.tables.waiting import would_deal_to_leaver
from vorhand_protocol.to_client import Listing

LISTED = 50
# Tables by id, grouped by the address of one of their players.
ByAddress = dict[str | None, dict[str, LiveTable]]


class PublicTables:
    def __init__(self) -> None:
        self._open: ByAddress = {}
        self._full: ByAddress = {}
        # Where each listed table is filed.
        self._listed: dict[str, tuple[ByAddress, str | None]] = {}

    def relist(self, live: LiveTable) -> None:
        table = live.table
        is_attended = live.ended is None and live.attendance.here.online
        is_listed = is_attended and table.options.public and not table.finished
        is_listed = is_listed and not would_deal_to_leaver(table, live.attendance.online)
        wanted = (self._open if None in table.seats else self._full) if is_listed else None
        tables, address = self._listed.get(live.id, (None, None))
        if wanted is tables:
            return
        if tables is not None:
            del self._listed[live.id], tables[address][live.id]
            if not tables[address]:
                del tables[address]
        if wanted is not None:
            address = _address_of(live)
            wanted.setdefault(address, {})[live.id] = live
            self._listed[live.id] = wanted, address

    def listings(self) -> tuple[Listing, ...]:
        return tuple(
            _listing_of(live) for tables in (self._open, self._full) for live in _by_turns(tables)
        )


def _listing_of(live: LiveTable) -> Listing:
    facts = live.facts
    listing = storage.TableSummary.of(facts.state.table).listing(
        live.id, facts.names, facts.state.since
    )
    operators, programs = facts.presence.operators, facts.presence.programs
    if not operators and not programs:
        return listing
    people = facts.state.table.humans()
    seats = [
        player and replace(player, operator=who in operators, program=who in programs)
        for seat, player in enumerate(listing.seats)
        for who in [people.get(seat)]
    ]
    return replace(listing, seats=tuple(seats))


def _address_of(live: LiveTable) -> str | None:
    players = map(live.audience.sockets_of, live.table.humans().values())
    payer = next((sockets[0].payer for sockets in players if sockets), None)
    return None if payer is None else payer.address.name


def _by_turns(tables: ByAddress) -> Iterator[LiveTable]:
    """One table of each address, then a second, so that no address can fill the lobby."""
    rounds = zip_longest(*(its.values() for its in islice(tables.values(), LISTED)))
    return islice(filter(None, chain.from_iterable(rounds)), LISTED)
