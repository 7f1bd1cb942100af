"""A viewer's role at a table, and the table moves that each role is offered."""

from collections.abc import Iterator

from vorhand.tables import seating
from vorhand.tables.lists import has_unsettled_leaver
from vorhand.tables.state import Table
from vorhand_protocol.base import Value
from vorhand_protocol.view import Offer

_IN_A_TOURNAMENT = frozenset(("ready", "step_away", "come_back"))
# A known deal is for one person, so no offer may let another in.
_WITH_A_GIVEN_DEAL = frozenset(("ready", "rematch"))


class Role(Value, frozen=True, cache_hash=True):
    """Viewers with equal roles have equal views."""

    seat: int | None = None
    # The seat whose hand a spectator sees, or has asked to see.
    looking: int | None = None
    # Whether a spectator came with the invitation.
    invited: bool = False
    # Whether a spectator is the host who may take the table back.
    has_claim: bool = False


PLAYER_AT = tuple(Role(seat) for seat in range(5))


def role_of(table: Table, identity: str, *, invited: bool) -> Role:
    seat = table.seat_of(identity)
    if seat is not None:
        return PLAYER_AT[seat]
    return Role(None, seating.looked_at_by(table, identity), invited, table.is_claimed_by(identity))


def may_enter(
    table: Table, identity: str, key_digest: str | None, *, honours_public: bool = True
) -> bool:
    links = [seat.link.key_digest for seat in table.seats if seat and seat.link]
    return (
        (table.options.public and honours_public)
        # A tournament table needs no key, since only those in the room learn its id.
        or table.fixture is not None
        or key_digest in (table.invitation_digest, table.watch_digest, *links)
        or any(member.holder == identity for member in table.members)
        or table.is_claimed_by(identity)
    )


def table_offers(table: Table, role: Role) -> tuple[Offer, ...]:
    offers = _to_spectator(table, role) if role.seat is None else _to_player(table, role.seat)
    if table.closed:
        return tuple(offer for offer in offers if offer == "settle_up")
    if table.is_try:
        return tuple(offer for offer in offers if offer == "ready")
    if table.fixture is not None:
        return tuple(filter(_IN_A_TOURNAMENT.__contains__, offers))
    if table.given_deal is not None:
        return tuple(filter(_WITH_A_GIVEN_DEAL.__contains__, offers))
    return tuple(offers)


def _to_spectator(table: Table, role: Role) -> Iterator[Offer]:
    if (role.invited or table.options.public) and None in table.seats and not table.finished:
        yield "sit"
    if role.has_claim:
        yield "ask_stand_in" if table.is_host_waiting else "reclaim"
    if seating.usable_links(table):
        yield "use_seat_link"
    if role.looking is not None:
        yield "end_look"
    elif seating.seats_without_onlooker(table):
        yield "ask_to_look"


def _to_player(table: Table, number: int) -> list[Offer]:
    seat, running = table.occupant(number), not table.finished
    offers: list[Offer] = []
    if seat.is_shut_out:
        return offers
    if seat.stand_in:
        offers.append("come_back")
    elif running:
        offers += ("step_away", "ask_stand_in")
    offers.append("issue_seat_link")
    if seat.onlooker is not None:
        offers += ("end_look",) if seat.onlooker.allowed else ("allow_look", "end_look")
    if running and table.last_round is None and table.has_begun:
        offers.append("call_last_round")
    if table.dealt is not None:
        return offers
    is_displaced = table.host_claim is not None and seat.player != table.own_host
    if is_displaced and table.is_claimed_by(table.members[seat.player].holder):
        offers.append("reclaim")
    if not running:
        offers.append("rematch")
    elif seat.entropy is None:
        offers.append("ready")
    if table.between_rounds:
        offers.append("leave")
    if number == table.host_seat():
        offers += _to_host(table)
    return offers


def _to_host(table: Table) -> Iterator[Offer]:
    if not table.finished:
        if None in table.seats:
            yield "add_computer"
        if table.between_rounds:
            yield from ("remove", "swap_seats")
        yield from ("set_options", "finish")
    is_owed = table.finished and any(account.cents for account in table.accounts)
    if table.carried or table.paid or is_owed:
        yield "settle_up"
    if has_unsettled_leaver(table):
        yield "settle_player"
