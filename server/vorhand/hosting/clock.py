"""The server's time. It starts at the system's, and does not jump when the system's is set."""

import time

DAY_MS = 86_400_000
_offset_ns = time.time_ns() - time.monotonic_ns()


def now_ms() -> int:
    return (time.monotonic_ns() + _offset_ns) // 1_000_000


def system_lead_ms() -> int:
    """How far the system's clock is ahead of the server's."""
    return time.time_ns() // 1_000_000 - now_ms()


def step(milliseconds: int) -> None:
    """Only for `SharedClock`, which knows when a step is safe."""
    global _offset_ns
    _offset_ns += milliseconds * 1_000_000
