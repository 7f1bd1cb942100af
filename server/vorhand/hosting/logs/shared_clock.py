"""Keeps all processes on a store at one time, and follows the system's clock when that is safe.

Each step to the system's clock begins a new *era*. A process takes the time of any process in a
later era, so a new process takes that of the running ones. Within an era the latest time wins,
since a delayed message can only make its sender's clock seem slow.
"""

import logging
import time
from collections.abc import Callable, Iterable

from vorhand.hosting import clock, metrics
from vorhand.hosting.logs.peer_messages import ClockReport

log = logging.getLogger(__name__)

TOLERANCE_MS = 500
# How long a new process listens for the others' time before it claims an era of its own.
NEWCOMER_FOR_SECONDS = 3.0
# The wait before following the system's clock, since one set by mistake is often corrected at once.
FOLLOW_AFTER_SECONDS = 10.0
DISTRUST_FOR_SECONDS = 86_400.0


class SharedClock:
    def __init__(self) -> None:
        # Called with the step in ms. A step of 0 means that only another process's clock was wrong,
        # so the times in that process's entries may be wrong too.
        self.on_step: list[Callable[[int], None]] = []
        self._era = 0
        self._started = time.monotonic()
        self._differs_since: float | None = None
        self._would_follow = False
        # When each step was taken, and its size.
        self._steps: list[tuple[float, int]] = []

    def report(self) -> ClockReport:
        return ClockReport(self._era, clock.now_ms(), self._would_follow)

    def compare_with(self, other: ClockReport) -> None:
        lead, is_same_era = other.now - clock.now_ms(), other.era == self._era
        if lead > TOLERANCE_MS or (lead < -TOLERANCE_MS and not is_same_era):
            self._step(lead if other.era >= self._era else 0)
        self._era = max(self._era, other.era)

    def follow_system(self, others: Iterable[ClockReport], is_safe: Callable[[], bool]) -> None:
        """Follows the system's clock once every process sees it differ and finds a step safe."""
        now, lead = time.monotonic(), clock.system_lead_ms()
        metrics.CLOCK_OFFSET.set(abs(lead) / 1000)
        if now - self._started > NEWCOMER_FOR_SECONDS:
            self._era = max(self._era, 1)
        if abs(lead) <= 2 * TOLERANCE_MS:
            self._differs_since, self._would_follow = None, False
        elif self._differs_since is None:
            self._differs_since = now
            log.warning("The system's clock is %+.0f seconds from the server's", lead / 1000)
        else:
            self._would_follow = now - self._differs_since >= FOLLOW_AFTER_SECONDS and is_safe()
            if self._would_follow and all(other.would_follow for other in others):
                self._era += 1
                self._step(lead)

    @property
    def has_just_started(self) -> bool:
        """True while the system's time at this process's start may still turn out wrong."""
        return time.monotonic() - self._started < DISTRUST_FOR_SECONDS

    def recent_advance_ms(self) -> int:
        """How far the time was set forward by recent steps, which may still turn out wrong."""
        since = time.monotonic() - DISTRUST_FOR_SECONDS
        self._steps = [(at, size) for at, size in self._steps if at > since]
        return max(sum(size for _, size in self._steps), 0)

    def _step(self, milliseconds: int) -> None:
        if milliseconds:
            log.warning("The server's clock is set by %+.1f seconds", milliseconds / 1000)
            clock.step(milliseconds)
            self._steps.append((time.monotonic(), milliseconds))
            self._differs_since, self._would_follow = None, False
        for listener in self.on_step:
            listener(milliseconds)
