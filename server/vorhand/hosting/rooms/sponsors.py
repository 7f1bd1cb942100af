"""Who pays for what a room does by itself: opening its tables, and playing where nobody is."""

from contextlib import AbstractContextManager

from vorhand.hosting.limits.payers import PAYER, Payer, Payers, charging

REMEMBERED = 50_000
# All rooms whose directors this process has not seen count as one address.
_UNKNOWN = "unknown"


class Sponsors:
    """The address from which a director last came to each room."""

    def __init__(self) -> None:
        self.payers: Payers | None = None
        self._addresses: dict[str, str | None] = {}

    def note_director(self, room_id: str) -> None:
        """That is whoever the running task works for."""
        if (payer := PAYER.get()) is not None:
            payer.address.keep_reserve_for(room_id)
            self._addresses.pop(room_id, None)
            self._addresses[room_id] = payer.address.name
            if len(self._addresses) > REMEMBERED:
                del self._addresses[next(iter(self._addresses))]

    def directing(self, room_id: str) -> AbstractContextManager[None]:
        """For what a director asks of the room, which may draw on its reserve."""
        self.note_director(room_id)
        return charging(payer.directing(room_id) if (payer := PAYER.get()) else None)

    def of(self, room_id: str) -> Payer | None:
        name = self._addresses.get(room_id, _UNKNOWN)
        if self.payers is None or name is None:
            return None
        return Payer(self.payers.at(name)).directing(room_id)
