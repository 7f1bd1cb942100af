"""Who pays for what a room does by itself: opening its tables, and playing where nobody is."""

from vorhand.hosting.limits.payers import PAYER, Payer, Payers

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
            self._addresses.pop(room_id, None)
            self._addresses[room_id] = payer.address.name
            if len(self._addresses) > REMEMBERED:
                del self._addresses[next(iter(self._addresses))]

    def of(self, room_id: str) -> Payer | None:
        name = self._addresses.get(room_id, _UNKNOWN)
        return None if self.payers is None or name is None else Payer(self.payers.at(name))
