"""Whom the operator has approved to open rated rooms. At first that is nobody."""

from collections.abc import Callable
from typing import NamedTuple

from vorhand.accounts.cells import Cell
from vorhand.hosting.clock import now_ms
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.storage import approved_rooms_of, room_id_of, rooms_of
from vorhand.store.interface import SetRank, Store
from vorhand.tournaments import directors
from vorhand.tournaments.draft import Draft
from vorhand_protocol.errors import NoSuchTable, Refused, TableBroken

PREFIX = "approval:"
# A ranking, by when they were granted.
APPROVALS = "approvals"
MOST_READ = 1_000_000


class Approval(NamedTuple):
    identity: str
    since: int


async def grant_approval(rooms: Rooms, identity: str) -> None:
    """Their rooms that are still marked as rated count too. Repeating it does no harm."""
    await store_approval(rooms.logs.store, identity)
    await _tell_rooms(rooms, identity, directors.approve)


async def withdraw_approval(rooms: Rooms, identity: str) -> None:
    """Ratings earned so far stay, and their rooms change no more. Repeating it does no harm."""
    await _cell(rooms.logs.store, identity).delete()
    await _tell_rooms(rooms, identity, directors.withdraw_approval)


async def list_approvals(store: Store) -> list[Approval]:
    """Newest first."""
    ranking = await store.read_ranking(APPROVALS, MOST_READ)
    return [Approval(owner.removeprefix(PREFIX), since) for owner, since in ranking]


async def is_approved(store: Store, identity: str) -> bool:
    return await _cell(store, identity).read() is not None


async def store_approval(store: Store, identity: str) -> None:
    await _cell(store, identity).update(lambda since: since or now_ms())


async def erase(rooms: Rooms | None, erasure: Erasure) -> None:
    """A command has no `rooms` to tell. It leaves an approval by which a room is still rated, so
    that the operator can find it and withdraw it.
    """
    store, identity = erasure.store, erasure.identity
    if rooms is not None and await is_approved(store, identity):
        await withdraw_approval(rooms, identity)
    elif not await store.read_ranking(approved_rooms_of(identity), 1):
        await _cell(store, identity).delete()


async def _tell_rooms(rooms: Rooms, identity: str, tell: Callable[[Draft, str], None]) -> None:
    # Rooms from format 1 are only in the second, and the rooms of an erased person in the first.
    names = approved_rooms_of(identity), rooms_of(identity)
    store = rooms.logs.store
    owners = {owner for name in names for owner, _ in await store.read_ranking(name, MOST_READ)}
    for owner in owners:
        try:
            live = await rooms.get(room_id_of(owner))
            await live.perform("", "", lambda draft: tell(draft, identity))
        except Refused as refusal:
            if refusal.reason not in (NoSuchTable(), TableBroken()):
                raise


def _cell(store: Store, identity: str) -> Cell[int]:
    return Cell(store, PREFIX + identity, int, lambda since: [SetRank(APPROVALS, since)])
