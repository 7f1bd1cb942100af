"""A person's data across tables, sheets, rooms and the account: handing it out, and erasing it."""

from collections.abc import AsyncIterator, Collection
from typing import TypedDict

from vorhand.accounts.account import erase_account, read_account
from vorhand.accounts.approvals import forget_unused_approval
from vorhand.accounts.ratings import read_rating
from vorhand.accounts.seasons import delete_season, read_seasons_of
from vorhand.hosting.privacy import personal
from vorhand.hosting.rooms import upkeep as room_upkeep
from vorhand.hosting.sheets import upkeep as sheet_upkeep
from vorhand.hosting.tables import storage
from vorhand.store.interface import Store
from vorhand_protocol.accounts import AccountInfo
from vorhand_protocol.personal import ErasurePreview
from vorhand_protocol.profiles import Rating
from vorhand_protocol.seasons import OwnSeason


class RegularsData(TypedDict):
    account: AccountInfo | None
    rating: Rating | None
    seasons: tuple[OwnSeason, ...]


async def read_regular(store: Store, identity: str) -> RegularsData:
    account = await read_account(store, identity)
    return RegularsData(
        account=account.info(identity) if account else None,
        rating=await read_rating(store, identity),
        seasons=await read_seasons_of(store, identity),
    )


async def preview_erasure(store: Store, identity: str, request_id: str) -> ErasurePreview:
    await sheet_upkeep.index_format_1(store)
    sheets = await sheet_upkeep.read_traces(store, identity)
    shared = [each for each in sheets if each.others]
    names = {name.casefold(): name for each in shared for name in each.erasable.values()}
    own = set(map(str.casefold, await read_own_names(store, identity))) if names else set()
    own_rooms, shared_rooms = await room_upkeep.count_directed(store, identity)
    return ErasurePreview(
        request_id,
        own_sheets=len(sheets) - len(shared),
        shared_sheets=len(shared),
        names=tuple(names[key] for key in sorted(names)),
        own_names=tuple(names[key] for key in sorted(names) if key in own),
        own_rooms=own_rooms,
        shared_rooms=shared_rooms,
    )


async def erase_traces(
    store: Store, identity: str, own_names: Collection[str] | None = None
) -> AsyncIterator[str]:
    """Yields the owner of each sheet, table and room once it is clean."""
    if own_names is None:
        own_names = await read_own_names(store, identity)
    # Sheets first: a repeat after an interruption finds the own names only while the rest is there.
    async for owner in sheet_upkeep.erase(store, identity, own_names):
        yield owner
    async for table_id in personal.erase(store, identity):
        yield storage.owner_of(table_id)
    async for owner in room_upkeep.erase(store, identity):
        yield owner


async def read_own_names(store: Store, identity: str) -> set[str]:
    """A sheet does not know which column is whose, so it goes by the names used elsewhere."""
    names = await personal.read_names_given(store, identity)
    names |= await room_upkeep.read_names_given(store, identity)
    account = await read_account(store, identity)
    return names | ({account.name} if account else set())


async def erase_regular(store: Store, identity: str) -> None:
    """The rating stays, without a name, as logs do: the ratings of others rest on it."""
    for each in await read_seasons_of(store, identity):
        await delete_season(store, each.season, identity)
    await forget_unused_approval(store, identity)
    await erase_account(store, identity)
