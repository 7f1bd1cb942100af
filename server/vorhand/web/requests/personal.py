"""A person's own data."""

from vorhand.hosting import personal
from vorhand.web.caller import Caller, answer
from vorhand_protocol.to_client import Done, MyData
from vorhand_protocol.to_server import EraseMe, GetMyData

COST = 20


@answer.register
async def get_my_data(request: GetMyData, caller: Caller) -> MyData:
    caller.spend(COST)
    page = await personal.read_page(caller.hub.store, caller.identity, request.cursor)
    return MyData(request.id, *page)


@answer.register
async def erase_me(request: EraseMe, caller: Caller) -> Done:
    caller.spend(COST)
    async for table_id in personal.erase(caller.hub.store, caller.identity):
        caller.hub.reread_everywhere(table_id)
    return Done(request.id)
