"""What tables, sheets and rooms stand on: the store, and the other processes that share it."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from vorhand.hosting.logs.charged_store import ChargedStore
from vorhand.hosting.logs.committer import Committer
from vorhand.hosting.logs.documents import Documents
from vorhand.hosting.logs.peers import Peers
from vorhand.hosting.logs.shared_clock import SharedClock
from vorhand.hosting.logs.store_health import StoreHealth
from vorhand.store.interface import Store


class Logs:
    def __init__(self, store: Store) -> None:
        self.store = cast(Store, ChargedStore(store))
        self.committer = Committer(store)
        self.health = StoreHealth(store)
        self.clock = SharedClock()
        self.peers = Peers(self.store, self.clock)
        self.documents = Documents(self.store, self.committer, self.peers, self.health)

    async def keep_going(
        self, tick: float, unused_after: float, may_step_clock: Callable[[], bool]
    ) -> None:
        while True:
            self.clock.follow_system(self.peers.clocks(), may_step_clock)
            self.documents.tidy(time.monotonic() - unused_after)
            await asyncio.sleep(tick)

    async def close(self) -> None:
        self.committer.close()
        if not self.health.is_away:
            await self.peers.say_goodbye()
