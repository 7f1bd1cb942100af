"""What makes a table part of a tournament, and the moves that only the server makes there."""

from vorhand_protocol.base import Tagged, Value

# Holds the seat of an entrant who has no device yet, or has left. No identity looks like it.
NOBODY = "-"


class Orders(Value, frozen=True):
    """All that the room wants of a table. Later ones replace earlier ones whole."""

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
    room: str
    series: int
    number: int
    orders: Orders
    grace: int
    time_bank: int
    # In duplicate, what each deal's seed is derived from. It is never shown.
    shared_seed: str | None = None
    # Milliseconds taken from each player's bank, as pairs.
    spent: tuple[tuple[int, int], ...] = ()
    overtime_since: int | None = None
    # How much of `Table.progress` the room has stored.
    reported: int = 0

    def bank_of(self, player: int) -> int:
        return max(self.time_bank * 1000 - dict(self.spent).get(player, 0), 0)


class Instruct(Tagged, frozen=True):
    orders: Orders


class Reported(Tagged, frozen=True):
    progress: int


class DealNow(Tagged, frozen=True):
    """The wait for those who are not ready is over."""


class Overtime(Tagged, frozen=True):
    """The player on turn begins to draw on the time bank."""


class Forfeit(Tagged, frozen=True):
    """The declarer is absent, and has named no game."""


class Close(Tagged, frozen=True):
    """The operator ends a table that is no tournament's, for good."""


Duty = Instruct | Reported | DealNow | Overtime | Forfeit | Close
