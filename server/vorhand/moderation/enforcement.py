"""What a sanction changes at a person's tables, in their rooms and in their account."""

import asyncio
from collections.abc import AsyncIterator

from msgspec import msgpack
from msgspec.structs import replace

from vorhand.accounts.account import change_account, read_account
from vorhand.hosting.groups import personal_data as group_data
from vorhand.hosting.hub import Hub
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.peer_messages import StoredChatLine
from vorhand.hosting.logs.records import NAMES
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms import personal_data as room_data
from vorhand.hosting.tables import personal_data, storage
from vorhand.hosting.tables.chat import read_chat
from vorhand.hosting.tables.command import Command
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tasks import with_store_timeout
from vorhand.store.interface import IndexChange, SetField, Store
from vorhand_protocol.errors import NoSuchTable, Reason, TableBroken
from vorhand_protocol.moves import Leave, StepAway


async def read_names(hub: Hub, identity: str) -> set[str]:
    """Every name under which others can see the person."""
    names = await room_data.read_names_given(hub.store, identity)
    names |= await group_data.read_names_given(hub.store, identity)
    async for _, found in personal_data.read_stored(hub.store, identity):
        names.update(found.all_names[key] for key in found.name_keys)
        names.update(said.line.name for said in found.lines)
    account = await read_account(hub.store, identity)
    return (names | ({account.name} if account else set())) - {""}


async def rename(hub: Hub, identity: str, name: str) -> None:
    if await read_account(hub.store, identity) is not None:
        await change_account(hub.store, identity, lambda account: replace(account, name=name))
    async for owner in rename_in_places(hub.store, identity, name):
        if (table_id := storage.table_id_of(owner)) != owner:
            hub.tables.reread_everywhere(table_id)
        else:
            hub.logs.peers.announce(owner)


async def rename_in_places(store: Store, identity: str, name: str) -> AsyncIterator[str]:
    """Yields the owner of each group, room and table that has changed."""
    async for owner in group_data.rename(store, identity, name):
        yield owner
    # Rooms first, since they hand names to their tables.
    async for owner in room_data.rename(store, identity, name):
        yield owner
    async for owner, found in personal_data.read_stored(store, identity):
        changes: list[IndexChange] = [
            SetField(NAMES, key, name.encode()) for key in found.name_keys
        ]
        for said in found.lines:
            signed = StoredChatLine(said.identity, replace(said.line, name=name))
            changes.append(SetField(storage.CHAT, said.line.id, msgpack.encode(signed)))
        if changes:
            await store.change(owner, changes)
            yield owner


async def remove_chat(hub: Hub, identity: str) -> None:
    for owner in await personal_data.tables_with(hub.store, identity):
        own = [said for said in await read_chat(hub.store, owner) if said.identity == identity]
        if changes := [SetField(storage.CHAT, said.line.id, None) for said in own]:
            await hub.store.change(owner, changes)
            hub.tables.reread_everywhere(storage.table_id_of(owner))
            log_deletion(owner, "a person's chat lines, by the operator")


async def free_seats(hub: Hub, identity: str) -> None:
    """The person leaves where the rules allow it. Elsewhere a stand-in takes over."""
    tables = await hub.store.read_ranking(storage.tables_of(identity), personal_data.MAX_TABLES)
    for owner in (owner for owner, at in tables if at):
        with unless_refused(NoSuchTable, TableBroken):
            live = await hub.tables.get(storage.table_id_of(owner))
            if await _outcome(live, identity, Leave()) is None:
                continue
            table = live.table
            if (seat := table.seat_of(identity)) is not None and not table.occupant(seat).stand_in:
                # By seat, like a timeout, since a move in the person's name may hit their limit.
                await _outcome(live, seat, StepAway())


async def _outcome(live: LiveTable, by: str | int, move: Leave | StepAway) -> Reason | None:
    outcome: asyncio.Future[Reason | None] = asyncio.Future()
    live.submit(Command(by, "", None, move, outcome=outcome))
    return await with_store_timeout(outcome)
