"""Which group a table, sheet or room (a *source*) belongs to, and telling its viewers of changes.

A source in a group has its money settled in the group's ledger, and shows the group's call link.
Neither change adds an entry to the source's own log, so its followers would not notice them.
"""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from vorhand.groups.state import CALL_LINK
from vorhand.hosting.logs.records import NAMES, read_records, read_text
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy import kept_for
from vorhand.hosting.privacy.kept_for import KEPT_FOR
from vorhand.store.interface import Store, StoreDamaged, StoreUnavailable

# The groups that have marked a source. Each maps to its call link, or to None if it was deleted.
Belonging = dict[str, str | None]
CHECKED_AT_ONCE = 250


async def mark(logs: Logs, source: str, group: str, *, is_needed: bool = True) -> None:
    await logs.store.change(source, [kept_for.mark(group, is_needed=is_needed)])
    logs.peers.announce(_marks_of(source))


async def read_belongings(store: Store, sources: Iterable[str]) -> dict[str, Belonging]:
    marks = await read_records(store, [*sources], KEPT_FOR)
    groups = [*{group for each in marks.values() for group in each}]
    last_ids = await store.read_last_ids(groups) if groups else ()
    links = {
        group: await read_text(store, group, NAMES, CALL_LINK) if last_id else None
        for group, last_id in zip(groups, last_ids, strict=True)
    }
    return {it: {group: links[group] for group in sorted(marks[it])} for it in marks}


def _marks_of(source: str) -> str:
    """The name announced when a source's marks change. Its own is announced at every edit."""
    return f"{KEPT_FOR}:{source}"


@dataclass(eq=False, slots=True)
class Watch:
    source: str
    tell: Callable[[], None]
    # None until it has been read.
    known: Belonging | None = None


class Watches:
    """Calls a watch's `tell` once, when its source's `Belonging` changes, and then drops it."""

    def __init__(self, logs: Logs) -> None:
        self._store = logs.store
        # By each announced name that may concern the watch: its source's marks, and its groups.
        self._by_name: dict[str, set[Watch]] = {}
        self._due: set[Watch] = set()
        self._has_due = asyncio.Event()
        logs.peers.on_changed.append(lambda name: self._check(self._by_name.get(name, ())))
        logs.peers.on_missed.append(lambda: self._check(*self._by_name.values()))

    async def begin(self, watch: Watch) -> Belonging:
        name = _marks_of(watch.source)
        # Registered before the read, so that a change during the read is not missed.
        self._by_name.setdefault(name, set()).add(watch)
        [known] = (await read_belongings(self._store, [watch.source])).values()
        if watch in self._by_name.get(name, ()):
            watch.known = known
            for group in known:
                self._by_name.setdefault(group, set()).add(watch)
        return known

    def end(self, watch: Watch) -> None:
        self._due.discard(watch)
        for name in (_marks_of(watch.source), *(watch.known or ())):
            self._by_name.get(name, set()).discard(watch)
            if not self._by_name.get(name):
                self._by_name.pop(name, None)

    async def keep_telling(self, tick: float) -> None:
        while await self._has_due.wait():
            self._has_due.clear()
            while self._due:
                some = [self._due.pop() for _ in range(min(len(self._due), CHECKED_AT_ONCE))]
                try:
                    now = await read_belongings(self._store, {it.source for it in some})
                except StoreDamaged:
                    # All are told and reread singly, so only the damaged source is refused.
                    now = {}
                except StoreUnavailable:
                    self._due.update(some)
                    await asyncio.sleep(tick)
                    continue
                for watch in some:
                    is_on = watch in self._by_name.get(_marks_of(watch.source), ())
                    if is_on and (watch.known is None or watch.known != now.get(watch.source)):
                        self.end(watch)
                        watch.tell()

    def _check(self, *watches: Iterable[Watch]) -> None:
        self._due.update(*watches)
        if self._due:
            self._has_due.set()
