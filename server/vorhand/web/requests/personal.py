"""A person's own data, and the keys to what is theirs."""

from collections.abc import Collection

from vorhand.accounts import personal as regulars
from vorhand.accounts.account import read_account
from vorhand.accounts.approvals import is_approved, withdraw_approval
from vorhand.hosting import keys
from vorhand.hosting.logs import own_keys
from vorhand.hosting.logs.charged_store import free_of_charge
from vorhand.hosting.privacy import personal
from vorhand.hosting.rooms import upkeep as room_upkeep
from vorhand.hosting.sheets import upkeep as sheet_upkeep
from vorhand.hosting.tables import storage
from vorhand.moderation import personal as moderation
from vorhand.store.interface import Store
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.errors import AccountRefused, NotOffered, Refused
from vorhand_protocol.personal import ErasurePreview, GetKeys, Keys, PreviewErasure
from vorhand_protocol.to_client import Done, MyData
from vorhand_protocol.to_server import EraseMe, GetMyData

COST = 20


@handler
async def get_my_data(request: GetMyData, caller: Caller) -> MyData:
    caller.spend(COST)
    return await data_of(caller.hub.store, caller.identity, request.cursor, request.id)


async def data_of(store: Store, identity: str, cursor: str | None, request_id: str) -> MyData:
    page = await personal.read_page(store, identity, cursor)
    regular = await regulars.read_regular(store, identity)
    sheets = await sheet_upkeep.read_data(store, identity) if cursor is None else ()
    rooms = await room_upkeep.read_data(store, identity) if cursor is None else ()
    conduct = await moderation.read_data(store, identity) if cursor is None else None
    return MyData(request_id, *page, sheets=sheets, rooms=rooms, moderation=conduct, **regular)


@handler
async def preview_erasure(request: PreviewErasure, caller: Caller) -> ErasurePreview:
    caller.spend(COST)
    return await regulars.preview_erasure(caller.hub.store, caller.identity, request.id)


@handler
async def erase_me(request: EraseMe, caller: Caller) -> Done:
    caller.spend(COST)
    if await read_account(caller.hub.store, caller.identity) is not None:
        # That takes the password: see `delete_account`.
        raise Refused(AccountRefused("has_account"))
    await erase_traces(caller, caller.identity, request.own_names)
    return Done(request.id)


async def erase_traces(caller: Caller, identity: str, own_names: Collection[str] | None) -> None:
    hub = caller.hub
    with free_of_charge():
        await caller.services.moderation.erase(identity, keep_reported=identity == caller.identity)
        if await is_approved(hub.store, identity):
            await withdraw_approval(hub, identity)
    async for owner in regulars.erase_traces(hub.store, identity, own_names):
        if (table_id := storage.table_id_of(owner)) != owner:
            hub.tables.reread_everywhere(table_id)
        else:
            hub.logs.documents.reread_everywhere(owner)


@handler
async def get_keys(request: GetKeys, caller: Caller) -> Keys:
    caller.spend(COST_OF_READING)
    if request.of == "table":
        live, _ = caller.at_table()
        table = live.table
        if (seat := table.seat_of(caller.identity)) is None or table.fixture is not None:
            raise Refused(NotOffered())
        # By column, since a seat link can hand one on to any number of people.
        owner, holder = live.owner, str(table.occupant(seat).player)
        first, watch = table.invitation_digest, table.watch_digest
    else:
        reader = caller.at_sheet()
        owner, holder, kept = reader.document.owner, caller.identity, reader.document.state
        first, watch = kept.write_digest, kept.watch_digest
        if not reader.may_write:
            key = await own_keys.issue(caller.hub.store, owner, holder, caller.key_seed, watch)
            return Keys(request.id, None, key)
    key = await own_keys.issue(caller.hub.store, owner, holder, caller.key_seed, first, watch)
    return Keys(request.id, key, keys.watch_key_of(key))
