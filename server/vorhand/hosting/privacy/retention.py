"""Has every stored kind delete what has expired. All processes do so, independently."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.service import Logs
from vorhand.hosting.privacy.kinds import NotNeeded, StoredKind, Sweep
from vorhand.store.interface import StoreUnavailable

log = logging.getLogger(__name__)
SWEEP_EVERY = 3600.0


@dataclass(frozen=True)
class Retention:
    """Days without use. None is for ever."""

    days: int | None = 90
    days_for_lists: int | None = None

    def sweep_at(self, logs: Logs, now: int) -> Sweep:
        periods = self.days, self.days_for_lists
        return Sweep(logs, now, *(-1 if days is None else now - days * DAY_MS for days in periods))


async def keep_sweeping(kinds: Sequence[StoredKind], logs: Logs, retention: Retention) -> None:
    while True:
        with contextlib.suppress(StoreUnavailable):
            await expire_all(kinds, retention.sweep_at(logs, await _trusted_time(kinds, logs)))
        await asyncio.sleep(SWEEP_EVERY)


async def expire_all(kinds: Sequence[StoredKind], sweep: Sweep) -> None:
    """A kind that fails is tried again in the next sweep, and does not hold up the others."""
    for kind in kinds:
        try:
            if not isinstance(kind.expire, NotNeeded):
                await kind.expire(sweep)
        except StoreUnavailable:
            continue
        except Exception:
            log.exception("retention has failed for %s", kind.prefix)


async def _trusted_time(kinds: Sequence[StoredKind], logs: Logs) -> int:
    """A time that has certainly passed, so that a clock set years ahead deletes nothing."""
    now = now_ms() - logs.clock.recent_advance_ms()
    if not logs.clock.has_just_started:
        return now
    # The clock may have been wrong from the start, so go by what was stored before then.
    uses = [
        at
        for kind in kinds
        for ranking in kind.use_rankings
        for _, at in await logs.store.read_ranking(ranking, 1, up_to=now - DAY_MS)
    ]
    return max(uses, default=0) + DAY_MS
