"""Brings a group's evenings up to date with their sources, before it is read or changed.

Tables, sheets and rooms tell a group nothing, so a move costs no more for being in one, and no
correction can get lost on the way. Each evening notes the last log entry that it covers, as its
`stamp`. One batch of reads shows which logs have grown, and only those are read again.
"""

import asyncio
import contextlib
import logging
from collections.abc import Iterator, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from msgspec import DecodeError

from vorhand.groups.draft import GroupDraft
from vorhand.groups.state import Evening, Group
from vorhand.groups.taking_in import News, take_in
from vorhand.hosting.clock import now_ms
from vorhand.hosting.groups import sources, storage
from vorhand.hosting.groups.belonging import mark
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.logs.service import Logs
from vorhand.store.interface import Store, StoreDamaged, StoreUnavailable
from vorhand.tables.log import DamagedLog
from vorhand_protocol.errors import NoSuchTable, OverLimit, Refused, TableBroken, Unavailable
from vorhand_protocol.group import MAX_EVENINGS, EveningKind

log = logging.getLogger(__name__)
# Reads in one batch, and evenings in one log entry. Moves get their turn in between.
IDS_AT_ONCE, EVENINGS_AT_ONCE = 250, 20
_turns: WeakKeyDictionary[GroupDocument, asyncio.Lock] = WeakKeyDictionary()


async def catch_up(logs: Logs, document: GroupDocument) -> None:
    async with _turns.setdefault(document, asyncio.Lock()):
        await store_news(logs, document, await _read_news(logs, document.state))


async def as_it_is(logs: Logs, document: GroupDocument) -> GroupDraft:
    """The group for reading, up to date even if the news cannot be stored, as on a full store."""
    async with _turns.setdefault(document, asyncio.Lock()):
        news = await _read_news(logs, document.state)
        try:
            await store_news(logs, document, news)
            news = []
        except (Refused, StoreUnavailable) as fault:
            if isinstance(fault, Refused) and not isinstance(fault.reason, OverLimit | Unavailable):
                raise
    draft = GroupDraft(document.state, document.names, "", now_ms())
    take_in(draft, news)
    return draft


async def catch_up_in_store(logs: Logs, group: Group) -> None:
    """Needs no running server, and works while play is paused. The caller announces the change."""
    news, owner = await _read_news(logs, group), storage.owner_of(group.id)
    await _mark_new_sources(logs, group, news)
    for some in _batches_of(news):
        await storage.change_in_store(logs.store, owner, partial(take_in, all_news=some))


async def store_news(logs: Logs, document: GroupDocument, news: Sequence[News]) -> None:
    await _mark_new_sources(logs, document.state, news)
    for some in _batches_of(news):
        await storage.perform(document, "", "", partial(take_in, all_news=some))


async def _mark_new_sources(logs: Logs, group: Group, news: Sequence[News]) -> None:
    known = {evening.owner for evening in group.evenings}
    for owner in {f"{it.id[0]}:{it.id[1]}" for it in news if it.reading} - known:
        await mark(logs, owner, storage.owner_of(group.id))


def _batches_of(news: Sequence[News]) -> Iterator[list[News]]:
    # A source's latest evening says how far it has been read. If a batch ends within a source,
    # its last evening is stamped UNFINISHED until the next batch, or a crash would lose the rest.
    for first in range(0, len(news), EVENINGS_AT_ONCE):
        some, rest = [*news[first : first + EVENINGS_AT_ONCE]], news[first + EVENINGS_AT_ONCE :]
        if rest and rest[0].before == some[-1].id:
            some[-1] = some[-1]._replace(stamp=sources.UNFINISHED)
        again = news[max(first - 1, 0) : first]
        yield [*again, *some]


async def read_source(
    logs: Logs, group: Group, kind: EveningKind, source: str, first_series: int = 1
) -> list[News]:
    """Reads an evening, and those that follow it at its table or on sheets new to the group."""
    time_zone, capacity = group.head.settings.time_zone, MAX_EVENINGS - len(group.evenings)
    if kind == "table":
        return await sources.read_series(logs.store, source, first_series, capacity + 2, time_zone)
    if kind == "room":
        return [await sources.read_room(logs, source, time_zone)]
    news, known = [], {evening.source for evening in group.evenings}
    while True:
        latest, following = await sources.read_sheet(logs, source, time_zone)
        news.append(latest)
        if following is None or following in known or len(news) > capacity + 1:
            return news
        source = following


async def _read_news(logs: Logs, group: Group) -> list[News]:
    latest = {evening.owner: evening for evening in group.evenings}
    counted = [evening for evening in group.evenings if not evening.is_removed]
    # Each source is reread from its first evening without a stamp, or else from its latest.
    unread = {it.owner: it for it in reversed(counted) if it.stamp is None}
    owners, news = [*dict.fromkeys(evening.owner for evening in counted)], []
    for owner, last_id in zip(owners, await _read_last_ids(logs.store, owners), strict=True):
        evening = unread.get(owner, latest[owner])
        if last_id not in (None, evening.stamp):
            news += await _news_of(logs, group, evening, is_gone=not last_id)
    return news


async def _news_of(logs: Logs, group: Group, evening: Evening, *, is_gone: bool) -> list[News]:
    if is_gone:
        return [News((evening.kind, evening.source, evening.series), b"", None)]
    try:
        return await read_source(logs, group, evening.kind, evening.source, evening.series)
    except Refused as refusal:
        if not isinstance(refusal.reason, NoSuchTable | TableBroken):
            raise
    except (DamagedLog, DecodeError, StoreDamaged):
        log.warning("log cannot be read", extra={"table": evening.owner})
    # An evening whose source cannot be read keeps the results that it had.
    return []


async def _read_last_ids(store: Store, owners: Sequence[str]) -> list[bytes | None]:
    """None for an owner that is damaged."""
    found: list[bytes | None] = []
    for first in range(0, len(owners), IDS_AT_ONCE):
        some = owners[first : first + IDS_AT_ONCE]
        try:
            found += await store.read_last_ids(some)
        except StoreDamaged:
            for owner in some:
                found.append(None)
                with contextlib.suppress(StoreDamaged):
                    [found[-1]] = await store.read_last_ids([owner])
    return found
