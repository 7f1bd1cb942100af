"""A person's own data."""

from vorhand.hosting import personal, sheet_upkeep
from vorhand.hosting.rooms import upkeep as room_upkeep
from vorhand.regulars.account import read_account
from vorhand.regulars.personal import read_regular
from vorhand.web.caller import Caller, answer
from vorhand_protocol.errors import AccountRefused, Refused
from vorhand_protocol.to_client import Done, MyData
from vorhand_protocol.to_server import EraseMe, GetMyData

COST = 20


@answer.register
async def get_my_data(request: GetMyData, caller: Caller) -> MyData:
    caller.spend(COST)
    page = await personal.read_page(caller.hub.store, caller.identity, request.cursor)
    regular = await read_regular(caller.hub.store, caller.identity)
    is_first = request.cursor is None
    sheets = (
        await sheet_upkeep.read_names_typed(caller.hub.store, caller.identity) if is_first else ()
    )
    rooms = await room_upkeep.read_data(caller.hub.store, caller.identity) if is_first else ()
    return MyData(request.id, *page, sheets=sheets, rooms=rooms, **regular)


@answer.register
async def erase_me(request: EraseMe, caller: Caller) -> Done:
    caller.spend(COST)
    if await read_account(caller.hub.store, caller.identity) is not None:
        # That takes the password: see `delete_account`.
        raise Refused(AccountRefused("has_account"))
    await erase_traces(caller)
    return Done(request.id)


async def erase_traces(caller: Caller) -> None:
    async for table_id in personal.erase(caller.hub.store, caller.identity):
        caller.hub.reread_everywhere(table_id)
    for erase in (sheet_upkeep.erase, room_upkeep.erase):
        async for owner in erase(caller.hub.store, caller.identity):
            caller.hub.documents.reread_everywhere(owner)
