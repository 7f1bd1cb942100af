"""A person's own data, and the keys to what is theirs."""

from collections.abc import Collection

from vorhand.accounts import account
from vorhand.hosting import keys
from vorhand.hosting.groups.personal_data import catch_up_with
from vorhand.hosting.groups.shutting_out import shut_out
from vorhand.hosting.logs import own_keys
from vorhand.hosting.privacy.erasure import erase_everywhere, read_own_names
from vorhand.hosting.privacy.export import export_page
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms import personal_data as room_data
from vorhand.hosting.sheets import personal_data as sheet_data
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.errors import AccountRefused, NotOffered, Refused, Unavailable
from vorhand_protocol.personal import ErasurePreview, GetKeys, Keys, PreviewErasure
from vorhand_protocol.to_client import MyData
from vorhand_protocol.to_server import EraseMe, GetMyData

# In messages.
COST_OF_READING_ALL = 20


@handler
async def get_my_data(request: GetMyData, caller: Caller) -> MyData:
    caller.spend(COST_OF_READING_ALL)
    return await data_of(caller, caller.identity, request.cursor, request.id)


async def data_of(caller: Caller, identity: str, cursor: str | None, request_id: str) -> MyData:
    kinds, store = caller.services.stored_kinds, caller.hub.store
    return MyData(request_id, **await export_page(kinds, store, identity, cursor))


@handler
async def preview_erasure(request: PreviewErasure, caller: Caller) -> ErasurePreview:
    caller.spend(COST_OF_READING_ALL)
    kinds, store, identity = caller.services.stored_kinds, caller.hub.store, caller.identity
    await sheet_data.index_format_1(store)
    sheets = await sheet_data.read_stored(store, identity)
    shared = [each for each in sheets if each.others]
    names = {name.casefold(): name for each in shared for name in each.erasable.values()}
    own = set(map(str.casefold, await read_own_names(kinds, store, identity))) if names else set()
    own_rooms, shared_rooms = await room_data.count_directed(store, identity)
    open_rooms = await room_data.read_open_tries(store, identity)
    return ErasurePreview(
        request.id,
        own_sheets=len(sheets) - len(shared),
        shared_sheets=len(shared),
        names=tuple(names[key] for key in sorted(names)),
        own_names=tuple(names[key] for key in sorted(names) if key in own),
        own_rooms=own_rooms,
        shared_rooms=shared_rooms,
        open_tries=sum(room.entrant_of(identity) is not None for room in open_rooms),
    )


@handler
async def erase_me(request: EraseMe, caller: Caller) -> None:
    caller.spend(COST_OF_READING_ALL)
    if await account.read_account(caller.hub.store, caller.identity) is not None:
        # Erasing an account needs its password, which only `delete_account` asks for.
        raise Refused(AccountRefused("has_account"))
    await erase(caller, caller.identity, request.own_names)


async def erase(caller: Caller, identity: str, own_names: Collection[str] | None) -> None:
    services, hub = caller.services, caller.hub
    if own_names is None:
        own_names = await read_own_names(services.stored_kinds, hub.store, identity)
    groups = await catch_up_with(caller.hub.logs, identity)
    erasure = Erasure(
        hub.store, identity, services.announce, own_names, identity != caller.identity
    )
    await erase_everywhere(services.stored_kinds, erasure)
    for group in groups:
        # An erasure must succeed while play is paused too. The shutting out then happens later.
        with unless_refused(Unavailable):
            await shut_out(hub.rooms, group.id)


@handler
async def get_keys(request: GetKeys, caller: Caller) -> Keys:
    caller.spend(COST_OF_READING)
    if request.of == "table":
        live, _ = caller.at_table()
        table = live.table
        if (seat := table.seat_of(caller.identity)) is None or table.fixture is not None:
            raise Refused(NotOffered())
        # Keys are counted by the list's column. A seat link can hand a column on to any number
        # of people, who could otherwise use up the table's keys.
        owner, holder = live.owner, str(table.occupant(seat).player)
        invitation, watch = table.invitation_digest, table.watch_digest
    else:
        reader = caller.at_sheet()
        owner, holder, state = reader.document.owner, caller.identity, reader.document.state
        invitation, watch = state.write_digest, state.watch_digest
        if not reader.access.role.may_write:
            key = await own_keys.issue(caller.hub.store, owner, holder, caller.key_seed, watch)
            return Keys(request.id, None, key)
    key = await own_keys.issue(caller.hub.store, owner, holder, caller.key_seed, invitation, watch)
    return Keys(request.id, key, keys.watch_key_of(key))
