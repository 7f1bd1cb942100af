"""The server's own backups of its SQLite file, made in a process of low priority."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from vorhand.bots import worker
from vorhand.event_loop import run_loop
from vorhand.hosting.clock import now_ms
from vorhand.hosting.worker_process import Worker
from vorhand.store import backups
from vorhand.store.interface import Alarm, Store
from vorhand.store.opening import open_store_to_read, using
from vorhand.store.transfer import Damage

log = logging.getLogger(__name__)

# Seconds.
LOOK_EVERY, AFTER_A_FAILURE = 60.0, 3600.0


@dataclass(frozen=True)
class DailyBackups:
    data: Path
    # Takes today's backup, removes erased people from old ones, and gives any complaints.
    erase_from_old: Callable[[Path], Awaitable[list[str]]]
    keep: int = 7

    async def keep_making(self, store: Store) -> None:
        while True:
            try:
                await self._make_if_due(store)
            except Exception as fault:
                log.error("The daily backup failed: %s", fault)
                await asyncio.sleep(AFTER_A_FAILURE)
            await asyncio.sleep(LOOK_EVERY)

    async def _make_if_due(self, store: Store) -> None:
        today = datetime.fromtimestamp(now_ms() / 1000).date()
        file = self.data / "backups" / f"{today.isoformat()}.backup"
        if await asyncio.to_thread(file.exists) or await anext(store.owners(), None) is None:
            return
        process = Worker(worker.start_in_background, jobs_at_once=1)
        try:
            damage, set_aside, complaints = await process.ask_once(self._make, file)
        finally:
            process.close()
        for complaint in complaints:
            log.error("%s", complaint)
        if damage:
            store.alarms.add(Alarm("damaged", str(damage)))
        if set_aside:
            log.error("Most of the last backup is no longer in the store. It stays: %s", set_aside)

    def _make(self, file: Path) -> tuple[Damage, Path | None, list[str]]:
        async def make() -> tuple[Damage, Path | None, list[str]]:
            async with using(open_store_to_read(redis_url=None, data=self.data)) as store:
                damage, set_aside = await backups.add_daily(store, file, self.keep)
            return damage, set_aside, await self.erase_from_old(file)

        return run_loop(make())
