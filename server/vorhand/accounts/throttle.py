"""Limits on guessing that hold across processes, because they are kept in the store."""

import contextlib
import math
from collections.abc import AsyncIterator
from typing import NamedTuple

from vorhand.accounts.cells import Cell
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import Store
from vorhand_protocol.errors import AccountRefused, Refused, TooManyTries

# A ranking of the budgets, by the time at which each is full again.
BUDGETS = "budgets"
PREFIX = "budget:"
SWEPT_AT_ONCE = 1000


class Refill(NamedTuple):
    """`burst` tries at once, and one more after each `every_ms`."""

    name: str
    burst: int
    every_ms: int


# Generous, since everyone in a tournament's hall may share one address.
BY_ADDRESS = Refill("address", 100, 6_000)
BY_USER_AT_ADDRESS = Refill("user-at-address", 5, 120_000)
BY_USER_ON_DEVICE = Refill("user-on-device", 5, 120_000)
# It refills faster than one address can drain it, so a lone stranger cannot lock the owner out.
BY_USER = Refill("user", 30, 30_000)
# For confirming one's password while logged in. No stranger can use this one up.
BY_SESSION = Refill("session", 5, 120_000)
# Unlike the budgets above, these two are not refunded after a success.
SIGN_UPS = Refill("sign-ups", 500, 10_000)
HASHES = Refill("hashes", 1000, 500)


class Budget:
    """A number of tries that refills steadily. Only the time at which it is full is stored."""

    def __init__(self, store: Store, refill: Refill, *whose: str | None) -> None:
        self._refill = refill
        owner = PREFIX + keys.digest_of(repr((refill.name, *whose)))
        self._cell = Cell(store, owner, int, lambda full_at: {BUDGETS: full_at})

    async def take(self) -> None:
        def taken(full_at: int | None) -> int:
            now = now_ms()
            # No budget takes so long to refill: the clock has been set back.
            if full_at and full_at - now > 2 * self._refill.burst * self._refill.every_ms:
                full_at = None
            full_at = max(full_at or 0, now) + self._refill.every_ms
            if (wait := full_at - now - self._refill.burst * self._refill.every_ms) > 0:
                raise Refused(TooManyTries(math.ceil(wait / 1000)))
            return full_at

        await self._cell.update(taken)

    async def give_back(self) -> None:
        await self._cell.update(lambda at: max((at or 0) - self._refill.every_ms, 0))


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


async def forget_full_budgets(store: Store, now: int) -> None:
    for owner, _ in await store.read_ranking(BUDGETS, SWEPT_AT_ONCE, up_to=now):
        await Cell(store, owner, int).delete_if(lambda full_at: (full_at or 0) <= now)
