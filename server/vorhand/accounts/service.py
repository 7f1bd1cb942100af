"""The background work that every process does for accounts."""

import asyncio
import logging

from vorhand.accounts import ratings
from vorhand.accounts.throttle import forget_full_budgets
from vorhand.hosting.clock import now_ms
from vorhand.store.interface import Store, StoreUnavailable

log = logging.getLogger(__name__)

WORK_EVERY_TICKS = 10


async def keep_accounts_up_to_date(store: Store, tick: float) -> None:
    while True:
        await asyncio.sleep(WORK_EVERY_TICKS * tick)
        try:
            # Far sooner than the hourly sweep would, since budgets hold hashes of addresses.
            await forget_full_budgets(store, now_ms())
            await ratings.catch_up(store)
        except StoreUnavailable:
            continue
        except Exception:
            log.exception("ratings cannot be brought up to date")
