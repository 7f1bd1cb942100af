"""One socket that follows a table, as a player or a spectator."""

from collections.abc import Callable
from dataclasses import dataclass, field

from vorhand.hosting.frames import Outlet
from vorhand.hosting.limits.payers import Payer
from vorhand.tables.roles import Role
from vorhand.tables.state import Table

# May raise Refused for a move between games or without a seat. Moves within a game skip it.
MoveCheck = Callable[[Table, object], None]


@dataclass(slots=True, eq=False)
class Viewer:
    outlet: Outlet
    identity: str
    invited: bool
    payer: Payer | None = None
    # True while the viewer is in the table's audience, which keeps `role` up to date.
    is_present: bool = False
    role: Role = field(default_factory=Role)
    # How many of the viewer's moves wait in the table's queue.
    queued: int = 0
    is_operator: bool = False
    is_program: bool = False
    # The identities whose chat lines the viewer is not sent.
    blocked: frozenset[str] = frozenset()
    check: MoveCheck | None = None
