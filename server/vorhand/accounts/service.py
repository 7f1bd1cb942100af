"""What one process keeps in memory for accounts, and its background work for them."""

import asyncio
import logging

from vorhand.accounts import ratings
from vorhand.accounts.passwords import Passwords
from vorhand.accounts.sessions import Sessions
from vorhand.accounts.throttle import forget_full_budgets
from vorhand.hosting.clock import now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable

log = logging.getLogger(__name__)
WORK_EVERY_TICKS = 10
LONG_READS_AT_ONCE = 4


class Accounts:
    def __init__(self, hub: Hub) -> None:
        self.sessions = Sessions(hub)
        self.passwords = Passwords()
        # Profiles and seasons wait their turn, so that they cannot crowd out the tables.
        self.long_reads = asyncio.Semaphore(LONG_READS_AT_ONCE)
        self._hub = hub
        self._tasks = [spawn(self.sessions.keep_rechecking()), spawn(self._keep_up())]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.passwords.close()

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(WORK_EVERY_TICKS * self._hub.settings.tick)
            try:
                # Far sooner than the hourly sweep would, since budgets hold hashes of addresses.
                await forget_full_budgets(self._hub.store, now_ms())
                await ratings.catch_up(self._hub.store)
            except StoreUnavailable:
                continue
            except Exception:
                log.exception("ratings cannot be brought up to date")
