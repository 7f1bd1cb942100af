"""Writing to sockets, without ever waiting.

All writes of one turn of the event loop are made together. A system call leaves the processor's
caches cold, so game code runs much faster in one stretch than between writes.
"""

import asyncio
import time

from vorhand.hosting import metrics
from vorhand.hosting.limits.pacing import Pace
from vorhand.web.limits import MAX_BACKLOG_BYTES

# Seconds. The receiver pays, so that a crowd of spectators cannot slow the players down.
WRITE_FEE = 0.00002


class Outbox:
    def __init__(self) -> None:
        self.wires: list[Wire] = []
        self._loop = asyncio.get_running_loop()

    def flush_soon(self) -> None:
        self._loop.call_soon(self.flush)

    def flush(self) -> None:
        wires, self.wires = self.wires, []
        now = time.monotonic()
        for wire in wires:
            transport, frames, wire.unsent = wire.transport, wire.unsent, b""
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
                wire.drop("not_reading")
            else:
                transport.write(frames)
                if wire.pace is not None:
                    wire.pace.charge(WRITE_FEE, now)


class Wire:
    __slots__ = ("_outbox", "is_open", "pace", "transport", "unsent")

    def __init__(self, outbox: Outbox, transport: asyncio.Transport, pace: Pace | None) -> None:
        self._outbox = outbox
        self.pace = pace
        self.transport = transport
        self.unsent = b""
        self.is_open = True

    def send(self, frames: bytes) -> None:
        if self.unsent:
            self.unsent += frames
        elif self.is_open:
            self.unsent, wires = frames, self._outbox.wires
            if not wires:
                self._outbox.flush_soon()
            wires.append(self)

    def finish(self) -> None:
        """Writes what waits, and nothing after it."""
        self._outbox.flush()
        self.is_open = False

    def drop(self, why: str) -> None:
        if not self.transport.is_closing():
            metrics.DROPPED_SOCKETS.labels(why).inc()
            self.transport.abort()
