"""Who is online at any process, so that a person with tabs on several counts once."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from vorhand.hosting.logs.peer_messages import PeerMessage


class Online:
    def __init__(self) -> None:
        # Identities by process, and under None those of this one.
        self._people: dict[str | None, set[str]] = defaultdict(set)
        self._processes: Counter[str] = Counter()
        self._untold: dict[str, bool] = {}

    def count(self) -> int:
        return len(self._processes)

    def note_own(self, identity: str, *, is_online: bool) -> None:
        self._untold[identity] = is_online
        self._note(None, {identity: is_online})

    def fill_in(self, message: PeerMessage, *, has_listeners: bool) -> None:
        """Adds who has come or gone. A process that is new, or missed some, asks for everyone."""
        untold, self._untold = self._untold, {}
        if message.complete:
            message.online = dict.fromkeys(self._people[None], True)
        elif has_listeners:
            message.online = untold

    def receive(self, process: str, message: PeerMessage) -> None:
        if message.complete:
            self.forget(process)
        self._note(process, message.online)

    def forget(self, process: str) -> None:
        self._note(process, dict.fromkeys(self._people[process], False))
        del self._people[process]

    def _note(self, process: str | None, changes: Mapping[str, bool]) -> None:
        people = self._people[process]
        for identity, is_online in changes.items():
            if is_online and identity not in people:
                people.add(identity)
                self._processes[identity] += 1
            elif not is_online and identity in people:
                people.remove(identity)
                self._processes[identity] -= 1
                if not self._processes[identity]:
                    del self._processes[identity]
