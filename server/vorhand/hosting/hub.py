"""Wires up logs, tables and rooms for one process, and starts their background work."""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from vorhand.hosting import keys
from vorhand.hosting.groups.belonging import Watches
from vorhand.hosting.groups.shutting_out import keep_shutting_out
from vorhand.hosting.logs.daily_backups import DailyBackups
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.retention import Retention
from vorhand.hosting.rooms.service import Rooms
from vorhand.hosting.tables.folding import keep_folding
from vorhand.hosting.tables.lobby import LobbyService
from vorhand.hosting.tables.service import Tables
from vorhand.hosting.tables.ticker import TableTicker
from vorhand.hosting.tasks import spawn_routine
from vorhand.store.interface import Store
from vorhand.tables.series import Shuffler


@dataclass(frozen=True)
class Settings:
    # Seconds that a computer player takes over a move, so that people can follow it.
    bot_delay: float = 0.7
    shuffler: Shuffler = field(default_factory=keys.FairShuffler)
    # Seconds between checks of the store, of overdue tables and rooms, and of what is in memory.
    tick: float = 1.0
    # Seconds after which a table or document that nobody uses is dropped from memory.
    deserted_after: float = 20.0
    retention: Retention = field(default_factory=Retention)
    daily_backups: DailyBackups | None = None
    # Where the server remembers the state of its store.
    data: Path | None = None
    # Whether an empty store counts as having lost its data, even if `data` remembers none.
    expects_data: bool = False
    # Whether to compile the expert computer player at the start, unless it is compiled already.
    compiles_at_start: bool = False


class Hub:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.settings = settings
        self.logs = logs = Logs(store)
        self.tables = tables = Tables(logs, settings.shuffler, settings.bot_delay)
        self.lobby = LobbyService(tables)
        self.rooms = Rooms(tables)
        self.watches = Watches(logs)
        self.store = logs.store
        self.bots = tables.bots
        tick = settings.tick
        work = [
            logs.peers.keep_listening(),
            logs.peers.keep_sending(),
            logs.peers.keep_beating(),
            logs.health.keep_checking(tick),
            logs.keep_going(tick, settings.deserted_after, tables.may_step_clock),
            TableTicker(tables).keep_going(tick, settings.deserted_after),
            self.rooms.keep_going(tick),
            self.watches.keep_telling(tick),
            keep_shutting_out(self.rooms, tick),
            keep_folding(store, tick),
        ]
        if settings.compiles_at_start:
            work.append(self.bots.compile_expert())
        if settings.daily_backups is not None:
            work.append(settings.daily_backups.keep_making(store))
        self._tasks = [spawn_routine(each) for each in work]

    def run_until_closed(self, *work: Coroutine[Any, Any, None]) -> None:
        self._tasks += map(spawn_routine, work)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.tables.close()
        await self.logs.close()
        self.bots.close()
