"""Writing to sockets, without ever waiting.

All writes of one turn of the event loop are made together. A system call leaves the processor's
caches cold, so game code runs much faster in one stretch than between writes.
"""

import asyncio
import time

from vorhand.hosting import metrics
from vorhand.hosting.frames import frame_of
from vorhand.hosting.limits.pacing import Pace
from vorhand.web.limits import MAX_BACKLOG_BYTES
from vorhand_protocol.errors import Reason
from vorhand_protocol.to_client import Error

# Seconds that a write takes. It is charged to the receiver's address, so that a crowd of
# spectators cannot use up the players' time.
WRITE_FEE = 0.00002


class Outbox:
    """The writers that have frames waiting for the end of this turn of the event loop."""

    def __init__(self) -> None:
        self.writers: list[Writer] = []
        self._loop = asyncio.get_running_loop()

    def flush_soon(self) -> None:
        self._loop.call_soon(self.flush)

    def flush(self) -> None:
        writers, self.writers = self.writers, []
        now = time.monotonic()
        for writer in writers:
            transport, frames, writer.unsent = writer.transport, writer.unsent, b""
            if transport.is_closing():
                continue
            if transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
                writer.drop("not_reading")
            else:
                transport.write(frames)
                if writer.pace is not None:
                    writer.pace.charge(WRITE_FEE, now)


class Writer:
    """The sending half of a socket, which is all that tables, rooms and sheets know of it."""

    __slots__ = ("_is_open", "_outbox", "has_refused", "pace", "transport", "unsent")

    def __init__(self, outbox: Outbox, transport: asyncio.Transport, pace: Pace | None) -> None:
        self._outbox = outbox
        self._is_open = True
        self.pace = pace
        self.transport = transport
        self.unsent = b""
        # Set by a refusal, and cleared once the next move is counted against the rate limit.
        self.has_refused = False

    def send(self, frames: bytes) -> None:
        if self.unsent:
            self.unsent += frames
        elif self._is_open:
            self.unsent, writers = frames, self._outbox.writers
            if not writers:
                self._outbox.flush_soon()
            writers.append(self)

    def refuse(self, message_id: str | None, reason: Reason) -> None:
        metrics.REFUSALS.labels(reason.__struct_config__.tag).inc()
        self.has_refused = True
        self.send(frame_of(Error(message_id, reason)))

    def finish(self) -> None:
        """Writes what is waiting, and nothing after it."""
        self._outbox.flush()
        self._is_open = False

    def drop(self, why: str) -> None:
        if not self.transport.is_closing():
            metrics.DROPPED_SOCKETS.labels(why).inc()
            self.transport.abort()
