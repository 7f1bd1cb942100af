"""Who sits where: joining, leaving, seat links and onlookers."""

from collections.abc import Collection

from msgspec.structs import replace

from vorhand.tables.state import HostClaim, ListMember, Seat, SeatLink, Table, Watcher
from vorhand_protocol.errors import NotOffered, OverLimit, Refused, WrongKey, WrongSeat
from vorhand_protocol.table import DEFAULT_LEVEL, ComputerLevel, Options

MAX_PLAYERS = 50
# List columns are permanent, so those past this many need the host; see `check_new_place`.
PLACES_FOR_ANYONE = 30
MAX_LOOKS_ASKED = 20
MAX_INVITATIONS = 50


def sit(table: Table, holder: str | None, level: ComputerLevel = DEFAULT_LEVEL) -> Table:
    """Seats a person, or with None a computer. Whoever sat here before keeps their totals."""
    table, player = with_column_for(table, holder, level)
    if holder is not None:
        table = stop_looking(table, holder)
    if table.is_claimed_by(holder) and player == table.own_host and not table.options.public:
        table = replace(table, host_claim=None)
    return table.with_seat(table.seats.index(None), Seat(player))


def with_column_for(
    table: Table, holder: str | None, level: ComputerLevel = DEFAULT_LEVEL
) -> tuple[Table, int]:
    seated = {seat.player for seat in table.seats if seat}
    free = [player for player in range(len(table.members)) if player not in seated]
    newcomer = ListMember(holder, level=level)
    own = (p for p in free if replace(table.members[p], has_played=False) == newcomer)
    unused = (player for player in free if not table.members[player].has_played)
    player = next(own, None)
    if player is None:
        player = next(unused, len(table.members))
        if player >= MAX_PLAYERS:
            raise Refused(OverLimit("players"))
        if player == table.host:
            # The number is reused, and the host's powers must not come with it.
            heir = table.host_seat()
            table = replace(table, host=player if heir is None else table.occupant(heir).player)
        if table.host_claim is not None and player == table.host_claim.player:
            table = replace(table, host_claim=replace(table.host_claim, player=None))
        table = table.with_member(player, newcomer)
    return table, player


def with_host_claim(table: Table) -> Table:
    """Notes the host's right to reclaim a private table. Call it before the host loses control."""
    holder = table.members[table.host].holder
    if table.host_claim or table.options.public or table.own_host is None or holder is None:
        return table
    return replace(table, host_claim=HostClaim(holder, table.host, table.seat_of(holder) or 0))


def before_new_options(table: Table, by: int, options: Options) -> Table:
    """A table that a deputy makes public stays the host's, until the host sets its options."""
    if table.occupant(by).player == table.own_host:
        return replace(table, host_claim=None)
    return with_host_claim(table) if options.public else table


def check_new_place(before: Table, after: Table, online: Collection[str], *, invited: bool) -> None:
    """The list's last places need the invitation, and the host there in person, not a deputy.

    It is no part of `sit`, since the log records neither a viewer's key nor who was online.
    """
    newcomer = after.occupant(before.seats.index(None)).player
    if newcomer < PLACES_FOR_ANYONE or after.members[newcomer].has_played:
        return
    seat = before.host_seat()
    is_seated = seat is not None and before.occupant(seat).player == before.own_host
    if not (invited and is_seated and before.members[before.host].holder in online):
        raise Refused(OverLimit("players"))


def vacate(table: Table, seat: int) -> Table:
    _require(seat < len(table.seats) and table.seats[seat] is not None)
    if table.occupant(seat).player == table.host:
        table = with_host_claim(table)
    return table.with_seat(seat, None).with_new_offers()


def void_invitation(table: Table, by: int) -> Table:
    """Sets a digest that no key hashes to. Players get keys of their own that stand for it."""
    # A deputy could otherwise lock out the host.
    if table.occupant(by).player != table.own_host:
        raise Refused(NotOffered())
    if (count := table.invitations + 1) > MAX_INVITATIONS:
        raise Refused(OverLimit("keys"))
    return with_invitations_voided(table, count)


def with_invitations_voided(table: Table, count: int) -> Table:
    return replace(table, invitation_digest=f"{table.watch_digest} {count}", invitations=count)


def has_hold_on(table: Table, identities: Collection[str]) -> bool:
    """Whether one of them could play on here, or come back without the invitation."""
    players = {seat.player for seat in table.seats if seat and not seat.is_shut_out}
    has_seat = any(table.members[player].holder in identities for player in players)
    return has_seat or table.options.public or any(map(table.is_claimed_by, identities))


