"""Notices who has gone from a table that still waits for players, and who is back.

The table's clock and stand-ins do not cover this, since such a table awaits nobody in particular.
Every process that follows the table checks, and only one of their appends is stored.
"""

import asyncio
import time
from contextvars import Context
from typing import Protocol

from vorhand.hosting.tables.command import Command
from vorhand.tables.changes import TableFacts
from vorhand.tables.fixture import MarkAbsent
from vorhand.tables.waiting import PATIENCE_OFFLINE_MS, seats_deserted
from vorhand_protocol.moves import Leave

# Seconds. Long enough for a reload, and for another process to report who is connected to it.
ABSENT_AFTER = PATIENCE_OFFLINE_MS / 1000
# A move is dropped if another came first, so the result is checked.
CHECK_AGAIN_AFTER = 0.25


class Watched(Protocol):
    """What this needs of a `LiveTable`."""

    facts: TableFacts

    @property
    def is_busy(self) -> bool: ...
    def submit(self, command: Command) -> None: ...


class Absences:
    __slots__ = ("_gone_since", "_live", "_timer")

    def __init__(self, live: Watched) -> None:
        self._live = live
        self._gone_since: dict[str, float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def plan(self, not_within: float = 0) -> None:
        """Call it when people have come or gone."""
        self.stop()
        facts, now = self._live.facts, time.monotonic()
        table, online = facts.state.table, facts.presence.online
        people = table.humans()
        gone = [people[seat] for seat in seats_deserted(table, online)]
        self._gone_since = {each: self._gone_since.get(each, now) for each in gone}
        waits = [since + ABSENT_AFTER - now for since in self._gone_since.values()]
        if any(table.occupant(seat).absent and each in online for seat, each in people.items()):
            waits.append(0)
        if waits and not facts.presence.paused:
            wait = max(min(waits), not_within)
            self._timer = asyncio.get_running_loop().call_later(wait, self._act, context=Context())

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _act(self) -> None:
        if not self._live.is_busy and (command := self._command_due()):
            self._live.submit(command)
        self.plan(CHECK_AGAIN_AFTER)

    def _command_due(self) -> Command | None:
        state, online = self._live.facts.state, self._live.facts.presence.online
        table, now = state.table, time.monotonic()
        people = table.humans()
        overdue = [
            seat
            for seat in seats_deserted(table, online)
            if now - self._gone_since.get(people[seat], now) >= ABSENT_AFTER
        ]
        # A private table keeps the seat of someone who is away sending the invitation.
        if overdue and table.options.public and not table.has_begun:
            return Command(overdue[0], "", None, Leave(), only_in=state)
        marked = [seat for seat in people if table.occupant(seat).absent]
        absent = sorted(overdue + [seat for seat in marked if people[seat] not in online])
        move = MarkAbsent(tuple(absent))
        return None if absent == marked else Command(0, "", None, move, only_in=state)
