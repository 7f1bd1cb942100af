"""Who is connected to this process, for the operator's page."""

from collections.abc import Sequence

from vorhand.hosting.hub import Hub
from vorhand.operating.places import table_place
from vorhand.operating.status import LISTED, Whereabouts, own_report
from vorhand.tables.views import player_key
from vorhand.tournaments.state import ROOM_NAME, entrant_key
from vorhand.web.caller import Caller
from vorhand_protocol.operating import Place


def report_on(hub: Hub, callers: Sequence[Caller]) -> bytes:
    # Of a person's several tabs, one at a table or in a room is shown.
    shown = {it.identity: it for it in callers if it.following.table or it.following.room}
    for caller in callers:
        shown.setdefault(caller.identity, caller)
    return own_report(hub, frozenset(shown), map(_whereabouts, list(shown.values())[:LISTED]))


def _whereabouts(caller: Caller) -> Whereabouts:
    identity = caller.identity
    if caller.following.table is not None:
        live = caller.following.table[0]
        table, names = live.table, live.facts.names
        seat = table.seat_of(identity)
        name = "" if seat is None else names.get(player_key(table.occupant(seat).player), "")
        return Whereabouts(identity, name, table_place(live.id, names))
    if caller.following.room is not None:
        room = caller.following.room[0].live
        texts, entrant = room.document.names, room.room.entrant_of(identity)
        name = "" if entrant is None else texts.get(entrant_key(entrant), "")
        return Whereabouts(identity, name, Place("room", room.id, texts.get(ROOM_NAME, "")))
    return Whereabouts(identity)
