"""Tournament rooms as a stored kind."""

from collections.abc import Awaitable, Callable

from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.document_expiry import DocumentExpiry, ReasonsToKeep
from vorhand.hosting.privacy.kinds import Export, HandOver, StoredKind
from vorhand.hosting.rooms import later_links, personal_data
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.rooms.storage import PLAYED, ROOM, UNPLAYED, owner_of
from vorhand.store.interface import Store
from vorhand.tournaments.state import Room
from vorhand_protocol.errors import NoSuchTable, Refused


def room_kind(
    rooms: Rooms | None, *needed_until: Callable[[Store, Room], Awaitable[int]]
) -> StoredKind:
    """Each of `needed_until` says how long something else, such as a season, needs a room."""

    async def reasons_to_keep(logs: Logs, room: Room) -> ReasonsToKeep:
        times = [room.settings.start_at or 0, room.head.next_at or 0]
        times += [room.settings.closes_at or 0] if room.is_anytime else []
        times += [await each(logs.store, room) for each in needed_until]
        description = f"a room with {len(room.entrants)} entrants and {len(room.series)} series"
        return ReasonsToKeep(bool(room.entrants), _has_open_money(room), max(times), description)

    async def hand_over(handing: HandOver) -> None:
        assert rooms is not None, "only a server logs anyone in"
        await personal_data.hand_over(rooms, handing.identity, handing.heir)

    return StoredKind(
        prefix=owner_of(""),
        export=Export("rooms", personal_data.read_data),
        erase=personal_data.erase,
        expire=DocumentExpiry(ROOM, UNPLAYED, PLAYED, reasons_to_keep).run,
        hand_over=hand_over,
        read_own_names=personal_data.read_names_given,
        keep_later=later_links.keep_later,
    )


async def is_room_unfinished(logs: Logs, room_id: str) -> bool:
    """A room that cannot be read counts as unfinished, so that its tables are kept."""
    try:
        return (await logs.documents.get(ROOM, room_id)).state.phase != "finished"
    except Refused as refusal:
        return not isinstance(refusal.reason, NoSuchTable)


def _has_open_money(room: Room) -> bool:
    if room.phase != "finished" and any(each.paid for each in room.entrants):
        return True
    unpaid = [each for each in room.entrants if not each.paid and each.status != "removed"]
    return bool(room.series and room.settings.entry_fee and unpaid)
