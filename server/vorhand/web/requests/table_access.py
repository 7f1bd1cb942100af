"""Which tables a caller may see, with or without a link's key."""

from vorhand.hosting.logs.own_keys import digest_meant
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.roles import may_enter
from vorhand.web.caller import Caller
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room_errors import RoomRefusal


async def table_open_to(caller: Caller, table_id: str, key: str | None) -> LiveTable:
    return _unless_sealed(await _table_known_to(caller, table_id, key), caller)


async def games_open_to(caller: Caller, table_id: str, key: str | None) -> tuple[LiveTable, int]:
    """Of somebody else's try, the caller may see the deals that they have played themselves."""
    live = await _table_known_to(caller, table_id, key)
    if not live.table.is_try or not live.table.is_sealed_to(caller.identity):
        return live, _unless_sealed(live, caller).table.games_open
    room = await caller.hub.rooms.get(live.table.its_fixture.room)
    if not (boards := room.overview.boards_open_to(caller.identity)):
        raise Refused(RoomRefusal("sealed"))
    return live, min(boards, live.table.games_open)


async def is_in_a_try(caller: Caller, live: LiveTable) -> bool:
    """Whether the caller has yet to finish the deals of which `live` is a try."""
    if not live.table.is_sealed_to(caller.identity):
        return not live.table.finished
    room = await caller.hub.rooms.get(live.table.its_fixture.room)
    return room.overview.boards_open_to(caller.identity) < room.room.settings.deals


def _unless_sealed(live: LiveTable, caller: Caller) -> LiveTable:
    if live.table.is_sealed_to(caller.identity):
        raise Refused(RoomRefusal("sealed"))
    return live


async def _table_known_to(caller: Caller, table_id: str, key: str | None) -> LiveTable:
    with caller.limiting_guesses():
        live = await caller.hub.tables.get(table_id)
        table = live.table
        digest = await link_digest(caller, live, key)
        public = caller.services.operating.switches.public_tables
        if not may_enter(table, caller.identity, digest, honours_public=public):
            raise Refused(NoSuchTable())
    return live


async def link_digest(caller: Caller, live: LiveTable, key: str | None) -> str | None:
    """The digest of the table's original key for which `key` stands; see `own_keys`."""
    table = live.table
    originals = table.invitation_digest, table.watch_digest
    try:
        return await digest_meant(caller.hub.store, live.owner, key, originals)
    except StoreUnavailable:
        # A seated player needs no key, so an unreadable one must not keep them from their table.
        if may_enter(table, caller.identity, None):
            return None
        raise
