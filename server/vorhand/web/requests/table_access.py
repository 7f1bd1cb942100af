"""Which tables a caller may see, with or without a link's key."""

from vorhand.hosting.logs.own_keys import digest_meant
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.store.interface import StoreUnavailable
from vorhand.tables.roles import may_enter
from vorhand.web.caller import Caller
from vorhand_protocol.errors import NoSuchTable, Refused
from vorhand_protocol.room_errors import RoomRefusal


async def table_open_to(caller: Caller, table_id: str, key: str | None) -> LiveTable:
    with caller.limiting_guesses():
        live = await caller.hub.tables.get(table_id)
        table = live.table
        digest = await link_digest(caller, live, key)
        public = caller.services.operating.switches.public_tables
        if not may_enter(table, caller.identity, digest, honours_public=public):
            raise Refused(NoSuchTable())
    if table.is_sealed_to(caller.identity):
        raise Refused(RoomRefusal("sealed"))
    return live


async def link_digest(caller: Caller, live: LiveTable, key: str | None) -> str | None:
    """The hash of the table's own link that `key` stands for. A player's copy counts as it."""
    table = live.table
    originals = table.invitation_digest, table.watch_digest
    try:
        return await digest_meant(caller.hub.store, live.owner, key, originals)
    except StoreUnavailable:
        # A seated player needs no key, so an unreadable one must not keep them from their table.
        if may_enter(table, caller.identity, None):
            return None
        raise
