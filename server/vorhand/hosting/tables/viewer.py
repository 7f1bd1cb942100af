"""One socket that follows a table, as a player or a spectator."""

from collections.abc import Callable

from vorhand.hosting.frames import Outlet
from vorhand.hosting.limits.payers import Payer
from vorhand.tables.roles import Role
from vorhand.tables.state import Table

# May raise Refused for a move between games or without a seat. Moves within a game skip it.
MoveCheck = Callable[[Table, object], None]


class Viewer:
    __slots__ = (
        "blocked",
        "check",
        "identity",
        "invited",
        "is_operator",
        "is_present",
        "outlet",
        "payer",
        "queued",
        "role",
    )

    def __init__(
        self, outlet: Outlet, identity: str, *, invited: bool, payer: Payer | None = None
    ) -> None:
        self.payer = payer
        self.outlet = outlet
        self.identity = identity
        self.invited = invited
        # True while the viewer is in the table's audience, which keeps `role` up to date.
        self.is_present = False
        self.role = Role()
        # How many of the viewer's moves wait in the table's queue.
        self.queued = 0
        self.is_operator = False
        # The identities whose chat lines the viewer is not sent.
        self.blocked: frozenset[str] = frozenset()
        self.check: MoveCheck | None = None
