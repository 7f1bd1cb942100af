"""What makes a table part of a tournament, and the moves that only the server makes there."""

from vorhand_protocol.base import Tagged, Value

# Stands as the holder of a seat whose entrant has no device yet, or has left. No identity equals
# it.
NOBODY = "-"


class Orders(Value, frozen=True):
    """What a room tells one of its tables to do. Newer orders replace older ones entirely."""

    revision: int
    # By player number.
    entrants: tuple[int, ...]
    holders: tuple[str, ...]
    # The player numbers by seat, from the next round on.
    seats: tuple[int, ...]
    last_round: int
    paused: bool = False
    ends_at: int | None = None
    # In duplicate, the deals that every table has played.
    boards: int = 0
    abandoned: bool = False


class Fixture(Value, frozen=True):
    """A tournament table's place in its room, its latest orders, and its players' time banks."""

    room: str
    series: int
    number: int
    orders: Orders
    grace: int
    time_bank: int
    # In duplicate, what each deal's seed is derived from. It is never shown.
    shared_seed: str | None = None
    # Pairs of a player number and the milliseconds taken from that player's time bank.
    spent: tuple[tuple[int, int], ...] = ()
    overtime_since: int | None = None
    # How much of `Table.progress` the room has stored.
    reported: int = 0
    # One entrant plays the room's deals against two computers, at their own pace.
    is_try: bool = False

    def bank_of(self, player: int) -> int:
        return max(self.time_bank * 1000 - dict(self.spent).get(player, 0), 0)


class Instruct(Tagged, frozen=True):
    """The room sends new orders."""

    orders: Orders


class Reported(Tagged, frozen=True):
    """The room has stored the table's results up to this `Table.progress`."""

    progress: int


class DealNow(Tagged, frozen=True):
    """The wait for those who are not ready is over."""


class Overtime(Tagged, frozen=True):
    """The player on turn begins to draw on the time bank."""


class Forfeit(Tagged, frozen=True):
    """The declarer is absent, and has named no game."""


class Close(Tagged, frozen=True):
    """The operator ends a table that is no tournament's, for good."""


class MarkAbsent(Tagged, frozen=True):
    """The people in these seats, and no others, are gone from the table's page."""

    seats: tuple[int, ...]


class VoidInvitations(Tagged, frozen=True):
    """After a restore, voids the invitation again: it had been voided `count` times in all."""

    count: int


class ShutOut(Tagged, frozen=True):
    """The table's group voids the invitation, and stand-ins take over from these people."""

    identities: tuple[str, ...]
    # If set, undoes the shut-out: these people are members again and may retake their seats.
    is_lifted: bool = False


ServerMove = (
    Instruct
    | Reported
    | DealNow
    | Overtime
    | Forfeit
    | Close
    | MarkAbsent
    | VoidInvitations
    | ShutOut
)
