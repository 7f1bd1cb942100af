"""The host of a private table can take it back, whatever a deputy has done with it."""

from msgspec.structs import replace

from vorhand.tables import seating
from vorhand.tables.state import HostClaim, Seat, Table
from vorhand_protocol.errors import NotOffered, Refused


def reclaim(table: Table, identity: str) -> Table:
    """Makes the claimant the host again. If they have no seat, they get one between games."""
    claim = table.host_claim
    if claim is None or claim.identity != identity:
        raise Refused(NotOffered())
    if (seat := table.seat_of(identity)) is not None:
        return _with_host(table, identity, table.occupant(seat).player)
    player = claim.player
    if player is None:
        table, player = seating.with_column_for(table, identity)
    claim = replace(claim, player=player, is_waiting=True)
    table = replace(table, host=player, host_claim=claim)
    return seat_host(table) if table.dealt is None else table


def seat_host(table: Table) -> Table:
    """Seats the host whose claim is waiting. Call it only between games."""
    assert table.host_claim is not None
    identity, former_seat = table.host_claim.identity, table.host_claim.seat
    # They may have taken a seat by its link while they waited.
    if (seat := table.seat_of(identity)) is not None:
        return _with_host(table, identity, table.occupant(seat).player)
    member = replace(table.members[table.host], holder=identity)
    table = seating.stop_looking(table, identity).with_member(table.host, member)
    table = table.with_seat(_seat_for_host(table, former_seat), Seat(table.host))
    return _with_host(table, identity, table.host)


def _with_host(table: Table, identity: str, player: int) -> Table:
    # If a deputy has made the table public, keep a claim: `with_host_claim` would make no new one.
    claim = (
        HostClaim(identity, player, table.seat_of(identity) or 0) if table.options.public else None
    )
    return replace(table, host=player, host_claim=claim, host_was_reissued=False).with_new_offers()


def _seat_for_host(table: Table, former: int) -> int:
    """By preference: the host's seat if a link gave it away, an empty, a computer's, `former`."""
    players = [seat and seat.player for seat in table.seats]
    for wanted in (table.host, None):
        if wanted in players:
            return players.index(wanted)
    people = table.humans()
    return max(range(len(players)), key=lambda n: (n not in people, n == former))
