"""The expiry that all kinds of document share, such as score sheets and rooms.

Their rankings only say when to check a document. Its state and log decide, and a deletion is
conditional on the log's last entry, so it fails if the document has changed meanwhile.
"""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from msgspec import DecodeError

from vorhand.hosting.logs import log_tail
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.documents import FOLLOWED, DocumentKind
from vorhand.hosting.logs.records import drain_ranking
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.kept_for import is_kept
from vorhand.hosting.privacy.kinds import Sweep
from vorhand.store.interface import SetRank, StoreDamaged
from vorhand.tables.log import DamagedLog
from vorhand_protocol.errors import Refused

log = logging.getLogger(__name__)


class ReasonsToKeep(NamedTuple):
    has_list: bool
    has_open_money: bool
    # The document counts as in use until this time.
    needed_until: int
    # For the line that logs its deletion.
    description: str


class DocumentExpiry(NamedTuple):
    kind: DocumentKind[Any, Any]
    # Two rankings by time of last use.
    without_list: str
    with_list: str
    reasons_to_keep: Callable[[Logs, Any], Awaitable[ReasonsToKeep]]

    async def run(self, sweep: Sweep) -> None:
        store = sweep.logs.store
        for ranking, up_to in (
            (self.without_list, sweep.abandoned_up_to),
            (self.with_list, sweep.lists_abandoned_up_to),
        ):
            async for owner in drain_ranking(store, ranking, up_to):
                try:
                    await self._delete_or_postpone(sweep, owner)
                except (DamagedLog, DecodeError, Refused, StoreDamaged):
                    # What cannot be read is left for the operator to look at.
                    log.warning("log cannot be read", extra={"table": owner})
                    await store.change(owner, [SetRank(ranking, sweep.now)])
        await _forget_old_follows(sweep)

    async def _delete_or_postpone(self, sweep: Sweep, owner: str) -> None:
        logs = sweep.logs
        loaded = await log_tail.load(logs.store, owner, self.kind.decode, self.kind.replayed)
        holdings = await logs.store.export(owner)
        if loaded is None or holdings is None:
            await _delete(logs, owner, b"", "what was written to it after its deletion")
            return
        reasons = await self.reasons_to_keep(logs, loaded[0])
        last_entry = self.kind.decode(holdings.entries[-1])
        last_used = max(last_entry.at, holdings.scores.get(FOLLOWED, 0), reasons.needed_until)
        in_memory = logs.documents.by_owner.get(owner)
        is_needed = reasons.has_open_money or await is_kept(logs.store, owner)
        if is_needed or (in_memory and in_memory.listeners):
            last_used = max(last_used, sweep.now)
        up_to = sweep.lists_abandoned_up_to if reasons.has_list else sweep.abandoned_up_to
        if last_used <= up_to:
            await _delete(logs, owner, loaded[1].last_id, f"{reasons.description}, as abandoned")
        else:
            changes = [
                SetRank(self.with_list, last_used if reasons.has_list else None),
                SetRank(self.without_list, None if reasons.has_list else last_used),
            ]
            await logs.store.change(owner, changes)


async def _forget_old_follows(sweep: Sweep) -> None:
    """Drops the scores in FOLLOWED that are too old to keep any document from being deleted."""
    store, for_lists = sweep.logs.store, sweep.lists_abandoned_up_to
    up_to = sweep.abandoned_up_to if for_lists < 0 else for_lists
    async for owner in drain_ranking(store, FOLLOWED, up_to):
        await store.change(owner, [SetRank(FOLLOWED, None)])


async def _delete(logs: Logs, owner: str, last_id: bytes, description: str) -> None:
    if await logs.store.delete(owner, last_id):
        log_deletion(owner, description)
        logs.peers.announce(owner)
