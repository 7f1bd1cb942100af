"""One socket's place at a table."""

from collections.abc import Callable

from vorhand.hosting.frames import Outlet
from vorhand.hosting.limits.payers import Payer
from vorhand.tables.roles import Role
from vorhand.tables.state import Table

# May refuse a move that is made between games or without a seat. Cards are never held up by it.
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
        # While it is in the table's audience, which keeps its role up to date.
        self.is_present = False
        self.role = Role()
        # Its moves that wait for the table.
        self.queued = 0
        self.is_operator = False
        # The identities whose chat it is not sent.
        self.blocked: frozenset[str] = frozenset()
        self.check: MoveCheck | None = None
