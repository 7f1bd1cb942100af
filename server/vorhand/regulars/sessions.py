"""Whose secret a socket has brought, and ending the sockets of sessions that are over."""

import asyncio
import contextlib
from collections.abc import Callable

from vorhand.hosting import keys
from vorhand.hosting.hub import Hub
from vorhand.hosting.tasks import spawn
from vorhand.regulars.account import Account, account_cell, identity_of, owner_of
from vorhand.regulars.credentials import account_named_in
from vorhand.store.interface import StoreUnavailable
from vorhand_protocol.errors import Refused, SignedOut

REMEMBERED = 50_000
# Hints can get lost, so every socket is looked at again: this many a second.
RECHECKED_AT_ONCE = 50


class Pass:
    """What a secret claims. `end` is called if that stops being true."""

    __slots__ = ("digest", "end", "identity", "is_checked", "needs_account")

    def __init__(self, secret: str, end: Callable[[], None]) -> None:
        named = account_named_in(secret)
        self.identity = named or keys.identity_of(secret)
        self.needs_account = named is not None
        self.digest = keys.digest_of(secret)
        self.end = end
        self.is_checked = False

    def is_good_for(self, account: Account | None) -> bool:
        if account is None or account.status == "pending":
            return not self.needs_account
        return account.has_session(self.digest)


class Sessions:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._passes: dict[str, list[Pass]] = {}
        # Secrets that were good when last seen. While the store is away, they alone get in.
        self._remembered: dict[str, None] = {}
        hub.peers.on_changed.append(self._changed_elsewhere)

    def add(self, held: Pass) -> None:
        self._passes.setdefault(held.identity, []).append(held)

    def remove(self, held: Pass) -> None:
        self._passes[held.identity].remove(held)
        if not self._passes[held.identity]:
            del self._passes[held.identity]

    async def check(self, held: Pass) -> None:
        """Costs one read. Raises StoreUnavailable if nobody can tell."""
        try:
            if self._hub.is_store_away:
                raise StoreUnavailable
            account = await account_cell(self._hub.store, held.identity).read()
        except StoreUnavailable:
            if held.digest not in self._remembered:
                raise
        else:
            self._remembered.pop(held.digest, None)
            if not held.is_good_for(account):
                raise Refused(SignedOut())
            if len(self._remembered) >= REMEMBERED:
                self._remembered = dict.fromkeys(list(self._remembered)[REMEMBERED // 2 :])
            self._remembered[held.digest] = None
        held.is_checked = True

    def recheck_everywhere(self, identity: str) -> None:
        self._hub.peers.tell_changed(owner_of(identity))
        spawn(self._recheck(identity))

    async def keep_rechecking(self) -> None:
        while True:
            identities = list(self._passes)
            for first in range(0, len(identities) + 1, RECHECKED_AT_ONCE):
                await asyncio.sleep(self._hub.settings.tick)
                if self._hub.peers.may_have_missed and not self._hub.is_store_away:
                    some = identities[first : first + RECHECKED_AT_ONCE]
                    await asyncio.gather(*map(self._recheck, some))

    def _changed_elsewhere(self, owner: str) -> None:
        if (identity := identity_of(owner)) in self._passes:
            spawn(self._recheck(identity))

    async def _recheck(self, identity: str) -> None:
        # Only those from before the read: a newer one may have a session that the read missed.
        passes = list(self._passes.get(identity, ()))
        with contextlib.suppress(StoreUnavailable):
            account = await account_cell(self._hub.store, identity).read()
            for held in passes:
                if held in self._passes.get(identity, ()) and not held.is_good_for(account):
                    self._remembered.pop(held.digest, None)
                    held.end()
