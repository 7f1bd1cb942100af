"""One socket's place at a table."""

from collections.abc import Callable
from typing import Protocol

from vorhand.tables.roles import Role
from vorhand_protocol.errors import Reason


class Outlet(Protocol):
    @property
    def send(self) -> Callable[[bytes], None]:
        """Never waits: a socket that cannot keep up is dropped."""

    def refuse(self, message_id: str | None, reason: Reason) -> None: ...


class Viewer:
    __slots__ = ("identity", "invited", "outlet", "queued", "role", "send")

    def __init__(self, outlet: Outlet, identity: str, *, invited: bool) -> None:
        self.outlet = outlet
        self.send = outlet.send
        self.identity = identity
        self.invited = invited
        self.role = Role()
        # Its moves that wait for the table.
        self.queued = 0
