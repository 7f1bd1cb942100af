"""What someone is at a table, and which table moves that opens to them."""

from vorhand.tables import seating
from vorhand.tables.state import Table
from vorhand_protocol.base import Value
from vorhand_protocol.view import Offer

_IN_A_TOURNAMENT = frozenset(("ready", "step_away", "come_back"))


class Role(Value, frozen=True):
    """Viewers with equal roles have equal views."""

    seat: int | None = None
    # The seat over whose shoulder a spectator looks, or asks to.
    looking: int | None = None
    # Whether a spectator came with the invitation.
    invited: bool = False


def role_of(table: Table, identity: str, *, invited: bool) -> Role:
    seat = table.seat_of(identity)
    if seat is not None:
        return Role(seat)
    return Role(None, seating.looked_at_by(table, identity), invited)


def may_enter(table: Table, identity: str, key_digest: str | None) -> bool:
    links = [seat.link.key_digest for seat in table.seats if seat and seat.link]
    return (
        table.options.public
        # Its id is told only to those in the room.
        or table.fixture is not None
        or key_digest in (table.invitation_digest, table.watch_digest, *links)
        or any(member.holder == identity for member in table.members)
    )


def table_offers(table: Table, role: Role) -> tuple[Offer, ...]:
    offers = _to_spectator(table, role) if role.seat is None else _to_player(table, role.seat)
    if table.fixture is not None:
        offers = [(offer, is_open) for offer, is_open in offers if offer in _IN_A_TOURNAMENT]
    return tuple([offer for offer, is_open in offers if is_open])


def _to_spectator(table: Table, role: Role) -> list[tuple[Offer, bool]]:
    welcome = role.invited or table.options.public
    return [
        ("sit", welcome and None in table.seats and not table.finished),
        ("use_seat_link", bool(seating.usable_links(table))),
        ("ask_to_look", role.looking is None and bool(seating.open_shoulders(table))),
        ("end_look", role.looking is not None),
    ]


def _to_player(table: Table, number: int) -> list[tuple[Offer, bool]]:
    seat, running = table.occupant(number), not table.finished
    offers: list[tuple[Offer, bool]] = [
        ("step_away", running and not seat.stand_in),
        ("come_back", seat.stand_in),
        ("ask_stand_in", running and not seat.stand_in),
        ("issue_seat_link", True),
        ("allow_look", seat.onlooker is not None and not seat.onlooker.allowed),
        ("end_look", seat.onlooker is not None),
        ("call_last_round", running and table.has_begun and table.last_round is None),
    ]
    if table.dealt is None:
        is_host, between_rounds = number == table.host_seat(), table.between_rounds
        hosting = running and is_host
        offers += [
            ("ready", running and seat.entropy is None),
            ("leave", between_rounds),
            ("rematch", table.finished),
            ("add_computer", hosting and None in table.seats),
            ("remove", hosting and between_rounds),
            ("swap_seats", hosting and between_rounds),
            ("set_options", hosting),
            ("finish", hosting),
            ("settle_up", is_host and bool(table.carried)),
        ]
    return offers
