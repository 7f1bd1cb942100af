"""Who is at one table, on this process and on others, and whether its play is paused."""

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.peer_messages import FollowedTable
from vorhand.hosting.tables.audience import Audience
from vorhand.tables.changes import TableFacts
from vorhand.tables.state import State, Table
from vorhand.tables.waiting import Presence

# A stored time counts as in the future if it is this far ahead. Processes' clocks differ by less.
FUTURE_FROM_MS = 1000


class Attendance:
    __slots__ = ("_resumed", "_void_times", "elsewhere", "here", "is_stalled")

    def __init__(self) -> None:
        # Those connected to this process. Its `length` is filled in only for sending.
        self.here = FollowedTable(frozenset(), 0, 0)
        # What each other process that follows the table has said of it.
        self.elsewhere: dict[str, FollowedTable] = {}
        # Whether this table's own append or read is waiting for the store.
        self.is_stalled = False
        self._resumed = 0
        self._void_times: frozenset[int] = frozenset()

    @property
    def is_attended_elsewhere(self) -> bool:
        return any(each.online or each.spectators for each in self.elsewhere.values())

    @property
    def online(self) -> frozenset[str]:
        return self.here.online.union(*[each.online for each in self.elsewhere.values()])

    def count(self, audience: Audience, table: Table) -> bool:
        """Renews `here`. True if it has changed."""
        before, players = self.here, audience.players_online(table)
        spectators, operators = len(audience) - len(players), audience.operators_among(players)
        programs = audience.programs_among(players)
        self.here = FollowedTable(players, spectators, 0, self.is_stalled, operators, programs)
        return self.here != before

    def presence(self, facts: TableFacts, paused: bool, resumed: int, has_expert: bool) -> Presence:
        """Presence over all processes. `paused` and `resumed` are this process's own state."""
        online, spectators, operators = self.here.online, self.here.spectators, self.here.operators
        programs = self.here.programs
        paused |= self.is_stalled
        for following in self.elsewhere.values():
            online, spectators = online | following.online, spectators + following.spectators
            paused |= following.is_stalled
            operators |= following.operators
            programs |= following.programs
        now = now_ms()
        if void := _times_in_the_future(facts.state, now) - self._void_times:
            self._void_times |= void
        if void or self._resumed > now or (facts.presence.paused and not paused):
            self._resumed = now
        resumed = max(self._resumed, resumed)
        return Presence(
            online, spectators, paused, resumed, self._void_times, has_expert, operators, programs
        )


def _times_in_the_future(state: State, now: int) -> set[int]:
    """Times stored before the clock was set back. A wait counted from one would be far too long."""
    overtime_since = state.table.fixture and state.table.fixture.overtime_since
    return {time for time in (state.since, overtime_since or 0) if time > now + FUTURE_FROM_MS}
