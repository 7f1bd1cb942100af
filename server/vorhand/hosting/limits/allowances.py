"""Token buckets."""

import time
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: float


class Allowance:
    """Holds up to `burst` tokens, and refills at a steady rate."""

    __slots__ = ("_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, *, empty_at: float | None = None) -> None:
        self._rate = rate
        self._tokens = rate.burst if empty_at is None else 0.0
        self._at = time.monotonic() if empty_at is None else empty_at

    def left(self) -> float:
        now, (per_second, burst) = time.monotonic(), self._rate
        self._tokens = min(burst, self._tokens + (now - self._at) * per_second)
        self._at = now
        return self._tokens

    def take(self, cost: float = 1) -> bool:
        if self.left() < cost:
            return False
        self._tokens -= cost
        return True

    def overdraw(self, cost: float) -> None:
        self._tokens = self.left() - cost

    def is_full(self) -> bool:
        return self.left() >= self._rate.burst


class Allowances:
    """A token bucket for each key. A full bucket equals a new one, so it can be dropped."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_key: dict[str, Allowance] = {}

    def __getitem__(self, key: str) -> Allowance:
        if key not in self._by_key:
            self._by_key[key] = Allowance(self._rate)
        return self._by_key[key]

    def forget_full(self) -> None:
        self._by_key = {key: each for key, each in self._by_key.items() if not each.is_full()}
