"""Complete views as frames. Each part is encoded once, however many views it is in."""

import struct

from msgspec import Raw
from msgspec.msgpack import Encoder

from vorhand.tables import views
from vorhand.tables.changes import TableFacts
from vorhand.tables.roles import Role
from vorhand.tables.views import Fields
from vorhand_protocol.view import View

_encode = Encoder().encode
_MAP_16 = 0xDE
_VIEW_HEADER = struct.pack("!BH", _MAP_16, len(View.__struct_fields__))


def _entries(fields: Fields) -> bytes:
    """A msgpack map without its header, so that it can be joined to others."""
    return _encode(fields)[1 if len(fields) < 16 else 3 :]


class Snapshots:
    __slots__ = ("_facts", "_public", "_table")

    def __init__(self) -> None:
        self._facts: TableFacts | None = None
        self._table = self._public = b""

    def view(self, facts: TableFacts, role: Role) -> View:
        """The role's view, already in msgpack."""
        known, state = self._facts, facts.state
        if facts is not known:
            if (
                known is None
                or known.state.table is not state.table
                or known.names is not facts.names
                or known.presence is not facts.presence
            ):
                self._table = _entries(views.table_fields(state.table, facts.names, facts.presence))
            play = _entries(views.play_fields(state, facts.presence))
            self._facts, self._public = facts, _VIEW_HEADER + self._table + play
        return Raw(self._public + _entries(views.own_fields(state, role)))  # type: ignore[return-value]
