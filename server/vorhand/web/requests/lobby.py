"""Finding and opening tables."""

from functools import partial

from msgspec.structs import replace

from vorhand.moderation import blocks
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.to_client import Lobby, Opened
from vorhand_protocol.to_server import GetLobby, Open, QuickMatch, UnlistTable


@handler
async def open_table(request: Open, caller: Caller) -> Opened:
    caller.spend_on_opening()
    opened = await caller.hub.tables.open(
        caller.identity, request.name, request.options, request.computers, level=request.level
    )
    return Opened(request.id, *opened)


@handler
async def quick_match(request: QuickMatch, caller: Caller) -> Opened:
    caller.spend_on_opening()
    must_avoid = partial(blocks.is_any_between, caller.hub.store, caller.identity)
    return await caller.hub.lobby.quick_match(caller.identity, request.name, request.id, must_avoid)


@handler
async def get_lobby(request: GetLobby, caller: Caller) -> Lobby:
    caller.spend(COST_OF_READING)
    lobby = await caller.hub.lobby.lobby_for(caller.identity, request.id)
    is_public = caller.services.operating.switches.public_tables
    return lobby if is_public else replace(lobby, open=(), playing=())


@handler
async def unlist_table(request: UnlistTable, caller: Caller) -> None:
    caller.spend(COST_OF_READING)
    await caller.hub.lobby.unlist(caller.identity, request.table)
