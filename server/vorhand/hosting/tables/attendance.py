"""Who is at one table, on this process and on others, and whether its play is paused."""

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.peer_messages import Following
from vorhand.hosting.tables.audience import Audience
from vorhand.tables.changes import TableFacts
from vorhand.tables.state import State, Table
from vorhand.tables.waiting import Presence

# A stored time counts as in the future if it is this far ahead. Processes' clocks differ by less.
FUTURE_FROM_MS = 1000


class Attendance:
    __slots__ = (
        "_operators",
        "_resumed",
        "_spectators",
        "_void_times",
        "elsewhere",
        "is_stalled",
        "players_here",
    )

    def __init__(self) -> None:
        # What each other process that follows the table has said of it.
        self.elsewhere: dict[str, Following] = {}
        # Whether this table's own append or read is waiting for the store.
        self.is_stalled = False
        # Those connected to this process. The operators are among the players.
        self.players_here: frozenset[str] = frozenset()
        self._spectators = 0
        self._operators: frozenset[str] = frozenset()
        self._resumed = 0
        self._void_times: frozenset[int] = frozenset()

    def following(self, length: int) -> Following:
        return Following(
            self.players_here, self._spectators, length, self.is_stalled, self._operators
        )

    def count(self, audience: Audience, table: Table) -> bool:
        """Counts those connected to this process. True if anything has changed."""
        before = self.players_here, self._spectators, self._operators
        self.players_here = audience.players_online(table)
        self._spectators = len(audience) - len(self.players_here)
        self._operators = audience.operators_among(self.players_here)
        return before != (self.players_here, self._spectators, self._operators)

    def presence(self, facts: TableFacts, paused: bool, resumed: int, has_expert: bool) -> Presence:
        """Over all processes. `paused` and `resumed` are those of this process as a whole."""
        online, spectators, operators = self.players_here, self._spectators, self._operators
        paused |= self.is_stalled
        for following in self.elsewhere.values():
            online, spectators = online | following.online, spectators + following.spectators
            paused |= following.is_stalled
            operators |= following.operators
        now = now_ms()
        if void := _times_in_the_future(facts.state, now) - self._void_times:
            self._void_times |= void
        if void or self._resumed > now or (facts.presence.paused and not paused):
            self._resumed = now
        resumed = max(self._resumed, resumed)
        return Presence(
            online, spectators, paused, resumed, self._void_times, has_expert, operators
        )


def _times_in_the_future(state: State, now: int) -> set[int]:
    """Times stored before the clock was set back. A wait counted from one would be far too long."""
    overtime_since = state.table.fixture and state.table.fixture.overtime_since
    return {time for time in (state.since, overtime_since or 0) if time > now + FUTURE_FROM_MS}
