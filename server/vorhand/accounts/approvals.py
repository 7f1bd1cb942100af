"""Whom the operator has approved to open rated rooms. At first that is nobody."""

from collections.abc import Callable

from vorhand.accounts.cells import Cell
from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.refusals import unless_refused
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.storage import approved_rooms_of, rooms_of
from vorhand.store.interface import Store
from vorhand.tournaments import directors
from vorhand.tournaments.draft import RoomDraft
from vorhand_protocol.errors import NoSuchTable, TableBroken

PREFIX = "approval:"
# A ranking, by when they were granted.
APPROVALS = "approvals"
MOST_READ = 1_000_000


async def grant_approval(rooms: Rooms, identity: str) -> None:
    """Also covers rooms that the person has already opened as rated. Safe to repeat."""
    await store_approval(rooms.logs.store, identity)
    await _tell_rooms(rooms, identity, directors.approve)


async def withdraw_approval(rooms: Rooms, identity: str) -> None:
    """Ratings earned so far stay, but their rooms add no more. Repeating it does no harm."""
    await _cell(rooms.logs.store, identity).delete()
    await _tell_rooms(rooms, identity, directors.withdraw_approval)


async def list_approvals(store: Store) -> list[str]:
    """The identities, newest first."""
    ranking = await store.read_ranking(APPROVALS, MOST_READ)
    return [owner.removeprefix(PREFIX) for owner, _ in ranking]


async def is_approved(store: Store, identity: str) -> bool:
    return await _cell(store, identity).read() is not None


async def store_approval(store: Store, identity: str) -> None:
    await _cell(store, identity).update(lambda since: since or now_ms())


async def erase(rooms: Rooms | None, erasure: Erasure) -> None:
    """Rooms cannot be changed by a command (`rooms` is None) or while play is paused. If a room is
    then still rated by this approval, the approval stays for the operator to find and withdraw.
    """
    store, identity = erasure.store, erasure.identity
    if rooms is not None and not rooms.logs.health.is_paused and await is_approved(store, identity):
        await withdraw_approval(rooms, identity)
    elif not await store.read_ranking(approved_rooms_of(identity), 1):
        await _cell(store, identity).delete()


async def _tell_rooms(rooms: Rooms, identity: str, tell: Callable[[RoomDraft, str], None]) -> None:
    # Both are needed: the first lacks rooms of format 1, the second lacks an erased person's rooms.
    names = approved_rooms_of(identity), rooms_of(identity)
    store = rooms.logs.store
    owners = {owner for name in names for owner, _ in await store.read_ranking(name, MOST_READ)}
    for owner in owners:
        with unless_refused(NoSuchTable, TableBroken):
            live = await rooms.get(id_of(owner))
            await live.perform("", "", lambda draft: tell(draft, identity))


def _cell(store: Store, identity: str) -> Cell[int]:
    return Cell(store, PREFIX + identity, int, lambda since: {APPROVALS: since})
