"""Checks the secrets of sockets and requests, and closes sockets whose login has ended."""

import asyncio
import contextlib
from collections.abc import Callable

from vorhand.accounts.account import Account, account_cell, change_account, owner_of
from vorhand.accounts.credentials import account_named_in
from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.hub import Hub
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.hosting.sheets import personal_data
from vorhand.hosting.sheets.service import sheets_named_by
from vorhand.hosting.tasks import spawn
from vorhand.store.interface import StoreUnavailable
from vorhand_protocol.errors import Refused, SignedOut

REMEMBERED = 50_000
# Identities rechecked in one tick, since the message that a login has ended can get lost.
RECHECKED_AT_ONCE = 50


class Credential:
    """Whom a secret claims to be, for `Sessions.check`. `end` is called when its login ends."""

    __slots__ = ("digest", "end", "guest", "identity", "is_checked", "key_seed", "read_at")

    def __init__(self, secret: str, end: Callable[[], None] = lambda: None) -> None:
        # The identity that the secret has as a guest's secret.
        self.guest = keys.identity_of(secret)
        self.identity = account_named_in(secret) or self.guest
        self.digest = keys.digest_of(secret)
        self.key_seed = keys.key_seed_of(secret)
        self.end = end
        self.is_checked = False
        # When this credential was last checked against the stored account.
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
        self._connected: dict[str, list[Credential]] = {}
        # Secrets that were good when last seen. While the store is away, they alone get in.
        self._remembered: dict[str, None] = {}
        hub.logs.peers.on_changed.append(self._recheck_if_connected)

    def add(self, credential: Credential) -> None:
        self._connected.setdefault(credential.identity, []).append(credential)
        self._hub.logs.peers.online.note_own(credential.identity, is_online=True)

    def remove(self, credential: Credential) -> None:
        self._connected[credential.identity].remove(credential)
        if not self._connected[credential.identity]:
            del self._connected[credential.identity]
            self._hub.logs.peers.online.note_own(credential.identity, is_online=False)

    async def check(self, credential: Credential) -> Credential:
        """Costs one read. Raises StoreUnavailable if the store is away and the secret is new."""
        try:
            if self._hub.logs.health.is_away:
                raise StoreUnavailable
            account = await account_cell(self._hub.store, credential.identity).read()
        except StoreUnavailable:
            if credential.digest not in self._remembered:
                raise
        else:
            self._remembered.pop(credential.digest, None)
            await self._adopt_uploads_of_format_1(credential, account)
            if not credential.is_good_for(account, self._now()):
                raise Refused(SignedOut())
            if len(self._remembered) >= REMEMBERED:
                self._remembered = dict.fromkeys(list(self._remembered)[REMEMBERED // 2 :])
            self._remembered[credential.digest] = None
            self._note_use(credential, account)
        credential.is_checked = True
        return credential

    async def keep_rechecking(self) -> None:
        while True:
            identities = list(self._connected)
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
        is_stale = any(
            credential.read_at < yesterday for credential in self._connected.get(identity, ())
        )
        return is_stale or self._hub.logs.peers.may_have_missed

    def _recheck_if_connected(self, owner: str) -> None:
        if (identity := id_of(owner)) in self._connected and owner == owner_of(identity):
            spawn(self._recheck(identity))

    async def _recheck(self, identity: str) -> None:
        # Only sockets from before the read: a later one may have logged in after it.
        credentials = list(self._connected.get(identity, ()))
        with contextlib.suppress(StoreUnavailable):
            account = await account_cell(self._hub.store, identity).read()
            for credential in credentials:
                if credential not in self._connected.get(identity, ()):
                    continue
                if not credential.is_good_for(account, self._now()):
                    self._remembered.pop(credential.digest, None)
                    credential.end()
                elif credential.read_at:
                    self._note_use(credential, account)

    def _note_use(self, credential: Credential, account: Account | None) -> None:
        credential.read_at = now = self._now()
        if account and account.sessions and account.used.get(credential.digest, 0) < now - DAY_MS:
            spawn(self._store_use(credential, now))

    async def _store_use(self, credential: Credential, now: int) -> None:
        with contextlib.suppress(StoreUnavailable, Refused):
            await change_account(
                self._hub.store,
                credential.identity,
                lambda each: each.with_use(credential.digest, now),
            )

    async def _adopt_uploads_of_format_1(
        self, credential: Credential, account: Account | None
    ) -> None:
        """Format 1 filed a logged-in person's uploads under the guest identity of their secret.

        That identity cannot be found without the secret, so this waits until it is presented.
        """
        if account is None or not credential.needs_account or credential.digest in account.used:
            return
        store = self._hub.store
        if not await store.read_ranking(sheets_named_by(credential.guest), 1):
            return
        if account.status == "erased":
            await personal_data.erase(Erasure(store, credential.guest, self._announce))
        else:
            await personal_data.hand_over(store, credential.guest, credential.identity)

    async def _announce(self, sheet: str) -> None:
        self._hub.logs.peers.announce(sheet)
