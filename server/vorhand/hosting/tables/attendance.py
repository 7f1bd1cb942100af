"""Who is at one table, on this process and on others, and whether its play is paused."""

import asyncio
import time
from typing import TYPE_CHECKING

from vorhand.hosting.clock import now_ms
from vorhand.hosting.logs.peer_messages import Following
from vorhand.hosting.tables.command import Command
from vorhand.hosting.viewer import Viewer
from vorhand.tables.waiting import Presence
from vorhand_protocol.errors import OverLimit
from vorhand_protocol.moves import ComeBack

if TYPE_CHECKING:
    from vorhand.hosting.tables.live_table import LiveTable

# Each new count goes to every spectator, so a crowd that arrives is counted now and then.
SPECTATORS_COUNTED_AFTER = 0.5
# More than the clocks of two processes differ.
FUTURE_FROM_MS = 1000
# A player's sockets are all told at once, before any other table's move.
SOCKETS_PER_PERSON = 20


class Attendance:
    __slots__ = (
        "_count_timer",
        "_here",
        "_live",
        "_resumed",
        "_void_times",
        "deserted_since",
        "elsewhere",
        "is_stalled",
    )

    def __init__(self, live: "LiveTable") -> None:
        self._live = live
        # What the other processes that follow the table have said, by process.
        self.elsewhere: dict[str, Following] = {}
        # Whether this table's own append or read is waiting for the store.
        self.is_stalled = False
        self.deserted_since: float | None = time.monotonic()
        # The players online, the spectators, and the operators among those players.
        self._here: tuple[frozenset[str], int, frozenset[str]] = (frozenset(), 0, frozenset())
        self._resumed = 0
        self._void_times: frozenset[int] = frozenset()
        self._count_timer: asyncio.TimerHandle | None = None

    def enter(self, viewer: Viewer) -> None:
        live = self._live
        table = live.scene.state.table
        seat = table.seat_of(viewer.identity)
        self.deserted_since = None
        live.audience.register(viewer)
        # The oldest goes, since it may be one that a phone has lost without a word.
        if len(own := live.audience.sockets_of(viewer.identity)) > SOCKETS_PER_PERSON:
            own[0].outlet.refuse(None, OverLimit("sockets"))
            live.audience.remove(own[0])
        self._changed(at_once=seat is not None)
        live.audience.greet(viewer, live.scene)
        live.chat.greet(viewer)
        if seat is not None and table.occupant(seat).stand_in:
            live.submit(Command(viewer.identity, "", None, ComeBack(), payer=viewer.payer))

    def leave(self, viewer: Viewer) -> None:
        audience = self._live.audience
        if viewer.is_present:
            audience.remove(viewer)
            if not audience:
                self.deserted_since = time.monotonic()
            self._changed(at_once=viewer.role.seat is not None)

    def show_out_strangers(self) -> None:
        """Whoever has lost a seat at a duplicate table must not stay on as a spectator."""
        audience, table = self._live.audience, self._live.scene.state.table
        for viewer in [viewer for viewer in audience if table.is_sealed_to(viewer.identity)]:
            audience.remove(viewer)
            if not audience:
                self.deserted_since = time.monotonic()

    def stop(self) -> None:
        if self._count_timer is not None:
            self._count_timer.cancel()

    def set_stalled(self, is_stalled: bool) -> None:
        if is_stalled != self.is_stalled:
            self.is_stalled = is_stalled
            self._live.hub.peers.tell_following(self._live.id)
            self.refresh()

    def following(self) -> Following:
        online, spectators, operators = self._here
        return Following(online, spectators, self._live.tail.length, self.is_stalled, operators)

    def refresh(self) -> None:
        if self._live.ended is None:
            self._live.show(self.recount())

    def recount(self) -> Presence:
        live = self._live
        table = live.scene.state.table
        players = live.audience.players_online(table)
        here = players, live.audience.spectators(table), live.audience.operators_among(players)
        if here != self._here:
            self._here = here
            live.hub.peers.tell_following(live.id)
        online, spectators, operators = here
        paused = self.is_stalled or live.hub.is_paused
        for following in self.elsewhere.values():
            online, spectators = online | following.online, spectators + following.spectators
            paused |= following.is_stalled
            operators |= following.operators
        live.hub.lobby.relist(live, is_attended=bool(here[0]))
        now = now_ms()
        if void := self._times_in_the_future(now):
            self._void_times |= void
        if void or self._resumed > now or (live.scene.presence.paused and not paused):
            self._resumed = now
        resumed = max(self._resumed, live.hub.resumed)
        has_expert = live.hub.bots.has_expert
        return Presence(
            online, spectators, paused, resumed, self._void_times, has_expert, operators
        )

    def _times_in_the_future(self, now: int) -> set[int]:
        """Those that nobody has noticed yet. A wait from such a time would not end."""
        state = self._live.scene.state
        overtime_since = state.table.fixture and state.table.fixture.overtime_since
        times = state.since, overtime_since or 0
        return {time for time in times if time > now + FUTURE_FROM_MS} - self._void_times

    def _changed(self, *, at_once: bool) -> None:
        if at_once:
            self.refresh()
        elif self._count_timer is None:
            loop = asyncio.get_running_loop()
            self._count_timer = loop.call_later(SPECTATORS_COUNTED_AFTER, self._count)

    def _count(self) -> None:
        self._count_timer = None
        self.refresh()
