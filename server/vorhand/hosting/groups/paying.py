"""Keeps the payments for a group's lists in its ledger, so that none is entered in two places."""

from vorhand.hosting.privacy import kept_for
from vorhand.store.interface import Store
from vorhand_protocol.errors import NotAllowed, Refused
from vorhand_protocol.moves import SettlePlayer, SettleUp
from vorhand_protocol.sheet import ClearCarried

PAYING_MOVES = frozenset((SettleUp, SettlePlayer, ClearCarried))


async def check_keeps_own_money(store: Store, owner: str) -> None:
    """Raises Refused if a group has this table or sheet."""
    if await kept_for.is_kept(store, owner):
        raise Refused(NotAllowed("paid_in_group_ledger"))
