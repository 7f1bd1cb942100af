"""Who pays for what a room does by itself: opening its tables, and playing at unattended ones."""

from contextlib import AbstractContextManager

from vorhand.hosting.keys import digest_of
from vorhand.hosting.limits.payers import PAYER, Payer, Payers, charging
from vorhand.tournaments.state import Room

REMEMBERED = 50_000
# A room whose directors this process has not seen is charged to this word plus its `origin`.
_UNKNOWN = "unknown"


class Sponsors:
    """The address from which a director last came to each room, and who was its chief then."""

    def __init__(self) -> None:
        self.payers: Payers | None = None
        self._by_room: dict[str, tuple[str | None, str]] = {}

    def note_director(self, room: Room, *, is_approved: bool = False) -> None:
        """Notes the current payer's address as the room's. `is_approved` refers to the chief."""
        if (payer := PAYER.get()) is not None:
            payer.address.keep_reserve_for(chief_of(room), is_approved=is_approved)
            self._remember(room, payer.address.name)

    def note_loaded(self, room: Room) -> None:
        if room.id not in self._by_room:
            self._remember(room, _UNKNOWN + room.origin)

    def _remember(self, room: Room, address: str | None) -> None:
        self._by_room.pop(room.id, None)
        self._by_room[room.id] = address, chief_of(room)
        if len(self._by_room) > REMEMBERED:
            del self._by_room[next(iter(self._by_room))]

    def directing(self, room: Room) -> AbstractContextManager[None]:
        """Wraps a director's request, so that it may draw on the reserve of the room's chief."""
        self.note_director(room)
        return charging(payer.directing(chief_of(room)) if (payer := PAYER.get()) else None)

    def of(self, room_id: str) -> Payer | None:
        name, chief = self._by_room.get(room_id, (_UNKNOWN, room_id))
        if self.payers is None or name is None:
            return None
        return Payer(self.payers.at(name)).directing(chief)


def origin_of_request() -> str:
    """A 12-bit hash of the payer's address: it tells most addresses apart, but identifies none."""
    address = (payer := PAYER.get()) and payer.address.name
    return digest_of(f"origin {address}")[:2] if address else ""


def chief_of(room: Room) -> str:
    """The chief's identity, or the room's id if it has no chief."""
    head = room.head
    return (head.chief is not None and head.directors[head.chief]) or room.id
