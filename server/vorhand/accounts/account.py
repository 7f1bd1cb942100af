"""An account as it is stored. It keeps the identity that its owner had as a guest."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from vorhand.accounts.cells import Cell, changed_in_backup, later_value, read_cells, value_in_backup
from vorhand.accounts.credentials import user_key
from vorhand.hosting import keys
from vorhand.hosting.clock import DAY_MS, now_ms
from vorhand.hosting.logs.deletions import log_deletion
from vorhand.hosting.logs.records import id_of
from vorhand.hosting.privacy.kinds import Erasure
from vorhand.store.interface import Holdings, Store
from vorhand_protocol.accounts import AccountInfo
from vorhand_protocol.base import Value
from vorhand_protocol.errors import AccountRefused, Refused

MAX_SESSIONS = 20
MAX_FAMILIAR = 20
# How much of an address's hash is kept: enough to tell addresses apart, too little to find them.
ADDRESS_HASH_LENGTH = 4
SESSION_UNUSED_MS = 90 * DAY_MS
# The accounts that others may see, by the time at which they were made.
LISTED = "listed-accounts"
# Each of these owners holds the identity that has claimed one user name.
CLAIM_PREFIX = "user-name:"


class Account(Value, frozen=True):
    # Pending until it has claimed its user name. An erased one stays, empty: without it, the
    # secret that its owner had as a guest would be accepted again.
    status: Literal["pending", "active", "erased"]
    user: str = ""
    name: str = ""
    listed: bool = False
    created: int = 0
    password_hash: str = ""
    recovery_digest: str = ""
    # The digest of each session's secret, and when it began; oldest first.
    sessions: tuple[tuple[str, int], ...] = ()
    # When each session was last used, to within a day, by its digest.
    used: dict[str, int] = field(default_factory=dict)
    # Format 1 stored no `used`. Its sessions count as last used at this time, the first noted use.
    use_noted_since: int | None = None
    # Hashes of the devices and addresses that have given the present password; oldest first.
    familiar: tuple[str, ...] = ()

    def knows_device(self, identity: str) -> bool:
        return self._hash_of(identity) in self.familiar

    def knows_address(self, address: str | None) -> bool:
        return self._hash_of(address)[:ADDRESS_HASH_LENGTH] in self.familiar

    def familiar_with(self, identity: str, address: str | None) -> "Account":
        hashes = self._hash_of(address)[:ADDRESS_HASH_LENGTH], self._hash_of(identity)
        others = [each for each in self.familiar if each not in hashes]
        return replace(self, familiar=(*others, *hashes)[-MAX_FAMILIAR:])

    def has_session(self, digest: str, now: int) -> bool:
        return digest in self._last_uses(now)

    def with_session(self, digest: str, now: int) -> "Account":
        """At the limit, the session that has been unused for longest ends."""
        uses = self._last_uses(now)
        kept = self.with_only(sorted(uses, key=uses.__getitem__)[1 - MAX_SESSIONS :])
        begun = replace(kept, sessions=(*kept.sessions, (digest, now)))
        return begun.with_use(digest, now)

    def with_use(self, digest: str, now: int) -> "Account":
        """Also drops the sessions that have expired."""
        noted = replace(
            self, used=self.used | {digest: now}, use_noted_since=self.use_noted_since or now
        )
        return noted.with_only(noted._last_uses(now))

    def with_only(self, digests: Collection[str]) -> "Account":
        sessions = tuple(each for each in self.sessions if each[0] in digests)
        used = {digest: self.used[digest] for digest, _ in sessions if digest in self.used}
        return replace(self, sessions=sessions, used=used)

    def without_session(self, digest: str) -> "Account":
        return self.with_only({each for each, _ in self.sessions} - {digest})

    def info(self, identity: str) -> AccountInfo:
        began = tuple(at for _, at in self.with_only(self._last_uses(now_ms())).sessions)
        return AccountInfo(self.user, self.name, self.listed, identity, self.created, began)

    def _hash_of(self, source: str | None) -> str:
        return keys.digest_of(f"familiar:{self.password_hash}:{source}")

    def _last_uses(self, now: int) -> dict[str, int]:
        """When each session was last used, leaving out those that have expired."""
        uses = {each: self.used.get(each, self.use_noted_since or now) for each, _ in self.sessions}
        return {digest: at for digest, at in uses.items() if now - at < SESSION_UNUSED_MS}


def owner_of(identity: str) -> str:
    return f"account:{identity}"


def account_cell(store: Store, identity: str) -> Cell[Account]:
    return Cell(store, owner_of(identity), Account, _ranks)


def if_active(account: Account | None) -> Account | None:
    return account if account is not None and account.status == "active" else None


def required(account: Account | None) -> Account:
    if (active := if_active(account)) is None:
        raise Refused(AccountRefused("no_account"))
    return active


async def read_account(store: Store, identity: str) -> Account | None:
    return if_active(await account_cell(store, identity).read())


async def read_accounts(store: Store, identities: Iterable[str]) -> dict[str, Account]:
    found = await read_cells(store, [owner_of(each) for each in identities], Account)
    return {id_of(owner): each for owner, each in found.items() if if_active(each)}


async def change_account(
    store: Store, identity: str, change: Callable[[Account], Account]
) -> Account:
    ended: set[tuple[str, int]] = set()

    def changed(stored: Account | None) -> Account:
        nonlocal ended
        after = change(before := required(stored))
        ended = {*before.sessions} - {*after.sessions}
        return after

    account = await account_cell(store, identity).update(changed)
    if ended:
        log_deletion(owner_of(identity), f"{len(ended)} logins that had ended or expired")
    return account


async def find_account(store: Store, user: str) -> tuple[str, Account | None]:
    """An unknown name takes the same reads, so that timing does not reveal which names exist."""
    identity = await _claim_cell(store, user).read() or ""
    account = await read_account(store, identity)
    return identity, account if _goes_by(account, user) else None


async def claim_user_name(store: Store, user: str, identity: str) -> bool:
    """False if the name is taken. The pending account must have been stored before.

    Claim and account cannot be written together, so a claim counts only while its account bears
    the name. A crash between the two writes then blocks no name for good.
    """
    claim = _claim_cell(store, user)
    while True:
        end, holder = await claim.read_for_writing()
        if holder is not None and holder != identity:
            rival = await account_cell(store, holder).read()
            if _goes_by(rival, user):
                return False
        if await claim.write(end, identity):
            return True


async def read_info(store: Store, identity: str) -> AccountInfo | None:
    account = await read_account(store, identity)
    return account.info(identity) if account else None


async def read_own_names(store: Store, identity: str) -> set[str]:
    account = await read_account(store, identity)
    return {account.name} if account else set()


async def erase(erasure: Erasure) -> None:
    store, identity = erasure.store, erasure.identity
    cell = account_cell(store, identity)
    if (account := await cell.read()) is None:
        return
    # Someone whose sign-up was cut short is still a guest, and keeps their secret.
    if account.status != "pending" or not await cell.delete_if(lambda it: it == account):
        await cell.update(lambda _: Account("erased"))
    log_deletion(cell.owner, "an account, on request")
    await _claim_cell(store, account.user).delete_if(lambda holder: holder == identity)
    await erasure.announce(cell.owner)


def without_logins(holdings: Holdings) -> Holdings:
    return changed_in_backup(holdings, Account, lambda account: account.with_only(()))


def is_erased(holdings: Holdings) -> bool:
    return value_in_backup(holdings, Account) == Account("erased")


def keep_later(own: Holdings | None, later: Holdings) -> Holdings | None:
    # An account erased since is kept for now: the restore's own erasure needs its user name.
    return own if own and is_erased(later) else later_value(Account, _first_made)(own, later)


def _first_made(own: Account, later: Account) -> Account:
    """The backup's account wins, since in an emptied store even a revoked secret can sign up."""
    return later if own.status == "pending" else own


def _ranks(account: Account) -> dict[str, int]:
    return {LISTED: account.created} if if_active(account) and account.listed else {}


def _claim_cell(store: Store, user: str) -> Cell[str]:
    return Cell(store, CLAIM_PREFIX + user_key(user), str)


def _goes_by(account: Account | None, user: str) -> bool:
    return account is not None and bool(account.user) and user_key(account.user) == user_key(user)