def shut_out(table: Table, identities: Collection[str]) -> Table:
    """Stand-ins take these people's seats. All seat links are voided: they may know any of them."""
    for number, holder in table.humans().items():
        table = table.changing_seat(number, link=None)
        if holder in identities:
            table = table.changing_seat(number, stand_in=True, on_break=True, is_shut_out=True)
    if any(map(table.is_claimed_by, identities)):
        table = replace(table, host_claim=None)
    if table.members[table.host].holder in identities:
        heir = table.host_seat()
        host = table.host if heir is None else table.occupant(heir).player
        table = replace(table, host=host, host_was_reissued=heir is None)
    table = replace(table, options=replace(table.options, public=False))
    return with_invitations_voided(table, table.invitations + 1).with_new_offers()


def let_in(table: Table, identities: Collection[str]) -> Table:
    for number, holder in table.humans().items():
        if holder in identities:
            table = table.changing_seat(number, is_shut_out=False)
    return table.with_new_offers()


def mark_absent(table: Table, absent: Collection[int]) -> Table:
    for seat in table.humans():
        table = table.changing_seat(seat, absent=seat in absent)
    return table


def swap(table: Table, seat: int, other: int) -> Table:
    _require(seat != other and max(seat, other) < len(table.seats))
    swapped = table.with_seat(seat, table.seats[other]).with_seat(other, table.seats[seat])
    return swapped.with_new_offers()


def issue_link(table: Table, by: int, seat: int, key_digest: str) -> Table:
    as_host = by == table.host_seat() and table.dealt is None
    _require(seat == by or (as_host and seat in table.humans()))
    return table.changing_seat(seat, link=SeatLink(key_digest, table.occupant(by).player))


def usable_links(table: Table) -> dict[str, int]:
    """Seats by their link's hash. A host's link to another's seat would show that hand, so it works
    only between games."""
    return {
        seat.link.key_digest: number
        for number, seat in enumerate(table.seats)
        if seat and seat.link and (table.dealt is None or seat.link.by == seat.player)
    }


def use_link(table: Table, identity: str, key_digest: str) -> Table:
    number = usable_links(table).get(key_digest)
    if number is None:
        raise Refused(WrongKey())
    seat = table.occupant(number)
    assert seat.link is not None
    if seat.player == table.host != seat.link.by:
        table = replace(with_host_claim(table), host_was_reissued=True)
    elif seat.link.by == seat.player and table.is_claimed_by(table.members[seat.player].holder):
        assert table.host_claim is not None
        table = replace(table, host_claim=replace(table.host_claim, identity=identity))
    member = replace(table.members[seat.player], holder=identity)
    table = stop_looking(table, identity).with_member(seat.player, member)
    reissued = seat.reissued or seat.link.by != seat.player
    table = table.changing_seat(number, stand_in=False, on_break=False, is_shut_out=False)
    return table.changing_seat(number, link=None, reissued=reissued)


def seats_without_onlooker(table: Table) -> list[int]:
    return [number for number in table.humans() if table.occupant(number).onlooker is None]


def looked_at_by(table: Table, identity: str) -> int | None:
    for number, seat in enumerate(table.seats):
        if seat and seat.onlooker and seat.onlooker.identity == identity:
            return number
    return None


def ask_to_look(table: Table, identity: str, seat: int) -> Table:
    _require(seat in seats_without_onlooker(table))
    # One request a game, or an onlooker could pass on cards in the name sent with a request.
    if identity in table.asked_to_look or len(table.asked_to_look) >= MAX_LOOKS_ASKED:
        raise Refused(OverLimit("looks"))
    table = replace(table, asked_to_look=(*table.asked_to_look, identity))
    return table.changing_seat(seat, onlooker=Watcher(identity))


def allow_look(table: Table, seat: int) -> Table:
    onlooker = table.occupant(seat).onlooker
    assert onlooker is not None
    return table.changing_seat(seat, onlooker=Watcher(onlooker.identity, allowed=True))


def end_look(table: Table, seat: int) -> Table:
    # New offers, so that an `allow_look` still on its way cannot admit the next who asks.
    return table.changing_seat(seat, onlooker=None).with_new_offers()


def stop_looking(table: Table, identity: str) -> Table:
    seat = looked_at_by(table, identity)
    return table if seat is None else end_look(table, seat)


def _require(seat_fits: bool) -> None:
    if not seat_fits:
        raise Refused(WrongSeat())
