"""Limits on guessing that hold across processes, because they are kept in the store."""

import contextlib
import math
from collections.abc import AsyncIterator
from typing import NamedTuple

from vorhand.accounts.cells import Cell
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import SetRank, Store
from vorhand_protocol.errors import AccountRefused, Refused, TooManyTries

# Budgets by the time at which they are whole again.
BUDGETS = "budgets"
PREFIX = "budget:"
SWEPT_AT_ONCE = 1000


class Pace(NamedTuple):
    name: str
    burst: int
    every_ms: int


# A hall shares one address.
BY_ADDRESS = Pace("address", 100, 6_000)
BY_USER_AT_ADDRESS = Pace("user-at-address", 5, 120_000)
BY_USER_ON_DEVICE = Pace("user-on-device", 5, 120_000)
# It refills faster than one address can drain it, so a lone stranger cannot lock the owner out.
BY_USER = Pace("user", 30, 30_000)
# For a password asked of someone who is logged in, which no stranger can drain.
BY_SESSION = Pace("session", 5, 120_000)
# These count successes too.
SIGN_UPS = Pace("sign-ups", 500, 10_000)
HASHES = Pace("hashes", 1000, 500)


class Budget:
    """All that is stored of it is the time at which it is whole again."""

    def __init__(self, store: Store, pace: Pace, *whose: str | None) -> None:
        self._pace = pace
        owner = PREFIX + keys.digest_of(repr((pace.name, *whose)))
        self._cell = Cell(store, owner, int, lambda whole_at: [SetRank(BUDGETS, whole_at)])

    async def take(self) -> None:
        def taken(whole_at: int | None) -> int:
            now = now_ms()
            # No budget takes so long to refill: the clock has been set back.
            if whole_at and whole_at - now > 2 * self._pace.burst * self._pace.every_ms:
                whole_at = None
            whole_at = max(whole_at or 0, now) + self._pace.every_ms
            if (wait := whole_at - now - self._pace.burst * self._pace.every_ms) > 0:
                raise Refused(TooManyTries(math.ceil(wait / 1000)))
            return whole_at

        await self._cell.update(taken)

    async def give_back(self) -> None:
        await self._cell.update(lambda at: max((at or 0) - self._pace.every_ms, 0))


@contextlib.asynccontextmanager
async def guessing(*budgets: Budget) -> AsyncIterator[None]:
    """Charges first, so that guesses made at once all count, and refunds all but wrong ones."""
    charged: list[Budget] = []
    try:
        for budget in budgets:
            await budget.take()
            charged.append(budget)
        yield
    except Refused as refusal:
        if isinstance(refusal.reason, AccountRefused):
            charged.clear()
        raise
    finally:
        for budget in charged:
            await budget.give_back()


async def forget_whole_budgets(store: Store, now: int) -> None:
    for owner, _ in await store.read_ranking(BUDGETS, SWEPT_AT_ONCE, up_to=now):
        await Cell(store, owner, int).delete_if(lambda whole_at: (whole_at or 0) <= now)
