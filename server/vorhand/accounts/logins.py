"""Signing up, logging in, and everything else that takes a password or a recovery code."""

import hmac
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass

from msgspec.structs import replace

from vorhand.accounts import credentials, throttle
from vorhand.accounts.account import (
    Account,
    account_cell,
    change_account,
    claim_user_name,
    find_account,
    read_account,
    required,
)
from vorhand.accounts.passwords import Passwords, require_strong
from vorhand.accounts.throttle import Budget, guessing
from vorhand.hosting import keys
from vorhand.hosting.clock import now_ms
from vorhand.hosting.text import clean_name
from vorhand.store.interface import Store
from vorhand_protocol.accounts import ChangePassword, LogIn, Recover, SignedIn, SignUp
from vorhand_protocol.errors import AccountProblem, AccountRefused, Refused


@dataclass
class Logins:
    """Serves one request of the person with this identity, at this address."""

    store: Store
    passwords: Passwords
    identity: str
    address: str | None

    async def sign_up(self, request: SignUp, session: str) -> SignedIn:
        """`session` is the digest of the guest's secret, which becomes the first session.

        So a guest whose answer gets lost is not locked out, and may send the request again.
        """
        user, name = credentials.checked_user_name(request.user), clean_name(request.name)
        require_strong(request.password, user)
        if (own := await read_account(self.store, self.identity)) is not None:
            _require(own.user == user, "has_account")
            await self.confirm(request.password)
            return await self._signed_up(request.id, own)
        async with self._guessing():
            _require((await find_account(self.store, user))[1] is None, "user_name_taken")
        await self._budget(throttle.SIGN_UPS).take()
        hashed, now = await self.passwords.hash(request.password), now_ms()
        pending = Account("pending", user, name, request.listed, now, hashed)

        def begun(account: Account | None) -> Account:
            _require(account is None or account.status == "pending", "has_account")
            return pending

        def activated(account: Account | None) -> Account:
            _require(account == pending, "has_account")
            return self._familiar(replace(pending, status="active").with_session(session, now))

        cell = account_cell(self.store, self.identity)
        await cell.update(begun)
        if not await claim_user_name(self.store, user, self.identity):
            await cell.delete_if(lambda account: account == pending)
            raise Refused(AccountRefused("user_name_taken"))
        return await self._signed_up(request.id, await cell.update(activated))

    async def log_in(self, request: LogIn) -> SignedIn:
        identity, account = await find_account(self.store, request.user)
        async with self._guessing(
            *self._login_budgets(credentials.user_key(request.user), account)
        ):
            account = await self._verified(request.password, account, "wrong_login")
        return await self._start_session(
            request.id, identity, _unchanged_since(account), renews_code=False
        )

    async def recover(self, request: Recover) -> SignedIn:
        """No limit by user: codes cannot be guessed, and must work while a password is attacked."""
        require_strong(request.password, request.user)
        digest = credentials.recovery_digest(request.code)

        def require_code(account: Account | None) -> None:
            stored = account.recovery_digest if account else ""
            _require(hmac.compare_digest(stored, digest), "wrong_code")

        async with self._guessing():
            identity, found = await find_account(self.store, request.user)
            require_code(found)
        hashed = await self._hash(request.password)

        def recovered(account: Account) -> Account:
            require_code(account)
            return replace(account, password_hash=hashed, sessions=())

        return await self._start_session(request.id, identity, recovered)

    async def change_password(self, request: ChangePassword) -> SignedIn:
        confirmed = await self.confirm(request.old_password)
        require_strong(request.password, confirmed.user)
        hashed, unchanged = await self._hash(request.password), _unchanged_since(confirmed)
        return await self._start_session(
            request.id,
            self.identity,
            lambda account: replace(unchanged(account), password_hash=hashed, sessions=()),
        )

    async def confirm(self, password: str) -> Account:
        """The sender's account, if that is its password."""
        account = required(await read_account(self.store, self.identity))
        async with self._guessing(Budget(self.store, throttle.BY_SESSION, self.identity)):
            return await self._verified(password, account, "wrong_password")

    def _login_budgets(self, user: str, account: Account | None) -> list[Budget]:
        """A device or address that has logged in before skips the budget that strangers drain."""
        if account is not None and account.knows_device(self.identity):
            return [Budget(self.store, throttle.BY_USER_ON_DEVICE, self.identity, user)]
        here = self._budget(throttle.BY_USER_AT_ADDRESS, user)
        if account is not None and account.knows_address(self.address):
            return [here]
        return [here, Budget(self.store, throttle.BY_USER, user)]

    def _familiar(self, account: Account) -> Account:
        return account.familiar_with(self.identity, self.address)

    async def _signed_up(self, request_id: str, account: Account) -> SignedIn:
        code = await issue_recovery_code(self.store, self.identity)
        return SignedIn(request_id, None, account.info(self.identity), code)

    async def _start_session(
        self,
        request_id: str,
        identity: str,
        change: Callable[[Account], Account],
        *,
        renews_code: bool = True,
    ) -> SignedIn:
        secret = credentials.new_session_secret(identity)
        code = credentials.new_recovery_code() if renews_code else None

        def started(account: Account) -> Account:
            account = self._familiar(change(account)).with_session(keys.digest_of(secret), now_ms())
            return account if code is None else _with_code(account, code)

        account = await change_account(self.store, identity, started)
        return SignedIn(request_id, secret, account.info(identity), code)

    async def _verified(
        self, password: str, account: Account | None, problem: AccountProblem
    ) -> Account:
        await self._budget(throttle.HASHES).take()
        hashed = account.password_hash if account else None
        _require(await self.passwords.fits(password, hashed), problem)
        return required(account)

    async def _hash(self, password: str) -> str:
        await self._budget(throttle.HASHES).take()
        return await self.passwords.hash(password)

    def _guessing(self, *budgets: Budget) -> AbstractAsyncContextManager[None]:
        return guessing(self._budget(throttle.BY_ADDRESS), *budgets)

    def _budget(self, refill: throttle.Refill, *whose: str) -> Budget:
        return Budget(self.store, refill, self.address, *whose)


async def issue_recovery_code(store: Store, identity: str) -> str:
    """It replaces the old code, and changes nothing else until it is used."""
    code = credentials.new_recovery_code()
    await change_account(store, identity, lambda account: _with_code(account, code))
    return code


def _with_code(account: Account, code: str) -> Account:
    return replace(account, recovery_digest=credentials.recovery_digest(code))


def _unchanged_since(verified: Account) -> Callable[[Account], Account]:
    """Refuses a login whose password was replaced while it was being checked."""

    def unchanged(account: Account) -> Account:
        _require(account.password_hash == verified.password_hash, "wrong_login")
        return account

    return unchanged


def _require(condition: bool, problem: AccountProblem) -> None:
    if not condition:
        raise Refused(AccountRefused(problem))
