"""What one process keeps for regulars, and its background work for them."""

import asyncio
import contextlib

from vorhand.hosting.clock import now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.tasks import spawn
from vorhand.regulars.passwords import Passwords
from vorhand.regulars.sessions import Sessions
from vorhand.regulars.throttle import forget_whole_budgets
from vorhand.store.interface import StoreUnavailable

CHORES_EVERY_TICKS = 10


class Regulars:
    def __init__(self, hub: Hub) -> None:
        self.sessions = Sessions(hub)
        self.passwords = Passwords()
        self._hub = hub
        self._tasks = [spawn(self.sessions.keep_rechecking()), spawn(self._do_chores())]

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.passwords.close()

    async def _do_chores(self) -> None:
        while True:
            await asyncio.sleep(CHORES_EVERY_TICKS * self._hub.settings.tick)
            with contextlib.suppress(StoreUnavailable):
                await forget_whole_budgets(self._hub.store, now_ms())
