"""A regular's own data beyond the tables: handing it out, and erasing it."""

from typing import TypedDict

from vorhand.regulars.account import erase_account, read_account
from vorhand.regulars.ratings import read_rating
from vorhand.regulars.seasons import delete_season, read_seasons_of
from vorhand.store.interface import Store
from vorhand_protocol.accounts import AccountInfo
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


async def erase_regular(store: Store, identity: str) -> None:
    """The rating stays, without a name, as logs do: the ratings of others rest on it."""
    for each in await read_seasons_of(store, identity):
        await delete_season(store, each.season, identity)
    await erase_account(store, identity)
