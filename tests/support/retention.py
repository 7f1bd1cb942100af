"""Sweeps, run as if days had passed."""

from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.privacy.kinds import NotNeeded
from vorhand.hosting.privacy.retention import Retention
from vorhand.stored_kinds import stored_kinds


async def sweep(site, after_days, only=(), **periods):
    """Unlike the server's own sweep, it raises what a kind raises."""
    at = Retention(**periods).sweep_at(site.hub.logs, now_ms() + after_days * DAY_MS)
    for kind in only or stored_kinds(site.hub):
        if not isinstance(kind.expire, NotNeeded):
            await kind.expire(at)
