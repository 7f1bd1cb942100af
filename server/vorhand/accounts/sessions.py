"""Whose secret a socket or a request has brought, and ending the sockets of ended sessions."""

import asyncio
import contextlib
from collections.abc import Callable

from vorhand.accounts.account import (
    Account,
    account_cell,
    change_account,
    identity_of,
    owner_of,
)
from vorhand.accounts.credentials import account_named_in
from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.sheets import personal_data
from vorhand.hosting.sheets.service import sheets_named_by
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand_protocol.errors import Refused, SignedOut

REMEMBERED = 50_000
# Hints can get lost, so every socket is looked at again: this many a second.
RECHECKED_AT_ONCE = 50


class Pass:
    """What a secret claims: the one way to a person. `end` is called if it stops being true."""

    __slots__ = ("digest", "end", "guest", "identity", "is_checked", "key_seed", "read_at")

    def __init__(self, secret: str, end: Callable[[], None] = lambda: None) -> None:
        # Who it would be if the secret named no account.
        self.guest = keys.identity_of(secret)
        self.identity = account_named_in(secret) or self.guest
        self.digest = keys.digest_of(secret)
        self.key_seed = keys.key_seed_of(secret)
        self.end = end
        self.is_checked = False
        # When the account was last read for it.
        self.read_at = 0

    @property
    def needs_account(self) -> bool:
        return self.identity != self.guest

    def is_good_for(self, account: Account | None, now: int) -> bool:
        if account is None or account.status == "pending":
            return not self.needs_account
        return account.has_session(self.digest, now)


class Sessions:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._passes: dict[str, list[Pass]] = {}
        # Secrets that were good when last seen. While the store is away, they alone get in.
        self._remembered: dict[str, None] = {}
        hub.logs.peers.on_changed.append(self._changed_elsewhere)

    def add(self, held: Pass) -> None:
        self._passes.setdefault(held.identity, []).append(held)

    def remove(self, held: Pass) -> None:
        self._passes[held.identity].remove(held)
        if not self._passes[held.identity]:
            del self._passes[held.identity]

    async def check(self, held: Pass) -> Pass:
        """Costs one read. Raises StoreUnavailable if nobody can tell."""
        try:
            if self._hub.logs.health.is_away:
                raise StoreUnavailable
            account = await account_cell(self._hub.store, held.identity).read()
        except StoreUnavailable:
            if held.digest not in self._remembered:
                raise
        else:
            self._remembered.pop(held.digest, None)
            await self._trace_uploads(held, account)
            if not held.is_good_for(account, self._now()):
                raise Refused(SignedOut())
            if len(self._remembered) >= REMEMBERED:
                self._remembered = dict.fromkeys(list(self._remembered)[REMEMBERED // 2 :])
            self._remembered[held.digest] = None
            self._note_use(held, account)
        held.is_checked = True
        return held

    def recheck_everywhere(self, identity: str) -> None:
        self._hub.logs.peers.tell_changed(owner_of(identity))
        spawn(self._recheck(identity))

    async def keep_rechecking(self) -> None:
        while True:
            identities = list(self._passes)
            for first in range(0, len(identities) + 1, RECHECKED_AT_ONCE):
                await asyncio.sleep(self._hub.settings.tick)
                if not self._hub.logs.health.is_away:
                    some = filter(self._is_due, identities[first : first + RECHECKED_AT_ONCE])
                    await asyncio.gather(*map(self._recheck, some))

    def _now(self) -> int:
        # A clock that was set forward by mistake must not log everybody out.
        return now_ms() - self._hub.logs.clock.recent_advance_ms()

    def _is_due(self, identity: str) -> bool:
        # A socket that stays open keeps its session in use.
        yesterday = self._now() - DAY_MS
        is_stale = any(held.read_at < yesterday for held in self._passes.get(identity, ()))
        return is_stale or self._hub.logs.peers.may_have_missed

    def _changed_elsewhere(self, owner: str) -> None:
        if (identity := identity_of(owner)) in self._passes:
            spawn(self._recheck(identity))

    async def _recheck(self, identity: str) -> None:
        # Only those from before the read: a newer one may have a session that the read missed.
        passes = list(self._passes.get(identity, ()))
        with contextlib.suppress(StoreUnavailable):
            account = await account_cell(self._hub.store, identity).read()
            for held in passes:
                if held not in self._passes.get(identity, ()):
                    continue
                if not held.is_good_for(account, self._now()):
                    self._remembered.pop(held.digest, None)
                    held.end()
                elif held.read_at:
                    self._note_use(held, account)

    def _note_use(self, held: Pass, account: Account | None) -> None:
        held.read_at = now = self._now()
        if account and account.sessions and account.used.get(held.digest, 0) < now - DAY_MS:
            spawn(self._store_use(held, now))

    async def _store_use(self, held: Pass, now: int) -> None:
        with contextlib.suppress(StoreUnavailable, Refused):
            await change_account(
                self._hub.store, held.identity, lambda each: each.with_use(held.digest, now)
            )

    async def _trace_uploads(self, held: Pass, account: Account | None) -> None:
        """Format 1 took a login's secret for a guest's when a file was uploaded.

        Only the secret leads to that guest, so this has to wait until the login is seen again.
        """
        if account is None or not held.needs_account or held.digest in account.used:
            return
        store = self._hub.store
        if not await store.read_ranking(sheets_named_by(held.guest), 1):
            return
        if account.status == "erased":
            await personal_data.erase(Erasure(store, held.guest, self._announce))
        else:
            await personal_data.hand_over(store, held.guest, held.identity)

    async def _announce(self, sheet: str) -> None:
        self._hub.logs.documents.reread_everywhere(sheet)
